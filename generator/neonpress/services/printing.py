"""From a user's print options to a checked set-up."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from neonpress.core.limits import LOCAL
from neonpress.core.pictures import Picture
from neonpress.core.problems import NOWHERE, InputError, Location, Problem, raise_on_error
from neonpress.core.text import quoted
from neonpress.core.tidying import squeezed
from neonpress.press.paper import PAPERS, local_paper
from neonpress.press.setup import (
    DEFAULT_MARGIN,
    LARGEST_MARGIN,
    LONGEST_CAMPAIGN,
    Campaign,
    PrintSetup,
)
from neonpress.press.type.fonts import Fonts
from neonpress.press.units import MM, parse_length
from neonpress.reading.document import Document
from neonpress.reading.files import Loaded, load, load_parsed
from neonpress.reading.packs.content import Content, FileKind, Value
from neonpress.reading.pictures import PictureReader, load_picture, named_pictures


class PrintChoices(NamedTuple):
    """The options of every command that prints."""

    paper: str | None
    theme: str
    margin: str | None
    fonts: Sequence[Path]
    campaign: str | None
    logo: Path | None
    packs: Sequence[Path]
    lang: str | None = None

    @property
    def watched(self) -> list[Path]:
        return [*self.packs, *filter(None, [self.logo])]

    def sources(self, files: Iterable[Path | None], read: Iterable[Document] = ()) -> list[Path]:
        """Every file that a job reads or names: its own, these options', and their pictures."""
        named = (
            path for each in read for path in named_pictures(each.data, Path(each.name).parent)
        )
        return [*filter(None, files), *self.watched, *self.fonts, *named]

    def setup(self, content: Content) -> PrintSetup:
        return print_setup(
            content, self.paper, self.theme, self.margin, self.fonts, self.campaign, self.logo
        )


def print_setup(
    content: Content,
    paper: str | None = None,
    theme: str = "neon",
    margin: str | None = None,
    fonts: Iterable[Path] = (),
    campaign: str | None = None,
    logo: Path | Picture | None = None,
) -> PrintSetup:
    """A campaign or a logo that is not given is the last pack's. An empty name turns that off."""
    if paper is not None and paper not in PAPERS:
        raise InputError(f"There is no paper {quoted(paper)}. Choose {' or '.join(PAPERS)}.")
    edge = DEFAULT_MARGIN if margin is None else parse_length(margin, "margin")
    if not 0 <= edge <= LARGEST_MARGIN + 1e-6:
        raise InputError(
            f"A margin of {edge / MM:.4g} mm is outside the limit: "
            f"0 to {LARGEST_MARGIN / MM:.0f} mm."
        )
    chosen = PAPERS[paper] if paper else local_paper()
    faces = Fonts(fonts, language=content.language)
    ours = Campaign(_name(content, campaign, faces), _logo(content, logo))
    return PrintSetup(chosen, content.theme(theme), content.words, edge, faces, ours)


def _name(content: Content, given: str | None, fonts: Fonts) -> str:
    where = Location("--campaign")
    for pack in content.packs if given is None else ():
        if "campaign" in pack.data:
            given, where = pack.data["campaign"], pack.at("campaign")
    return campaign_name(given or "", fonts, where)


def campaign_name(given: str, fonts: Fonts, where: Location = NOWHERE) -> str:
    name = squeezed(given)
    if len(name) > LONGEST_CAMPAIGN:
        message = f"A campaign's name has at most {LONGEST_CAMPAIGN} letters. Shorten it."
        raise InputError(Problem(message, where))
    if fault := fonts.fault(name):
        raise InputError(Problem(fault, where))
    return name


def _logo(content: Content, given: Path | Picture | None) -> Picture | None:
    if given:
        return load_picture(given) if isinstance(given, Path) else given
    logos = (PictureReader(LOCAL).read(pack, [], "logo") for pack in reversed(content.packs))
    return content.kept(_logo, lambda: next(filter(None, logos), None))


def unprintable(document: Document, setup: PrintSetup) -> list[Problem]:
    """A located error for each text in the document that no font can print."""
    faults = ((setup.fonts.fault(text), location) for text, location in document.texts())
    return [Problem(fault, location) for fault, location in faults if fault]


@contextmanager
def locating_unprintable(documents: Iterable[Document], setup: PrintSetup) -> Iterator[None]:
    """If printing stops at a character, report every such character with its line instead.

    Looking only then costs a good job nothing, and lets a text that is not printed be.
    """
    try:
        yield
    except InputError as error:
        problems = [problem for each in documents for problem in unprintable(each, setup)]
        if any(problem.message == error.problems[0].message for problem in problems):
            raise InputError(problems) from None
        raise


def load_all(
    files: Iterable[Path | Document | InputError],
    content: Content,
    kind: FileKind[Value] | None = None,
) -> list[Loaded[Value]]:
    """Every file, by its path or already parsed; or else the problems of them all."""
    loaded: list[Loaded[Value]] = []
    problems: list[Problem] = []
    for file in files:
        try:
            loaded.append(
                load(file, content, kind)
                if isinstance(file, Path)
                else load_parsed(file, content, kind)
            )
            problems += loaded[-1].warnings
        except InputError as error:
            problems += error.problems
    raise_on_error(problems)
    return loaded
