"""A file's top-level keys say what it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice

from neonpress.core.text import fold, listed, nearest, quoted, slug
from neonpress.reading.tree import Node, Tree

FORMAT = 1
# The heading of a column that is meant to stay off the paper.
NOTES = "notes"
# Where any heading is a field, the first that is none of these names a row.
UNTITLED = ("copies", "owner", "picture")

# A list's name, and the field that names its entries; then the same for a list inside those.
Separable = tuple[tuple[str, str], ...]


def key_of(name: str) -> str:
    """What a heading, a placeholder and the name of a user's own field are compared by."""
    return slug(name) or fold(name)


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
    pictures: tuple[str, ...] = ("picture",)
    # Where a user has declared the fields, and not the schema: the one for each heading's key.
    # With nothing `needed`, any other heading is a field as well.
    own: Mapping[str, str] | None = None

    def field_for(self, heading: str) -> str | None:
        known = (self.own or {}).get(key := key_of(heading))
        return known or (None if self.needed or key == NOTES else heading)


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
    # Adds what the command has said of the file to what the file says.
    prepare: Callable[[Tree], None] | None = None


def kind_of(tree: Tree, wanted: str | None, forms: Mapping[str, FileForm]) -> str:
    """What the file is; an InputError if it is nothing we read, or not what is wanted."""
    fields, own = tree.root.value, [form for form in forms.values() if form.name != "pack"]
    plain = tree.name.lower().endswith(".txt")
    likely = next((form for form in own if form.rows and plain == bool(form.text)), own[0])
    start = f"neonpress new {wanted or likely.name}"
    if not fields:
        raise tree.fault(tree.root, f"This file is empty. For a starter, run: {start}")
    firsts = [f'"{form.keys[0]}:"' for form in ([forms[wanted]] if wanted else own)]
    advice = f"Start it with a line such as {listed(firsts, 'or')}. For an example, run: {start}"
    if not isinstance(fields, dict):
        raise tree.fault(tree.root, f"This file does not say what it holds. {advice}")
    _check_format(tree, fields.get("format"))
    keys = {key: form.name for form in forms.values() for key in form.keys}
    found = [kind for key, kind in keys.items() if key in fields]
    if wanted and found and wanted not in found:
        raise tree.fault(tree.root, mistaken(forms[found[0]], forms[wanted].noun))
    # The schema will name a slip in a key, with the file's other faults.
    near = (keys[each] for key in islice(fields, 20) if (each := nearest(key, keys)))
    hinted = (form.name for form in own if not fields.keys().isdisjoint(form.hints))
    if kind := wanted or next(chain(found, near, hinted), None):
        return kind
    first = quoted(next(iter(fields)))
    raise tree.fault(tree.root, f"There is no kind of file with {first}. {advice}")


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
