"""The validator builds all its errors before it gives the first, and a megabyte of faults would
take it a gigabyte. So large data is first cut off where it has shown more faults than are told."""

from functools import cache
from typing import Any

from jsonschema_rs import Draft202012Validator

from neonpress.reading.checking.shapes import Shape


@cache
def _validator(shape: Shape) -> Draft202012Validator:
    return Draft202012Validator({"allOf": [True, *shape.schemas], "$defs": shape.root["$defs"]})


class Clipper:
    def __init__(self, budget: int) -> None:
        self._budget = budget

    @property
    def spent(self) -> bool:
        return self._budget <= 0

    def clipped(self, value: Any, shape: Shape) -> Any:
        if isinstance(value, list):
            # What is too long already need not be looked through to its end.
            most = shape.note("maxItems") or len(value)
            if len(value) > most + 1 and not _validator(shape).is_valid(value[: most + 1]):
                value = value[: most + 1]
            items: list[Any] = []
            for item in value:
                if self.spent and items:
                    break
                items.append(self._part(item, shape.inside(0)))
            return items
        if isinstance(value, dict):
            return {
                key: self._part(item, shape.inside(key))
                for key, item in value.items()
                if key in shape.fields or not self.spent
            }
        return value

    def _part(self, value: Any, shape: Shape) -> Any:
        if _validator(shape).is_valid(value):
            return value
        self._budget -= 1
        return self.clipped(value, shape)
