"""A drawing for each category as a whole, and for each kind of supporting character.

Each is drawn round the origin, `HEIGHT` tall, on a ground that runs on to `reach` each way.
"""

from collections.abc import Callable
from functools import partial

from neonpress.cards.art import scene
from neonpress.cards.art.grounds import GROUNDS
from neonpress.cards.figures import FIGURES
from neonpress.press.geometry import Point
from neonpress.press.pen import Pen

HEIGHT = scene.HEIGHT
PLAIN = "circuit"
MOTIFS: dict[str, Callable[[Pen, Point], None]] = {
    **{motif: partial(scene.draw_emblem, motif) for motif in GROUNDS},
    PLAIN: GROUNDS[PLAIN],  # a card's own sign goes in its middle
    **FIGURES,
}
