"""Pens that draw through another pen, at another scale."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager

from neonpress.core.pictures import Picture
from neonpress.press.geometry import Outline, Rect
from neonpress.press.pen import Paint, Pen, Style
from neonpress.press.structure import Tag


class Zoom(Pen):
    """Everything drawn comes out `scale` times the size, from the same origin."""

    def __init__(self, pen: Pen, scale: float) -> None:
        super().__init__(pen.setup)
        self._pen = pen
        self._scale = scale

    def paint(self, outline: Outline, paint: Paint) -> None:
        k = self._scale
        steps = [(step, tuple(k * number for number in numbers)) for step, numbers in outline]
        dash = [k * part for part in paint.dash]
        self._pen.paint(steps, paint._replace(weight=k * paint.weight, dash=dash))

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        k = self._scale
        scaled = style._replace(size=k * style.size, tracking=k * style.tracking)
        self._pen.write(k * x, k * y, text, scaled)

    def moved(self, x: float, y: float, turn: float = 0) -> AbstractContextManager[None]:
        return self._pen.moved(self._scale * x, self._scale * y, turn)

    def stamp(self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0) -> None:
        k = self._scale
        self._pen.stamp((key, type(self), k, self.theme), draw, k * x, k * y)

    def picture(self, picture: Picture, box: Rect, crop: bool = True) -> None:
        self._pen.picture(picture, Rect(*(self._scale * number for number in box)), crop)

    def tagged(self, role: str | Tag, alt: str = "") -> AbstractContextManager[None]:
        return self._pen.tagged(role, alt)

    def clipped(self, box: Rect) -> AbstractContextManager[None]:
        return self._pen.clipped(Rect(*(self._scale * number for number in box)))


class Thumbnail(Zoom):
    """A small likeness. Its words could not be read, so each line of them is a grey bar."""

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        self.rect(Rect(x, y, style.width(text, self.fonts), style.size * 0.55), self.theme.line)
