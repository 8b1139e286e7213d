"""The rulebook's art: a city, and the network of powers that hangs over it."""

import math

from neonpress.cards.art.grounds import chance
from neonpress.cards.art.plates import draw_inset, draw_vignette, inked, plate
from neonpress.press import symbols
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen
from neonpress.publishing.book.cover import Artist

# Each node's place and radius. The first has no die on it.
_NODES = {
    "eye": (0, 40, 33),
    "tower": (-92, 92, 23),
    "people": (94, 86, 24),
    "coins": (-100, 8, 19),
    "mask": (98, 4, 20),
    "mast": (8, 108, 17),
}
_EDGES = "tower-eye eye-people coins-tower mask-people eye-coins mask-eye tower-mast mast-people"
_CHAPTERS = {
    "overview": ("circuit", "tower", "people", "mast"),
    "materials": ("drone", "dice", "coins", "book"),
    "compile": ("crowd", "voice", "people", "tower"),
    "load": ("circuit", "mast", "tower", "molecule"),
    "link": ("crowd", "badge", "mask", "heart"),
    "load-example": ("lattice", "screen", "tower", "voice"),
    "run": ("drone", "car", "drone", "watch"),
    "resolution": ("target", "bolt", "dice", "coins"),
    "example": ("crowd", "people", "eye", "lock"),
}
_OTHER = ("circuit", "lock", "book", "chip")


def _cover(pen: Pen, box: Rect) -> None:
    with plate(pen, box, "drone", 280 * max(1, box.width / box.height)) as (scale, window):
        lead, aside = inked(pen, scale), inked(pen, scale, second=True)
        lead.circle(0, 6, 98, lead.theme.accent_tint, lead.theme.line, 1.2)
        for stripe in range(7):
            y, thick = 14 - stripe * 13, 1 + stripe * 0.8
            half = math.sqrt(98**2 - (y - 6) ** 2) - 3
            lead.line([(-half, y), (half, y)], lead.theme.line, thick)
        for rank in range(3):
            _skyline(aside, lead.theme.accent, window, rank)
        _network(lead)


def _skyline(pen: Pen, lit: str, window: Rect, rank: int) -> None:
    """Rank 0 is the farthest, the tallest and the palest."""
    theme, x, number = pen.theme, window.x - 7 * rank - 3, 0
    fill, edge = (
        (theme.accent_tint, theme.line),
        (theme.line, theme.accent),
        (WHITE, theme.accent),
    )[rank]
    while x < window.right:
        wide, tall, sort = (chance(rank, number, each) for each in range(3))
        width, top = 6 * int(3 + rank * 0.6 + wide * 2.4), -58 - 28 * rank + 42 * tall
        tower = Rect(x, window.y - 2, width, top - window.y)
        if sort > 0.6:
            pen.line([(tower.cx, top - 3), (tower.cx, top + 13)], edge, 0.8)
            pen.circle(tower.cx, top + 13, 1.4, lit if rank else edge)
            pen.rect(Rect(x + 5, top - 4, width - 10, 7), fill, edge, 0.8)
        roof = (9 * (sort < 0.2), 9 * (0.2 < sort < 0.45), 0, 0)
        pen.shape(chamfered(tower, roof), fill, edge, 0.6 + rank * 0.25)
        for floor in range(min(9, int((tower.height - 8) / 6))):
            y, luck = top - 14 - floor * 6, chance(rank, number, floor, 0)
            ink = lit if rank == 2 and luck < 0.22 else WHITE if rank == 1 else theme.line
            panes = () if 0.45 < sort < 0.6 else (3, 3)
            pen.line([(x + 4.5, y), (x + width - 4.5 - 6 * (luck > 0.7), y)], ink, 2, panes)
        x, number = x + width + 2 + 5 * rank * sort, number + 1


def _network(pen: Pen) -> None:
    accent = pen.theme.accent
    for edge in _EDGES.split():
        (x, y, _), (to_x, to_y, radius) = (_NODES[end] for end in edge.split("-"))
        length = math.hypot(to_x - x, to_y - y) - radius - 2
        with pen.moved(x, y, math.degrees(math.atan2(to_y - y, to_x - x))):
            pen.line([(0, 0), (length, 0)], WHITE, 4)
            pen.line([(0, 0), (length, 0)], accent, 1.4)
            pen.line([(length - 6, 4), (length, 0), (length - 6, -4)], accent, 1.4)
    for face, (thing, (x, y, radius)) in enumerate(_NODES.items()):
        draw_inset(pen, thing, x, y, radius)
        if face:
            die = Rect.around(x + math.copysign(radius * 0.85, x), y + radius * 0.8, 13)
            symbols.die(pen, die, face + 1, pen.setup.theme.second, solid=True)


def _opening(pen: Pen, box: Rect, chapter: str) -> None:
    motif, *things = _CHAPTERS.get(chapter.rpartition(".")[2], _OTHER)
    draw_vignette(pen, box, motif, things)


ARTIST = Artist(_cover, _opening)
