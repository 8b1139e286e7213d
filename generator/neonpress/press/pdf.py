"""PDF files: tags, embedded fonts, bookmarks, no scaling, and the same bytes for the same input."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache
from html import escape
from math import cos, radians, sin
from typing import NamedTuple

from neonpress.core.pictures import Picture
from neonpress.press.engine import Canvas
from neonpress.press.geometry import Outline, Rect
from neonpress.press.pen import Paint, Pen, Style
from neonpress.press.pictures import Album
from neonpress.press.setup import PrintSetup
from neonpress.press.structure import DECORATION, Element, Structure, Tag, link_key
from neonpress.press.type.fonts import SOFT_HYPHEN
from neonpress.press.units import INCH, Size

_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f " * 6 + "c", "Z": "h"}
_REACH = int(200 * INCH)  # the largest page, and so the most that a stamp can cover
_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""


class _Within(NamedTuple):
    """Goes back to the outer element. A deck enters thousands, and a generator would be slower."""

    structure: Structure
    outer: Element

    def __enter__(self) -> None:
        pass

    def __exit__(self, *raised: object) -> None:
        self.structure.current = self.outer


class Pdf(Pen):
    """A document in the making, and the pen for its current page.

    Shapes and text go to the canvas as finished operators: ReportLab's own calls spend most of
    their time formatting numbers, which a deck of cards does hundreds of thousands of times.
    """

    def __init__(
        self, setup: PrintSetup, title: str, size: Size | None = None, tagged: bool = True
    ) -> None:
        """Pages that are not read in their order, such as tiles, are not `tagged`."""
        super().__init__(setup)
        self._title, self._tagging, self._structure = title, tagged, Structure()
        self._open: Element | None = None  # whose ink the page is in the middle of
        self._line: tuple[float, int] | None = None  # the baseline and place of its last text
        self._wordy: set[str] = set()  # the stamps that have words to read
        self._stamping = ""  # the one being drawn
        self.size = size or setup.paper.size
        self.pages = 0
        self._stamps: dict[Hashable, str] = {}
        self._bookmarks = 0
        self._set = lru_cache(maxsize=1 << 13)(self._setting)
        self.canvas = Canvas(setup.words.language)
        self._album = Album(self.canvas, setup)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("Neonpress")
        self.canvas.setCreator("Neonpress")
        self.canvas.setSubject(setup.words("sheet.subject"))
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")

    def page(self, bookmark: str | None = None, size: Size | None = None) -> Rect:
        """Start a page, the first one too, and give its whole area."""
        if self.pages:
            self._close()
            self.canvas.showPage()
        self.pages += 1
        self._structure.marks.append([])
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
        with self.moved(0, 0):  # for the same reason as in `stamp`
            self._album.store()
        if self._tagging:
            title = escape("".join(c if c.isprintable() else " " for c in self._title))
            about = _METADATA.format(title).encode()
            self.canvas.add_plain("Metadata", about, Type="/Metadata", Subtype="/XML")
        return self.canvas.finish(self._structure if self._tagging else None)

    def tagged(self, role: str | Tag, alt: str = "") -> AbstractContextManager[None]:
        structure, outer = self._structure, self._structure.current
        if self._stamping:  # it is drawn once, so whoever uses it says what it is
            structure.current = DECORATION if role == "Artifact" else outer
        elif self._tagging:
            structure.current = structure.element(role, alt)
        return _Within(structure, outer)

    @contextmanager
    def linked(self, box: Rect, anchor: str, alt: str) -> Iterator[None]:
        with self.tagged("Link"):
            structure = self._structure
            if structure.current.role == "Link":
                name = self.canvas.add_link(box, anchor, alt, link_key(len(structure.links)))
                structure.current.kids.append((self.pages - 1, name))
                structure.links.append(structure.current)
            yield

    def _mark(self, words: bool = False) -> None:
        """Before any ink: say whose it is."""
        if self._stamping:
            if words and self._structure.current is not DECORATION:
                self._wordy.add(self._stamping)
        elif self._tagging and (owner := self._structure.owner(words)) is not self._open:
            self._close()
            self.canvas.code.append(self._structure.mark(owner))
            self._open = owner

    def _close(self) -> None:
        if self._open and not self._stamping:
            self._end_line()
            self.canvas.code.append("EMC")
            self._open = None

    def _end_line(self) -> None:
        """An element is read as one run of text, so a space must part its lines."""
        if self._line:
            code, index = self.canvas.code, self._line[1]
            code[index], self._line = code[index].removesuffix("ET Q") + "( )Tj ET Q", None

    def paint(self, outline: Outline, paint: Paint) -> None:
        fill, stroke, weight, dash, round_ends = paint
        inks = f"{_rgb(fill)} rg " if fill else ""
        if stroke:
            inks += f"{_rgb(stroke)} RG {weight:.2f} w "
            inks += f"[{' '.join(f'{length:.2f}' for length in dash)}] 0 d " if dash else ""
            inks += "1 J 1 j " if round_ends else ""
        path = " ".join([_STEPS[step] % numbers for step, numbers in outline])
        operator = "B" if fill and stroke else "f" if fill else "S"
        self._mark()
        self.canvas.code.append(f"q {inks}{path} {operator} Q")

    def write(self, x: float, y: float, text: str, style: Style) -> None:
        if text:
            self.lines(x, y, (text,), style)

    def lines(self, x: float, y: float, texts: tuple[str, ...], style: Style) -> None:
        self._mark(words=True)
        code = self.canvas.code
        if self._line and self._line[0] != y:
            self._end_line()
        if texts and texts[-1].endswith(SOFT_HYPHEN):
            self._line = None  # the word goes on
        elif self._open and not self._stamping:
            self._line = (y - (len(texts) - 1) * style.size * style.leading, len(code))
        code.append(f"q BT {x:.2f} {y:.2f} Td {self._set(texts, style)}ET Q")

    def _setting(self, texts: tuple[str, ...], style: Style) -> str:
        face, size, colour, tracking, leading = style
        shown = f"{_rgb(colour or self.theme.ink)} rg " + (f"{tracking:.2f} Tc " * bool(tracking))
        step, selected, down = f"0 {-size * leading:.3f} Td ", "", ""
        squeezed = 1.0
        for text in texts:
            shown += down
            for font, run in self.fonts.runs(text, face):
                if (squeeze := self.fonts.squeeze(font, face)) != squeezed:
                    # It would narrow the tracking too.
                    shown += f"{squeeze * 100:.0f} Tz {tracking / squeeze:.3f} Tc "
                    squeezed = squeeze
                for name, codes in self.canvas.encoded(font, run):
                    if name != selected:
                        shown, selected = f"{shown}{name} {size:.2f} Tf ", name
                    shown += f"<{codes.hex()}>Tj "
            # The space parts the lines when they are read as one run.
            down = ("" if text.endswith(SOFT_HYPHEN) else "( )Tj ") + step
        return shown

    def picture(self, picture: Picture, box: Rect, crop: bool = True) -> None:
        self._mark()
        self._album.draw(picture, box, crop)

    def moved(self, x: float, y: float, turn: float = 0) -> AbstractContextManager[None]:
        c, s = cos(radians(turn)), sin(radians(turn))
        matrix = f"{c:.5f} {s:.5f} {-s:.5f} {c:.5f}" if turn else "1 0 0 1"
        return self._state(f"{matrix} {x:.3f} {y:.3f} cm")

    def clipped(self, box: Rect) -> AbstractContextManager[None]:
        return self._state("{:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*box))

    @contextmanager
    def _state(self, change: str) -> Iterator[None]:
        self._close()
        self.canvas.code.append(f"q {change}")
        yield
        self._close()
        self.canvas.code.append("Q")

    def stamp(self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0) -> None:
        if not (x or y) and (known := self._stamps.get(key)):
            self._mark(known in self._wordy)
            self.canvas.doForm(known)
            return
        # The move comes first: ReportLab loses its place if a form begins on an empty page.
        with self.moved(x, y):
            if key not in self._stamps:
                self._stamps[key] = name = f"S{len(self._stamps)}"
                outer = self._stamping, self._structure.current
                self._stamping, self._structure.current = name, Element("Sect")
                self.canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
                draw()
                self.canvas.endForm()
                self._stamping, self._structure.current = outer
            self._mark(self._stamps[key] in self._wordy)
            self.canvas.doForm(self._stamps[key])


def game_pdf(setup: PrintSetup, game: str, title: str) -> Pdf:
    """One whose title names its game, if it has one."""
    return Pdf(setup, setup.words("sheet.title", game=game, title=title) if game else title)


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in bytes.fromhex(colour[1:]))
