"""A game's rules reference: on whole sheets with links and bookmarks, or folded as a booklet."""

from neonpress.press import flow
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets import booklet
from neonpress.press.type.prose import Measure
from neonpress.press.units import MM, Size
from neonpress.publishing import campaign, frame
from neonpress.publishing.book import chapters
from neonpress.publishing.book.contents import Reference, rules_of
from neonpress.publishing.book.cover import draw_cover

_FIRST_PAGE = 2  # the cover is page 1
_SHEET_MARGIN = 15 * MM
_BOOKLET_MARGIN = 11 * MM
_HEAD_HEIGHT = 24.0
_FOOT_HEIGHT = frame.FOOTER_HEIGHT + 9
_LEAST_NOTES = 110.0


def render_sheets(reference: Reference, setup: PrintSetup) -> bytes:
    book = _Book(reference, setup, setup.paper.size, _SHEET_MARGIN, 9.5)
    if flow.foot(book.pages[book.last]) > book.body.cy:  # slightly smaller type may save that page
        smaller = _Book(reference, setup, setup.paper.size, _SHEET_MARGIN, 9.2)
        book = min(book, smaller, key=lambda each: each.last)
    marks = {c.id: (f"{c.number} {c.title}".strip(), 0) for c in book.chapters}
    marks |= {rule.id: (rule.title, 1) for c in book.chapters for rule in rules_of(c)}
    pdf = Pdf(setup, reference.say("title"))
    for number in (1, *book.pages):
        pdf.page(setup.words("book.cover") if number == 1 else None)
        book.draw(pdf, number)
        for strip, box in book.pages.get(number, ()):
            if strip.anchor in marks:
                title, level = marks[strip.anchor]
                pdf.canvas.bookmarkPage(strip.anchor, "XYZ", top=box.top + 6)
                pdf.canvas.addOutlineEntry(title, strip.anchor, level, closed=True)
    return pdf.finish()


def render_booklet(reference: Reference, setup: PrintSetup) -> bytes:
    # A printer's wide margin is not needed at the fold, so each page reaches that much further in.
    gained = max(0, setup.margin - _BOOKLET_MARGIN)
    width, height = booklet.page_size(setup.paper)
    size = Size(width + gained, height)
    book = _Book(reference, setup, size, _BOOKLET_MARGIN, 9)
    if booklet.padded(book.last) - book.last > 1:  # closer lines may save a sheet
        closer = _Book(reference, setup, size, _BOOKLET_MARGIN, 9, leading=1.25)
        book = min(book, closer, key=lambda each: booklet.padded(each.last))

    def draw(pdf: Pdf, number: int) -> None:
        with pdf.moved(-gained if number % 2 else 0, 0):
            book.draw(pdf, number)

    title = setup.words("book.booklet", title=reference.say("title"))
    return booklet.impose(setup, title, booklet.padded(book.last), draw)


class _Book:
    """The pages after the cover, the page number of every anchor, and each page's running head."""

    def __init__(
        self,
        reference: Reference,
        setup: PrintSetup,
        size: Size,
        margin: float,
        type_size: float,
        leading: float = 1.32,
    ) -> None:
        self.reference, self.chapters = reference, chapters.outline(reference)
        self.printable = setup.printable(size, margin)
        self.body = self.printable.cut_top(_HEAD_HEIGHT)[1].cut_bottom(_FOOT_HEIGHT)[1]
        measure = Measure(setup, self.body.width, Style("regular", type_size, leading=leading))
        bands = chapters.bands(reference, self.chapters, measure)
        self.pages = dict(enumerate(flow.paginate(bands, self.body, chapters.GUTTER), _FIRST_PAGE))
        self.last = max(self.pages)
        self.folios = {s.anchor: n for n, page in self.pages.items() for s, _ in page if s.anchor}
        titles, current = {chapter.id: chapter.title for chapter in self.chapters}, ""
        self.heads: dict[int, str] = {}
        for number, page in self.pages.items():
            opened = [titles[strip.anchor] for strip, _ in page if strip.anchor in titles]
            here = opened if page[0].strip.anchor in titles else [current, *opened]
            self.heads[number], current = " / ".join(here[:2]), here[-1]

    def draw(self, pen: Pen, number: int) -> None:
        reference, body, credit = self.reference, self.body, self.reference.book.credit
        if number == 1:
            words = reference.say("subtitle"), reference.say("tagline")
            draw_cover(pen, self.printable, reference.artist, credit, *words)
            return
        self._head(pen, credit.title, self.heads.get(number, pen.words("book.notes")))
        foot = self.printable.cut_bottom(frame.FOOTER_HEIGHT)[0]
        frame.footer(pen, foot, credit.line, str(number), house=True)
        page, pen.folios = self.pages.get(number, []), self.folios
        flow.draw_all(pen, page)
        rest = body._replace(height=flow.foot(page) - 22 - body.y) if page else body
        if number >= self.last and rest.height >= _LEAST_NOTES:
            frame.ruled(pen, frame.heading(pen, rest, pen.words("book.rulings")))

    def _head(self, pen: Pen, game: str, chapter: str) -> None:
        box, style = self.printable, frame.tag(pen.theme)._replace(tracking=1.2)
        y, words, muted = (
            box.top - 7,
            pen.words.upper(chapter),
            style._replace(colour=pen.theme.muted),
        )
        with pen.decoration():
            frame.hatch(pen, box.x, y - 0.3, 5.8)
            left = box.x + 21 + pen.text(box.x + 21, y, pen.words.upper(game), style)
            if pen.setup.campaign:
                ours = campaign.mark(pen.setup, box.right - left - 8, 9, style.size)
                ours.draw(pen, left + 8, min(y + 2.6 - ours.height / 2, box.top - ours.height))
                left += 8 + ours.width
            if muted.width(words, pen.fonts) < box.right - left - 24:
                right = box.right - pen.text(box.right, y, words, muted, "right")
                pen.line([(left + 6, y + 2.6), (right - 6, y + 2.6)], weight=0.4)
