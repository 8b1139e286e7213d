"""A roll in three steps: it is thrown, aspects are invoked on it, and it is kept."""

from collections.abc import Sequence
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, fold, listed, quoted
from neonpress.edgerunner.rules.catalog import Catalog, signed
from neonpress.edgerunner.rules.play import recovery
from neonpress.edgerunner.rules.play.hits import Hit, Pending, check_dice, check_standing
from neonpress.edgerunner.rules.play.situation import Situation, track_hit, unknown
from neonpress.edgerunner.rules.scene import fate, harm, turns
from neonpress.edgerunner.rules.scene.attempts import (
    Worked,
    aimed_at,
    completed,
    in_conflict,
    worked_out,
)
from neonpress.edgerunner.rules.scene.state import Attempt, Placed, Played, Scene, Thrown, Told

_INVOKES = "edgerunner.invokes"


def action_name(attempt: Attempt, catalog: Catalog) -> str:
    """A roll may outlast the pack that had its action."""
    return action.name if (action := catalog.actions.get(attempt.action)) else attempt.action


def declared(scene: Scene, id: str, attempt: Attempt, catalog: Catalog) -> Thrown:
    """The roll before its dice. A continue is the last roll again, with its dice and no invokes."""
    attempt, member = completed(scene, id, attempt, catalog), scene.members[id]
    if attempt.action != "continue":
        return Thrown(attempt, 0)
    if not (last := member.last):
        raise Refusal(f"{member.name} has no action to continue.", "edgerunner.continue")
    again = replace(last.attempt, bid=attempt.bid)
    return Thrown(again, last.dice, last.faces, continuing=min(last.continuing + 1, 100))


def begun(scene: Scene, id: str, thrown: Thrown, catalog: Catalog) -> Played:
    """The scene once the action is hers to take."""
    member, attempt, played = scene.members[id], thrown.attempt, Played(scene)
    check_standing(member.character)
    turns.check_free(member)
    if other := aimed_at(scene, attempt):
        check_standing(other.character)
    if not in_conflict(scene, attempt, catalog):
        return played
    chosen = filter(None, map(member.character.upgrade, attempt.using))
    extra = next((each.aspect for each in chosen if each.effect.type == "extra-action"), None)
    if extra:
        played = played if scene.exchange else turns.next_exchange(scene)
        played = played.then(turns.take_extra(played.scene, id, extra))
    else:
        played = turns.take_turn(scene, id)
    if other:
        played = played._replace(scene=played.scene.changed(attempt.at, fighting=True))
    if extra or thrown.continuing:
        return played
    return played.then(turns.end_defenses(played.scene, id, catalog))


def throw(
    scene: Scene, id: str, attempt: Attempt, dice: int, faces: Sequence[int], catalog: Catalog
) -> Played:
    """`faces` are those of the `dice`, if they are known."""
    thrown = declared(scene, id, attempt, catalog)
    if thrown.attempt.action == "maneuver" and not thrown.attempt.aspect:
        raise Refusal("Name the aspect that the maneuver is to place.", "edgerunner.maneuver")
    if not thrown.continuing:
        thrown = replace(thrown, dice=dice, faces=tuple(faces))
    scene, events = begun(scene, id, thrown, catalog)
    roll, other = worked_out(scene, id, thrown, catalog).roll, aimed_at(scene, thrown.attempt)
    member, action = scene.members[id], action_name(thrown.attempt, catalog)
    doing = f"{'continues' if thrown.continuing else 'rolls'} {roll.skill or 'no skill'}"
    doing += f" ({action}{f', against {other.name}' if other else ''})"
    used = [quoted(each.upgrade.aspect) for each in roll.verdicts if each.applies]
    text = f"{member.name} {doing}{f' with {listed(used)}' if used else ''}"
    text += f": dice {signed(thrown.dice)}, total {signed(roll.total)}, {roll.ladder}."
    told = Told(
        "continue" if thrown.continuing else "roll", text, "edgerunner.dice", id, thrown.faces
    )
    return Played(scene.changed(id, thrown=thrown), (*events, told))


def aspects_for(scene: Scene, id: str, catalog: Catalog) -> list[str]:
    """Those that she can pay to invoke on her open roll."""
    return fate.affordable(scene, id, open_roll(scene, id, catalog).roll.pending)


