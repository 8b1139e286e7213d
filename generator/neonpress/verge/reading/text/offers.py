"""For a line of an evening that is refused: why, and lines in the plain forms that would do."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise

from neonpress.core.problems import InputError
from neonpress.core.text import nearest, quoted
from neonpress.verge.reading.record import change_of
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.clauses import read_clauses
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.edge_words import called, edges_between, with_edges
from neonpress.verge.reading.text.lines import has_arrow, kind_called, read_labels
from neonpress.verge.reading.text.slips import close_to, without_markup
from neonpress.verge.reading.text.words import (
    CHARACTER,
    EDGE,
    LEMMAS,
    MARKS,
    NUMBER,
    Named,
    Word,
    words_of,
)
from neonpress.verge.rules.marks import BANG, DRAIN
from neonpress.verge.rules.network import name_key

_MOST_OFFERS = 3
_MOST_TRIES = 24
# With one of these, it did not happen.
_DENIAL = re.compile(
    r"\b(?:not|never|if|unless|maybe|almost|nearly|would|might|fail\w*|tr(?:y|ies|ied))\b|n['’]t\b"
)
_PARTS = re.compile(r"[;,.|]\s|\s[-–—(]\s?(?=\w+\s\w+\s)|\s(?:and|but|then|so)\s")
_BETWEEN = re.compile(r"[,;.]|\s(?=[a-z(|–—-])")
_TAKING = {"take", "seize", "control", "own", "hold", "win", "get", "buy", "keep"}
_CAPITALS = re.compile(r"(?:The )?[^\W\d_a-z][\w'’-]*(?:(?: of| the)* [^\W\d_a-z][\w'’-]*)*")
_VERB = re.compile(
    r"\W*(?:\(\w+\)\W*)?(?:(?:who|which|now|also) )*([a-z]+(?: [a-z]+){0,2}?)(?: the|->)? "
)
_UP, _DOWN = {"strengthen", "bang", "bangs", "+", "up"}, {"weaken", "drain", "drains", "minus"}


def cause(draft: Draft, text: str) -> str:
    """Most often a name is wrong."""
    unknown = _unknown(draft, text)
    for found in unknown:
        if name_key(found[0]) in draft.destroyed:
            return draft.no_node(found[0], "")
        if meant := _meant(draft, found[0]):
            return f"There is nothing called {quoted(found[0])}. Did you mean {quoted(meant)}?"
    new = f"Nothing is called {quoted(unknown[0][0])} yet. " if unknown else ""
    return f"{new}Not every word of this line is understood, so none of it is used."


def offers(do: Changes, text: str) -> list[str]:
    """Each has been tried in the line's place. The last keeps the line as story."""
    mended = without_markup(text)
    for name in reversed(_unknown(do.draft, mended)):
        meant = _meant(do.draft, name[0]) or name[0]
        mended = mended[: name.start()] + meant + mended[name.end() :]
    found: dict[tuple[str, ...], str] = {}

    def attempt(lines: Iterable[str]) -> None:
        for line in dict.fromkeys(islice(lines, _MOST_TRIES)):
            if len(found) < _MOST_OFFERS and (made := tuple(_changes(do, line))):
                bare = line.replace('"', "")
                found.setdefault(made, bare if made == tuple(_changes(do, bare)) else line)

    if not _DENIAL.search(text):
        attempt(whole := _changes(do, mended))
        hinted = chain(_parts(do, mended), _likely(do.draft, mended, text))
        attempt(_new(do.draft, text) if whole else hinted)
        attempt(() if found else _usual(do.draft, mended))
    return [*found.values(), f"note: {text}"]


def _changes(do: Changes, text: str) -> list[str]:
    """What the text would do, in the plain forms."""
    draft, restore = do.draft, do.draft.saved()
    before, problems = len(draft.evenings[-1].data["changes"]), len(draft.problems)
    seats, lines = [seat.data for seat in draft.players], []
    with suppress(InputError):
        if read_clauses(do, text) and len(draft.problems) == problems:
            lines = [_plain(draft, each) for each in draft.evenings[-1].data["changes"][before:]]
            lines = lines or [text] * (seats != [seat.data for seat in draft.players])
    restore()
    return lines


def _plain(draft: Draft, made: Entry) -> str:
    change = change_of(made.data)
    node = draft.node(change.node or "") if change.type == "new-node" else None
    kind = node and node.data.get("kind")
    return change.line + (f" [{kind}]" if kind else "")


def _parts(do: Changes, text: str) -> Iterator[str]:
    """The changes in the longest start of the line that makes sense, and in its other parts."""
    ends = [found.start() for found in _BETWEEN.finditer(text)][: 0 if has_arrow(text) else 12]
    starts = [*(text[:end] for end in reversed(ends)), *_PARTS.split(text)[:1]]
    yield from next(filter(None, (_changes(do, start) for start in starts)), ())
    for part in _PARTS.split(text)[1:5]:
        yield from _changes(do, part.strip(" )"))


