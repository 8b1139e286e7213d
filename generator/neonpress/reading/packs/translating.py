"""For a translator: all that there is to translate, a file to fill in, and what it still lacks."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from neonpress.core.problems import Location, Problem
from neonpress.core.text import counted, did_you_mean, listed, quoted
from neonpress.reading.document import read_document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.merging import built_in, merge
from neonpress.reading.packs.translation import (
    Given,
    Text,
    Translation,
    Unit,
    entry_units,
    file_for,
    sample_units,
)
from neonpress.reading.packs.wordlists import RETIRED, is_retired

_MOST_NAMED = 20
_REMARKS = {"text": "", "list": "Any number, like: ", "more": "Optional. Your own, added to: "}


def units_by_file(content: Content) -> dict[str, list[Unit]]:
    found: dict[str, dict[str, Unit]] = {}

    def add(file: str, units: Iterable[Unit]) -> None:
        found.setdefault(file, {}).update((unit.key, unit) for unit in units)

    for file in built_in("words", content.root):
        add(file.name, (Unit(f"words/{id}", text) for id, text in file.data["words"].items()))
    for section, fields in content.texts.items():
        for entry in merge(section, built_in(section, content.root), (), []):
            add(entry.name, entry_units(section, entry.data, fields))
    for kind in (kind for room in content.rooms for kind in room.files):
        for path in Content(root=content.root).samples(kind):
            add(str(path), sample_units(read_document(path, kind.name), kind.texts))
    return {file: list(units.values()) for file, units in found.items()}


def translation_problems(content: Content, translation: Translation) -> Iterator[Problem]:
    """A text that could not be printed is an error. One that is missing or stale gets advice."""
    files = units_by_file(content)
    given = translation.all_given(files)
    for source, units in files.items():
        for unit in units:
            if each := given.pop(unit.key, None):
                yield from _faults(unit, each)
        known = translation.all_given([source])
        if missing := [u.key for u in units if u.key not in known and u.manner != "more"]:
            yield _missing(missing, Path(source), translation)
    keys = [unit.key for units in files.values() for unit in units]
    for number, each in enumerate(given.values()):
        key = each.written.partition("@")[0]
        if is_retired(content.root, key):
            yield Problem(RETIRED.format(quoted(key)), _place(each), "advice")
        else:
            fix = did_you_mean(key, keys) if number < _MOST_NAMED else ""
            yield Problem(f"No text has the key {quoted(key)}.{fix or ' Remove it.'}", _place(each))


def _faults(unit: Unit, given: Given) -> Iterator[Problem]:
    english = quoted(unit.english if isinstance(unit.english, str) else ", ".join(unit.english))
    # A stale text was written for the placeholders of another English, so it is not at fault.
    if not _is_stale(unit, given) and (misfit := unit.misfit(given.text)):
        message = f"{unit.key} {misfit}. Mend it, or leave it empty for the English: {english}."
        yield Problem(message, _place(given))
    elif _is_stale(unit, given):
        message = (
            f"{unit.key} is stale: the English has become {english}. "
            f"Revise it, and end its key in @{unit.stamp}."
        )
        yield Problem(message, _place(given), "advice")


def _is_stale(unit: Unit, given: Given) -> bool:
    return unit.manner != "more" and given.stamp not in ("", unit.stamp)


def _place(given: Given) -> Location:
    return given.file.at("translation", given.written)


def _missing(keys: list[str], source: Path, translation: Translation) -> Problem:
    root, packs = translation.root, translation.packs
    file = packs[-1].name if packs else str(file_for(source, root, translation.language))
    more = [f"{len(keys) - _MOST_NAMED:,} more"] if len(keys) > _MOST_NAMED else []
    message = (
        f"Missing {counted(len(keys), 'text')} of {source.relative_to(root).as_posix()}: "
        f"{listed([*keys[:_MOST_NAMED], *more])}."
    )
    return Problem(message, Location(file), "advice")


def to_fill_in(content: Content, language: str) -> str:
    """Every text under its English, with whatever is translated already."""
    files = units_by_file(content)
    given = Translation(language, content.root, content.packs).all_given(files)
    lines = [f"language: {json.dumps(language)}", "translation:"]
    for source, units in files.items():
        lines += ["", f"  # ==== {Path(source).relative_to(content.root).as_posix()} ===="]
        lines += (line for unit in units for line in _beside_english(unit, given))
    return "\n".join(lines) + "\n"


def _beside_english(unit: Unit, given: Mapping[str, Given]) -> Iterator[str]:
    english = unit.english if isinstance(unit.english, str) else _flow(unit.english)
    yield ""
    yield from (f"  # {line}".rstrip() for line in (_REMARKS[unit.manner] + english).splitlines())
    each = given.get(unit.key)
    if each and _is_stale(unit, each):
        yield f"  # STALE: revise it, and end its key in @{unit.stamp}."
        yield written(each.written, each.text)
    else:
        empty: Text = "" if unit.manner == "text" else []
        yield written(f"{unit.key}@{unit.stamp}", each.text if each else empty)


def written(key: str, text: Text) -> str:
    """One text of a translation, in YAML."""
    if isinstance(text, str) and "\n" in text and text == text.strip():
        return "\n".join([f"  {key}: |-", *(f"    {line}".rstrip() for line in text.split("\n"))])
    return f"  {key}: {_flow(text)}"


def _flow(text: Text) -> str:
    return json.dumps(text, ensure_ascii=False)
