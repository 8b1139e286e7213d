"""An upgrade's risk at a glance: its stress, the working, the odds, and the hit for each roll."""

from collections.abc import Sequence
from typing import NamedTuple

from neonpress.core.numbers import percent
from neonpress.core.words import Words
from neonpress.edgerunner.documents.cards.card_text import CAPTION, FLOOR
from neonpress.edgerunner.rules.description import Description, HitRow, hit_table
from neonpress.edgerunner.rules.pricing import Price
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, fit

TABLE_HEIGHT = 31.0
CHIP = 23.0
CHANCE_WIDTH = 27.0
_GAP = 4.0


def minus(number: int) -> str:
    """With a true minus sign, which is as wide as a plus."""
    return str(number).replace("-", "−")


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


def hit_strip(pen: Pen, box: Rect, hits: Sequence[HitRow] | None, scale: float = 1) -> None:
    """Each dice total over its two hits. With no hits, the cells are left to fill in."""
    theme, caption = pen.theme, Style("narrow", CAPTION * scale, pen.theme.muted)
    number = Style("narrow-bold", FLOOR * scale)
    labels = [pen.words(f"edgerunner.card.{id}") for id in ("dice", "own-hit", "their-hit")]
    names, cells = box.cut_left(max(caption.width(label, pen.fonts) for label in labels), 3)
    shares = (0.9, 1, 1) if hits else (0.7, 1, 1)
    for row, label in zip(names.rows(shares, 1), labels, strict=True):
        pen.label(row, label, caption, "left")
    totals = hits or hit_table(0)
    for column, total in zip(cells.columns(len(totals), 1), totals, strict=True):
        head, own, theirs = column.rows(shares, 1)
        pen.label(head, plus_or_minus(total.dice), number)
        sides = (
            (own, total.own, theme.accent, theme.accent_tint),
            (theirs, total.opponent, theme.second, theme.second_tint),
        )
        for cell, hit, ink, tint in sides:
            if not hits:
                pen.rect(cell, stroke=theme.line, weight=0.4)
            elif hit:
                pen.rect(cell, fill=tint)
                pen.label(cell, str(hit), Style("narrow-bold", 8.5 * scale, ink))
            else:
                pen.label(cell, "0", Style("narrow", FLOOR * scale, theme.muted))


class StressPanel(NamedTuple):
    """Measured first, since a long working or track name makes it taller."""

    said: Description
    width: float
    scale: float
    track: Block
    working: Block

    @classmethod
    def measure(
        cls, said: Description, width: float, scale: float, setup: PrintSetup
    ) -> "StressPanel":
        say, fonts = setup.words.under("edgerunner.card"), setup.fonts
        room = Rect(0, 0, width - (CHIP + CHANCE_WIDTH + 2 * _GAP) * scale, 10 * scale)
        cost, name = said.price, Style("display", 8.5 * scale, leading=1.15)
        track = fit(say("stress", track=cost.track.name).upper(), room, name, FLOOR, fonts)
        text = working(cost) if cost.discounts else say("unconstrained", working=working(cost))
        sums = fit(text, room, name._replace(face="narrow"), FLOOR, fonts)
        return cls(said, width, scale, track, sums)

    @property
    def height(self) -> float:
        words = self.track.height + self.working.height
        return max(CHIP * self.scale, words) + (TABLE_HEIGHT + 2.5) * self.scale

    def draw(self, pen: Pen) -> None:
        """With its bottom left corner at the origin."""
        scale, said = self.scale, self.said
        table, top = Rect(0, 0, self.width, self.height).cut_bottom(TABLE_HEIGHT * scale, 2.5)
        pen.stamp(("hits", said.price.stress), lambda: hit_strip(pen, table, said.hits, scale))
        chip, rest = top.cut_left(CHIP * scale, _GAP * scale)
        stress_chip(pen, Rect.around(chip.cx, chip.cy, chip.width), said.price.stress)
        words = Rect.around(rest.cx, rest.cy, rest.width, self.track.height + self.working.height)
        self.working.draw(pen, self.track.draw(pen, words))
        odds = Style("display", 12 * scale, pen.theme.accent)
        pen.text(top.right, top.cy + 0.5, percent(said.chance, 0), odds, "right")
        caption = Style("narrow", CAPTION * scale, pen.theme.muted)
        pen.text(
            top.right,
            top.cy - 7.5 * scale,
            pen.words("edgerunner.card.hit-chance"),
            caption,
            "right",
        )
