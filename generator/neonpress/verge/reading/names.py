"""The names that a network declares, and the places that refer to them."""

from collections.abc import Iterable

from neonpress.core.problems import Location, Problem
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.document import Document
from neonpress.reading.tree import Step
from neonpress.verge.rules.network import name_key


class Names:
    """A network's players or its nodes. `entries` leaves out any that repeat an earlier name."""

    def __init__(self, noun: str, entries: Iterable[Document], problems: list[Problem]) -> None:
        self._noun = noun
        self._problems = problems
        self._by_key: dict[str, Document] = {}
        for entry in entries:
            name = entry.data["name"]
            if not name_key(name):
                problems.append(Problem(f"A {noun} needs a name.", entry.at("name")))
            elif (twin := self._by_key.setdefault(name_key(name), entry)) is not entry:
                message = (
                    f"There is already a {noun} called {quoted(twin.data['name'])}, "
                    f"{first_seen(twin.at('name'))}. Remove one, or rename it."
                )
                problems.append(Problem(message, entry.at("name")))
        self.entries = tuple(self._by_key.values())

    def find(self, entry: Document, step: Step) -> str | None:
        """The name at `step`, spelt as it was declared; None if it is absent or unknown."""
        if isinstance(step, str) and step not in entry.data:
            return None
        name = entry.data[step]
        if known := self._by_key.get(name_key(name)):
            return str(known.data["name"])
        fix = did_you_mean(name, (known.data["name"] for known in self.entries))
        fix = fix or f" Add it to the {self._noun}s, or correct the name."
        message = f"There is no {self._noun} called {quoted(name)}.{fix}"
        self._problems.append(Problem(message, entry.at(step)))
        return None


def first_seen(location: Location) -> str:
    return f"on line {location.line}" if location.line else f"at {location}"
