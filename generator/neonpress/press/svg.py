"""SVG files that need nothing else: real text, with the letters of its fonts inside."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape

from neonpress.core.pictures import Picture
from neonpress.press.artwork import Artwork
from neonpress.press.engine import Font
from neonpress.press.geometry import Outline, Rect
from neonpress.press.pen import WHITE, Paint, Pen, Style
from neonpress.press.pictures import data_uri, placed
from neonpress.press.setup import PrintSetup
from neonpress.press.type.font_files import Face
from neonpress.press.type.fonts import SOFT_HYPHEN
from neonpress.press.type.web_fonts import subset
from neonpress.press.units import Size

_BOLD: tuple[Face, ...] = ("bold", "narrow-bold", "display")
# The characters used, for each font and weight.
Letters = dict[tuple[Font, str], set[str]]


class Svg(Pen):
    """One page. It is drawn upwards from the bottom left, as a PDF is, and flipped as a whole."""

    def __init__(self, setup: PrintSetup, title: str, size: Size) -> None:
        super().__init__(setup)
        self._title = " ".join("".join(c if c.isprintable() else " " for c in title).split())
        self._size = size
        self._body: list[str] = []
        self.letters: Letters = {}

    def paint(self, outline: Outline, paint: Paint) -> None:
        fill, stroke, weight, dash, round_ends = paint
        inks = f'fill="{fill or "none"}"'
        if stroke:
            inks += f' stroke="{stroke}" stroke-width="{weight:.2f}"'
            inks += f' stroke-dasharray="{_numbers(dash)}"' if dash else ""
            inks += ' stroke-linecap="round" stroke-linejoin="round"' if round_ends else ""
        path = "".join(step + _numbers(numbers) for step, numbers in outline)
        self._body.append(f'<path d="{path}" {inks}/>')

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        weight = "bold" if style.face in _BOLD else "normal"
        # A browser would not show a soft hyphen.
        text = text[:-1] + "-" if text.endswith(SOFT_HYPHEN) else text
        for font, run in self.fonts.runs(text, style.face):
            self.letters.setdefault((font, weight), set()).update(run)
            width = style.width(run, self.fonts)
            spacing = f' letter-spacing="{style.tracking:.2f}"' if style.tracking else ""
            # Some editors ignore embedded fonts: the length keeps a stand-in inside its box.
            self._body.append(
                f'<text transform="matrix(1 0 0 -1 {x:.2f} {y:.2f})" '
                f'font-family="{family(font)}, Fira Sans Condensed, sans-serif" '
                f'font-weight="{weight}" font-size="{style.size:.2f}"{spacing} '
                f'fill="{style.colour or self.theme.ink}" textLength="{width:.2f}" '
                f'lengthAdjust="spacingAndGlyphs" xml:space="preserve">{escape(run)}</text>'
            )
            x += width

    def picture(self, picture: Picture, box: Rect, crop: bool = True) -> None:
        whole = placed(picture, box, crop)
        with self.clipped(box):
            self._body.append(
                f'<image transform="matrix(1 0 0 -1 {whole.x:.2f} {whole.top:.2f})" '
                f'width="{whole.width:.2f}" height="{whole.height:.2f}" '
                f'href="{data_uri(picture, whole.width, self.theme.coloured)}"/>'
            )

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        self._body.append(f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f})">')
        yield
        self._body.append("</g>")

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        name = f"clip-{len(self._body)}"
        area = '<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"/>'.format(*box)
        self._body.append(f'<clipPath id="{name}">{area}</clipPath><g clip-path="url(#{name})">')
        yield
        self._body.append("</g>")

    def inline(self) -> str:
        """To stand in a web page, which supplies the ground and the fonts."""
        width, height = (f"{side:.2f}" for side in self._size)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
            f'text-rendering="geometricPrecision"><title>{escape(self._title)}</title>'
            f'<g transform="matrix(1 0 0 -1 0 {height})">{"".join(self._body)}</g></svg>'
        )

    def finish(self) -> bytes:
        width, height = (f"{side:.2f}" for side in self._size)
        lines = (
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<svg xmlns="http://www.w3.org/2000/svg" xml:lang="{self.words.language}" '
            f'width="{width}pt" '
            f'height="{height}pt" viewBox="0 0 {width} {height}" '
            'text-rendering="geometricPrecision">',
            f"<title>{escape(self._title)}</title>",
            "<style>",
            *embedded(self.letters),
            "</style>",
            f'<rect width="{width}" height="{height}" fill="{WHITE}"/>',
            f'<g transform="matrix(1 0 0 -1 0 {height})">',
            *self._body,
            "</g>",
            "</svg>\n",
        )
        return "\n".join(lines).encode()


def whole_svg(artwork: Artwork, setup: PrintSetup) -> bytes:
    svg = Svg(setup, artwork.title, artwork.size)
    artwork.draw(svg)
    return svg.finish()


def embedded(letters: Letters) -> Iterator[str]:
    """The CSS that carries just these letters of each font."""
    for (font, weight), used in letters.items():
        yield (
            f"@font-face {{ font-family: {family(font)}; font-weight: {weight}; "
            f"src: url(data:font/ttf;base64,{b64encode(subset(font, used)).decode()}); }}"
        )


def family(font: Font) -> str:
    # A font's name comes from its file, so only what is safe in CSS and XML is kept.
    return "np-" + "".join(c for c in font.name if c.isascii() and c.isalnum())


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:.2f}" for number in numbers)
