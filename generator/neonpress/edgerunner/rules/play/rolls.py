"""One roll: which upgrades apply and why the others do not, the total, and the hits."""

from collections.abc import Sequence
from dataclasses import dataclass

from neonpress.core.problems import Refusal
from neonpress.core.text import quoted
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.hits import (
    Hit,
    Pending,
    check_dice,
    check_standing,
    fire,
    invoke,
)
from neonpress.edgerunner.rules.play.scope import Rating, Verdict, judge, rate
from neonpress.edgerunner.rules.play.situation import Situation, settle, track_hit, unknown
from neonpress.edgerunner.rules.upgrade import Upgrade

_SLOT_EFFECTS = ("boost-consequence", "new-consequence", "accelerate-recovery")
# Without these there is no action to roll for, so choosing one that cannot apply is refused.
_ENABLING_EFFECTS = ("extra-action", "control-entity")


@dataclass(frozen=True, slots=True)
class Reroll:
    """The aspect that is invoked to roll again, and what the new dice come to."""

    aspect: str
    dice: int


@dataclass(frozen=True, slots=True)
class Roll:
    """`total` is rating, boost and invokes, with the dice if the character's side rolled them.

    `shifts` is by how much the character's side is ahead. `character` has paid for any invokes,
    and has yet to absorb the `pending` hits.
    """

    character: Character
    skill: str
    rating: int
    boost: int
    dice: int
    total: int
    ladder: str
    shifts: int
    verdicts: tuple[Verdict, ...]
    pending: Pending
    delayed: bool
    time: str

    @property
    def hits(self) -> tuple[Hit, ...]:
        return self.pending.hits


def resolve_roll(
    character: Character,
    situation: Situation,
    dice: int,
    catalog: Catalog,
    *,
    invokes: Sequence[str] = (),
    reroll: Reroll | None = None,
) -> Roll:
    """`dice` is their raw total; while continuing, that of the original roll."""
    check_standing(character)
    check_dice(dice)
    if reroll:
        _check_reroll(reroll, situation)
        dice = reroll.dice
    holder, settled = settle(character, situation, catalog)
    rating = rate(holder, settled.skill, settled, catalog)
    verdicts = _verdicts(holder, rating, settled, catalog)
    applying = [verdict.upgrade for verdict in verdicts if verdict.applies]
    _check_enabled(verdicts, settled)

    pending = Pending(
        _incoming(character, settled, dice, catalog), dice, settled, stress=character.stress
    )
    paid, pending = invoke(character, [*invokes, *([reroll.aspect] if reroll else [])], pending)
    pending = fire([each for each in applying if _in_use(each, settled, catalog)], pending, catalog)

    total = rating.rating + rating.boost + len(invokes) * catalog.options.invoke_bonus
    against = settled.opposition or 0
    action = catalog.actions.get(settled.action)
    if settled.roller == "opponent":
        against += dice
    elif settled.roller != "nobody" and (action is None or action.rolled):
        total += dice
        against = 0 if settled.in_conflict(catalog) else against
    own_scene = settled.side == "self" and not settled.in_conflict(catalog)
    delayed = own_scene and any(each.constraint("delayed") for each in applying)
    return Roll(
        character=paid,
        skill=rating.skill,
        rating=rating.rating,
        boost=rating.boost,
        dice=dice,
        total=total,
        ladder=catalog.ladder_word(total),
        shifts=total - against,
        verdicts=verdicts,
        pending=pending,
        delayed=delayed,
        time=_time_taken(settled.time, delayed, catalog),
    )


def judge_upgrades(
    character: Character, situation: Situation, catalog: Catalog
) -> tuple[Verdict, ...]:
    """A verdict on every upgrade, for a roll in this situation. No dice are needed."""
    holder, settled = settle(character, situation, catalog)
    return _verdicts(holder, rate(holder, settled.skill, settled, catalog), settled, catalog)


