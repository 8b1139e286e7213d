"""A reference's cover: a field of pale dice, and a few lit ones that make a shape."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from neonpress.core.rulebook import Credit
from neonpress.press.geometry import Rect
from neonpress.press.pen import CAP_HEIGHT, Pen, Style
from neonpress.press.type.text import paragraph
from neonpress.publishing import campaign, frame

LIT = "#"


@dataclass(frozen=True, slots=True)
class Cover:
    """In `pattern`, a row of text is a row of dice, and each `#` is lit and shows `lit_face`."""

    pattern: tuple[str, ...]
    die: Callable[[Pen, Rect, int, str, bool], None]
    lit_face: int
    other_faces: tuple[int, ...]


def draw_cover(
    pen: Pen, box: Rect, cover: Cover, credit: Credit, subtitle: str, tagline: str
) -> None:
    theme, unit = pen.theme, box.width / 100
    name = pen.words.upper(credit.title)
    size = min(26 * unit, box.width * 0.99 / Style("display", 1).width(name, pen.fonts))
    small = frame.tag(theme, max(8, 2.1 * unit))._replace(tracking=0.4 * unit)

    if pen.setup.campaign:
        ours = campaign.mark(pen.setup, box.width, 11 * unit, 4.6 * unit)
        ours.draw(pen, box.x, box.top - ours.height)
        box = box.cut_top(ours.height, 4 * unit)[1]
    y = box.top - small.size
    frame.hatch(pen, box.x, y - 0.5, small.size * 0.8)
    pen.text(
        box.x + small.size * 3,
        y,
        pen.words.upper(pen.words("book.by", author=credit.author)),
        small,
    )
    y -= 4 * unit + size * CAP_HEIGHT
    with pen.tagged("H1"):
        pen.text(box.x, y, name, Style("display", size))
    y, subtitle = y - 9 * unit, pen.words.upper(subtitle)
    style = Style("display", 5 * unit, theme.accent, unit / 2).within(
        subtitle, 88 * unit, pen.fonts
    )
    bend = box.x + pen.text(box.x, y, subtitle, style) + 2 * unit
    frame.trace(pen, box._replace(y=y - 2.5 * unit), bend, 4.2 * unit, 1.4)

    rest = box._replace(height=y - 5.5 * unit - box.y)
    rest = paragraph(pen, rest, tagline, Style("italic", max(10, 2.7 * unit)), gap=4 * unit)
    foot, field = rest.cut_bottom(frame.FOOTER_HEIGHT, 3 * unit)
    _draw_field(pen, field, cover)
    frame.footer(pen, foot, credit.line)


def _draw_field(pen: Pen, box: Rect, cover: Cover) -> None:
    across = len(cover.pattern[0])
    pitch = box.width / (across - 0.2)
    down = int(box.height / pitch + 0.2)
    above = max(0, down - len(cover.pattern)) // 2
    top = box.y + (down - 0.2) * pitch
    chance = Random(down).random
    for row in range(down):
        line = cover.pattern[row - above] if 0 <= row - above < len(cover.pattern) else ""
        for column in range(across):
            lit = line[column : column + 1] == LIT
            face = cover.other_faces[int(chance() * len(cover.other_faces))]
            # The field thins towards the top, like static clearing from the title.
            if not lit and chance() > 0.45 + 0.9 * row / down:
                continue
            look = (cover.lit_face, pen.theme.accent) if lit else (face, pen.theme.line)
            draw = partial(cover.die, pen, Rect(0, 0, pitch * 0.8, pitch * 0.8), *look, lit)
            pen.stamp(("cover", *look), draw, box.x + column * pitch, top - (row + 0.8) * pitch)
