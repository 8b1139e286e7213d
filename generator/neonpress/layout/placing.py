"""Place the nodes: untangle them, then spread them.

Off the lattice they move by annealing: lift one at a time, cost many spots for it, and draw one.
"""

from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from neonpress.layout import lattice
from neonpress.layout.node_costs import Move
from neonpress.layout.scene import Scene
from neonpress.layout.shapes import Array
from neonpress.layout.spreading import spread
from neonpress.layout.starts import among_neighbours, graphviz_start, kept_inside


@dataclass(frozen=True, slots=True)
class Stage:
    """A run of sweeps over the nodes. Pairs give a value at its start and at its end."""

    sweeps: int
    spots: int
    heat: tuple[float, float]
    # The usual length of a short hop, in node spacings.
    hop: tuple[float, float]
    # The weight of the costs that make a layout readable; without them, moves are much quicker.
    care: float = 0.0


UNTANGLE = Stage(sweeps=60, spots=48, heat=(0.3, 0.1), hop=(1.2, 0.7))
SETTLE = Stage(sweeps=6, spots=48, heat=(0.1, 0), hop=(0.4, 0.1), care=1)
# Among a few nodes the eye catches any lopsidedness, and there is time to take it out.
BALANCE = Stage(sweeps=16, spots=32, heat=(0, 0), hop=(0.15, 0.005), care=1)
# Among settled nodes there is little to untangle: a newcomer looks everywhere, then close by.
ARRIVE = Stage(sweeps=4, spots=360, heat=(0, 0), hop=(0.8, 0.1), care=1)
MEND = Stage(sweeps=4, spots=48, heat=(0.3, 0), hop=(0.4, 0.15), care=3)
FEW_NODES = 12
# However little the effort, a stage needs a start, a middle and an end.
FEWEST_SWEEPS = 3
# Runs on the lattice end far apart, so the best of a few is kept.
RUNS = 4
# What it costs a node to be one spacing from the place that it should stay near.
HOMING = 6.0
EASING_SWEEPS, EASING_SPOTS = 6, 150


def place(scene: Scene, random: np.random.Generator) -> Array:
    """Centres for all the nodes, of which the pinned ones are never moved."""
    free = np.flatnonzero(~scene.pinned)
    if not len(free):
        return scene.pins
    if len(free) <= min(len(scene.half) / 4, FEW_NODES):
        at = among_neighbours(scene, scene.pins, scene.pinned)
        return anneal(scene, at, free, replace(ARRIVE, sweeps=2 + len(free)), random)
    if scene.homing.mean() > 0.5:
        at = among_neighbours(scene, scene.homes, scene.homing)
        return spread(scene, anneal(scene, at, np.flatnonzero(~scene.homing), ARRIVE, random))
    at = _afresh(scene, free, random)
    return _centred(scene, at if len(at) > FEW_NODES else anneal(scene, at, free, BALANCE, random))


def _afresh(scene: Scene, free: Array, random: np.random.Generator) -> Array:
    if grid := lattice.build_lattice(scene, random):
        runs = [lattice.untangle(scene, grid, random) for _ in range(RUNS)]
        _, at = min(runs, key=lambda run: run[0] + _crossings(scene, run[1]))
        return spread(scene, at)
    at = graphviz_start(scene, int(random.integers(1, 2**30)))
    # Heat that frees a snarled network would only melt one that Graphviz has nearly solved.
    snarl = 1 + _crossings(scene, at) / max(len(scene.ends), 1)
    hot, cold = UNTANGLE.heat
    at = anneal(scene, at, free, replace(UNTANGLE, heat=(hot * snarl, cold * snarl)), random)
    # That gave no thought to clearances, and spreading cannot take a node out of too tight a gap.
    return anneal(scene, spread(scene, at), free, SETTLE, random)


