"""The pictures that a file names or carries: found, bounded, and known to be whole."""

import os
import re
import warnings
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.pictures import Picture, opened, orientation
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, fold, listed, quoted
from neonpress.core.theme import FONT_FILES
from neonpress.core.tidying import tidy
from neonpress.reading.document import Document
from neonpress.reading.formats.decoding import OnDisk, megabytes
from neonpress.reading.tree import leaves

if TYPE_CHECKING:
    from PIL.Image import Image

_DATA = re.compile(r"data:[\w/+.-]*;base64,")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:", re.I)
_QUOTED = re.compile("[\"'“„‘](.+)[\"'”“’]")
_KEYS = ("picture", "back", "logo")
_ENDING = re.compile(r"\.(png|jpe?g|webp|heic|avif)", re.I)
_EXAMPLE = "data:image/png;base64,iVBOR..."
_SMALLER = "A card needs about 800 pixels across."
_SIDEWAYS = (5, 6, 7, 8)

_Read = Callable[[], bytes]


class WithPictures(str):
    """The name of a file that was sent along with the pictures that it names."""

    pictures: Mapping[str, bytes]


class PictureReader:
    """Reads the pictures of one file or request, each once. With no limits, it opens none."""

    def __init__(self, limits: Limits | None = None, given: Iterable[str] | None = None) -> None:
        """`given` has the pictures of a file whose fields for them have other names than ours."""
        self._limits, self._given = limits, given
        self._known: dict[str, Picture | str] = {}

    def read(
        self, entry: Document, problems: list[Problem], key: str = "picture"
    ) -> Picture | None:
        """The picture under `key`, if there is one. What is wrong is added to `problems`.

        Given a whole file, it first raises InputError if that has too many pixels in all.
        """
        if self._limits and not entry.path:
            named = self._named(entry)
            _check_apart(entry, named)
            _count_pixels(entry, named, self._limits)
        if not (given := entry.data.get(key)):
            return None
        if given not in self._known:
            try:
                read = _source(given, entry.name, self._limits or LOCAL)
                self._known[given] = (
                    _checked(given, read, self._limits) if self._limits else Picture(given)
                )
            except InputError as error:
                self._known[given] = error.problems[0].message
        if isinstance(found := self._known[given], Picture):
            return replace(found, where=entry.at(key))
        left_off = self._limits and self._limits.paths_left_off and not _DATA.match(given)
        problems.append(Problem(found, entry.at(key), "advice" if left_off else "error"))
        return None

    def _named(self, file: Document) -> set[str]:
        if self._given is None:
            return {text for key, text in _fields(file.data) if text and key in _KEYS}
        return {*self._given, file.data.get("back", "")} - {""}


def load_picture(path: Path | str) -> Picture:
    """A picture that is named on the command line, and so may lie anywhere."""
    return _alone(partial(_contents, str(path), Path(path), LOCAL), Location(str(path)), LOCAL)


def sent_picture(data: bytes, where: Location, limits: Limits) -> Picture:
    """A picture that came as a file of its own, with no path."""
    return _alone(lambda: data, where, limits)


def _alone(read: _Read, where: Location, limits: Limits) -> Picture:
    try:
        return replace(_checked(str(where), read, limits), where=where)
    except InputError as error:
        raise InputError(Problem(error.problems[0].message, where)) from None


def named_pictures(data: object, folder: Path) -> Iterator[Path]:
    """The files that the data names as pictures or fonts, whether they are there or not."""
    # A faulty entry may name one in the wrong field, and a kind of card in any.
    names = {text for key, text in _fields(data) if key in _KEYS or _ENDING.search(text[-6:])}
    for given in names:
        with suppress(InputError):
            yield from () if _DATA.match(given) else _matches(given, folder)
    for given in {text for _, text in _fields(data) if text[-6:].lower().endswith(FONT_FILES)}:
        with suppress(InputError):
            for font in _matches(given, folder):  # and its bold and italic, which are not named
                yield font
                yield from (f for f in font.parent.glob("*") if f.suffix.lower() in FONT_FILES)


def _fields(data: object) -> Iterator[tuple[object, str]]:
    """Each text with its key. A theme's motifs are pictures under keys of their own."""
    for path, text in leaves(data):
        if path and isinstance(text, str):
            yield "picture" if path[-2:-1] == ("motifs",) else path[-1], text


def _count_pixels(file: Document, named: set[str], limits: Limits) -> None:
    """From their headers alone, since a few bytes can take a second to decode."""
    pixels = 0
    for given in named:
        with suppress(InputError):  # said where the picture is read
            data = _source(given, file.name, limits)()
            with _opening(given, data, limits) as image:
                pixels += image.width * image.height
        if pixels > limits.pictures_pixels:
            message = (
                f"The pictures here are over the limit of {limits.pictures_pixels:,} pixels in "
                f"all. Make them smaller, or split the file. {_SMALLER}"
            )
            raise InputError(Problem(message, file.at()))


def _check_apart(file: Document, named: set[str]) -> None:
    """Pictures that are sent along have lost their folders."""
    paths: dict[str, str] = {}
    loose = named - file.name.pictures.keys() if isinstance(file.name, WithPictures) else ()
    for path in sorted(fold(each).replace("\\", "/") for each in loose if not _DATA.match(each)):
        if (other := paths.setdefault(path.rpartition("/")[2], path)) != path:
            message = f"The pictures {quoted(other)} and {quoted(path)} share a name. Rename one."
            raise InputError(Problem(message, file.at()))


