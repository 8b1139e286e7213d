"""Place, route and check; where faults remain, shake the nodes and try again."""

from cmath import phase
from dataclasses import dataclass
from math import degrees

import numpy as np

from neonpress.layout.curves import BOW
from neonpress.layout.faults import Faults, edge_faults, misplaced_nodes
from neonpress.layout.geometry import Arrangement, Drawing, Point, Route
from neonpress.layout.placing import SETTLE, anneal, place
from neonpress.layout.routing import SEGMENTS, route
from neonpress.layout.scene import Scene, build_scene
from neonpress.layout.shapes import Array


@dataclass(frozen=True, slots=True)
class Attempt:
    at: Array
    arrangement: Arrangement
    faults: Faults


def best_arrangement(drawing: Drawing) -> Arrangement:
    if not drawing.nodes:
        return Arrangement((), (), fits=True)
    scene = build_scene(drawing)
    random = np.random.default_rng(abs(drawing.seed))
    best = _attempt(drawing, scene, place(scene, random))
    return best.arrangement


def _attempt(drawing: Drawing, scene: Scene, at: Array) -> Attempt:
    router = route(drawing, scene, at)
    lines = [
        chord.trimmed(shape[None], 4 * SEGMENTS if shape[BOW:].any() else 1)[0]
        for chord, shape in zip(router.chords, router.shapes, strict=True)
    ]
    faults = edge_faults(scene, at, router.ends, lines, router.labels)
    arrangement = Arrangement(
        centres=tuple(node.pin or _point(z) for node, z in zip(drawing.nodes, at, strict=True)),
        routes=tuple(
            Route(tuple(map(_point, line)), _point(centre), _upright(turn))
            for line, centre, turn in zip(
                lines, router.labels.centre, router.labels.turn, strict=True
            )
        ),
        fits=not faults.spoilt.any() and not misplaced_nodes(scene, at, np.arange(len(at))),
    )
    return Attempt(at, arrangement, faults)


def _point(z: complex) -> Point:
    return round(float(z.real), 2), round(float(z.imag), 2)


def _upright(turn: complex) -> float:
    """The angle of a label, turned over if need be so that it reads from the left or from below."""
    return round(90 - (90 - degrees(phase(turn))) % 180, 2)
