"""Drawing, apart from the kind of file drawn into. No call depends on an earlier one's ink."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, NamedTuple

from neonpress.core.pictures import Picture
from neonpress.press.geometry import Outline, Point, Rect, polyline, rounded
from neonpress.press.setup import PrintSetup
from neonpress.press.structure import Tag
from neonpress.press.type.font_files import Face
from neonpress.press.type.fonts import Fonts

WHITE = "#ffffff"
CAP_HEIGHT = 0.69  # of the type size, in all the bundled faces
_SMALLEST_TYPE = 6.5
_NARROWER: dict[Face, Face] = {"regular": "narrow", "bold": "narrow-bold", "display": "narrow-bold"}

Align = Literal["left", "centre", "right"]
SHIFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Paint(NamedTuple):
    fill: str | None
    stroke: str | None
    weight: float
    dash: Sequence[float]
    round_ends: bool


class Style(NamedTuple):
    """How text is set. No colour means the theme's ink."""

    face: Face = "regular"
    size: float = 9
    colour: str | None = None
    tracking: float = 0  # points added after each letter
    leading: float = 1.28  # line height, as a multiple of the size

    def width(self, text: str, fonts: Fonts) -> float:
        return fonts.width(text, self.face) * self.size + self.tracking * len(text)

    def at(self, size: float) -> "Style":
        return self._replace(size=size)

    def within(self, text: str, width: float, fonts: Fonts) -> "Style":
        """What one line of this text takes to fit the width: smaller, and then narrower too."""
        wide = self.width(text, fonts) - self.tracking
        if wide <= width or width <= 0:
            return self
        if self.size * width / wide < _SMALLEST_TYPE and self.face in _NARROWER:
            return self._replace(face=_NARROWER[self.face], tracking=0).within(text, width, fonts)
        return self._replace(size=self.size * width / wide, tracking=self.tracking * width / wide)


class Pen(ABC):
    def __init__(self, setup: PrintSetup) -> None:
        self.setup = setup
        self.words = setup.words
        self.folios: Mapping[str, int] = {}  # in a book, the page of each anchor
        self.theme = setup.theme
        self.fonts = setup.fonts

    @abstractmethod
    def paint(self, outline: Outline, paint: Paint) -> None:
        """An outline that is not empty, in at least one ink."""

    @abstractmethod
    def write(self, x: float, y: float, text: str, style: Style) -> None:
        """One line of text exactly as typed, starting at x on the baseline y."""

    @abstractmethod
    def moved(self, x: float, y: float, turn: float = 0) -> AbstractContextManager[None]:
        """Draw with the origin at (x, y), turned anticlockwise by so many degrees."""

    @abstractmethod
    def clipped(self, box: Rect) -> AbstractContextManager[None]: ...

    def tagged(self, role: str | Tag, alt: str = "") -> AbstractContextManager[None]:
        """Say what is drawn within. Elements nest, and are read in the order of their drawing."""
        return nullcontext()

    def linked(self, box: Rect, anchor: str, alt: str) -> AbstractContextManager[None]:
        """What is drawn within is a link, and the box leads to the anchor."""
        return nullcontext()

    def decoration(self) -> AbstractContextManager[None]:
        """What is drawn within says nothing new, text included: a running foot, a repeated head."""
        return self.tagged("Artifact")

    def figure(self, alt: str) -> AbstractContextManager[None]:
        return self.tagged("Figure", alt) if alt else self.decoration()

    def picture(self, picture: Picture, box: Rect, crop: bool = True) -> None:
        """In proportion: covering the box, or without `crop` whole inside it."""
        raise NotImplementedError(f"{type(self).__name__} draws no pictures")

    def stamp(self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0) -> None:
        """Draw at (x, y) something that repeats. A PDF calls `draw` once for each key."""
        with self.moved(x, y):
            draw()

    def lines(self, x: float, y: float, texts: tuple[str, ...], style: Style) -> None:
        """Lines of text under one another, the first on the baseline y."""
        for number, text in enumerate(texts):
            self.write(x, y - number * style.size * style.leading, text, style)

    def text(self, x: float, y: float, text: str, style: Style, align: Align = "left") -> float:
        """One line on the baseline y. Returns its width."""
        width = style.width(text, self.fonts)
        self.write(x - (width - style.tracking) * SHIFT[align], y, text, style)
        return width

    def label(self, box: Rect, text: str, style: Style, align: Align = "centre") -> float:
        """One line, its capitals midway up the box, shrunk if it is too wide. Returns its width."""
        x, style = box.x + box.width * SHIFT[align], style.within(text, box.width, self.fonts)
        return self.text(x, box.cy - style.size * CAP_HEIGHT / 2, text, style, align)

    def shape(
        self,
        outline: Outline,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 0.6,
        dash: Sequence[float] = (),
        round_ends: bool = False,
    ) -> None:
        if outline and (fill or stroke):
            self.paint(outline, Paint(fill, stroke, weight, dash, round_ends))

    def line(
        self,
        points: Iterable[Point],
        stroke: str | None = None,
        weight: float = 0.6,
        dash: Sequence[float] = (),
    ) -> None:
        """A line through the points; a hairline of the theme unless told otherwise."""
        self.shape(polyline(points), None, stroke or self.theme.line, weight, dash)

    def rect(
        self,
        box: Rect,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 0.6,
        radius: float = 0,
        dash: Sequence[float] = (),
    ) -> None:
        self.shape(rounded(box, radius), fill, stroke, weight, dash)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 0.6,
        dash: Sequence[float] = (),
    ) -> None:
        self.rect(Rect.around(x, y, 2 * radius), fill, stroke, weight, radius, dash)
