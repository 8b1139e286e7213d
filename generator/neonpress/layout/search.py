"""Place, route and check; where faults remain, move the nodes concerned and try again."""

from cmath import phase
from dataclasses import replace
from math import degrees

import numpy as np

from neonpress.layout.faults import Faults
from neonpress.layout.geometry import Arrangement, Drawing, Link, NodeBox, Point, Route
from neonpress.layout.placing import eased, mended, place
from neonpress.layout.room import is_hopeless
from neonpress.layout.routing import Routed, route, sketch
from neonpress.layout.scene import Scene, build_scene
from neonpress.layout.shapes import Array
from neonpress.layout.starts import rows_start

# Further attempts at full effort: for a layout that does not fit, and for one with struck labels.
RETRIES, RETRIES_FOR_LABELS = 4, 2
# Past this many edges routing is slow, and this share of struck labels gets only one more attempt.
QUICK_EDGES, TOLERABLE = 80, 0.03
# How hard a yielding node is held to its pin, attempt by attempt.
PULLS = (0.6, 0.3, 0.3, 0.15, 0.15, 0.08, 0.04, 0.02, 0.01)


def best_arrangement(drawing: Drawing) -> Arrangement:
    if not drawing.nodes:
        return Arrangement((), (), fits=True)
    scene = build_scene(drawing)
    if is_hopeless(drawing):
        return _arrangement(drawing, sketch(drawing, scene, rows_start(scene)), fits=False)

    random = np.random.default_rng(abs(drawing.seed))
    best = latest = route(drawing, scene, _snapped(scene, place(scene, random)))
    for retry in range(RETRIES):
        suspects = latest.faults.suspects
        if scene.pinned[suspects].all() or retry >= _retries(drawing, scene, best.faults):
            break
        # A fault that outlives one mending is usually built in, and a fresh start is the cure.
        # A large network would take too long over one, and only come by other faults.
        if retry % 2 and scene.effort == 1:
            at = place(replace(scene, strictness=scene.strictness * 1.3), random)
        else:
            at = mended(scene, latest.at, suspects, random)
        latest = route(drawing, scene, _snapped(scene, at))
        best = min(best, latest, key=lambda routed: routed.faults.rank)
    for pull in PULLS if drawing.yielding else ():
        if not best.faults.rank[0]:
            break
        at = eased(scene, best.at, np.flatnonzero(best.faults.suspects), pull, random)
        latest = route(drawing, scene, _snapped(scene, at))
        best = min(latest, best, key=lambda routed: routed.faults.rank[0])
    return _arrangement(drawing, best, fits=not best.faults.rank[0])


def _retries(drawing: Drawing, scene: Scene, faults: Faults) -> int:
    """How many further attempts these faults are worth."""
    spoilt, struck = faults.rank
    if faults.beyond_mending or not (spoilt or struck):
        return 0
    # In a large network each attempt is slow, and mends no more than a few faults.
    if scene.effort < 1 and spoilt > max(4, len(drawing.links) / 60):
        return 0
    if spoilt:
        return max(int(RETRIES * scene.effort), 1) if drawing.persist else 1
    edges = len(drawing.links)
    keen = edges <= QUICK_EDGES or struck > TOLERABLE * edges
    return int((RETRIES_FOR_LABELS if keen else 1) * scene.effort)


def _snapped(scene: Scene, at: Array) -> Array:
    return np.where(scene.pinned & (at == scene.pins), at, scene.on_grid(at))


def _arrangement(drawing: Drawing, routed: Routed, fits: bool) -> Arrangement:
    labels = routed.labels
    routes = (
        Route(tuple(map(_point, line)), _point(at), _upright(turn), _is_stacked(link, half))
        for link, line, at, turn, half in zip(
            drawing.links, routed.lines, labels.centre, labels.turn, labels.half, strict=True
        )
    )
    return Arrangement(
        tuple(map(_centre, drawing.nodes, routed.at)),
        tuple(routes),
        fits,
        tuple(np.flatnonzero(routed.faults.spoilt).tolist()),
        routed.faults.rank[1],
    )


def _centre(node: NodeBox, at: complex) -> Point:
    """A pin that has held is given back to the digit."""
    return node.pin if node.pin and np.complex64(complex(*node.pin)) == at else _point(at)


def _is_stacked(link: Link, half: complex) -> bool:
    return bool(abs(2 * half.imag - link.label_height) > 0.01)


def _point(z: complex) -> Point:
    return round(float(z.real), 2), round(float(z.imag), 2)


def _upright(turn: complex) -> float:
    """The angle of a label, turned over if need be so that it is not upside down."""
    return round(90 - (90 - degrees(phase(turn))) % 180, 2)
