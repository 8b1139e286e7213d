"""The ways to stay in after a hit, and the exact chance that a roll takes a character out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from neonpress.edgerunner.absorbing import Guard, begin, box_for, guard, marked_up_to
from neonpress.edgerunner.catalog import Catalog
from neonpress.edgerunner.character import Character
from neonpress.edgerunner.dice import OUTCOMES, WAYS
from neonpress.edgerunner.hits import Hit, Pending, fire, invokable
from neonpress.edgerunner.rolls import resolve_roll
from neonpress.edgerunner.situation import Situation
from neonpress.edgerunner.slots import ConsequenceSlot
from neonpress.edgerunner.upgrade import Upgrade

MOST_WAYS = 24
# Best play is a search that doubles with each slot. This many steps take a fraction of a second.
_MOST_STEPS = 50_000


@dataclass(frozen=True, slots=True)
class Way:
    """What to spend on a hit, the box that is then marked (0 for none), and the hits left."""

    invokes: int
    slots: tuple[str, ...]
    box: int
    hits: tuple[Hit, ...]


@dataclass(frozen=True, slots=True)
class Risk:
    """The chance of being taken out: spending nothing, and spending in the best possible way.

    `at_best` is None if the character has too many slots and upgrades to try every way.
    """

    unaided: Fraction
    at_best: Fraction | None


def ways_to_survive(character: Character, pending: Pending, catalog: Catalog) -> tuple[Way, ...]:
    """Ways to stay in after the first pending hit that spend nothing needlessly, cheapest first.

    There are none if it must take the character out, and at most MOST_WAYS.
    """
    pending = begin(character, pending, catalog)
    if not pending.hits:
        return ()
    search = _Search(character, pending, catalog)
    state, hit = search.start(pending), pending.hits[0]
    defence = search.guard(hit.track)
    marked, bonus = character.marked(hit.track), catalog.options.invoke_bonus
    open_boxes = (box for box in range(1, defence.threshold.value + 1) if box not in marked)
    needed = hit.size - max(open_boxes, default=0)
    largest_first = sorted(defence.slots, key=lambda slot: -slot.shifts)
    found = []
    for invokes in range(state.invokes + 1):
        short = needed - invokes * bonus
        for slots in islice(_just_enough(largest_first, short), MOST_WAYS):
            absorbed = sum(slot.shifts for slot in slots)
            if invokes and absorbed - short >= bonus:
                continue
            box = box_for(hit.size - invokes * bonus - absorbed, marked)
            hits = search.spend(state, invokes, slots, box).pending.hits
            way = Way(invokes, tuple(slot.key for slot in slots), box, hits)
            found.append(((absorbed, invokes), way))
    return tuple(way for _, way in sorted(found, key=lambda each: each[0])[:MOST_WAYS])


def chance_taken_out(
    character: Character,
    situation: Situation,
    catalog: Catalog,
    *,
    invokes: Sequence[str] = (),
    dice: int | None = None,
) -> Risk:
    """Over every fall of the dice, or for given `dice`. Hits that set off hits are counted.

    `invokes` are those spent on the roll itself. Rerolls are not counted as a way out.
    """
    falls = WAYS if dice is None else {dice: OUTCOMES}
    rolls = [resolve_roll(character, situation, each, catalog, invokes=invokes) for each in falls]
    search = _Search(rolls[0].character, rolls[0].pending, catalog)
    lost = [roll.pending for roll in rolls if not search.survives_unaided(roll.pending)]
    unaided = Fraction(sum(falls[each.dice] for each in lost), OUTCOMES)
    try:
        hopeless = [each for each in lost if not search.survives(search.start(each))]
    except _TooManyWays:
        return Risk(unaided, None)
    return Risk(unaided, Fraction(sum(falls[each.dice] for each in hopeless), OUTCOMES))


def chance_of_one_use(character: Character, upgrade: Upgrade, catalog: Catalog) -> Fraction:
    """The chance that this upgrade's hit, and any that it sets off, take the character out."""
    falls = [fire([upgrade], Pending((), dice), catalog) for dice in WAYS]
    search = _Search(character, falls[0], catalog)
    lost = sum(WAYS[each.dice] for each in falls if not search.survives_unaided(each))
    return Fraction(lost, OUTCOMES)


