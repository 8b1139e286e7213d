"""Writing results so that a failure leaves the last good files, and sources are never replaced."""

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import quoted


def write_files(files: Mapping[Path, bytes], sources: Iterable[Path] = ()) -> None:
    """Write every file beside its target, and rename them only when all are on the disk."""
    protect(files, sources)
    drafts: dict[Path, Path] = {}
    replaced: dict[Path, Path] = {}
    target = Path()
    try:
        for target, data in files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = _real(target).with_name(f".neonpress-{os.getpid()}-{len(drafts)}.tmp")
            with drafts[target].open("wb") as file:
                with suppress(OSError):  # a private file stays private
                    shutil.copymode(target, drafts[target])
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for target, draft in drafts.items():
            real, old = _real(target), draft.with_suffix(".old")
            if len(drafts) > 1 and real.is_file():
                _copy(real, old)
            draft.replace(real)
            replaced[real] = old
        replaced.clear()
    except OSError as error:
        raise _cannot_write(target, error) from None
    finally:
        # Windows replaces no file that a viewer has open, and a set must not be left half new.
        for real, old in replaced.items():
            with suppress(OSError):
                old.replace(real) if old.exists() else real.unlink()
        for draft in drafts.values():
            for leftover in (draft, draft.with_suffix(".old")):
                with suppress(OSError):
                    leftover.unlink()


def _copy(file: Path, copy: Path) -> None:
    try:
        os.link(file, copy)
    except OSError:  # a memory stick has no links
        shutil.copy2(file, copy)


def _real(target: Path) -> Path:
    """A link is written through, as an editor would; but a device is never replaced."""
    return target.resolve() if target.is_file() else target


def write_new_file(target: Path, data: bytes, beside: Mapping[Path, bytes] = {}) -> None:
    """Write a file that the user will go on to edit: an existing one is never replaced."""
    if os.path.lexists(target):
        raise _refusal(target, "This file already exists. Choose another name with -o.")
    missing = {path: each for path, each in beside.items() if not os.path.lexists(path)}
    write_files({target: data, **missing})


def protect(targets: Iterable[Path], sources: Iterable[Path]) -> None:
    """Refuse a target that is a folder, or is one of the sources by any name."""
    kept = set(map(_identity, sources)) - {None}
    for target in targets:
        if os.path.isdir(target):  # noqa: PTH112 (never raises)
            raise _refusal(target, "This is a folder. Give the name of a file to write.")
        if _identity(target) in kept:
            raise _refusal(target, "This is your own source file. Choose another name.")


def _identity(path: Path) -> object:
    """The same for every link to a file, and every spelling of its name."""
    try:
        found = path.stat()
    except (OSError, ValueError):  # what cannot be looked at is reported when it is used
        return None
    # Some network drives number no files.
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.normcase(path.resolve())


def protect_other_json(target: Path, key: str) -> None:
    """Users' own files can be JSON too, so replace only one that has our top-level `key`."""
    with suppress(OSError):
        if target.is_file() and (old := target.read_bytes()) and not _has_key(old, key):
            raise _refusal(target, "This file holds something else. Choose another name.")


def _has_key(text: bytes, key: str) -> bool:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return False
    return isinstance(data, dict) and key in data


def _cannot_write(target: Path, error: OSError) -> InputError:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return _refusal(target, "Cannot write here: a file stands where its folder should be.")
    fix = "choose another folder with -o"
    if isinstance(error, PermissionError):
        fix = f"close {quoted(target.name)} in any program that has it open, or {fix}"
    return _refusal(target, f"Cannot write this file ({error.strerror}): {fix}.")


def _refusal(target: Path, message: str) -> InputError:
    return InputError(Problem(message, Location(str(target))))
