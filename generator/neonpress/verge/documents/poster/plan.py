"""A network laid out: measured at a scale, placed by the layout, and drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

from neonpress import layout
from neonpress.layout import geometry
from neonpress.layout.geometry import Arrangement, Drawing, Link, NodeBox
from neonpress.press.geometry import Point, Rect
from neonpress.press.pen import Pen
from neonpress.press.pieces import Piece
from neonpress.press.symbols import arrow
from neonpress.verge.documents.poster.elements import NodeShape
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.rules.network import Position

# Larger type is welcome only while the network has this much more room than it needs.
_AIR = 1.45
# With less than this share of the room that it needs, a search is not worth the wait.
TIGHTEST = 0.7
_SCALE_STEP = 0.94


@dataclass(frozen=True, slots=True)
class Figure:
    """A network's parts at the size they will print, in the game's order."""

    nodes: tuple[NodeShape, ...]
    labels: tuple[Piece, ...]
    arrow: float
    weight: float
    # Words lie along their edges, and saved positions hold. Neither is so on a handout.
    for_play: bool = True
    effort: float = 1.0


@dataclass(frozen=True, slots=True)
class Plan:
    inked: Inked
    area: Rect
    figure: Figure
    arrangement: Arrangement

    def draw(self, pen: Pen) -> None:
        figure, routes = self.figure, self.arrangement.routes
        for edge, route in zip(self.inked.game.edges, routes, strict=True):
            ink = self.inked.ink(edge.by)
            arrow(
                pen, route.points, ink.colour, figure.weight, figure.arrow, ink.dash(figure.weight)
            )
        for label, route in zip(figure.labels, routes, strict=True):
            with pen.moved(*route.label_centre, route.label_angle):
                label.centred(pen, 0, 0)
        for shape, centre in zip(figure.nodes, self.arrangement.centres, strict=True):
            shape.piece.centred(pen, *centre)

    def positions(self) -> tuple[Position, ...]:
        """Where each node is, to be saved. One that had a position keeps it to the digit."""
        area = self.area
        return tuple(
            node.position
            or Position(round((x - area.x) / area.width, 4), round((y - area.y) / area.height, 4))
            for node, (x, y) in zip(self.inked.game.nodes, self.arrangement.centres, strict=True)
        )


def drawing_for(inked: Inked, figure: Figure, area: Rect, seed: int = 0) -> Drawing:
    """What the layout is asked to arrange."""
    game = inked.game
    index = {node.name: number for number, node in enumerate(game.nodes)}
    boxes = (
        NodeBox(
            shape.piece.width,
            shape.piece.height,
            _pin(node.position, shape.piece, area) if node.position and figure.for_play else None,
            shape.corner,
        )
        for node, shape in zip(game.nodes, figure.nodes, strict=True)
    )
    links = (
        Link(index[edge.source], index[edge.target], label.width, label.height)
        for edge, label in zip(game.edges, figure.labels, strict=True)
    )
    return Drawing(
        geometry.Rect(*area),
        tuple(boxes),
        tuple(links),
        seed=seed,
        arrow=figure.arrow,
        turn_labels=figure.for_play,
        effort=figure.effort,
    )


def _pin(position: Position, piece: Piece, area: Rect) -> Point:
    """The saved place, moved in only as far as keeps the whole node on the sheet."""
    room = area.inset(piece.width / 2 + 0.01, piece.height / 2 + 0.01)
    x, y = area.x + position.x * area.width, area.y + position.y * area.height
    return min(max(x, room.x), room.right), min(max(y, room.y), room.top)


def clash(drawing: Drawing) -> tuple[int, int] | None:
    """The first two nodes whose saved positions put one on the other."""
    pinned = [(number, box, box.pin) for number, box in enumerate(drawing.nodes) if box.pin]
    for (first, a, at), (second, b, to) in combinations(pinned, 2):
        across, up = abs(at[0] - to[0]), abs(at[1] - to[1])
        if across < (a.width + b.width) / 2 and up < (a.height + b.height) / 2:
            return first, second
    return None


def room(drawing: Drawing) -> float:
    """The area that the drawing has, over the area that it needs; 0 if it plainly cannot fit."""
    area = drawing.area
    too_big = any(box.width > area.width or box.height > area.height for box in drawing.nodes)
    if min(area.width, area.height) <= 0 or too_big or clash(drawing):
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
    figure_at: Callable[[float], Figure],
    sizes: Sequence[float],
    seed: int,
) -> Plan | None:
    """The plan at the largest of the scales that leaves air, or failing that at a smaller one."""
    figure_at = cache(figure_at)

    def room_at(scale: float) -> float:
        return room(drawing_for(inked, figure_at(scale), area))

    if room_at(sizes[-1]) < TIGHTEST:
        return None
    # Upwards, because a large network stops at the first step and is the slowest to measure.
    first = len(sizes) - 1
    while first and room_at(sizes[first - 1]) >= _AIR:
        first -= 1
    rest = sizes[first:]
    between = [] if inked.is_large else [rest[len(rest) // 2]]
    for scale in dict.fromkeys((rest[0], *between, rest[-1])):
        figure = figure_at(scale)
        drawing = drawing_for(inked, figure, area, seed)
        arrangement = layout.arrange(replace(drawing, persist=scale == rest[-1]))
        if arrangement.fits:
            return Plan(inked, area, figure, arrangement)
    return None
