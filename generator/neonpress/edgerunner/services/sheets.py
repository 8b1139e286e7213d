"""Characters to printed sheets, with a page for the referee."""

from collections.abc import Sequence
from dataclasses import dataclass

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import counted, fold, quoted
from neonpress.edgerunner.documents.sheets.character_sheet import add_sheet
from neonpress.edgerunner.documents.sheets.pages import Sheets
from neonpress.edgerunner.documents.sheets.referee_page import add_referee_page
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.services.cards import suggestion
from neonpress.press.setup import PrintSetup
from neonpress.reading.packs.content import Content


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """`names` picks whose sheets to print; the referee's page always has the whole party."""

    names: tuple[str, ...] = ()
    referee: bool = True


DEFAULTS = SheetOptions()


@dataclass(frozen=True, slots=True)
class PrintedSheets:
    pdf: bytes
    pages: int
    summary: str


def sheets_pdf(
    content: Content,
    setup: PrintSetup,
    party: Sequence[Character],
    options: SheetOptions = DEFAULTS,
    limits: Limits = LOCAL,
    progress: Progress = quietly,
) -> PrintedSheets:
    _check_size(party, limits)
    chosen = choose_characters(party, options.names)
    sheets = Sheets(content, setup, content.words("edgerunner.sheet.document"))
    for done, character in enumerate(chosen):
        progress(done, len(chosen))
        add_sheet(sheets, character)
    if options.referee:
        add_referee_page(sheets, party)
    pages = sheets.pdf.pages
    summary = counted(len(chosen), "character sheet") + " and the referee's page" * options.referee
    summary += f" on {counted(pages, f'{setup.paper.name} page')}"
    return PrintedSheets(sheets.pdf.finish(), pages, summary)


def _check_size(party: Sequence[Character], limits: Limits) -> None:
    if not party:
        raise InputError("There are no characters here, so there is no sheet to print. Add one.")
    count = len(party) + sum(len(character.upgrades) for character in party)
    if count > limits.cards:
        raise InputError(
            f"The limit is {limits.cards:,} characters and upgrades in one job, "
            f"and this has {count:,}. Print fewer at a time."
        )


def choose_characters(party: Sequence[Character], names: Sequence[str]) -> list[Character]:
    known = [character.name for character in party]
    present, wanted = set(map(fold, known)), set(map(fold, names))
    raise_on_error(
        Problem(f"No character is called {quoted(name)}.{suggestion(name, known, 'characters')}")
        for name in names
        if fold(name) not in present
    )
    return [character for character in party if not names or fold(character.name) in wanted]
