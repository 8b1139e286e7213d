"""The pictures that a file names or carries: found, bounded, and known to be whole."""

import re
import warnings
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.pictures import FORMATS, Picture
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.document import Document
from neonpress.reading.formats.decoding import OnDisk, megabytes

_DATA = re.compile(r"data:[\w/+.-]*;base64,")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:", re.I)
_KEYS = ("picture", "back", "logo")
_EXAMPLE = "data:image/png;base64,iVBOR..."
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)


class PictureReader:
    """Reads the pictures of one file or request, each once. With no limits, it opens none."""

    def __init__(self, limits: Limits | None = None) -> None:
        self._limits, self._pixels = limits, 0
        self._known: dict[str, Picture | str] = {}

    def read(
        self, entry: Document, problems: list[Problem], key: str = "picture"
    ) -> Picture | None:
        """The picture under `key`, if there is one. What is wrong is added to `problems`."""
        if not (given := entry.data.get(key)):
            return None
        if given not in self._known:
            try:
                self._known[given] = self._picture(given, entry.name)
            except InputError as error:
                self._known[given] = error.problems[0].message
        if isinstance(found := self._known[given], Picture):
            return replace(found, where=entry.at(key))
        left_off = self._limits and self._limits.paths_left_off and not _DATA.match(given)
        problems.append(Problem(found, entry.at(key), "warning" if left_off else "error"))
        return None

    def _picture(self, given: str, file: str) -> Picture:
        start = _DATA.match(given)
        if not start and not isinstance(file, OnDisk):
            raise InputError(
                f"A picture here cannot be a path or an address. Send its data, as in {_EXAMPLE}"
            )
        if not self._limits:
            return Picture(given)
        if self._pixels > self._limits.pictures_pixels:
            raise InputError(
                f"The pictures before this one pass the limit of {self._limits.pictures_pixels:,} "
                "pixels in all. Make them smaller: a card needs about 800 across."
            )
        if start:
            picture = _checked(given, partial(_decoded, given, start.end()), self._limits)
        else:
            picture = _from_file(given, _beside(given, Path(file).parent), self._limits)
        self._pixels += picture.width * picture.height
        return picture


def load_picture(path: Path | str) -> Picture:
    """A picture that is named on the command line, and so may lie anywhere."""
    where = Location(str(path))
    try:
        return replace(_from_file(str(path), Path(path), LOCAL), where=where)
    except InputError as error:
        raise InputError(Problem(error.problems[0].message, where)) from None


def sent_picture(data: bytes, where: Location, limits: Limits) -> Picture:
    """A picture that came as a file of its own, with no path."""
    try:
        return replace(_checked(str(where), lambda: data, limits), where=where)
    except InputError as error:
        raise InputError(Problem(error.problems[0].message, where)) from None


def named_pictures(data: object, folder: Path) -> Iterator[Path]:
    """The files that a document's data names as pictures, whether or not they are there."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if key in _KEYS and isinstance(value, str):
                with suppress(InputError):
                    yield _beside(value, folder)
            yield from named_pictures(value, folder)


def _beside(given: str, folder: Path) -> Path:
    """Links are followed first, so that none leads out of the folder."""
    if _ADDRESS.match(given):
        raise InputError(
            f"A picture is never fetched from an address. Save it beside this file and give its "
            f"name, or give its data, as in {_EXAMPLE}"
        )
    try:
        path = folder.joinpath(*given.split("\\")).resolve()
        if path.is_relative_to(folder.resolve()):
            return path
    except (OSError, RuntimeError, ValueError):
        raise InputError(f"Cannot follow the path {quoted(given)}. Check its links.") from None
    raise InputError(
        f"The picture {quoted(given)} lies outside this file's folder. "
        "Copy it into that folder, or one below it."
    )


def _from_file(given: str, path: Path, limits: Limits) -> Picture:
    def read() -> bytes:
        try:
            if not path.is_file():
                beside = sorted(other.name for other in path.parent.glob("*") if other.is_file())
                fix = did_you_mean(path.name, beside) or " Check its name and folder."
                raise InputError(f"There is no picture {quoted(given)}.{fix}")
            with path.open("rb") as file:
                return file.read(limits.picture_bytes + 1)
        except OSError as error:
            message = f"Cannot read the picture {quoted(given)} ({error.strerror})."
            raise InputError(message) from None

    return replace(_checked(given, read, limits), path=str(path))


def _decoded(uri: str, start: int) -> bytes:
    try:
        return b64decode("".join(uri[start:].split()), validate=True)
    except ValueError:
        raise InputError("This picture's data is not whole base64. Encode it again.") from None


def _checked(given: str, read: Callable[[], bytes], limits: Limits) -> Picture:
    from PIL import Image, UnidentifiedImageError

    name, data = "This picture" if _DATA.match(given) else f"The picture {quoted(given)}", read()
    smaller = "Make it smaller: a card needs about 800 pixels across."
    if len(data) > limits.picture_bytes:
        raise InputError(
            f"{name} is over the limit of {megabytes(limits.picture_bytes)}. {smaller}"
        )
    huge = InputError(f"{name} is over the limit of {limits.picture_pixels:,} pixels. {smaller}")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=FORMATS)
            width, height = image.size
            if width * height > limits.picture_pixels:
                raise huge
            # A file that is cut short shows it only when decoded, which a JPEG does quickly small.
            image.draft(None, (1, 1))
            image.load()
            if image.getexif().get(_ORIENTATION) in _SIDEWAYS:
                width, height = height, width
    except Image.DecompressionBombError:
        raise huge from None
    except UnidentifiedImageError:
        raise InputError(f"{name} is not a PNG, JPEG or WebP. Save it as one of those.") from None
    except InputError:
        raise
    except Exception:  # each decoder has errors of its own for damage
        raise InputError(f"{name} is damaged or cut short. Save it again.") from None
    return Picture(given, width, height, sha256(data).hexdigest(), read=read)
