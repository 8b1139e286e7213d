"""Characters to printed sheets, with a page for the referee, and the supporting cast as cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from neonpress.cards.decks.choosing import suggestion
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Misuse, Problem, flag, raise_on_error
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import counted, fold, listed, quoted
from neonpress.edgerunner.documents.cards.deck import NINE_A_SHEET, CastMember
from neonpress.edgerunner.documents.sheets.character_sheet import add_sheet
from neonpress.edgerunner.documents.sheets.pages import Sheets
from neonpress.edgerunner.documents.sheets.referee_page import add_referee_page
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.services.cards import UpgradeDeck
from neonpress.press.setup import PrintSetup
from neonpress.reading.packs.content import Content


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """`names` picks whose sheets to print; the referee's page always has the whole party.

    With `gm`, that page has the characters' secrets.
    """

    names: tuple[str, ...] = ()
    referee: bool = True
    gm: bool = False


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
    if options.gm and not options.referee:
        message = "Secrets go on the referee's page, which is left out. Give one or the other."
        raise Misuse(Problem(message, flag("gm")))
    _check_size(party, limits)
    chosen = choose_characters(party, options.names)
    sheets = Sheets(content, setup, content.words("edgerunner.sheet.document"))
    full = [character for character in chosen if not character.kind]
    for done, character in enumerate(full):
        progress(done, len(full))
        add_sheet(sheets, character)
    things = [counted(len(full), "character sheet")] if full else []
    secretive = [character for character in party if options.gm and character.secret.strip()]
    if secretive or (full and options.referee):
        add_referee_page(sheets, [each for each in party if not each.kind], secretive)
        things.append("the referee's page" + " with the GM's secrets" * bool(secretive))
    if cast := [CastMember.of(character) for character in chosen if character.kind]:
        count = UpgradeDeck(content, cast).add_to(sheets.pdf, NINE_A_SHEET, limits)
        things.append(f"{counted(count, 'card')} for the supporting cast")
    pages = sheets.pdf.pages
    summary = f"{listed(things)} on {counted(pages, f'{setup.paper.name} page')}"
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
        Problem(
            f"No character is called {quoted(name)}.{suggestion(name, known, 'characters')}",
            flag("name"),
        )
        for name in names
        if fold(name) not in present
    )
    return [character for character in party if not names or fold(character.name) in wanted]
