"""Tests that need something from the machine skip aloud without it, except in CI."""

import os
import shutil

import pytest


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def program(*names):
    """The path of the first of these programs that is installed."""
    path = os.environ.get("PATH", "") + os.pathsep + "/usr/sbin"
    found = (shutil.which(name, path=path) for name in names)
    return require(next(filter(None, found), None), names[0])
