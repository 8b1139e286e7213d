"""One build: the whole kit, or the documents for a user's files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from neonpress.core.problems import InputError, Location, Problem, raise_on_error
from neonpress.edgerunner.documents.cards.deck import Progress, quietly
from neonpress.edgerunner.services.cards import cards_pdf, upgrades_in
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.press.setup import PrintSetup
from neonpress.reading.document import read_document
from neonpress.reading.files import Loaded
from neonpress.reading.packs.content import Content, load_content
from neonpress.services.checking import check_content
from neonpress.services.kit import build_kit
from neonpress.services.output import write_files
from neonpress.services.printing import load_all, locating_unprintable, print_setup
from neonpress.verge.services.posters import PosterOptions, make_handout, make_poster


@dataclass(frozen=True, slots=True)
class Job:
    files: Sequence[Path]
    output: Path
    size: str | None
    paper: str | None
    theme: str
    margin: str | None
    fonts: Sequence[Path]
    packs: Sequence[Path]


@dataclass(frozen=True, slots=True)
class Built:
    written: tuple[Path, ...]
    setup: PrintSetup
    warnings: tuple[Problem, ...]


def build(job: Job, progress: Progress = quietly) -> Built:
    """Nothing is written unless everything could be made. A pack among the files is used as one."""
    packs = [*job.packs, *filter(_is_pack, job.files)]
    files = [path for path in dict.fromkeys(job.files) if path not in packs]
    content = load_content(packs)
    loaded = load_all(files, content)
    warnings = content.warnings if files else raise_on_error(check_content(content))
    setup = print_setup(content, job.paper, job.theme, job.margin, job.fonts)
    with locating_unprintable([*content.packs, *(each.document for each in loaded)], setup):
        if files:
            made = {
                f"{stem}-{name}.pdf": pdf
                for stem, each in zip(_stems(files), loaded, strict=True)
                for name, pdf in _documents(each, content, setup, job.size, progress)
            }
        else:
            made = build_kit(content, setup, job.size, progress)
    targets = {job.output / name: pdf for name, pdf in made.items()}
    write_files(targets, [*files, *packs, *job.fonts])
    warnings += tuple(warning for each in loaded for warning in each.warnings)
    return Built(tuple(targets), setup, warnings)


def _is_pack(path: Path) -> bool:
    try:
        # A pipe can be read only once.
        return path.is_file() and read_document(path).kind == "pack"
    except InputError:
        return False  # its problems are reported when it is loaded


def _stems(files: Sequence[Path]) -> Iterator[str]:
    """Namesakes are numbered, so that no file's documents replace another's."""
    taken: set[str] = set()
    for path in files:
        stem, number = path.stem, 1
        while stem.casefold() in taken:
            number += 1
            stem = f"{path.stem}-{number}"
        taken.add(stem.casefold())
        yield stem


def _documents(
    loaded: Loaded, content: Content, setup: PrintSetup, size: str | None, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    try:
        if loaded.kind == "network":
            poster = make_poster(content, setup, loaded.value, PosterOptions(size=size))
            yield "poster", poster.pdf()
            yield "poster-tiled", poster.tiled_pdf()
            yield "handout", make_handout(content, setup, loaded.value)
            return
        if loaded.kind == "characters":
            yield "sheets", sheets_pdf(content, setup, loaded.value).pdf
        if upgrades := upgrades_in(loaded):
            yield "cards", cards_pdf(content, setup, upgrades, progress=progress).pdf
    except InputError as error:
        here = Location(loaded.document.name)
        raise InputError(
            problem if str(problem.location) else Problem(problem.message, here)
            for problem in error.problems
        ) from None
