"""One line of an evening. What is not understood is an error, and never a new node."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from neonpress.core.problems import InputError, Location
from neonpress.core.text import did_you_mean, fold, quoted
from neonpress.verge.reading.text.as_before import read_as_before
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.edge_words import with_edges
from neonpress.verge.reading.text.frills import LIST_NUMBER, ends_a_sentence
from neonpress.verge.reading.text.lines import has_arrow
from neonpress.verge.reading.text.meanings import MEANINGS
from neonpress.verge.reading.text.new_names import is_name
from neonpress.verge.reading.text.phrases import matches
from neonpress.verge.reading.text.said import Said
from neonpress.verge.reading.text.words import (
    EDGE,
    LEMMAS,
    TELLING,
    Named,
    Word,
    lexicon_of,
    signs,
    words_of,
)

LONGEST_CHANGE = 400
_MOST_CLAUSES = 12
# The End of Evening sheet's headings, and its boxes for prose.
_REMARK = re.compile(
    r"(?:notes?|loose ends?|opening shot|game|date)\s*:.*|[-=_*]+"
    r"|(?:who holds what|how the world changed|changes)\s*:?",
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
    if not (_Line(do).read(text) or read_as_before(do, text)):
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
                if not (has_arrow(rest) and read_as_before(self.do, texts[0])):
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
            lexicon = lexicon_of(draft, short)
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
        words = words_of(self.do.draft, rest.rstrip("!"))
        said, shown = signs(words), quoted(rest.strip(" ,;."))
        if _DOER.fullmatch(said):
            return
        # "Channel Null gains ?? from Ada" says only who did it.
        if self.marked and re.fullmatch("from [NPCB] ", said):
            return
        if re.fullmatch(r"\( (?:be|from|(?:up|down) from) [DM] \) ", said):
            return  # what it was before
        first, named = words[0].sign if words else "", any(word.value for word in words)
        unsure = named and first in _PLACES and not self.marked
        if first not in _ASIDES or TELLING.search(said) or unsure:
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


def _not_understood(draft: Draft, text: str) -> str:
    """Most often a name is wrong, so look for one that is nearly right."""
    words = with_edges(draft, text, words_of(draft, text))
    names = [entry.name for entry in (*draft.nodes.values(), *draft.players)]
    unknown = list(text)
    for word in words:
        plain = fold(text[word.start : word.end]) in LEMMAS and text[word.start].islower()
        if word.value is not None or plain or not word.sign[0].isalpha():
            unknown[word.start : word.end] = "|" * (word.end - word.start)
    runs = re.findall(r"[^\s|][^|]*", "".join(unknown))[:4]
    for run in runs:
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
    for name in (run.strip(" :@") for run in runs):
        if name.istitle() and is_name(name) and len(runs) == 1 and name != text:
            return (
                f"There is nothing called {quoted(name)} yet. Above this line, write "
                f'"new: {name}" for a node, or "{name} joins" for a player.'
            )
    return f"This change is not understood. {_HOW}"
