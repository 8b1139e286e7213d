"""The entries of a file that each print as so many cards."""

from collections.abc import Iterable

from neonpress.core.limits import Limits
from neonpress.core.problems import Problem
from neonpress.core.text import quoted
from neonpress.reading.document import Document


def switched_on(
    entries: Iterable[Document], problems: list[Problem], key: str = ""
) -> list[Document]:
    """One with 0 copies is not read, so it may be unfinished. `key` names it, or its first text."""
    found = []
    for entry in entries:
        if entry.data.get("copies", 1):
            found.append(entry)
        else:
            texts = (each for each in entry.data.values() if each and isinstance(each, str))
            name = entry.data.get(key) or next(texts, "")
            message = f"{quoted(name)} has 0 copies, so it is left out."
            problems.append(Problem(message, entry.at("copies"), "advice"))
    return found


def check_card_limit(entries: Iterable[Document], limits: Limits, noun: str) -> list[Problem]:
    """An error at the entry whose copies take the job past the limit, if one does."""
    cards = 0
    for entry in entries:
        cards += entry.data.get("copies", 1)
        if cards > limits.cards:
            message = (
                f"One job holds at most {limits.cards:,} cards, copies counted, and this {noun} "
                f"brings it to {cards:,}. Print fewer copies, or split the file."
            )
            return [Problem(message, entry.at("copies") if "copies" in entry.data else entry.at())]
    return []
