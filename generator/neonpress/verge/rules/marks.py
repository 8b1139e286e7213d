"""The bangs (!) and drains (?) written after a node or an edge, and the two scores they give."""

import re
from dataclasses import dataclass

from neonpress.core.models import PARSERS, as_data
from neonpress.core.problems import InputError
from neonpress.core.text import quoted

BANG = "!"
DRAIN = "?"
MOST_MARKS = 200

# The book also writes a drain as X. It is one only after another mark, so Malcolm X keeps his name.
_MARKS = re.compile(r"[!?][!?Xx]*")


@dataclass(frozen=True, slots=True)
class Marks:
    """Marks in the order they were written. Use `parse_marks` for what a person typed."""

    text: str = BANG

    @property
    def bangs(self) -> int:
        return self.text.count(BANG)

    @property
    def drains(self) -> int:
        return self.text.count(DRAIN)

    @property
    def power(self) -> int:
        return self.text.count(BANG) - self.text.count(DRAIN)

    @property
    def value(self) -> int:
        return len(self.text)

    def plus(self, mark: str, times: int = 1) -> "Marks":
        return Marks(self.text + mark * times)

    def __str__(self) -> str:
        return self.text


def parse_marks(text: str) -> Marks:
    """Marks as typed: spaces are ignored, and an X after another mark is a drain."""
    written = "".join(text.split())
    if not _MARKS.fullmatch(written):
        raise InputError(
            f'{quoted(text)} is not a row of marks. Write a ! or a ? for each, such as "!!?".'
        )
    if len(written) > MOST_MARKS:
        raise InputError(f"There are {len(written):,} marks here, and the limit is {MOST_MARKS}.")
    return Marks(written.upper().replace("X", DRAIN))


PARSERS[Marks] = parse_marks
as_data.register(Marks, str)


def split_marks(label: str) -> tuple[str, Marks | None]:
    """`Pim!!?` as its name and its marks, which are None if it has none."""
    label = label.strip()
    tail = label[len(label.rstrip("!?Xx \t")) :]
    first = _MARKS.search(tail)
    if first is None:
        return label, None
    start = len(label) - len(tail) + first.start()
    return label[:start].rstrip(), parse_marks(label[start:])
