"""While nodes move, keep a stretch of every edge clear of other edges, for its label."""

import numpy as np

from neonpress.layout.node_costs import Move
from neonpress.layout.scene import Scene
from neonpress.layout.shapes import TINY, Array, exit_distance, reach, unit

# Where a label might sit, from as near one end of its edge as it can go to the other.
BERTHS = np.linspace(0, 1, 6, dtype=np.float32)
# Berths are dear to cost, so at most this many spots, besides the node's own, get them.
FINALISTS = 7


class LabelRoom:
    """For each berth of each tie, the number of other ties that run through it."""

    def __init__(self, scene: Scene, at: Array) -> None:
        self.scene = scene
        ties = scene.ties
        self.blockers = np.zeros((len(BERTHS), len(ties.first)), np.int16)
        start, end = at[ties.first], at[ties.second]
        every = np.arange(len(start))
        for tie in every:
            blocked = self._blocked(every, start, end, start[tie], end[tie])
            self.blockers += blocked & (every != tie)

    def choose(self, move: Move, cost: Array, label_cost: float) -> int:
        """Take the cheapest spot, once each struck label is added to its `cost`."""
        # Spot 0 is the node's own. No other can gain more on it than by freeing every label.
        dearest = cost[0] + label_cost * self.blockers.min(axis=0).sum()
        rivals = 1 + cost[1:].argsort(kind="stable")[:FINALISTS]
        finalists = np.append(0, rivals[cost[rivals] < dearest])
        if len(finalists) == 1:
            return 0
        blockers = self.blockers_at(move, move.spots[finalists])
        best = (cost[finalists] + label_cost * blockers.min(axis=0).sum(axis=0)).argmin()
        self.blockers = blockers[:, :, best]
        return int(finalists[best])

    def blockers_at(self, move: Move, spots: Array) -> Array:
        """What `blockers` would be with the node at each spot, of which the first is its own."""
        star, ties = move.star, self.scene.ties
        far = star.far_ties[:, None, None]
        far_start, far_end = move.at[move.first, None, None], move.at[move.second, None, None]
        leads = (ties.first[star.ties] == move.node)[:, None]
        start = np.where(leads, spots, move.anchors[:, None])
        end = np.where(leads, move.anchors[:, None], spots)
        mine = star.ties[:, None]

        added = self._blocked(far, far_start, far_end, start, end).sum(axis=2, dtype=np.int16)
        by_far = self._blocked(mine[None], start[None], end[None], far_start, far_end)
        by_own = self._blocked(mine[None], start[None], end[None], start[:, None], end[:, None])
        by_own &= (mine != star.ties)[:, :, None]
        blockers: Array = np.empty((*self.blockers.shape, len(spots)), np.int16)
        blockers[:, star.far_ties] = self.blockers[:, star.far_ties, None] + added - added[:, :, :1]
        blockers[:, star.ties] = by_far.sum(axis=1, dtype=np.int16) + by_own.sum(axis=1)
        return blockers

    def _blocked(self, tie: Array, start: Array, end: Array, tail: Array, tip: Array) -> Array:
        """Whether the segment from tail to tip runs through each berth (the new first axis)."""
        scene, ties = self.scene, self.scene.ties
        heading = unit(end - start)
        half = reach(ties.label_half[tie], heading) + scene.arrow / 4
        nearest = exit_distance(scene.half[ties.first[tie]], heading) + scene.arrow + half
        hidden = exit_distance(scene.half[ties.second[tie]], heading) + scene.arrow + half
        slack = np.abs(end - start) - hidden - nearest
        berths = nearest + slack * BERTHS.reshape(-1, *[1] * slack.ndim)

        # Clip the segment to the strip that the label slides along.
        width = reach(ties.label_half[tie], heading * 1j) + 0.3 * scene.arrow
        tail, span = (tail - start) * heading.conj(), (tip - tail) * heading.conj()
        slope = 1 / (span.imag + np.float32(TINY) * (span.imag == 0))
        enters = np.minimum(np.maximum((-width - tail.imag) * slope, 0), 1)
        leaves = np.minimum(np.maximum((width - tail.imag) * slope, 0), 1)
        middle = tail.real + span.real * (enters + leaves) * 0.5
        extent = (np.abs(span.real * (leaves - enters)) * 0.5 + half) * (enters != leaves)
        blocked: Array = np.abs(berths - middle) < extent
        return blocked
