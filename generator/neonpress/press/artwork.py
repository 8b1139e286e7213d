"""One large drawing, apart from how it will be printed: whole, in tiles, or as a picture."""

from collections.abc import Callable
from dataclasses import dataclass

from neonpress.press.carrying import carry
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.press.units import MM, Size

_BORDER = 10 * MM


@dataclass(frozen=True, slots=True)
class Artwork:
    """`draw` keeps its ink inside `ink_area(size, setup)`."""

    title: str
    size: Size
    draw: Callable[[Pen], None]
    carried: str = ""  # what its PDFs carry for a later run


def border(setup: PrintSetup) -> float:
    """The white edge round an artwork."""
    return max(setup.margin, _BORDER)


def ink_area(size: Size, setup: PrintSetup) -> Rect:
    return Rect(0, 0, *size).inset(border(setup))


def whole_pdf(artwork: Artwork, setup: PrintSetup) -> bytes:
    pdf = Pdf(setup, artwork.title, artwork.size)
    pdf.page(artwork.title)
    artwork.draw(pdf)
    carry(pdf, artwork.carried)
    return pdf.finish()
