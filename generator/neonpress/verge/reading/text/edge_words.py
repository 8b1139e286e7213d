"""The ways of naming an edge that is already drawn: by its arrow, its sentence or its ends."""

import re
from dataclasses import replace

from neonpress.core.text import fold
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.words import EDGE, Named, Word, signs

_FRAME = re.compile(r"(?:edge (?:from |between )?)?(?P<ends>[NCB] (?:\S+ ){1,14}?[NCB] )(?:edge )?")
_UNTELLING = re.compile(r"is|are|was|were|still|now")
_NO_VERB = re.compile(r"(?:-+ |-> |to |and |/ |be edge )+")


def with_edges(draft: Draft, text: str, words: list[Word]) -> list[Word]:
    """The words, with each stretch that names an edge as one word."""
    found, index = [], 0
    while index < len(words):
        word, size = words[index], 1
        may_start = word.sign == "edge" or isinstance(word.value, Named)
        if frame := may_start and _FRAME.match(signs(words[index : index + 20])):
            first = index + frame[0].count(" ", 0, frame.start("ends"))
            ends = words[first : first + frame["ends"].count(" ")]
            if edge := _edge(draft, text, ends, "edge" in frame[0]):
                size = frame[0].count(" ")
                word = replace(word, sign=EDGE, end=words[index + size - 1].end, value=edge)
        found.append(word)
        index += size
    return found


def _edge(draft: Draft, text: str, words: list[Word], called_edge: bool) -> Entry | None:
    source, target = (words[end].value.node for end in (0, -1))
    middle, typed = signs(words[1:-1]), text[words[0].end : words[-1].start]
    if ", " in middle and "-> " not in middle:  # a list of nodes
        return None
    joining = edges_between(draft, source, target)
    if not _NO_VERB.fullmatch(middle):
        return with_verb(joining, typed)
    if not joining and called_edge and "->" not in middle:
        joining = edges_between(draft, target, source)
    elif "and" in middle:
        joining += edges_between(draft, target, source)
    return joining[0] if len(joining) == 1 and (called_edge or "->" in middle) else None


def called(entry: Entry) -> str:
    """As a line would name a seat, a node or an edge."""
    return "{from} -{verb}-> {to}".format_map(entry.data) if "verb" in entry.data else entry.name


def edges_between(draft: Draft, source: Entry, target: Entry) -> list[Entry]:
    ends = source.name, target.name
    return [edge for edge in draft.edges if (edge.data["from"], edge.data["to"]) == ends]


def with_verb(edges: list[Entry], typed: str) -> Entry | None:
    """The one with that verb, in any tense, with any signs round it, and less any "still"."""
    for key in (_letters, _stems):
        if len(found := [edge for edge in edges if key(edge.data["verb"]) == key(typed)]) == 1:
            return found[0]
    return None


def _letters(verb: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(re.sub(r"\[.*", "", verb))) if word != "the"]


def _stems(verb: str) -> list[str]:
    words = (word for word in _letters(verb) if not _UNTELLING.fullmatch(word))
    return [re.sub(r"(?:ing|e?d|e?s|e)$", "", word) for word in words]
