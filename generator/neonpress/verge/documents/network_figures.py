"""Small networks drawn to explain a rule. Their scores are counted, never typed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from neonpress.core.words import Words
from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Point, Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.publishing.model import Figure
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.marks import Marks


class Sketch(NamedTuple):
    """Nodes in rows of three, and edges between neighbours. Each has an id in the words."""

    nodes: dict[str, Marks]
    edges: Sequence[tuple[str, str, Marks, str]]
    held: Sequence[str] = ("static",)


_MARKS = {"leasing": "!!!", "halcyon": "!!!!?", "debt": "!!??!?", "static": "!!", "juno": "!!!"}
_TRUST = Marks("!!")
SAMPLE = Sketch(
    {id: Marks(marks) for id, marks in (_MARKS | {"vesper": "!!"}).items()},
    (
        ("halcyon", "sells", Marks("!"), "leasing"),
        ("halcyon", "funds", Marks("!!"), "debt"),
        ("juno", "owes", Marks("!!!"), "halcyon"),
        ("static", "trusts", _TRUST, "juno"),
        ("static", "fears", Marks("!"), "leasing"),
        ("vesper", "hunts", Marks("!"), "juno"),
        ("vesper", "doubts", Marks("!"), "debt"),
    ),
)
_SMALL_TYPE = 8.5


def sample(content: Content, squat: bool = False, sketch: Sketch = SAMPLE) -> Figure:
    """A `squat` one gives up its height as an aid's type gets smaller."""
    say = briefs.words(content, "figures")

    def draw(pen: Pen, box: Rect) -> None:
        size = min(11.5, max(8, (box.width + 14) / 38))
        area = box.inset(size * 3.9 + max(0, box.width - 330) * 0.12, size * 2.2)
        rows = (area.top + size * 0.5, area.y)
        boxes = {
            id: _node(pen, say, (area.x + area.width * (i % 3) / 2, rows[i // 3]), id, size, marks)
            for i, (id, marks) in enumerate(sketch.nodes.items())
        }
        for tail, verb, marks, head in sketch.edges:
            _edge(pen, boxes[tail], f"{say(f'verb.{verb}')} {marks}", boxes[head], size)
        for held in (boxes[id] for id in sketch.held):
            pen.circle(held.x + 2, held.y + 2, size * 0.62, pen.theme.accent, WHITE, 1)
            pen.circle(held.x + 2, held.y + 2, size * 0.36, None, WHITE, 0.8, (1.4, 1.1))

    def make(measure: Measure) -> list[Strip]:
        tall = min(11.5, max(8, (measure.width + 14) / 38)) * 12.5
        return [Strip(max(92, (measure.body.size - 5) * 22) if squat else tall, draw)]

    edges = " ".join(
        say(
            "edge-alt",
            tail=say(f"node.{a}"),
            verb=say(f"verb.{verb}"),
            head=say(f"node.{b}"),
            power=m.power,
        )
        for a, verb, m, b in sketch.edges
    )
    held = say.listed([say(f"node.{id}") for id in sketch.held])
    alt = say("network-alt", nodes=_scores(say, sketch.nodes), edges=edges, held=held)
    return Figure(alt, make, say("network"), wide=True)


def marks(content: Content) -> Figure:
    say, nodes = briefs.words(content, "figures"), dict([*SAMPLE.nodes.items()][:3])

    def draw(pen: Pen, box: Rect) -> None:
        for (id, marks), cell in zip(nodes.items(), box.columns(3), strict=True):
            _node(pen, say, (cell.cx, cell.top - 14), id)
            scores = say("scores", power=marks.power, value=marks.value)
            pen.label(cell.cut_bottom(9.5)[0], scores, Style("narrow-bold", 8))

    return Figure(_scores(say, nodes), lambda _: [Strip(42, draw)])


def complication(content: Content) -> Figure:
    say = briefs.words(content, "figures")

    def draw(pen: Pen, box: Rect) -> None:
        (vesper, juno), theme = _pair(pen, say, box, "vesper", "juno"), pen.theme
        gap = Rect(vesper.right, box.y, juno.x - vesper.right, box.height).inset(3, 0)
        above, between, below = gap.rows((13, 10, 13))
        inward = [(gap.x, between.top), (gap.right, between.top)]
        symbols.arrow(pen, inward, theme.accent, 1.1)
        outward = [(gap.right, between.y), (gap.x, between.y)]
        symbols.arrow(pen, outward, theme.muted, 0.8, dash=(2.5, 2))
        pen.label(above, say("inward"), Style("narrow-bold", 8, theme.accent))
        pen.label(below, say("outward"), Style("narrow", 8, theme.muted))

    stale = briefs.overruled(content, "words", "verge.figures.inward", "verge.complication-arrow")
    return Figure(say("complication-alt"), lambda _: [Strip(36, draw)], say("stale") * bool(stale))


def pool(content: Content) -> Figure:
    say, least = briefs.words(content, "figures"), catalog_of(content).options.min_pool
    own, helper = SAMPLE.nodes["juno"].power, SAMPLE.nodes["static"].power
    shares = {"own": own, "edge": _TRUST.power, "helper": helper}

    def draw(pen: Pen, box: Rect) -> None:
        top, under = box.cut_top(37, 3)
        juno, static = _pair(pen, say, top, "juno", "static")
        _edge(pen, static, f"{say('verb.trusts')} {_TRUST}", juno, _SMALL_TYPE)
        places = (juno.cx, (juno.right + static.x) / 2, static.cx)
        for (name, count), x in zip(shares.items(), places, strict=True):
            for i in range(count):
                die = Rect.around(x + (i - (count - 1) / 2) * 14, under.top - 6, 12)
                symbols.die(pen, die, 0, pen.theme.accent)
            style = Style("narrow", 8, pen.theme.muted)
            pen.label(Rect.around(x, under.y + 2.8, 66, 9), say(f"{name}-power"), style)

    dice = {"willing": max(least, sum(shares.values())), "forced": max(least, own + helper)}
    rules = ("verge.pool", "verge.helpers")
    caption = briefs.caption(content, "pool", *rules, raised=least > own + helper, **dice)
    return Figure(say("pool-alt", **shares), lambda _: [Strip(61, draw)], caption)


def _scores(say: Words, nodes: dict[str, Marks]) -> str:
    return " ".join(
        say("node-alt", name=say(f"node.{id}"), power=marks.power, value=marks.value)
        for id, marks in nodes.items()
    )


def _pair(pen: Pen, say: Words, box: Rect, left: str, right: str) -> tuple[Rect, Rect]:
    reach = min(box.width / 2 - 36, 95)
    return _node(pen, say, (box.cx - reach, box.cy), left), _node(
        pen, say, (box.cx + reach, box.cy), right
    )


def _node(
    pen: Pen, say: Words, at: Point, id: str, size: float = _SMALL_TYPE, marks: Marks | None = None
) -> Rect:
    name, style, theme = say(f"node.{id}"), Style("narrow-bold", size), pen.theme
    inner = Rect.around(*at, min(style.width(name, pen.fonts), size * 7.2), size * 3)
    box = inner.inset(-size / 2, 0)
    if id == "juno":
        box = box.inset(-size * 0.7, -size * 0.5)
        pen.rect(box, theme.accent_tint, theme.accent, 1.5, box.height / 2)
    else:
        pen.shape(chamfered(box, size * 0.55), WHITE, theme.ink, 0.9)
    pen.label(inner.cut_top(size * 1.87)[0], name, style)
    written = Style("bold", size * 1.1, theme.accent, tracking=size * 0.12)
    pen.label(inner.cut_bottom(size * 1.72)[0], (marks or SAMPLE.nodes[id]).text, written)
    return box


def _edge(pen: Pen, tail: Rect, text: str, head: Rect, size: float) -> None:
    """An arrow between boxes that share a row or a column."""
    style = Style("narrow", size, pen.theme.second)
    if abs(tail.cy - head.cy) < abs(tail.cx - head.cx):
        way = math.copysign(1, head.cx - tail.cx)
        start, end = tail.cx + way * tail.width / 2, head.cx - way * (head.width / 2 + 1)
        symbols.arrow(pen, [(start, tail.cy), (end, tail.cy)], weight=0.9)
        pen.label(Rect(min(start, end), tail.cy + 2, abs(end - start), size * 1.25), text, style)
    else:
        start, end = (tail.top, head.y - 1) if head.cy > tail.cy else (tail.y, head.top + 1)
        symbols.arrow(pen, [(tail.cx, start), (tail.cx, end)], weight=0.9)
        room = Rect(tail.cx + 4, (start + end) / 2 - size * 1.3, size * 4, size * 2.3)
        pen.label(room, text, style, "left")
