"""A two-sided test sheet that measures how far a printer's backs drift from its fronts."""

from neonpress.press.geometry import Point, Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import LARGEST_MARGIN, PrintSetup
from neonpress.press.sheets.card_sheets import Imposition, ask_for_sides
from neonpress.press.sheets.card_sizes import LARGEST_OFFSET
from neonpress.press.sheets.imposition import behind, duplex_mirror
from neonpress.press.symbols import ruler
from neonpress.press.type.text import markup, paragraph
from neonpress.press.units import MM

_REACH = round(LARGEST_OFFSET / MM)
_ARM = 18 * MM


def calibration_sheet(pdf: Pdf, setup: PrintSetup, plan: Imposition, credit: str) -> None:
    """Add the sheet, turned and flipped as the deck's own sheets will be."""
    grid, say = plan.grid(setup), setup.words.under("press.calibration")
    ask_for_sides(pdf, plan.flip)
    page = pdf.page(say("bookmark"), grid.page)
    # Room for the drift itself, whatever the margin.
    room = page.inset(LARGEST_MARGIN + LARGEST_OFFSET)
    right, up = (round(length / MM, 2) for length in plan.offset)
    other, offset = "short" if plan.flip == "long" else "long", f"{right:g},{up:g}"
    steps = [
        f"**{n}.** " + say(f"step-{n}", flip=plan.flip, other=other, offset=offset)
        for n in range(1, 7)
    ]
    _steps(pdf, room, say("front"), steps[:3])
    with pdf.figure(say("cross")):
        _cross(pdf, page.cx, page.cy)
    ruler(pdf, room.x, room.y + 24)
    paragraph(pdf, room.cut_bottom(16)[0], credit, Style("narrow", 7, pdf.theme.muted))
    pdf.page(size=grid.page)
    with pdf.moved(*behind(page, grid.page, duplex_mirror(grid, plan.flip))):
        _steps(pdf, room, say("back"), steps[3:])
        with pdf.moved(page.cx, page.cy), pdf.figure(say("grid", reach=_REACH)):
            _scale(pdf, plan.offset)


def _steps(pen: Pen, box: Rect, title: str, steps: list[str]) -> None:
    with pen.tagged("H1"):
        box = paragraph(
            pen, box, pen.words.upper(title), Style("display", 20, pen.theme.accent), gap=6
        )
    body = Style("regular", 10.5)
    with pen.tagged("L"):
        for step in steps:
            box = paragraph(pen, box, markup(step, body), body, gap=5)


def _cross(pen: Pen, x: float, y: float) -> None:
    pen.line([(x - _ARM, y), (x + _ARM, y)], pen.theme.ink, 0.5)
    pen.line([(x, y - _ARM), (x, y + _ARM)], pen.theme.ink, 0.5)
    for radius in (6 * MM, 12 * MM):
        pen.circle(x, y, radius, stroke=pen.theme.accent, weight=0.8)


def _scale(pen: Pen, offset: Point) -> None:
    """A millimetre grid round the origin. Its lines fan out, to give their numbers room."""
    theme, number = pen.theme, Style("bold", 9)
    edge, far = (_REACH + 1) * MM, _ARM + 6 * MM
    for step in range(-_REACH, _REACH + 1):
        at, spread = step * MM, step * 4.5 * MM
        ink, weight = (theme.muted, 0.25) if step % 2 else (theme.ink, 0.4 if step else 0.7)
        path = [(at, edge), (at, -edge - 2 * MM), (spread, -far), (spread, -far - 2 * MM)]
        pen.line(path, ink, weight)
        pen.line([(y, x) for x, y in path], ink, weight)
        pen.text(spread, -far - 6 * MM, str(step), number, "centre")
        pen.text(-far - 3.5 * MM, spread - 3, str(step), number, "right")
    caption = Style("display", 9, theme.second, tracking=0.9)
    pen.text(
        0, -far - 12 * MM, pen.words.upper(pen.words("press.calibration.across")), caption, "centre"
    )
    with pen.moved(-far - 10 * MM, 0, 90):
        pen.text(0, 0, pen.words.upper(pen.words("press.calibration.up")), caption, "centre")
    pen.circle(*offset, 0.6 * MM, stroke=theme.accent, weight=0.8)
