"""Waiting for files to be saved."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from neonpress.core.data import CONTENT
from neonpress.core.problems import InputError, Location, Problem
from neonpress.games import Content
from neonpress.reading.document import Document, FaultyDocument
from neonpress.reading.files import parse_file
from neonpress.reading.pictures import named_pictures


def saves(files: Sequence[Path]) -> Iterator[None]:
    """Yields once as soon as it is watching, so that no save is missed, and then on each save.

    The pictures that the files name are watched too, and so is the built-in content.
    """
    for path in files:
        if not _real(path).parent.is_dir():
            raise InputError(Problem("There is no such folder to watch.", Location(str(path))))
    while True:
        wanted = _wanted(files)
        for _ in _batches(wanted):
            if _wanted(files) != wanted:
                break
            yield
        else:
            return


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # resolve() raises on a loop of links


def _wanted(files: Sequence[Path]) -> set[Path]:
    wanted = {*map(_real, (*files, *CONTENT.rglob("*.yaml")))}
    for path in files:
        parsed = parse_file(path, Content())
        sound = parsed.rest if isinstance(parsed, FaultyDocument) else parsed
        if isinstance(sound, Document):
            # For a picture whose folder is still to be made, wait for the folder.
            wanted |= {
                next(each for each in (picture, *picture.parents) if os.path.isdir(each.parent))  # noqa: PTH112 (never raises)
                for picture in named_pictures(sound.data, path.parent)
            }
    return wanted


def _batches(wanted: set[Path]) -> Iterator[None]:
    # Editors save by renaming a new file over the old one, so the folders are what is watched.
    batches = watchfiles.watch(
        *{path.parent for path in wanted},
        watch_filter=lambda _, changed: Path(changed) in wanted,
        recursive=False,
        step=150,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    for turn, changes in enumerate(batches):
        if changes or not turn:
            yield
