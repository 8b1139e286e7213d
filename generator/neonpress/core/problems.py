"""What is wrong with a user's input, and where. Any other exception is a bug of ours."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from neonpress.core.text import quoted

Severity = Literal["error", "advice"]


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a file (line and column count from 1) or in a request (a JSON pointer)."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    pointer: str | None = None
    # In a spreadsheet: the row that it shows, which in CSV need not be the line, and its name.
    row: int | None = field(default=None, compare=False)
    title: str | None = field(default=None, compare=False)

    def __str__(self) -> str:
        parts = (self.file, self.line, self.column)
        return ":".join(str(part) for part in parts if part) or self.pointer or ""


NOWHERE = Location()


def flag(option: str) -> Location:
    """The place of a command's option. The API names its query parameter instead."""
    return Location(f"--{option}")


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A `line` to type instead, which is read without error; its `stress`; and why, in `text`."""

    line: str
    stress: int
    text: str

    def __str__(self) -> str:
        return f"{self.line}  (stress {self.stress}) {self.text}"


@dataclass(frozen=True, slots=True)
class Problem:
    """What is wrong and the fix, in the game's words. Only an error stops a job."""

    message: str
    location: Location = NOWHERE
    severity: Severity = "error"
    suggestions: tuple[Suggestion, ...] = ()

    def __str__(self) -> str:
        label = "" if self.severity == "error" else self.severity
        place = self.location
        row = f"row {place.row}" if place.row not in (None, place.line) else ""
        row += f" ({quoted(place.title)})" if row and place.title else ""
        return ": ".join(part for part in (str(place), row, label, self.message) if part)


class InputError(Exception):
    """Input that cannot be used, with every problem found in it, advice included."""

    def __init__(self, problems: str | Problem | Iterable[Problem]) -> None:
        if isinstance(problems, str):
            problems = Problem(problems)
        self.problems = (problems,) if isinstance(problems, Problem) else tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Misuse(InputError):
    """Options that make no sense together. On the command line, that is bad usage."""


class Refusal(Exception):
    """A move that the rules forbid. `rule` is the id of the rule that forbids it."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


@contextmanager
def blaming(place: Location) -> Iterator[None]:
    """Problems raised inside that have no place of their own are given this one."""
    try:
        yield
    except InputError as error:
        found = (p if str(p.location) else replace(p, location=place) for p in error.problems)
        error.problems = tuple(found)
        raise


def raise_on_error(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Raise with all the problems if any is an error; otherwise hand back the advice."""
    found = tuple(problems)
    if any(problem.severity == "error" for problem in found):
        raise InputError(found)
    return found
