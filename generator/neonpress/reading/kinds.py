"""A file's top-level keys say what it is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from neonpress.core.text import did_you_mean, listed, nearest, quoted
from neonpress.reading.tree import Node, Tree

FORMAT = 1


@dataclass(frozen=True)
class FileForm:
    """How a kind of file is told from the others. Its schema is `<name>.json`."""

    name: str
    noun: str
    # Any of the keys marks it; a hint does so only in a file that has nobody's keys.
    keys: tuple[str, ...]
    hints: tuple[str, ...] = ()
    # What to do with it, for someone who gave it to the wrong command.
    use: str = ""
    # The reader of its own form in plain text, which takes the text and the file's name.
    text: Callable[[str, str], Tree] | None = None
    in_rows: bool = False


def kind_of(tree: Tree, wanted: str | None, forms: Sequence[FileForm]) -> str:
    """What the file is; an InputError if it is nothing we read, or not what is wanted."""
    fields = tree.root.value
    by_name = {form.name: form for form in forms}
    if wanted is not None and wanted not in by_name:
        return wanted  # one section of the built-in content
    plain = (tree.name or "").lower().endswith(".txt")
    likely = next((f for f in forms if (f.text if plain else f.in_rows)), forms[0]).name
    start = f"neonpress new {wanted or likely}"
    if not fields:
        raise tree.fault(tree.root, f"This file is empty. For a starter, run: {start}")
    firsts = listed([f'"{form.keys[0]}:"' for form in forms if form.name != "pack"], "or")
    advice = (
        f"Start it with {firsts}. For an example, run: {start}"
        if wanted is None or by_name[wanted].in_rows
        else f"For an example of how it starts, run: {start}"
    )
    if not isinstance(fields, dict):
        raise tree.fault(tree.root, f"This file does not say what it holds. {advice}")
    _check_format(tree, fields.get("format"))
    keys = {key: form.name for form in forms for key in form.keys}
    found = [kind for key, kind in keys.items() if key in fields]
    if wanted in found or (wanted and not found):
        return str(wanted)
    if wanted:
        raise tree.fault(tree.root, mistaken(by_name[found[0]], by_name[wanted].noun))
    if found:
        return found[0]
    for key in list(fields)[:20]:
        if near := nearest(key, keys):
            return keys[near]  # the schema will name the slip, with the file's other faults
    for form in forms:
        if any(hint in fields for hint in form.hints):
            return form.name
    key = next(iter(fields))
    message = f"There is no kind of file with {quoted(key)}.{did_you_mean(key, keys)} {advice}"
    raise tree.fault(tree.root, message)


def mistaken(found: FileForm, wanted: str) -> str:
    return f"This is {found.noun}, not {wanted}. {found.use}"


def _check_format(tree: Tree, stated: Node | None) -> None:
    if stated and stated.value not in (None, str(FORMAT), f"{FORMAT}.0"):
        shown = f"format {quoted(stated.value)}" if isinstance(stated.value, str) else "no format"
        message = (
            f"This file is in {shown}, and this Neonpress reads format {FORMAT}. "
            f'Update Neonpress, or write "format: {FORMAT}" if that was meant.'
        )
        raise tree.fault(stated, message)
