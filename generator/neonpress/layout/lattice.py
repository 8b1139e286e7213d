"""Untangle the network on a coarse lattice of slots, where costs can be looked up.

An *item* is a slot, or a straight line between two slots. One table holds what each item costs
beside each other item. A layout's pressure on every possible item is then a running sum of a few
rows, and costing a node in every slot at once is many times quicker than doing the geometry.
"""

from dataclasses import dataclass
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
# The table grows with the fourth power of the slots: 7 MB for six seats, and 37 MB at the most.
SPARE_SLOTS, MOST_SLOTS = 38, 110
SWEEPS_A_NODE = 4
# Boxes count as this much of their size: later stages can make room, but cannot undo a crossing.
SLIMNESS = 0.7
HOT, COLD, QUENCH = 2.0, 0.3, (0.2, 0.1, 0.1, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Lattice:
    # The pinned nodes' places come first.
    slots: Array
    # The line between two slots; in one more row, each slot's own item.
    items: Array
    table: Array
    # What each item costs by itself.
    alone: Array


def build_lattice(scene: Scene, random: np.random.Generator) -> Lattice | None:
    """None where a lattice would not help: too many nodes, or too little left to decide."""
    nodes, pins = len(scene.half), scene.pins[scene.pinned]
    half, arrow = scene.half.mean(keepdims=True) * SLIMNESS, scene.arrow * SLIMNESS
    count = min(nodes + SPARE_SLOTS, MOST_SLOTS - len(pins))
    if len(scene.ties.first) < 4 or len(pins) > nodes / 2 or count < 1.4 * nodes:
        return None
    slots = np.concatenate([pins, _staggered_rows(scene, half, arrow, count, random)])
    if len(slots) < 1.2 * nodes:
        return None

    first, second = np.triu_indices(len(slots), 1)
    items = np.zeros((len(slots) + 1, len(slots)), np.intp)
    items[first, second] = items[second, first] = np.arange(len(first))
    items[-1] = len(first) + np.arange(len(slots))

    spans, label = slots[second] - slots[first], scene.ties.label_half.mean() * SLIMNESS
    room = np.abs(spans) - 2 * exit_distance(half, unit(spans))
    cramp = crowding(room - 2 * reach(label, unit(spans)) - arrow, 5 * arrow)
    alone = _bytes(0.02 * (np.abs(spans) / scene.spacing) ** 2 + cramp)
    # A crossing is worse on a short edge, where it leaves the label nowhere to go.
    shortness = np.clip(2.5 - room / (2 * label.real + 3 * arrow), 0, 1)

    table = np.empty((len(first) + len(slots),) * 2, np.uint8)
    _charge_lines(table, scene, slots, items[:-1], _bytes(0.5 + 0.2 * shortness))
    _charge_slots(table, scene, slots, half, arrow)
    return Lattice(slots, items, table, np.pad(alone, (0, len(slots))))


def untangle(scene: Scene, lattice: Lattice, random: np.random.Generator) -> tuple[float, Array]:
    """Anneal from slots drawn by lot. Gives the cost reached, and the centres."""
    items, table, ties = lattice.items, lattice.table, scene.ties
    nodes, slots, pins = len(scene.half), len(lattice.slots), scene.pinned.sum()
    # A third edge on one tie counts for no more than a second, which keeps the sums in range.
    copies = np.minimum(ties.count, 2).astype(np.intp)
    # Each node's slot. The last entry picks the last row of `items`, as if it were a neighbour.
    place = np.append(np.cumsum(scene.pinned) - 1, -1)
    free = np.flatnonzero(~scene.pinned)
    place[free] = pins + random.choice(slots - pins, len(free), replace=False)

    def present() -> Array:
        lines = items[place[ties.first], place[ties.second]]
        return np.concatenate([items[-1, place[:-1]], lines.repeat(copies)])

    pressure = lattice.alone + table[present()].sum(axis=0, dtype=np.int16)
    taken = np.zeros(slots)
    taken[place[:-1]] = np.inf
    moves = [
        (node, np.append(star.neighbours.repeat(copies[star.ties]), -1))
        for node, star in enumerate(scene.stars)
        if not scene.pinned[node]
    ]
    sweeps = ceil(SWEEPS_A_NODE * len(moves) * scene.effort)
    # The hottest loop of all, where `sum` and fancy indexing cost more than the arithmetic does.
    add = np.add.reduce
    for heat in (*np.geomspace(HOT, COLD, sweeps), *QUENCH):
        # The cheapest slot after this noise is a draw from the Boltzmann distribution.
        noise = random.gumbel(0, heat * CROSSING, (nodes, slots))
        for node, ends in moves:
            was = place[node]
            options = items.take(place[ends], 0)
            lifted = pressure - add(table.take(options[:, was], 0), 0, np.int16)
            taken[was] = 0
            slot = (add(lifted.take(options), 0, float) - noise[node] + taken).argmin()
            taken[slot] = np.inf
            if slot != was:
                place[node] = slot
                pressure = lifted + add(table.take(options[:, slot], 0), 0, np.int16)

    # The pressure counts each pair twice.
    total = (pressure[present()].sum() + lattice.alone[present()].sum()) / 2
    return float(total) / CROSSING, lattice.slots[place[:-1]]


def _charge_lines(table: Array, scene: Scene, slots: Array, items: Array, share: Array) -> None:
    """Lines that cross, each paying its `share`, and lines that meet at a narrow angle."""
    first, second = np.triu_indices(len(slots), 1)
    heading = unit(slots - slots[:, None])
    left = ((slots[:, None] - slots[first]) * heading[first, second].conj()).imag > 0
    # A slot's lines at a time, since all at once would take several times the table's memory.
    for slot in range(len(slots)):
        lines = np.flatnonzero(first == slot)
        sides = left[:, lines]
        crossed = (left[slot] ^ left[slot + 1 :]) & (sides[first] ^ sides[second]).T
        table[lines, : len(first)] = crossed * (share[lines, None] + share)
    for slot in range(len(slots)):
        lines, ways = np.delete(items[slot], slot), np.delete(heading[slot], slot)
        narrow = crowding(np.abs(ways[:, None] - ways), scene.wide_angle)
        table[lines[:, None], lines] = _bytes(0.35 * narrow)


def _charge_slots(table: Array, scene: Scene, slots: Array, half: Array, arrow: float) -> None:
    """Lines that graze slots, and slots that crowd each other."""
    first, second = np.triu_indices(len(slots), 1)
    lines, spans = len(first), slots - slots[:, None]
    grazes, weight = np.empty((len(slots), lines), np.uint8), np.clip(scene.strictness, 1, 3) / 2
    for slot, at in enumerate(slots):
        gap = segment_gap(slots[first], slots[second], level_boxes(at, half))
        grazes[slot] = _bytes(weight * np.clip(0.4 - gap / (3 * arrow), 0, 1))
    grazes[first, np.arange(lines)] = grazes[second, np.arange(lines)] = 0
    table[lines:, :lines], table[:lines, lines:] = grazes, grazes.T
    table[lines:, lines:] = _bytes(
        crowding(np.abs(spans), 1.1 * scene.spacing)
        + 3 * crowding(level_gap(spans, 2 * half), 3 * arrow)
    )
    np.fill_diagonal(table[lines:, lines:], 0)


def _staggered_rows(
    scene: Scene, half: Array, arrow: float, count: int, random: np.random.Generator
) -> Array:
    """At most `count` slots, nudged so that no three are exactly in line."""
    size = scene.area.half[0]
    room = size - half[0] * 1.15 - LANE * arrow
    rows = round(min(max(sqrt(count * 1.3 * size.imag / size.real), 2), count / 2))
    columns = int(count / rows)
    row, column = np.divmod(np.arange(rows * columns), columns)
    x = (column + row % 2 / 2) / (columns - 0.5) + random.uniform(-0.15, 0.15, len(row)) / columns
    y = row / (rows - 1) + random.uniform(-0.2, 0.2, len(row)) / rows
    slots: Array = scene.area.centre + (2 * x - 1) * room.real + 1j * (2 * y - 1) * room.imag
    return slots.astype(np.complex64)


def _bytes(crossings: Array) -> Array:
    rounded: Array = np.minimum(crossings * CROSSING + 0.5, 255)
    return rounded.astype(np.uint8)
