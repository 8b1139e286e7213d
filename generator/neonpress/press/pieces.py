"""Drawings that know their size before they are drawn, and ways to put them together.

A piece takes the width that it needs and stays on one page. For matter that is given a width and
runs on over columns and pages, see `flow`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from neonpress.press.geometry import Rect
from neonpress.press.pen import SHIFT, Align, Pen, Style
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Text, wrap
from neonpress.press.zoom import Zoom


@dataclass(frozen=True, slots=True)
class Piece:
    """`paint` is given the box to fill, which has the piece's own size."""

    width: float
    height: float
    paint: Callable[[Pen, Rect], object] = lambda pen, box: None

    def draw(self, pen: Pen, x: float, y: float) -> None:
        """With the bottom left corner at (x, y)."""
        self.paint(pen, Rect(x, y, self.width, self.height))

    def centred(self, pen: Pen, x: float, y: float) -> None:
        self.paint(pen, Rect.around(x, y, self.width, self.height))

    def zoomed(self, scale: float) -> "Piece":
        def paint(pen: Pen, box: Rect) -> None:
            self.draw(Zoom(pen, scale), box.x / scale, box.y / scale)

        return Piece(self.width * scale, self.height * scale, paint)

    def framed(self, across: float, down: float, frame: Callable[[Pen, Rect], object]) -> "Piece":
        """With space round it, over whatever `frame` paints in the larger box."""

        def paint(pen: Pen, box: Rect) -> None:
            frame(pen, box)
            self.centred(pen, box.cx, box.cy)

        return Piece(self.width + 2 * across, self.height + 2 * down, paint)

    def widened(self, width: float, align: Align = "left") -> "Piece":
        spare = max(0, width - self.width)
        return Piece(
            self.width + spare,
            self.height,
            lambda pen, box: self.draw(pen, box.x + spare * SHIFT[align], box.y),
        )


def words(text: Text, width: float, style: Style, fonts: Fonts, align: Align = "left") -> Piece:
    """Text wrapped to the width, and no wider than its longest line."""
    block = wrap(text, width, style, fonts)
    return Piece(block.width, block.height, lambda pen, box: block.draw(pen, box, align))


def row(pieces: Sequence[Piece], gap: float = 0, tops: bool = False) -> Piece:
    """Side by side, with their middles level, or else their tops."""

    def paint(pen: Pen, box: Rect) -> None:
        x = box.x
        for piece in pieces:
            piece.draw(pen, x, box.top - piece.height if tops else box.cy - piece.height / 2)
            x += piece.width + gap

    height = max((piece.height for piece in pieces), default=0)
    return Piece(_spaced([piece.width for piece in pieces], gap), height, paint)


def column(pieces: Sequence[Piece], gap: float = 0, align: Align = "left") -> Piece:
    def paint(pen: Pen, box: Rect) -> None:
        y = box.top
        for piece in pieces:
            piece.draw(pen, box.x + (box.width - piece.width) * SHIFT[align], y - piece.height)
            y -= piece.height + gap

    width = max((piece.width for piece in pieces), default=0)
    return Piece(width, _spaced([piece.height for piece in pieces], gap), paint)


def wrapped(
    pieces: Iterable[Piece], width: float, gap: float, leading: float, align: Align = "left"
) -> Piece:
    """Rows that wrap at the width as words do, `leading` apart."""
    lines: list[list[Piece]] = []
    for piece in pieces:
        if lines and row([*lines[-1], piece], gap).width <= width:
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return column([row(line, gap) for line in lines], leading, align)


def _spaced(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)
