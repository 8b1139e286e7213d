"""Every edge's present curve and label, and the step that improves one edge among the rest."""

import numpy as np

from neonpress.layout import choices, edge_costs
from neonpress.layout.curves import Chord
from neonpress.layout.edge_costs import Surroundings
from neonpress.layout.geometry import Drawing
from neonpress.layout.ports import opening_shapes
from neonpress.layout.scene import Scene
from neonpress.layout.shapes import Array, Boxes, level_boxes, level_gap

SEGMENTS = 12
# Berths are dear to cost, so only the present curve and this many of the best others get them.
FINALISTS = 4
# A daring step follows curves this many times more finely, and has as many times the finalists.
DARING = 3


class Router:
    def __init__(self, drawing: Drawing, scene: Scene, at: Array) -> None:
        self.scene = scene
        self.solids = level_boxes(at, scene.half)
        self.chords = chords(scene, at)
        self.shapes = opening_shapes(drawing, self.chords)
        self.lines = self.chords.trimmed(self.shapes, SEGMENTS)
        # Each label's half size when level, and when along its edge.
        sizes = [
            (complex(*e.level_size), complex(e.label_width, e.label_height)) for e in drawing.links
        ]
        self.halves = np.array(sizes, np.complex64).reshape(-1, 2) / 2
        middles = self.lines[:, SEGMENTS // 2].copy()
        self.labels = Boxes(middles, self.halves[:, 0].copy(), np.ones_like(middles))
        # What each edge cost at its last visit, apart from its crossings.
        self.unease = np.full(len(self.lines), np.inf)
        # Until an edge has been visited, its label is not in anything's way.
        self.labelled = np.zeros(len(self.lines), bool)

    def improve(self, edge: int, strike: float, daring: np.random.Generator | None = None) -> None:
        """Give an edge the best of some curves, and its label the best berth on that curve.

        `strike` is the cost of crossing another label, which is low while that label will still
        get a turn to slide away. A `daring` step tries random curves in place of the usual few.
        """
        chord, present = self.chords[edge], self.shapes[edge]
        if daring:
            shapes, detail = (
                choices.daring_shapes(chord, present, self.scene.spacing, daring),
                DARING,
            )
        else:
            shapes, detail = choices.plain_shapes(chord, present), 1
        lines = chord.trimmed(shapes, SEGMENTS * detail)
        near = self._surroundings(edge, lines)
        cost = (
            edge_costs.obstruction(lines, near, strike)
            + edge_costs.bending(chord, shapes)
            + (tangle := edge_costs.tangling(chord, shapes, near))
            + edge_costs.jostling(lines, near)
        )
        finalists = np.append(0, 1 + cost[1:].argsort(kind="stable")[: FINALISTS * detail])
        near = self._surroundings(edge, lines[finalists])
        best, berth = self._berth(edge, lines[finalists], cost[finalists], near)
        chosen = finalists[best]
        self.shapes[edge], self.lines[edge] = shapes[chosen], lines[chosen, ::detail]
        self.unease[edge] = cost[chosen] - tangle[chosen] + berth

    def label(self, edge: int) -> None:
        """Give the label the best berth on the edge's present curve. Most edges need no more."""
        lines = self.lines[edge, None]
        near = self._surroundings(edge, lines)
        cost = edge_costs.obstruction(lines, near, edge_costs.STRIKE)
        cost += edge_costs.jostling(lines, near)
        self.unease[edge] = cost[0] + self._berth(edge, lines, cost, near)[1]

    def _berth(self, edge: int, lines: Array, cost: Array, near: Surroundings) -> tuple[int, float]:
        """Put the label where it and its line cost least. Gives that line, and the berth's cost."""
        labels, misfit = choices.berths(lines, self.halves[edge], near.arrow)
        curves = np.arange(len(misfit)) // len(choices.BERTHS) % len(lines)
        misfit = misfit + edge_costs.berthing(labels, lines[curves, -1], near)
        berth = (cost[curves] + misfit).argmin()
        self.labels.centre[edge], self.labels.turn[edge] = labels.centre[berth], labels.turn[berth]
        self.labels.half[edge], self.labelled[edge] = labels.half[berth], True
        return curves[berth], misfit[berth]

    def _surroundings(self, edge: int, lines: Array) -> Surroundings:
        """What lies within reach of any of these lines, or of a label on one."""
        chord, arrow, ends = self.chords[edge], self.scene.arrow, self.scene.ends[edge]
        margin = 2.2 * arrow + abs(self.halves[edge, 0])
        seen = chord.local(lines)
        low = np.complex64(seen.real.min() + 1j * seen.imag.min())
        high = np.complex64(seen.real.max() + 1j * seen.imag.max())

        def within(points: Array, radius: Array) -> Array:
            gap = level_gap(chord.local(points) - (low + high) / 2, np.asarray((high - low) / 2))
            close: Array = gap < radius + margin
            return close

        others = np.arange(len(self.lines)) != edge
        solids = within(self.solids.centre, np.abs(self.solids.half))
        solids[ends] = False
        labels = within(self.labels.centre, np.abs(self.labels.half)) & others & self.labelled
        tails, tips = self.lines[:, :-1], self.lines[:, 1:]
        segments = within((tails + tips) * 0.5, np.abs(tips - tails) * 0.5) & others[:, None]
        return Surroundings(
            area=self.scene.area,
            gutter=self.scene.gutter,
            arrow=arrow,
            own_nodes=self.solids[ends],
            solids=self.solids[solids],
            labels=self.labels[labels],
            tails=tails[segments],
            tips=tips[segments],
            arrowheads=tips[segments[:, -1], -1],
            roots=tails[segments[:, 0], 0],
        )


def chords(scene: Scene, at: Array) -> Chord:
    return Chord.between(at[scene.ends], scene.half[scene.ends], scene.corners[scene.ends])
