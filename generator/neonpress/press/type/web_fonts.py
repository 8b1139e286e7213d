"""The few letters of a font that a picture uses, as a font file that browsers accept."""

from collections.abc import Iterable
from io import BytesIO

from neonpress.press.engine import Font


def subset(font: Font, characters: Iterable[str]) -> bytes:
    """The subset that a PDF would have, with a Unicode character map in place of its own.

    fontTools can make subsets too, but takes many times as long.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import TTFont

    codes = sorted(map(ord, characters))
    small = TTFont(BytesIO(font.subset(codes)), recalcBBoxes=False, recalcTimestamp=False)
    glyphs = small["cmap"].tables[0].cmap
    FontBuilder(font=small).setupCharacterMap({codes[i]: name for i, name in glyphs.items()})
    small.save(file := BytesIO())
    return file.getvalue()
