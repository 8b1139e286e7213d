"""A file's top-level keys say what it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from neonpress.core.text import did_you_mean, listed, nearest, quoted
from neonpress.reading.tree import Node, Tree

FORMAT = 1

# A list's name, and the field that names its entries; then the same for a list inside those.
Separable = tuple[tuple[str, str], ...]


@dataclass(frozen=True, eq=False)
class RowForm:
    """How a spreadsheet gives a kind of file: each row is an entry of the list `key`.

    The headings are the entry's plain fields in the schema, and the first needed one names a row.
    """

    key: str
    needed: tuple[str, ...]
    # Fields that hold several texts, in one cell or in several columns.
    lists: tuple[str, ...] = ()
    spellings: Mapping[str, str] = field(default_factory=dict)
    # Other usual headings for a field, parted by spaces and the likeliest first. They count if its
    # own is not there.
    synonyms: Mapping[str, str] = field(default_factory=dict)
    # Headings that look like a field's, and mean something else.
    strangers: tuple[str, ...] = ()
    # Headings that may stand for a field or for something else, so the user is asked.
    unsure: Mapping[str, str] = field(default_factory=dict)
    # The field in which 0 switches a row off.
    switch: str = ""
    # Makes the whole file from its rows, where it is more than their list.
    finish: Callable[[Tree], Tree] | None = None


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
    rows: RowForm | None = None
    # Where its entries stand alone, so that the sound ones are of use without the others.
    separable: Separable = ()


def kind_of(tree: Tree, wanted: str | None, forms: Sequence[FileForm]) -> str:
    """What the file is; an InputError if it is nothing we read, or not what is wanted."""
    fields = tree.root.value
    by_name = {form.name: form for form in forms}
    if wanted is not None and wanted not in by_name:
        return wanted  # one section of the built-in content
    plain = (tree.name or "").lower().endswith(".txt")
    likely = next((f for f in forms if (f.text if plain else _only_rows(f))), forms[0]).name
    start = f"neonpress new {wanted or likely}"
    if not fields:
        raise tree.fault(tree.root, f"This file is empty. For a starter, run: {start}")
    firsts = listed([f'"{form.keys[0]}:"' for form in forms if form.name != "pack"], "or")
    advice = (
        f"Start it with {firsts}. For an example, run: {start}"
        if wanted is None or (_only_rows(by_name[wanted]))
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


def _only_rows(form: FileForm) -> bool:
    return form.rows is not None and form.text is None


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
