"""Place, route and check; where faults remain, move the nodes concerned and try again."""

from cmath import phase
from math import degrees

import numpy as np

from neonpress.layout.faults import misplaced_nodes
from neonpress.layout.geometry import Arrangement, Drawing, Point, Route
from neonpress.layout.placing import MEND, anneal, place
from neonpress.layout.room import is_hopeless
from neonpress.layout.routing import Routed, route, sketch
from neonpress.layout.scene import Scene, build_scene
from neonpress.layout.shapes import Array
from neonpress.layout.starts import rows_start

# Further attempts for a layout that does not fit, and for one whose only fault is struck labels.
RETRIES, RETRIES_FOR_LABELS = 4, 2
# With more faults than this share of the edges, the area is too small and retrying cannot help.
MENDABLE = 0.15


def best_arrangement(drawing: Drawing) -> Arrangement:
    if not drawing.nodes:
        return Arrangement((), (), fits=True)
    scene = build_scene(drawing)
    if is_hopeless(drawing) or misplaced_nodes(scene, scene.pins, scene.pinned).any():
        return _arrangement(drawing, sketch(drawing, scene, rows_start(scene)), fits=False)

    random = np.random.default_rng(abs(drawing.seed))
    best = route(drawing, scene, _snapped(scene, place(scene, random)))
    for retry in range(round(RETRIES * scene.effort)):
        spoilt, struck = best.faults.rank
        suspects = np.flatnonzero(best.faults.suspects & ~scene.pinned)
        worthwhile = spoilt or (struck and retry < RETRIES_FOR_LABELS)
        if not len(suspects) or not worthwhile or spoilt > 3 + MENDABLE * len(drawing.links):
            break
        at = _snapped(scene, anneal(scene, best.at, suspects, MEND, random))
        best = min(best, route(drawing, scene, at), key=lambda routed: routed.faults.rank)
    return _arrangement(drawing, best, fits=not best.faults.rank[0])


def _snapped(scene: Scene, at: Array) -> Array:
    return np.where(scene.pinned, at, scene.on_grid(at))


def _arrangement(drawing: Drawing, routed: Routed, fits: bool) -> Arrangement:
    labels = zip(routed.lines, routed.labels.centre, routed.labels.turn, strict=True)
    return Arrangement(
        tuple(node.pin or _point(at) for node, at in zip(drawing.nodes, routed.at, strict=True)),
        tuple(Route(tuple(map(_point, line)), _point(at), _upright(to)) for line, at, to in labels),
        fits,
    )


def _point(z: complex) -> Point:
    return round(float(z.real), 2), round(float(z.imag), 2)


def _upright(turn: complex) -> float:
    """The angle of a label, turned over if need be so that it is not upside down."""
    return round(90 - (90 - degrees(phase(turn))) % 180, 2)
