"""What an attempt comes to in this scene: its defaults, its situation, and who else it touches."""

from dataclasses import replace
from typing import NamedTuple

from neonpress.core.problems import Refusal
from neonpress.core.text import fold
from neonpress.edgerunner.rules.cast import tracks_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.hits import Pending
from neonpress.edgerunner.rules.play.rolls import Roll, judge_upgrades, resolve_roll
from neonpress.edgerunner.rules.play.situation import Situation, settle, track_hit
from neonpress.edgerunner.rules.scene import fate
from neonpress.edgerunner.rules.scene.state import Attempt, Member, Scene, Thrown
from neonpress.edgerunner.rules.upgrade import Upgrade

ON_OWN_TRACK = ("defend", "recover")


class Worked(NamedTuple):
    """`others` has the hits that lenders' and an opponent's upgrades deal them, by id."""

    roll: Roll
    shifts: int
    others: dict[str, Pending]


def in_conflict(scene: Scene, attempt: Attempt, catalog: Catalog) -> bool:
    """An action that only a conflict has begins one."""
    action = catalog.actions.get(attempt.action)
    return scene.exchange > 0 or bool(action and not action.scene)


def aimed_at(scene: Scene, attempt: Attempt) -> Member | None:
    return scene.members.get(attempt.at)


def completed(scene: Scene, id: str, attempt: Attempt, catalog: Catalog) -> Attempt:
    """With the usual answer to what is not said, and without what its action has no use for."""
    character = scene.member(id).character
    usual = (e.id for e in catalog.actions.values() if (e.conflict if scene.exchange else e.scene))
    first = "attack" if scene.exchange and "attack" in catalog.actions else next(usual, "")
    named = Situation(skill=attempt.skill, action=attempt.action or first, using=attempt.using)
    _, settled = settle(character, named, catalog)
    action = "continue" if settled.continuing else settled.action
    chosen = (character.upgrade(each) for each in settled.using)
    controls = any(each and each.effect.type == "control-entity" for each in chosen)
    attempt = replace(
        attempt,
        skill=settled.skill,
        action=action,
        using=settled.using,
        actor="entity" if controls else attempt.actor,
        at=attempt.at if takes_aim(action) else "",
        aspect=attempt.aspect.strip() if action == "maneuver" else "",
        bid=attempt.bid if in_conflict(scene, replace(attempt, action=action), catalog) else 0,
    )
    if attempt.at == id:
        raise Refusal(f"{character.name} cannot be their own opponent.", "edgerunner.contest")
    other = scene.member(attempt.at).character if attempt.at else None
    if (bearer := character if action in ON_OWN_TRACK else other) and action != "contest":
        track = attempt.track or tracks_of(bearer, catalog)[0]
        track_hit(bearer, track, catalog)
        attempt = replace(attempt, track=track, target="another" if other else "self")
    return replace(attempt, target="another") if other else attempt


def takes_aim(action: str) -> bool:
    return action in ("attack", "contest")


def loans(scene: Scene, id: str) -> list[tuple[str, Upgrade]]:
    """What others have lent this member, each after its lender's id. An aspect counts once."""
    found = {
        fold(aspect): (lender, upgrade)
        for lender, member in scene.members.items()
        for aspect, borrower in member.lent.items()
        if borrower == id and not member.character.taken_out
        if (upgrade := member.character.upgrade(aspect)) and upgrade.constraint("external")
        if not scene.members[id].character.upgrade(aspect)
    }
    return list(found.values())


def situation_of(scene: Scene, id: str, thrown: Thrown, catalog: Catalog) -> Situation:
    attempt, character = thrown.attempt, scene.members[id].character
    other, conflict = aimed_at(scene, attempt), in_conflict(scene, attempt, catalog)
    situation = Situation(
        skill=attempt.skill,
        action=attempt.action,
        opposing_skill=attempt.opposing_skill,
        opposition=attempt.opposition,
        track=attempt.track,
        range=attempt.range,
        target=attempt.target,
        roller=attempt.actor,
        rating=attempt.rating,
        ally=attempt.ally,
        consent=attempt.actor == "ally",
        conflict=conflict,
        continuing=thrown.continuing,
        joining=attempt.joining and attempt.actor == "entity" and not thrown.continuing,
        using=tuple(filter(character.upgrade, attempt.using)),
        pays=attempt.pays,
        holds=attempt.holds,
        aspects=(*(e.text for e in scene.aspects), *(fate.aspects_on(other) if other else ())),
    )
    if other and not conflict:
        opposed = _opposing(other.character, attempt, 0, catalog)
        situation = replace(situation, opposition=opposed.total)
    lent = _accepted(scene, id, attempt, situation, catalog)
    return replace(situation, borrowed=tuple(each for all in lent.values() for each in all))


def worked_out(scene: Scene, id: str, thrown: Thrown, catalog: Catalog) -> Worked:
    member, attempt = scene.members[id], thrown.attempt
    situation = situation_of(scene, id, thrown, catalog)
    # Its invokes are paid for, and stay good whatever has become of their aspects.
    points = member.character.fate_points
    roll = resolve_roll(
        replace(member.character, fate_points=points + len(thrown.invoked)),
        replace(situation, aspects=(*situation.aspects, *thrown.invoked)),
        thrown.dice,
        catalog,
        invokes=thrown.invoked,
    )
    spent = (*roll.pending.invoked, *thrown.rerolled)
    roll = replace(roll, pending=replace(roll.pending, invoked=spent))
    others = {}
    for lender, lent in _accepted(scene, id, attempt, situation, catalog).items():
        helping = lending(situation, member.name, lent)
        owner = scene.members[lender].character
        others[lender] = resolve_roll(owner, helping, thrown.dice, catalog).pending
    if (other := aimed_at(scene, attempt)) and not situation.conflict:
        others[attempt.at] = _opposing(other.character, attempt, thrown.dice, catalog).pending
    return Worked(roll, roll.shifts - attempt.bid, others)


def _opposing(other: Character, attempt: Attempt, dice: int, catalog: Catalog) -> Roll:
    """The same contest, from the side that does not roll."""
    theirs = Situation(
        skill=attempt.opposing_skill,
        opposing_skill=attempt.skill,
        action=attempt.action,
        using=tuple(filter(other.upgrade, attempt.opposing_using)),
        roller="opponent",
        conflict=False,
    )
    return resolve_roll(other, theirs, dice, catalog)


def lending(situation: Situation, ally: str, lent: list[Upgrade]) -> Situation:
    using = tuple(each.aspect for each in lent)
    bare = replace(situation, borrowed=(), pays="", joining=False, actor=None)
    return replace(bare, roller="ally", ally=ally, consent=True, using=using)


def _accepted(
    scene: Scene, id: str, attempt: Attempt, situation: Situation, catalog: Catalog
) -> dict[str, list[Upgrade]]:
    """By lender, the loans that are wanted, and whose constraints hold on the lender's side."""
    found: dict[str, list[Upgrade]] = {}
    for lender, upgrade in loans(scene, id):
        if upgrade.aspect in attempt.accepting:
            helping = lending(situation, scene.members[id].name, [upgrade])
            verdicts = judge_upgrades(scene.members[lender].character, helping, catalog)
            if any(each.applies and each.upgrade == upgrade for each in verdicts):
                found.setdefault(lender, []).append(upgrade)
    return found
