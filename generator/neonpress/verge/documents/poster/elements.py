"""Nodes and edge labels as a poster shows them: the higher the value, the larger."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from neonpress.core.caches import cached_in
from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Align, Pen, Style
from neonpress.press.pieces import Piece, column, row, words, wrapped
from neonpress.press.symbols import die
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Span, wrap
from neonpress.press.units import MM
from neonpress.verge.documents.poster import news
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked, blend
from neonpress.verge.rules.marks import BANG, Marks
from neonpress.verge.rules.network import Edge, Node

# The smallest that they are at A1.
NODE_TYPE = 16.0
LABEL_TYPE = 12.0
ARROW = 14.0
EDGE_WEIGHT = 1.8
DIE = 12 * MM

_NAME = Style("narrow-bold", NODE_TYPE, leading=1.05)
_VERB = Style("narrow", LABEL_TYPE, leading=1.08)
NAME_WIDTH = 92.0
_VERB_WIDTH = 150.0
_MARKS_IN_A_GROUP = 5
_BY_PEN = 5 * MM  # a mark or two in felt pen
_HIGHEST_VALUE = 10  # past this, nothing grows


class Setting(NamedTuple):
    """How large a poster's type is. With no `boldness`, it has the sizes above times `scale`."""

    scale: float
    boldness: float = 1

    def _grown(self, value: int, at_once: float, by_doubling: float) -> float:
        doublings = math.log2(min(max(value, 1), _HIGHEST_VALUE))
        return self.scale * (1 + self.boldness * (at_once + by_doubling * doublings))

    def node(self, value: int) -> float:
        return self._grown(value, 0.06, 0.3)

    def verb(self, value: int) -> float:
        return self._grown(value, 0.25, 0.12)

    def weight(self, value: int) -> float:
        return EDGE_WEIGHT * self._grown(value, 0.1, 0.6)

    @property
    def arrow(self) -> float:
        return ARROW * self.scale


@dataclass(frozen=True, slots=True)
class NodeShape:
    """A node's drawing, and the radius of the corners at which its edges stop."""

    piece: Piece
    corner: float

    def zoomed(self, scale: float) -> "NodeShape":
        return NodeShape(self.piece.zoomed(scale), self.corner * scale)


class EdgeShape(NamedTuple):
    """An edge's line, and its label: in one line to lie along it, and stacked to stand level."""

    weight: float
    head: float
    label: Piece
    stacked: Piece


def node_shape(
    inked: Inked, node: Node, zoom: float, flag: str = "", width: float = NAME_WIDTH
) -> NodeShape:
    """A place for a die, then the name over its marks and over who plays or holds it."""
    theme, ink = inked.theme, inked.ink_of(node)
    player = inked.game.played_by(node)
    # Dice and handwriting are the same size on every node, and small print grows slowly.
    life, slow = 1 / zoom, 1 / math.sqrt(max(zoom, 1))
    name = balanced(node.name, width, _NAME, inked.fonts)
    marks = mark_groups(inked, node.marks, NODE_TYPE, max(name.width, NAME_WIDTH))
    holder = player.name if player else node.controller
    held = [_holder(inked, holder, bool(player)).zoomed(slow)] if holder else []
    flags = [news.flag(inked, flag, 11 * slow)] if flag else []
    symbol = [] if inked.in_run else ink.symbol(11 * slow)  # the holder's follows her name
    signed = row([marks, *symbol], 3).width + 3
    pen_room = max(2 * _BY_PEN * life, column([name, *held]).width - signed)
    lines = [*flags, name, row([marks, _pen_room(pen_room, NODE_TYPE), *symbol], 3), *held]
    side = max((DIE + 2) * life, 27)
    kind = node.kind or ("person" if player else None)
    colour = inked.ink(player.name).colour if player else ink.colour
    ground = news.ground(inked, bool(flag), tint(inked, node))

    def pad(pen: Pen, box: Rect) -> None:
        pen.rect(box, WHITE, blend(colour, WHITE, 0.45), 0.7 * slow, radius=side * 0.14)
        if kind:
            kind_icon(kind, side * 0.68, theme.ink).centred(pen, box.cx, box.cy)
        else:
            die(pen, Rect.around(box.cx, box.cy, side / 2), 5, theme.line)

    inside = row([Piece(side, side, pad), column(lines, 0.5)], 6 * slow)
    if player:
        return circled(inside, colour, 3.4 * slow, 10 * slow, ground).zoomed(zoom)

    def outline(pen: Pen, box: Rect) -> None:
        weight = 3 if is_held(inked, node) else 2
        pen.rect(box.inset(weight / 2), ground, colour, weight, 8 - weight / 2)

    return NodeShape(inside.framed(7 * slow, 6 * slow, outline), 8).zoomed(zoom)


def is_held(inked: Inked, node: Node) -> bool:
    """By a player, in Run. A heavier outline says so where there is no colour."""
    return inked.in_run and inked.ink_of(node).seat is not None


