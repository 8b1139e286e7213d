"""One line of an evening. What is not understood is an error, and never a new node."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from neonpress.core.problems import InputError, Location
from neonpress.core.text import did_you_mean, fold, nearest, quoted
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.edge_words import with_edges
from neonpress.verge.reading.text.frills import LIST_NUMBER, ends_a_sentence
from neonpress.verge.reading.text.lines import Label, has_arrow, read_labels, read_seat, split_names
from neonpress.verge.reading.text.meanings import MEANINGS, Said, play
from neonpress.verge.reading.text.new_names import is_name, new_label
from neonpress.verge.reading.text.phrases import matches
from neonpress.verge.reading.text.words import EDGE, LEMMAS, Lexicon, Named, Word, signs
from neonpress.verge.rules.network import Sentence

LONGEST_CHANGE = 600
_MOST_CLAUSES = 12
# The End of Evening sheet's headings, and its boxes for prose.
_REMARK = re.compile(
    r"(?:notes?|loose ends?|opening shot|game|date)\s*:.*|[-=_*]+"
    r"|(?:who holds what|how the world changed|changes)\s*:?",
    re.IGNORECASE,
)
_NEW_EDGE = re.compile(
    r"(?:(?:(\S+) )?(?:(?:new|add(?:s|ed)?|draws?|drew|creates?|created)(?: an?)?(?: new)?"
    r"(?: edge| link| arrow)?\b:?|\+) +)",
    re.IGNORECASE,
)
# Where one change may end and another, or a remark on it, begin.
_JOINS = (",", ";", "and", ".", "then", "/", "so")
_BRACKETS = ("(", "-", "|")
_CAUSES = ("by", "during", "after", "because", "when", "thanks")
# These can change what a verb means: Pim may be removed from the Sea Wall.
_PLACES = ("in", "at", "for", "from", "with", "on")
_ASIDES = (*_BRACKETS, *_CAUSES, *_PLACES)
_FIGURE = re.compile(r"(?<=\s)[-+]?\d+(?=\s*(?:[,;/]\s|and |$))")
_QUALIFIERS = (*_CAUSES, *_PLACES)
_DOER = re.compile(r"(?:[-(|] |(?:[-(|,] )?(?:by|thanks to) )[NPCB] (?:be doing )?(?:\) )?")
_GOES_ON = ("as", "play")
_TELLING = re.compile(
    r"(?<!\S)(?:[MDE]|not|no|never|\w+n't|if|unless|maybe|almost|nearly|but|will|would|might|"
    r"fail\w*|tr(?:y|ies|ied)|undone|token|destroy|rename|gain|seize|take|control|weaken|"
    r"strengthen|die|join|leave|next|lose|play|drains?|bangs?) "
)
_HOW = (
    "Write a change like: Pim gains !?; Ada takes Pim; Pim is destroyed; Pim is renamed Vex; "
    'Ada has 9 tokens. A new node is "new: Vex", and a remark starts with "# ".'
)


def read_change(draft: Draft, line: str, start: int, place: Location) -> None:
    if number := LIST_NUMBER.match(line, start):
        start = number.end()
    text = line[start:]
    if _REMARK.fullmatch(text):
        return
    if len(text) > LONGEST_CHANGE:
        raise InputError(
            f"This line is too long: a change has at most {LONGEST_CHANGE} characters."
        )
    if ends_a_sentence(text):
        text = text[:-1].rstrip()
    do = Changes(draft, replace(place, column=start + 1))
    if not (_Line(do).read(text) or _read_as_before(do, text)):
        raise InputError(_not_understood(draft, text))


@dataclass
class _Line:
    """Reads clause after clause. A later one may leave out its subject, or say "it"."""

    do: Changes
    subject: Entry | None = None
    it: Entry | None = None
    counting: bool = False
    marked: bool = False

    def read(self, text: str) -> bool:
        self.counting = re.search(r"\btokens?\b", text, re.IGNORECASE) is not None
        rest = self._first_clause([text, *self._counted(text)])
        if rest is None:
            return False
        for _ in range(_MOST_CLAUSES):
            if not rest.strip(" ).!"):
                return True
            texts = self._completed(rest)
            if (after := self._first_clause(texts)) is None:
                if not (has_arrow(rest) and _read_as_before(self.do, texts[0])):
                    self._remark(rest)
                return True
            rest = after
        raise InputError(f"A line has at most {_MOST_CLAUSES} changes. Start another.")

    def _completed(self, rest: str) -> list[str]:
        rest = re.sub(r"^(?:[\s,;./(|)–—]|-\s|(?:and|then|so)\b)+", "", rest)
        rest = rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest
        if self.it:
            name = _called(self.it)
            rest = re.sub(r"\b(?:it|him)\b", lambda _: name, rest, count=1)
        found = [rest]
        if self.subject:
            found.append(f"{_called(self.subject)} {re.sub(r'^(?:s?he|they|who) ', '', rest)}")
        return found + self._counted(rest)

    def _counted(self, text: str) -> list[str]:
        """In "tokens: Ada 9, Bo 4" the word is said once."""
        return [_FIGURE.sub(r"\g<0> tokens", text, count=1)] if self.counting else []

    def _first_clause(self, texts: list[str]) -> str | None:
        """Makes the change that the longest start of a text says, and hands back the rest."""
        draft = self.do.draft
        for short in (False, True):
            lexicon = Lexicon(draft, short)
            for text in texts:
                for words in lexicon.readings(text):
                    if short and not any(getattr(word.value, "short", False) for word in words):
                        continue
                    edged = with_edges(draft, text, words)
                    for each in (edged, words) if len(edged) < len(words) else (words,):
                        if (rest := self._longest(text, each)) is not None:
                            return rest
        return None

    def _longest(self, text: str, words: list[Word]) -> str | None:
        for end in _ends(text, words):
            cut = words[end].start if end < len(words) else len(text)
            # An arrow further on belongs to a new edge, unless a new clause starts first.
            if has_arrow(text[cut:]) and words[end].sign not in _JOINS:
                continue
            for change, slots in matches(signs(words[:end])):
                said = Said(self.do, text[:cut], words[:end], slots)
                if change in ("leave", "next") and signs(words[end:][:1]).strip() in _QUALIFIERS:
                    continue  # one who leaves after dinner has not left the game
                if MEANINGS[change](said) is not False:
                    self._remember(said, change)
                    return text[cut:]
        return None

    def _remember(self, said: Said, change: str) -> None:
        draft, first = self.do.draft, said.words[0].value
        for word in said.at(*said.slots.keys() - {"name"}):
            if isinstance(word.value, Named) and word.value.short and word.value.node:
                typed = quoted(said.text[word.start : word.end])
                self.do.warn(f"{typed} is read as {quoted(word.value.node.name)}.")
        self.marked = change == "gain_marks"
        made = [*draft.nodes.values()][-1:] if change == "create" else []
        self.it = next(iter(made or said.things()), self.it)
        if change == "join":
            self.subject = draft.players[-1]
        elif isinstance(first, Named):
            self.subject = first.node or first.player
        else:
            self.subject = self.it

    def _remark(self, rest: str) -> None:
        """How or by whom it was done changes nothing, but anything more is not dropped unsaid."""
        words = next(Lexicon(self.do.draft).readings(rest.rstrip("!")))
        said, shown = signs(words), quoted(rest.strip(" ,;."))
        if _DOER.fullmatch(said):
            return
        # "Channel Null gains ?? from Ada" says only who did it.
        if self.marked and re.fullmatch("from [NPCB] ", said):
            return
        first, named = words[0].sign if words else "", any(word.value for word in words)
        if first not in _ASIDES or _TELLING.search(said) or (named and first in _PLACES):
            raise InputError(f"{shown} is not understood. Give each change a line of its own.")
        if named or first not in _BRACKETS:
            self.do.warn(f'{shown} is left out, as a remark. Put "# " before it if it is one.')


def _ends(text: str, words: list[Word]) -> Iterator[int]:
    """Where the first clause may end, the longest first."""
    yield len(words)
    breaks = [
        n for n, word in enumerate(words) if n and word.sign in (*_JOINS, *_ASIDES, *_GOES_ON)
    ]
    # "Old Marrow is destroyed!"
    if len(words) > 2 and words[-1].value == "!" and words[-1].start == words[-2].end:
        yield len(words) - 1
    for n in reversed(breaks[:_MOST_CLAUSES]):
        if (
            words[n].sign != "-"
            or text[words[n].end : words[n].end + 1] in " -"
            or text[words[n].start] != "-"
        ):
            yield n


def _called(entry: Entry) -> str:
    if "verb" in entry.data:
        return "{from} -{verb}-> {to}".format_map(entry.data)
    return entry.name


def _read_as_before(do: Changes, text: str) -> bool:
    """A seat, an edge or a node, as they are written above the evenings."""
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
    words = with_edges(do.draft, text, next(Lexicon(do.draft).readings(text)))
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
    words = next(Lexicon(do.draft).readings(label.text))
    node = do.draft.node(label.text)
    if not node and len(words) == 1 and isinstance(words[0].value, Named):
        node = words[0].value.node
    return replace(label, text=node.name) if node else label


def _may_be_node(do: Changes, label: Label, beside_an_edge: bool) -> bool:
    """Its kind says that it is one. Else it must not be a known name with something said of it."""
    if do.draft.node(label.text) or label.facts.keys() - {"marks"}:
        return True
    words = next(Lexicon(do.draft).readings(label.text))
    typed_small = signs([word for word in words if label.text[word.start].islower()])
    only, *others = next(Lexicon(do.draft, short=True).readings(label.text)) or [Word("", 0, 0)]
    if not others and isinstance(only.value, Named):
        seat = only.value.player
        meant = only.value.node or (seat and do.draft.node(seat.data.get("character", "")))
        fix = f"Did you mean {quoted(meant.name)}?" if meant else "It is also a player's name."
        do.warn(f"{quoted(label.text)} makes a new node. {fix}")
        return True
    if any(isinstance(word.value, Named) for word in words):
        said_of_it = beside_an_edge or _TELLING.search(signs(words[1:]).replace("D ", ""))
        return is_name(label.text) and not (said_of_it or label.text.islower())
    if not is_name(label.text, loosely=True) or re.search(
        rf"\bbe |{_TELLING.pattern}", typed_small
    ):
        return False
    if not is_name(label.text):
        do.warn(f"{quoted(label.text)} makes a new node. To say so, put its kind after it.")
    return True


def _read_node(do: Changes, label: Label) -> bool:
    draft = do.draft
    if not label.facts.keys() - {"marks"}:
        # Marks alone might be an exclamation, so the rest must be a name like no other.
        words = next(Lexicon(draft).readings(label.text))
        names = [entry.name for entry in (*draft.nodes.values(), *draft.players)]
        telling = any(word.value or word.sign in ("be", "destroy", "die") for word in words)
        if "!" not in label.facts.get("marks", "") or telling or nearest(label.text, names):
            return False
        if label.text.islower() or not is_name(label.text):
            return False
        if label.facts["marks"] == "!":
            do.warn(f'{quoted(label.text)} makes a new node. To say so, put "new:" before it.')
    elif not draft.node(label.text) and _TELLING.search(
        signs(
            [w for w in next(Lexicon(draft).readings(label.text)) if label.text[w.start].islower()]
        )
    ):
        return False
    do.node(label).alone = do.place
    return True


def _read_seat(do: Changes, text: str) -> bool:
    draft, said = do.draft, read_seat(text[1:])
    seat = draft.player(said.name)
    if not seat and (not is_name(said.name) or draft.player(said.name.split()[0])):
        return False
    if not seat and (near := nearest(said.name, (each.name for each in draft.players))):
        do.warn(f"{quoted(said.name)} joins as a new player. Did you mean {quoted(near)}?")
    seat = seat or do.join(said.name)
    for key in ("gm", "absent", "pen"):
        if value := getattr(said, key):
            seat.set(key, value, do.place)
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


def _not_understood(draft: Draft, text: str) -> str:
    """Most often a name is wrong, so look for one that is nearly right."""
    words = with_edges(draft, text, next(Lexicon(draft).readings(text)))
    names = [entry.name for entry in (*draft.nodes.values(), *draft.players)]
    unknown = list(text)
    for word in words:
        plain = fold(text[word.start : word.end]) in LEMMAS and text[word.start].islower()
        if word.value is not None or plain or not word.sign[0].isalpha():
            unknown[word.start : word.end] = "|" * (word.end - word.start)
    for run in re.findall(r"[^\s|][^|]*", "".join(unknown))[:4]:
        name = run.strip(" :@")
        if fold(name).replace(" ", "") in draft.destroyed:
            return draft.no_node(name, "")
        if name[:1].isupper() and (fix := did_you_mean(name, names)):
            return f"There is nothing called {quoted(name)}.{fix}"
    if has_arrow(text) and not any(word.sign == EDGE for word in words):
        return (
            "This names no edge that is drawn, and is not plainly a new one. Check its ends and "
            "its verb; or if an end is a new node, put its kind after it, like: Vex [person]"
        )
    if re.fullmatch(r"[NCB] (?:[a-z]+ ){1,3}[NCB] ", signs(words)):
        verb = re.sub(r"^now | the$", "", text[words[0].end : words[-1].start].strip())
        arrow = f"{words[0].value.node.name} -{verb}-> {words[-1].value.node.name}"
        return f"This change is not understood. If it is a new edge, write: {arrow}"
    return f"This change is not understood. {_HOW}"
