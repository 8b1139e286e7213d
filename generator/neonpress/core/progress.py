"""Telling whoever waits how far a long job has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]


def quietly(done: int, total: int) -> None:
    """Progress that nobody is watching."""
