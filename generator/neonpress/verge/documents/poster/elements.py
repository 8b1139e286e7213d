"""Nodes and edge labels as a poster shows them, measured at the type sizes for A1."""

import math
from dataclasses import dataclass

from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Align, Pen, Style
from neonpress.press.pieces import Piece, column, row, words, wrapped
from neonpress.press.symbols import die
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Span, wrap
from neonpress.press.units import MM
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.rules.marks import BANG, Marks
from neonpress.verge.rules.network import Edge, Node

NODE_TYPE = 16.0
LABEL_TYPE = 12.0
ARROW = 14.0
EDGE_WEIGHT = 1.8
DIE = 12 * MM

_NAME_WIDTH = 112.0
_VERB_WIDTH = 130.0
_CORNER = 8.0
_MARKS_IN_A_GROUP = 5
_BY_PEN = 5 * MM  # a mark or two in felt pen


@dataclass(frozen=True, slots=True)
class NodeShape:
    """A node's drawing, and the radius of the corners at which its edges stop."""

    piece: Piece
    corner: float

    def zoomed(self, scale: float) -> "NodeShape":
        return NodeShape(self.piece.zoomed(scale), self.corner * scale)


def node_shape(inked: Inked, node: Node, scale: float = 1) -> NodeShape:
    """A place for a die, then the name over its marks and over who plays or holds it."""
    theme, ink = inked.theme, inked.ink(node.by)
    player = inked.game.played_by(node)
    name = balanced(
        node.name, _NAME_WIDTH, Style("narrow-bold", NODE_TYPE, leading=1.1), inked.fonts
    )
    marks = mark_groups(inked, node.marks, NODE_TYPE, max(name.width, _NAME_WIDTH))
    # Dice and handwriting stay the same size on a smaller poster.
    life = 1 / min(scale, 1)
    holder = player.name if player else node.controller
    held = [_holder(inked, holder, "played-by" if player else "held-by")] if holder else []
    signed = row([marks, *ink.symbol(11)], 3).width + 3
    pen_room = max(2 * _BY_PEN * life, column([name, *held]).width - signed)
    lines = [name, row([marks, _pen_room(pen_room, NODE_TYPE), *ink.symbol(11)], 3), *held]
    side = DIE * life + 2
    kind = node.kind or ("person" if player else None)

    def pad(pen: Pen, box: Rect) -> None:
        tint = theme.accent_tint if holder else theme.second_tint
        pen.rect(box, tint, theme.line, 0.5, radius=5)
        if kind:
            kind_icon(kind, 24, theme.ink).centred(pen, box.cx, box.cy)
        else:
            die(pen, Rect.around(box.cx, box.cy, 18), 5, theme.line)

    inside = row([Piece(side, side, pad), column(lines, 1)], 7)
    if player:
        return circled(inside, inked.ink(player.name).colour, 3.6, 11.5)

    def outline(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(1), WHITE, ink.colour, 2, _CORNER - 1)

    return NodeShape(inside.framed(7, 6.5, outline), _CORNER)


def circled(inside: Piece, colour: str, weight: float, gap: float) -> NodeShape:
    """A character: a double ring, with ends as round as its words allow."""
    radius = min(inside.height / 2 + gap, 5 * gap)
    # How far the inner ring's curve cuts in, level with the corners of what it holds.
    inner = radius - 1.8 * weight
    bulge = inner - math.sqrt(max(0, inner**2 - (radius - 1.1 * gap) ** 2))

    def rings(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(weight / 2), WHITE, colour, weight, radius - weight / 2)
        pen.rect(box.inset(1.6 * weight), None, colour, weight / 4, radius - 1.6 * weight)

    return NodeShape(inside.framed(2.3 * weight + bulge, gap, rings), radius)


def edge_label(inked: Inked, edge: Edge, scale: float = 1) -> Piece:
    """The verb and its marks, on a tag outlined in the same ink as the edge."""
    ink = inked.ink(edge.by)
    verb = balanced(edge.verb, _VERB_WIDTH, Style("narrow", LABEL_TYPE, leading=1.1), inked.fonts)
    marks = mark_groups(inked, edge.marks, LABEL_TYPE, _VERB_WIDTH)
    scored = row([marks, _pen_room(_BY_PEN / min(scale, 1), LABEL_TYPE)], 2)
    inside = row([*ink.symbol(8), wrapped([verb, scored], _VERB_WIDTH + 40, 3, 0)], 3.5)

    def tag(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(0.4), WHITE, ink.colour, 0.8, 8)

    return inside.framed(6, 2.4, tag)


def balanced(text: str, width: float, style: Style, fonts: Fonts, align: Align = "left") -> Piece:
    """Text in lines of even length. A long text gets wider lines, and a long word stays whole."""
    longest = max((style.width(word, fonts) for word in text.split()), default=0)
    block_like = math.sqrt(style.width(text, fonts) * style.size * 3)
    width = max(width, block_like, min(longest, 2 * width))
    lines = len(wrap(text, width, style, fonts).lines)
    step = style.size / 4
    while lines > 1 and width - step > longest:
        if len(wrap(text, width - step, style, fonts).lines) > lines:
            break
        width -= step
    return words(text, width, style, fonts, align)


def mark_groups(inked: Inked, marks: Marks, size: float, width: float) -> Piece:
    """Marks in fives, to be counted across a table. Drains take the second colour."""
    bang = Style("bold", size, inked.theme.accent, size * 0.05, 1.1)
    drain = bang._replace(colour=inked.theme.second)
    spans = [Span(mark, bang if mark == BANG else drain) for mark in marks.text]
    groups = (
        words(spans[start : start + _MARKS_IN_A_GROUP], math.inf, bang, inked.fonts)
        for start in range(0, len(spans), _MARKS_IN_A_GROUP)
    )
    return wrapped(groups, width, size * 0.2, 0)


def _pen_room(width: float, size: float) -> Piece:
    def paint(pen: Pen, box: Rect) -> None:
        y = box.y + size * 0.15
        pen.line([(box.x, y), (box.right, y)], weight=0.9, dash=(1.2, 1.6))

    return Piece(width, size, paint)


def _holder(inked: Inked, player: str, relation: str) -> Piece:
    style = Style("narrow", 11, inked.theme.muted, leading=1.15)
    before, _, after = inked.say(relation).partition("{player}")
    named = [Span(before, style), Span(player, Style("narrow-bold", 11)), Span(after, style)]
    return row([words(named, _NAME_WIDTH, style, inked.fonts), *inked.ink(player).symbol(8)], 3)
