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
    *("cp1252", "mac-roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1257"),
    *("cp932", "gb18030", "cp949", "big5"),
)
_USUAL = "cp1252"
_LEAST_SURE = 0.003
# Words that tell nothing, and would drown the few that do: ASCII, and Windows' „ … ’ – — ™ ¥.
_PLAIN_WORDS = re.compile(rb"(?<= )[\x01-\x7f\x84\x85\x92\x96\x97\x99\xa5]*(?: |\Z)")
_AS_SPACES = bytes.maketrans(b'\n\r\t,;"', b"      ")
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
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        before = tidy(data[: error.start].decode(error.encoding, "ignore"))
    message = (
        "The letter here is in an old code page that cannot be told for sure, or in another "
        'encoding than the rest. Save the file as UTF-8; in Excel, choose "CSV UTF-8" or .xlsx.'
    )
    raise InputError(Problem(message, place_of(before, len(before), name)))


def _encoding(data: bytes) -> str:
    """What chardet finds. If it is unsure, UTF-8, which fails at the first letter in doubt."""
    spaced = b" " + data.translate(_AS_SPACES)
    words = data if b"\0" in data else _PLAIN_WORDS.sub(b"", spaced)
    if not words.strip():
        return _USUAL
    # chardet would take UTF-8 with one foreign byte for a code page, and garble all the rest.
    if b"\0" not in data and any(map(_is_utf8, words.split(maxsplit=1000))):
        return "utf-8"
    import chardet

    found = chardet.detect_all(
        words, ignore_threshold=True, include_encodings=_ENCODINGS, compat_names=False
    )
    # Its figures are low for any short text, so what counts is the lead over other readings.
    best = max(each["confidence"] for each in found)
    scores = {each["encoding"]: each["confidence"] for each in found if each["encoding"]}
    if scores.get(_USUAL, -1) * 1.5 >= best:
        return _USUAL
    readings = {words.decode(each, "replace"): each for each in scores if scores[each] * 2 >= best}
    return readings.popitem()[1] if len(readings) == 1 and best >= _LEAST_SURE else "utf-8"


def _is_utf8(word: bytes) -> bool:
    return word.decode("utf-8", "ignore").encode() == word


def place_of(text: str, offset: int, name: str | None) -> Location:
    return Location(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
