"""Seats, edges and nodes in an evening, written as they are above the evenings."""

import re
from dataclasses import replace

from neonpress.core.problems import InputError
from neonpress.core.text import nearest, quoted
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.edge_words import with_edges
from neonpress.verge.reading.text.lines import Label, has_arrow, read_labels, read_seat, split_names
from neonpress.verge.reading.text.meanings import play
from neonpress.verge.reading.text.new_names import is_name, new_label
from neonpress.verge.reading.text.words import (
    EDGE,
    TELLING,
    Named,
    Word,
    signs,
    words_of,
)
from neonpress.verge.rules.network import Sentence

_NEW_EDGE = re.compile(
    r"(?:(?:(\S+) )?(?:(?:new|add(?:s|ed)?|draws?|drew|creates?|created)(?: an?)?(?: new)?"
    r"(?: edge| link| arrow)?\b:?|\+) +)",
    re.IGNORECASE,
)


def read_as_before(do: Changes, text: str) -> bool:
    """False if the line is none of them, or may be a change that was not understood."""
    if text.startswith("@") and not has_arrow(text):
        return _read_seat(do, text)
    lead = _NEW_EDGE.match(text) if has_arrow(text) else None
    maker = lead and lead[1] and do.draft.player(lead[1].lstrip("@"))
    start = lead.end() if lead and (maker or not lead[1]) and lead[0] != "New " else 0
    try:
        labels = read_labels(text, start)
    except InputError:
        if re.search(r"\s-\w.*>|\[", text):
            raise
        return False
    shift = (do.place.column or 1) - 1
    source, *rest = (_known(do, replace(each, column=each.column + shift)) for each in labels)
    if not rest:
        return _read_node(do, source)
    verb, target = replace(labels[1], column=labels[1].column + shift), rest[1]
    words = with_edges(do.draft, text, words_of(do.draft, text))
    beside_an_edge = any(word.sign == EDGE for word in words)
    if not all(_may_be_node(do, label, beside_an_edge) for label in (source, target)):
        return False
    if maker:
        verb = replace(verb, facts={"by": maker.name} | verb.facts)
    edge = do.draft.edge(Sentence(source.text, verb.text, target.text))
    row = verb.facts.get("marks", "")
    if edge and row.startswith(edge.marks) and row != edge.marks:
        do.marks(edge, row)
    else:
        do.edge(source, verb, target)
    return True


def _known(do: Changes, label: Label) -> Label:
    """With the name of the node that it means, if that has been renamed or has an article."""
    words = words_of(do.draft, label.text)
    node = do.draft.node(label.text)
    if not node and len(words) == 1 and isinstance(words[0].value, Named):
        node = words[0].value.node
    return replace(label, text=node.name) if node else label


def _may_be_node(do: Changes, label: Label, beside_an_edge: bool) -> bool:
    """Its kind says that it is one. Else it must not be a known name with something said of it."""
    if do.draft.node(label.text) or label.facts.keys() - {"marks"}:
        return True
    words = words_of(do.draft, label.text)
    typed_small = signs([word for word in words if label.text[word.start].islower()])
    only, *others = words_of(do.draft, label.text, short=True) or [Word("", 0, 0)]
    if not others and isinstance(only.value, Named):
        seat = only.value.player
        meant = only.value.node or (seat and do.draft.node(seat.data.get("character", "")))
        fix = f"Did you mean {quoted(meant.name)}?" if meant else "It is also a player's name."
        do.warn(f"{quoted(label.text)} makes a new node. {fix}")
        return True
    if any(isinstance(word.value, Named) for word in words):
        said_of_it = beside_an_edge or TELLING.search(signs(words[1:]).replace("D ", ""))
        return is_name(label.text) and not (said_of_it or label.text.islower())
    if not is_name(label.text, loosely=True) or re.search(rf"\bbe |{TELLING.pattern}", typed_small):
        return False
    if not is_name(label.text):
        do.warn(f"{quoted(label.text)} makes a new node. To say so, put its kind after it.")
    return True


def _read_node(do: Changes, label: Label) -> bool:
    draft = do.draft
    if not label.facts.keys() - {"marks"}:
        # Marks alone might be an exclamation, so the rest must be a name like no other.
        words = words_of(draft, label.text)
        names = [entry.name for entry in (*draft.nodes.values(), *draft.players)]
        telling = any(word.value or word.sign in ("be", "destroy", "die") for word in words)
        if "!" not in label.facts.get("marks", "") or telling or nearest(label.text, names):
            return False
        if label.text.islower() or not is_name(label.text):
            return False
        if label.facts["marks"] == "!":
            do.warn(f'{quoted(label.text)} makes a new node. To say so, put "new:" before it.')
    elif not draft.node(label.text) and TELLING.search(
        signs([w for w in words_of(draft, label.text) if label.text[w.start].islower()])
    ):
        return False
    do.node(label).alone = do.place
    return True


def _read_seat(do: Changes, text: str) -> bool:
    draft, said = do.draft, read_seat(text[1:], do.draft.names())
    seat = draft.player(said.name)
    if not seat and (not is_name(said.name) or draft.player(said.name.split()[0])):
        return False
    if not seat and (near := nearest(said.name, (each.name for each in draft.players))):
        do.warn(f"{quoted(said.name)} joins as a new player. Did you mean {quoted(near)}?")
    seat = seat or do.join(said.name)
    for key in ("gm", "absent", "pen"):
        if value := getattr(said, key):
            seat.set(key, value, do.place)
            draft.names_changed()
    if said.character is not None:
        known = draft.node(said.character)
        if not (label := Label(known.name, {}, 1) if known else new_label(said.character)):
            return False
        play(do, seat, label, seat.place == do.place)
    if said.tokens is not None:
        do.tokens(seat, said.tokens)
    for held in (name for names in said.holds for name in split_names(names, draft.nodes)):
        if not (node := draft.node(held)):
            raise InputError(draft.no_node(held, " Give it a line above this one."))
        do.control(node, seat)
    return True
