"""List numbers and closing punctuation, which only the rest of the file can tell from a name."""

import re
from collections.abc import Sequence

from neonpress.verge.reading.text.lines import Label, ends_of, read_labels

DIAGRAM = re.compile(r"(?:graph|flowchart) +(?:LR|RL|TD|TB|BT) *;?|(?:di)?graph(?: \w+)? *\{")
LIST_NUMBER = re.compile(r"\(?\d{1,3}[.)]\s+(?=\S)")
_STOPS = (".", ",", ";")
_SHORTENED = re.compile(r"(?:\b(?:inc|ltd|co|corp|bros|jr|sr|st|etc|\w)|\.)\.$", re.IGNORECASE)


def ends_a_sentence(line: str) -> bool:
    return line.endswith(_STOPS) and not _SHORTENED.search(line[-10:])


class Frills:
    """Made from a file's lines, each with the place where its text starts."""

    def __init__(self, lines: Sequence[tuple[str, int]]) -> None:
        numbered = sum(LIST_NUMBER.match(*line) is not None for line in lines)
        stopped = sum(ends_a_sentence(line) for line, _ in lines if ">" in line)
        self.is_list, self.is_prose = numbered > 1, stopped > 1
        # The names as they are typed: all, and those that cannot hold a list number or a stop.
        self.names: set[str] = set()
        self.inner: set[str] = set()
        for line, start in lines:
            ends = ends_of(line, start)
            self.names.update(ends)
            if ends[1:] and not LIST_NUMBER.match(line, start):
                self.inner.add(ends[0])
            if not line.endswith(_STOPS):
                self.inner.update(ends[1:])

    def labels(self, line: str, start: int) -> tuple[Label, ...]:
        typed, number = ends_of(line, start), LIST_NUMBER.match(line, start)
        stopped = line.endswith(_STOPS) and self.inner.isdisjoint(typed[-1:])
        bare_line = line[:-1].rstrip() if stopped else line
        if typed and (bare := ends_of(bare_line, number.end() if number else start)):
            if number and typed[0] not in self.inner and (self.is_list or bare[0] in self.names):
                start = number.end()
            sure = line[-1] == ";" or bare_line.endswith(("!", "?", "]"))
            if sure or bare[-1] in self.names or (self.is_prose and ends_a_sentence(line)):
                line = bare_line
        return read_labels(line, start)
