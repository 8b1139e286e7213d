"""The example conflict, played through the engine with fixed dice, at this table's options."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from neonpress.core.problems import Refusal
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.absorbing import guard
from neonpress.edgerunner.rules.play.hits import Hit
from neonpress.edgerunner.rules.play.rolls import Roll
from neonpress.edgerunner.rules.scene import fate, harm, rolling, turns
from neonpress.edgerunner.rules.scene.state import Attempt, Compel, Member, Scene
from neonpress.edgerunner.rules.slots import ConsequenceSlot

# Each one's place in the ready crew's file, and the id of the skill that they roll.
ROLES = {"pim": (3, "electronics"), "bruno": (1, "close-combat"), "bailiff": (6, "combat")}
_COMPELLED = 2


class Landing(NamedTuple):
    """A hit, what was spent on it, and whom it hit, before and after."""

    hit: Hit
    threshold: int
    invokes: int
    slots: tuple[ConsequenceSlot, ...]
    before: Character
    after: Character


class Beat(NamedTuple):
    """One turn. `aspect` was invoked or compelled in it. `landings` are by whom they hit."""

    id: str
    before: Scene
    after: Scene
    aspect: str = ""
    faces: tuple[int, ...] = ()
    roll: Roll | None = None
    landings: tuple[tuple[str, Landing], ...] = ()


def opening(crew: Sequence[Character]) -> Scene:
    return Scene({id: Member(crew[place]) for id, (place, _) in ROLES.items()})


def play(crew: Sequence[Character], catalog: Catalog) -> list[Beat]:
    """It stops short where a pack's numbers leave somebody unable to go on."""
    beats = []
    with suppress(Refusal):
        for beat in _script(opening(crew), catalog):
            beats.append(beat)
    return beats


def _script(scene: Scene, catalog: Catalog) -> Iterator[Beat]:
    placed = catalog.words("example.placed")
    lights = Attempt(action="maneuver", aspect=placed)
    # A maneuver alone would not begin a conflict.
    beat = _act("maneuver", turns.next_exchange(scene).scene, "pim", lights, (1, 0, 0, -1), catalog)
    yield beat._replace(before=scene)
    baton = Attempt(action="attack", at="bruno")
    yield (beat := _act("attack", beat.after, "bailiff", baton, (1, 1, 0, -1), catalog))
    aspect = scene.members["bruno"].character.aspects[_COMPELLED]
    offered = fate.compel(beat.after, "bruno", Compel(aspect)).scene
    yield (beat := Beat("compel", beat.after, fate.answer(offered, "bruno", True).scene, aspect))
    punch = Attempt(action="attack", at="bailiff")
    yield _act("upgrade", beat.after, "bruno", punch, (1, 0, 0, 0), catalog, invoke=placed)


def _act(
    name: str,
    before: Scene,
    id: str,
    attempt: Attempt,
    faces: tuple[int, ...],
    catalog: Catalog,
    invoke: str = "",
) -> Beat:
    attempt = replace(attempt, skill=catalog.skills[ROLES[id][1]].name)
    scene = rolling.throw(before, id, attempt, sum(faces), faces, catalog).scene
    if invoke:
        scene = rolling.invoke(scene, id, invoke, catalog).scene
    roll, landings = rolling.open_roll(scene, id, catalog).roll, []
    scene = rolling.keep(scene, id, catalog).scene
    for whose in ROLES:
        while scene.members[whose].hits:
            scene, landing = _land(scene, whose, catalog)
            landings.append((whose, landing))
    return Beat(name, before, scene, invoke, faces, roll, tuple(landings))


def _land(scene: Scene, id: str, catalog: Catalog) -> tuple[Scene, Landing]:
    """They would sooner take a consequence than spend an invoke, and spend nothing in vain."""
    before, pending = scene.members[id].character, harm.first_hits(scene, id, catalog)
    defence = guard(before, pending.hits[0].track, pending, catalog)
    way = min(harm.ways(scene, id, catalog), key=lambda each: each.invokes, default=None)
    invokes = fate.affordable(scene, id, pending)[: way.invokes if way else 0]
    slots = tuple(each for each in defence.slots if way and each.key in way.slots)
    wounds = {each.key: catalog.words("example.wound") for each in slots}
    scene = harm.absorb(scene, id, catalog, invokes, wounds).scene
    after, limit = scene.members[id].character, defence.threshold.value
    return scene, Landing(pending.hits[0], limit, len(invokes), slots, before, after)
