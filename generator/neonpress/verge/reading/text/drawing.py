"""Seats, edges and nodes in an evening, written as they are above the evenings."""

import re
from dataclasses import replace

from neonpress.core.problems import InputError
from neonpress.core.text import nearest, quoted
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.lines import Label, has_arrow, read_label, read_labels, read_seat
from neonpress.verge.reading.text.meanings import play
from neonpress.verge.reading.text.new_names import is_name, new_label
from neonpress.verge.reading.text.slips import LINKS
from neonpress.verge.reading.text.words import Named, words_of
from neonpress.verge.rules.network import Sentence

_NEW_EDGE = re.compile(
    r"(?:(?:(\S+) )?(?:(?:new|add(?:s|ed)?|draws?|drew|creates?|created)(?: an?)?(?: new)?"
    r"(?: edge| link| arrow)?\b:?|\+) +)",
    re.IGNORECASE,
)


def draw(do: Changes, text: str) -> bool:
    """False if the text is none of the three."""
    if has_arrow(text):
        return _edge(do, text)
    if text.startswith("@"):
        return _seat(do, text)
    return _node(do, text)


def _edge(do: Changes, text: str) -> bool:
    lead = _NEW_EDGE.match(text)
    maker = lead and lead[1] and do.draft.player(lead[1].lstrip("@"))
    start = lead.end() if lead and (maker or not lead[1]) and lead[0] != "New " else 0
    before = " " * ((do.place.column or 1) - 1)
    first, verb, last = read_labels(before + text, len(before) + start)
    if not (source := _end(do, first)) or not (target := _end(do, last)):
        return False
    if maker:
        verb = replace(verb, facts={"by": maker.name} | verb.facts)
    edge = do.draft.edge(Sentence(source.text, verb.text, target.text))
    row = verb.facts.get("marks", "")
    if edge and row.startswith(edge.marks) and row != edge.marks:
        do.node(source), do.node(target)
        do.marks(edge, row)
    else:
        do.edge(source, verb, target)
    return True


def _end(do: Changes, label: Label) -> Label | None:
    """A node that is there, under its name of today; or a new one that can be nothing else."""
    words = words_of(do.draft, label.text)
    named = words[0].value if len(words) == 1 and isinstance(words[0].value, Named) else Named()
    if node := do.draft.node(label.text) or (None if named.short else named.node):
        return replace(label, text=node.name)
    if named.player and not named.node and "kind" not in label.facts:
        raise InputError(f"{quoted(label.text)} is a player, and an edge joins two nodes.")
    do.check_new(label.text)
    return label if _is_new(do, label) else None


def _is_new(do: Changes, label: Label) -> bool:
    """Not a known name with something said of it, such as `Pim fizzles` or `Scrub Pim`."""
    for word in words_of(do.draft, label.text):
        if isinstance(word.value, Named) and not word.value.short:
            before = label.text[: word.start].split()[-1:]
            after = re.match(r"\s*(,|and\b|&)|\s+(\w+)", label.text[word.end :])
            if after and (after[1] or (after[2].islower() and not LINKS.fullmatch(after[2]))):
                return False
            linked = before != ["and"] and all(map(LINKS.fullmatch, before))
            if not linked and not (before[0].istitle() and before[0].isalpha() and label.facts):
                return False
    return is_name(label)


def _node(do: Changes, text: str) -> bool:
    """It needs a tag. Marks alone may be an exclamation, as in `Great Session!!`."""
    label = read_label(text) if "[" in text else None
    if not label or not label.facts.keys() - {"marks"}:
        return False
    if fits := bool(do.draft.node(label.text)) or _is_new(do, label):
        do.node(label)
    return fits


def _seat(do: Changes, text: str) -> bool:
    draft, (said, holds) = do.draft, read_seat(text[1:], do.draft.names())
    if not (seat := draft.player(name := said["name"])):
        if not is_name(Label(name, {"by": ""})) or draft.player(name.split()[0]):
            return False
        near = nearest(name, (each.name for each in draft.players))
        if near and (holds or said.keys() & {"character", "absent", "tokens"}):
            raise InputError(f"{quoted(name)} has no seat. Did you mean {quoted(near)}?")
        seat = do.join(name)
    for key in said.keys() & {"gm", "absent", "pen"}:
        seat.set(key, said[key], do.place)
        draft.names_changed()
    if "character" in said:
        known = draft.node(said["character"])
        if not (label := Label(known.name) if known else new_label(said["character"])):
            return False
        play(do, seat, label)
    if "tokens" in said:
        do.tokens(seat, said["tokens"])
    for held in holds:
        if not (node := draft.node(held)):
            raise InputError(draft.no_node(held, " Give it a line above this one."))
        do.control(node, seat)
    return True
