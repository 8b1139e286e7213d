"""Making characters, changing them by hand, and taking them away."""

from dataclasses import replace
from itertools import count

from neonpress.core.data import Data
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import counted, fold, listed, quoted
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.scene import fate
from neonpress.edgerunner.services.cards import deck_of
from neonpress.reading.document import Document
from neonpress.tables import access
from neonpress.tables.actions.deck import read_all
from neonpress.tables.actions.draft import Draft, Handler
from neonpress.tables.crew import stored
from neonpress.tables.crew.changes import changes_told
from neonpress.tables.errors import TooLarge
from neonpress.tables.state import Part, edited, in_order, keyed, new_id

_LONGEST_NAME = 190


def put_characters(draft: Draft, entry: Document) -> None:
    old, entries = draft.parts["characters"].data, entry.parts("characters")
    entries = [
        replace(e, data=access.character_given(draft.holder, draft.parts, e.data)) for e in entries
    ]
    _check_room(draft, sum(each.data.get("id") not in old for each in entries))
    new = read_all(
        entries,
        lambda each: stored.to_store(each, draft.content, draft.album),
        entry.data.get("keep_faulty", False),
    )
    _keep(draft, new, dict(zip(new, entries, strict=True)))
    for hidden in (False, True):
        if names := [each["name"] for each in new.values() if each.get("hidden", False) == hidden]:
            whom = listed(names) if len(names) <= 6 else counted(len(names), "character")
            did = "replaces {}" if new.keys() <= old.keys() else "brings {} to the table"
            draft.tell("character", did.format(whom) + ", hidden" * hidden, gm_only=hidden)


def edit_character(draft: Draft, entry: Document) -> None:
    id = character_of(draft, entry)
    fields = {key: each for key, each in entry.data.items() if key not in ("type", "character")}
    access.check_fields(draft.holder, fields)
    old = in_order(draft.parts["characters"].data)[id]
    new, errors = stored.to_store(
        replace(entry, data=edited(old, fields)), draft.content, draft.album
    )
    # One whom the packs cannot read may still be mended, a field at a time.
    if errors and not stored.read(Document("", old), draft.content).errors:
        raise InputError(errors)
    if any(new.get(key) and not old.get(key) for key in ("hidden", "taken_out")):
        _leave_play(draft, id)
    _keep(draft, {id: new}, {id: entry})
    unseen = bool(old.get("hidden") and new.get("hidden"))
    for did, secret in changes_told(old, new, catalog_of(draft.content)):
        draft.tell("character", did, gm_only=unseen or secret, character=id)


def remove_character(draft: Draft, entry: Document) -> None:
    id = character_of(draft, entry)
    _leave_play(draft, id)
    old, play = draft.parts["characters"].data, draft.parts["play"].data
    draft.parts["characters"] = Part(edited(old, {id: None}))
    draft.parts["play"] = Part(play | {"printed": edited(play["printed"], {id: None})})
    draft.tell("character", f"removes {old[id]['name']}", gm_only=old[id].get("hidden", False))


def deal_copies(draft: Draft, entry: Document) -> None:
    """Each copy becomes a character of its own, since each takes its own hits."""
    id = character_of(draft, entry)
    old = in_order(draft.parts["characters"].data)[id]
    if (copies := old.get("copies", 1)) < 2:
        raise InputError(Problem(f"There is only one {old['name']}.", entry.at("character")))
    _check_room(draft, copies - 1)
    dealt: dict[str, Data] = {}
    for each in (id, *(new_id() for _ in range(copies - 1))):
        name = _numbered(old["name"], [*draft.parts["characters"].data.values(), *dealt.values()])
        dealt[each] = edited(old, {"name": name, "copies": None})
    _keep(draft, dealt, {})
    did = f"deals {old['name']} out, as {counted(copies, 'character')}"
    draft.tell("character", did, gm_only=old.get("hidden", False))


def mark_printed(draft: Draft, entry: Document) -> None:
    scene = stored.scene_of(draft.parts, draft.content)
    ids = access.own_characters(draft.holder, draft.parts)
    if "character" in entry.data:
        ids = [character_of(draft, entry)]
    play = draft.parts["play"].data
    printed = {
        id: dict(deck_of(draft.content, [scene.members[id].character]).faces())
        for id in ids
        if id in scene.members
    }
    draft.parts["play"] = Part(play | {"printed": play["printed"] | printed})
    whose = (
        f"{scene.members[ids[0]].name}'s" if len(printed) == len(ids) == 1 else "the characters'"
    )
    unseen = all(scene.members[id].character.hidden for id in printed)
    draft.tell("character", f"has printed {whose} cards", gm_only=unseen)


def character_of(draft: Draft, entry: Document, key: str = "character", own: bool = True) -> str:
    """The id under `key`. One who is hidden from this key is not there."""
    id: str = entry.data[key]
    if id not in draft.parts["characters"].data or id in access.unseen(draft.holder, draft.parts):
        raise InputError(
            Problem("This table has no such character, or not any more.", entry.at(key))
        )
    if own:
        access.check_character(draft.holder, draft.parts, id)
    return id


def _check_room(draft: Draft, more: int) -> None:
    if more and len(draft.parts["characters"].data) + more > (most := draft.limits.characters):
        raise TooLarge(f"A table holds at most {most} characters. Remove some, or start another.")


def _leave_play(draft: Draft, id: str) -> None:
    before = stored.scene_of(draft.parts, draft.content)
    if id in before.members:
        draft.parts |= stored.with_scene(
            draft.parts, before, fate.cleared(before, id), draft.content
        )
    play = draft.parts["play"].data
    draft.parts["play"] = Part(play | {"members": edited(play["members"], {id: None})})


def _keep(draft: Draft, new: dict[str, Data], entries: dict[str, Document]) -> None:
    """No two share a name. A hidden one gives way to a player's, who must not learn of her."""
    old = draft.parts["characters"].data
    everyone, unseen = in_order(old) | new, access.unseen(draft.holder, draft.parts)
    holders = {fold(each["name"]): id for id, each in everyone.items() if id not in new}
    for id, character in new.items():
        if (other := holders.get(fold(name := character["name"]))) in unseen:
            renamed = _numbered(everyone[other]["name"], list(everyone.values()))
            everyone[other] = everyone[other] | {"name": renamed}
            told = f"has taken the name {name}, so the hidden one is now {renamed}"
            draft.tell("character", told, gm_only=True)
        elif other:
            message = f"There is already a character called {quoted(name)}. Choose another name."
            raise InputError(Problem(message, entries[id].at("name")))
        holders[fold(name)] = id
    draft.parts["characters"] = Part(keyed(everyone.items(), old))


def _numbered(name: str, others: list[Data]) -> str:
    taken = {fold(each["name"]) for each in others}
    names = (f"{name[:_LONGEST_NAME]} {number}" for number in count(1))
    return next(each for each in names if fold(each) not in taken)


HANDLERS: dict[str, Handler] = {
    "put-characters": put_characters,
    "edit-character": edit_character,
    "remove-character": remove_character,
    "deal-copies": deal_copies,
    "mark-printed": mark_printed,
}
