"""A fold-and-staple booklet: half-size pages, two to a side, in the order that folding needs."""

from collections.abc import Callable

from neonpress.press.paper import Paper
from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup
from neonpress.press.units import Size

PAGES_A_SHEET = 4


def page_size(paper: Paper) -> Size:
    """A5 or half-Letter. Pages are typeset at this size, never scaled down to it."""
    sheet = paper.size.landscape
    return Size(sheet.width / 2, sheet.height)


def padded(count: int) -> int:
    """The pages of the whole sheets that hold so many."""
    return count + -count % PAGES_A_SHEET


def sides(count: int) -> list[tuple[int, int]]:
    """The left and right page of each printed side, outermost sheet first. Pages count from 1."""
    if count != padded(count):
        raise ValueError(f"{count} pages do not fill whole sheets")
    pairs = ((low, count + 1 - low) for low in range(1, count // 2 + 1))
    # An odd page is always a right-hand one.
    return [(high, low) if low % 2 else (low, high) for low, high in pairs]


def impose(setup: PrintSetup, title: str, count: int, draw: Callable[[Pdf, int], None]) -> bytes:
    """Sides to print in duplex, flipped on the short edge. `draw` inks one page at the origin."""
    pdf = Pdf(setup, title, setup.paper.size.landscape, tagged=False)
    pdf.canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    for index, (left, right) in enumerate(sides(count)):
        side = "press.booklet-back" if index % 2 else "press.booklet-front"
        sheet = pdf.page(setup.words(side, sheet=index // 2 + 1, left=left, right=right))
        for number, x in ((left, 0), (right, sheet.cx)):
            with pdf.moved(x, 0):
                draw(pdf, number)
    return pdf.finish()
