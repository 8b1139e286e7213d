"""The poster of a game in progress: its network, between a title band and the seats' band."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from neonpress.core.problems import InputError
from neonpress.core.rulebook import Credit
from neonpress.core.text import quoted
from neonpress.documents.poster import furniture
from neonpress.documents.poster.bands import UNTITLED, bands_for
from neonpress.documents.poster.elements import ARROW, EDGE_WEIGHT, edge_label, node_shape
from neonpress.documents.poster.inks import Table
from neonpress.documents.poster.plan import (
    TIGHTEST,
    Figure,
    Plan,
    clash,
    drawing_for,
    plan_network,
    room,
    scales,
)
from neonpress.layout.geometry import Drawing
from neonpress.press.artwork import Artwork
from neonpress.press.pen import Pen
from neonpress.press.poster_sizes import LARGER_SIZES, PosterSize, measure, parse_size
from neonpress.press.units import Size

# A handful of nodes is set larger, but must leave room for the ones to come.
_LARGEST_GROWTH = 2.0
_SPARSE = 2.5
# Bounds on the wait for a refusal: layouts tried, and the nodes and edges in each.
_MOST_SEARCHES = 3
_MOST_TO_PROVE = 300
_WELL_CLEAR = 1.3


@dataclass(frozen=True, slots=True)
class _Job:
    """One network, which may be tried at several sizes but is measured once for each scale."""

    table: Table
    credit: Credit
    seed: int
    figure_at: Callable[[float], Figure]

    def plan(self, size: Size) -> Plan | None:
        area = bands_for(self.table, self.credit, size).area
        return plan_network(self.table, area, self.figure_at, _scales(size), self.seed)

    def tightest(self, size: Size) -> Drawing:
        """The network in the smallest type that this size of poster allows."""
        area = bands_for(self.table, self.credit, size).area
        return drawing_for(self.table, self.figure_at(_scales(size)[-1]), area)


def network_poster(
    table: Table, credit: Credit, size: PosterSize, seed: int
) -> tuple[Artwork, Plan]:
    bands = bands_for(table, credit, size.size)
    job = _Job(table, credit, seed, cache(partial(figure_at, table)))
    plan = job.plan(size.size)
    if plan is None:
        raise InputError(_no_room(job, size))
    # Dots invite more drawing, but among many edges they would only be noise.
    sparse = room(drawing_for(table, plan.figure, plan.area)) > _SPARSE

    def draw(pen: Pen) -> None:
        bands.draw(pen)
        if sparse:
            furniture.dots(pen, bands.area)
        plan.draw(pen)

    return Artwork(table.game.title or UNTITLED, size.size, draw), plan


def figure_at(table: Table, scale: float) -> Figure:
    """At a scale of 1, type has its sizes for A1."""
    return Figure(
        tuple(node_shape(table, node, scale).zoomed(scale) for node in table.game.nodes),
        tuple(edge_label(table, edge, scale).zoomed(scale) for edge in table.game.edges),
        ARROW * scale,
        EDGE_WEIGHT * scale,
    )


def _scales(size: Size) -> list[float]:
    zoom = furniture.zoom_for(size)
    return scales(_LARGEST_GROWTH * zoom, min(zoom, 1))


def _no_room(job: _Job, size: PosterSize) -> str:
    table, game = job.table, job.table.game
    fault = f"This network of {table.extent} does not fit {size.name} in type large enough to read."
    remedies = []
    if pair := clash(job.tightest(size.size)):
        first, second = (quoted(game.nodes[index].name) for index in pair)
        fault = f"At {size.name}, the saved positions of {first} and {second} overlap."
        remedies.append("delete the position of one of them")
    elif any(node.position for node in game.nodes):
        remedies.append("lay it out afresh, without the saved positions")
    if larger := _size_that_fits(job, size.size):
        remedies.insert(0, f"choose the size {larger}")
    return f"{fault} To print it, {', or '.join(remedies) or 'split the network in two'}."


def _size_that_fits(job: _Job, tried: Size) -> str | None:
    """The estimate passes over hopeless sizes, and a real layout proves the one that is named."""
    table = job.table
    proving = len(table.game.nodes) + len(table.game.edges) <= _MOST_TO_PROVE
    wanted, searches = TIGHTEST if proving else _WELL_CLEAR, 0
    for name, size in _other_sizes(table, tried):
        if (has := room(job.tightest(size))) >= wanted:
            if not proving or job.plan(size):
                return name
            wanted, searches = has * _WELL_CLEAR, searches + 1
            if searches == _MOST_SEARCHES:
                break
    return None


def _other_sizes(table: Table, tried: Size) -> Iterator[PosterSize]:
    upright = tried.height > tried.width
    if upright and any(node.position for node in table.game.nodes):
        # They were most likely saved from a wide poster.
        upright = False
        yield parse_size(measure(tried.landscape).replace(" × ", "x").replace(" ", ""))
    for name in LARGER_SIZES:
        other = parse_size(f"{name}-portrait" if upright else name)
        if math.prod(other.size) > math.prod(tried) or min(other.size) > min(tried):
            yield other
