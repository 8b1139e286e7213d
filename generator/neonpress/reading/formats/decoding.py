"""Bytes to text, however Notepad, TextEdit or Excel saved them."""

import codecs
import re
from pathlib import Path

from neonpress.core.limits import MEGABYTE, Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean
from neonpress.core.tidying import UNPRINTABLE, tidy, unprintable

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text (in TextEdit, choose Format > Make Plain Text)",
}
# What Cyrillic, Greek, Asian, Polish and old Macintosh text looks like when read as Windows-1252.
_NOT_WESTERN = re.compile("\ufffd|[À-ÿ]{4}|[£¥¯³][a-z]{2}|[a-z][³¹¿¼¾][a-z]|[a-z][ŽŠŒŸˆ‡]")
# And the apostrophes, quotes, dashes and ellipsis of Mac Roman, which is Excel's CSV on a Mac.
_MACINTOSH = re.compile(r"\wÕ(?:[sStTdDmM]|ll|re|ve)\b|[a-z.!?][ÓÕÉ](?!\w)|\S [ÐÑ] |[a-z][ÐÑ][a-z]")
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


def decode(data: bytes, name: str) -> str:
    """Tidy text with `\\n` line ends and no control characters."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            message = (
                f"This is {what}, not plain text. Give a YAML, JSON, CSV, workbook or .txt file."
            )
            raise InputError(Problem(message, Location(name)))
    # Old DOS tools end a file with Ctrl-Z.
    text = tidy(_decoded(data, name)).removesuffix("\x1a")
    if found := UNPRINTABLE.search(text):
        message = f"{unprintable(found[0])} If this is not a text file, save it as one (UTF-8)."
        raise InputError(Problem(message, place_of(text, found.start(), name)))
    return text


def _decoded(data: bytes, name: str) -> str:
    stated = next((codec for mark, codec in _MARKED if data.startswith(mark)), None)
    codec = stated or _unmarked_utf16(data) or "utf-8"
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        fault = error
    # Accents that are valid UTF-8 beside others that are not mean two encodings in one file.
    if not stated and codec == "utf-8" and data.decode("utf-8", "ignore").isascii():
        text = data.decode("cp1252", "replace")
        if _MACINTOSH.search(text):
            return data.decode("mac-roman")
        if not (odd := _NOT_WESTERN.search(text)):
            return text
        before = tidy(text[: odd.start()])
        message = (
            "The letters here are in an old code page, and would be misread. "
            'Save the file as UTF-8; in Excel, choose "CSV UTF-8" or .xlsx.'
        )
        raise InputError(Problem(message, place_of(before, len(before), name)))
    before = tidy(data[: fault.start].decode(codec, "ignore"))
    message = (
        "The letter here is in another encoding than the rest, or the file is damaged. "
        "Type it again and save the file as UTF-8."
    )
    raise InputError(Problem(message, place_of(before, len(before), name)))


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:200]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 4 <= len(head) or min(even, odd) * 8 > len(head):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def place_of(text: str, offset: int, name: str | None) -> Location:
    return Location(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
