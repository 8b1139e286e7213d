"""A drawing as plain data, for a program that will draw it itself."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Annotated, TypedDict, cast

from neonpress.core.pictures import Picture
from neonpress.press.geometry import Outline, Rect
from neonpress.press.pen import Paint, Pen, Style
from neonpress.press.setup import PrintSetup

Dash = Annotated[list[float], "Lengths of dash and gap; none for a solid line.", "A length."]


class Stroke(TypedDict, total=False):
    """A path or a line of text, to draw in its turn."""

    path: Annotated[str, "SVG path data."]
    fill: Annotated[str, "The colour of its inside, or of the text. Left out, none."]
    stroke: Annotated[str, "The colour of its line. Left out, none."]
    weight: Annotated[float, "The line's width."]
    dash: Dash
    round: Annotated[bool, "Whether the line's ends and corners are round."]
    text: Annotated[str, "The words, as printed."]
    face: Annotated[str, "regular, bold, italic, narrow, narrow-bold or display."]
    x: Annotated[float, "Where the text starts."]
    y: Annotated[float, "Its baseline."]
    size: Annotated[float, "Its type size."]
    width: Annotated[float, "Its length."]


def recorded(setup: PrintSetup, draw: Callable[[Pen], object]) -> list[Stroke]:
    """Paths and lines of text, in the order of their drawing. It may neither turn nor clip."""
    pen = _Recorder(setup)
    draw(pen)
    return pen.strokes


class _Recorder(Pen):
    def __init__(self, setup: PrintSetup) -> None:
        super().__init__(setup)
        self.strokes: list[Stroke] = []
        self._origin = 0.0, 0.0

    def paint(self, outline: Outline, paint: Paint) -> None:
        fill, stroke, weight, dash, round_ends = paint
        path = "".join(
            step + " ".join(f"{round(n + self._origin[i % 2], 2):g}" for i, n in enumerate(numbers))
            for step, numbers in outline
        )
        line = {
            "weight": round(weight, 2),
            "dash": [round(n, 2) for n in dash],
            "round": round_ends,
        }
        found = {"path": path, "fill": fill, "stroke": stroke, **(line if stroke else {})}
        self.strokes.append(cast(Stroke, {name: value for name, value in found.items() if value}))

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        self.strokes.append(
            {
                "text": text,
                "face": style.face,
                "fill": style.colour or self.theme.ink,
                "x": round(x + self._origin[0], 2),
                "y": round(y + self._origin[1], 2),
                "size": round(style.size, 2),
                "width": round(style.width(text, self.fonts), 2),
            }
        )

    def picture(self, picture: Picture, box: Rect, crop: bool = True) -> None:
        """Its place is left empty."""

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        was, self._origin = self._origin, (self._origin[0] + x, self._origin[1] + y)
        yield
        self._origin = was

    def clipped(self, box: Rect) -> AbstractContextManager[None]:
        return nullcontext()
