"""Sharing a run of things between columns or pages, so that the last is never nearly empty."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil


def even_parts(sizes: Sequence[float], room: float) -> list[slice]:
    """The fewest runs that each fit the room, with the largest as small as it can be.

    A thing too large for the room gets a run to itself.
    """
    fewest = len(_filled(sizes, room))
    least = bisect_left(range(ceil(room)), True, key=lambda r: len(_filled(sizes, r)) <= fewest)
    return _filled(sizes, min(least, room))


def _filled(sizes: Sequence[float], room: float) -> list[slice]:
    parts, start, used = [], 0, 0.0
    for i, size in enumerate(sizes):
        if i > start and used + size > room:
            parts.append(slice(start, i))
            start, used = i, 0.0
        used += size
    return [*parts, slice(start, len(sizes))]
