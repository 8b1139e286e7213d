"""A cache that lasts only as long as what its results were worked out from."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])


def cached_in(owner: str, maxsize: int) -> Callable[[_Function], _Function]:
    """An `lru_cache` kept in the positional argument called `owner`, such as a catalog.

    A plain one would keep every owner alive, and a watch makes new ones at each save.
    """

    def decorate(function: _Function) -> _Function:
        place = function.__code__.co_varnames.index(owner)
        name = f"{function.__module__}.{function.__name__}"

        @wraps(function)
        def cached(*args: Any, **kwargs: Any) -> Any:
            caches = vars(args[place])
            if name not in caches:
                caches[name] = lru_cache(maxsize)(function)
            return caches[name](*args, **kwargs)

        return cast("_Function", cached)

    return decorate
