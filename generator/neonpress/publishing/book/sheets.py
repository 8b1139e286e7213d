"""A play aid: each side set in the largest type at which it fits one page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from neonpress.core.rulebook import Credit
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.prose import Measure
from neonpress.publishing import frame

_TYPE_SIZES = (11, 10.5, 10, 9.5, 9.25, 9)
_WIDEST_STRETCH = 16.0


@dataclass(frozen=True, slots=True)
class AidPage:
    title: str
    note: str
    bands: Callable[[Measure], Sequence[flow.Band]]


def render_sides(title: str, sides: Sequence[AidPage], credit: Credit, setup: PrintSetup) -> bytes:
    """A side that a pack has made too long for the smallest type continues on another page."""
    pdf = Pdf(setup, f"{credit.title}: {title.lower()}")
    for side in sides:

        def new_page(bookmark: str | None, side: AidPage = side) -> Rect:
            pdf.page(bookmark)
            folio = f"{title} · {pdf.pages}".upper() if len(sides) > 1 else ""
            return frame.sheet(pdf, setup, credit, side.title, side.note, folio, house=True)

        first, *more = _fitted(side, new_page(side.title), setup)
        flow.draw_all(pdf, first)
        for page in more:
            new_page(None)
            flow.draw_all(pdf, page)
    return pdf.finish()


def _fitted(side: AidPage, body: Rect, setup: PrintSetup) -> list[flow.Page]:
    for size in _TYPE_SIZES:
        leading = 1.28 if size > _TYPE_SIZES[-1] else 1.2
        bands = side.bands(Measure(setup, body.width, Style("regular", size, leading=leading)))
        pages = flow.paginate(bands, body, frame.GUTTER)
        if len(pages) == 1:
            # Share what is left over among the bands, so that the side ends at its foot.
            gaps = sum(bool(band.before) for band in bands) or 1
            extra = min(_WIDEST_STRETCH, (flow.foot(pages[0]) - body.y) / gaps)
            opened = [
                replace(band, before=band.before + extra * bool(band.before)) for band in bands
            ]
            return flow.paginate(opened, body, frame.GUTTER)
    return pages
