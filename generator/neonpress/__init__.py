"""Print-and-play documents and rules for Verge and Edgerunner.

This module reads and saves files. The rules are in `neonpress.verge` and `neonpress.edgerunner`.
"""

from typing import TYPE_CHECKING

from neonpress.core.exports import lazily

if TYPE_CHECKING:
    from neonpress.core.problems import InputError, Location, Problem, Refusal
    from neonpress.library import (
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
    __getattr__ = lazily(__name__, __all__, ["core.problems", "library"])


def __dir__() -> list[str]:
    return __all__
