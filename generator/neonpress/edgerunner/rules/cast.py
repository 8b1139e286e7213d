"""The supporting cast: what an extra, a goon, a mob or a faction has in place of a full sheet."""

from typing import NamedTuple

from neonpress.core.problems import Refusal
from neonpress.core.text import fold, listed, quoted
from neonpress.edgerunner.rules.catalog import ONE_TRACK, Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.terms import Profile


class CastTrack(NamedTuple):
    """A mob on a blank card has no level yet, and so no threshold."""

    id: str
    name: str
    threshold: int | None


def profile_of(character: Character, catalog: Catalog) -> Profile:
    profile = catalog.entities[character.kind].profile
    assert profile, "only a kind that has a profile is read"
    return profile


def tracks_of(character: Character, catalog: Catalog) -> tuple[str, ...]:
    """The ids of any character's tracks."""
    if not character.kind:
        return tuple(catalog.tracks)
    profile = profile_of(character, catalog)
    usual = (id for id in catalog.tracks if id in profile.tracks)
    return (*usual, *profile.own_tracks) or (ONE_TRACK,)


def own_track(character: Character, track: str, catalog: Catalog) -> str:
    """The one that takes a hit which is aimed at this track."""
    own = tracks_of(character, catalog)
    if track in own or own == (ONE_TRACK,):
        return track if track in own else ONE_TRACK
    names = catalog.track_names
    reason = f"{quoted(character.name)} has no {names[track]} track, only "
    raise Refusal(f"{reason}{listed([names[id] for id in own])}.", "edgerunner.supporting-cast")


def base_threshold(character: Character, catalog: Catalog) -> int | None:
    """What each of any character's tracks takes, before its rating and its boosts."""
    if not character.kind:
        return catalog.options.base_threshold
    profile = profile_of(character, catalog)
    return character.level if profile.threshold is None else profile.threshold


def cast_tracks(character: Character, catalog: Catalog) -> tuple[CastTrack, ...]:
    """An extra's shared points are its ratings in its tracks."""
    base = base_threshold(character, catalog)
    names = {id: catalog.track_names[id] for id in tracks_of(character, catalog)}
    return tuple(
        CastTrack(id, name, None if base is None else max(0, base + character.rating(name)))
        for id, name in names.items()
    )


def cast_skills(character: Character, catalog: Catalog) -> list[tuple[str, int]]:
    """Highest first, without the ratings that only raise a threshold."""
    own = {fold(track.name) for track in cast_tracks(character, catalog)}
    skills = [(name, rating) for name, rating in character.skills.items() if fold(name) not in own]
    return sorted(skills, key=lambda skill: -skill[1])
