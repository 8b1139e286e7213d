"""A file's characters as typed characters, with every problem at its place."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.models import as_typed
from neonpress.core.numbers import percent
from neonpress.core.problems import Location, Problem, Severity, raise_on_error
from neonpress.core.text import counted, did_you_mean, fold, listed, quoted
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.upgrades import read_upgrade
from neonpress.edgerunner.rules.cast import cast_skills, profile_of, tracks_of
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.character import Character, Consequence
from neonpress.edgerunner.rules.play.sheet import risk
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.slots import find_slot, slots_of, sure_recovery
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.validity import unlisted_skill
from neonpress.reading.copies import check_card_limit, switched_on
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.pictures import PictureReader

# The author's own example falls on 62% of its uses, so only what is worse than that is news.
DANGEROUS = Fraction(2, 3)


def read_characters(
    document: Document, content: Content, limits: Limits = LOCAL
) -> tuple[tuple[Character, ...], tuple[Problem, ...]]:
    problems: list[Problem] = []
    entries = document.parts("characters")
    catalog, pictures = catalog_of(content), PictureReader(limits)
    pictures.read(document, problems, "back")
    characters = tuple(read_character(entry, catalog, problems, pictures) for entry in entries)
    problems += _repeats([(fold(e.data["name"]), e.data["name"], e.at("name")) for e in entries])
    cards = (upgrade for entry in entries for upgrade in entry.parts("upgrades"))
    advice = raise_on_error([*problems, *check_card_limit(cards, limits, "upgrade")])
    pairs = zip(entries, characters, strict=True)
    return characters, (*advice, *(each for pair in pairs for each in _dangers(*pair, catalog)))


def _dangers(entry: Document, character: Character, catalog: Catalog) -> Iterator[Problem]:
    entries = switched_on(entry.parts("upgrades"), [])
    for upgrade, given in zip(character.upgrades, entries, strict=True):
        if (chance := risk(character, upgrade, catalog)) > DANGEROUS:
            message = (
                f"{quoted(upgrade.aspect)} takes {quoted(character.name)} out on "
                f"{percent(chance, 0)} of its uses, unless a fate point or a consequence is spent. "
                "A higher threshold, a smaller effect or a constraint makes it safer."
            )
            yield Problem(message, given.at("effect"), "advice")


def read_character(
    entry: Document,
    catalog: Catalog,
    problems: list[Problem],
    pictures: PictureReader | None = None,
) -> Character:
    """One character, less whatever is wrong with it, which is added to `problems`."""
    return _CharacterReader(entry, catalog, problems).read(pictures or PictureReader())


def _repeats(named: list[tuple[str, str, Location]]) -> Iterator[Problem]:
    first: dict[str, Location] = {}
    for key, name, at in named:
        if key in first:
            where = f"on line {first[key].line}" if first[key].line else f"at {first[key]}"
            yield Problem(f"{quoted(name)} is already given {where}. Change or remove one.", at)
        first.setdefault(key, at)


class _CharacterReader:
    def __init__(self, entry: Document, catalog: Catalog, problems: list[Problem]) -> None:
        self._entry = entry
        self._catalog = catalog
        self._problems = problems
        self._profile = catalog.entities[kind].profile if (kind := entry.data.get("kind")) else None

    def read(self, pictures: PictureReader) -> Character:
        data = self._entry.data
        character = as_typed(
            Character,
            data,
            skills=self._skills(),
            fate_points=data.get("fate_points", self._catalog.options.fate_points),
            traits=self._traits(),
            picture=pictures.read(self._entry, self._problems),
            # These are read against the rest of the character.
            stress={},
            upgrades=(),
            consequences=(),
        )
        character = self._cast(character) if character.kind else self._full(character)
        marks = {
            track: tuple(range(1, boxes + 1) if isinstance(boxes, int) else sorted(set(boxes)))
            for track, boxes in self._by_track("stress", character).items()
        }
        stress = {track: boxes for track, boxes in marks.items() if boxes}
        defenses = self._by_track("defenses", character)
        character = replace(character, stress=stress, defenses=defenses)
        character = replace(character, upgrades=self._upgrades(character, pictures))
        return replace(character, consequences=self._consequences(character))

    def _skills(self) -> dict[str, int]:
        skills, named = {}, []
        for typed, rating in self._entry.data.get("skills", {}).items():
            at = self._entry.at("skills", typed)
            skill = self._catalog.skill(typed)
            if skill is None and not (self._profile and self._profile.competencies):
                self._note(unlisted_skill(typed, self._catalog), at, "advice")
            name = skill.name if skill else typed
            skills[name] = rating
            named.append((skill_key(name), name, at))
        self._problems += _repeats(named)
        return skills

    def _traits(self) -> dict[str, int]:
        ids, given = self._profile.traits if self._profile else (), self._entry.data.get("traits")
        if given and not ids:
            self._note('"traits" is only for a faction. Remove it.', self._entry.at("traits"))
        names = {fold(e): id for id in ids for e in (id, self._catalog.words(f"cast.{id}"))}
        traits, named = dict.fromkeys(ids, 0), []
        for typed, value in (given or {}).items() if ids else ():
            at = self._entry.at("traits", typed)
            if id := names.get(fold(typed)):
                traits[id] = value
                named.append((id, typed, at))
            else:
                self._not_one_of(typed, "one of a faction's traits", list(ids), at)
        self._problems += _repeats(named)
        if total := sum(traits.values()):
            message = f"By the rules these come to 0, not {total}. They are used as they are."
            self._note(message, self._entry.at("traits"), "advice")
        return traits

    def _full(self, character: Character) -> Character:
        for key, kinds in (("level", "a mob"), ("copies", "the supporting cast")):
            if key in self._entry.data:
                message = f'"{key}" is only for {kinds}. Give a "kind", or remove it.'
                self._note(message, self._entry.at(key))
        broad = character.skills and all(map(self._is_category, character.skills))
        hint = ' For a goon or a mob, add "kind: goon" or "kind: mob".' if broad else ""
        self._check_ratings(
            character.skills.values(), self._catalog.pyramid, "the pyramid is", hint
        )
        return character

    def _cast(self, character: Character) -> Character:
        """Only a missing level stops a card: the referee may bend the rest."""
        entry, catalog, kind = self._entry, self._catalog, character.kind
        profile, skills = profile_of(character, catalog), cast_skills(character, catalog)
        whose = f"{'an' if kind == 'extra' else 'a'} {kind}"
        level = None
        if profile.threshold is None:
            level = entry.data.get("level", max((rating for _, rating in skills), default=0))
            if level < 1:
                self._note(f'Give {whose} its level, as in "level: 3".', entry.at("kind"))
        elif "level" in entry.data:
            self._note(
                f"Only a mob has a level, and this is {whose}. Remove it.", entry.at("level")
            )
        if profile.ratings:
            self._check_ratings((r for _, r in skills), profile.ratings, f"{whose} has")
        shared = sum(character.skills.values()) - sum(rating for _, rating in skills)
        others = not all(self._is_category(name) for name, _ in skills)
        for key, excess, usual in (
            ("aspects", character.aspects[profile.aspects :], counted(profile.aspects, "aspect")),
            (
                "skills",
                skills[1:] and not (profile.ratings or profile.competencies),
                "one category",
            ),
            ("skills", shared > profile.points, f"{profile.points} points to share among tracks"),
            ("skills", others and profile.categories, f"only {catalog.facts['categories']}"),
        ):
            if excess:
                message = f"By the rules {whose} has {usual}. These are used as they are."
                self._note(message, entry.at(key), "advice")
        return replace(character, level=level)

    def _is_category(self, name: str) -> bool:
        return (skill := self._catalog.skill(name)) is not None and skill.group == "category"

    def _check_ratings(
        self, given: Iterable[int], usual: tuple[int, ...], whose: str, hint: str = ""
    ) -> None:
        ratings = tuple(sorted(filter(None, given), reverse=True))
        if ratings and ratings != usual:
            self._note(
                f"These skills are rated {', '.join(map(str, ratings))}, but {whose} "
                f"{', '.join(map(str, usual))}. They are used as they are.{hint}",
                self._entry.at("skills"),
                "advice",
            )

    def _by_track(self, key: str, character: Character) -> dict[str, Any]:
        catalog, found, named = self._catalog, {}, []
        names = {id: catalog.track_names[id] for id in tracks_of(character, catalog)}
        for typed, value in self._entry.data.get(key, {}).items():
            at = self._entry.at(key, typed)
            id = track.id if (track := catalog.track_of(typed)) else fold(typed)
            if id in names:
                found[id] = value
                named.append((id, names[id], at))
            else:
                what = f"a track of this {character.kind}" if character.kind else "a stress track"
                self._not_one_of(typed, what, list(names), at)
        self._problems += _repeats(named)
        return found

    def _upgrades(self, character: Character, pictures: PictureReader) -> tuple[Upgrade, ...]:
        upgrades, named, effort = [], [], Effort()
        catalog, problems = self._catalog, self._problems
        tracks = tracks_of(character, catalog)
        own = tuple(name for name in character.skills if not catalog.skill(name))
        for entry in switched_on(self._entry.parts("upgrades"), problems, "aspect"):
            if upgrade := read_upgrade(entry, catalog, problems, pictures, effort, own):
                lacked = price(upgrade, catalog).track.id not in tracks
                upgrades.append(replace(upgrade, borne_on=tracks) if lacked else upgrade)
                named.append((fold(upgrade.aspect), upgrade.aspect, entry.at("aspect")))
                self._check_fit(upgrade, character, entry)
            elif effort.ran_out:
                break
        # Situations and filled slots name an upgrade by its aspect.
        self._problems += _repeats(named)
        return tuple(upgrades)

    def _check_fit(self, upgrade: Upgrade, character: Character, entry: Document) -> None:
        effect, name = upgrade.effect, quoted(character.name)
        if effect.type == "new-consequence" and fold(upgrade.aspect) in self._catalog.slots:
            message = "A new slot is known by its aspect, and this one is a usual slot's name."
            self._note(f"{message} Describe the upgrade instead.", entry.at("aspect"))
        if effect.type != "replace-skill" or upgrade.constraint("external"):
            return
        used, replaced = effect.text("skill"), effect.text("replaces")
        if character.rating(replaced) > 0:
            message = f"Only a skill that the character lacks can be replaced, and {name} has"
            self._note(f"{message} {replaced}. Boost it instead.", entry.at("effect"))
        elif character.rating(used) <= 0:
            message = f"{name} has no {used}, so using it in place of {replaced} gains nothing."
            self._note(message, entry.at("effect"), "advice")

    def _consequences(self, character: Character) -> tuple[Consequence, ...]:
        given = self._entry.data.get("consequences", ())
        if isinstance(given, dict):
            filled = [
                ({"slot": k, "aspect": v}, self._entry.at("consequences", k))
                for k, v in given.items()
            ]
        else:
            filled = [
                (each, self._entry.at("consequences", i, "slot")) for i, each in enumerate(given)
            ]
        slots = slots_of(character, self._catalog)
        consequences, named = [], []
        for data, at in filled:
            slot = find_slot(data["slot"], slots)
            if not slots:
                self._note(f"A {character.kind} has no consequence slot. Remove this.", at)
                continue
            if slot is None and "waits" not in data:
                # With `waits` it can be a slot that another character's upgrade lent.
                keys = [each.key for each in slots]
                self._not_one_of(data["slot"], "one of this character's slots", keys, at)
                continue
            key = slot.key if slot else data["slot"]
            usual = sure_recovery(slot, character, self._catalog).waits if slot else ()
            waits = data.get("waits", usual)
            consequences.append(Consequence(key, data.get("aspect", ""), tuple(waits)))
            named.append((fold(key), key, at))
        self._problems += _repeats(named)
        return tuple(consequences)

    def _not_one_of(self, name: str, what: str, choices: list[str], at: Location) -> None:
        fix = did_you_mean(name, choices) or f" Use {listed(list(map(quoted, choices)), 'or')}."
        self._note(f"{quoted(name)} is not {what}.{fix}", at)

    def _note(self, message: str, at: Location, severity: Severity = "error") -> None:
        self._problems.append(Problem(message, at, severity))