def tint(inked: Inked, node: Node) -> str:
    """A node's ground. In Run the GM's have none, or they would pass for the black seat's."""
    if not inked.in_colour or (inked.in_run and not is_held(inked, node)):
        return WHITE
    player = inked.game.played_by(node)
    return blend((inked.ink(player.name) if player else inked.ink_of(node)).colour, WHITE, 0.1)


def circled(inside: Piece, colour: str, weight: float, gap: float, fill: str = WHITE) -> NodeShape:
    """A character: a double ring, with ends as round as its words allow."""
    radius = min(inside.height / 2 + gap, 5 * gap)
    # How far the inner ring's curve cuts in, level with the corners of what it holds.
    inner = radius - 1.8 * weight
    bulge = inner - math.sqrt(max(0, inner**2 - (radius - 1.1 * gap) ** 2))

    def rings(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(weight / 2), WHITE, colour, weight, radius - weight / 2)
        pen.rect(box.inset(1.6 * weight), fill, colour, weight / 4, radius - 1.6 * weight)

    return NodeShape(inside.framed(2.3 * weight + bulge, gap, rings), radius)


def edge_shape(inked: Inked, edge: Edge, setting: Setting, flag: str = "") -> EdgeShape:
    """The verb and its marks, on a tag outlined in the same ink as the edge."""
    ink, zoom, fonts = inked.ink_of(edge), setting.verb(edge.value), inked.fonts
    marks = mark_groups(inked, edge.marks, LABEL_TYPE, _VERB_WIDTH)
    flags = [news.flag(inked, flag, LABEL_TYPE * 0.75)] if flag else []
    scored = row([marks, _pen_room(_BY_PEN / zoom, LABEL_TYPE), *flags], 2)

    def outline(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(0.4), news.ground(inked, bool(flag), WHITE), ink.colour, 0.8, 6)

    def tag(*lines: list[str]) -> Piece:
        *upper, last = (
            [balanced(" ".join(w), _VERB_WIDTH, _VERB, fonts)] if w else [] for w in lines
        )
        rows = [*map(row, upper), wrapped([*last, scored], _VERB_WIDTH + 40, 3, 0)]
        return row([*ink.symbol(7), column(rows)], 3).framed(4.5, 2.2, outline).zoomed(zoom)

    def widest(cut: int) -> float:
        above, below = (_VERB.width(" ".join(part), fonts) for part in (verb[:cut], verb[cut:]))
        return max(above, below + scored.width)

    verb = edge.verb.split()
    label = tag(verb)
    cut = min(range(1, len(verb) + 1), key=widest, default=0)
    ems = 6.5 if cut < len(verb) else 8.5
    is_long = label.width > ems * LABEL_TYPE * zoom and label.height < 2 * LABEL_TYPE * zoom
    weight = setting.weight(edge.value)
    head = setting.arrow + 2 * (weight - EDGE_WEIGHT * setting.scale)
    return EdgeShape(weight, head, label, tag(verb[:cut], verb[cut:]) if is_long else label)


@cached_in("fonts", maxsize=2048)
def balanced(text: str, width: float, style: Style, fonts: Fonts, align: Align = "left") -> Piece:
    """Text in lines of even length. A long text gets wider lines, and a long word stays whole."""
    longest = max((style.width(word, fonts) for word in text.split()), default=0)
    block_like = math.sqrt(style.width(text, fonts) * style.size * 3)
    width = max(width, block_like, min(longest, 14 * style.size))
    lines = len(wrap(text, width, style, fonts).lines)
    step = style.size / 2
    while lines > 1 and width - step > longest:
        if len(wrap(text, width - step, style, fonts).lines) > lines:
            break
        width -= step
    return words(text, width, style, fonts, align)


def mark_groups(inked: Inked, marks: Marks, size: float, width: float) -> Piece:
    """Marks in fives, to be counted across a table. Drains take the second colour."""
    return _groups(marks.text, size, width, inked.theme.accent, inked.theme.second, inked.fonts)


@cached_in("fonts", maxsize=256)
def _groups(marks: str, size: float, width: float, ink: str, second: str, fonts: Fonts) -> Piece:
    bang = Style("bold", size, ink, size * 0.05, 1.08)
    spans = [Span(mark, bang if mark == BANG else bang._replace(colour=second)) for mark in marks]
    groups = (
        words(spans[start : start + _MARKS_IN_A_GROUP], math.inf, bang, fonts)
        for start in range(0, len(spans), _MARKS_IN_A_GROUP)
    )
    return wrapped(groups, width, size * 0.2, 0)


def _pen_room(width: float, size: float) -> Piece:
    def paint(pen: Pen, box: Rect) -> None:
        y = box.y + size * 0.15
        pen.line([(box.x, y), (box.right, y)], weight=0.7, dash=(1.2, 1.6))

    return Piece(width, size, paint)


def _holder(inked: Inked, player: str, plays: bool) -> Piece:
    style = Style("narrow", 11, inked.theme.muted, leading=1.15)
    before, _, after = inked.say("played-by" if plays else "held-by").partition("{player}")
    named = [Span(before, style), Span(player, Style("narrow-bold", 11)), Span(after, style)]
    return row([words(named, 112, style, inked.fonts), *inked.ink(player).symbol(10)], 3)
