"""What is going on when dice are rolled or a hit lands."""

from dataclasses import dataclass, replace
from typing import Literal

from neonpress.core.problems import Refusal
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.edgerunner.rules.cast import own_track
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.dice import Roller
from neonpress.edgerunner.rules.upgrade import Upgrade

Actor = Literal["self", "ally", "entity"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """What is left out is taken not to hold, so an upgrade that needs it does not apply."""

    skill: str = ""  # the skill that the character's side uses, even if the opponent rolls
    action: str = ""  # while continuing, the action that is continued
    opposing_skill: str = ""
    opposition: int | None = None  # the opposing skill's rating, or the difficulty
    track: str = ""  # the track that the action affects
    range: int | None = None
    target: Literal["self", "another"] | None = None
    roller: Literal["self", "opponent", "ally", "entity", "nobody"] = "self"
    actor: Actor | None = None  # whose action it is, if `roller` does not say
    rating: int = 0  # the skill rating of an ally or entity that acts
    ally: str = ""  # who is helped
    consent: bool = False  # whether the ally accepts the help
    conflict: bool | None = None  # left out, the action says
    continuing: int = 0  # 1 on the first continue, 2 on the second...
    joining: bool = False  # a controlled entity is first brought into the conflict
    hurried: bool = False  # the opponent spends shifts to finish a scene action sooner
    time: str = ""  # how long the scene action usually takes, on the time track
    using: tuple[str, ...] = ()  # the aspects of upgrades that are chosen, or whose notes hold
    pays: str = ""  # the track chosen for the stress of upgrades whose own track she lacks
    holds: tuple[str, ...] = ()  # ids of a pack's constraints, which only the table can judge
    aspects: tuple[str, ...] = ()  # aspects of the scene or of others that may be invoked
    borrowed: tuple[Upgrade, ...] = ()  # external upgrades that other characters lend

    @property
    def who_acts(self) -> Actor:
        if self.actor:
            return self.actor
        if self.roller == "ally":
            return "ally"
        return "entity" if self.roller == "entity" or self.joining else "self"

    @property
    def side(self) -> Roller:
        """An ally's or entity's roll counts as your own, as does a roll for the stress alone."""
        return "opponent" if self.roller == "opponent" else "self"

    def borrows(self, aspect: str) -> bool:
        return any(each.aspect == aspect for each in self.borrowed)

    def in_conflict(self, catalog: Catalog) -> bool | None:
        """None if nothing says."""
        if self.conflict is not None:
            return self.conflict
        if self.continuing or self.joining:
            return True
        action = catalog.actions.get(self.action)
        return action.conflict if action and action.conflict != action.scene else None


def settle(
    character: Character, situation: Situation, catalog: Catalog
) -> tuple[Character, Situation]:
    """Both as the rules read them: names in their one spelling, and borrowed upgrades in hand."""
    for lent in situation.borrowed:
        if not lent.constraint("external"):
            reason = f"{quoted(lent.aspect)} is not external, so it helps only its owner."
            raise Refusal(reason, "edgerunner.external")
        if character.upgrade(lent.aspect):
            reason = f"{quoted(lent.aspect)} is already on this character. Lend it only once."
            raise Refusal(reason, "edgerunner.external")
        # Its owner's own roll judges the constraints that look at the owner.
        kept = tuple(c for c in lent.constraints if c.type not in ("external", "stress-level"))
        character = replace(
            character, upgrades=(*character.upgrades, replace(lent, constraints=kept))
        )
    action = _action(situation, catalog)
    continues = action == "continue"
    chosen = (*situation.using, *(lent.aspect for lent in situation.borrowed))
    return character, replace(
        situation,
        skill=_skill(situation.skill, catalog),
        opposing_skill=_skill(situation.opposing_skill, catalog),
        action="" if continues else action,
        continuing=situation.continuing or int(continues),
        track=track_id(situation.track, catalog) if situation.track else "",
        pays=track_hit(character, situation.pays, catalog) if situation.pays else "",
        using=tuple(dict.fromkeys(_aspect(name, character) for name in chosen)),
    )


def track_id(name: str, catalog: Catalog) -> str:
    if track := catalog.track_of(name):
        return track.id
    for id, called in catalog.track_names.items():
        if skill_key(name) in (skill_key(id), skill_key(called)):
            return id
    raise unknown(name, "a stress track", list(catalog.tracks), "edgerunner.tracks")


def track_hit(character: Character, name: str, catalog: Catalog) -> str:
    """The id of the character's own track, from a name as typed."""
    return own_track(character, track_id(name, catalog), catalog)


def unknown(name: str, what: str, choices: list[str], rule: str) -> Refusal:
    fix = f" Choose {listed([quoted(each) for each in choices], 'or')}." if choices else ""
    return Refusal(f"{quoted(name)} is not {what}.{did_you_mean(name, choices) or fix}", rule)


def _skill(name: str, catalog: Catalog) -> str:
    skill = catalog.skill(name)
    return skill.name if skill else name


def _action(situation: Situation, catalog: Catalog) -> str:
    if not situation.action:
        return ""
    key = skill_key(situation.action)
    for action in catalog.actions.values():
        if key in map(skill_key, (action.id, action.name, *action.aliases)):
            fighting = situation.conflict or situation.continuing or situation.joining
            if fighting and not action.conflict:
                reason = (
                    f"{action.name.capitalize()} is a scene action: a conflict has no such action."
                )
                raise Refusal(reason, "edgerunner.conflict-actions")
            if situation.conflict is False and not action.scene:
                reason = f"{action.name.capitalize()} is an action in a conflict, not outside one."
                raise Refusal(reason, "edgerunner.scene-actions")
            return action.id
    raise unknown(situation.action, "an action", list(catalog.actions), "edgerunner.action")


def _aspect(name: str, character: Character) -> str:
    if upgrade := character.upgrade(name):
        return upgrade.aspect
    aspects = [each.aspect for each in character.upgrades]
    raise unknown(name, "one of this character's upgrades", aspects, "edgerunner.automatic")
