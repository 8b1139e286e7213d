"""PDF files: embedded fonts, bookmarks, no scaling, and the same bytes for the same input."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from math import cos, radians, sin

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from neonpress.press.geometry import Outline, Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.font_files import Face, bundled_font
from neonpress.press.units import INCH, Size

rl_config.useA85 = 0  # it adds a quarter to every stream, slowly
rl_config.ttfAsciiReadable = 1  # ASCII is its own code in each font's first subset

_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f " * 6 + "c", "Z": "h"}
_REACH = int(200 * INCH)  # the largest page, and so the most that a stamp can cover


class Pdf(Pen):
    """A document in the making, and the pen for its current page.

    Shapes and text go to the canvas as finished operators: ReportLab's own calls spend most of
    their time formatting numbers, which a deck of cards does hundreds of thousands of times.
    """

    def __init__(self, setup: PrintSetup, title: str, size: Size | None = None) -> None:
        super().__init__(setup)
        self.size = size or setup.paper.size
        self.pages = 0
        self._file = BytesIO()
        self._stamps: dict[Hashable, str] = {}
        self._bookmarks = 0
        self._encoded = lru_cache(maxsize=1 << 13)(self._encode)
        self.canvas = Canvas(
            self._file,
            pagesize=self.size,
            invariant=True,
            pageCompression=1,
            initialFontName=bundled_font("regular").fontName,  # type: ignore[arg-type]
            lang="en",
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("Neonpress")
        self.canvas.setCreator("Neonpress")
        self.canvas.setSubject(setup.words("sheet.subject"))
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")

    def page(self, bookmark: str | None = None, size: Size | None = None) -> Rect:
        """Start a page, the first one too, and give its whole area."""
        if self.pages:
            self.canvas.showPage()
        self.pages += 1
        self.canvas.setPageSize(size or self.size)
        if bookmark:
            self.bookmark(bookmark)
        return Rect(0, 0, *(size or self.size))

    def bookmark(self, title: str, level: int = 0) -> None:
        self._bookmarks += 1
        key = f"bookmark-{self._bookmarks}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key, level)

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def shape(
        self,
        outline: Outline,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 0.6,
        dash: Sequence[float] = (),
        round_ends: bool = False,
    ) -> None:
        if not outline or not (fill or stroke):
            return
        inks = f"{_rgb(fill)} rg " if fill else ""
        if stroke:
            inks += f"{_rgb(stroke)} RG {weight:.2f} w "
            inks += f"[{' '.join(f'{length:.2f}' for length in dash)}] 0 d " if dash else ""
            inks += "1 J 1 j " if round_ends else ""
        path = " ".join([_STEPS[step] % numbers for step, numbers in outline])
        paint = "B" if fill and stroke else "f" if fill else "S"
        self.canvas.addLiteral(f"q {inks}{path} {paint} Q")

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        face, size, colour, tracking, _ = style
        spacing = f"{tracking:.2f} Tc " if tracking else ""
        self.canvas.addLiteral(
            f"q BT {_rgb(colour or self.theme.ink)} rg {spacing}{x:.2f} {y:.2f} Td "
            f"{self._encoded(text, face, size)} ET Q"
        )

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        c, s = cos(radians(turn)), sin(radians(turn))
        matrix = f"{c:.5f} {s:.5f} {-s:.5f} {c:.5f}" if turn else "1 0 0 1"
        self.canvas.addLiteral(f"q {matrix} {x:.3f} {y:.3f} cm")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        self.canvas.addLiteral("q {:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*box))
        yield
        self.canvas.addLiteral("Q")

    def stamp(self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0) -> None:
        # The move comes first: ReportLab loses its place if a form begins on an empty page.
        with self.moved(x, y):
            if key not in self._stamps:
                self._stamps[key] = name = f"S{len(self._stamps)}"
                self.canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
                draw()
                self.canvas.endForm()
            self.canvas.doForm(self._stamps[key])

    def _encode(self, text: str, face: Face, size: float) -> str:
        document = self.canvas._doc  # type: ignore[attr-defined]
        if text.isascii() and text.isprintable():
            name = bundled_font(face).getSubsetInternalName(0, document)
            return f"{name} {size:.2f} Tf <{text.encode().hex()}> Tj"
        return " ".join(
            f"{font.getSubsetInternalName(subset, document)} {size:.2f} Tf <{codes.hex()}> Tj"
            for font, run in self.fonts.runs(text, face)
            for subset, codes in font.splitString(run, document)
        )


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in bytes.fromhex(colour[1:]))
