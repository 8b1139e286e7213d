"""An upgrade's risk at a glance: its stress, the working, the odds, and the hit for each roll."""

from collections.abc import Sequence
from typing import NamedTuple

from neonpress.cards.frame import CardFrame
from neonpress.cards.text import CAPTION, FLOOR
from neonpress.core.numbers import minus, percent
from neonpress.core.words import Words
from neonpress.edgerunner.rules.catalog import ONE_TRACK
from neonpress.edgerunner.rules.description import Description, HitRow, hit_table
from neonpress.edgerunner.rules.pricing import Price
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, Span, wrap

TABLE_HEIGHT = 31.0
CHIP = 23.0
_SHORTEST_WITH_TABLE = 186.0
# On a card: the table, the line over it, and the narrowest cell that holds a total.
_TABLE, _LINE, _CELL = 28.0, 9.6, 8.6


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


def _labels(setup: PrintSetup) -> tuple[list[str], float]:
    labels = [setup.words(f"edgerunner.card.{id}") for id in ("dice", "own-hit", "their-hit")]
    return labels, max(Style("narrow", CAPTION).width(label, setup.fonts) for label in labels)


def hit_strip(pen: Pen, box: Rect, hits: Sequence[HitRow] | None) -> None:
    """Each dice total over its two hits. With no hits, the cells are left to fill in."""
    theme, caption = pen.theme, Style("narrow", CAPTION, pen.theme.muted)
    number = Style("narrow-bold", FLOOR)
    labels, width = _labels(pen.setup)
    names, cells = box.cut_left(width, 3)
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
                pen.label(cell, str(hit), Style("narrow-bold", 8.5, ink))
            else:
                pen.label(cell, "0", Style("narrow", FLOOR, theme.muted))


class StressPanel(NamedTuple):
    """A card's foot. A long working or track name makes it taller; a small card has no table."""

    said: Description
    body: Rect
    sums: Block
    table: float
    alt: str

    @classmethod
    def measure(cls, said: Description, frame: CardFrame, setup: PrintSetup) -> "StressPanel":
        body, tall = frame.body, frame.card.height >= _SHORTEST_WITH_TABLE
        say, cost = setup.words.under("edgerunner.card"), said.price
        plain = Style("narrow", 8, leading=_LINE / 8)
        bold, paying = plain._replace(face="narrow-bold"), cost.track.name
        track = paying if cost.track.id == ONE_TRACK else say("stress", track=paying)
        chance, odds = percent(said.chance, 0), say("hit-chance")
        spans = [Span(f"{track}\u00a0 ", bold), Span(working(cost), plain)]
        width = (
            body.width
            - bold.width(chance, setup.fonts)
            - plain.at(CAPTION).width(odds, setup.fonts)
        )
        sums = wrap(spans, room := max(width - 5, body.width / 3), plain, setup.fonts)
        if sums.lines[1:]:  # the track has a line of its own, and the chance is on the last
            name = wrap(track, body.width, bold, setup.fonts)
            sums = Block(name.lines + wrap(spans[1:], room, plain, setup.fonts).lines, plain)
        cell = (body.width - _labels(setup)[1]) / len(said.hits)
        table = _TABLE if cell >= _CELL and tall else 0
        hits = hits_alt(said.hits, setup.words.under("edgerunner"))
        return cls(said, body, sums, table, f"{track} {working(cost)}, {chance} {odds}. {hits}")

    @property
    def height(self) -> float:
        return self.table + self.sums.height + 6

    @property
    def excess(self) -> float:
        return (len(self.sums.lines) - 1) * _LINE

    def draw(self, pen: Pen) -> None:
        table, rest = self.body.cut_bottom(self.table, 1)
        line, theme = rest.cut_bottom(self.sums.height)[0], pen.theme
        if self.table:
            hits = self.said.hits
            pen.stamp(("hits", self.said.price.stress), lambda: hit_strip(pen, table, hits))
        pen.line([(line.x, line.top + 2), (line.right, line.top + 2)], theme.accent, 0.9)
        self.sums.draw(pen, line)
        odds, y = pen.words("edgerunner.card.hit-chance"), line.y + 2.04
        x = line.right - pen.text(
            line.right, y, odds, Style("narrow", CAPTION, theme.muted), "right"
        )
        pen.text(
            x - 2, y, percent(self.said.chance, 0), Style("narrow-bold", 8, theme.accent), "right"
        )
