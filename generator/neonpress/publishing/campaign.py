"""A table's own name and logo, measured for wherever they stand."""

from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.pieces import Piece, row, words
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import fit

_WIDEST_LOGO = 3.0  # times its height
_SMALLEST_TYPE = 6.5


def logo(setup: PrintSetup, height: float, widest: float = 0) -> Piece:
    """Whole, and in proportion. It takes no room if there is none."""
    if (picture := setup.campaign.logo) is None:
        return Piece(0, 0)
    scale = min(height / picture.height, (widest or height * _WIDEST_LOGO) / picture.width)

    def paint(pen: Pen, box: Rect) -> None:
        with pen.decoration():
            pen.picture(picture, box, crop=False)

    return Piece(picture.width * scale, picture.height * scale, paint)


def name(setup: PrintSetup, width: float, size: float) -> Piece:
    """As typed: it shrinks, then narrows, and only then wraps."""
    text, style = setup.campaign.name, Style("display", size, leading=1.05)
    block = fit(text, Rect(0, 0, width, size * 1.1), style, _SMALLEST_TYPE, setup.fonts)
    style = block.style._replace(face="narrow-bold") if block.lines[1:] else block.style
    return words(text, width, style, setup.fonts)


def mark(setup: PrintSetup, width: float, height: float, size: float) -> Piece:
    """The logo, so high, with the name beside it."""
    sign = logo(setup, height, width / 3 if setup.campaign.name else width)
    gap = size / 2 if sign.width and setup.campaign.name else 0
    return row([sign, name(setup, width - sign.width - gap, size)], gap)
