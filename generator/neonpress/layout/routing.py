"""With the nodes placed, choose each edge's curve and its label's berth, one edge at a time."""

from itertools import product

import numpy as np

from neonpress.layout import edge_costs
from neonpress.layout.curves import BOW, TERMS, Chord
from neonpress.layout.edge_costs import STRIKE, Surroundings
from neonpress.layout.geometry import Drawing
from neonpress.layout.scene import Scene, bundles
from neonpress.layout.shapes import Array, Boxes, level_boxes, unit

SEGMENTS = 12
# Bows to try, as fractions of the chord.
BOWS = np.array([0, *(s * b for b in (0.03, 0.06, 0.1, 0.15, 0.21) for s in (1, -1))], np.float32)
SHIFTS = np.array(list(product((0, -0.5, 0.5, -1, 1), repeat=2)), np.float32)
# Berths for a label, from the source's end of the edge to the arrowhead.
BERTHS = np.linspace(0, 1, 15, dtype=np.float32)
FINALISTS = 4


class Router:
    """Every edge's present curve and label, improved one edge at a time."""

    def __init__(self, drawing: Drawing, scene: Scene, at: Array) -> None:
        self.scene, self.turn_labels = scene, drawing.turn_labels
        self.random = np.random.default_rng(abs(drawing.seed))
        self.solids = level_boxes(at, scene.half) + scene.keep_out
        self.ends = np.array([(link.source, link.target) for link in drawing.links], np.intp)
        corners = np.array(
            [min(node.corner, node.width / 2, node.height / 2) for node in drawing.nodes],
            np.float32,
        )
        self.chords = [Chord.between(at[e], scene.half[e], corners[e]) for e in self.ends]
        self.shapes = _fanned(drawing, self.chords)
        self.lines = np.zeros((len(self.ends), SEGMENTS + 1), np.complex64)
        for edge, chord in enumerate(self.chords):
            self.lines[edge] = chord.trimmed(self.shapes[edge, None], SEGMENTS)[0]
        sizes = [complex(link.label_width, link.label_height) / 2 for link in drawing.links]
        turn = unit(self.lines[:, -1] - self.lines[:, 0])
        self.labels = Boxes(
            self.lines[:, SEGMENTS // 2].copy(),
            np.array(sizes, np.complex64),
            turn if self.turn_labels else np.ones_like(turn),
        )
        # Until an edge has been visited, its label is not in anything's way.
        self.labelled = np.zeros(len(self.ends), bool)

    def improve(self, edge: int, strike: float = STRIKE, daring: bool = False) -> bool:
        """Give an edge the best of some curves and berths, and say whether it is still in trouble.

        `strike` is the cost of crossing a label, which early on can still slide out of the way.
        """
        chord = self.chords[edge]
        shapes = self._daring_shapes(edge) if daring else self._plain_shapes(edge)
        lines = chord.trimmed(shapes, SEGMENTS)
        near = self._surroundings(edge, lines)
        blocked = edge_costs.obstruction(lines, near, strike)
        cost = (
            blocked
            + edge_costs.bending(chord, shapes)
            + edge_costs.tangling(chord, shapes, near)
            + edge_costs.jostling(lines, near)
        )
        # Berths are dear to cost, so only the present curve and the best few others get them.
        ranked = 1 + cost[1:].argsort(kind="stable")[: FINALISTS * (4 if daring else 1)]
        finalists = np.concatenate([[0], ranked])
        labels, misfit = self._berths(edge, lines[finalists])
        heads = lines[finalists, -1].repeat(len(BERTHS))
        near = self._surroundings(edge, lines[finalists])
        faults, nearness = edge_costs.label_costs(labels, heads, near)
        berth = int((cost[finalists].repeat(len(BERTHS)) + faults + nearness + misfit).argmin())
        curve = finalists[berth // len(BERTHS)]

        self.shapes[edge], self.lines[edge] = shapes[curve], lines[curve]
        self.labels.centre[edge], self.labels.turn[edge] = labels.centre[berth], labels.turn[berth]
        self.labelled[edge] = True
        return bool(faults[berth] > 0 or blocked[curve] >= STRIKE / 2)

    def _plain_shapes(self, edge: int) -> Array:
        """The present shape; each bow, with its ends as they are and centred; each pair of ends."""
        chord, present = self.chords[edge], self.shapes[edge]
        bowed = np.zeros((2, len(BOWS), TERMS), np.float32)
        bowed[0, :, :BOW] = present[:BOW]
        bowed[:, :, BOW] = BOWS * chord.length
        shifted = np.tile(present, (len(SHIFTS), 1))
        shifted[:, :BOW] = SHIFTS * chord.leeway
        options = np.unique(np.concatenate([*bowed, shifted]), axis=0)
        return np.concatenate([present[None], options])

    def _daring_shapes(self, edge: int) -> Array:
        """The present shape, and random ones both near it and far from it."""
        chord, present, count = self.chords[edge], self.shapes[edge], 64
        shapes = np.zeros((count, TERMS), np.float32)
        shapes[: count // 2] = present
        size = self.random.uniform(0.1, 1, (count, 1)) * min(chord.length, 2 * self.scene.spacing)
        nudge = self.random.normal(size=(count, TERMS - BOW)) * (0.2, 0.07, 0.04, 0.025) * size
        nudge[::2, 1:] = 0
        nudge[: count // 2] *= 0.4
        shapes[:, BOW:] += nudge
        shapes[:, :BOW] = self.random.uniform(-1, 1, (count, BOW)) * chord.leeway
        shapes[0] = present
        return shapes

    def _berths(self, edge: int, lines: Array) -> tuple[Boxes, Array]:
        """Places for the label along each line, and how ill each suits the line itself."""
        half, arrow = self.labels.half[edge], self.scene.arrow
        length = np.abs(np.diff(lines)).sum(axis=1, keepdims=True) + 1
        first = np.minimum((half.real + 0.4 * arrow) / length, 0.5)
        last = np.maximum(1 - (half.real + 1.3 * arrow) / length, first)
        middle = first + (last - first) * BERTHS
        reach = np.minimum(half.real / length, 0.5) + np.float32(1e-3)
        back, centre, front = _along(lines, np.stack([middle - reach, middle, middle + reach]))
        sag = (back + front) / 2 - centre
        # On a bend the label sits between the curve's middle and its chord, to cover both.
        centre = (centre + 0.35 * sag).ravel()
        turn = unit(front - back).ravel() if self.turn_labels else np.ones_like(centre)
        misfit = 0.9 * (middle - 0.5) ** 2 + (np.abs(sag) / (half.imag + arrow / 4)) ** 2
        return Boxes(centre, np.full_like(centre, half), turn), misfit.ravel()

    def _surroundings(self, edge: int, lines: Array) -> Surroundings:
        """What lies within reach of any of these lines, in the frame of the edge's chord."""
        chord, arrow = self.chords[edge], self.scene.arrow
        half = self.labels.half[edge]
        margin = 2.2 * arrow + (half.imag if self.turn_labels else abs(half))
        seen = chord.local(lines)
        low = complex(seen.real.min(), seen.imag.min())
        high = complex(seen.real.max(), seen.imag.max())
        middle, window = (low + high) / 2, (high - low) / 2 + complex(margin, margin)

        def within(points: Array, radius: Array | float) -> Array:
            offset = chord.local(points) - middle
            close: Array = np.abs(offset.real) < window.real + radius
            return close & (np.abs(offset.imag) < window.imag + radius)  # type: ignore[no-any-return]

        others = np.arange(len(self.ends)) != edge
        solids = within(self.solids.centre, np.abs(self.solids.half))
        solids[self.ends[edge]] = False
        labels = within(self.labels.centre, np.abs(self.labels.half)) & others & self.labelled
        tails, tips = self.lines[:, :-1], self.lines[:, 1:]
        segments = within((tails + tips) * 0.5, np.abs(tips - tails) * 0.5) & others[:, None]
        return Surroundings(
            area=self.scene.area,
            arrow=arrow,
            own_nodes=self.solids[self.ends[edge]],
            solids=self.solids[solids],
            labels=self.labels[labels],
            tails=tails[segments],
            tips=tips[segments],
            arrowheads=tips[segments[:, -1], -1],
            roots=tails[segments[:, 0], 0],
        )


def route(drawing: Drawing, scene: Scene, at: Array) -> Router:
    router = Router(drawing, scene, at)
    edges = sorted(range(len(drawing.links)), key=lambda edge: router.chords[edge].length)
    for strike in (STRIKE / 8, STRIKE / 2):
        for edge in edges:
            router.improve(edge, strike)
    troubled = [edge for edge in edges if router.improve(edge)]
    for _ in range(8):
        troubled = [edge for edge in troubled if router.improve(edge, daring=True)]
    return router


def _fanned(drawing: Drawing, chords: list[Chord]) -> Array:
    """Straight shapes, except that edges between the same two nodes bow apart."""
    shapes = np.zeros((len(chords), TERMS), np.float32)
    for (first, _), bundle in bundles(drawing).items():
        pitch = max(drawing.links[edge].label_height for edge in bundle) + 1.5 * drawing.arrow
        for rank, edge in enumerate(bundle):
            side = 1 if drawing.links[edge].source == first else -1
            lane = side * (rank - (len(bundle) - 1) / 2)
            leeway = chords[edge].leeway
            shapes[edge, :BOW] = np.clip(lane * 1.5 * drawing.arrow, -leeway, leeway)
            shapes[edge, BOW] = lane * pitch - shapes[edge, :BOW].mean() / 2
    return shapes


def _along(lines: Array, fractions: Array) -> Array:
    """Points part of the way along each line, whose index is the fractions' last axis but one."""
    position = np.minimum(np.maximum(fractions, 0), 1) * SEGMENTS
    index = np.minimum(position.astype(np.intp), SEGMENTS - 1)
    row = np.arange(len(lines))[:, None]
    tail, tip = lines[row, index], lines[row, index + 1]
    points: Array = tail + (tip - tail) * (position - index).astype(np.float32)
    return points