def _just_enough(
    slots: Sequence[ConsequenceSlot], needed: int
) -> Iterator[tuple[ConsequenceSlot, ...]]:
    """Sets of slots, given largest first, that absorb enough and would not without any one."""
    if needed <= 0:
        yield ()
    elif sum(slot.shifts for slot in slots) >= needed:
        for index, slot in enumerate(slots):
            for rest in _just_enough(slots[index + 1 :], needed - slot.shifts):
                yield (slot, *rest)


class _TooManyWays(Exception):
    pass


@dataclass(frozen=True, slots=True)
class _State:
    pending: Pending
    stress: dict[str, tuple[int, ...]]
    filled: frozenset[str]
    invokes: int


class _Search:
    """Plays out one roll's hits. Scope is fixed for the roll, so each track is judged once."""

    def __init__(self, character: Character, pending: Pending, catalog: Catalog) -> None:
        self._character = character
        self._pending = pending
        self._catalog = catalog
        self._guards: dict[str, Guard] = {}
        self._lost: set[object] = set()
        self._steps = 0

    def guard(self, track: str) -> Guard:
        if track not in self._guards:
            self._guards[track] = guard(self._character, track, self._pending, self._catalog)
        return self._guards[track]

    def start(self, pending: Pending) -> _State:
        invokes = min(self._character.fate_points, len(invokable(self._character, pending)))
        return _State(pending, dict(self._character.stress), frozenset(), invokes)

    def spend(
        self, state: _State, invokes: int, slots: Sequence[ConsequenceSlot], box: int
    ) -> _State:
        track = state.pending.hits[0].track
        in_use = [*self.guard(track).threshold.upgrades, *(u for s in slots for u in s.upgrades)]
        return _State(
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

    def survives(self, state: _State) -> bool:
        pending = state.pending
        if not pending.hits:
            return True
        hits = tuple((hit.track, hit.size) for hit in pending.hits)
        stress = frozenset(state.stress.items())
        key = pending.dice, hits, frozenset(pending.fired), stress, state.filled, state.invokes
        if key in self._lost:
            return False
        hit, bonus = pending.hits[0], self._catalog.options.invoke_bonus
        empty = [slot for slot in self.guard(hit.track).slots if slot.key not in state.filled]
        for slots in self._subsets(empty, hit.size):
            absorbed = sum(slot.shifts for slot in slots)
            for invokes in range(state.invokes + 1):
                self._step(1 + len(pending.hits) + len(pending.fired))
                box = self._box(state, absorbed + invokes * bonus)
                if box is not None and self.survives(self.spend(state, invokes, slots, box)):
                    return True
                if box == 0:
                    break
        self._lost.add(key)
        return False

    def _box(self, state: _State, absorbed: int) -> int | None:
        """The box that the first hit marks, or None if it takes the character out."""
        hit = state.pending.hits[0]
        box = box_for(hit.size - absorbed, state.stress.get(hit.track, ()))
        return box if box <= max(self.guard(hit.track).threshold.value, 0) else None

    def _subsets(
        self, slots: Sequence[ConsequenceSlot], size: int
    ) -> Iterator[tuple[ConsequenceSlot, ...]]:
        """Every set of slots, but for those that go on after the whole hit is absorbed."""
        yield ()
        for index, slot in enumerate(slots if size > 0 else ()):
            for rest in self._subsets(slots[index + 1 :], size - slot.shifts):
                yield (slot, *rest)

    def _step(self, work: int) -> None:
        self._steps += work
        if self._steps > _MOST_STEPS:
            raise _TooManyWays
