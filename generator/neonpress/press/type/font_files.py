"""Finding and opening font files: the bundled ones, the user's, and those on the machine."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, TTFontFace

from neonpress.core.problems import InputError, Location, Problem
from neonpress.press.type.shortcuts import take_shortcuts

take_shortcuts()

Face = Literal["regular", "bold", "italic", "narrow", "narrow-bold", "display"]

_BUNDLED: dict[Face, tuple[str, str]] = {
    "regular": ("fontpkg_fira_sans", "FiraSans-Regular"),
    "bold": ("fontpkg_fira_sans", "FiraSans-SemiBold"),
    "italic": ("fontpkg_fira_sans", "FiraSans-Italic"),
    "narrow": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Regular"),
    "narrow-bold": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-SemiBold"),
    "display": ("fontpkg_chakra_petch", "ChakraPetch-Bold"),
}

# Plain sans faces of wide coverage, tried before whatever else is installed.
_PREFERRED = ("dejavusans.", "notosans-regular", "segoeui.", "wqy", "msyh.", "arial unicode")
# Not spaces, yet meant to be empty: a blank Braille cell and the Hangul fillers.
_BLANKS = (0x20, 0xA0, 0x2800, 0x3164, 0xFFA0)
NO_COLOUR = "Colour emoji cannot be printed: use a plain font, such as Noto Emoji or Symbola."


def bundled_file(face: Face) -> Path:
    package, name = _BUNDLED[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).parent / "files" / f"{name}.ttf"


@cache
def bundled_font(face: Face) -> TTFont:
    return open_font(bundled_file(face))


@cache
def open_font(path: Path) -> TTFont:
    """The font, registered with ReportLab. Of a collection, the first."""
    if has_postscript_outlines(path):
        reason = "This font has PostScript outlines, which cannot be embedded."
    elif _has_only_bitmaps(path):
        raise InputError(Problem(f"This font holds pictures. {NO_COLOUR}", Location(str(path))))
    else:
        try:
            font = TTFont(path.stem, str(path))
        except Exception:  # a damaged file can fail anywhere in ReportLab's parser
            reason = "This is not a font that can be embedded."
            reason = reason if path.is_file() else "There is no such font file."
        else:
            # ReportLab keeps one font for each face name, whichever file it came from.
            font.fontName = font.face.name.decode("latin-1")
            pdfmetrics.registerFont(font)
            return cast(TTFont, pdfmetrics.getFont(font.fontName))
    message = f"{reason} Give a TrueType font (.ttf or .ttc)."
    raise InputError(Problem(message, Location(str(path))))


def _has_only_bitmaps(path: Path) -> bool:
    """By the list of tables at its head."""
    try:
        with path.open("rb") as file:
            head = file.read(1024)
    except OSError:
        return False
    return b"glyf" not in head and (b"CBDT" in head or b"sbix" in head)


def has_postscript_outlines(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            header = file.read(16)
            if header.startswith(b"ttcf"):
                file.seek(int.from_bytes(header[12:]))
                header = file.read(4)
    except OSError:
        return False
    return header.startswith(b"OTTO")


@cache
def installed_files() -> tuple[Path, ...]:
    """The machine's fonts, in an order that does not depend on the file system."""
    folders = [
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "~/.local/share/fonts",
        "~/.fonts",
        "/System/Library/Fonts",
        "/Library/Fonts",
        "~/Library/Fonts",
        "~/AppData/Local/Microsoft/Windows/Fonts",
        os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
    ]
    found = (
        path
        for folder in folders
        for path in Path(os.path.expanduser(folder)).rglob("*")  # noqa: PTH111 (never raises)
        # LastResort has a glyph for everything: a box.
        if path.suffix.lower() in {".ttf", ".ttc", ".otf"} and "lastresort" not in path.name.lower()
    )
    return tuple(sorted(found, key=_preference))


def _preference(path: Path) -> tuple[int, bool, str]:
    name = path.name.lower()
    rank = next((i for i, start in enumerate(_PREFERRED) if name.startswith(start)), 99)
    return rank, any(word in name for word in ("bold", "italic", "oblique", "mono")), str(path)


@cache
def coverage(path: Path) -> frozenset[int]:
    """The characters that an installed font can print; none if it cannot be embedded."""
    if has_postscript_outlines(path):
        return frozenset()
    try:
        face = TTFont("probe", str(path)).face
    except Exception:  # as in open_font
        return frozenset()
    return frozenset(code for code in face.charToGlyph if draws(face, code))


def draws(face: TTFontFace, code: int) -> bool:
    """Whether a character leaves ink. A colour font has its emoji elsewhere than in outlines."""
    inner: Any = face
    glyph, starts = inner.charToGlyph.get(code), inner.glyphPos
    if not glyph or code in _BLANKS:
        return bool(glyph)
    if glyph + 1 >= len(starts) or starts[glyph] == starts[glyph + 1]:
        return False
    start = inner.table["glyf"]["offset"] + starts[glyph]
    contours = int.from_bytes(inner._ttf_data[start : start + 2], signed=True)
    if contours <= 0:  # made of other glyphs, or of nothing
        return contours < 0
    # Some hold an emoji's place with two points, which enclose nothing.
    last = start + 8 + 2 * contours
    return int.from_bytes(inner._ttf_data[last : last + 2]) + 1 > 2 * contours
