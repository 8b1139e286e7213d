"""The supporting cast: what an extra, a goon or a mob has in place of a full sheet."""

from typing import NamedTuple

from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.terms import Profile

ONE_TRACK = "stress"


class CastTrack(NamedTuple):
    """A mob on a blank card has no level yet, and so no threshold."""

    id: str
    name: str
    threshold: int | None


def profile_of(character: Character, catalog: Catalog) -> Profile:
    profile = catalog.entities[character.kind].profile
    assert profile, "only a kind that has a profile is read"
    return profile


def cast_tracks(character: Character, catalog: Catalog) -> tuple[CastTrack, ...]:
    """An extra's shared points are its ratings in its tracks."""
    profile = profile_of(character, catalog)
    base = character.level if profile.threshold is None else profile.threshold
    tracks = [track for track in catalog.tracks.values() if track.id in profile.tracks]
    if not tracks:
        return (CastTrack(ONE_TRACK, catalog.words("cast.stress"), base),)
    return tuple(
        CastTrack(track.id, track.name, max(0, (base or 0) + character.rating(track.name)))
        for track in tracks
    )


def cast_skills(character: Character, catalog: Catalog) -> list[tuple[str, int]]:
    """Highest first, without the ratings that only raise a threshold."""
    own = profile_of(character, catalog).tracks
    skills = [
        (name, rating)
        for name, rating in character.skills.items()
        if not ((track := catalog.track_of(name)) and track.id in own)
    ]
    return sorted(skills, key=lambda skill: -skill[1])
