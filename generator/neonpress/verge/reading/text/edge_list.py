"""A spreadsheet with an edge in each row. Its cells are written as the text form's names are."""

import re
from collections.abc import Mapping
from dataclasses import replace

from neonpress.core.problems import InputError
from neonpress.core.text import listed, quoted
from neonpress.reading.checking.shapes import switch
from neonpress.reading.formats import headings
from neonpress.reading.tree import Node, Tree
from neonpress.verge.reading.text import slips
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.lines import Label, read_label
from neonpress.verge.rules.network import Sentence

_SENTENCE = ("from", "verb", "to")
_ONE_WAY = ("directed", "one-way", "one way", "forward", "->", "→")
_BOTH_WAYS = ("undirected", "mutual", "both", "both ways", "two-way", "bidirectional", "<->", "↔")
_WEIGHTS = ("weight", "strength")


def from_rows(rows: Tree) -> Tree:
    draft = Draft(rows.name, problems=rows.problems)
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
        draft.add_node(_label(cells["from"]), place)
    elif lacking := [quoted(key) for key in _SENTENCE if key not in cells]:
        raise InputError(f"This edge needs {listed(lacking)}. Fill in each of its three cells.")
    else:
        spare = row.spare if isinstance(row, headings.Entry) else {}
        source, verb, target = (_label(cells[key]) for key in _SENTENCE)
        if verb.text.lower() in ("directed", "undirected"):
            raise InputError('This edge has no verb. Add a column "verb", with one such as "owes".')
        if "marks" not in cells and "marks" not in verb.facts:
            _check_weight(verb.text, spare)
        both = _goes_both_ways(spare)
        for one, other in [(source, target), (target, source)][: 1 + both]:
            # A tie that goes both ways is often listed from each end.
            if both and draft.edge(Sentence(one.text, verb.text, other.text)):
                continue
            edge = draft.add_edge((one, verb, other), place)
            for key in cells.keys() - _SENTENCE:
                edge.set(key, cells[key].value, cells[key].place(draft.name))


def _goes_both_ways(spare: Mapping[str, headings.Cell]) -> bool:
    """As Gephi, Kumu and the like say it: Type or Direction in words, or Directed as a switch."""
    for heading, cell in spare.items():
        said = headings.folded(cell)
        if heading in ("type", "direction", "edge_type") and said in _ONE_WAY + _BOTH_WAYS:
            return said in _BOTH_WAYS
        if heading in ("direction", "directed", *_BOTH_WAYS):
            on = {"1": True, "x": True, "0": False}.get(said, switch(said))
            if on is None or heading == "direction":
                raise InputError(
                    f"{quoted(said)} does not say which way this edge goes. Head the column "
                    '"direction", and write "directed" or "undirected".'
                )
            return on != (heading == "directed")
    return False


def _check_weight(verb: str, spare: Mapping[str, headings.Cell]) -> None:
    """A weight may be the edge's bangs, or anything else. Only 1 is the same either way."""
    for heading in spare.keys() & _WEIGHTS:
        weight = re.sub(r"[.,]0+$", "", spare[heading].value)
        if weight != "1":
            bangs = "!" * (int(weight) if re.fullmatch("[2-9]", weight) else 2)
            raise InputError(
                f"An edge has marks, not a {heading} of {quoted(weight)}. Put them after the verb, "
                f'as in {quoted(verb + bangs)}, or head that column "notes".'
            )


def _label(cell: Node) -> Label:
    return replace(read_label(" ".join(str(cell.value).split())), column=cell.column)
