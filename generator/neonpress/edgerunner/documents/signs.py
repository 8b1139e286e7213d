"""A drawn sign for each kind of effect, and the box of a stress track."""

from neonpress.cards.glyphs import Glyph, Part, arc
from neonpress.cards.icons import ICONS, SHIELD
from neonpress.press.geometry import Point, Rect, chamfered, cross
from neonpress.press.pen import WHITE, Pen, Style


def _chevron(y: float, half: float, thick: float) -> list[Point]:
    rise = half * 0.75
    upper = [(-half, y - rise), (0.0, y), (half, y - rise)]
    return upper + [(x, height - thick) for x, height in reversed(upper)]


_SHIELD = Part(SHIELD, lead=False)
_ARROW: list[Point] = [(-8, 6), (3, 6), (3, 9.5), (9.5, 4.5), (3, -0.5), (3, 3), (-8, 3)]
_BOLT: list[Point] = [(2, 10), (-5, -1.5), (-1, -1.5), (-2.5, -10), (5, 2), (0.8, 2)]
_PARTS: dict[str, list[Part]] = {
    "boost-skill": [
        Part(_chevron(10.5, 8, 4.6), solid=True),
        Part(_chevron(3.6, 8, 4.6), solid=True, lead=False),
        Part([(-4, -6.3), (0, -3.3), (4, -6.3), (0, -9.3)], solid=True, lead=False),
    ],
    "boost-consequence": [
        _SHIELD,
        Part(_chevron(6, 4.4, 2.8), solid=True),
        Part(_chevron(1.4, 4.4, 2.8), solid=True),
    ],
    "new-consequence": [_SHIELD, Part(cross(0, 0.5, 4.8, 1.5), solid=True)],
    "accelerate-recovery": [
        Part(arc(0, 0, 8.6, 90, 390), lead=False),
        Part([(-0.5, 11.6), (4.6, 8.2), (-0.5, 5.4)], solid=True, lead=False),
        Part([(-5.6, 0), (-3, 0), (-1.3, 4), (1.3, -4.6), (3, 0), (5.6, 0)]),
    ],
    "replace-skill": [
        Part(_ARROW, solid=True),
        Part([(-x, -y) for x, y in _ARROW], solid=True, lead=False),
    ],
    "extra-action": [
        Part([(x - 4.2, y) for x, y in _BOLT], solid=True, lead=False),
        Part([(x + 4.2, y) for x, y in _BOLT], solid=True),
    ],
    "control-entity": [
        Part([(-7, -3), (-7, -0.5), (7, -0.5), (7, -3)], lead=False),
        Part([(0, 3), (0, -4)], lead=False),
        *(Part(arc(x, -5.4, 2.6), solid=True, lead=False) for x in (-7, 0, 7)),
        Part(arc(0, 6.2, 4.2), solid=True),
    ],
}
_SIGNS = {effect: Glyph(*parts) for effect, parts in _PARTS.items()}


def sign_of(effect: str) -> Glyph:
    """An effect of the table's own gets a microchip."""
    return _SIGNS.get(effect, ICONS["chip"])


def stress_box(pen: Pen, box: Rect, number: int, limits: tuple[int, int], marked: bool) -> None:
    """Solid up to the threshold, dashed up to a conditional one, and faint beyond."""
    theme, outline = pen.theme, chamfered(box, (0, 0, box.width * 0.25, 0))
    if number <= limits[0]:
        pen.shape(outline, WHITE, theme.ink, 1)
    elif number <= limits[1]:
        pen.shape(outline, WHITE, theme.second, 1, dash=(2, 1.4))
    else:
        pen.shape(outline, WHITE, theme.line, 0.4)
    face = Style("narrow-bold") if number <= limits[1] else Style("narrow", colour=theme.muted)
    pen.label(box, str(number), face.at(7.5))
    if marked:
        x = box.inset(1)
        pen.line([(x.x, x.y), (x.right, x.top)], theme.accent, 1.3)
        pen.line([(x.x, x.top), (x.right, x.y)], theme.accent, 1.3)