def invoke(
    scene: Scene,
    id: str,
    name: str,
    catalog: Catalog,
    reroll: tuple[int, Sequence[int]] | None = None,
) -> Played:
    """For a bonus, or for the new dice of a `reroll`: their total, and any faces."""
    thrown, member, known = _open(scene, id), scene.members[id], aspects_for(scene, id, catalog)
    aspect = next((each for each in known if fold(each) == fold(name)), None)
    if fold(name) in map(fold, (*thrown.invoked, *thrown.rerolled)):
        raise Refusal(f"{quoted(name)} has already been invoked on this roll.", _INVOKES)
    if aspect is None and not member.character.fate_points:
        raise Refusal(f"{member.name} has no fate point left.", _INVOKES)
    if aspect is None:
        raise unknown(name, "an aspect that can be invoked", known, _INVOKES)
    if reroll is None:
        thrown = replace(thrown, invoked=(*thrown.invoked, aspect))
        gain = f"for {signed(catalog.options.invoke_bonus)}"
    elif thrown.continuing:
        raise Refusal("A continue has no roll to make again.", "edgerunner.continue")
    else:
        check_dice(dice := reroll[0])
        spent = (*thrown.rerolled, aspect)
        thrown = replace(thrown, dice=dice, faces=tuple(reroll[1]), rerolled=spent)
        gain = f"to roll again, for dice {signed(dice)}"
    scene, free = fate.with_free_spent(scene.changed(id, thrown=thrown), id, [aspect])
    # Nobody opposes a roll in a conflict.
    opponent = None if scene.exchange else aimed_at(scene, thrown.attempt)
    if not free:
        scene = fate.with_points(scene, id, -1)
        scene = fate.with_points(scene, thrown.attempt.at if opponent else "", 1)
    roll = open_roll(scene, id, catalog).roll
    paid = (
        "It is free"
        if free
        else f"The point goes to {opponent.name if opponent else 'the referee'}"
    )
    text = f"{member.name} invokes {quoted(aspect)} {gain}: total {signed(roll.total)}, "
    faces = thrown.faces if reroll else ()
    told = Told(
        "reroll" if reroll else "invoke", f"{text}{roll.ladder}. {paid}.", _INVOKES, id, faces
    )
    return Played(scene, (told,))


def keep(scene: Scene, id: str, catalog: Catalog, mark: bool = False) -> Played:
    """The roll takes effect. With `mark`, those of her hits that need nothing spent are marked."""
    thrown, worked = _open(scene, id), open_roll(scene, id, catalog)
    last = thrown if scene.exchange else None
    played = _effect(scene.changed(id, thrown=None, last=last), id, thrown, worked, catalog)
    for whose, pending in {id: worked.roll.pending, **worked.others}.items():
        played = played.then(harm.dealt(played.scene, whose, pending, catalog))
    return played.then(harm.absorb_unaided(played.scene, id, catalog)) if mark else played


def open_roll(scene: Scene, id: str, catalog: Catalog) -> Worked:
    return worked_out(scene, id, _open(scene, id), catalog)


def _open(scene: Scene, id: str) -> Thrown:
    if not (thrown := scene.member(id).thrown):
        raise Refusal(f"{scene.members[id].name} has no roll that lies open.", _INVOKES)
    return thrown


def _effect(scene: Scene, id: str, thrown: Thrown, worked: Worked, catalog: Catalog) -> Played:
    attempt, shifts, member = thrown.attempt, worked.shifts, scene.members[id]
    other, own = aimed_at(scene, attempt), attempt.actor == "self"

    def told(after: Scene, text: str, rule: str) -> Played:
        return Played(after, (Told("outcome", text, rule, id),))

    if attempt.action == "attack" and other and shifts > 0:
        track = track_hit(other.character, attempt.track, catalog)
        suffered = Situation(
            action="attack",
            opposing_skill=worked.roll.skill,
            range=attempt.range,
            roller="opponent",
            conflict=True,
        )
        after = harm.with_hits(
            scene, attempt.at, Pending((Hit(track, shifts),), thrown.dice, suffered)
        )
        text = f"{member.name} hits {other.name} for {shifts}, on {catalog.track_names[track]}."
        return told(after, text, "edgerunner.conflict")
    if attempt.action == "attack" and other:
        return told(scene, f"{member.name} misses {other.name}.", "edgerunner.conflict")
    if attempt.action == "maneuver" and shifts >= 0:
        free = fate.free_invokes(shifts)
        text = (
            f"{member.name} places {quoted(attempt.aspect)}, with {counted(free, 'free invoke')}."
        )
        after = fate.place(scene, Placed(attempt.aspect, member.side, free))
        return told(after, text, "edgerunner.maneuver")
    if attempt.action == "defend" and own:
        defending = recovery.defend(member.character, attempt.track, shifts, catalog)
        return turns.taken_up(scene, id, defending)
    if attempt.action == "recover" and own:
        marked = member.character.marked(track_hit(member.character, attempt.track, catalog))
        if not any(box <= shifts for box in marked):
            return told(scene, f"{member.name} clears no box.", "edgerunner.recover")
        recovered = recovery.recover(member.character, attempt.track, shifts, catalog)
        return turns.taken_up(scene, id, recovered)
    result = f"succeeds, with {counted(shifts, 'shift')}" if shifts >= 0 else f"fails by {-shifts}"
    if attempt.opposition is None and not (other or scene.exchange or attempt.aspect):
        result = f"keeps {signed(shifts)}, {worked.roll.ladder}"
    return told(scene, f"{member.name} {result}.", "edgerunner.contest")
