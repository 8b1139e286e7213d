"""The network in body type, with its verbs, on one ordinary page or over two facing ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece, column, row, words, wrapped
from neonpress.press.sheets.poster_sizes import A1, parse_size
from neonpress.publishing import frame
from neonpress.verge.documents.poster import furniture, news
from neonpress.verge.documents.poster.bands import bands_for
from neonpress.verge.documents.poster.elements import (
    EdgeShape,
    NodeShape,
    balanced,
    circled,
    is_held,
    mark_groups,
    tint,
)
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.network import plan_poster
from neonpress.verge.documents.poster.plan import (
    Figure,
    Plan,
    drawing_for,
    plan_network,
    room,
    scales,
)
from neonpress.verge.rules.network import Edge, Node, Reference

_NAME = Style("narrow-bold", frame.BODY.size, leading=1.08)
_VERB = Style("narrow", frame.BODY.size, leading=1.05)
_NAME_WIDTH, _VERB_WIDTH = 48.0, 110.0
ARROW, _WEIGHT, FLAG = 5.5, 0.75, 6.5
SIZES = scales(1.4, 1)
# Type may grow while the network has this much more room than it needs.
_AIR = 1.35
# The least room worth a search, by pages. A crowded page is worse than two, but past two the
# verbs are lost.
_LEAST_ROOM = {1: 1.05, 2: 0.9}


@dataclass(frozen=True, slots=True)
class PageMap:
    """It has a box on each of its pages, which are `page_width` wide."""

    plan: Plan
    boxes: Sequence[Rect]
    keys: Sequence[Piece]
    page_width: float
    verbs: bool

    def draw(self, pen: Pen, side: int = 0) -> None:
        """The part on one page: 0 is the only or the left one, and 1 the right."""
        box, shift, margin = self.boxes[side], side * self.page_width, pen.setup.margin
        # Lines run on towards the fold as far as a printer can ink, to lead the eye across.
        inkable = box._replace(x=shift + margin, width=self.page_width - 2 * margin)
        with pen.moved(-shift, 0):
            with pen.clipped(inkable):
                self.plan.draw_lines(pen)
            self.plan.draw_words(pen, box._replace(x=box.x + shift))
        self.keys[side].draw(pen, box.x, box.y)


def page_map(
    inked: Inked, boxes: Sequence[Rect], page_width: float, seed: int = 0, verbs: bool = True
) -> PageMap | None:
    """The map and its key in one box, or in two level ones on facing pages; None if it cannot fit.

    Each box is measured on its own page. Where room is plainly short, no search is made.
    """
    key = keys(inked, boxes, verbs)
    area, gutter = map_area(boxes, page_width, key)
    plan = plan_map(inked, area, cache(partial(figure, inked, verbs, gutter, {})), seed)
    return PageMap(plan, boxes, key, page_width, verbs) if plan else None


def map_area(
    boxes: Sequence[Rect], page_width: float, keys: Sequence[Piece]
) -> tuple[Rect, Rect | None]:
    """What the keys leave for the drawing, and the gutter in it."""
    left, right = boxes[0], boxes[-1]._replace(x=boxes[-1].x + page_width * (len(boxes) - 1))
    area = left._replace(width=right.right - left.x).cut_bottom(max(k.height for k in keys), 8)[1]
    return area, area._replace(x=left.right, width=right.x - left.right) if boxes[1:] else None


def has_room(inked: Inked, smallest: Figure, area: Rect) -> bool:
    return room(drawing_for(inked, smallest, area)) >= _LEAST_ROOM[2 if smallest.gutter else 1]


def plan_map(
    inked: Inked,
    area: Rect,
    figure_at: Callable[[float], Figure],
    seed: int,
    sizes: Sequence[float] = SIZES,
) -> Plan | None:
    if not has_room(inked, figure_at(sizes[-1]), area):
        return None
    plan = plan_network(inked, area, figure_at, sizes, seed, _AIR)
    return plan if plan and plan.arrangement.fits else None


def like_poster(inked: Inked, seed: int) -> Inked:
    """With the places that its poster would give it, unless it has some or that would be slow."""
    if inked.has_positions or inked.is_large:
        return inked
    game = inked.game
    plan = plan_poster(
        inked, bands_for(inked, parse_size(game.size).size if game.size else A1), seed
    )
    if not (plan and plan.arrangement.fits):
        return inked
    placed = zip(game.nodes, plan.positions(), strict=True)
    nodes = tuple(replace(node, position=at) for node, at in placed)
    return replace(inked, game=replace(game, nodes=nodes))


def figure(
    inked: Inked, verbs: bool, gutter: Rect | None, flags: Mapping[Reference, str], scale: float
) -> Figure:
    def flag(about: Reference) -> list[Piece]:
        """Its type is the smallest that prints, so it does not shrink with the rest."""
        size = FLAG / min(scale, 1)
        return (
            [column([news.flag(inked, flags[about], size), Piece(0, 1)])] if about in flags else []
        )

    def edge_shape(edge: Edge) -> EdgeShape:
        along, level = (
            _labels(inked, edge, flag(edge.sentence)) if verbs else (Piece(0, 0), Piece(0, 0))
        )
        return EdgeShape(_WEIGHT * scale, ARROW * scale, along.zoomed(scale), level.zoomed(scale))

    nodes = tuple(_node(inked, n, flag(n.name)).zoomed(scale) for n in inked.game.nodes)
    edges = tuple(map(edge_shape, inked.game.edges))
    return Figure(nodes, edges, ARROW * scale, for_play=False, gutter=gutter)


def _node(inked: Inked, node: Node, flag: list[Piece]) -> NodeShape:
    ink, ground = inked.ink_of(node), news.ground(inked, bool(flag), tint(inked, node))
    name = balanced(node.name, _NAME_WIDTH, _NAME, inked.fonts, "centre")
    icon = [kind_icon(node.kind, 8, inked.theme.ink)] if node.kind else []
    marks = mark_groups(inked, node.marks, _NAME.size, max(name.width, _NAME_WIDTH))
    inside = column([*flag, name, row([*icon, marks, *ink.symbol(6.5)], 2.5)], 0.5, "centre")
    if player := inked.game.played_by(node):
        return circled(inside, inked.ink(player.name).colour, 1.8, 5.2, ground)

    def outline(pen: Pen, box: Rect) -> None:
        weight = 1.8 if is_held(inked, node) else 1
        pen.rect(box.inset(weight / 2), ground, ink.colour, weight, 2.5)

    return NodeShape(inside.framed(4, 3, outline), 3)


def _labels(inked: Inked, edge: Edge, flag: list[Piece]) -> tuple[Piece, Piece]:
    """A verb and its marks: in one line to lie along its edge, and in two to stand level."""
    marks = mark_groups(inked, edge.marks, _VERB.size, _VERB_WIDTH)
    ground = news.ground(inked, bool(flag), WHITE)

    def tag(*lines: list[str]) -> Piece:
        *upper, last = (balanced(" ".join(w), _VERB_WIDTH, _VERB, inked.fonts) for w in lines)
        scored = wrapped([last, marks], _VERB_WIDTH + 30, 2, 0)
        lettering = column([*flag, *upper, scored], 0, "centre")
        return lettering.framed(2, 0.8, lambda pen, box: pen.rect(box, ground, radius=3))

    verb = edge.verb.split()
    along = tag(verb)
    stacks = (tag(verb[:cut], verb[cut:]) for cut in range(1, len(verb)))
    is_long = along.width > 6 * _VERB.size
    return along, min(stacks, key=lambda each: each.width, default=along) if is_long else along


def keys(inked: Inked, boxes: Sequence[Rect], verbs: bool) -> list[Piece]:
    """The seats' inks, then the signs. Facing pages take one of those each."""
    zoom = furniture.SMALLEST_ZOOM
    width = min(box.width for box in boxes) / zoom
    seats = [_seat(inked, player.name) for player in inked.game.players]
    if seats:
        note = inked.handout("inks-run" if inked.in_run else "inks")
        seats.append(furniture.prose(inked, note, width))
    circle, arrow = furniture.shapes_legend(inked)
    arrow = arrow if verbs else (arrow[0], inked.handout("no-verbs"))
    signs = [furniture.kinds_legend(inked, 13), furniture.explained(inked, [circle, arrow], width)]
    return [
        column([wrapped(line, width, 14, 3) for line in lines if line], 3).zoomed(zoom)
        for lines in ([[seats], signs] if boxes[1:] else [[seats, *signs]])
    ]


def _seat(inked: Inked, name: str) -> Piece:
    ink = inked.ink(name)
    sign = (
        [furniture.holder_badge(ink, 11)] if inked.in_run else [*ink.symbol(10), ink.stroke(30, 1)]
    )
    return row([*sign, words(name, 200, furniture.TEXT, inked.fonts)], 4)
