"""The sizes that card sleeves and print shops know, and any other that can be measured."""

import re

from neonpress.core.problems import InputError
from neonpress.core.text import did_you_mean, fold, listed, quoted
from neonpress.press.units import INCH, MM, UNITS, Size, parse_length

CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "euro": Size(63 * MM, 88 * MM),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
}

BLEED = INCH / 8
# How far inside the cut a front keeps its text, and a back all its ink.
TEXT_INSET = INCH / 8
BACK_INSET = 5 * MM
# Less than BACK_INSET, so that a moved back never leaves its own card or enters the margin.
LARGEST_OFFSET = 4 * MM

SMALLEST, LONGEST_SIDE = Size(40 * MM, 50 * MM), 18 * INCH
_SIDE = r"([0-9]{1,6}(?:[.,][0-9]{1,6})?) ?"
_MEASURE = re.compile(rf'{_SIDE}([a-z"]*?) ?(?:[x×*]|by) ?{_SIDE}([a-z"]*)')


def card_size(text: str) -> Size:
    """`poker`, or width by height, as in `4x6in`."""
    if (typed := fold(text[:100])) in CARD_SIZES:
        return CARD_SIZES[typed]
    found = _MEASURE.fullmatch(typed)
    if not found or not {found[2] or found[4], found[4] or found[2]} <= UNITS.keys():
        raise InputError(
            f"There is no card size {quoted(text)}.{did_you_mean(typed, CARD_SIZES)} Choose "
            f"{listed(list(CARD_SIZES), 'or')}, or give width x height and a unit, such as 4x6in."
        )
    width, first, height, second = found.groups()
    size = Size(parse_length(width + (first or second)), parse_length(height + (second or first)))
    if size.width < SMALLEST.width - 0.01 or size.height < SMALLEST.height - 0.01:
        least = "x".join(f"{side / MM:.0f}" for side in SMALLEST)
        raise InputError(f"A card of {quoted(text)} is too small to read. The least is {least}mm.")
    if max(size) > LONGEST_SIDE + 0.01:
        limit = f"{LONGEST_SIDE / INCH:.0f} in"
        raise InputError(f"A card of {quoted(text)} is outside the limit of {limit} a side.")
    return size
