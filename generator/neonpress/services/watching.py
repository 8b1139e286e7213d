"""Waiting for files to be saved."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from neonpress.core.problems import InputError, Location, Problem


def saves(files: Sequence[Path]) -> Iterator[None]:
    """Yields once as soon as it is watching, so that no save is missed, and then on each save."""
    # Editors save by renaming a new file over the old one, so the folders are what is watched.
    wanted = {Path(os.path.realpath(path)) for path in files}  # resolve() raises on a loop of links
    for path in files:
        if not Path(os.path.realpath(path)).parent.is_dir():
            raise InputError(Problem("There is no such folder to watch.", Location(str(path))))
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
