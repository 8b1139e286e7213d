"""Bytes to text, however Notepad, TextEdit or Excel saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from neonpress.core.limits import MEGABYTE, Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean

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
# Curly quotes and dashes are not here: they are text, and print as typed.
_STAND_INS = (
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad", "")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"\r\n": "\n", "\u2212": "-"}
)
_STAND_IN = re.compile("\r\n|[" + "".join(key for key in _STAND_INS if len(key) == 1) + "]")
# What Cyrillic, Greek, Asian, Polish and old Macintosh text looks like when read as Windows-1252.
_NOT_WESTERN = re.compile("\ufffd|[À-ÿ]{4}|[£¥¯³][a-z]{2}|[a-z][³¹¿¼¾][a-z]|[a-z][ŽŠŒŸˆ‡]")
# Composing a pile of accents takes time by the square of its height, so a tall one is cut up.
_PILE = re.compile(r"([^\w\s\x00-\x7f]{100})")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def read_bytes(path: Path, limits: Limits) -> bytes:
    """The file's bytes, or one more than the limit allows: enough to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limits.file_bytes + 1)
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


def check_size(data: bytes, name: str | None, limits: Limits) -> None:
    if len(data) > limits.file_bytes:
        message = f"This is larger than the limit of {megabytes(limits.file_bytes)}. Split it up."
        raise InputError(Problem(message, Location(name) if name else Location(pointer="")))


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:g} MB"


def decode(data: bytes, name: str) -> str:
    """Tidy text with `\\n` line ends and no control characters."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            message = f"This is {what}, not plain text. Give a YAML, JSON, CSV, xlsx or .txt file."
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


def tidy(text: str) -> str:
    """The text with look-alike spaces and minus signs made plain, and accents composed."""
    text = _STAND_IN.sub(lambda found: _STAND_INS[found[0]], text)
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PILE.split(text))


def unprintable(character: str) -> str:
    return f"There is an unprintable character here (U+{ord(character):04X}). Remove it."


def place_of(text: str, offset: int, name: str | None) -> Location:
    return Location(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
