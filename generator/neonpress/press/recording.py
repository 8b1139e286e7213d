"""A drawing as plain data, for a program that will draw it itself."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from neonpress.core.pictures import Picture
from neonpress.press.geometry import Outline, Rect
from neonpress.press.pen import Paint, Pen, Style
from neonpress.press.setup import PrintSetup


def recorded(setup: PrintSetup, draw: Callable[[Pen], object]) -> list[dict[str, Any]]:
    """Paths and lines of text, in the order of their drawing. It may neither turn nor clip."""
    pen = _Recorder(setup)
    draw(pen)
    return pen.strokes


class _Recorder(Pen):
    def __init__(self, setup: PrintSetup) -> None:
        super().__init__(setup)
        self.strokes: list[dict[str, Any]] = []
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
        self.strokes.append({name: value for name, value in found.items() if value})

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        numbers = {
            "x": x + self._origin[0],
            "y": y + self._origin[1],
            "size": style.size,
            "width": style.width(text, self.fonts),
        }
        self.strokes.append(
            {"text": text, "face": style.face, "fill": style.colour or self.theme.ink}
            | {name: round(number, 2) for name, number in numbers.items()}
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
