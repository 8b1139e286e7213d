"""A picture composed from words: a thing before a halo, a second in an inset, on a pattern.

All is measured for a window 80 points tall. Every part is a stamp, so a deck draws each once.
"""

from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from neonpress.cards.art.cues import called_to_mind
from neonpress.cards.art.grounds import GROUNDS
from neonpress.cards.art.sketch import draw_sketch
from neonpress.cards.art.things import THINGS
from neonpress.press.geometry import Rect, polyline, regular
from neonpress.press.pen import WHITE, Pen
from neonpress.press.zoom import Zoom

HEIGHT = 80.0
_WIDTH = 150.0
_INSET = 15.5

# What each motif shows when the words suggest nothing. The first is its emblem.
_USUAL = {
    "gears": "gears arm hand chip spine skull eye leg",
    "cells": "cells heart lungs brain drop bone flask",
    "lattice": "mite molecule chip drop cells syringe",
    "helix": "helix cells molecule flask bone brain",
    "target": "target watch weights book brain fist",
    "pills": "pills syringe flask molecule drop bolt",
    "drone": "drone screen mast chip gears shield",
    "crowd": "people voice badge coins tower mask",
    "circuit": "chip bolt molecule gears target dice mast shield",
}
_HALOS = (
    regular(0, 0, [36] * 48),
    regular(0, 0, [41] * 6, 0),
    regular(0, 0, [45] * 4),
    regular(0, 0, [39, 32] * 12),
    regular(0, 8, [54] * 3, 270),
    polyline([(-45, -33), (22, -33), (45, 33), (-22, 33)], closed=True),
)
# What goes on round the thing. The inset covers the lower right, or the lower left.
AURAS = {
    "rise": "W4| 38 -8 45 -15 52 -8 m 38 -18 45 -25 52 -18",
    "guard": "W5| 30 -31 44 -17 44 17 30 31",
    "pulse": "W3.5| 30 -12 38 -12 41 -22 46 -3 49 -12 110 -12",
    "swap": "W4 26 -22 52 -22 m 46 -28 52 -22 46 -16 m -26 -12 -52 -12 m -46 -18 -52 -12 -46 -6",
    "speed": "W3.5| 30 -25 50 -25 m 34 -16 62 -16 m 36 -7 48 -7",
    "reach": "l| 20 -12 43 -26 52 -10 20 -4; w| o 43 -26 4.5 o 52 -10 3.2; a| o 43 -26 1.2",
    "focus": "l| 42 -20 42 -31 31 -31 m 42 20 42 31 31 31",
}
_TILTS = (-12, -6, 0, 6, 12)


class Scene(NamedTuple):
    """`side` is the inset's: 1 for right and -1 for left."""

    motif: str
    aura: str
    halo: int
    side: int
    thing: str
    tilt: int
    inset: str


def compose(motif: str, name: str, about: str = "", aura: str = "") -> Scene:
    """The name chooses the thing, and `about` the inset. A hash of both settles all the rest."""
    lots = blake2b(f"{name}\n{about}".encode(errors="replace"), digest_size=6).digest()
    usual, named, meant = _USUAL[motif].split(), called_to_mind(name), called_to_mind(about)
    thing = named[0] if named else usual[lots[0] % len(usual)]
    others = [each for each in usual if each != thing]
    inset = next((e for e in (*meant, *named) if e != thing), others[lots[1] % len(others)])
    aura = aura or list(AURAS)[lots[2] % len(AURAS)]
    halo, side, tilt = lots[3] % len(_HALOS), lots[4] % 2 * 2 - 1, _TILTS[lots[5] % len(_TILTS)]
    return Scene(motif, aura, halo, side, thing, tilt, inset)


def draw_composed(pen: Pen, scene: Scene, window: Rect, shown: Rect) -> None:
    """It fills the window, and is sized and centred for the part of that which is `shown`."""
    # In steps, so that cards whose texts differ a little still share their stamps.
    scale = max(1, int(20 * min(shown.height / HEIGHT, shown.width / _WIDTH))) / 20
    x, y = shown.cx - scene.side * 5 * scale, shown.cy
    pen.stamp((scene[:4], window, shown), partial(_backdrop, pen, scene, window, x, y, scale))
    with pen.moved(x, y, scene.tilt):
        draw_thing(pen, scene.thing, scale)
    draw_thing(pen, scene.inset, scale * 0.35, x + scene.side * 56 * scale, y - 11 * scale)


def draw_thing(pen: Pen, thing: str, scale: float, x: float = 0, y: float = 0) -> None:
    """Its lines thicken more slowly than it grows, as an engraver's would."""
    draw = partial(draw_sketch, pen, THINGS[thing], scale, 0.3 + 1.35 * scale)
    pen.stamp((thing, scale), draw, x, y)


def draw_ground(pen: Pen, motif: str, window: Rect, x: float, y: float) -> None:
    """The window in tint, under the motif's pattern, whose middle is at (x, y)."""
    reach = (max(window.right - x, x - window.x), max(window.top - y, y - window.y))
    pen.rect(window, pen.theme.accent_tint)
    with pen.clipped(window):
        pen.stamp((motif, reach), partial(GROUNDS[motif], pen, reach), x, y)


def draw_emblem(motif: str, pen: Pen, reach: tuple[float, float]) -> None:
    """What stands for a whole category."""
    GROUNDS[motif](pen, reach)
    pen.shape(_HALOS[0], WHITE, pen.theme.line, 2.4)
    draw_thing(pen, _USUAL[motif].split()[0], 0.88)


def _backdrop(pen: Pen, scene: Scene, window: Rect, x: float, y: float, scale: float) -> None:
    draw_ground(pen, scene.motif, window, x, y)
    zoomed, theme, side = Zoom(pen, scale), pen.theme, scene.side
    zoomed.theme = theme
    with pen.clipped(window), pen.moved(x, y):
        zoomed.shape(_HALOS[scene.halo], None, theme.accent_tint, 9)
        zoomed.shape(_HALOS[scene.halo], WHITE, theme.line, 2.4)
        zoomed.stamp(scene.aura, partial(draw_sketch, zoomed, AURAS[scene.aura], 1, 0.8))
        zoomed.circle(side * 56, -11, _INSET + 2.5, theme.accent_tint)
        zoomed.line([(side * 56, -11), (side * 43, -24), (side * 31, -24)], theme.accent, 1)
        zoomed.circle(side * 31, -24, 1.7, theme.accent)
        zoomed.circle(side * 56, -11, _INSET, WHITE, theme.accent, 1.2)
