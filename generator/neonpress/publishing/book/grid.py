"""A grid of chances, shaded so that the eye finds the likely half."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from neonpress.core.numbers import percent
from neonpress.press.flow import Strip, stacked
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.prose import Measure


def chances(
    corner: str,
    heads: Sequence[str],
    rows: Sequence[tuple[str, Sequence[Fraction]]],
    measure: Measure,
    before: float = 4,
) -> Strip:
    """Percentages under `heads`, each row after its name. Evens or better is bold and tinted."""
    height = measure.body.size * measure.body.leading + 1
    named = Style("display", 9, measure.theme.accent)
    small = Style("narrow", 8, measure.theme.muted)
    fonts = measure.setup.fonts
    lead = max(small.width(corner, fonts), *(named.width(name, fonts) for name, _ in rows)) + 8

    def draw_head(pen: Pen, box: Rect) -> None:
        pen.rect(box, fill=pen.theme.second_tint)
        pen.line([(box.x, box.y), (box.right, box.y)], pen.theme.second, 0.8)
        first, rest = box.cut_left(lead)
        pen.label(first, corner, small)
        for head, cell in zip(heads, rest.columns(len(heads)), strict=True):
            pen.label(cell, head, named._replace(colour=pen.theme.second))

    def draw_row(name: str, values: Sequence[Fraction], pen: Pen, box: Rect) -> None:
        first, rest = box.cut_left(lead)
        pen.label(first.inset(4, 0), name, named, "centre" if len(name) < 4 else "left")
        for value, cell in zip(values, rest.columns(len(heads)), strict=True):
            likely = value >= Fraction(1, 2)
            if likely:
                pen.rect(cell.inset(0.5), fill=pen.theme.accent_tint)
            pen.label(cell, percent(value, 0, ""), Style("narrow-bold" if likely else "narrow", 9))
        pen.line([(box.x, box.y), (box.right, box.y)], weight=0.3)

    body = [Strip(height, partial(draw_row, *row)) for row in rows]
    return stacked([Strip(height + 1, draw_head), *body], before)
