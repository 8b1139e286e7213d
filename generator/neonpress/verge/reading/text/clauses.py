"""A line of changes, clause after clause. It is read only if its words fit in just one way."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from neonpress.core.problems import InputError
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.draft import Entry
from neonpress.verge.reading.text.drawing import draw
from neonpress.verge.reading.text.edge_words import called, with_edges
from neonpress.verge.reading.text.lines import has_arrow
from neonpress.verge.reading.text.meanings import MEANINGS
from neonpress.verge.reading.text.phrases import matches
from neonpress.verge.reading.text.said import Said
from neonpress.verge.reading.text.words import LEMMAS, Named, Word, readings, signs

_MOST_CLAUSES = 12
_MOST_TRIES = 60
_JOINS = (",", ";", "and", ".", "then", "/", "so")
# One who joins may do it as Vex, with 5 tokens.
_GOES_ON = ("(", "as", "play", "with")
_SEATING = ("join", "play")
_PAYING = ("gain_tokens", "spend_tokens", "pay_tokens")
_JOIN = re.compile(r"^(?:[\s,;./(]|(?:and|then|so)\b)+")
_FIGURE = re.compile(r"(?<=\s)[-+]?\d+(?=\s*(?:[,;/]\s|and |$))")
_EXCLAIMED = re.compile(r"(?<=[^\W_])!$")


def read_clauses(do: Changes, text: str) -> bool:
    """Makes the line's changes. If it is not understood, or raises, nothing has changed."""
    line = _Line(do, re.search(r"\btokens?\b", text, re.IGNORECASE) is not None)
    for each in dict.fromkeys((text, _EXCLAIMED.sub("", text))):
        if line.read(each, None):
            break
    if line.faults and (line.refused or not line.outcomes):
        raise line.faults[0]
    if len(line.outcomes) > 1:
        raise InputError("This line can be read in more than one way.")
    for restore in line.outcomes.values():
        restore()
    return bool(line.outcomes)


@dataclass
class _Line:
    """Tries every way of parting a line into clauses, and puts the game back after each."""

    do: Changes
    counting: bool
    # How to get to each different game that the whole line can lead to.
    outcomes: dict[str, Callable[[], None]] = field(default_factory=dict)
    faults: list[InputError] = field(default_factory=list)
    # A fault came of reading the line to its end, so it is not just a wrong turn.
    refused: bool = False
    tries: int = 0

    def read(self, rest: str, last: Said | None) -> bool:
        """Whether the rest of the line fits. A name is a name, unless it then fits nothing."""
        draft = self.do.draft
        if not rest:
            changes = draft.evenings[-1].data["changes"]
            made = [each.data for each in (*draft.players, *changes[-_MOST_TRIES:])]
            self.outcomes[repr(made)] = draft.saved()
            return True
        restore = draft.saved()
        for text in self._completed(rest, last):
            for words in readings(draft, text):
                fits = False
                for ways, after in self._clauses(text, words, last):
                    fits |= any(self._made(said, after, restore) for said in ways)
                if fits:
                    return True
        text = _JOIN.sub("", rest) if last else rest
        if last and not has_arrow(text):
            return False
        return self._made(text, "", restore)

    def _made(self, clause: Said | str, after: str, back: Callable[[], None]) -> bool:
        """A clause that says no change in words may be drawn, and then ends the line."""
        self.tries += 1
        self.do.draft.tried += 1
        if self.tries > _MOST_TRIES:
            self.refused = True
            self.faults.insert(0, InputError("This line says too much. Start another."))
            return True
        try:
            if isinstance(clause, str):
                return draw(self.do, clause) and self.read("", None)
            return MEANINGS[clause.change](clause) is not False and self.read(after, clause)
        except InputError as error:
            self.faults.append(error)
            self.refused |= not after
            return not after
        finally:
            back()

    def _completed(self, rest: str, last: Said | None) -> list[str]:
        """A later clause may say "it", or begin with its verb; and "tokens" is said once."""
        texts = [rest]
        if last:
            text = _JOIN.sub("", rest)
            joined = re.search("and|then", rest.removesuffix(text)) or last.change in _SEATING
            text = text if "(" in text else text.removesuffix(")")
            subject, it = self._subject(last), self._it(last)
            texts = [re.sub(r"\bit\b", lambda _: called(it), text, count=1) if it else text]
            verb = re.match(r"(?:now |also )?(\w*)", text)
            acts = last.change in _SEATING or (verb and LEMMAS.get(verb[1], "a") != "a")
            # In "Pim takes Vex, renamed Rat", it may be either who is renamed.
            if subject and acts and (joined or set(last.things()) <= {subject}):
                texts.append(f"{called(subject)} {text if it is subject else texts[0]}")
        if self.counting and (not last or last.change in ("count_tokens", *_SEATING)):
            texts.append(_FIGURE.sub(r"\g<0> tokens", texts[0], count=1))
        return list(dict.fromkeys(texts))

    def _subject(self, last: Said) -> Entry | None:
        first = last.words[0].value
        if last.change == "join":
            return self.do.draft.players[-1]
        if len(last.things()) > 1 and last.words[0] in last.at("things", "nodes", "edges"):
            return None
        if len(last.at("all")) > 1:
            return None
        return (first.node or first.player) if isinstance(first, Named) else self._it(last)

    def _it(self, last: Said) -> Entry | None:
        things = [*self.do.draft.nodes.values()][-1:] if last.change == "create" else last.things()
        return things[0] if len(things) == 1 else None

    def _clauses(
        self, text: str, words: list[Word], last: Said | None
    ) -> Iterator[tuple[list[Said], str]]:
        """The ways in which a start of the text may say each change, with the rest of the text."""
        edged = with_edges(self.do.draft, text, words)
        for each in (edged, words) if len(edged) < len(words) else (words,):
            breaks = [n for n, word in enumerate(each) if n and word.sign in (*_JOINS, *_GOES_ON)]
            for end in (len(each), *reversed(breaks[:_MOST_CLAUSES])):
                cut = each[end].start if end < len(each) else len(text)
                self.do.draft.tried += 1
                joined = end == len(each) or each[end].sign in _JOINS
                for change, fitting in matches(signs(each[:end])):
                    ways = [Said(self.do, change, text[:cut], each[:end], s) for s in fitting]
                    if (joined or change in _SEATING) and not (last and _repeats(last, ways[0])):
                        yield ways, text[cut:]


def _repeats(last: Said, said: Said) -> bool:
    """Whether a clause may lean on the last one's verb, or only say the same in other words."""
    if said.change == "count_tokens" and last.change in _PAYING:
        return not any(word.sign in ("have", "be", "end", "finish", "leave") for word in said.words)
    if said.change in ("bare_marks", "name_marks"):
        return last.change != said.change
    kinds = {last.change, said.change}
    vague = kinds in ({"strengthen", "gain_marks"}, {"weaken", "gain_marks"})
    return vague and not set(last.things()).isdisjoint(said.things())
