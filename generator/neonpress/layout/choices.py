"""The curves to try for an edge, and the berths to try for its label.

The first shape offered is always the edge's present one, so a step never makes it worse.
"""

from itertools import product

import numpy as np

from neonpress.layout.curves import BOW, TERMS, Chord, basis
from neonpress.layout.shapes import Array, Boxes, exit_distance, unit

# Fractions of the chord.
BOWS = np.array([0, *(s * b for b in (0.03, 0.06, 0.1, 0.15, 0.22) for s in (1, -1))], np.float32)
# Fractions of each end's leeway.
SHIFTS = np.array([0, -0.5, 0.5, -1, 1], np.float32)
BOTH_SHIFTED = np.array(list(product((0, -1, 1), repeat=2)), np.float32)
# From as near the edge's source as the label can go, to as near its arrowhead.
BERTHS = np.linspace(0, 1, 11, dtype=np.float32)
# The sine of the steepest slope that reads as easily as level type, and the cost of each unit more:
# a label stands on end only to escape being struck.
GENTLE, STEEPNESS = 0.3, 9.0
DARING_SHAPES = 64
# The usual size of a random bow and of each wave, as fractions of the chord.
_WILDNESS = (0.2, 0.08, 0.05, 0.03, 0, 0)
# The bow and waves in these shares, each taken at one point, add up to a swerve at that point.
_SWERVE = (0.25, 0.3, 0.27, 0.22, 0.15, 0.08)


def plain_shapes(chord: Chord, present: Array) -> Array:
    """Each bow, with the ends as they are and centred; then the present curve with other ends."""
    leeway = chord.leeway
    bowed = np.zeros((2, len(BOWS), TERMS), np.float32)
    bowed[0, :, :BOW] = present[:BOW]
    bowed[:, :, BOW] = BOWS * chord.length
    one = np.tile(present, (2, len(SHIFTS), 1))
    one[0, :, 0], one[1, :, 1] = SHIFTS * leeway[0], SHIFTS * leeway[1]
    both = np.tile(present, (len(BOTH_SHIFTED), 1))
    both[:, :BOW] = BOTH_SHIFTED * leeway
    shapes = dict.fromkeys(map(tuple, np.concatenate([[present], *bowed, *one, both]).tolist()))
    return np.array(list(shapes), np.float32)


def daring_shapes(
    chord: Chord, present: Array, spacing: float, random: np.random.Generator
) -> Array:
    """Random shapes: bows, waves and single swerves, half of them on top of the present one."""
    count, near = DARING_SHAPES, slice(DARING_SHAPES // 2)
    size = random.uniform(0.1, 1, (count, 1)) * np.minimum(chord.length, 3 * spacing)
    shapes = np.empty((count, TERMS), np.float32)
    shapes[:, :BOW] = random.uniform(-1, 1, (count, BOW)) * chord.leeway
    shapes[:, BOW:] = random.normal(size=(count, TERMS - BOW)) * _WILDNESS * size
    shapes[::3, BOW + 1 :] = 0
    shapes[near] *= 0.35
    swerves = basis(random.uniform(0.05, 0.95, count // 2))[BOW:].T * _SWERVE
    shapes[1::2, BOW:] = swerves * random.normal(0, 0.3 * spacing, (count // 2, 1))
    shapes[near] += present
    shapes[:, :BOW] = np.clip(shapes[:, :BOW], -chord.leeway, chord.leeway)
    shapes[0] = present
    return shapes


def berths(lines: Array, halves: Array, arrow: float) -> tuple[Boxes, Array]:
    """Places for a label, and how ill each suits its line: by pose, then by line, then by berth.

    In its first pose the label stands level. In its second it lies along the line.
    """
    half = halves[:, None, None]
    length = np.abs(np.diff(lines)).sum(axis=1, keepdims=True) + 1
    heading = unit(lines[:, -1:] - lines[:, :1])
    hides = np.stack([exit_distance(half[0], heading), half[1].real + 0 * length])
    first = np.minimum((hides + 0.5 * arrow) / length, 0.5)
    last = np.maximum(1 - (hides + 1.4 * arrow) / length, first)
    middle = first + (last - first) * BERTHS
    reach = np.minimum(hides / length, 0.5) + np.float32(1e-3)
    back, centre, front = _along(lines, np.stack([middle - reach, middle, middle + reach]))
    sag = (back + front) / 2 - centre
    # On a bend the label sits a little inside the curve, so that the line meets both its ends.
    centre = centre + 0.35 * sag * np.minimum(half.imag / (np.abs(sag) + 1), 1)
    turn = unit(front - back)
    slope = np.abs(turn.imag)
    misfit = 0.9 * (middle - 0.5) ** 2
    misfit[0] += 0.3 * (slope[0] < GENTLE)
    misfit[1:] += (np.abs(sag[1:]) / (half[1:].imag + arrow / 4)) ** 2
    misfit[1:] += STEEPNESS * np.maximum(slope[1:] - GENTLE, 0)
    turn[0] = 1
    boxes = Boxes(centre.ravel(), np.broadcast_to(half, centre.shape).ravel(), turn.ravel())
    return boxes, misfit.ravel()


def _along(lines: Array, fractions: Array) -> Array:
    """Points part of the way along each line, whose index is the fractions' last axis but one."""
    segments = lines.shape[1] - 1
    position = np.minimum(np.maximum(fractions, 0), 1) * segments
    index = np.minimum(position.astype(np.intp), segments - 1)
    row = np.arange(len(lines))[:, None]
    tail, tip = lines[row, index], lines[row, index + 1]
    points: Array = tail + (tip - tail) * (position - index).astype(np.float32)
    return points
