"""The sizes that card sleeves and print shops know."""

from neonpress.press.units import INCH, MM, Size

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
