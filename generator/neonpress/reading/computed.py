"""Fields that the rules work out. A file may hold them, but cannot set them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from neonpress.core.problems import Problem
from neonpress.core.text import counted, fold, quoted
from neonpress.reading.checking.shapes import Shape, shape_of
from neonpress.reading.document import Document
from neonpress.reading.tree import Steps


def overruled(
    document: Document,
    compute: Callable[[], dict[str, Any]],
    translated: Iterable[dict[str, Any]] = (),
) -> Iterator[Problem]:
    """Advice for each computed field that the file gives otherwise, at its first place.

    A text is also right if it is as one of the `translated` has it, having been saved so.
    """
    shape = shape_of(f"{document.kind}.json")
    if not _holds_any(document.data, shape):
        return
    differences = list(_differences(document.data, compute(), shape, (), None))
    for other in translated if any(isinstance(each[2], str) for each in differences) else ():
        paths = {each[1] for each in _differences(document.data, other, shape, (), None)}
        differences = [each for each in differences if each[1] in paths]
    by_field: dict[str, list[tuple[Steps, Any, Any]]] = {}
    for field, *found in differences:
        by_field.setdefault(field, []).append((*found,))
    for field, ((path, typed, right), *others) in by_field.items():
        name = quoted(field) if path[-1] == field else f"{quoted(str(path[-1]))} in {quoted(field)}"
        more = f" It differs in {counted(len(others), 'more place')}." if others else ""
        message = (
            f"{name} is given as {_shown(typed)}, but the rules work it out as {_shown(right)}, "
            f"and that is used. Remove it, or change what it comes from.{more}"
        )
        yield Problem(message, document.at(*path), "advice")


def _holds_any(data: Any, shape: Shape) -> bool:
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    return any(
        shape.inside(step).computed
        or (isinstance(part, dict | list) and _holds_any(part, shape.inside(step)))
        for step, part in parts
    )


def _differences(
    typed: Any, right: Any, shape: Shape, path: Steps, field: str | None
) -> Iterator[Any]:
    """`field` is the computed field that this lies in. Each comes with a path and both values."""
    if isinstance(typed, dict) and isinstance(right, dict):
        known = {fold(key): part for key, part in right.items()}
        for key, part in typed.items():
            inner = shape.inside(key)
            inside = field or (key if inner.computed else None)
            if fold(key) in known or field:
                yield from _differences(part, known.get(fold(key)), inner, (*path, key), inside)
    elif isinstance(typed, list) and isinstance(right, list):
        if field and len(typed) != len(right):
            yield field, path, typed, right
            return
        for number, part, other in _paired(typed, right):
            yield from _differences(part, other, shape.inside(0), (*path, number), field)
    elif field and not _agree(typed, right):
        yield field, path, typed, right


def _paired(typed: list[Any], right: list[Any]) -> Iterator[tuple[int, Any, Any]]:
    """In order; or where entries were left out, by the first field, which names them."""
    if len(typed) == len(right):
        yield from zip(range(len(typed)), typed, right, strict=True)
    elif right and isinstance(right[0], dict):
        key = next(iter(right[0]))
        named = {str(each.get(key)): each for each in right}
        for number, part in enumerate(typed):
            if isinstance(part, dict):
                yield number, part, named.get(str(part.get(key)))


def _agree(typed: Any, right: Any) -> bool:
    if isinstance(typed, str) and isinstance(right, str):
        # One reply's summary may go on where another's stops.
        short, long = sorted((fold(typed), fold(right)), key=len)
        return short == long or (short.endswith(".") and long.startswith(short))
    return bool(typed == right)


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return counted(len(value), "entry", "entries")
    return quoted(value) if isinstance(value, str) else "nothing" if value is None else str(value)
