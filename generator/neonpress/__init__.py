"""Print-and-play documents and rules for Verge and Edgerunner.

This module reads and saves files. The rules are in `neonpress.verge` and `neonpress.edgerunner`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from neonpress.core.problems import InputError, Location, Problem, Refusal

if TYPE_CHECKING:
    from neonpress.services.library import (
        Content,
        load_content,
        read_characters,
        read_network,
        read_upgrades,
        save_characters,
        save_game,
    )

__all__ = [
    "Content",
    "InputError",
    "Location",
    "Problem",
    "Refusal",
    "load_content",
    "read_characters",
    "read_network",
    "read_upgrades",
    "save_characters",
    "save_game",
]

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> Any:
        # On first use, because every command imports this package and few need all of it.
        if name in __all__:
            return getattr(import_module("neonpress.services.library"), name)
        raise AttributeError(f"module 'neonpress' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
