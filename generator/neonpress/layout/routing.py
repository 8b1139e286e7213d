"""With the nodes placed, choose each edge's curve and its label's berth.

The result depends only on the drawing and on the grid points nearest the centres, so saved
positions, pinned on a later run, bring back the same edges.
"""

from dataclasses import dataclass
from math import ceil

import numpy as np

from neonpress.layout.curves import BOW
from neonpress.layout.edge_costs import STRIKE
from neonpress.layout.faults import Faults, find_faults
from neonpress.layout.geometry import Drawing
from neonpress.layout.router import Router, chords
from neonpress.layout.scene import Scene
from neonpress.layout.shapes import Array, Boxes

# An edge that costs less than this, its crossings apart, is left as it is.
AT_EASE = 1.2
# Daring steps to spend on faults, for each edge in the drawing. Pinned nodes cannot move out of
# the way, so among them the edges must try harder.
MENDING, PINNED_MENDING = 0.8, 5
# Rounds that mend nothing, after which a label that is only struck is left so.
PATIENCE = 5
DRAWN_SEGMENTS = 36


@dataclass(frozen=True, slots=True)
class Routed:
    at: Array
    lines: list[Array]
    labels: Boxes
    faults: Faults


def route(drawing: Drawing, scene: Scene, at: Array) -> Routed:
    router = Router(drawing, scene, scene.on_grid(at))
    # Short edges have the fewest choices, so they choose first.
    edges = router.chords.length[:, 0].argsort(kind="stable").tolist()
    for edge in edges:
        router.label(edge)
    for strike in (STRIKE / 2, STRIKE):
        for edge in edges:
            if router.unease[edge] > AT_EASE:
                router.improve(edge, strike)
    return _mended(router, at, np.random.default_rng(abs(drawing.seed)))


def _mended(router: Router, at: Array, random: np.random.Generator) -> Routed:
    """The best state seen while the edges at fault try daring curves."""
    scene, edges = router.scene, len(router.lines)
    allowance = PINNED_MENDING if scene.pinned.any() else MENDING
    # Effort falls with size, but one fault left in a thousand edges still spoils the sheet.
    steps = ceil(allowance * edges * max(scene.effort, 0.3 / allowance))
    best = latest = _drawn(router, at)
    mended = 0
    for turn in range(steps):
        faults = latest.faults
        troubled = faults.spoilt | faults.struck | faults.striking
        if steps <= 0 or not troubled.any() or faults.beyond_mending:
            break
        if not best.faults.rank[0] and turn - mended >= PATIENCE:
            break
        if faults.spoilt.any() and 4 * troubled.sum() > steps:
            troubled = faults.spoilt
        chosen = np.flatnonzero(troubled)[:steps].tolist()
        # Checking a round takes about as long as a few steps.
        steps -= max(len(chosen), 4, edges // 60)
        # Now and then edges may barge through labels, which must then find new berths.
        strike = STRIKE / 4 if turn % 3 == 1 else STRIKE
        for daring in (random, None):
            for edge in chosen:
                router.improve(edge, strike, daring)
        latest = _drawn(router, at)
        if latest.faults.rank < best.faults.rank:
            best, mended = latest, turn + 1
    return best


def sketch(drawing: Drawing, scene: Scene, at: Array) -> Routed:
    """Edges drawn without any search."""
    return _drawn(Router(drawing, scene, at), at)


def _drawn(router: Router, at: Array) -> Routed:
    """The router's present choices, drawn finely between the true centres, and checked."""
    curves = chords(router.scene, at).trimmed(router.shapes, DRAWN_SEGMENTS)
    lines = [
        curve if shape[BOW:].any() else curve[[0, -1]]
        for curve, shape in zip(curves, router.shapes, strict=True)
    ]
    labels = router.labels[np.arange(len(lines))]
    return Routed(at, lines, labels, find_faults(router.scene, at, lines, labels))
