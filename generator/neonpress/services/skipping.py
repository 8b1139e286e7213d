"""Saying what was left out of a file."""

from collections.abc import Sequence

from neonpress.core.text import listed, quoted
from neonpress.reading.skipping import Skipped

MOST_NAMED = 20


def skipped_text(skipped: Sequence[Skipped], most: int = MOST_NAMED) -> str:
    """`Skipped row 4 ("Glass eye") and row 7.`"""
    names = [
        f"{'row' if each.location.row else 'entry'} {each.row}"
        + (f" ({quoted(each.title, 40)})" if each.title else "")
        for each in skipped[:most]
    ]
    more = [f"{len(skipped) - most:,} more"] if len(skipped) > most else []
    return f"Skipped {listed([*names, *more])}."
