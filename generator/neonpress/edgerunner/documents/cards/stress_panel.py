"""An upgrade's risk at a glance: its stress, the working, the odds, and how a hit is found."""

from collections.abc import Sequence
from typing import NamedTuple

from neonpress.cards.text import CAPTION, FLOOR
from neonpress.core.numbers import minus, percent
from neonpress.core.words import Words
from neonpress.edgerunner.documents.cards.passages import PADDING
from neonpress.edgerunner.rules.catalog import ONE_TRACK
from neonpress.edgerunner.rules.description import Description, HitRow
from neonpress.edgerunner.rules.pricing import Price
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import CAP_HEIGHT, WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, wrap
from neonpress.press.units import Size

_HIT = Style("narrow-bold", 10.5, leading=1.2)
_OPPOSED = Style("narrow", 8.5, leading=1.2)
_RISK = Style("narrow", 7, leading=1.3)
_BRIEF = Style("narrow-bold", FLOOR, leading=1.1)
_LEAST_BODY = Size(120, 165)  # a smaller card has room only for the stress and its odds


def plus_or_minus(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)


def working(cost: Price) -> str:
    """`3 − 1 = 2`, with true minus signs."""
    sums = " − ".join(map(minus, (cost.base_stress, *cost.discounts)))
    return f"{sums} =\u00a0{minus(cost.stress)}" if cost.discounts else sums


def hits_alt(hits: Sequence[HitRow], words: Words) -> str:
    own, theirs = (
        words.listed([str(getattr(h, side)) for h in hits]) for side in ("own", "opponent")
    )
    ends = {"lowest": minus(hits[0].dice), "highest": plus_or_minus(hits[-1].dice)}
    return words("card.hits-alt", own=own, theirs=theirs, **ends)


def discount_chip(pen: Pen, box: Rect, text: str) -> None:
    pen.shape(chamfered(box, 2.5), pen.theme.second_tint, pen.theme.second, 0.5)
    pen.label(box, text, Style("narrow-bold", FLOOR, pen.theme.second))


def stress_chip(pen: Pen, box: Rect, stress: int | None) -> None:
    """The stress as a number in a solid block, or an empty block to write it in."""
    outline = chamfered(box, box.height * 0.22)
    if stress is None:
        pen.shape(outline, WHITE, pen.theme.accent, 1)
        return
    pen.shape(outline, fill=pen.theme.accent)
    text = minus(stress)
    pen.label(box, text, Style("display", box.height * (0.9 - 0.14 * len(text)), WHITE))


class StressPanel(NamedTuple):
    """A card's foot: how its hit is found. A narrow card or a long track's name makes it taller."""

    stress: str
    box: Rect
    lines: tuple[Block, ...]
    alt: str

    @classmethod
    def measure(cls, said: Description, body: Rect, setup: PrintSetup) -> "StressPanel":
        cost, chance = said.price, percent(said.chance, 0)
        track = "" if cost.track.id == ONE_TRACK else cost.track.name
        return cls.saying(track, minus(cost.stress), working(cost), chance, body, setup)

    @classmethod
    def saying(
        cls, track: str, stress: str, sums: str, chance: str, body: Rect, setup: PrintSetup
    ) -> "StressPanel":
        """A character who has only one `track` needs no name for it."""
        say, room = setup.words.under("edgerunner.card"), body.width - 2 * PADDING
        rows = [
            (say("hit" if track else "only-track-hit", track=track, stress=stress), _HIT, 8),
            (say("opposed-hit", stress=stress, minus="−"), _OPPOSED, FLOOR),
            (say("risk", working=sums, chance=chance), _RISK, CAPTION),
        ]
        if body.width < _LEAST_BODY.width or body.height < _LEAST_BODY.height:
            brief = say("brief-cost", track=track, working=sums, chance=chance)
            rows = [(brief.lstrip(), _BRIEF, FLOOR)]
        lines = []
        for text, style, floor in rows:
            # It shrinks to stay on one line, at the same height.
            size = max(floor, min(style.size, room / style.at(1).width(text, setup.fonts) - 0.01))
            fitted = style._replace(size=size, leading=style.size * style.leading / size)
            lines.append(wrap(text, room, fitted, setup.fonts))
        box = body.cut_bottom(sum(line.height for line in lines) + 5)[0]
        return cls(stress, box, tuple(lines), ". ".join(text.rstrip(".") for text, _, _ in rows))

    @property
    def height(self) -> float:
        return self.box.height + 4

    @property
    def excess(self) -> float:
        """How much taller it is than usual."""
        usual = sum(style.size * style.leading for style in (_HIT, _OPPOSED, _RISK))
        return max(0, self.box.height - 5 - usual)

    def draw(self, pen: Pen) -> None:
        theme, rest = pen.theme, self.box.inset(PADDING, 2.5)
        pen.shape(chamfered(self.box, (0, 0, 5, 0)), None, theme.line, 0.7)
        pen.rect(self.box.inset(-0.35).cut_left(1.8)[0], theme.accent)
        for block, ink in zip(self.lines, (theme.accent, theme.ink, theme.muted), strict=False):
            _, size, _, _, leading = block.style
            y = rest.top - size * (leading + CAP_HEIGHT) / 2
            pen.lines(rest.x, y, block.texts, block.style._replace(colour=ink))
            rest = rest.cut_top(block.height)[1]
