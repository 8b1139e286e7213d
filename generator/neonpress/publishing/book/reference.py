"""A game's rules reference: on whole sheets with links and bookmarks, or folded as a booklet."""

from collections.abc import Mapping
from dataclasses import dataclass

from neonpress.core.rulebook import Rulebook
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets import booklet
from neonpress.press.type.prose import Measure
from neonpress.press.units import MM, Size
from neonpress.publishing import frame
from neonpress.publishing.book import chapters
from neonpress.publishing.book.blocks import GUTTER
from neonpress.publishing.book.chapters import Figure
from neonpress.publishing.book.cover import Cover, draw_cover

_FIRST_PAGE = 2  # the cover is page 1
_SHEET_MARGIN = 15 * MM
_BOOKLET_MARGIN = 11 * MM
_HEAD_HEIGHT = 24.0
_FOOT_HEIGHT = frame.FOOTER_HEIGHT + 9
_LEAST_NOTES = 110.0


@dataclass(frozen=True, slots=True)
class Reference:
    book: Rulebook
    subtitle: str
    cover: Cover
    figures: Mapping[str, Figure]

    @property
    def title(self) -> str:
        return f"{self.book.credit.title}: {self.subtitle.lower()}"


@dataclass(frozen=True, slots=True)
class _Typeset:
    """The pages after the cover, the page number of every anchor, and each page's running head."""

    reference: Reference
    printable: Rect
    body: Rect
    pages: Mapping[int, flow.Page]
    folios: Mapping[str, int]
    heads: Mapping[int, str]


def render_sheets(reference: Reference, setup: PrintSetup) -> bytes:
    typeset = _typeset(reference, setup, setup.paper.size, _SHEET_MARGIN, 9.5)
    last = typeset.pages[max(typeset.pages)]
    if flow.foot(last) > typeset.body.cy:  # slightly smaller type may save that last page
        smaller = _typeset(reference, setup, setup.paper.size, _SHEET_MARGIN, 9.2)
        typeset = min(typeset, smaller, key=lambda each: len(each.pages))
    outline = {chapters.CONTENTS.id: (chapters.CONTENTS.title, 0)}
    for part in chapters.parts(reference.book):
        outline[part.chapter.id] = (f"{part.number} {part.chapter.title}".strip(), 0)
        outline |= {rule.id: (rule.title, 1) for rule in part.rules}
    pdf = Pdf(setup, reference.title)
    for number in (1, *typeset.pages):
        pdf.page("Cover" if number == 1 else None)
        _draw_page(pdf, typeset, number)
        for strip, box in typeset.pages.get(number, ()):
            if strip.anchor in outline:
                title, level = outline[strip.anchor]
                pdf.canvas.bookmarkPage(strip.anchor, "XYZ", top=box.top + 6)
                pdf.canvas.addOutlineEntry(title, strip.anchor, level, closed=True)
            if strip.link in typeset.folios:
                pdf.canvas.linkAbsolute("", strip.link, (box.x, box.y, box.right, box.top))
    return pdf.finish()


def render_booklet(reference: Reference, setup: PrintSetup) -> bytes:
    # A printer's wide margin is not needed at the fold, so each page reaches that much further in.
    gained = max(0, setup.margin - _BOOKLET_MARGIN)
    width, height = booklet.page_size(setup.paper)
    size = Size(width + gained, height)
    typeset = _typeset(reference, setup, size, _BOOKLET_MARGIN, 9)
    if booklet.padded(max(typeset.pages)) - max(typeset.pages) > 1:  # closer lines may save a sheet
        closer = _typeset(reference, setup, size, _BOOKLET_MARGIN, 9, leading=1.25)
        typeset = min(typeset, closer, key=lambda each: booklet.padded(max(each.pages)))

    def draw(pdf: Pdf, number: int) -> None:
        with pdf.moved(-gained if number % 2 else 0, 0):
            _draw_page(pdf, typeset, number)

    title, count = f"{reference.title} (booklet)", booklet.padded(max(typeset.pages))
    return booklet.impose(setup, title, count, draw)


def _typeset(
    reference: Reference,
    setup: PrintSetup,
    size: Size,
    margin: float,
    type_size: float,
    leading: float = 1.32,
) -> _Typeset:
    printable = setup.printable(size, margin)
    body = printable.cut_top(_HEAD_HEIGHT)[1].cut_bottom(_FOOT_HEIGHT)[1]
    measure = Measure(setup, body.width, Style("regular", type_size, leading=leading))
    bands = chapters.bands(reference.book, reference.figures, measure)
    pages = dict(enumerate(flow.paginate(bands, body, GUTTER), _FIRST_PAGE))
    folios = {strip.anchor: n for n, page in pages.items() for strip, _ in page if strip.anchor}
    every = [chapters.CONTENTS, *(part.chapter for part in chapters.parts(reference.book))]
    titles = {chapter.id: chapter.title for chapter in every}
    heads, current = {}, ""
    for number, page in pages.items():
        opened = [titles[strip.anchor] for strip, _ in page if strip.anchor in titles]
        here = opened if page[0].strip.anchor in titles else [current, *opened]
        heads[number], current = " / ".join(here[:2]), here[-1]
    return _Typeset(reference, printable, body, pages, folios, heads)


def _draw_page(pen: Pen, typeset: _Typeset, number: int) -> None:
    reference, body = typeset.reference, typeset.body
    credit = reference.book.credit
    if number == 1:
        draw_cover(pen, typeset.printable, reference.cover, credit, reference.subtitle)
        return
    _draw_head(pen, typeset.printable, credit.title, typeset.heads.get(number, "Notes"))
    foot = typeset.printable.cut_bottom(frame.FOOTER_HEIGHT)[0]
    frame.footer(pen, foot, credit.line, str(number), house=True)
    page = typeset.pages.get(number, [])
    for strip, box in page:
        strip.draw(pen, box)
        if strip.link in typeset.folios:
            line = box.cut_top(min(box.height, 15))[0].inset(2, 0)
            style = Style("narrow-bold", 9, pen.theme.second)
            pen.label(line, str(typeset.folios[strip.link]), style, "right")
    if number >= max(typeset.pages):
        rest = body._replace(height=flow.foot(page) - 22 - body.y) if page else body
        if rest.height >= _LEAST_NOTES:
            frame.ruled(pen, frame.heading(pen, rest, "Our table’s rulings and notes"))


def _draw_head(pen: Pen, box: Rect, game: str, chapter: str) -> None:
    style, y = frame.tag(pen.theme)._replace(tracking=1.2), box.top - 7
    frame.hatch(pen, box.x, y - 0.3, 5.8)
    left = box.x + 21 + pen.text(box.x + 21, y, game.upper(), style)
    words, muted = chapter.upper(), style._replace(colour=pen.theme.muted)
    if muted.width(words, pen.fonts) < box.right - left - 24:
        right = box.right - pen.text(box.right, y, words, muted, "right")
        pen.line([(left + 6, y + 2.6), (right - 6, y + 2.6)], weight=0.4)
