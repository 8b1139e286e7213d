"""A reference's cover: its title, over the game's own picture."""

from collections.abc import Callable
from dataclasses import dataclass

from neonpress.core.rulebook import Credit
from neonpress.press.geometry import Rect
from neonpress.press.pen import CAP_HEIGHT, Pen, Style
from neonpress.press.type.text import paragraph
from neonpress.publishing import campaign, frame


@dataclass(frozen=True, slots=True)
class Artist:
    """A game's drawings, each of which fills a box. `opening` is told its chapter's id."""

    cover: Callable[[Pen, Rect], None]
    opening: Callable[[Pen, Rect, str], None]


def draw_cover(
    pen: Pen, box: Rect, artist: Artist, credit: Credit, subtitle: str, tagline: str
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
    with pen.decoration():
        artist.cover(pen, field.inset(1))
    frame.footer(pen, foot, credit.line)
