"""Whether an upgrade's constraints hold, and the ratings and thresholds that follow from that.

Except for `track_threshold`, these take a character and a situation as `settle` returns them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from neonpress.core.text import fold, quoted
from neonpress.edgerunner.rules.cast import base_threshold
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.situation import Situation, settle, track_hit
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.edgerunner.rules.wording import constraint_sentence


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether an upgrade applies, why, and the id of the rule that says so."""

    upgrade: Upgrade
    applies: bool
    reason: str
    rule: str


@dataclass(frozen=True, slots=True)
class Rating:
    """The skill that is really used, its rating, and the boosts on it."""

    skill: str
    rating: int
    boost: int
    verdicts: tuple[Verdict, ...]


@dataclass(frozen=True, slots=True)
class Threshold:
    """`upgrades` are those that set it, and so are in use when the track is hit."""

    value: int
    upgrades: tuple[Upgrade, ...] = ()


def judge(
    upgrade: Upgrade, character: Character, situation: Situation, catalog: Catalog
) -> Verdict:
    """The verdict of the constraints and the player's choice, whatever the effect is about."""
    say = catalog.words.under("verdict")
    automatic = is_automatic(upgrade)
    own_action = situation.who_acts == "self" or upgrade.effect.type == "control-entity"
    if not own_action and not upgrade.constraint("external"):
        return Verdict(upgrade, False, say("owner-only"), "edgerunner.external")
    for constraint in upgrade.constraints:
        if why := _obstacle(constraint, character, situation, catalog):
            rule = catalog.constraints[constraint.type].rule or "edgerunner.constraints"
            limit = constraint_sentence(constraint, catalog)
            return Verdict(upgrade, False, say("unmet", constraint=limit, why=why), rule)
    if (upgrade.note or not automatic) and upgrade.aspect not in situation.using:
        why = say("note-unsaid", note=upgrade.note) if automatic else say("not-chosen")
        return Verdict(upgrade, False, why, "edgerunner.automatic")
    rule = catalog.effects[upgrade.effect.type].rule or "edgerunner.custom"
    return Verdict(upgrade, True, say("in-scope" if automatic else "chosen"), rule)


def rate(character: Character, skill: str, situation: Situation, catalog: Catalog) -> Rating:
    """What is brought to bear when this skill is called for, with a verdict on what bears on it."""
    verdicts = []
    used = skill
    for upgrade in _about(character, "replace-skill", "replaces", skill):
        verdict = judge(upgrade, character, situation, catalog)
        if verdict.applies and situation.who_acts == "self" and character.rating(skill) > 0:
            reason = catalog.words("verdict.has-skill", skill=skill)
            verdict = Verdict(upgrade, False, reason, "edgerunner.replace-details")
        elif verdict.applies and used != skill:
            reason = catalog.words("verdict.stood-in", skill=used)
            verdict = Verdict(upgrade, False, reason, "edgerunner.stacking")
        elif verdict.applies:
            used = upgrade.effect.text("skill")
        verdicts.append(verdict)
    boosts = stack(_about(character, "boost-skill", "skill", used), character, situation, catalog)
    rating = character.rating(used) if situation.who_acts == "self" else situation.rating
    return Rating(used, rating, total_boost(boosts), (*verdicts, *boosts))


def stack(
    boosts: Iterable[Upgrade], character: Character, situation: Situation, catalog: Catalog
) -> list[Verdict]:
    """Verdicts on boosts to one thing. They add, unless the table lets only the largest apply."""
    verdicts = [judge(upgrade, character, situation, catalog) for upgrade in boosts]
    applying = [verdict for verdict in verdicts if verdict.applies]
    if not catalog.options.largest_boost_only or not applying:
        return verdicts
    largest = max(applying, key=lambda verdict: verdict.upgrade.effect.number("boost"))
    reason = catalog.words("verdict.largest-only", aspect=quoted(largest.upgrade.aspect))
    return [
        Verdict(each.upgrade, False, reason, "edgerunner.stacking")
        if each.applies and each is not largest
        else each
        for each in verdicts
    ]


def total_boost(verdicts: Iterable[Verdict]) -> int:
    return sum(each.upgrade.effect.number("boost") for each in verdicts if each.applies)


def threshold(
    character: Character, track: str, situation: Situation, catalog: Catalog
) -> Threshold:
    """The highest box that this track can take in this situation."""
    if track in character.defenses:
        return Threshold(character.defenses[track])
    rating = rate(character, catalog.track_names[track], on_own_track(situation, track), catalog)
    return Threshold(
        (base_threshold(character, catalog) or 0) + rating.rating + rating.boost,
        tuple(verdict.upgrade for verdict in rating.verdicts if verdict.applies),
    )


