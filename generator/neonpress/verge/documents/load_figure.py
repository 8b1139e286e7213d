"""The example's sheet: a column for each seat, in her ink, and a row more with each round."""

from neonpress.core.words import Words
from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.publishing.model import Figure
from neonpress.verge.documents.load_script import ROWS, SEATS
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Element, Node

_KEY, _NODE, _GAP = 15.0, 25.0, 31.0  # heights
_SIZE = 8.5
_LONGEST_MARKS = 7


def sheet(say: Words, game: Game, caption: str) -> Figure:
    """What the plans do not name has no place in the rows, and is only counted."""
    rows = list(filter(any, ([game.node(plan.node) for plan in row] for row in ROWS)))
    nodes = [node for row in rows for node in row if node]
    edges = [edge for edge in game.edges if not edge.verb.isdecimal()]

    def draw(pen: Pen, box: Rect) -> None:
        width = min(104, box.width / 4.5)
        area, boxes = box.inset(width / 2 + max(2, (box.width - 440) / 2), 0), {}
        for column, seat in enumerate(SEATS):
            x = area.x + area.width * column / 2
            _signature(pen, x, box.top - 7, column, say(f"seat.{seat}"))
            for number, row in enumerate(rows):
                if node := row[column]:
                    y = box.top - _KEY - _NODE / 2 - number * (_NODE + _GAP)
                    boxes[node.name] = Rect.around(x, y, width, _NODE)
                    _node(pen, say, boxes[node.name], node, circled=bool(game.played_by(node)))
        for edge in edges:
            _edge(pen, say, boxes[edge.source], edge, boxes[edge.target])

    shown: list[Element] = [*nodes, *edges]
    if left_out := len(game.elements) - len(shown):
        caption += f" {say('left-out', count=left_out)}"
    alts = (say("alt", thing=called(say, each), power=each.power) for each in shown)
    height = _KEY + len(rows) * (_NODE + _GAP) - _GAP + 2
    return Figure(" ".join(alts), lambda _: [Strip(height, draw)], caption, wide=True)


def name(say: Words, node: str) -> str:
    return say("unnamed") if node.isdecimal() else say(f"node.{node}")


def called(say: Words, element: Element) -> str:
    if isinstance(element, Node):
        return name(say, element.name)
    if element.verb.isdecimal():
        return say("undrawn")
    tail, head = (name(say, end) for end in element.ends)
    return say("edge", tail=tail, verb=say(f"verb.{element.verb}"), head=head)


def _seat(element: Element) -> int:
    return SEATS.index(element.by or "")


def _marks(element: Element) -> str:
    return element.marks.text if element.value <= _LONGEST_MARKS else f"{element.value} × !"


def _signature(pen: Pen, x: float, y: float, seat: int, signed: str) -> None:
    ink = symbols.seat_colour(pen.theme, seat)
    half = pen.text(x - 12, y, signed, Style("display", _SIZE, ink), "centre") / 2
    line = [(x + half - 8, y + 3), (x + half + 16, y + 3)]
    pen.line(line, ink, 0.9, symbols.seat_dash(seat, 0.9))


def _node(pen: Pen, say: Words, box: Rect, node: Node, circled: bool) -> None:
    ink = symbols.seat_colour(pen.theme, _seat(node))
    if circled:
        pen.rect(box.inset(-1), pen.theme.accent_tint, pen.theme.accent, 1.6, box.height / 2)
    else:
        pen.shape(chamfered(box, 4.5), WHITE, ink, 0.9)
    above, below = box.inset(3, 2).rows((6, 5))
    pen.label(above, name(say, node.name), Style("narrow-bold", _SIZE, ink))
    pen.label(below, _marks(node), Style("bold", _SIZE, pen.theme.accent, tracking=1))


def _edge(pen: Pen, say: Words, tail: Rect, edge: Edge, head: Rect) -> None:
    """Along a row, along a column, or from corner to corner."""
    across = (head.cx > tail.cx) - (head.cx < tail.cx)
    up = (head.cy > tail.cy) - (head.cy < tail.cy)
    dx, dy = across * (tail.width / 2 + 1.5), up * (_NODE / 2 + 1.5)
    start, end = (tail.cx + dx, tail.cy + dy), (head.cx - dx, head.cy - dy)
    ink = symbols.seat_colour(pen.theme, _seat(edge))
    symbols.arrow(pen, [start, end], ink, 0.9, dash=symbols.seat_dash(_seat(edge), 0.9))
    text, style = f"{say(f'verb.{edge.verb}')} {_marks(edge)}", Style("narrow", _SIZE, ink)
    room = abs(end[0] - start[0]) if across else tail.width
    width = min(style.width(text, pen.fonts), room - 2)
    label = Rect.around((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, width, 9.5)
    if up:
        pen.rect(label.inset(-1, 0), WHITE)
    pen.label(label if up else label._replace(y=label.y + 7), text, style)
