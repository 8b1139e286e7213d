"""Everything that content says about Edgerunner, typed. Every rules function takes one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from neonpress.core.text import fold
from neonpress.core.words import Words
from neonpress.edgerunner.rules.kinds import ConstraintKind, EffectKind
from neonpress.edgerunner.rules.terms import Action, Entity, Options, Rung, Skill, Slot, Track

# A roll compares every skill many times, so only this much of a name is looked at.
_TELLING = 200
ONE_TRACK = "stress"


@dataclass(frozen=True, eq=False)
class Catalog:
    """Mappings are by id, in content's order. `grammar` builds the one-line form on first use."""

    options: Options
    effects: Mapping[str, EffectKind]
    constraints: Mapping[str, ConstraintKind]
    skills: Mapping[str, Skill]
    tracks: Mapping[str, Track]
    actions: Mapping[str, Action]
    slots: Mapping[str, Slot]
    entities: Mapping[str, Entity]
    ladder: tuple[Rung, ...]
    time_track: tuple[str, ...]
    words: Words
    grammar: Callable[[], object]
    # The English name of each translated skill.
    originals: Mapping[str, str] = field(default_factory=dict)

    def with_options(self, **changes: Any) -> "Catalog":
        """The same game at a table with other options."""
        return replace(self, options=replace(self.options, **changes))

    def skill(self, name: str) -> Skill | None:
        """The listed skill with this name or alias, in any case or spacing."""
        return self._skills_by_key.get(name) or self._skills_by_key.get(skill_key(name))

    def saved(self, skill: str) -> str:
        """A skill's name as a file holds it, which is the same in every language."""
        return self.originals.get(skill, skill)

    def track_of(self, skill: str) -> Track | None:
        """The stress track that this skill is the rating of, if it is one."""
        found = self.skill(skill)
        return self.tracks.get(found.id) if found else None

    @cached_property
    def track_names(self) -> dict[str, str]:
        """Those of every track, the supporting cast's too, by id."""
        profiles = (entity.profile for entity in self.entities.values() if entity.profile)
        others = (ONE_TRACK, *(id for profile in profiles for id in profile.own_tracks))
        names = {id: self.words(f"cast.{id}") for id in others}
        return names | {id: track.name for id, track in self.tracks.items()}

    def terms(self, parameter_type: str) -> Mapping[str, Track | Slot | Entity | Action]:
        """What can fill a parameter of this type; empty if content has no list for it."""
        lists: dict[str, Mapping[str, Track | Slot | Entity | Action]] = {
            "track": self.tracks,
            "slot": self.slots,
            "entity": self.entities,
            "action": self.actions,
        }
        return lists.get(parameter_type, {})

    def ladder_word(self, total: int) -> str:
        """Totals beyond the ladder's ends take the word at that end."""
        return min(self.ladder, key=lambda rung: abs(rung.value - total)).name

    @cached_property
    def paying_track(self) -> Track:
        """The track that upgrade stress goes to, unless the effect names another."""
        return [track for track in self.tracks.values() if track.pays][-1]

    @cached_property
    def pyramid(self) -> tuple[int, ...]:
        """The ratings of a character's skills, highest first."""
        return tuple(rung.value for rung in reversed(self.ladder) for _ in range(rung.pyramid))

    @cached_property
    def _skills_by_key(self) -> dict[str, Skill]:
        skills = self.skills.values()
        aliases = {
            skill_key(alias): skill for skill in skills for alias in (skill.id, *skill.aliases)
        }
        names = {skill_key(skill.name): skill for skill in skills}
        return aliases | names | {skill.name: skill for skill in skills}

    @cached_property
    def facts(self) -> Mapping[str, str]:
        """The lists and numbers that the rules' text quotes, by placeholder."""
        skills, actions = self.skills.values(), self.actions.values()
        listed, comma = self.words.listed, self.words.text("common.comma")
        facts = names_of(self.skills, self.tracks, self.slots) | {
            "paying_track": self.paying_track.name,
            "skills": listed([skill.name for skill in skills if skill.group == "skill"]),
            "categories": listed([skill.name for skill in skills if skill.group == "category"]),
            "pyramid": comma.join(map(str, self.pyramid)),
            "pyramid_size": str(len(self.pyramid)),
            "tracks": listed([track.name for track in self.tracks.values()]),
            "ladder": comma.join(f"{rung.name} ({signed(rung.value)})" for rung in self.ladder),
            "scene_actions": listed([action.name for action in actions if action.scene]),
            "conflict_actions": listed([action.name for action in actions if action.conflict]),
            "time_track": comma.join(self.time_track),
            "entity_stress": comma.join(
                self.words("wording.entity-stress", entity=entity.name, stress=entity.base_stress)
                for entity in self.entities.values()
            ),
        }
        for slot in self.slots.values():
            facts[f"{slot.id}_shifts"] = str(slot.shifts)
            facts[f"{slot.id}_recovery"] = slot.recovery.text
            facts[f"{slot.id}_faster"] = slot.faster.text
        for id, entity in self.entities.items():
            if profile := entity.profile:
                own = (*profile.tracks, *profile.own_tracks)
                tracks = [name for track, name in self.track_names.items() if track in own]
                facts[f"{id}_traits"] = listed([self.words(f"cast.{e}") for e in profile.traits])
                facts[f"{id}_tracks"] = listed(tracks)
                facts[f"{id}_ratings"] = comma.join(map(str, profile.ratings))
                for number in ("aspects", "threshold", "points", "consequence"):
                    facts[f"{id}_{number}"] = str(getattr(profile, number) or 0)
        for effect in self.effects.values():
            facts[f"{effect.id.replace('-', '_')}_stress"] = effect.base_stress_text
        for fact, effect_id, name in _BOUNDS:
            if parameter := self.effects[effect_id].parameters.get(name):
                facts[f"min_{fact}"] = str(parameter.minimum)
                facts[f"max_{fact}"] = str(parameter.maximum)
        return facts


_BOUNDS = (
    ("boost", "boost-skill", "boost"),
    ("slot_boost", "boost-consequence", "boost"),
    ("new_slot", "new-consequence", "capacity"),
)


def names_of(*terms: Mapping[str, Skill | Track | Slot]) -> dict[str, str]:
    """Placeholders such as `track.humanity`, by which a text follows a pack's new name."""
    named = [term for each in terms for term in each.values()]
    return {f"{type(term).__name__.lower()}.{term.id}": term.name for term in named}


def skill_key(name: str) -> str:
    """What two spellings of one skill share. Signs stay, so that C and C++ differ."""
    return _key(name[:_TELLING])


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    return " ".join(fold(name).replace("-", " ").replace("_", " ").split())


def signed(number: int) -> str:
    """`+2`, `0`, `-1`."""
    return f"{number:+}" if number else "0"
