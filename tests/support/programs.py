"""Tests that need something from the machine skip aloud without it, except in CI."""

import os
import shutil
from pathlib import Path

import pytest

_TESTS = Path(__file__).parents[1]


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def program(*names):
    """The path of the first of these programs that is installed."""
    path = os.pathsep.join(
        [os.environ.get("PATH", ""), "/usr/sbin", str(_TESTS.parent / ".tools/bin")]
    )
    found = (shutil.which(name, path=path) for name in names)
    return require(next(filter(None, found), None), names[0])


def node_package(name):
    """The folder of one of those in tests/package.json."""
    folder = _TESTS / "node_modules" / name
    return require(folder.is_dir() and folder, f"{name} (npm install --prefix tests)")
