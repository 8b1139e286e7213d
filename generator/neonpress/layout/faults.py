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
# In arrow lengths. Nodes that we placed any closer would be drawn smaller from their saved places.
APART = 0.3


@dataclass(frozen=True, slots=True)
class Faults:
    """Flags for each node and for each edge."""

    misplaced: Array
    # Nodes whose moving might mend something.
    suspects: Array
    # Edges that are, or whose labels are, somewhere they must not be.
    spoilt: Array
    # Edges whose labels another edge runs through, and the edges that do so.
    struck: Array
    striking: Array

    @property
    def rank(self) -> tuple[int, int]:
        """The faults that stop a layout from fitting, then those that only mar it."""
        return int(self.misplaced.sum() + self.spoilt.sum()), int(self.struck.sum())

    @property
    def beyond_mending(self) -> bool:
        """So much is wrong that the area must be too small, and more work would be wasted."""
        return self.rank[0] > 5 + 0.15 * len(self.spoilt)


def misplaced_nodes(scene: Scene, at: Array) -> Array:
    """Which nodes are off the pages or too close to another."""
    nodes = level_boxes(at, scene.half)
    least = np.where(scene.pinned[:, None] & scene.pinned, -TOUCHING, APART * scene.arrow)
    overlaps = box_gap(nodes[:, None], nodes) < least
    np.fill_diagonal(overlaps, False)
    misplaced: Array = overlaps.any(axis=1) | _off_the_pages(scene, nodes)
    return misplaced


def _off_the_pages(scene: Scene, boxes: Boxes) -> Array:
    in_gutter = (box_gap(boxes[:, None], scene.gutter) < -TOUCHING).any(axis=1)
    off: Array = in_gutter | (overhang(boxes, scene.area) > TOUCHING)
    return off


def find_faults(scene: Scene, at: Array, lines: list[Array], labels: Boxes) -> Faults:
    boxes, count = labels + level_boxes(at, scene.half), len(lines)
    misplaced = misplaced_nodes(scene, at)
    suspects = misplaced.copy()
    spoilt = _off_the_pages(scene, labels)
    struck, striking = np.zeros(count, bool), np.zeros(count, bool)
    covers = box_gap(labels[:, None], boxes) < -TOUCHING
    for edge, (line, covered) in enumerate(zip(lines, covers, strict=True)):
        crossed: Array = segment_gap(line[:-1, None], line[1:, None], boxes).min(axis=0) < -TOUCHING
        covered[edge] = crossed[edge] = crossed[count + scene.ends[edge]] = False
        outside = level_gap(line - scene.area.centre, scene.area.half) > TOUCHING
        spoilt[edge] |= covered.any() or crossed[count:].any() or outside.any()
        struck |= crossed[:count]
        striking[edge] = crossed[:count].any()
        suspects |= (covered | crossed)[count:]
    # The graver faults come first: moving many nodes at once makes as many faults as it mends.
    suspects[scene.ends[spoilt if spoilt.any() else struck | striking]] = True
    return Faults(misplaced, suspects, spoilt, struck, striking)
