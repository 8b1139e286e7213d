"""From a user's print options to a checked set-up."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.pictures import Picture
from neonpress.core.problems import InputError, Problem, blaming, flag, raise_on_error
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
from neonpress.publishing.typefaces import typefaces
from neonpress.reading.document import Document
from neonpress.reading.files import Loaded, load_parsed
from neonpress.reading.packs.content import Content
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
    with blaming(flag("margin")):
        edge = DEFAULT_MARGIN if margin is None else _margin(margin)
    with blaming(flag("theme")):
        inks = content.theme(theme)
    chosen = PAPERS[paper] if paper else local_paper()
    problems: list[Problem] = []
    own = typefaces(content.theme_entry(theme), problems)
    raise_on_error(problems)  # a file may have gone since its pack was checked
    faces = Fonts(fonts, language=content.language, own=own)
    ours = Campaign(_name(content, campaign, faces), _logo(content, logo))
    return PrintSetup(chosen, inks, content.words, edge, faces, ours)


def _margin(typed: str) -> float:
    edge = parse_length(typed, "margin")
    if not 0 <= edge <= LARGEST_MARGIN + 1e-6:
        raise InputError(
            f"A margin of {edge / MM:.4g} mm is outside the limit: "
            f"0 to {LARGEST_MARGIN / MM:.0f} mm."
        )
    return edge


def _name(content: Content, given: str | None, fonts: Fonts) -> str:
    where = flag("campaign")
    for pack in content.packs if given is None else ():
        if "campaign" in pack.data:
            given, where = pack.data["campaign"], pack.at("campaign")
    name = squeezed(given or "")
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
            raise InputError(dict.fromkeys(problems)) from None
        raise


def load_all(
    files: Iterable[Document | InputError], content: Content, limits: Limits = LOCAL
) -> list[Loaded[Any]]:
    """Every file, or else the problems of them all."""
    loaded: list[Loaded[Any]] = []
    problems: list[Problem] = []
    for file in files:
        try:
            loaded.append(load_parsed(file, content, None, limits))
            problems += loaded[-1].warnings
        except InputError as error:
            problems += error.problems
    raise_on_error(problems)
    return loaded
