"""The rulebook's art: bodies, and the hardware that goes into them."""

from neonpress.cards.art.plates import draw_inset, draw_vignette, inked, plate
from neonpress.cards.art.scene import draw_thing
from neonpress.cards.art.sketch import draw_sketch
from neonpress.press import symbols
from neonpress.press.geometry import Rect, regular
from neonpress.press.pen import WHITE, Pen
from neonpress.publishing.book.cover import Artist

_CABLES = """T7 44 -34 q 84 -26 78 24 q 74 60 104 84 q 130 104 150 170;
    W5 40 -18 q 66 -6 60 34 q 58 66 74 90;
    W4 46 -52 q 100 -48 94 14 q 92 50 150 66 q 190 76 200 70"""
_BUST = """t -22 26 32 -8 q 30 36 46 66 -30 80 q -18 54 -22 26 z;
    W7 -14 34 q -10 58 -22 82 m 14 8 q 12 48 -6 84;
    w 26 4 40 0 40 10 27 14 z 27 18 40 14 42 24 28 28 z 29 32 42 28 45 38 31 42 z
    32 46 46 42 50 52 35 56 z;
    w -34 68 -12 80 22 72 48 56 62 68 96 84 112 110 120 220 -100 220 -92 112 -72 88 z;
    t -34 68 -12 80 22 72 48 56 56 63 26 83 -14 91 -43 73 z;
    t 58 96 76 82 98 88 112 110 116 150 66 146 z -92 112 -72 88 -62 100 -68 146 -95 150 z;
    w o 86 114 13; a o 86 114 5; l -14 91 -14 104 -40 118 -40 220 m 26 83 40 104 40 220
    m 66 146 72 220 m -68 146 -70 220 m 40 120 50 120 m 40 126 50 126 m 40 132 50 132;
    w -4 -92 q -44 -92 -51 -58 -54 -43 -50 -35 -65 -10 -62 -5 -53 -3 -57 6 -51 10 -55 14 -49 21
    q -54 38 -38 38 -8 28 12 4 38 -4 q 60 -24 57 -54 q 50 -92 -4 -92 z;
    t -30 -58 -36 -74 q -24 -85 -3 -85 q 43 -85 50 -54 46 -38 24 -38 14 -46 -18 -46 z;
    t -22 33 -26 14 -10 -4 10 -8 12 4 -8 28 z; l -51 10 -39 9 m -53 -3 -47 -7 m -18 12 -14 24
    m -12 6 -8 18 m -38 -22 -38 -12 -30 -4; a o -29 -3 1.2;
    a -53 -42 -22 -40 -6 -28 4 -26 2 -20 -10 -20 -22 -24 -46 -26 z; k o -38 -33 5; a o -39 -33 1.8;
    h -28 -32 -20 -32; w o 14 -18 14; t o 14 -18 9; a o 14 -18 3.4"""
# Each inset's thing and place, and the point on the body that it leads to.
_INSETS = (
    ("eye", -98, 72, -54, 37),
    ("lungs", -104, 8, -62, 2),
    ("fist", -96, -54, -66, -84),
    ("chip", 100, 92, 38, 68),
    ("spine", 112, -18, 46, -34),
)
_CHAPTERS = {
    "upgrades": ("gears", "arm", "eye", "chip"),
    "effects": ("circuit", "fist", "bolt", "shield"),
    "constraints": ("target", "lock", "target", "watch"),
    "stress": ("cells", "heart", "brain", "dice"),
    "harm": ("pills", "skull", "bone", "syringe"),
    "basics": ("lattice", "hand", "dice", "people"),
    "conflicts": ("target", "pistol", "blade", "shield"),
    "example": ("helix", "eye", "leg", "car"),
}
_OTHER = ("drone", "chip", "book", "gears")


def _cover(pen: Pen, box: Rect) -> None:
    with plate(pen, box, "lattice", 280 * max(1, box.width / box.height)) as (scale, _):
        lead, aside = inked(pen, scale), inked(pen, scale, second=True)
        aside.shape(regular(0, 22, [112] * 6), WHITE, aside.theme.line, 3)
        aside.circle(0, 22, 88, None, aside.theme.line, 4, (0.7, 3.3))
        draw_sketch(aside, _CABLES, weight=1.1)
        draw_sketch(lead, _BUST, weight=1.4)
        draw_thing(aside, "brain", 0.78, 7, 62)
        draw_inset(lead, "heart", 0, -116, 21)
        for thing, x, y, to_x, to_y in _INSETS:
            aside.line([(x, y), (to_x, to_y)], aside.theme.accent, 0.9)
            aside.circle(to_x, to_y, 2, WHITE, aside.theme.accent, 0.9)
            draw_inset(aside, thing, x, y, 22)
        for place, face in enumerate((1, 1, 0, -1)):
            die = Rect(-126 + place * 17, 108, 14, 14)
            symbols.fate_die(lead, die, face, lead.theme.accent, solid=face > 0)


def _opening(pen: Pen, box: Rect, chapter: str) -> None:
    motif, *things = _CHAPTERS.get(chapter.rpartition(".")[2], _OTHER)
    draw_vignette(pen, box, motif, things)


ARTIST = Artist(_cover, _opening)
