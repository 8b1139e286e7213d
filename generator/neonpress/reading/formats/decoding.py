"""Bytes to text, however Notepad, TextEdit or Excel saved them."""

import re
from pathlib import Path

from neonpress.core.limits import MEGABYTE, Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean
from neonpress.core.tidying import UNPRINTABLE, tidy, unprintable

# What Windows and the Mac have saved text in. With more to choose from, chardet errs more often.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp1250", "cp1251", "cp1253", "cp1254"),
    *("cp932", "gb18030", "cp949", "big5"),
)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text (in TextEdit, choose Format > Make Plain Text)",
}
_PICTURE_DATA = re.compile(rb"data:image/[\w+.-]+;base64,[A-Za-z0-9+/=]+")


class OnDisk(str):
    """The name of a file that we opened ourselves. Only such a file may name others beside it."""


def read_bytes(path: Path, limits: Limits) -> bytes:
    """The file's bytes, or one more than the limit allows: enough to refuse it."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.file_bytes + 1)
            if len(data) > limits.file_bytes and _PICTURE_DATA.search(data):
                data += file.read(max(0, limits.with_pictures_bytes + 1 - len(data)))
            return data
    except (OSError, ValueError) as error:
        raise InputError(Problem(_why_unreadable(path, error), Location(str(path)))) from None


def _why_unreadable(path: Path, error: Exception) -> str:
    try:
        if path.is_dir():
            return "This is a folder. Give the name of a file in it."
        if isinstance(error, FileNotFoundError):
            beside = sorted(other.name for other in path.parent.glob("*"))
            return f"There is no such file.{did_you_mean(path.name, beside)}"
    except OSError:
        pass  # the first error says more
    return f"Cannot read this file ({getattr(error, 'strerror', None) or error})."


def why_too_large(data: bytes, limits: Limits) -> str | None:
    """Pictures that a file carries as data have a larger limit than its text."""
    if len(data) <= limits.file_bytes:
        return None
    pictures = sum(found.end() - found.start() for found in _PICTURE_DATA.finditer(data))
    if len(data) - pictures > limits.file_bytes:
        return f"larger than the limit of {megabytes(limits.file_bytes)}"
    if len(data) > limits.with_pictures_bytes:
        return f"larger than the limit of {megabytes(limits.with_pictures_bytes)} with pictures"
    return None


def check_size(data: bytes, name: str | None, limits: Limits) -> None:
    if why := why_too_large(data, limits):
        where = Location(name) if name else Location(pointer="")
        raise InputError(Problem(f"This is {why}. Split it up.", where))


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:g} MB"


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """Tidy text with `\\n` line ends and no control characters."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            message = (
                f"This is {what}, not plain text. Give a YAML, JSON, CSV, workbook or .txt file."
            )
            raise InputError(Problem(message, Location(name)))
    try:
        # Old DOS tools end a file with Ctrl-Z.
        text = tidy(data.decode(encoding or _encoding(data))).removesuffix("\x1a")
    except UnicodeDecodeError as error:
        before = tidy(error.object[: error.start].decode(error.encoding, "ignore"))
        message = (
            "The letter here is in another encoding than the rest, or the file is damaged. "
            'Save it as UTF-8; in Excel, choose "CSV UTF-8" or .xlsx.'
        )
        raise InputError(Problem(message, place_of(before, len(before), name))) from None
    if found := UNPRINTABLE.search(text):
        message = f"{unprintable(found[0])} If this is not a text file, save it as one (UTF-8)."
        raise InputError(Problem(message, place_of(text, found.start(), name)))
    return text


def _encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def place_of(text: str, offset: int, name: str | None) -> Location:
    return Location(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
