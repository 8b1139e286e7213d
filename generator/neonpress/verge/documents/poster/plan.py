"""A network laid out: measured in one setting of type, placed by the layout, and drawn."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TypeVar

from neonpress import layout
from neonpress.layout import geometry
from neonpress.layout.geometry import Arrangement, Drawing, Link, NodeBox
from neonpress.press.geometry import Point, Rect
from neonpress.press.pen import Pen
from neonpress.press.pieces import Piece
from neonpress.press.structure import Tag
from neonpress.press.symbols import arrow
from neonpress.verge.documents.poster import news
from neonpress.verge.documents.poster.elements import EdgeShape, NodeShape
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.rules.network import Element, Node, Position

# With less than this share of the room that it needs, a search is not worth the wait.
TIGHTEST = 0.7
_SCALE_STEP = 0.94
# Smaller type is the lesser evil once other edges run through this share of the labels.
_MOST_STRUCK = 0.03

_Setting = TypeVar("_Setting")


@dataclass(frozen=True, slots=True)
class Figure:
    """A network's parts at the size they will print, in the game's order."""

    nodes: tuple[NodeShape, ...]
    edges: tuple[EdgeShape, ...]
    arrow: float
    # On a poster, positions hold exactly. A handout is another shape, and only keeps near them.
    for_play: bool = True
    # The strip between two facing pages, where nothing that is read may lie.
    gutter: Rect | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    inked: Inked
    area: Rect
    figure: Figure
    arrangement: Arrangement

    @property
    def labels(self) -> list[Piece]:
        pairs = zip(self.figure.edges, self.arrangement.routes, strict=True)
        return [shape.stacked if route.stacked else shape.label for shape, route in pairs]

    @property
    def moved(self) -> list[Node]:
        """The nodes that had to leave their positions."""
        boxes = drawing_for(self.inked, self.figure, self.area).nodes
        placed = zip(self.inked.game.nodes, boxes, self.arrangement.centres, strict=True)
        return [node for node, box, at in placed if box.pin not in (None, at)]

    def draw(self, pen: Pen) -> None:
        self.draw_lines(pen)
        self.draw_words(pen, self.area)

    def draw_lines(self, pen: Pen) -> None:
        edges = zip(self.inked.game.edges, self.figure.edges, self.arrangement.routes, strict=True)
        for edge, shape, route in edges:
            ink = self.inked.ink_of(edge)
            arrow(pen, route.points, ink.colour, shape.weight, shape.head, ink.dash(shape.weight))

    def draw_words(self, pen: Pen, part: Rect) -> None:
        """The nodes and labels that lie between the sides of this part of the area."""
        game, figure, routes = self.inked.game, self.figure, self.arrangement.routes
        flags = news.flags(self.inked) if figure.for_play else {}
        nodes, edges = Tag("L"), Tag("L")
        for node, box, at in zip(game.nodes, figure.nodes, self.arrangement.centres, strict=True):
            if not part.x <= at[0] <= part.right:
                continue
            with pen.tagged(nodes), pen.tagged("LBody", self._spoken(node, flags.get(node.name))):
                box.piece.centred(pen, *at)
        for edge, label, route in zip(game.edges, self.labels, routes, strict=True):
            if not part.x <= route.label_centre[0] <= part.right:
                continue
            spoken = self._spoken(edge, flags.get(edge.sentence))
            place = (*route.label_centre, route.label_angle)
            with pen.tagged(edges), pen.tagged("LBody", spoken), pen.moved(*place):
                label.centred(pen, 0, 0)

    def _spoken(self, element: Element, flag: str | None) -> str:
        """For a reader who cannot see which nodes an arrow joins, or whose ink it is in."""
        say, game = self.inked.say, self.inked.game
        parts = [say("spoken.scores", what=element, power=element.power, value=element.value)]
        parts += (
            [say("spoken.by", player=element.by)] if element.by and not self.inked.in_run else []
        )
        if isinstance(element, Node):
            if player := game.played_by(element):
                parts.append(say("spoken.played", player=player.name))
            elif element.controller:
                parts.append(say("spoken.held", player=element.controller))
        return " ".join([*parts, say("spoken.flag", flag=flag)] if flag else parts)

    def positions(self) -> tuple[Position, ...]:
        """Where each node is, to be saved. One held to a position keeps it to the digit."""
        area, moved = self.area, self.moved
        return tuple(
            (node.position if self.figure.for_play and node not in moved else None)
            or Position(round((x - area.x) / area.width, 4), round((y - area.y) / area.height, 4))
            for node, (x, y) in zip(self.inked.game.nodes, self.arrangement.centres, strict=True)
        )


def point_of(position: Position, area: Rect) -> Point:
    return area.x + position.x * area.width, area.y + position.y * area.height


def drawing_for(inked: Inked, figure: Figure, area: Rect, seed: int = 0) -> Drawing:
    """What the layout is asked to arrange."""
    game, boxes = inked.game, []
    index = {node.name: number for number, node in enumerate(game.nodes)}
    for node, shape in zip(game.nodes, figure.nodes, strict=True):
        at = _pin(node.position, shape.piece, area) if node.position else None
        pin, near = (at, None) if figure.for_play else (None, at)
        boxes.append(NodeBox(shape.piece.width, shape.piece.height, pin, shape.corner, near))
    links = (
        Link(index[e.source], index[e.target], label.width, label.height, (pile.width, pile.height))
        for e, (_, _, label, pile) in zip(game.edges, figure.edges, strict=True)
    )
    return Drawing(
        geometry.Rect(*area),
        tuple(boxes),
        tuple(links),
        seed=seed,
        arrow=figure.arrow,
        gutter=geometry.Rect(*figure.gutter) if figure.gutter else None,
    )


def _pin(position: Position, piece: Piece, area: Rect) -> Point:
    """The saved place, moved in only as far as keeps the whole node on the sheet."""
    room = area.inset(piece.width / 2 + 0.01, piece.height / 2 + 0.01)
    x, y = point_of(position, area)
    return min(max(x, room.x), room.right), min(max(y, room.y), room.top)


def clashes(boxes: Sequence[NodeBox], gap: float = 0) -> Iterator[tuple[int, int]]:
    """The pairs of nodes whose positions put one on the other, or within the gap of it."""
    pinned = [(number, box, box.pin) for number, box in enumerate(boxes) if box.pin]
    for (first, a, at), (second, b, to) in combinations(pinned, 2):
        across, up = abs(at[0] - to[0]) - gap, abs(at[1] - to[1]) - gap
        if across < (a.width + b.width) / 2 and up < (a.height + b.height) / 2:
            yield first, second


def room(drawing: Drawing) -> float:
    """The area that the drawing has, over the area that it needs; 0 if it plainly cannot fit."""
    area = drawing.area
    too_big = any(box.width > area.width or box.height > area.height for box in drawing.nodes)
    if min(area.width, area.height) <= 0 or too_big:
        return 0
    return area.width * area.height / max(layout.area_needed(drawing), 1)


def scales(largest: float, smallest: float) -> list[float]:
    """From the one down to the other, in steps that the eye can just tell apart."""
    steps = [smallest]
    while steps[-1] / _SCALE_STEP <= largest:
        steps.append(steps[-1] / _SCALE_STEP)
    return steps[::-1]


def plan_network(
    inked: Inked,
    area: Rect,
    figure_at: Callable[[_Setting], Figure],
    settings: Sequence[_Setting],
    seed: int,
    air: float,
    held_at: Callable[[_Setting], Figure] | None = None,
) -> Plan | None:
    """The plan in the largest setting that leaves this much air, or failing that in a smaller.

    If none fits, positions yield. Failing that too, it is the plan with the fewest faults; or None
    if a search would be hopeless.
    `held_at` gives the figure to draw, if positions make it differ from the one that is measured.
    """

    def room_at(setting: _Setting) -> float:
        return room(drawing_for(inked, figure_at(setting), area))

    first = bisect_left(settings[:-1], True, key=lambda setting: room_at(setting) >= air)
    rest, plans = settings[first:], list[Plan]()
    if len(rest) == 1 and room_at(rest[0]) < TIGHTEST:
        return None
    steps = (0, -1) if inked.is_large else (0, min(2, len(rest) - 1), (len(rest) + 1) // 2, -1)
    for setting in dict.fromkeys(rest[min(step, len(rest) - 1)] for step in steps):
        figure = (held_at or figure_at)(setting)
        drawing = drawing_for(inked, figure, area, seed)
        placed = layout.arrange(replace(drawing, persist=setting == rest[-1]))
        plans.append(Plan(inked, area, figure, placed))
        if placed.fits and (inked.is_large or placed.struck <= _MOST_STRUCK * len(placed.routes)):
            return plans[-1]
        if any(clashes(drawing.nodes)):  # smaller type is no cure
            break
    best = min(plans, key=lambda plan: (not plan.arrangement.fits, len(plan.arrangement.spoilt)))
    if best.arrangement.fits or not (best.figure.for_play and inked.has_positions):
        return best
    for figure in (best.figure, (held_at or figure_at)(rest[-1])):
        placed = layout.arrange(replace(drawing_for(inked, figure, area, seed), yielding=True))
        if placed.fits:
            return Plan(inked, area, figure, placed)
    return best
