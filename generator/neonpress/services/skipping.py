"""Printing what is sound in a file, and saying what was left out."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import listed, quoted
from neonpress.press.setup import PrintSetup
from neonpress.reading.document import Document
from neonpress.reading.files import Loaded
from neonpress.reading.formats.decoding import OnDisk, read_bytes
from neonpress.reading.packs.content import Content
from neonpress.reading.skipping import Skipped, sift
from neonpress.services.printing import unprintable

MOST_NAMED = 20


def load_sound(
    files: Iterable[tuple[bytes, str] | Path],
    content: Content,
    setup: PrintSetup,
    limits: Limits = LOCAL,
) -> tuple[list[Loaded[object]], list[Skipped]]:
    """Each file, by its path or as its bytes and name. With nothing left, an InputError."""
    loaded: list[Loaded[object]] = []
    skipped: list[Skipped] = []
    fatal: list[Problem] = []
    for file in files:
        try:
            data, name = (
                (read_bytes(file, limits), OnDisk(file)) if isinstance(file, Path) else file
            )
            sifted = sift(data, name, content, None, limits, lambda each: unprintable(each, setup))
        except InputError as error:
            fatal += error.problems
            continue
        loaded += [sifted.loaded] if sifted.loaded else []
        skipped += sifted.skipped
    if fatal or (skipped and not loaded):
        raise InputError([*(problem for each in skipped for problem in each.problems), *fatal])
    return loaded, skipped


def as_documents(skipped: Iterable[Skipped]) -> list[Document]:
    """What was typed in them, which may name files too."""
    return [Document(each.location.file or "", [each.typed]) for each in skipped]


def skipped_text(skipped: Sequence[Skipped], most: int = MOST_NAMED) -> str:
    """`Skipped row 4 ("Glass eye") and row 7.`"""
    names = [
        f"{'row' if each.location.row else 'entry'} {each.row}"
        + (f" ({quoted(each.title, 40)})" if each.title else "")
        for each in skipped[:most]
    ]
    more = [f"{len(skipped) - most:,} more"] if len(skipped) > most else []
    return f"Skipped {listed([*names, *more])}."
