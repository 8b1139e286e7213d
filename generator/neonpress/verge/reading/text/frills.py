"""List numbers and closing punctuation, which only the rest of the file can tell from a name."""

import re
from collections.abc import Sequence

from neonpress.core.problems import InputError
from neonpress.verge.reading.text.lines import Label, read_labels
from neonpress.verge.rules.network import name_key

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
        if not numbered and not any(line.endswith(_STOPS) for line, _ in lines):
            return
        for line, start in lines:
            try:
                first, *others = (name_key(each.text) for each in read_labels(line, start)[::2])
            except InputError:
                continue
            self.names.update([first, *others])
            if others and not LIST_NUMBER.match(line, start):
                self.inner.add(first)
            if others and not line.endswith(_STOPS):
                self.inner.update(others)

    def labels(self, line: str, start: int) -> tuple[Label, ...]:
        labels = read_labels(line, start)
        number, first, last = LIST_NUMBER.match(line, start), labels[0].text, labels[-1].text
        bare_start, bare_line = number.end() if number else start, line
        if line.endswith(_STOPS) and name_key(last) not in self.inner:
            bare_line = line[:-1].rstrip()
        if (bare_line, bare_start) == (line, start):
            return labels
        try:
            bare = read_labels(bare_line, bare_start)
        except InputError:
            return labels
        if name_key(first) in self.inner or not (self.is_list or self._stands(bare[0])):
            bare_start = start
        sure = line[-1] == ";" or bare_line.endswith(("!", "?", "]"))
        if not (sure or self._stands(bare[-1]) or (self.is_prose and ends_a_sentence(line))):
            bare_line = line
        return read_labels(bare_line, bare_start)

    def _stands(self, label: Label) -> bool:
        return name_key(label.text) in self.names
