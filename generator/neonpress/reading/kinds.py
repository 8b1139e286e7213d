"""A file's top-level keys say what it is."""

from typing import Literal

from neonpress.core.problems import InputError
from neonpress.core.text import did_you_mean, nearest, quoted
from neonpress.reading.checking.schemas import sections
from neonpress.reading.tree import Node, Tree

Kind = Literal["upgrades", "characters", "network", "pack"]
FORMAT = 1

_KEYS: dict[str, Kind] = {
    "characters": "characters",
    "upgrades": "upgrades",
    "nodes": "network",
    "edges": "network",
    "players": "network",
}
NOUNS = {
    "upgrades": "a list of upgrades",
    "characters": "a list of characters",
    "network": "a network",
    "pack": "a pack",
}


def kind_of(tree: Tree, wanted: str | None) -> str:
    """What the file is; an InputError if it is nothing we read, or not what is wanted."""
    fields = tree.root.value
    likely = "network" if (tree.name or "").lower().endswith(".txt") else "upgrades"
    start = f"neonpress new {wanted if wanted in NOUNS else likely}"
    if not fields:
        raise tree.fault(tree.root, f"This file is empty. For a starter, run: {start}")
    advice = (
        f'Start it with "upgrades:", "characters:" or "nodes:". For an example, run: {start}'
        if wanted in (None, "upgrades")
        else f"For an example of how it starts, run: {start}"
    )
    if not isinstance(fields, dict):
        raise tree.fault(tree.root, f"This file does not say what it holds. {advice}")
    _check_format(tree, fields.get("format"))
    if wanted is not None and wanted not in NOUNS:
        return wanted  # one section of the built-in content
    keys: dict[str, Kind] = {**_KEYS, **dict.fromkeys(sections(), "pack")}
    found = [kind for key, kind in keys.items() if key in fields]
    if wanted in found or (wanted and not found):
        return str(wanted)
    if wanted:
        raise wrong_kind(tree, found[0], wanted)
    if found:
        return found[0]
    for key in list(fields)[:20]:
        if near := nearest(key, keys):
            return keys[near]  # the schema will name the slip, with the file's other faults
    if "title" in fields:
        return "network"
    key = next(iter(fields))
    message = f"There is no kind of file with {quoted(key)}.{did_you_mean(key, keys)} {advice}"
    raise tree.fault(tree.root, message)


def wrong_kind(tree: Tree, found: str, wanted: str) -> InputError:
    uses = {
        "upgrades": "Print it with: neonpress cards",
        "characters": "Print it with: neonpress sheet",
        "network": "Print it with: neonpress poster",
        "pack": "Give it after --pack.",
    }
    return tree.fault(tree.root, f"This is {NOUNS[found]}, not {NOUNS[wanted]}. {uses[found]}")


def _check_format(tree: Tree, stated: Node | None) -> None:
    if stated and stated.value not in (None, str(FORMAT), f"{FORMAT}.0"):
        shown = f"format {quoted(stated.value)}" if isinstance(stated.value, str) else "no format"
        message = (
            f"This file is in {shown}, and this Neonpress reads format {FORMAT}. "
            f'Update Neonpress, or write "format: {FORMAT}" if that was meant.'
        )
        raise tree.fault(stated, message)
