"""Merging entries by id. The built-in content is in the same format as a user's pack."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import quoted, slug
from neonpress.reading.document import Document, read_document
from neonpress.reading.formats.decoding import read_bytes
from neonpress.reading.packs.options import changed_option, is_whole
from neonpress.reading.packs.removing import removed

_PARSED: dict[Path, tuple[bytes, Document]] = {}


def own_file(path: Path, schema: str) -> Document:
    """A file of the built-in content. Every Content shares it, for as long as its bytes stay."""
    data = read_bytes(path, LOCAL)
    if path not in _PARSED or _PARSED[path][0] != data:
        _PARSED[path] = data, read_document(path, schema)
    return _PARSED[path][1]


def built_in(section: str, root: Path) -> tuple[Document, ...]:
    """The section's own files: `<section>.yaml` and `<section>/*.yaml`, shared or a game's."""
    patterns = [f"{game}{section}{file}.yaml" for game in ("", "*/") for file in ("", "/*")]
    paths = sorted(path for pattern in patterns for path in root.glob(pattern))
    documents: list[Document] = []
    problems: list[Problem] = []
    for path in paths:
        try:
            documents.append(own_file(path, section))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return tuple(documents)


def merge(
    section: str,
    own: Sequence[Document],
    packs: Sequence[Document],
    problems: list[Problem],
    translated: Callable[[Document], Document] = lambda entry: entry,
    updated: Callable[[Document], Document | None] = lambda entry: entry,
    needed: Callable[[str], bool] = lambda id: False,
) -> tuple[Document, ...]:
    """A new id is added at the end; a known one is replaced where it stands.

    An entry at fault is left out and noted in `problems`, so that the rest can be checked.
    `updated` brings a pack's entry up from an earlier version, or leaves it out.
    A built-in entry that is `needed` cannot be removed.
    """
    merged = {key: translated(entry) for key, entry in _by_id(section, own, problems).items()}
    fixed, known = set(merged), dict.fromkeys(merged)
    for pack in packs:
        known |= dict.fromkeys(merged)  # two packs may remove the same entry
        for key in removed(section, pack, known, problems, lambda id: id in fixed and needed(id)):
            merged.pop(key, None)
        for entry in filter(None, map(updated, _by_id(section, [pack], problems).values())):
            key = entry.data["id"]
            if section == "options" and key in merged:
                merged[key] = changed_option(merged[key], entry, problems)
            elif section != "options" or is_whole(entry, merged, problems):
                merged[key] = entry
    return tuple(merged.values())


def _by_id(
    section: str, documents: Iterable[Document], problems: list[Problem]
) -> dict[str, Document]:
    found: dict[str, Document] = {}
    for document in documents:
        for entry in _entries(section, document):
            data = entry.data
            label = data.get("id") or data.get("name") or data.get("verb") or ""
            key = data.get("id") or slug(label) or label
            if key in found:
                problems.append(_twice(label, found[key], entry))
            else:
                found[key] = replace(entry, data={"id": key, **data})
    return found


def _entries(section: str, document: Document) -> list[Document]:
    """Words are written as `id: text`; every other section is a list."""
    if not isinstance(texts := document.data.get(section), dict):
        return document.parts(section)
    return [replace(document.part(section, id), data={"id": id, "text": texts[id]}) for id in texts]


def _twice(label: str, first: Document, second: Document) -> Problem:
    one, other = first.at(), second.at()
    where = f"on lines {one.line} and {other.line}"
    if one.file != other.file:
        where = f"at {one.file}:{one.line} and here"
    return Problem(f"{quoted(label)} is given twice, {where}. Remove or rename one.", other)
