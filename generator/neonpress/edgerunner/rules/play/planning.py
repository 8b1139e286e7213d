"""Playing out one roll's hits, to find whether any way of spending keeps a character in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.absorbing import Guard, box_for, guard, marked_up_to
from neonpress.edgerunner.rules.play.hits import Pending, fire, invokable, paying_track
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.slots import ConsequenceSlot


class TooManyPlans(Exception):
    """Sharing slots among hits is bin covering, so no search is quick for every character."""


@dataclass(frozen=True, slots=True)
class State:
    """A character part of the way through a roll's hits."""

    pending: Pending
    stress: dict[str, tuple[int, ...]]
    filled: frozenset[str]
    invokes: int


class _Worth(NamedTuple):
    """What filling a slot would do. Two slots of equal worth can stand in for each other."""

    gain: int  # the most that it absorbs, less the hits that it deals
    by_track: tuple[tuple[str, int, tuple[tuple[str, int], ...]], ...]


class Planner:
    """Scope is fixed for the roll, so each track is judged once, whatever the dice."""

    def __init__(
        self, character: Character, pending: Pending, catalog: Catalog, steps: int = 0
    ) -> None:
        self._character = character
        self._catalog = catalog
        self._guards: dict[str, Guard] = {}
        self._pending = pending
        self._lost: set[object] = set()
        self._worth: dict[str, _Worth] = {}
        self._paying: dict[str, str] = {}
        self._tracks: list[str] = []
        self._steps_left = steps

    def guard(self, track: str) -> Guard:
        if track not in self._guards:
            self._guards[track] = guard(self._character, track, self._pending, self._catalog)
        return self._guards[track]

    def start(self, pending: Pending) -> State:
        invokes = min(self._character.fate_points, len(invokable(self._character, pending)))
        return State(pending, dict(self._character.stress), frozenset(), invokes)

    def spend(
        self, state: State, invokes: int, slots: Sequence[ConsequenceSlot], box: int
    ) -> State:
        track = state.pending.hits[0].track
        in_use = [*self.guard(track).threshold.upgrades, *(u for s in slots for u in s.upgrades)]
        return State(
            fire(in_use, replace(state.pending, hits=state.pending.hits[1:]), self._catalog),
            state.stress | {track: marked_up_to(box, state.stress.get(track, ()))},
            state.filled | {slot.key for slot in slots},
            state.invokes - invokes,
        )

    def survives_unaided(self, pending: Pending) -> bool:
        state = self.start(pending)
        while state.pending.hits:
            box = self._box(state, 0)
            if box is None:
                return False
            state = self.spend(state, 0, (), box)
        return True

    def survives_at_best(self, pending: Pending) -> bool:
        """Raises TooManyPlans."""
        upgrades = (*self._character.upgrades, *pending.situation.borrowed)
        self._paying = {
            each.aspect: paying_track(each, price(each, self._catalog), pending.situation)
            for each in upgrades
        }
        self._tracks = sorted({*self._paying.values(), *(hit.track for hit in pending.hits)})
        self._worth = self._worth_of_slots(replace(pending, hits=()))
        self._lost = set()
        return self._survives(self.start(pending))

    def _survives(self, state: State) -> bool:
        pending = state.pending
        if not pending.hits:
            return True
        hits = tuple((hit.track, hit.size) for hit in pending.hits)
        stress = frozenset(state.stress.items())
        key = hits, frozenset(pending.fired), stress, state.filled, state.invokes
        if key in self._lost or sum(size for _, size in hits) > self._most_borne(state):
            return False
        if any(self._survives(self.spend(state, *plan)) for plan in self._plans(state)):
            return True
        self._lost.add(key)
        return False

    def _plans(self, state: State) -> Iterator[tuple[int, tuple[ConsequenceSlot, ...], int]]:
        """The invokes and slots worth spending on the first hit, and the box that it then marks."""
        pending = state.pending
        hit, bonus = pending.hits[0], self._catalog.options.invoke_bonus
        empty = [slot for slot in self.guard(hit.track).slots if slot.key not in state.filled]
        empty.sort(key=lambda slot: self._worth[slot.key], reverse=True)
        # A slot that spares no box can only help by setting off a track boost at a better moment.
        paying = {self._paying[each.aspect] for slot in empty for each in slot.upgrades}
        boosts = (e for track in paying - {hit.track} for e in self.guard(track).threshold.upgrades)
        timing_matters = any(each.aspect not in pending.fired for each in boosts)
        for slots in self._subsets(empty, hit.size):
            shifts = [slot.shifts for slot in slots]
            before = None
            for invokes in range(state.invokes + 1):
                self._step(1)
                absorbed = sum(shifts) + invokes * bonus
                box = self._box(state, absorbed)
                needless = slots and self._box(state, absorbed - min(shifts)) == box
                if box is not None and box != before and (timing_matters or not needless):
                    self._step(len(pending.hits) + len(pending.fired) + len(self._worth))
                    yield invokes, slots, box
                if box == 0:
                    break
                before = box

    def _worth_of_slots(self, pending: Pending) -> dict[str, _Worth]:
        worth: dict[str, _Worth] = {}
        for track in self._tracks:
            for slot in self.guard(track).slots:
                dealt = fire(slot.upgrades, pending, self._catalog).hits
                gain, by_track = worth.get(slot.key, _Worth(0, ()))
                here = track, slot.shifts, tuple((hit.track, hit.size) for hit in dealt)
                net = slot.shifts - sum(hit.size for hit in dealt)
                worth[slot.key] = _Worth(max(gain, net), (*by_track, here))
        return worth

    def _most_borne(self, state: State) -> int:
        """No plan outlasts more shifts than every open box, invoke and slot can take together."""
        boxes = sum(
            box
            for track in self._tracks
            for box in range(1, self.guard(track).threshold.value + 1)
            if box not in state.stress.get(track, ())
        )
        slots = sum(worth.gain for key, worth in self._worth.items() if key not in state.filled)
        return boxes + slots + state.invokes * self._catalog.options.invoke_bonus

    def _box(self, state: State, absorbed: int) -> int | None:
        """The box that the first hit marks, or None if it takes the character out."""
        hit = state.pending.hits[0]
        box = box_for(hit.size - absorbed, state.stress.get(hit.track, ()))
        return box if box <= max(self.guard(hit.track).threshold.value, 0) else None

    def _subsets(
        self, slots: Sequence[ConsequenceSlot], size: int
    ) -> Iterator[tuple[ConsequenceSlot, ...]]:
        """Each different set of slots, but for those that go on after the hit is absorbed."""
        yield ()
        for index, slot in enumerate(slots if size > 0 else ()):
            if index == 0 or self._worth[slot.key] != self._worth[slots[index - 1].key]:
                for rest in self._subsets(slots[index + 1 :], size - slot.shifts):
                    yield (slot, *rest)

    def _step(self, work: int) -> None:
        self._steps_left -= work
        if self._steps_left < 0:
            raise TooManyPlans
