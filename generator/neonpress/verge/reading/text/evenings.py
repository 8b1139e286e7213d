"""One line of an evening: story or changes. What is not understood is an error, never a guess."""

import re
from dataclasses import replace

from neonpress.core.problems import InputError, Location
from neonpress.core.text import fold
from neonpress.verge.reading.text.changes import Changes
from neonpress.verge.reading.text.clauses import read_clauses
from neonpress.verge.reading.text.draft import Draft
from neonpress.verge.reading.text.frills import LIST_NUMBER, ends_a_sentence
from neonpress.verge.reading.text.offers import cause, offers
from neonpress.verge.rules.evenings import LABELS
from neonpress.verge.rules.network import name_key

_LONGEST_CHANGE = 400
_STORY = re.compile(rf"(?:({'|'.join(LABELS)})s?|game|date)\s*:\s*(.*)", re.IGNORECASE)
# The End of Evening sheet's headings.
_HEADING = re.compile(
    r"[-=_*]+|(?:who holds what|how the world changed|changes)\s*:?", re.IGNORECASE
)


def read_change(draft: Draft, line: str, start: int, place: Location) -> None:
    number = LIST_NUMBER.match(line, start)
    if number and not _starts_with_a_name(draft, line[start:], number[0]):
        start = number.end()
    text = line[start:]
    do = Changes(draft, replace(place, column=start + 1))
    story = _STORY.fullmatch(text)
    if story and (
        len(text) > _LONGEST_CHANGE or not _starts_with_a_name(draft, text, text.partition(":")[0])
    ):
        _tell(do, story)
    elif len(text) > _LONGEST_CHANGE:
        raise InputError(
            f"This line is too long: a change has at most {_LONGEST_CHANGE} characters. "
            'If it is story, put "recap:" before it.'
        )
    elif not _HEADING.fullmatch(text):
        _change(do, text[:-1].rstrip() if ends_a_sentence(text) else text, story)


def _starts_with_a_name(draft: Draft, text: str, lead: str) -> bool:
    """A node's name wins over a label or a list number: Recap, or 1. FC Köln."""
    key, lead = name_key(text), name_key(lead)
    return any(key.startswith(name) and name.startswith(lead) for name in draft.nodes)


def _tell(do: Changes, story: re.Match[str]) -> None:
    if not story[2]:
        raise InputError(f"Write what follows on this line, and “{story[0]}” before each other.")
    do.note("story", {"label": fold(story[1] or "note"), "text": story[2 if story[1] else 0]})


def _change(do: Changes, text: str, story: re.Match[str] | None) -> None:
    try:
        if read_clauses(do, text):
            return
        fault = cause(do.draft, text)
    except InputError as error:
        fault = re.sub(r"(?<=\w)$", ".", str(error))
    if story:
        _tell(do, story)
        return
    *changes, note = (f"“{line}”" for line in offers(do, text))
    instead = f" Write {' or '.join(changes)}." if changes else ""
    raise InputError(f"{fault}{instead} To keep it as story, write {note}.")
