"""Lengths and sheet sizes. Everything inside the press is in points."""

import re
from typing import NamedTuple

from neonpress.core.problems import InputError
from neonpress.core.text import fold, quoted

INCH = 72.0
MM = INCH / 25.4

UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
_LENGTH = re.compile(r'([+-]?(?:[0-9]{1,6}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6})) ?([a-z"]*)')


class Size(NamedTuple):
    width: float
    height: float

    @property
    def landscape(self) -> "Size":
        return Size(max(self), min(self))

    @property
    def portrait(self) -> "Size":
        return Size(min(self), max(self))


def parse_length(text: str, what: str = "length") -> float:
    """`10mm`, `0.4 in` or `1,5cm` in points. A bare number is in millimetres."""
    match = _LENGTH.fullmatch(fold(text))
    if not match or (match[2] and match[2] not in UNITS):
        raise InputError(
            f"Cannot read {quoted(text)} as a {what}. "
            "Write a number and its unit (mm, cm, in or pt), such as 10mm or 0.4in."
        )
    return float(match[1].replace(",", ".")) * UNITS[match[2] or "mm"]