def track_threshold(
    character: Character, track: str, catalog: Catalog, situation: Situation | None = None
) -> int:
    """A track's threshold, from names as typed. Give the situation for constrained boosts."""
    holder, settled = settle(character, situation or Situation(), catalog)
    return threshold(holder, track_hit(character, track, catalog), settled, catalog).value


def on_own_track(situation: Situation, track: str) -> Situation:
    """The same situation, as it bears on a hit to one of the character's own tracks."""
    return replace(situation, track=track, actor="self")


_AUTOMATIC = ("boost-skill", "boost-consequence", "new-consequence", "accelerate-recovery")
# The constraints that the rules judge. Only the table can judge a pack's.
JUDGED = (
    *("action", "opposing-skill", "stress-track", "range", "target"),
    *("stress-level", "external", "delayed"),
)


def is_automatic(upgrade: Upgrade) -> bool:
    """Whether it applies without being chosen, if it is in scope and any note holds."""
    return upgrade.effect.type in _AUTOMATIC and not upgrade.constraint("external")


def _about(character: Character, effect: str, parameter: str, skill: str) -> list[Upgrade]:
    key = skill_key(skill)
    return [
        upgrade
        for upgrade in character.upgrades
        if upgrade.effect.type == effect and skill_key(upgrade.effect.text(parameter)) == key
    ]


def _obstacle(
    constraint: Clause, character: Character, situation: Situation, catalog: Catalog
) -> str | None:
    """Why the constraint does not hold, or None if it does."""
    circumstances: dict[str, tuple[str, object]] = {
        "action": ("action", situation.action),
        "opposing-skill": ("skill", situation.opposing_skill),
        "stress-track": ("track", situation.track),
        "range": ("zones", situation.range),
        "target": ("target", situation.target),
    }
    if constraint.type in circumstances:
        parameter, found = circumstances[constraint.type]
        if found in (None, ""):
            return catalog.words(f"verdict.no-{constraint.type}")
        same = skill_key(str(found)) == skill_key(str(constraint.get(parameter)))
        return None if same else catalog.words(f"verdict.other-{constraint.type}", found=found)
    match constraint.type:
        case "stress-level":
            return _stress_level(constraint, character, situation, catalog)
        case "external":
            return _external(constraint, situation, catalog)
        case "delayed":
            return _delayed(situation, catalog)
    return None if constraint.type in situation.holds else catalog.words("verdict.unsaid")


def _stress_level(
    constraint: Clause, character: Character, situation: Situation, catalog: Catalog
) -> str | None:
    track = constraint.text("track")
    marked = character.marked(track)
    if constraint.get("level") != "overstressed":
        return catalog.words("verdict.marked") if marked else None
    if not marked:
        return catalog.words("verdict.unmarked")
    # An upgrade that depends on a stress level cannot also help to decide one.
    others = tuple(each for each in character.upgrades if not each.constraint("stress-level"))
    limit = threshold(replace(character, upgrades=others), track, situation, catalog).value
    return None if max(marked) > limit else catalog.words("verdict.not-over", threshold=limit)


def _external(constraint: Clause, situation: Situation, catalog: Catalog) -> str | None:
    who = constraint.text("who")
    if situation.who_acts == "self":
        return catalog.words("verdict.own-action")
    if who and situation.ally and not _could_be(who, situation, catalog):
        return catalog.words("verdict.other-ally", found=situation.ally)
    if situation.who_acts == "ally" and not situation.consent:
        return catalog.words("verdict.no-consent")
    return None


def _could_be(who: str, situation: Situation, catalog: Catalog) -> bool:
    """`who` is a name, or a type of entity: "goons" covers a goon, whatever it is called."""

    def entity_type(name: str) -> str | None:
        for entity in catalog.entities.values():
            if fold(name).removesuffix("s") in map(fold, (entity.name, *entity.aliases)):
                return entity.id
        return None

    if situation.who_acts == "entity" and (wanted := entity_type(who)):
        return entity_type(situation.ally) in (wanted, None)
    return fold(who) == fold(situation.ally)


def _delayed(situation: Situation, catalog: Catalog) -> str | None:
    if situation.in_conflict(catalog):
        return None if situation.continuing else catalog.words("verdict.waits")
    if situation.roller == "opponent" and situation.hurried:
        return catalog.words("verdict.hurried")
    return None
