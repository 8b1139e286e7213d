"""JSON from a program: the oddities that Python's parser lets through, each with its pointer."""

import json
import math
from functools import reduce
from typing import Any

from neonpress.core.limits import HTTP, LONGEST_KEY, Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import quoted
from neonpress.core.tidying import UNPRINTABLE, tidy, too_long_a_key, unprintable
from neonpress.reading.checking.shapes import Shape
from neonpress.reading.formats.decoding import check_size
from neonpress.reading.formats.json_reader import why_not_json
from neonpress.reading.tree import Steps, too_deep

_LONGEST_NUMBER = 18
_TOO_LARGE: int = 10**_LONGEST_NUMBER
MOST_PROBLEMS = 100


class _Repeating(dict[str, Any]):
    """An object in which the field `twice` came more than once."""

    twice: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    repeating = _Repeating()
    for key, value in pairs:
        if key in repeating:
            repeating.twice = key
        repeating[key] = value
    return repeating


def _integer(digits: str) -> int:
    # Python refuses to convert very long numbers, with no word of where they were.
    return int(digits) if len(digits) <= _LONGEST_NUMBER + 1 else _TOO_LARGE


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)


def decode_json(body: bytes, limits: Limits = HTTP) -> Any:
    """The body's value, still to go through `plain`."""
    check_size(body, None, limits)
    try:
        return _DECODER.decode(body.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        message = f"The body is not UTF-8 (see byte {error.start + 1:,}). Send it as UTF-8."
    except json.JSONDecodeError as error:
        message = f"Line {error.lineno}, column {error.colno}: {why_not_json(error)}"
        if not error.doc.strip():
            message = "The body is empty. Send a JSON object."
    except RecursionError:
        message = too_deep(limits)
    raise InputError(Problem(message, pointer_to(())))


def pointer_to(path: Steps) -> Location:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return Location(pointer="".join(f"/{step}" for step in steps))


def _out_of_range(shape: Shape) -> str:
    low, high = shape.note("minimum"), shape.note("maximum")
    if low is None or high is None:
        return f"This number is too long: the limit is {_LONGEST_NUMBER} digits."
    return f"This number must be from {low:,} to {high:,}."


def plain(data: Any, shape: Shape, limits: Limits) -> Any:
    """A tidy copy, with 2.0 as 2; or an InputError for what no field could hold."""
    copier = _Copier(shape, limits)
    result = copier.copy(data, ())
    if copier.problems:
        raise InputError(copier.problems)
    return result


class _Copier:
    """Not closures: those that call one another leave a cycle to collect after every request."""

    def __init__(self, shape: Shape, limits: Limits) -> None:
        self._shape, self._limits = shape, limits
        self.problems: list[Problem] = []

    def copy(self, value: Any, path: Steps) -> Any:
        if isinstance(value, str):
            return self._text(value, path)
        if isinstance(value, dict) and len(path) < self._limits.nesting:
            return self._fields(value, path) if value else {}
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int | float):
            if isinstance(value, float) and math.isnan(value):
                self._refuse(path, "NaN is not a number that JSON allows.")
            elif abs(value) >= _TOO_LARGE:
                self._refuse(path, _out_of_range(reduce(Shape.inside, path, self._shape)))
            elif value == int(value):
                return int(value)
            return value
        if len(path) >= self._limits.nesting:
            raise InputError([*self.problems, Problem(too_deep(self._limits), pointer_to(path))])
        if isinstance(value, list | tuple):
            # A list may be nothing but tens of thousands of small numbers.
            return [
                item
                if type(item) is int and abs(item) < _TOO_LARGE
                else self.copy(item, (*path, n))
                for n, item in enumerate(value)
            ]
        self._refuse(path, f"A {type(value).__name__} is not something that JSON can hold.")
        return None

    def _fields(self, value: dict[Any, Any], path: Steps) -> dict[str, Any] | None:
        for key in value:
            if len(str(key)) > LONGEST_KEY:
                self._refuse(path, too_long_a_key(str(key)))
                return None
        if isinstance(value, _Repeating):
            twice = self._text(value.twice, path)
            self._refuse((*path, twice), f"{quoted(twice)} is given twice. Remove one.")
        copied = {}
        for key, item in value.items():
            name = self._text(str(key), path)
            copied[name] = self.copy(item, (*path, name))
        return copied

    def _text(self, value: str, path: Steps) -> str:
        if value.isascii() and value.isprintable():
            return value
        value = tidy(value)
        if found := UNPRINTABLE.search(value):
            self._refuse(path, unprintable(found[0]))
            return UNPRINTABLE.sub("\ufffd", value)
        return value

    def _refuse(self, path: Steps, message: str) -> None:
        self.problems.append(Problem(message, pointer_to(path)))
        if len(self.problems) >= MOST_PROBLEMS:
            raise InputError(self.problems)