def _verdicts(
    character: Character, rating: Rating, situation: Situation, catalog: Catalog
) -> tuple[Verdict, ...]:
    on_the_skill = {verdict.upgrade: verdict for verdict in rating.verdicts}

    def verdict(upgrade: Upgrade) -> Verdict:
        if upgrade in on_the_skill:
            return on_the_skill[upgrade]
        if why := beside_the_point(upgrade, rating.skill, situation, catalog):
            return Verdict(upgrade, False, *why)
        return judge(upgrade, character, situation, catalog)

    return tuple(map(verdict, character.upgrades))


def beside_the_point(
    upgrade: Upgrade, skill: str, situation: Situation, catalog: Catalog
) -> tuple[str, str] | None:
    """Why the effect has nothing to do with this roll, and the rule; None if it may have."""
    kind, named = upgrade.effect.type, upgrade.effect.text("skill")
    used = f"the skill used is {skill}" if skill else "no skill is used"
    if kind == "boost-skill" and catalog.track_of(named):
        return f"It is in use when the {named} track takes a hit.", "edgerunner.boost-track"
    if kind == "boost-skill":
        return f"It boosts {named}, and {used}.", "edgerunner.boost-skill"
    if kind == "replace-skill":
        replaced = upgrade.effect.text("replaces")
        return f"It is in use only when {replaced} is called for.", "edgerunner.replace-skill"
    if kind in _SLOT_EFFECTS and not upgrade.constraint("external"):
        return "It is in use when its slot is filled.", "edgerunner.consequence-scope"
    if kind == "extra-action" and situation.in_conflict(catalog) is False:
        return "An extra action has no use outside a conflict.", "edgerunner.extra-action"
    if kind == "extra-action" and skill_key(named) not in map(skill_key, (skill, situation.skill)):
        return f"Its extra action is taken with {named}, and {used}.", "edgerunner.extra-action"
    if kind == "control-entity" and situation.who_acts != "entity":
        return "It is in use only when its entity acts.", "edgerunner.control-entity"
    return None


def _in_use(upgrade: Upgrade, situation: Situation, catalog: Catalog) -> bool:
    """In a conflict, a controlled entity costs stress only when it is first brought in."""
    if upgrade.effect.type == "control-entity" and situation.in_conflict(catalog):
        return situation.joining or bool(upgrade.constraint("delayed"))
    return True


def _check_enabled(verdicts: Sequence[Verdict], situation: Situation) -> None:
    for verdict in verdicts:
        upgrade = verdict.upgrade
        # A delayed one is rightly chosen before the continue that brings it into effect.
        needed = upgrade.effect.type in _ENABLING_EFFECTS and verdict.rule != "edgerunner.delayed"
        if needed and not verdict.applies and upgrade.aspect in situation.using:
            raise Refusal(
                f"{quoted(upgrade.aspect)} cannot be used. {verdict.reason}", verdict.rule
            )


def _check_reroll(reroll: Reroll, situation: Situation) -> None:
    check_dice(reroll.dice)
    if situation.roller == "opponent":
        raise Refusal("Only your own side's dice can be rolled again.", "edgerunner.invokes")
    if situation.continuing or situation.action == "continue":
        raise Refusal("A continue has no roll to make again.", "edgerunner.continue")


def _incoming(
    character: Character, situation: Situation, dice: int, catalog: Catalog
) -> tuple[Hit, ...]:
    """An attack's shifts are a hit: the attacker's rating and dice, on the track attacked."""
    attacked = situation.roller == "opponent" and situation.action == "attack"
    if not attacked or situation.who_acts != "self" or situation.opposition is None:
        return ()
    shifts = situation.opposition + dice
    if not situation.track or shifts <= 0:
        return ()
    return (Hit(track_hit(character, situation.track, catalog), shifts),)


def _time_taken(usual: str, delayed: bool, catalog: Catalog) -> str:
    if not usual:
        return ""
    steps = [skill_key(step) for step in catalog.time_track]
    if skill_key(usual) not in steps:
        raise unknown(usual, "on the time track", list(catalog.time_track), "edgerunner.time-track")
    return catalog.time_track[min(steps.index(skill_key(usual)) + delayed, len(steps) - 1)]
