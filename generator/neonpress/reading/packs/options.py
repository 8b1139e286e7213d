"""Table options: the numbers and switches that a pack may change."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.rulebook import Option, OptionValue
from neonpress.core.text import did_you_mean, fold, listed, quoted
from neonpress.reading.checking.shapes import switch
from neonpress.reading.document import Document

# The rules code is written for values within these, so a pack cannot move them.
_FIXED = ("minimum", "maximum", "choices")


def changed_option(old: Document, new: Document, problems: list[Problem]) -> Document:
    """A pack's fields over the option's own. A changed value is the table's, not the book's."""
    for key in _FIXED:
        if key in new.data and new.data[key] != old.data.get(key):
            message = f"A pack cannot change an option's {key}. Remove this line."
            problems.append(Problem(message, new.at(key)))
    value = _like(new.data["value"], old.data)
    if complaint := _misfit(value, old.data):
        problems.append(Problem(complaint, new.at("value")))
        return old
    source = {} if value == old.data["value"] else {"source": "house"}
    return replace(new, data={**old.data, **source, **new.data, "value": value})


def is_whole(new: Document, known: Iterable[str], problems: list[Problem]) -> bool:
    """Whether a pack's entry with an unknown id defines an option, and is not a slip."""
    if "title" in new.data and "text" in new.data:
        return True
    fix = did_you_mean(new.data["id"], known) or ' A new one needs "title" and "text".'
    problems.append(Problem(f"There is no option {quoted(new.data['id'])}.{fix}", new.at("id")))
    return False


def _like(value: OptionValue, option: dict[str, Any]) -> OptionValue:
    """The value as the option's kind, which the schema alone could not know."""
    if not isinstance(value, str):
        return value
    if isinstance(option["value"], bool):
        return value if (said := switch(value)) is None else said
    if isinstance(option["value"], int):
        return int(value) if value.isdecimal() and len(value) < 10 else value
    choices: list[str] = option.get("choices", [])
    return next((choice for choice in choices if fold(choice) == fold(value)), value)


def _misfit(value: OptionValue, option: dict[str, Any]) -> str | None:
    shown = quoted(value) if isinstance(value, str) else str(value).lower()
    low, high, choices = (option.get(key) for key in _FIXED)
    fits = type(value) is type(option["value"])
    if choices:
        fits, wanted = value in choices, listed(choices, "or")
    elif isinstance(option["value"], bool):
        wanted = "true or false"
    elif isinstance(option["value"], int):
        wanted = "a whole number" + ("" if low is None else f" from {low:,}")
        wanted += "" if high is None else f" up to {high:,}"
        fits = fits and (low is None or value >= low) and (high is None or value <= high)
    else:
        wanted = "text"
    return None if fits else f"{quoted(option['id'])} must be {wanted}, not {shown}."


def read_options(own: Sequence[Document]) -> tuple[Option, ...]:
    problems: list[Problem] = []
    for entry in own:
        if is_whole(entry, (), problems) and (wrong := _misfit(entry.data["value"], entry.data)):
            problems.append(Problem(wrong, entry.at("value")))
    raise_on_error(problems)
    return tuple(_option({"source": "house", **entry.data}) for entry in own)


def _option(data: dict[str, Any]) -> Option:
    data["choices"] = tuple(data.get("choices", ()))
    game, _, name = data["id"].partition(".")
    return Option(**data, game=game, name=name.replace("-", "_"))
