"""The hit that each stress deals on each roll, for upgrades that have no card of their own."""

from functools import partial

from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.cards.stress_panel import minus, plus_or_minus
from neonpress.edgerunner.documents.sheets.sheet_rows import SheetStrip
from neonpress.edgerunner.rules.description import hit_table
from neonpress.edgerunner.rules.dice import WAYS, hit_chance
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.publishing import frame

_ROW = 11.5
# Every stress at which a hit is possible but not certain.
DOUBTFUL = range(1 - max(WAYS), 1 - min(WAYS))


def risk_table(stresses: range = DOUBTFUL) -> SheetStrip:
    rows = len(stresses) + 2
    return SheetStrip(rows * _ROW, partial(_draw, stresses), give=rows * 2)


def _draw(stresses: range, pen: Pen, box: Rect) -> None:
    theme, strong = pen.theme, Style("bold", 9)
    shares = (max(2.6, 52 * (len(WAYS) + 2.4) / (box.width - 52)), *[1] * len(WAYS), 2.4)
    own, theirs, *rows = (row.columns(shares, 1) for row in box.rows(len(stresses) + 2, 1))
    for head, label, sign, ink in (
        (own, "Own dice", 1, theme.accent),
        (theirs, "Opponent’s", -1, theme.second),
    ):
        pen.label(head[0], label, strong._replace(colour=ink), "left")
        for cell, dice in zip(head[1:-1], WAYS, strict=True):
            pen.label(cell, plus_or_minus(sign * dice), strong._replace(colour=ink))
    for cell, word in ((own[-1], "HIT"), (theirs[-1], "CHANCE")):
        pen.label(cell, word, frame.tag(theme, 7), "right")
    pen.line([(box.x, theirs[0].y - 0.3), (box.right, theirs[0].y - 0.3)], theme.ink)
    for (name, *cells, chance), stress in zip(rows, stresses, strict=True):
        pen.label(name, f"Stress {minus(stress)}", frame.BODY, "left")
        pen.label(chance, percent(hit_chance(stress), 0), strong, "right")
        for cell, total in zip(cells, hit_table(stress), strict=True):
            if total.own:
                pen.rect(cell, fill=theme.accent_tint)
            pen.label(cell, str(total.own), strong if total.own else Style(colour=theme.muted))
