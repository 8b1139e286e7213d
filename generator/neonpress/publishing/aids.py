"""A play aid: each side set in the largest type at which it fits one page."""

from collections.abc import Sequence

from neonpress.core.problems import InputError
from neonpress.core.rulebook import Credit
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf, game_pdf
from neonpress.press.pen import Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.prose import Measure
from neonpress.publishing import frame, typeset
from neonpress.publishing.model import Section

_TYPE_SIZES = (11, 10.5, 10, 9.5, 9.25, 9)
_WIDEST_STRETCH = 16.0


def render(title: str, sides: Sequence[Section], credit: Credit, setup: PrintSetup) -> bytes:
    pdf = game_pdf(setup, credit.title, title)
    add(pdf, title, sides, credit)
    return pdf.finish()


def add(pdf: Pdf, title: str, sides: Sequence[Section], credit: Credit) -> None:
    """A side that a pack has made too long for the smallest type continues on another page."""
    setup = pdf.setup
    for side in sides:
        for number, page in enumerate(_fitted(side, frame.body(setup), setup)):
            pdf.page(None if number else side.title)
            folio = pdf.words.upper(f"{title} · {pdf.pages}") if len(sides) > 1 else ""
            frame.sheet(pdf, setup, credit, side.title, side.lead, folio, house=True)
            flow.draw_all(pdf, page)


def _fitted(side: Section, body: Rect, setup: PrintSetup) -> list[flow.Page]:
    for size in _TYPE_SIZES:
        style = Style("regular", size, leading=1.28 if size > _TYPE_SIZES[-1] else 1.2)
        bands = typeset.bands(side.parts, Measure(setup, body.width, style))
        pages = flow.paginate(bands, body, frame.GUTTER)
        if len(pages) == 1 and flow.foot(pages[0]) >= body.y - 0.1:
            # Share what is left over among the bands, so that the side ends at its foot.
            gaps = sum(bool(band.before) for band in bands) or 1
            extra = min(_WIDEST_STRETCH, (flow.foot(pages[0]) - body.y) / gaps)
            opened = [b._replace(before=b.before + extra * bool(b.before)) for b in bands]
            return flow.paginate(opened, body, frame.GUTTER)
    if min(map(flow.foot, pages)) < body.y - 0.1:
        raise too_long(side.title)
    return pages


def too_long(page: str) -> InputError:
    return InputError(
        f'The rules stated on "{page}" will not fit the page. '
        "Give the longest rules of your pack a shorter `brief`."
    )
