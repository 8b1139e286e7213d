"""Finding and opening font files: the bundled ones, the user's, and those on the machine."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

from neonpress.core.problems import InputError, Location, Problem
from neonpress.press.engine import Font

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
def bundled_font(face: Face) -> Font:
    return open_font(bundled_file(face))


def version_of(path: Path) -> object:
    """What a cache needs beside the path, since a watch must see a file that is saved again."""
    with suppress(OSError):
        return (found := path.stat()).st_mtime_ns, found.st_size, found.st_ino
    return None


def open_font(path: Path) -> Font:
    return _opened(path, version_of(path))


def whole_font(path: Path) -> Font:
    """One to set all text in. Damage to its outlines would otherwise show only in the print."""
    font = open_font(path)
    try:
        _outlines(font)
        font.subset([code for code in range(32, 127) if code in font.glyphs])
    except Exception:  # as in _opened
        message = "This font is damaged or cut short. Copy it again."
        raise InputError(Problem(message, Location(str(path)))) from None
    return font


@lru_cache(maxsize=256)
def _opened(path: Path, version: object) -> Font:
    try:
        return Font(path)
    except Exception:  # a damaged file can fail anywhere in ReportLab's parser
        raise InputError(Problem(_why_not(path), Location(str(path)))) from None


def _why_not(path: Path) -> str:
    if not path.is_file():
        reason = "There is no such font file."
    elif has_postscript_outlines(path):
        reason = "This font has PostScript outlines, which cannot be embedded."
    elif _tables(path) & {"CBDT", "sbix"}:
        return f"This font holds pictures. {NO_COLOUR}"
    else:
        reason = "This is not a font that can be embedded."
    return f"{reason} Give a TrueType font (.ttf or .ttc)."


def has_postscript_outlines(path: Path) -> bool:
    return bool(_tables(path) & {"CFF ", "CFF2"})


def _tables(path: Path) -> set[str]:
    """None, if it is not a font."""
    # Only a user's or the machine's font needs fontTools, which is slow to import.
    from fontTools.ttLib import TTFont

    with suppress(Exception), path.open("rb") as file:
        return set(TTFont(file, fontNumber=0, lazy=True).keys())
    return set()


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
    """The characters that an installed font has a glyph for; none if it cannot be embedded."""
    try:
        return frozenset(Font(path).glyphs)
    except Exception:  # as in _opened
        return frozenset()


def draws(font: Font, code: int) -> bool:
    """Whether a character leaves ink. A colour font has its emoji elsewhere than in outlines."""
    glyph = font.glyphs.get(code)
    if not glyph or code in _BLANKS:
        return bool(glyph)
    try:
        with _quietly():
            outline = _outlines(font)[str(glyph)]
    except Exception:  # nor has fontTools one error for damage
        return False
    if outline.numberOfContours <= 0:  # made of other glyphs, or of nothing
        return bool(outline.isComposite())
    # Some hold an emoji's place with two points, which enclose nothing.
    return bool(len(outline.coordinates) > 2 * outline.numberOfContours)


def _quietly() -> Any:
    """fontTools would remark on harmless oddities, such as a font that is dated before 1970."""
    from fontTools.misc.loggingTools import CapturingLogHandler

    return CapturingLogHandler("fontTools", "WARNING")


@lru_cache(maxsize=256)
def _outlines(of: Font) -> Any:
    """By their numbers, since working out the glyphs' names is slow."""
    from fontTools.ttLib import TTFont

    with _quietly():
        font = TTFont(BytesIO(of.path.read_bytes()), fontNumber=0)
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return font["glyf"]
