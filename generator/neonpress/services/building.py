"""One build: the whole kit, or the documents for a user's files."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from neonpress.cards.kinds.room import CARDS
from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem, blaming, flag, raise_on_error
from neonpress.core.progress import Progress, quietly
from neonpress.games import Content, game_of
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Order
from neonpress.reading.document import Document
from neonpress.reading.files import Loaded, holds, parse_file, with_packs
from neonpress.reading.formats.decoding import read_bytes
from neonpress.services.checking import check_content
from neonpress.services.kit import build_kit, chosen
from neonpress.services.output import write_files
from neonpress.services.printing import PrintChoices, load_all, locating_unprintable


@dataclass(frozen=True, slots=True)
class Job:
    files: Sequence[Path]
    output: Path
    size: str | None
    printing: PrintChoices
    only: Sequence[str] = ()
    seats: int | None = None
    watch: bool = False  # what is in the output already is then the thing to stay like

    @property
    def zipped(self) -> bool:
        return self.output.suffix.lower() == ".zip" and not self.output.is_dir()


@dataclass(frozen=True, slots=True)
class Built:
    names: tuple[str, ...]
    setup: PrintSetup
    warnings: tuple[Problem, ...]


def build(job: Job, progress: Progress = quietly) -> Built:
    """Nothing is written unless everything could be made. A pack among the files is used as one."""
    bare, given = Content(), job.printing.packs
    parsed = {path: parse_file(path, bare) for path in dict.fromkeys(job.files)}
    packs = {path: parse_file(path, bare, "pack") for path in given if path not in parsed}
    packs |= {
        path: each
        for path, each in parsed.items()
        if path in given or (isinstance(each, Document) and each.kind == "pack")
    }
    files = [path for path in parsed if path not in packs]
    if files and job.seats:
        message = "This is for the kit's blank poster. A network names its own players."
        raise InputError(Problem(message, flag("seats")))
    content = with_packs(bare, list(packs.values())).speaking(job.printing.lang)
    loaded = load_all((parsed[path] for path in files), content)
    warnings = content.warnings if files else raise_on_error(check_content(content, starters=False))
    setup = job.printing.setup(content)
    documents = [*content.packs, *(each.document for each in loaded)]
    with locating_unprintable(documents, setup):
        if files:
            made = {
                f"{stem}-{name}.pdf": pdf
                for stem, each in zip(_stems(files), loaded, strict=True)
                for name, pdf in _documents(
                    each, Order(content, setup, job.size, progress, partial(_earlier, job, stem))
                )
            }
            made = {name: made[name] for name in chosen(made, job.only)}
        else:
            made = build_kit(content, setup, job.size, progress, job.only, job.seats)
    if job.zipped:
        targets = {job.output: _archive(made)}
    else:
        targets = {job.output / name: data for name, data in made.items()}
    write_files(targets, job.printing.sources(job.files, documents))
    warnings += tuple(warning for each in loaded for warning in each.warnings)
    stale = _stale(job, [*_stems(files)] or [*content.games], made)
    return Built(tuple(made), setup, (*warnings, *setup.warnings.values(), *stale))


def _stale(job: Job, stems: Sequence[str], made: Collection[str]) -> Iterator[Problem]:
    """Whatever is named like this build's files would be printed along with them."""
    starts = tuple(f"{stem}-" for stem in stems)
    for path in () if job.zipped or job.only else sorted(job.output.glob("*.pdf")):
        if path.name.startswith(starts) and path.name not in made:
            message = "This build did not make this file. If it is out of date, delete it."
            yield Problem(message, Location(str(path)), "advice")


def _archive(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    with ZipFile(whole := BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain Unix file
            archive.writestr(entry, data, ZIP_DEFLATED)
    return whole.getvalue()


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


def _earlier(job: Job, stem: str, name: str) -> bytes | None:
    path = job.output / f"{stem}-{name}.pdf"
    return read_bytes(path, LOCAL) if job.watch and path.is_file() else None


def _documents(loaded: Loaded[object], order: Order) -> Iterator[tuple[str, bytes]]:
    if game := game_of(loaded):
        with blaming(Location(loaded.document.name)):
            yield from game.kit().documents(loaded, order)
    elif holds(loaded, CARDS):
        from neonpress.cards.decks.own import OwnDeck
        from neonpress.cards.decks.printing import CardOptions, back_in, cards_pdf

        deck, options = OwnDeck(order.content, loaded.value), CardOptions(back=back_in([loaded]))
        yield "cards", cards_pdf(deck, order.setup, options, progress=order.progress).pdf
