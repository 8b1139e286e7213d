"""A clause of an evening that has matched a phrase, and what its words come to."""

import re
from dataclasses import dataclass

from neonpress.core.problems import InputError
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.draft import Entry
from neonpress.verge.reading.text.words import EDGE, MARKS, NUMBER, Named, Word
from neonpress.verge.rules.marks import BANG, DRAIN, MOST_MARKS

_MARK_WORDS = {"bang": BANG, "drain": DRAIN}


@dataclass(frozen=True, slots=True)
class Said:
    """A clause, and the words of it that fill each slot of the phrase that it matched."""

    do: Changes
    change: str
    text: str
    words: list[Word]
    slots: dict[str, slice]

    def at(self, *slots: str) -> list[Word]:
        return [word for slot in slots for word in self.words[self.slots.get(slot, slice(0))]]

    def things(self, *slots: str) -> list[Entry]:
        words = self.at(*slots or ("things", "nodes", "edges", "node"))
        found = (w.value if w.sign == EDGE else getattr(w.value, "node", None) for w in words)
        return list(dict.fromkeys(filter(None, found)))

    def holder(self, slot: str) -> Entry | None:
        """None is a GM who has no seat."""
        named: Named = self.at(slot)[0].value
        return named.player

    def seats(self, slot: str = "all") -> list[Entry]:
        named = [word.value.player for word in self.at(slot) if isinstance(word.value, Named)]
        if None in named:
            raise InputError("The GM has no seat. Give her one at the top, like: @Cy is the GM")
        seats: list[Entry] = list(filter(None, named))
        apart = ("absent", "gm") if self.has("player") else ("absent",)
        return seats or [s for s in self.do.draft.players if not any(map(s.data.get, apart))]

    @property
    def seat(self) -> Entry:
        return self.seats("seat" if "seat" in self.slots else "who")[0]

    @property
    def count(self) -> int:
        return next((w.value for w in self.at("count", "figure") if w.sign == NUMBER), 1)

    @property
    def name(self) -> str:
        """As it was typed, with any article and quotes."""
        span, ends = self.slots["name"], [0, *(word.end for word in self.words)]
        starts = [*(word.start for word in self.words), len(self.text)]
        return self.text[ends[span.start] : starts[span.stop]].strip()

    @property
    def in_quotes(self) -> bool:
        return self.name.lstrip(": ").startswith(('"', "“"))

    def has(self, pattern: str) -> bool:
        return re.search(rf"\b(?:{pattern})\b", self.text, re.IGNORECASE) is not None

    def marks(self) -> str:
        row, count, last = "", None, ""
        for word in self.at("marks", "row"):
            mark = word.value if word.sign == MARKS else _MARK_WORDS.get(word.sign.rstrip("s"))
            if word.sign == NUMBER and last in ("x", "×") and row and count is None:
                row += row[-1] * (min(word.value, MOST_MARKS + 1) - 1)
            elif word.sign in (NUMBER, "a"):
                count = 1 if word.value is None else min(word.value, MOST_MARKS + 1)
            elif mark:
                plural = word.sign.endswith("s") or self.has("(?:question|exclamation) marks")
                if plural if count is None else len(mark) not in (1, count):
                    raise InputError("It is not clear how many marks.")
                row += mark * count if count is not None and len(mark) == 1 else mark
                count = None
            last = word.sign
        return row