def anneal(
    scene: Scene, at: Array, free: Array, stage: Stage, random: np.random.Generator
) -> Array:
    """The centres after moving the `free` nodes through one stage."""
    at = np.where(scene.pinned, at, kept_inside(scene, at, scene.half))
    sweeps = max(ceil(stage.sweeps * scene.effort), FEWEST_SWEEPS)
    for left in np.linspace(0, 1, sweeps)[::-1].tolist():
        heat, hop = (b + (a - b) * left for a, b in (stage.heat, stage.hop))
        spots = _spots(scene, at, stage.spots, hop, random)
        # The cheapest spot after this noise is a draw from the Boltzmann distribution.
        noise = heat * random.gumbel(size=spots.shape)
        for node in random.permutation(free):
            cost = _cost(Move(scene, at, node, spots[node]), stage.care)
            at[node] = spots[node, (cost - noise[node]).argmin()]
    return at


def mended(scene: Scene, at: Array, suspects: Array, random: np.random.Generator) -> Array:
    """The centres once the nodes flagged as `suspects` have moved, and their labels have room."""
    at = anneal(scene, at, np.flatnonzero(suspects & ~scene.pinned), MEND, random)
    # An edge with room for its label twice over has a berth beside any one crossing.
    ties = scene.ties
    doubled = ties.label_half + ties.label_half * (suspects[ties.first] & suspects[ties.second])
    return spread(replace(scene, ties=replace(ties, label_half=doubled)), at)


def eased(scene: Scene, at: Array, free: Array, pull: float, random: np.random.Generator) -> Array:
    """The centres once the `free` nodes have room, though each step from its pin costs `pull`."""
    at = at.copy()
    for hop in np.geomspace(40, 1, EASING_SWEEPS).tolist():
        spots = _spots(scene, at, EASING_SPOTS, hop * scene.arrow / scene.spacing, random)
        # Of two on one spot, the later gives way.
        for node in free[::-1]:
            move = Move(scene, at, node, np.append(spots[node], scene.pins[node]))
            strayed = np.abs(move.spots - scene.pins[node]) / scene.arrow * scene.pinned[node]
            cost = 3 * (move.collisions() + move.cramp()) + move.grazes()
            # A node stays on its pin unless leaving is well worth it.
            cost += pull * (strayed + 4 * (strayed > 0))
            at[node] = move.spots[cost.argmin()]
    return at


def _crossings(scene: Scene, at: Array) -> float:
    moves = (Move(scene, at, node, at[node, None]) for node in range(len(at)))
    # Each crossing is met from four nodes.
    return sum(float(move.crossings()[0]) for move in moves) / 4


def _cost(move: Move, care: float) -> Array:
    cost = 2 * move.huddle()
    if care:
        cost += care * (
            3 * (move.emptiness() + move.collisions() + move.cramp())
            + 1.5 * move.grazes()
            + 0.6 * move.pinches()
        )
    if move.scene.homing[move.node]:
        strayed = np.abs(move.spots - move.scene.homes[move.node]) / move.scene.spacing
        cost += HOMING * strayed**2
    total: Array = move.crossings() + 0.04 * move.stretch() + move.scene.strictness * cost
    return total


def _spots(scene: Scene, at: Array, count: int, hop: float, random: np.random.Generator) -> Array:
    """For each node: where it is, some short hops, and a third of the spots anywhere at all."""
    shape = len(at), count
    hops = random.exponential(hop * scene.spacing * 0.7, shape)
    spots: Array = at[:, None] + hops * np.exp(2j * np.pi * random.random(shape))
    half, leaps = scene.area.half[0], (len(at), count // 3)
    x, y = random.uniform(-1, 1, leaps) * half.real, random.uniform(-1, 1, leaps) * half.imag
    spots[:, -leaps[1] :] = scene.area.centre + x + 1j * y
    spots = kept_inside(scene, spots, scene.half[:, None])
    spots[:, 0] = at
    return spots


def _centred(scene: Scene, at: Array) -> Array:
    """Equal margins on opposite sides, unless a pin or a gutter holds the drawing where it is."""
    if scene.pinned.any() or len(scene.gutter.centre):
        return at
    low, high = at - scene.half, at + scene.half
    middle = complex(low.real.min() + high.real.max(), low.imag.min() + high.imag.max()) / 2
    centred: Array = at + (scene.area.centre - middle)
    return centred
