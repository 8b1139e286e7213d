"""Small networks drawn to explain a rule. Their scores are counted, never typed."""

import math
from collections.abc import Sequence

from neonpress.core.words import Words
from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Point, Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import Figure
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import Edge, Node

# Names and verbs are ids in the words. The nodes are drawn in rows of three.
_STATIC = Node("static", marks=Marks("!!"), controller="player")
_JUNO, _VESPER = Node("juno", marks=Marks("!!!")), Node("vesper", marks=Marks("!!"))
_SCORED = {"leasing": "!!!", "halcyon": "!!!!?", "debt": "!!??!?"}
_TRUST = Edge("static", "trusts", "juno", Marks("!!"))
SAMPLE = Game(
    nodes=(*(Node(id, marks=Marks(each)) for id, each in _SCORED.items()), _STATIC, _JUNO, _VESPER),
    edges=(
        Edge("halcyon", "sells", "leasing"),
        Edge("halcyon", "funds", "debt", Marks("!!")),
        Edge("juno", "owes", "halcyon", Marks("!!!")),
        _TRUST,
        Edge("static", "fears", "leasing"),
        Edge("vesper", "hunts", "juno"),
        Edge("vesper", "doubts", "debt"),
    ),
)
_SMALL_TYPE = 8.5


def sample(
    content: Content, squat: bool = False, game: Game = SAMPLE, largest: float = 11.5
) -> Figure:
    """A `squat` one gives up its height as an aid's type gets smaller."""
    say, held = briefs.words(content, "figures"), [n.name for n in game.nodes if n.controller]

    def draw(pen: Pen, box: Rect) -> None:
        size = min(largest, max(8, (box.width + 14) / 38))
        area = box.inset(size * 3.9 + max(0, box.width - 330) * 0.12, size * 2.2)
        rows = (area.top + size * 0.5, area.y)
        boxes = {
            n.name: _node(pen, say, (area.x + area.width * (i % 3) / 2, rows[i // 3]), n, size)
            for i, n in enumerate(game.nodes)
        }
        for edge in game.edges:
            _edge(pen, say, boxes[edge.source], edge, boxes[edge.target], size)
        for x, y, *_ in (boxes[id] for id in held):
            pen.circle(x + 2, y + 2, size * 0.62, pen.theme.accent, WHITE, 1)
            pen.circle(x + 2, y + 2, size * 0.36, None, WHITE, 0.8, (1.4, 1.1))

    def make(measure: Measure) -> list[Strip]:
        tall = min(largest, max(8, (measure.width + 14) / 38)) * 18 - 63
        return [Strip(max(92, (measure.body.size - 5) * 22) if squat else tall, draw)]

    def told(edge: Edge) -> str:
        tail, head = (say(f"node.{id}") for id in edge.ends)
        return say("edge-alt", tail=tail, verb=say(f"verb.{edge.verb}"), head=head, n=edge.power)

    edges, tokens = " ".join(map(told, game.edges)), say.listed([say(f"node.{id}") for id in held])
    alt = say("network-alt", nodes=_scores(say, game.nodes), edges=edges, held=tokens)
    return Figure(alt, make, say("network"), wide=True)


def marks(content: Content) -> Figure:
    say, nodes = briefs.words(content, "figures"), SAMPLE.nodes[:3]

    def draw(pen: Pen, box: Rect) -> None:
        for node, cell in zip(nodes, box.columns(3), strict=True):
            _node(pen, say, (cell.cx, cell.top - 14), node)
            scores = say("scores", power=node.power, value=node.value)
            pen.label(cell.cut_bottom(9.5)[0], scores, Style("narrow-bold", 8))

    return Figure(_scores(say, nodes), lambda _: [Strip(42, draw)])


def complication(content: Content) -> Figure:
    say = briefs.words(content, "figures")

    def draw(pen: Pen, box: Rect) -> None:
        (vesper, juno), theme = _pair(pen, say, box, _VESPER, _JUNO), pen.theme
        gap = Rect(vesper.right, box.y, juno.x - vesper.right, box.height).inset(3, 0)
        above, between, below = gap.rows((13, 10, 13))
        inward = [(gap.x, between.top), (gap.right, between.top)]
        symbols.arrow(pen, inward, theme.accent, 1.1)
        outward = [(gap.right, between.y), (gap.x, between.y)]
        symbols.arrow(pen, outward, theme.muted, 0.8, dash=(2.5, 2))
        pen.label(above, say("inward"), Style("narrow-bold", 8, theme.accent))
        pen.label(below, say("outward"), Style("narrow", 8, theme.muted))

    stale = overruled(content, "words", "verge.figures.inward", "verge.complication-arrow")
    return Figure(say("complication-alt"), lambda _: [Strip(36, draw)], say("stale") * bool(stale))


def pool(content: Content) -> Figure:
    say, least = briefs.words(content, "figures"), catalog_of(content).options.min_pool
    shares = {"own": _JUNO.power, "edge": _TRUST.power, "helper": _STATIC.power}

    def draw(pen: Pen, box: Rect) -> None:
        top, under = box.cut_top(34, 2)
        juno, static = _pair(pen, say, top, _JUNO, _STATIC)
        _edge(pen, say, static, _TRUST, juno, _SMALL_TYPE)
        places = (juno.cx, (juno.right + static.x) / 2, static.cx)
        for (name, count), x in zip(shares.items(), places, strict=True):
            for i in range(count):
                die = Rect.around(x + (i - (count - 1) / 2) * 14, under.top - 6, 12)
                symbols.die(pen, die, 0, pen.theme.accent)
            style = Style("narrow", 8, pen.theme.muted)
            pen.label(Rect.around(x, under.y + 2.8, 66, 9), say(f"{name}-power"), style)

    alone = _JUNO.power + _STATIC.power
    dice = {"willing": max(least, sum(shares.values())), "forced": max(least, alone)}
    rules = ("verge.pool", "verge.helpers")
    caption = briefs.caption(content, "pool", *rules, raised=least > alone, **dice)
    return Figure(say("pool-alt", **shares), lambda _: [Strip(57, draw)], caption)


def _scores(say: Words, nodes: Sequence[Node]) -> str:
    named = {say(f"node.{node.name}"): node for node in nodes}
    return " ".join(say("node-alt", name=k, power=n.power, value=n.value) for k, n in named.items())


def _pair(pen: Pen, say: Words, box: Rect, left: Node, right: Node) -> list[Rect]:
    reach = min(box.width / 2 - 36, 95)
    return [_node(pen, say, (box.cx + x, box.cy), n) for x, n in ((-reach, left), (reach, right))]


def _node(pen: Pen, say: Words, at: Point, node: Node, size: float = _SMALL_TYPE) -> Rect:
    name, style, theme = say(f"node.{node.name}"), Style("narrow-bold", size), pen.theme
    inner = Rect.around(*at, min(style.width(name, pen.fonts), size * 8.5), size * 3)
    box = inner.inset(-size / 2, 0)
    if node == _JUNO:
        box = box.inset(-size * 0.7, -size * 0.5)
        pen.rect(box, theme.accent_tint, theme.accent, 1.5, box.height / 2)
    elif node in SAMPLE.nodes:
        pen.shape(chamfered(box, size * 0.55), WHITE, theme.ink, 0.9)
    else:  # changed in play
        pen.shape(chamfered(box, size * 0.55), theme.second_tint, theme.second, 2)
    pen.label(inner.cut_top(size * 1.87)[0], name, style)
    written = Style("bold", size * 1.1, theme.accent, tracking=size * 0.12)
    pen.label(inner.cut_bottom(size * 1.72)[0], node.marks.text, written)
    return box


def _edge(pen: Pen, say: Words, tail: Rect, edge: Edge, head: Rect, size: float) -> None:
    """An arrow between boxes that share a row or a column."""
    text = f"{say(f'verb.{edge.verb}')} {edge.marks}"
    style = Style("narrow", size, pen.theme.second)
    if abs(tail.cy - head.cy) < abs(tail.cx - head.cx):
        way = math.copysign(1, head.cx - tail.cx)
        start, end = tail.cx + way * tail.width / 2, head.cx - way * (head.width / 2 + 1)
        symbols.arrow(pen, [(start, tail.cy), (end, tail.cy)], weight=0.9)
        pen.label(Rect(min(start, end), tail.cy + 2, abs(end - start), size * 1.25), text, style)
    else:
        start, end = (tail.top, head.y - 1) if head.cy > tail.cy else (tail.y, head.top + 1)
        symbols.arrow(pen, [(tail.cx, start), (tail.cx, end)], weight=0.9)
        room = Rect(tail.cx + 4, (start + end) / 2 - size * 1.3, size * 4.6, size * 2.3)
        # A verb too long for the right of its arrow runs toward the middle of the figure.
        if style.width(text, pen.fonts) <= room.width:
            pen.label(room, text, style, "left")
        elif edge.source == _STATIC.name:
            pen.label(room._replace(width=size * 9), text, style, "left")
        else:
            pen.label(room._replace(x=tail.cx - 4 - size * 9, width=size * 9), text, style, "right")
