"""The characters and the scene, to and from their parts.

The part `characters` holds each as a file would. The part `play` holds what only a table has: by a
character's id its `members` and what has been `printed`, the scene's `aspects`, and the `exchange`.
"""

import json
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from neonpress.core.caches import cached_in
from neonpress.core.data import Data
from neonpress.core.models import as_typed, fields_data
from neonpress.core.problems import Problem
from neonpress.core.text import fold
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.characters import read_character
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.scene.state import Member, Placed, Scene
from neonpress.edgerunner.services.forms import character_data, with_harm
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.tables.pictures import Album, Named
from neonpress.tables.state import Part, Parts, as_json, edited, in_order

_NOT_STORED = dict.fromkeys(("id", "problem", "thresholds", "summary"))


class Read(NamedTuple):
    character: Character
    errors: list[Problem]
    advice: list[Problem]


def read(entry: Document, content: Content) -> Read:
    problems: list[Problem] = []
    character = read_character(entry, catalog_of(content), problems, Named())
    errors = [each for each in problems if each.severity == "error"]
    return Read(character, errors, [each for each in problems if each.severity != "error"])


def to_store(entry: Document, content: Content, album: Album) -> tuple[Data, list[Problem]]:
    """The character in her full form, and her errors. One who has any is as she was given."""
    upgrades = [album.named(each) for each in entry.parts("upgrades")]
    data = edited(album.named(entry), _NOT_STORED) | {"upgrades": upgrades}
    found = read(replace(entry, data=data), content)
    return (data, found.errors) if found.errors else (written(found, data, content, False), [])


def written(found: Read, given: Data, content: Content, computed: bool) -> Data:
    data = character_data(found.character, catalog_of(content), computed)
    # The reader passes over an upgrade that is switched off, but it is still somebody's work.
    data["upgrades"] += (each for each in given["upgrades"] if each.get("copies") == 0)
    return data


def texts(cast: Part) -> dict[str, str]:
    """Each character as JSON, by id: the key under which all that follows from her is cached."""
    return cast.kept(texts, lambda: {id: as_json(e) for id, e in in_order(cast.data).items()})


@cached_in("content", maxsize=2_000)
def read_text(content: Content, text: str) -> Read:
    return read(Document("", json.loads(text)), content)


def scene_of(parts: Parts, content: Content, unseen: Collection[str] = ()) -> Scene:
    """Without those who are `unseen`, or whom the server's packs cannot read."""
    play, members = parts["play"].data, {}
    for id, text in texts(parts["characters"]).items():
        if id not in unseen and not (found := read_text(content, text)).errors:
            members[id] = as_typed(Member, play["members"].get(id, {}), character=found.character)
    aspects = tuple(as_typed(Placed, each) for each in play["aspects"].values())
    return Scene(members, aspects, play.get("exchange", 0))


def with_scene(parts: Parts, before: Scene, scene: Scene, content: Content) -> Parts:
    """The parts that hold the scene, with only what has changed in it written anew."""
    cast, play = dict(parts["characters"].data), parts["play"].data
    members = dict(play["members"])
    for id, member in scene.members.items():
        if member.character != before.members[id].character:
            cast[id] = with_harm(cast[id], member.character, catalog_of(content))
        if member != before.members[id]:
            members[id] = fields_data(member, character=None)
    aspects = {fold(each.text): fields_data(each) for each in scene.aspects}
    changes = {"members": members, "aspects": aspects, "exchange": scene.exchange or None}
    return {"characters": Part(cast), "play": Part(edited(play, changes))}
