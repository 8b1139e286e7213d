"""The order of play in pictures: the phases, Load's steps, and who opens each."""

from functools import partial

from neonpress.press import symbols
from neonpress.press.flow import Strip, beside
from neonpress.press.geometry import Rect, chamfered, polyline, regular
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.press.type.text import Block
from neonpress.publishing import frame
from neonpress.publishing.book import blocks
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.rules.catalog import Catalog, Step
from neonpress.verge.rules.network import NodeKind

_PHASES = (
    ("Compile", "agree on genre, tone, limits", "agree"),
    ("Load", "draw the world", "draw"),
    ("Link", "bid for characters", "bid"),
    ("Run", "play scenes, roll dice", "play"),
)
_SEATS = ("Ada", "Bo", "Cy", "Dee")
_EXAMPLES: dict[NodeKind | None, str] = {
    "technology": "Memory Leasing",
    "ideology": "Debt Is Holy",
    "organization": "Halcyon Mutual",
    "person": "Juno Okafor",
    None: "The Lost Ledger",
}
_CARD_GAP = 5.0
_CARD_PADDING = 5.0
_NARROWEST_CARD = 88.0


def phases(measure: Measure) -> list[Strip]:
    def draw(pen: Pen, box: Rect) -> None:
        point, theme = 7, pen.theme
        cells = box._replace(width=box.width - point).columns(len(_PHASES), 3)
        for (name, gist, word), cell in zip(_PHASES, cells, strict=True):
            left = [(cell.x, cell.y), (cell.x + point, cell.cy), (cell.x, cell.top)]
            right = [(cell.right, cell.top), (cell.right + point, cell.cy), (cell.right, cell.y)]
            pen.shape(polyline(left + right, closed=True), fill=theme.accent_tint)
            x, wide = cell.cx + point * 0.7, cell.width > 115
            title = Style("display", 10 if wide else 9, theme.accent, 0.3)
            pen.text(x, cell.cy + 1.5, name.upper(), title, "centre")
            pen.text(x, cell.cy - 8, gist if wide else word, Style("narrow", 8.5), "centre")

    return [Strip(27, draw, before=6)]


def turn_order(measure: Measure) -> list[Strip]:
    shown = 3

    def draw(pen: Pen, box: Rect) -> None:
        for step, row in enumerate(box.rows(shown, 2)):
            name, seats = row.cut_left(40)
            pen.label(name, f"STEP {step + 1}", frame.tag(pen.theme), "left")
            for place, cell in enumerate(seats.columns(len(_SEATS), 14)):
                seat = _SEATS[(place - step) % len(_SEATS)]
                if place:
                    symbols.arrow(
                        pen, [(cell.x - 12, cell.cy), (cell.x - 2, cell.cy)], None, 0.6, 4
                    )
                    pen.label(cell, seat, Style("narrow", 9))
                else:
                    pen.shape(chamfered(cell, 3), fill=pen.theme.accent)
                    pen.label(cell, seat, Style("narrow-bold", 9, WHITE))

    return [blocks.panelled([Strip(shown * 14 - 2, draw)])]


def steps(catalog: Catalog, measure: Measure) -> list[Strip]:
    """A card for each step, each with its own emblem, in as many rows as the width needs."""
    count = len(catalog.steps)
    fit = max(1, int((measure.width + _CARD_GAP) / (_NARROWEST_CARD + _CARD_GAP)))
    across = -(-count // -(-count // fit))
    strips = []
    for start in range(0, count, across):
        row = catalog.steps[start : start + across]
        card = measure.divided(len(row), _CARD_GAP)
        inner = card.across(card.width - 2 * _CARD_PADDING)
        words = [_words(step, catalog, inner) for step in row]
        height = max(sum(block.height for block in each) for each in words) + 44
        cards = [
            Strip(height, partial(_draw_card, step, each))
            for step, each in zip(row, words, strict=True)
        ]
        strips.append(beside(cards, [1] * len(row), _CARD_GAP, before=_CARD_GAP))
    return strips


def _words(step: Step, catalog: Catalog, measure: Measure) -> tuple[Block, ...]:
    rounds = step.rounds(catalog.options)
    turn = "Node only" if step.light else "Full turn"
    if rounds > 1:
        turn += f", {rounds} rounds"
    example = f"“{_EXAMPLES[step.kind]}”" if step.kind in _EXAMPLES else ""
    body = Style("narrow", 9, leading=1.15)
    return (
        measure.wrap(step.title.upper(), Style("display", 10, leading=1.2)),
        measure.wrap(step.text, body),
        measure.wrap(example, body._replace(colour=measure.theme.second)),
        measure.wrap(turn, body._replace(face="narrow-bold", colour=measure.theme.accent)),
    )


def _draw_card(step: Step, words: tuple[Block, ...], pen: Pen, box: Rect) -> None:
    theme = pen.theme
    # The steps that break the pattern also look unlike the rest.
    tint = theme.second_tint if step.light else theme.accent_tint if step.repeated else None
    head, rest = frame.panel(pen, box, tint, padding=_CARD_PADDING).cut_top(26, 4)
    pen.label(head.inset(3, 0), str(step.number), Style("display", 24, theme.accent), "left")
    _emblem(pen, head.right - 15, head.cy, 23, step)
    title, text, example, turn = words
    example.draw(pen, text.draw(pen, title.draw(pen, rest)))
    turn.draw(pen, rest.cut_bottom(turn.height)[0])


def _emblem(pen: Pen, x: float, y: float, size: float, step: Step) -> None:
    """The icon that posters give this kind of node; for any kind, a knot of three."""
    ink = pen.theme.second
    if step.kind:
        kind_icon(step.kind, size, ink).centred(pen, x, y)
        return
    knot = regular(x, y - size * 0.1, [size * 0.44] * 3)
    pen.shape(knot, stroke=ink, weight=1.5)
    for _, (knot_x, knot_y) in knot[:-1]:
        pen.circle(knot_x, knot_y, size * 0.13, WHITE, ink, 1.5)
