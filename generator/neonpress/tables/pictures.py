"""A table's pictures are rows of their own, and its state holds only their names."""

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field

from neonpress.core.data import Data
from neonpress.core.limits import HTTP, TableLimits
from neonpress.core.pictures import Picture, opened
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.document import Document
from neonpress.reading.pictures import PictureReader, sent_picture
from neonpress.tables.errors import TooLarge
from neonpress.tables.state import edited

PREFIX = "picture:"
NAME = re.compile(PREFIX + "([0-9a-f]{64})")
# A phone's JPEG with a second frame is an MPO to Pillow.
_TYPES = {"mpo": "jpeg", "heif": "heic"}


@dataclass(frozen=True, slots=True)
class Image:
    data: bytes = field(repr=False)
    media_type: str

    @property
    def uri(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"


class Album:
    """The pictures that one request brings, each checked once. `has` asks the table for one."""

    def __init__(self, limits: TableLimits, has: Callable[[str], bool]) -> None:
        self.new: dict[str, Image] = {}
        self._limits, self._has = limits, has
        self._reader, self._pixels = PictureReader(HTTP), 0

    def add(self, data: bytes) -> str:
        return self._kept(sent_picture(data, Location("upload"), HTTP))

    def name(self, entry: Document, key: str) -> str | None:
        """That of the picture under `key`, which is a name already or a data: URI."""
        if not (given := entry.data.get(key)):
            return None
        if given.startswith(PREFIX):
            if (found := NAME.fullmatch(given)) and (found[1] in self.new or self._has(found[1])):
                return found[0]
            message = "This table has no such picture. Choose the picture again."
            raise InputError(Problem(message, entry.at(key)))
        problems: list[Problem] = []
        if (picture := self._reader.read(entry, problems, key)) is None:
            raise InputError(problems)
        return self._kept(picture)

    def named(self, entry: Document) -> Data:
        """A card or a character, with the name of its picture."""
        return edited(entry.data, {"picture": self.name(entry, "picture")})

    def _kept(self, picture: Picture) -> str:
        if picture.digest not in self.new:
            self._pixels += picture.width * picture.height
            if self._pixels > (most := self._limits.pictures_pixels):
                raise TooLarge(f"These pictures are over the limit of {most:,} pixels at a time.")
            data = picture.read()
            form = str(opened(data).format).lower()
            self.new[picture.digest] = Image(data, f"image/{_TYPES.get(form, form)}")
        return PREFIX + picture.digest


class Named(PictureReader):
    """For the readers of cards and characters: a picture's name passes through unopened."""

    def read(
        self, entry: Document, problems: list[Problem], key: str = "picture"
    ) -> Picture | None:
        return Picture(given) if (given := entry.data.get(key)) else None
