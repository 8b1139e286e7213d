"""Edgerunner's sections of content, as a typed catalog."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from neonpress.core.data import CONTENT
from neonpress.core.models import as_typed
from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.text import quoted
from neonpress.edgerunner.reading.kinds import KindReader
from neonpress.edgerunner.rules.catalog import Catalog, names_of, skill_key
from neonpress.edgerunner.rules.terms import (
    Action,
    Entity,
    Options,
    Profile,
    Recovery,
    Rung,
    Skill,
    Slot,
    Track,
)
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.merging import built_in, merge

if TYPE_CHECKING:
    from neonpress.edgerunner.phrase.grammar import Grammar

_Term = TypeVar("_Term")


def catalog_of(content: Content) -> Catalog:
    return content.kept(Catalog, lambda: _read(content))


def _read(content: Content) -> Catalog:
    """Raises InputError for cross-references that lead nowhere."""

    def terms(section: str, make: Callable[..., _Term], **defaults: Any) -> dict[str, _Term]:
        return {data["id"]: make(**defaults | data) for data in _terms(content, section)}

    tracks = terms("tracks", Track)
    skills = terms("skills", Skill, group="skill")
    for track in tracks.values():
        skills[track.id] = Skill(track.id, track.name, "track", track.source, track.aliases)
    actions = terms("actions", Action)
    entities = dict(_read_entities(content))
    slots = _read_slots(_terms(content, "slots"))
    rungs = [entry.data for entry in content.entries("ladder")]
    options = {option.name: option.value for option in content.options("edgerunner")}
    values: dict[str, Any] = {field.name: options[field.name] for field in fields(Options)}

    words = content.words.under("edgerunner")
    reader = KindReader(
        words,
        names_of(skills, tracks, slots),
        lambda id: content.rulebook(id.partition(".")[0]).rule(id).brief,
        track={key: track.name for key, track in tracks.items()},
        slot={key: slot.name for key, slot in slots.items()},
        entity={key: entity.name for key, entity in entities.items()},
        action={key: action.name for key, action in actions.items() if action.constrains},
    )
    constraints = {
        each.data["id"]: reader.constraint(each) for each in content.entries("constraints")
    }
    effects = {
        each.data["id"]: reader.effect(each, constraints) for each in content.entries("effects")
    }
    for section in ("effects", "constraints") if content.packs else ():
        own = {e["id"]: e for file in built_in(section, content.root) for e in file.data[section]}
        for entry in content.entries(section):
            reader.check_replacement(entry, own.get(entry.data["id"], {}))
    # The tracks are skills too, so those two lists share their names.
    for sections in (("tracks", "skills"), ("actions",), ("slots",), ("entities",)):
        reader.problems += _namesakes([e for each in sections for e in content.entries(each)])
    if not any(track.pays for track in tracks.values()):
        message = "No track takes upgrade stress. Give one of them `pays: true`."
        reader.problems.append(Problem(message, content.entries("tracks")[-1].at()))
    raise_on_error(reader.problems)

    @cache
    def grammar() -> "Grammar":
        from neonpress.edgerunner.reading.grammar import read_grammar

        return read_grammar(content, catalog)

    catalog = Catalog(
        options=Options(**values),
        effects=effects,
        constraints=constraints,
        skills=skills,
        tracks=tracks,
        actions=actions,
        slots=slots,
        entities=entities,
        ladder=tuple(
            Rung(rung["name"], rung["value"], rung.get("pyramid", 0))
            for rung in sorted(rungs, key=lambda rung: rung["value"])
        ),
        time_track=tuple(entry.data["name"] for entry in content.entries("time-track")),
        words=words,
        grammar=grammar,
        originals={**_originals(content, "skills"), **_originals(content, "tracks")},
    )
    return catalog


def _namesakes(entries: Sequence[Document]) -> Iterator[Problem]:
    """A line names things by name, so of two with one name, one could never be typed."""
    first: dict[str, Document] = {}
    # The built-in entries go first, so that the pack's is the one blamed.
    for entry in sorted(entries, key=lambda each: not each.name.startswith(str(CONTENT))):
        name = entry.data["name"]
        if (other := first.setdefault(skill_key(name), entry)) is not entry:
            message = (
                f"{quoted(name)} is already the name of the entry {quoted(other.data['id'])}, "
                f"at {other.at()}. Choose another name."
            )
            yield Problem(message, entry.at("name"))


def _built_in_names(content: Content, section: str) -> dict[str, str]:
    """By id; none if nothing can have changed them."""
    changed = content.packs or content.translation
    own = merge(section, built_in(section, content.root), (), []) if changed else ()
    return {entry.data["id"]: entry.data["name"] for entry in own}


def _originals(content: Content, section: str) -> dict[str, str]:
    names = _built_in_names(content, section) if content.translation else {}
    packs = {pack.name for pack in content.packs}
    own = (entry.data for entry in content.entries(section) if entry.name not in packs)
    return {data["name"]: names[data["id"]] for data in own if names}


def _terms(content: Content, section: str) -> Iterator[dict[str, Any]]:
    """A built-in term that a pack renames still answers to its id, so that old lines are read."""
    names = _built_in_names(content, section)
    for data in (entry.data for entry in content.entries(section)):
        renamed = names.get(data["id"], data["name"]) != data["name"]
        aliases = (*data.get("aliases", ()), *([data["id"]] if renamed else []))
        yield {"source": "house", **data, "aliases": aliases}


def _read_entities(content: Content) -> Iterator[tuple[str, Entity]]:
    """A pack that only reprices a goon leaves it its profile."""
    own = merge("entities", built_in("entities", content.root), (), [])
    profiles = {entry.data["id"]: entry.data.get("profile") for entry in own}
    for data in _terms(content, "entities"):
        if given := data.get("profile", profiles.get(data["id"])):
            data["profile"] = as_typed(Profile, given)
        data.setdefault("base_stress", None)
        yield data["id"], Entity(**data)


def _read_slots(entries: Iterable[dict[str, Any]]) -> dict[str, Slot]:
    slots: dict[str, Slot] = {}
    smaller: Recovery | None = None
    for data in sorted(entries, key=lambda data: data["shifts"]):
        recovery = as_typed(Recovery, data["recovery"])
        faster = as_typed(Recovery, data["faster"]) if "faster" in data else smaller or recovery
        data.update(recovery=recovery, faster=faster)
        slots[data["id"]] = Slot(**data)
        smaller = recovery
    return slots
