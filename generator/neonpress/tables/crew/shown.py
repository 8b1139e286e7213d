"""The characters, their sheets and the scene, as one key sees them."""

import json
from typing import cast

from neonpress.core.caches import cached_in
from neonpress.core.data import Data
from neonpress.core.models import as_data
from neonpress.core.problems import Refusal
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.scene import fate, turns
from neonpress.edgerunner.rules.scene.state import Scene
from neonpress.edgerunner.services import prospects
from neonpress.edgerunner.services.cards import deck_of
from neonpress.edgerunner.services.living import standing
from neonpress.reading.packs.content import Content
from neonpress.tables import access
from neonpress.tables.access import Holder
from neonpress.tables.crew import stored
from neonpress.tables.models import Crew
from neonpress.tables.state import Parts, as_json


def crew_for(holder: Holder, parts: Parts, content: Content) -> Crew:
    def work_out() -> Data:
        unseen = access.unseen(holder, parts)
        scene = stored.scene_of(parts, content, unseen)
        seen = {
            id: text for id, text in stored.texts(parts["characters"]).items() if id not in unseen
        }
        characters = [{"id": id, **_character(content, text)} for id, text in seen.items()]
        return {
            "characters": access.characters_for(holder, characters),
            "sheets": {id: _sheet(parts, scene, id, seen[id], content) for id in scene.members},
            "scene": {
                "exchange": scene.exchange,
                "aspects": as_data(scene.aspects),
                "yet_to_act": turns.yet_to_act(scene),
            },
        }

    key = crew_for, holder.gm, content
    return cast(Crew, parts["play"].kept(key, work_out, parts["characters"].stamp))


@cached_in("content", maxsize=2_000)
def _character(content: Content, text: str) -> Data:
    found, given = stored.read_text(content, text), json.loads(text)
    if found.errors:
        return {**given, "problem": found.errors[0].message}
    return stored.written(found, given, content, computed=True)


@cached_in("content", maxsize=2_000)
def _standing(content: Content, text: str, printed: str) -> Data:
    found, catalog = stored.read_text(content, text), catalog_of(content)
    to_print = deck_of(content, [found.character]).lacking(json.loads(printed)).items
    sheet: Data = as_data(standing(found.character, catalog))
    return sheet | {
        "advice": [each.message for each in found.advice],
        "to_print": [each.name for each in to_print],
    }


def _sheet(parts: Parts, scene: Scene, id: str, text: str, content: Content) -> Data:
    member, catalog = scene.members[id], catalog_of(content)
    sheet = _standing(content, text, as_json(parts["play"].data["printed"].get(id, {})))
    compels = [
        {
            "aspect": each.aspect,
            "text": each.text,
            "by": scene.members[each.by].name if each.by in scene.members else "The referee",
        }
        for each in member.compels
    ]
    sheet = sheet | {"compellable": fate.aspects_on(member), "lent": dict(member.lent)}
    sheet |= {"compels": compels} if compels else {}
    try:
        if member.thrown:
            sheet["roll"] = as_data(prospects.open_roll(scene, id, catalog))
        elif member.hits:
            sheet["hit"] = as_data(prospects.waiting_hit(scene, id, catalog))
    except Refusal as refusal:
        # An edit by hand has taken the ground from under it.
        sheet["stuck"] = refusal.reason
    return sheet
