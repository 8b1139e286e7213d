"""A character's sheet as a screen shows it: all that the rules work out, and what waits on her."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NotRequired, TypedDict

from neonpress.edgerunner.rules.cast import profile_of, tracks_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import ASPECTS, Character
from neonpress.edgerunner.rules.play.recovery import clears
from neonpress.edgerunner.rules.play.sheet import risk, thresholds
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.slots import slots_of
from neonpress.edgerunner.rules.wording import sentence


class Track(TypedDict):
    """A stress track."""

    id: Annotated[str, "Its key in `stress`."]
    name: Annotated[str, "Its name."]
    threshold: Annotated[int, "The highest box that it can take now."]
    boxes: Annotated[int, "How many boxes to show."]
    remarks: Annotated[list[str], "A defence, and what it takes at other times.", "In words."]


class Slot(TypedDict):
    """A consequence slot."""

    key: Annotated[str, "Its `slot` in `consequences`."]
    name: Annotated[str, "Its name."]
    shifts: Annotated[int, "What it takes off a hit."]
    clears: Annotated[str, "When its consequence will clear, or when a new one would."]


class Skill(TypedDict):
    """A skill to roll."""

    key: Annotated[str, "Its key in `skills`."]
    name: Annotated[str, "Its name."]
    rating: Annotated[int, "Its rating."]
    boost: Annotated[int, "The most that upgrades can add."]


class Fitted(TypedDict):
    """An upgrade, and its risk to its owner."""

    aspect: Annotated[str, "The upgrade."]
    sentence: Annotated[str, "What it does."]
    stress: Annotated[int, "Its stress."]
    track: Annotated[str, "The name of the track that pays."]
    risk: Annotated[Fraction, "The chance that one use takes its owner out, fresh and unaided."]
    external: Annotated[bool, "It can be lent."]


class Shape(TypedDict):
    """What the rules give a character of this kind."""

    aspects: Annotated[int, "How many aspects."]
    ratings: Annotated[Sequence[int], "The places for skills, highest first.", "A rating."]
    groups: Annotated[Sequence[str], "The groups of skills that fill them.", "A group."]
    points: Annotated[int, "More points, which its tracks share."]
    traits: Annotated[dict[str, str], "Its traits, by id.", "A name."]
    levelled: Annotated[bool, "It has a level."]


class Standing(TypedDict):
    tracks: Annotated[list[Track], "The stress tracks."]
    slots: Annotated[list[Slot], "The consequence slots."]
    skills: Annotated[list[Skill], "The skills, highest first."]
    upgrades: Annotated[list[Fitted], "The upgrades."]
    shape: Annotated[Shape, "What the rules give it."]
    kills: Annotated[NotRequired[str], "The track that a deliberate kill fills."]


def standing(character: Character, catalog: Catalog) -> Standing:
    found: Standing = {
        "tracks": _tracks(character, catalog),
        "slots": _slots(character, catalog),
        "skills": _skills(character, catalog),
        "upgrades": [_fitted(character, n, catalog) for n in range(len(character.upgrades))],
        "shape": shape_of(character, catalog),
    }
    if catalog.paying_track.id in tracks_of(character, catalog):
        found["kills"] = catalog.paying_track.name
    return found


def shape_of(character: Character, catalog: Catalog) -> Shape:
    profile = profile_of(character, catalog) if character.kind else None
    groups = ["skill"] if profile else ["skill", "track"]
    if profile and (profile.categories or profile.competencies):
        groups = ["category" if profile.categories else "competency"]
    return {
        "aspects": profile.aspects if profile else ASPECTS,
        "ratings": profile.ratings if profile else catalog.pyramid,
        "groups": groups,
        "points": profile.points if profile else 0,
        "traits": {id: catalog.words(f"cast.{id}") for id in (profile.traits if profile else ())},
        "levelled": bool(profile and profile.threshold is None),
    }


def _tracks(character: Character, catalog: Catalog) -> list[Track]:
    tracks: list[Track] = []
    for line in thresholds(character, catalog):
        remarks = [f"Or {each.text}" for each in line.conditional]
        threshold = max(0, character.defenses.get(line.track.id, line.value))
        if line.track.id in character.defenses:
            remarks.insert(0, f"Defended: usually {line.value}")
        if any(box > threshold for box in line.marked):
            remarks.insert(0, "Overstressed")
        most = max(threshold, line.value, *line.marked, *(e.value for e in line.conditional), 0)
        tracks.append(
            {
                "id": line.track.id,
                "name": line.track.name,
                "threshold": threshold,
                "boxes": min(most, 3 * catalog.options.track_boxes),
                "remarks": remarks,
            }
        )
    return tracks


def _slots(character: Character, catalog: Catalog) -> list[Slot]:
    slots: dict[str, Slot] = {
        slot.key: {
            "key": slot.key,
            "name": slot.key if slot.upgrades else catalog.words.capitalised(slot.name),
            "shifts": slot.shifts,
            "clears": slot.recovery.text,
        }
        for slot in slots_of(character, catalog)
    }
    for each in character.consequences:
        # Another's upgrade may have lent the slot.
        lent: Slot = {"key": each.slot, "name": each.slot, "shifts": 0, "clears": ""}
        slots.setdefault(each.slot, lent)["clears"] = clears(each, catalog)
    return list(slots.values())


def _skills(character: Character, catalog: Catalog) -> list[Skill]:
    """A skill that she lacks is listed too, if an upgrade boosts it or stands in for it."""
    ratings, boosts = dict(character.skills), dict[str, int]()
    for upgrade in (each for each in character.upgrades if not each.constraint("external")):
        effect = upgrade.effect
        name = effect.text("replaces" if effect.type == "replace-skill" else "skill")
        if effect.type in ("boost-skill", "replace-skill") and not catalog.track_of(name):
            ratings.setdefault(name, character.rating(name))
            boosts[name] = boosts.get(name, 0) + effect.number("boost")
    return [
        {"key": catalog.saved(name), "name": name, "rating": rating, "boost": boosts.get(name, 0)}
        for name, rating in sorted(ratings.items(), key=lambda each: -each[1])
    ]


def _fitted(character: Character, index: int, catalog: Catalog) -> Fitted:
    upgrade = character.upgrades[index]
    cost = price(upgrade, catalog)
    return {
        "aspect": upgrade.aspect,
        "sentence": sentence(upgrade, catalog),
        "stress": cost.stress,
        "track": cost.track.name,
        "risk": risk(character, upgrade, catalog),
        "external": bool(upgrade.constraint("external")),
    }
