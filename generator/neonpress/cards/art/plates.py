"""The cards' manner at a book's size: a cover's window and insets, and a chapter's vignette."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from neonpress.cards.art.scene import draw_ground, draw_thing
from neonpress.cards.frame import tinted
from neonpress.press.geometry import Rect, chamfered, polyline, regular
from neonpress.press.pen import WHITE, Pen
from neonpress.press.zoom import Zoom


def inked(pen: Pen, scale: float, second: bool = False) -> Pen:
    """A pen that draws larger, in tints of the theme's accent or of its second colour."""
    zoomed, theme = Zoom(pen, scale), pen.setup.theme
    zoomed.theme = tinted(theme, theme.second if second else theme.accent)
    return zoomed


@contextmanager
def plate(pen: Pen, box: Rect, motif: str, width: float) -> Iterator[tuple[float, Rect]]:
    """A framed window, `width` wide in its own measures. Gives its scale, and the window in those.

    What is drawn within has its origin in the middle.
    """
    scale, cut = box.width / width, min(box.width, box.height / 0.3) * 0.055
    window = Rect.around(0, 0, width, box.height / scale)
    with pen.clipped(box), pen.moved(box.cx, box.cy):
        draw_ground(inked(pen, scale, second=True), motif, window, 0, 0)
        yield scale, window
    for x, y, way in ((box.x - 0.5, box.top + 0.5, 1), (box.right + 0.5, box.y - 0.5, -1)):
        pen.shape(polyline([(x, y), (x + way * (cut + 1), y), (x, y - way * (cut + 1))]), WHITE)
    pen.shape(chamfered(box, cut), None, pen.theme.accent, 0.8 + cut / 40)


def draw_inset(pen: Pen, thing: str, x: float, y: float, radius: float) -> None:
    pen.circle(x, y, radius, WHITE, pen.theme.accent, radius / 18)
    draw_thing(pen, thing, radius / 44, x, y)


def draw_vignette(pen: Pen, box: Rect, motif: str, things: Sequence[str]) -> None:
    """The first of three things stands between the others."""
    with plate(pen, box, motif, max(90, 78 * box.width / box.height)) as (scale, window):
        lead, aside = inked(pen, scale), inked(pen, scale, second=True)
        reach = min(66, window.width / 2 - 25)
        for thing, side in zip(things[1:], (-1, 1), strict=True):
            if reach > 50:  # or else there is room for only one
                aside.line([(0, 0), (side * reach, side * 10)], aside.theme.accent, 1.2)
                draw_inset(aside, thing, side * reach, side * 10, 19)
        lead.shape(regular(0, 0, [42] * 6, 0), WHITE, lead.theme.line, 2.4)
        draw_thing(lead, things[0], 0.95)
