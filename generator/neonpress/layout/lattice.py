"""Untangle the network on a coarse lattice of slots, where costs can be looked up.

An *item* is a slot, or a straight line between two slots. One table holds what each item costs
beside each other item. A layout's pressure on every possible item is then a running sum of a few
rows, and costing a node in every slot at once is several times quicker than doing the geometry.
"""

from dataclasses import dataclass, replace
from math import ceil, sqrt

import numpy as np

from neonpress.layout.scene import Scene
from neonpress.layout.shapes import (
    Array,
    crowding,
    exit_distance,
    level_boxes,
    level_gap,
    reach,
    segment_gap,
    unit,
)
from neonpress.layout.starts import LANE

# The table holds bytes: this many stand for one crossing.
CROSSING = 16
SLOTS_A_NODE = 3.3
# The table grows with the fourth power of the slots: it is 37 MB at the most.
FEWEST_SLOTS, MOST_SLOTS = 24, 110
SWEEPS_A_NODE = 8
# Boxes count as this much of their size: later stages can make room, but cannot undo a crossing.
SLIMNESS = 0.7
HOT, COLD, QUENCH = 1.6, 0.3, (0.2, 0.1, 0.1, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Lattice:
    # The pinned nodes' places come first.
    slots: Array
    # The item between two slots; on the diagonal, the slot's own.
    items: Array
    table: Array
    # For each tie, what it costs by itself between each two slots.
    alone: Array


def build_lattice(scene: Scene, random: np.random.Generator) -> Lattice | None:
    """None where a lattice would not help: too many nodes, or too little left to decide."""
    ties = replace(scene.ties, label_half=scene.ties.label_half * SLIMNESS)
    scene = replace(scene, ties=ties, arrow=scene.arrow * SLIMNESS)
    nodes, pins = len(scene.half), scene.pins[scene.pinned]
    half = scene.half.mean(keepdims=True) * SLIMNESS
    count = min(max(SLOTS_A_NODE * nodes, FEWEST_SLOTS), MOST_SLOTS - len(pins))
    if len(ties.first) < 4 or len(pins) > nodes / 2 or count < 1.4 * nodes:
        return None
    slots = np.concatenate([pins, _staggered_rows(scene, half, count, random)])
    if len(slots) < 1.2 * nodes:
        return None

    first, second = np.triu_indices(len(slots), 1)
    items = np.diag(len(first) + np.arange(len(slots)))
    items[first, second] = items[second, first] = np.arange(len(first))
    spans = slots - slots[:, None]
    room = np.abs(spans) - 2 * exit_distance(half, unit(spans))
    labels = 2 * reach(ties.label_half[:, None, None], unit(spans))
    cramp = crowding(room - labels - scene.arrow, 5 * scene.arrow)
    alone = 0.03 * (np.abs(spans) / scene.spacing) ** 2 + 1.5 * cramp
    table = _table(scene, slots, items, half, room)
    return Lattice(slots, items, table, (CROSSING * alone).astype(np.float32))


def untangle(
    scene: Scene, lattice: Lattice, start: Array, random: np.random.Generator
) -> tuple[float, Array]:
    """Anneal from the slots nearest to `start`. Gives the cost reached, and the centres."""
    items, table, ties = lattice.items, lattice.table, scene.ties
    own = items.diagonal()
    # A third edge on one tie counts for no more than a second, which keeps the sums in range.
    copies = np.minimum(ties.count, 2).astype(np.intp)
    place = _nearest_slots(scene, lattice.slots, start)

    def present() -> Array:
        lines = items[place[ties.first], place[ties.second]]
        return np.concatenate([own[place], lines.repeat(copies)])

    pressure = table[present()].sum(axis=0, dtype=np.int16)
    taken = np.zeros(len(own), np.float32)
    taken[place] = np.inf
    # A row for each tie and the slot at its far end.
    by_itself = lattice.alone.reshape(-1, len(own))
    moves = [
        (node, np.append(star.neighbours.repeat(n), node), star.ties.repeat(n) * len(own))
        for node, star in enumerate(scene.stars)
        if not scene.pinned[node]
        for n in [copies[star.ties]]
    ]
    sweeps = ceil(SWEEPS_A_NODE * min(len(moves), 40) * scene.effort * scene.keenness)
    # The hottest loop of all, where `sum` and fancy indexing cost more than the arithmetic does.
    add = np.add.reduce
    for heat in (*np.geomspace(HOT, COLD, sweeps), *QUENCH):
        noise = (heat * CROSSING * random.gumbel(size=(len(place), len(own)))).astype(np.float32)
        for node, ends, mine in moves:
            anchors = place[ends]
            was = anchors[-1]
            options = items.take(anchors, 0)
            options[-1] = own
            lifted = pressure - add(table.take(options[:, was], 0), 0, np.int16)
            taken[was] = 0
            cost = add(by_itself.take(mine + anchors[:-1], 0)) + add(lifted.take(options))
            slot = (cost - noise[node] + taken).argmin()
            taken[slot] = np.inf
            if slot != was:
                place[node] = slot
                pressure = lifted + add(table.take(options[:, slot], 0), 0, np.int16)

    alone = lattice.alone[np.arange(len(copies)), place[ties.first], place[ties.second]]
    total = pressure[present()].sum() / 2 + (alone * copies).sum()
    return float(total) / CROSSING, lattice.slots[place]


def _table(scene: Scene, slots: Array, items: Array, half: Array, room: Array) -> Array:
    """Crossings and narrow angles between lines, lines that graze slots, and slots that crowd."""
    first, second = np.triu_indices(len(slots), 1)
    lines, spans = len(first), slots - slots[:, None]
    heading = unit(spans)
    table = np.empty((lines + len(slots),) * 2, np.uint8)

    left = ((slots[:, None] - slots[first]) * heading[first, second].conj()).imag > 0
    crossed = left.T.take(first, axis=1) ^ left.T.take(second, axis=1)
    crossed &= left[first] ^ left[second]
    # A crossing is worse on a short edge, where it leaves the label nowhere to go.
    label = 2 * scene.ties.label_half.real.mean() + 3 * scene.arrow
    share = _bytes(0.5 + 0.2 * np.clip(2.5 - room[first, second] / label, 0, 1))
    np.multiply(crossed, share + share[:, None], out=table[:lines, :lines])
    angles = np.abs(heading[:, :, None] - heading[:, None, :])
    table[items[:, :, None], items[:, None, :]] = _bytes(0.4 * crowding(angles, scene.wide_angle))

    gap = segment_gap(slots[first], slots[second], level_boxes(slots[:, None], half))
    grazes = _bytes(
        0.5 * np.clip(scene.strictness, 1, 3) * np.clip(0.4 - gap / (3 * scene.arrow), 0, 1)
    )
    grazes[first, np.arange(lines)] = grazes[second, np.arange(lines)] = 0
    table[lines:, :lines], table[:lines, lines:] = grazes, grazes.T
    table[lines:, lines:] = _bytes(
        1.5 * crowding(np.abs(spans), 1.1 * scene.spacing)
        + 3 * crowding(level_gap(spans, 2 * half), 3 * scene.arrow)
    )
    return table


def _staggered_rows(scene: Scene, half: Array, count: float, random: np.random.Generator) -> Array:
    """At most `count` slots, nudged so that no three are exactly in line."""
    size = scene.area.half[0]
    room = size - half[0] * 1.15 - LANE * scene.arrow
    rows = round(min(max(sqrt(count * 1.3 * size.imag / size.real), 2), count / 2))
    columns = int(count / rows)
    row, column = np.divmod(np.arange(rows * columns), columns)
    x = (column + row % 2 / 2) / (columns - 0.5) + random.uniform(-0.15, 0.15, len(row)) / columns
    y = row / (rows - 1) + random.uniform(-0.2, 0.2, len(row)) / rows
    slots: Array = scene.area.centre + (2 * x - 1) * room.real + 1j * (2 * y - 1) * room.imag
    return slots.astype(np.complex64)


def _nearest_slots(scene: Scene, slots: Array, at: Array) -> Array:
    place: Array = np.cumsum(scene.pinned) - 1
    distance = np.abs(at[:, None] - slots)
    distance[:, : scene.pinned.sum()] = np.inf
    for node in np.flatnonzero(~scene.pinned):
        place[node] = distance[node].argmin()
        distance[:, place[node]] = np.inf
    return place


def _bytes(crossings: Array) -> Array:
    rounded: Array = crossings * CROSSING + 0.5
    return rounded.astype(np.uint8)
