"""Place the nodes by annealing: lift one at a time, cost many spots for it, and draw one."""

from dataclasses import dataclass

import numpy as np

from neonpress.layout.label_room import LabelRoom
from neonpress.layout.node_costs import Move
from neonpress.layout.scene import Scene
from neonpress.layout.shapes import Array
from neonpress.layout.starts import graphviz_start, kept_inside


@dataclass(frozen=True, slots=True)
class Stage:
    """A run of sweeps over the nodes. Pairs give a value at its start and at its end."""

    sweeps: int
    spots: int
    heat: tuple[float, float]
    # The usual length of a short hop, in node spacings.
    hop: tuple[float, float]
    # The weight of the costs that make a layout readable; without them, moves are much quicker.
    care: tuple[float, float] = (0.0, 0.0)
    labels: float = 0.0


SCOUT = Stage(sweeps=8, spots=64, heat=(0.6, 0.2), hop=(1.0, 0.7))
UNTANGLE = Stage(sweeps=30, spots=64, heat=(0.8, 0.2), hop=(1.0, 0.6))
SPREAD = Stage(sweeps=30, spots=48, heat=(0.5, 0.12), hop=(0.7, 0.35), care=(0.15, 1.0))
SETTLE = Stage(sweeps=12, spots=24, heat=(0.1, 0.0), hop=(0.35, 0.08), care=(1.0, 1.0), labels=2.0)
STARTS = 8
W = dict(stretch=0.1, huddle=3.0, empty=4.0, coll=4.0, cramp=4.0, graze=1.5, pinch=1.2)


def place(scene: Scene, random: np.random.Generator) -> Array:
    starts = [graphviz_start(scene, int(seed)) for seed in random.integers(1, 2**30, STARTS)]
    scouted = [anneal(scene, at, SCOUT, random) for at in starts]
    scouted.sort(key=lambda at: _tangle(scene, at))
    at = min(
        (anneal(scene, at, UNTANGLE, random) for at in scouted[:2]),
        key=lambda at: _tangle(scene, at),
    )
    at = anneal(scene, at, SPREAD, random)
    return anneal(scene, at, SETTLE, random)


def anneal(scene: Scene, at: Array, stage: Stage, random: np.random.Generator) -> Array:
    at = at.copy()
    room = LabelRoom(scene, at) if stage.labels else None
    free = np.flatnonzero(~scene.pinned)
    for sweep in range(stage.sweeps):
        progress = sweep / max(stage.sweeps - 1, 1)
        heat, hop, care = (a + (b - a) * progress for a, b in (stage.heat, stage.hop, stage.care))
        spots = _spots(scene, at, stage.spots, hop, random)
        # The cheapest spot after this noise is a draw from the Boltzmann distribution.
        noise = heat * random.gumbel(size=spots.shape)
        for node in random.permutation(free):
            move = Move(scene, at, node, spots[node])
            cost = _cost(move, care) - noise[node]
            if room:
                cost += stage.labels * room.cost(move)
            choice = int(cost.argmin())
            at[node] = move.spots[choice]
            if room:
                room.accept(move, choice)
    return at


def _cost(move: Move, care: float) -> Array:
    cost = (
        move.crossings()
        + W["stretch"] * move.stretch()
        + W["huddle"] * move.huddle()
        + move.trespass()
    )
    if care:
        cost += care * (
            W["empty"] * move.emptiness()
            + W["coll"] * move.collisions()
            + W["cramp"] * move.cramp()
            + W["graze"] * move.grazes()
            + W["pinch"] * move.pinches()
        )
    return cost


def _tangle(scene: Scene, at: Array) -> float:
    """The whole layout's cost. A crossing is met from four nodes, the other costs from two."""
    moves = [Move(scene, at, node, at[node, None]) for node in range(len(at))]
    return sum(float(_cost(move, 0)[0] - move.crossings()[0] / 2) for move in moves) / 2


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
