"""The few letters of a font that a picture uses, as a font file that browsers accept."""

from collections.abc import Iterable
from struct import iter_unpack, pack, unpack_from
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont, TTFontMaker

_DIRECTORY_START = 12
_DIRECTORY_ENTRY = 16
_GLYPH_IDS_START = 22  # in the one character map that ReportLab writes


def subset(font: TTFont, characters: Iterable[str]) -> bytes:
    """ReportLab's subset, which is keyed for PDF, with a Unicode character map put in."""
    codes = sorted(map(ord, characters))
    face: Any = font.face
    tables = _tables(face.makeSubset(codes))
    glyphs = unpack_from(f">{len(codes)}H", tables["cmap"], _GLYPH_IDS_START)
    groups = b"".join(pack(">3L", c, c, glyph) for c, glyph in zip(codes, glyphs, strict=True))
    # One table, for Windows (3) and all of Unicode (10), in format 12.
    header = pack(">4HL2H3L", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(codes))
    maker = TTFontMaker()
    for tag, table in (tables | {"cmap": header + groups}).items():
        maker.add(tag, table)
    return bytes(maker.makeStream())


def _tables(file: bytes) -> dict[str, bytes]:
    (count,) = unpack_from(">H", file, 4)
    directory = file[_DIRECTORY_START : _DIRECTORY_START + _DIRECTORY_ENTRY * count]
    return {
        tag.decode("latin-1"): file[start : start + length]
        for tag, _, start, length in iter_unpack(">4s3L", directory)
    }
