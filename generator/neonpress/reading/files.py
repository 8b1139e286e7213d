"""Any user's file to typed objects, with its schema's faults and the game's reported together."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem
from neonpress.reading.document import Document, FaultyDocument, in_order, parse_document
from neonpress.reading.formats.decoding import read_bytes
from neonpress.reading.packs.content import Content, with_packs

# Imported by name, so that printing cards does not load the other game.
_READERS = {
    "upgrades": "edgerunner.reading.upgrades",
    "characters": "edgerunner.reading.characters",
    "network": "verge.reading.networks",
}


@dataclass(frozen=True, slots=True)
class Loaded:
    """`value` is a tuple of Upgrade or of Character, a Game, or for a pack the Content with it."""

    document: Document
    kind: str
    value: Any
    warnings: tuple[Problem, ...]


def load(
    path: Path | str, content: Content, kind: str | None = None, limits: Limits = LOCAL
) -> Loaded:
    return load_bytes(read_bytes(Path(path), limits), str(path), content, kind, limits)


def load_bytes(
    data: bytes, name: str, content: Content, kind: str | None = None, limits: Limits = LOCAL
) -> Loaded:
    try:
        document = parse_document(data, name, kind, limits)
    except FaultyDocument as faulty:
        try:
            more = load_document(faulty.rest, content, limits).warnings if faulty.rest else ()
        except InputError as error:
            more = error.problems
        raise InputError(in_order(faulty.problems + faulty.besides(more))) from None
    return load_document(document, content, limits)


def load_document(document: Document, content: Content, limits: Limits = LOCAL) -> Loaded:
    kind = str(document.kind)
    value: Any
    try:
        if kind == "pack":
            value = with_packs([*content.packs, document], content.root)
            warnings = ()
        else:
            module = import_module(f"neonpress.{_READERS[kind]}")
            value, warnings = getattr(module, f"read_{kind}")(document, content, limits)
    except InputError as error:
        raise InputError(in_order(document.warnings + error.problems)) from None
    return Loaded(document, kind, value, in_order([*document.warnings, *warnings]))
