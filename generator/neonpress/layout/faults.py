"""Check a finished layout, exactly, for what would spoil the print."""

from dataclasses import dataclass

import numpy as np

from neonpress.layout.scene import Scene
from neonpress.layout.shapes import (
    Array,
    Boxes,
    box_gap,
    level_boxes,
    level_gap,
    overhang,
    segment_gap,
)

# Boxes that only touch, give or take rounding, do not overlap.
TOUCHING = 0.25


@dataclass(frozen=True, slots=True)
class Faults:
    """For each edge, whether it or its label is where it must not be; and whose label is struck."""

    spoilt: Array
    struck: Array

    @property
    def rank(self) -> tuple[int, int]:
        return int(self.spoilt.sum()), int(self.struck.sum())


def misplaced_nodes(scene: Scene, at: Array, among: Array) -> bool:
    """Whether any of the chosen nodes is outside the area, in a keep-out, or on another of them."""
    nodes = level_boxes(at, scene.half)[among]
    overlaps = box_gap(nodes[:, None], nodes + scene.keep_out) < -TOUCHING
    np.fill_diagonal(overlaps, False)
    return bool(overlaps.any() or (overhang(nodes, scene.area) > TOUCHING).any())


def edge_faults(scene: Scene, at: Array, ends: Array, lines: list[Array], labels: Boxes) -> Faults:
    solids = level_boxes(at, scene.half) + scene.keep_out
    boxes, count = labels + solids, len(lines)
    spoilt: Array = overhang(labels, scene.area) > TOUCHING
    struck = np.zeros(count, bool)
    for edge, line in enumerate(lines):
        covered = box_gap(labels[edge], boxes) < -TOUCHING
        crossed = (segment_gap(line[:-1, None], line[1:, None], boxes) < -TOUCHING).any(axis=0)
        covered[edge] = crossed[edge] = crossed[count + ends[edge]] = False
        outside = level_gap(line - scene.area.centre, scene.area.half) > TOUCHING
        spoilt[edge] |= covered.any() or crossed[count:].any() or outside.any()
        struck |= crossed[:count]
    return Faults(spoilt, struck)
