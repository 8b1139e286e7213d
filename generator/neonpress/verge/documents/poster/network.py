"""The poster of a game in progress: its network, between a title band and the seats' band."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from neonpress.core.problems import InputError
from neonpress.core.text import quoted
from neonpress.layout.geometry import Drawing
from neonpress.press.artwork import Artwork
from neonpress.press.pen import Pen
from neonpress.press.sheets.poster_sizes import LARGER_SIZES, PosterSize, name_of, parse_size
from neonpress.press.units import Size
from neonpress.verge.documents.poster import furniture
from neonpress.verge.documents.poster.bands import bands_for
from neonpress.verge.documents.poster.elements import ARROW, EDGE_WEIGHT, edge_label, node_shape
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.plan import (
    Figure,
    Plan,
    clash,
    drawing_for,
    plan_network,
    room,
    scales,
)

# A handful of nodes is set larger, but must leave room for the ones to come.
_LARGEST_GROWTH = 2.0
_SPARSE = 2.5
# The room that a size must have to be offered: one that barely fits is slow to prove and ugly.
_ENOUGH, _WELL_CLEAR = 0.9, 1.3
_MOST_SEARCHES = 3

# A remedy in words, and the size that it gives.
Offer = tuple[str, Size]


@dataclass(frozen=True, slots=True)
class _Job:
    """One network, which may be tried at several sizes but is measured once for each scale."""

    inked: Inked
    seed: int
    figure_at: Callable[[float], Figure]

    def plan(self, size: Size) -> Plan | None:
        area = bands_for(self.inked, size).area
        return plan_network(self.inked, area, self.figure_at, _scales(size), self.seed)

    def tightest(self, size: Size) -> Drawing:
        """The network in the smallest type that this size of poster allows."""
        area = bands_for(self.inked, size).area
        return drawing_for(self.inked, self.figure_at(_scales(size)[-1]), area)


def network_poster(
    inked: Inked, size: PosterSize, seed: int, offers: Iterable[Offer]
) -> tuple[Artwork, Plan]:
    """If the network does not fit, the refusal names the first of `offers` at which it does."""
    bands = bands_for(inked, size.size)
    job = _Job(inked, seed, cache(partial(figure_at, inked)))
    plan = job.plan(size.size)
    if plan is None:
        raise InputError(_no_room(job, size, offers))
    # Dots invite more drawing, but among many edges they would only be noise.
    sparse = room(drawing_for(inked, plan.figure, plan.area)) > _SPARSE

    def draw(pen: Pen) -> None:
        bands.draw(pen)
        if sparse:
            furniture.dots(pen, bands.area)
        plan.draw(pen)

    return Artwork(inked.title, size.size, draw), plan


def figure_at(inked: Inked, scale: float) -> Figure:
    """At a scale of 1, type has its sizes for A1."""
    return Figure(
        tuple(node_shape(inked, node, scale).zoomed(scale) for node in inked.game.nodes),
        tuple(edge_label(inked, edge, scale).zoomed(scale) for edge in inked.game.edges),
        ARROW * scale,
        EDGE_WEIGHT * scale,
    )


def _scales(size: Size) -> list[float]:
    zoom = furniture.zoom_for(size)
    return scales(_LARGEST_GROWTH * zoom, min(zoom, 1))


def larger_sizes(inked: Inked, tried: Size) -> Iterator[Offer]:
    """Sizes by name, the same way up as the one that was tried."""
    upright = tried.height > tried.width
    names = [f"{name}-portrait" if upright else name for name in LARGER_SIZES]
    if upright and inked.has_positions:
        # They were most likely saved from a wide poster.
        turned = parse_size(name_of(tried.landscape))
        yield f"choose the size {turned.name}", turned.size
        names = list(LARGER_SIZES)
    for name, size in map(parse_size, names):
        if math.prod(size) > math.prod(tried) or min(size) > min(tried):
            yield f"choose the size {name}", size


def _no_room(job: _Job, size: PosterSize, offers: Iterable[Offer]) -> str:
    inked, drawing = job.inked, job.tightest(size.size)
    fault = f"This network of {inked.extent} does not fit {size.name} in type large enough to read."
    remedies = [*filter(None, [_offer_that_fits(job, offers)])]
    # Where the sheet is too small in any case, the positions are not to blame.
    if inked.has_positions and room(_unpinned(drawing)) >= _ENOUGH:
        if pair := clash(drawing):
            first, second = (quoted(inked.game.nodes[index].name) for index in pair)
            fault = f"At {size.name}, the saved positions of {first} and {second} overlap."
            remedies.append("delete the position of one of them")
        else:
            fault = f"At {size.name}, the saved positions leave too little room for the edges."
        remedies.append("lay it out afresh")
    elif inked.has_positions and not remedies:
        remedies.append("lay it out afresh on a larger sheet")
    return f"{fault} To print it, {', or '.join(remedies) or 'split the network in two'}."


def _unpinned(drawing: Drawing) -> Drawing:
    return replace(drawing, nodes=tuple(replace(box, pin=None) for box in drawing.nodes))


def _offer_that_fits(job: _Job, offers: Iterable[Offer]) -> str | None:
    """The estimate passes over hopeless sizes, and a real layout proves the one that is named.

    A large network is spared that wait and given a wide margin instead, unless it has saved
    positions, of which the estimate knows nothing.
    """
    inked = job.inked
    proving = inked.has_positions or not inked.is_large
    wanted = _WELL_CLEAR if inked.is_large else _ENOUGH
    searches = 1 if inked.is_large else _MOST_SEARCHES
    for remedy, size in offers:
        if searches and (has := room(job.tightest(size))) >= wanted:
            if not proving or job.plan(size):
                return remedy
            wanted, searches = has * _WELL_CLEAR, searches - 1
    return None
