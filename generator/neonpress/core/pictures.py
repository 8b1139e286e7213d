"""A user's picture, as the rules carry it from reading to the press. No pixels are kept."""

from collections.abc import Callable
from dataclasses import dataclass, field

from neonpress.core.problems import NOWHERE, Location

# As Pillow names them. No other decoder ever sees a user's file.
FORMATS = ("PNG", "JPEG", "WEBP")


@dataclass(frozen=True, slots=True)
class Picture:
    """`given` is a path or a data: URI, as it was written. The size is in pixels, upright.

    One that is only passing through, as in a request for a roll, has nothing but `given`.
    """

    given: str = field(repr=False)
    width: int = 0
    height: int = 0
    digest: str = ""
    path: str = ""  # of its file, if it has one
    where: Location = field(default=NOWHERE, compare=False)
    read: Callable[[], bytes] = field(default=bytes, compare=False, repr=False)
