"""Small networks drawn to explain a rule. Their scores are counted, never typed."""

import math
from typing import NamedTuple

from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Point, Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.publishing.book import blocks
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.options import Options


class _Node(NamedTuple):
    name: str
    marks: Marks
    circled: bool = False


_LEASING = _Node("Memory Leasing", Marks("!!!"))
_HALCYON = _Node("Halcyon Mutual", Marks("!!!!?"))
_DEBT = _Node("Debt Is Holy", Marks("!!??!?"))
_STATIC = _Node("Brother Static", Marks("!!"))
_JUNO = _Node("Juno Okafor", Marks("!!!"), circled=True)
_VESPER = _Node("Vesper Quill", Marks("!!"))
_TRUST = Marks("!!")

_SAMPLE_ROWS = ((_LEASING, _HALCYON, _DEBT), (_STATIC, _JUNO, _VESPER))
_SAMPLE_EDGES = (
    (_HALCYON, "sells !", _LEASING),
    (_HALCYON, "funds !!", _DEBT),
    (_JUNO, "owes !!!", _HALCYON),
    (_STATIC, f"trusts {_TRUST}", _JUNO),
    (_STATIC, "fears !", _LEASING),
    (_VESPER, "hunts !", _JUNO),
    (_VESPER, "doubts !", _DEBT),
)
_SMALL_TYPE = 8.5


def sample_network(measure: Measure, height: float | None = None) -> list[Strip]:
    size = min(11.5, max(8, measure.width / 38))

    def draw(pen: Pen, box: Rect) -> None:
        area = box.inset(size * 3.9 + max(0, box.width - 330) * 0.12, size * 2.2)
        boxes = {
            node: _draw_node(pen, (area.x + area.width * i / 2, y), node, size)
            for row, y in zip(_SAMPLE_ROWS, (area.top + size * 0.5, area.y), strict=True)
            for i, node in enumerate(row)
        }
        for tail, verb, head in _SAMPLE_EDGES:
            _draw_edge(pen, boxes[tail], verb, boxes[head], size)
        held = boxes[_STATIC]
        pen.circle(held.x + 2, held.y + 2, size * 0.62, pen.theme.accent, WHITE, 1)
        pen.circle(held.x + 2, held.y + 2, size * 0.36, None, WHITE, 0.8, (1.4, 1.1))

    words = (
        f"Read along an arrow: *{_JUNO.name} owes {_HALCYON.name}.* The circle makes Juno a "
        f"player’s character. The token on {_STATIC.name} shows that a player controls him."
    )
    return blocks.figure(height or size * 12.5, draw, words, measure)


def marks(measure: Measure) -> list[Strip]:
    def draw(pen: Pen, box: Rect) -> None:
        for node, cell in zip(_SAMPLE_ROWS[0], box.columns(3), strict=True):
            _draw_node(pen, (cell.cx, cell.top - 14), node, _SMALL_TYPE)
            scores = f"power {node.marks.power} · value {node.marks.value}"
            pen.text(cell.cx, cell.y + 2, scores, Style("narrow-bold", 8), "centre")

    return [blocks.panelled([Strip(42, draw)])]


def complication(measure: Measure) -> list[Strip]:
    def draw(pen: Pen, box: Rect) -> None:
        vesper, juno = _draw_pair(pen, box, _VESPER, _JUNO)
        inward = [(vesper.right + 3, box.cy + 5), (juno.x - 3, box.cy + 5)]
        outward = [(juno.x - 3, box.cy - 5), (vesper.right + 3, box.cy - 5)]
        middle, theme = (vesper.right + juno.x) / 2, pen.theme
        symbols.arrow(pen, inward, theme.accent, 1.1)
        symbols.arrow(pen, outward, theme.muted, 0.8, dash=(2.5, 2))
        free, ask = Style("narrow-bold", 8, theme.accent), Style("narrow", 8, theme.muted)
        pen.text(middle, box.cy + 9, "hunts: go ahead", free, "centre")
        pen.text(middle, box.cy - 15, "adores: ask first", ask, "centre")

    return [blocks.panelled([Strip(36, draw)])]


def pool(options: Options, measure: Measure) -> list[Strip]:
    shares = (
        ("her power", _JUNO.marks.power),
        ("the edge", _TRUST.power),
        ("his power", _STATIC.marks.power),
    )

    def draw(pen: Pen, box: Rect) -> None:
        top, under = box.cut_top(37, 3)
        juno, static = _draw_pair(pen, top, _JUNO, _STATIC)
        _draw_edge(pen, static, f"trusts {_TRUST}", juno, _SMALL_TYPE)
        places = (juno.cx, (juno.right + static.x) / 2, static.cx)
        for (name, count), x in zip(shares, places, strict=True):
            for i in range(count):
                die = Rect.around(x + (i - (count - 1) / 2) * 14, under.top - 6, 12)
                symbols.die(pen, die, 0, pen.theme.accent)
            pen.text(x, under.y, name, Style("narrow", 8, pen.theme.muted), "centre")

    total = sum(count for _, count in shares)
    willing, forced = (max(options.min_pool, n) for n in (total, total - _TRUST.power))
    words = f"Juno rolls **{willing} dice** if he is willing, and {forced} if he is not."
    if forced > total - _TRUST.power:
        words += f" No pool is smaller than {options.min_pool}."
    return blocks.figure(61, draw, words, measure)


def _draw_pair(pen: Pen, box: Rect, left: _Node, right: _Node) -> tuple[Rect, Rect]:
    reach = min(box.width / 2 - 36, 95)
    return (
        _draw_node(pen, (box.cx - reach, box.cy), left, _SMALL_TYPE),
        _draw_node(pen, (box.cx + reach, box.cy), right, _SMALL_TYPE),
    )


def _draw_node(pen: Pen, centre: Point, node: _Node, size: float) -> Rect:
    name, theme = Style("narrow-bold", size), pen.theme
    box = Rect.around(*centre, name.width(node.name, pen.fonts) + size, size * 3)
    if node.circled:
        box = box.inset(-size * 0.7, -size * 0.5)
        pen.rect(box, theme.accent_tint, theme.accent, 1.5, box.height / 2)
    else:
        pen.shape(chamfered(box, size * 0.55), WHITE, theme.ink, 0.9)
    pen.text(box.cx, box.cy + size * 0.22, node.name, name, "centre")
    written = Style("bold", size * 1.1, theme.accent, tracking=size * 0.12)
    pen.text(box.cx, box.cy - size * 1.02, node.marks.text, written, "centre")
    return box


def _draw_edge(pen: Pen, tail: Rect, label: str, head: Rect, size: float) -> None:
    """An arrow between boxes that share a row or a column."""
    style = Style("narrow", size, pen.theme.second)
    if abs(tail.cy - head.cy) < abs(tail.cx - head.cx):
        way = math.copysign(1, head.cx - tail.cx)
        start, end = tail.cx + way * tail.width / 2, head.cx - way * (head.width / 2 + 1)
        symbols.arrow(pen, [(start, tail.cy), (end, tail.cy)], weight=0.9)
        pen.text((start + end) / 2, tail.cy + size * 0.5, label, style, "centre")
    else:
        start, end = (tail.top, head.y - 1) if head.cy > tail.cy else (tail.y, head.top + 1)
        symbols.arrow(pen, [(tail.cx, start), (tail.cx, end)], weight=0.9)
        pen.text(tail.cx + 4, (start + end) / 2 - size * 0.5, label, style)
