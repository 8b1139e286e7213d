"""Which font prints each character, and how wide text is."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import get_args

from neonpress.core.problems import InputError
from neonpress.core.words import ENGLISH
from neonpress.press.engine import Font
from neonpress.press.type import font_files
from neonpress.press.type.font_files import NO_COLOUR, Face

# Scripts whose letters join, stack or reorder: Indic to Myanmar, jamo, Khmer and their kin.
_SHAPED = re.compile("[\u0900-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1cff\ua800-\uabff]")
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
# It shows only at the end of a line, and a copied word closes up around it.
SOFT_HYPHEN = "\u00ad"
_EMOJI = range(0x1F300, 0x1FB00)
_ASCII = range(32, 127)
# Letters about as often as text has them.
_SAMPLE = "When the Net goes dark, a runner in debt rolls 4 dice to see who is left of the Crew."
# Any narrower, and a font is no longer itself. Text then wraps or shrinks instead.
_NARROWEST = 0.72


class Fonts:
    """A theme's `own` faces, backed by the bundled ones, the user's fonts and the machine's."""

    def __init__(
        self,
        extra: Iterable[Path] = (),
        installed: Iterable[Path] | None = None,
        language: str = ENGLISH,
        own: Mapping[Face, Font] = {},
    ) -> None:
        self.language = language
        self._own = own
        self._squeezes = {(font, face): _squeeze(font, face) for face, font in own.items()}
        self._with_ascii = {
            face
            for face in get_args(Face)
            if face not in own or all(font_files.draws(own[face], code) for code in _ASCII)
        }
        self._extra = [font_files.open_font(path) for path in extra]
        self._installed = None if installed is None else tuple(installed)
        # A deck sets the same words over and over.
        self.width = lru_cache(maxsize=1 << 16)(self._width)
        self._font_for = lru_cache(maxsize=1 << 14)(self._find_font)

    def first(self, face: Face) -> Font:
        """The font that prints all the letters that it has."""
        return self._own.get(face) or font_files.bundled_font(face)

    def squeeze(self, font: Font, face: Face) -> float:
        """How much of its natural width the font is set at."""
        return self._squeezes.get((font, face), 1)

    def runs(self, text: str, face: Face) -> list[tuple[Font, str]]:
        """One line of text in stretches of one font each. Raises if a character cannot print."""
        if text.isascii() and text.isprintable() and face in self._with_ascii:
            return [(self.first(face), text)]
        by_font = groupby(_visible(text), key=lambda character: self._font_for(character, face))
        return [(font, "".join(characters)) for font, characters in by_font]

    def fault(self, text: str) -> str | None:
        """Why this text cannot be printed, if it cannot."""
        try:
            self.runs(text, "regular")
        except InputError as error:
            return str(error)
        return None

    def _width(self, text: str, face: Face) -> float:
        """The width of the text at 1 pt."""
        width = 0.0
        for font, run in self.runs(text, face):
            width += sum(map(font.widths.__getitem__, map(ord, run))) * self.squeeze(font, face)
        return width / 1000

    def _find_font(self, character: str, face: Face) -> Font:
        code = ord(character)
        if unicodedata.bidirectional(character) in {"R", "AL", "AN"} or _SHAPED.match(character):
            raise InputError(
                f"Cannot print {_named(character)}: right-to-left and joined scripts would come "
                "out wrong. Write this text in another alphabet."
            )
        if unicodedata.category(character) == "Cc":
            raise InputError(f"Cannot print the control character U+{code:04X}. Delete it.")
        if (own := self._own.get(face)) and font_files.draws(own, code):
            return own
        faces: tuple[Face, ...] = (face, "bold" if face == "display" else "regular")
        for font in map(font_files.bundled_font, faces):
            if font.glyphs.get(code):
                return font
        installed = font_files.installed_files() if self._installed is None else self._installed
        having = (path for path in installed if code in font_files.coverage(path))
        for font in chain(self._own.values(), self._extra, map(font_files.open_font, having)):
            if font_files.draws(font, code):
                return font
        if hollow := [font for font in self._extra if font.glyphs.get(code)]:
            raise InputError(
                f"The font {hollow[0].name} has no outline for {_named(character)}, so it "
                f"would print blank. {NO_COLOUR}"
            )
        raise InputError(_no_font(character, installed))


def _squeeze(font: Font, face: Face) -> float:
    """Pages are planned for the bundled faces, so a wider font is narrowed to their measure."""
    codes = [code for code in map(ord, _SAMPLE) if font.glyphs.get(code)]
    ours, its = (sum(f.widths[c] for c in codes) for f in (font_files.bundled_font(face), font))
    return max(_NARROWEST, min(1, round(ours / its, 2))) if its else 1


def _visible(text: str) -> Iterable[str]:
    for character in unicodedata.normalize("NFC", text):
        if character.isspace():
            yield " "
        elif unicodedata.category(character) != "Cf" and ord(character) not in _VARIATION_SELECTORS:
            yield character
    if text.endswith(SOFT_HYPHEN):
        yield SOFT_HYPHEN


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f'"{character}" ({code})' if character.isprintable() else code


def _no_font(character: str, installed: Iterable[Path]) -> str:
    message = (
        f"No font here has {_named(character)}. "
        "Install a TrueType font that does, or give one with --font."
    )
    if ord(character) in _EMOJI:
        return f"{message} {NO_COLOUR}"
    skipped = [path.name for path in installed if font_files.has_postscript_outlines(path)]
    if not skipped:
        return message
    example = next((name for name in skipped if "CJK" in name), skipped[0])
    return (
        f"{message} Fonts with PostScript outlines, such as {example}, "
        "were skipped: they cannot be embedded."
    )
