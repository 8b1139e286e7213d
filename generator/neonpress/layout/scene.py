"""A drawing as arrays, in the form that placing nodes needs."""

from dataclasses import dataclass
from math import ceil, sqrt

import numpy as np

from neonpress.layout.geometry import Drawing
from neonpress.layout.room import area_needed
from neonpress.layout.shapes import Array, Boxes, rect_boxes

# Nodes and edges together. Each step takes longer with more of either, so past this we take fewer.
FULL_EFFORT_SIZE = 230


@dataclass(frozen=True, slots=True)
class Ties:
    """The pairs of joined nodes. Edges between the same two nodes are placed as one tie."""

    first: Array
    second: Array
    count: Array
    # Half the size of the tie's labels when they stand level, one above another.
    label_half: Array


@dataclass(frozen=True, slots=True)
class Star:
    """One node's view of the ties, worked out once because every move needs it."""

    ties: Array
    neighbours: Array
    # The ties that do not end at this node, and for each neighbour those that miss it too.
    far_ties: Array
    apart: Array
    # The nodes other than this one, and for each neighbour those that are not that neighbour.
    others: Array
    bystanders: Array
    # Each path of two ties from this node: its index in `neighbours`, and the node it ends at.
    via: Array
    onward: Array


@dataclass(frozen=True, slots=True)
class Scene:
    area: Boxes
    # One box, or none.
    gutter: Boxes
    half: Array
    corners: Array
    # How much elbow room each node wants, about 1: a hub needs more, for its edges to fan out.
    girth: Array
    pinned: Array
    pins: Array
    # Which nodes have a place to stay near, and where.
    homing: Array
    homes: Array
    # The source and target of each edge.
    ends: Array
    ties: Ties
    stars: tuple[Star, ...]
    arrow: float
    # The distance between nodes when they are spread evenly.
    spacing: float
    # Two edges at a node look pinched below about this angle, in radians. A few can open wide.
    wide_angle: float
    # Points all over the area, each of which should have a node nearby.
    probes: Array
    # How much more than usual everything else counts against crossings. Left alone, the crossings
    # of a large or cramped network would pull its nodes into a heap.
    strictness: float
    # The share of the usual steps to take: less than all where each step is very slow.
    effort: float

    def on_grid(self, at: Array) -> Array:
        """The nearest points of a grid too fine to see, but coarser than saving rounds to."""
        step = self.arrow / 16
        snapped: Array = np.round(at.astype(np.complex128) / step) * step
        return snapped.astype(np.complex64)


def build_scene(drawing: Drawing) -> Scene:
    nodes = drawing.nodes
    ends = np.array([(e.source, e.target) for e in drawing.links], np.intp).reshape(-1, 2)
    ties = _ties(drawing)
    area = rect_boxes(drawing.area)
    spacing = max(sqrt(max(drawing.area.width * drawing.area.height, 0) / len(nodes)), 1.0)
    effort = min(1.0, (FULL_EFFORT_SIZE / (len(nodes) + len(drawing.links))) ** 1.5)
    return Scene(
        area=area,
        gutter=rect_boxes(drawing.gutter) if drawing.gutter else rect_boxes(),
        half=np.array([complex(node.width, node.height) / 2 for node in nodes], np.complex64),
        corners=np.array([min(n.corner, n.width / 2, n.height / 2) for n in nodes], np.float32),
        girth=_girth(ends, len(nodes)),
        pinned=np.array([node.pin is not None for node in nodes]),
        pins=np.array([complex(*node.pin or (0, 0)) for node in nodes], np.complex64),
        homing=np.array([node.near is not None for node in nodes]),
        homes=np.array([complex(*node.near or (0, 0)) for node in nodes], np.complex64),
        ends=ends,
        ties=ties,
        stars=tuple(_star(node, len(nodes), ties) for node in range(len(nodes))),
        arrow=drawing.arrow,
        spacing=spacing,
        wide_angle=min(max(10 / (len(ties.first) + 1), 0.55), 1.8),
        probes=_probes(area, spacing / (2.5 if len(nodes) > 12 else 6)),
        strictness=_strictness(drawing),
        effort=effort,
    )


def _girth(ends: Array, nodes: int) -> Array:
    load = np.bincount(ends.ravel(), minlength=nodes) + 3
    girth: Array = (load / load.mean()) ** 0.3
    return girth.astype(np.float32)


def _strictness(drawing: Drawing) -> float:
    tangle = max((len(drawing.links) - len(drawing.nodes)) / 45, 0.55)
    squeeze = 0.9 * area_needed(drawing) / max(drawing.area.width * drawing.area.height, 1)
    return 0.8 * tangle * min(max(squeeze, 1), 1.5) ** 3


def _ties(drawing: Drawing) -> Ties:
    pairs = drawing.bundles()
    sizes = [[drawing.links[index].level_size for index in bundle] for bundle in pairs.values()]
    piles = (
        complex(max(w for w, _ in size), sum(h + drawing.arrow for _, h in size) - drawing.arrow)
        for size in sizes
    )
    return Ties(
        first=np.array([first for first, _ in pairs], np.intp),
        second=np.array([second for _, second in pairs], np.intp),
        count=np.array([len(size) for size in sizes], np.float32),
        label_half=np.array(list(piles), np.complex64) / 2,
    )


def _star(node: int, nodes: int, ties: Ties) -> Star:
    mine = (ties.first == node) | (ties.second == node)
    neighbours = (ties.first + ties.second - node)[mine]
    far = np.flatnonzero(~mine)
    first, second = ties.first[far], ties.second[far]
    meets = (first == neighbours[:, None]) | (second == neighbours[:, None])
    via, tie = np.nonzero(meets)
    everyone = np.arange(nodes)
    return Star(
        ties=np.flatnonzero(mine),
        neighbours=neighbours,
        far_ties=far,
        apart=~meets,
        others=np.delete(everyone, node),
        bystanders=(everyone != neighbours[:, None]) & (everyone != node),
        via=via,
        onward=first[tie] + second[tie] - neighbours[via],
    )


def _probes(area: Boxes, step: float) -> Array:
    def ticks(half: float) -> Array:
        count = min(max(ceil(2 * half / step), 1), 100)
        return np.linspace(-half, half, 2 * count + 1)[1::2]

    half = area.half[0]
    grid: Array = (area.centre + ticks(half.real)[:, None] + 1j * ticks(half.imag)).ravel()
    return grid.astype(np.complex64)
