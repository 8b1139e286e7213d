"""A spreadsheet with an edge in each row. Its cells are written as the text form's names are."""

from dataclasses import replace

from neonpress.core.problems import InputError
from neonpress.core.text import listed, quoted
from neonpress.reading.tree import Node, Tree
from neonpress.verge.reading.text import slips
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.lines import Label, read_label

_SENTENCE = ("from", "verb", "to")


def from_rows(rows: Tree) -> Tree:
    draft = Draft(rows.name, problems=rows.problems, errors=rows.errors)
    entries = rows.root.fields["edges"].value
    for row in entries if isinstance(entries, list) else ():
        try:
            _read_row(draft, row)
        except InputError as error:
            draft.say(str(error), rows.place(row))
        draft.stop_if_too_much(rows.place(row))
    # A sheet of edges has no seats but those that it names.
    for entry in (*draft.edges, *draft.nodes.values()):
        if (name := entry.data.get("by")) and not draft.player(name):
            draft.players.append(Entry({"name": name}, entry.place))
    slips.odd_names(draft)
    slips.near_names(draft)
    return draft.tree()


def _read_row(draft: Draft, row: Node) -> None:
    cells, place = row.fields, row.place(draft.name)
    if cells.keys() == {"from"}:
        draft.add_node(_label(cells["from"]), place).alone = place
    elif lacking := [quoted(key) for key in _SENTENCE if key not in cells]:
        raise InputError(f"This edge needs {listed(lacking)}. Fill in each of its three cells.")
    else:
        edge = draft.add_edge(tuple(_label(cells[key]) for key in _SENTENCE), place)
        for key in cells.keys() - _SENTENCE:
            edge.set(key, cells[key].value, cells[key].place(draft.name))


def _label(cell: Node) -> Label:
    return replace(read_label(" ".join(str(cell.value).split())), column=cell.column or 1)