def _new(draft: Draft, text: str) -> Iterator[str]:
    """Each name that is not known, as a new node."""
    words = words_of(draft, text)
    kind = next(filter(None, (kind_called(word.sign) for word in words)), None)
    names = [found[0] for found in _unknown(draft, text)]
    with suppress(InputError):
        ends = [label.text for label in read_labels(text, 0)[::2]] if has_arrow(text) else names
        told = {*LEMMAS, MARKS, NUMBER} if has_arrow(text) else ()
        for end in ends[:2]:
            if not any(word.value or word.sign in told for word in words_of(draft, end)):
                marks = "".join(re.findall("^![!?]*", text.partition(end)[2]))
                yield f'new: "{end}"{marks}' + (f" [{kind}]" if kind else "")


def _likely(draft: Draft, text: str, typed: str) -> Iterator[str]:
    """The forms at which the line's words hint."""
    words = with_edges(draft, text, words_of(draft, text))
    cues, (things, players) = {word.sign for word in words}, _named(draft, words)
    count = next((word.value for word in words if word.sign == NUMBER), None)
    for name in [found[0] for found in _unknown(draft, text)][:2]:
        if cues & {"join", "player", "token"}:
            yield f"{name} joins"
        if players and cues & {"play", "character"}:
            yield f"{players[0]} plays {name} [person]"
        if things and cues & {"rename", "call", "become", "name", "named"}:
            yield f"{things[0]} is renamed {name}"
    yield from _new(draft, typed)
    yield from _edges(draft, text, words)
    for row in _rows(text, words, count) if things else ():
        yield f"{things[0]} gains {row}"
        yield from [f"{things[0]} is now {row}"] * (MARKS in cues and "gain" not in cues)
    played = [word.value.player.name for word in words if word.sign == CHARACTER]
    for seat in players[:1] or played[: bool(cues & _TAKING)]:
        for node in filter(None, map(draft.node, things)):
            yield f"{seat} takes {node.name}"
            if cues & {"play", "character", "buy"} and node.data.get("kind", "person") == "person":
                yield f"{seat} plays {node.name}"
    for seat in players[:1] or played[: "token" in cues]:
        verbs = ("has", "spends", "gains") if count is not None else ()
        yield from (f"{seat} {verb} {count} tokens" for verb in verbs)


def _usual(draft: Draft, text: str) -> list[str]:
    """Where no word hints, what most often befalls the thing or the player that is named."""
    things, players = _named(draft, with_edges(draft, text, words_of(draft, text)))
    if things:
        return [f"{things[0]} {says}" for says in ("gains !", "gains ?", "is destroyed")]
    return [f"{seat} {says}" for seat in players[:1] for says in ("is absent", "leaves", "is next")]


def _named(draft: Draft, words: list[Word]) -> tuple[list[str], list[str]]:
    named = [word.value for word in words if isinstance(word.value, Named)]
    nodes = [each.node for each in named if each.node]
    edges = [word.value for word in words if word.sign == EDGE]
    if len(nodes) > 1 and any(word.sign == "->" for word in words):
        edges += edges_between(draft, nodes[0], nodes[1])
    players = [each.player.name for each in named if each.player and not each.node]
    return [called(each) for each in (*edges, *nodes)], players


def _rows(text: str, words: list[Word], count: int | None) -> Iterator[str]:
    cues = {word.sign for word in words}
    yield from (w.value for w in words if w.sign == MARKS and not text[w.start - 1].isalpha())
    for mark, saying in ((BANG, _UP), (DRAIN, _DOWN)):
        if cues & saying:
            yield mark * min(count or 1, 10)


def _edges(draft: Draft, text: str, words: list[Word]) -> Iterator[str]:
    """Two names with a few plain words between. "Them" is whatever was named first."""
    spans = [(*found.span(), found[0]) for found in _unknown(draft, text)]
    for word in words:
        node: Entry | None = getattr(word.value, "node", None)
        spans += [(word.start, word.end, node.name)] if node else []
    spans.sort()
    for found in re.finditer(r"\b(?:them|it|him)\b", text) if spans else ():
        spans.append((*found.span(), spans[0][2]))
    for (_, start, source), (end, _, target) in pairwise(sorted(spans)):
        verb = _VERB.fullmatch(text[start:end])
        if verb and verb[1] not in ("and", "or", "of", "is", "to", "by", "in", "from", "with"):
            yield f"{source} -{verb[1]}-> {target}"


def _unknown(draft: Draft, text: str) -> list[re.Match[str]]:
    """What is capitalised like a name, but is none of the table's."""
    words, masked = words_of(draft, text), text
    for word in words:
        typed = text[word.start : word.end]
        if word.value is not None or (word is words[0] and typed.lower() in {*LEMMAS, "new"}):
            masked = masked[: word.start] + "," * len(typed) + masked[word.end :]
    found = list(_CAPITALS.finditer(masked))[:4]
    # Any sentence begins with a capital.
    opens = found and not found[0].start() and " " not in found[0][0]
    several = sum(word.sign != MARKS for word in words) > 1
    alone = several and not any(isinstance(w.value, Named) or w.sign in LEMMAS for w in words)
    return [each for each in found[bool(opens and alone) :] if not kind_called(each[0])]


def _meant(draft: Draft, name: str) -> str | None:
    node = close_to(draft, name)
    known = (each.name for each in (*draft.nodes.values(), *draft.players))
    return node.name if node else nearest(name, known) if len(name) > 3 else None