def _source(given: str, file: str, limits: Limits) -> _Read:
    if start := _DATA.match(given):
        return partial(_decoded, given, start.end())
    if isinstance(file, WithPictures):
        return partial(_sent_along, given, file.pictures)
    if not isinstance(file, OnDisk):
        raise InputError(
            f"A picture here cannot be a path or an address. Send its data, as in {_EXAMPLE}"
        )
    return partial(_contents, given, file_beside(given, file, "picture"), limits)


def file_beside(given: str, file: str, noun: str) -> Path:
    """What a file names by a path, which must lead into its own folder."""
    if not isinstance(file, OnDisk) or (noun != "picture" and _ADDRESS.match(given)):
        raise InputError(f"A {noun} can be a file only beside a pack on this computer.")
    folder = Path(file).parent
    paths = _matches(given, folder)
    if not all(path.is_relative_to(folder.resolve()) for path in paths):
        raise InputError(
            f"The {noun} {quoted(given)} lies outside this file's folder. "
            "Copy it into that folder, or one below it."
        )
    if paths[1:]:
        names = [quoted(path.relative_to(folder.resolve()).as_posix()) for path in paths]
        raise InputError(f"The {noun} {quoted(given)} could be {listed(names, 'or')}. Type one.")
    return _present(given, paths[0], noun)


def _present(given: str, path: Path, noun: str) -> Path:
    try:
        if path.is_file():
            return path
        beside = sorted(other.name for other in path.parent.glob("*") if other.is_file())
    except OSError as error:
        raise InputError(f"Cannot read the {noun} {quoted(given)} ({error.strerror}).") from None
    fix = did_you_mean(path.name, beside) or " Check its name and folder."
    raise InputError(f"There is no {noun} {quoted(given)}.{fix}")


def _sent_along(given: str, pictures: Mapping[str, bytes]) -> bytes:
    """A browser sends a file's name without its folder."""
    path = fold(given).replace("\\", "/")
    named = {fold(name): data for name, data in pictures.items()}
    for name in (path, path.rpartition("/")[2]):
        if name in named:
            return named[name]
    fix = did_you_mean(given, pictures) or " Send it too."
    raise InputError(f"The picture {quoted(given)} was not sent.{fix}")


def _matches(given: str, folder: Path) -> list[Path]:
    """The path as typed, or else each that differs only as Windows, a Mac or our reading allows.

    Links are followed, so that it shows if one leads out of the folder.
    """
    typed = found[1] if (found := _QUOTED.fullmatch(given)) else given
    if _ADDRESS.match(typed):
        raise InputError(
            f"A picture is never fetched from an address. Save it beside this file and give its "
            f"name, or give its data, as in {_EXAMPLE}"
        )
    try:
        steps, paths = Path(typed.replace("\\", "/")), [folder]
        if os.path.lexists(folder / steps):
            return [(folder / steps).resolve()]
        for step in steps.parts:
            paths = [each for path in paths for each in _called(step, path)]
        return sorted({path.resolve() for path in paths or [folder / steps]})
    except (OSError, RuntimeError, ValueError):
        raise InputError(f"Cannot follow the path {quoted(given)}. Check its links.") from None


def _called(name: str, folder: Path) -> list[Path]:
    def plain(name: str) -> list[str]:
        return normalize("NFKC", tidy(name)).casefold().split()

    if name == ".." or Path(name).anchor:
        return [folder / name]
    wanted = plain(name)
    return [path for path in folder.glob("*") if plain(path.name) == wanted]


def _contents(given: str, path: Path, limits: Limits) -> bytes:
    try:
        with _present(given, path, "picture").open("rb") as file:
            return file.read(limits.picture_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read the picture {quoted(given)} ({error.strerror}).") from None


def _decoded(uri: str, start: int) -> bytes:
    try:
        return b64decode("".join(uri[start:].split()), validate=True)
    except ValueError:
        raise InputError("This picture's data is not whole base64. Encode it again.") from None


def _checked(given: str, read: _Read, limits: Limits) -> Picture:
    with _opening(given, data := read(), limits) as image:
        width, height = image.size
        # A file that is cut short shows it only when decoded, which a JPEG does quickly small.
        image.draft(None, (1, 1))
        image.load()
        if orientation(image) in _SIDEWAYS:
            width, height = height, width
    return Picture(given, width, height, sha256(data).hexdigest(), read=read)


@contextmanager
def _opening(given: str, data: bytes, limits: Limits) -> Iterator["Image"]:
    """The picture, within the limits and not yet decoded. Any failure is an InputError."""
    from PIL import Image, UnidentifiedImageError

    name = "This picture" if _DATA.match(given) else f"The picture {quoted(given)}"

    def over(limit: str) -> InputError:
        return InputError(f"{name} is over the limit of {limit}. Make it smaller. {_SMALLER}")

    if len(data) > limits.picture_bytes:
        raise over(megabytes(limits.picture_bytes))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = opened(data)
            if image.width * image.height > limits.picture_pixels:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise over(f"{limits.picture_pixels:,} pixels") from None
    except UnidentifiedImageError:
        raise InputError(
            f"{name} is not a PNG, JPEG, WebP, HEIC or AVIF. Save it as one of those."
        ) from None
    except Exception:  # each decoder has errors of its own for damage
        raise InputError(f"{name} is damaged or cut short. Save it again.") from None
