"""Sheets to write on: their rows grow to fill a page, or go on to the next."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pdf import game_pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.prose import Measure
from neonpress.publishing import aids, frame, typeset
from neonpress.publishing.model import Beside, Figure, Part, Section, prose
from neonpress.reading.packs.content import Content

_TALLEST_PAIR = 320.0
_NOTE_LINE = 18.0
_ABOVE_LINES = 2 * frame.HEADING_HEIGHT


class Sheets:
    """Sets parts under the kit's head and foot."""

    def __init__(self, content: Content, setup: PrintSetup, title: str) -> None:
        self._credit, self.book = content.credit("edgerunner"), content.rulebook("edgerunner")
        self.pdf, self.body = game_pdf(setup, self._credit.title, title), frame.body(setup)
        self.catalog, self.say = catalog_of(content), content.words.under("edgerunner.sheet")
        self.measure = Measure(setup, self.body.width, Style("narrow", 9, leading=1.2))

    def stated(self, *names: str) -> list[Part]:
        """The rules' briefs, run together, but with the house rulings apart from the author's."""
        parts = []
        for house, rules in groupby(map(self.book.rule, names), lambda r: r.source == "house"):
            briefs = [rule.brief for rule in rules]
            joint = "\n\n" if any("\n" in brief for brief in briefs) else " "
            parts += prose(joint.join(briefs) + ("†" if house else ""))
        return parts

    def pages(self, parts: Sequence[Part]) -> list[list[flow.Strip]]:
        strips = [strip for part in parts for strip in self._strips(part)]
        pages = flow.paginate([flow.Band(strips)], self.body, 0)
        return [[placed.strip for placed in page] for page in pages]

    def spare(self, parts: Sequence[Part]) -> float:
        """The height that these parts leave on their last page."""
        return self.body.height - flow.height_of(self.pages(parts)[-1])

    def fitted(self, choices: Iterable[list[Part]]) -> list[Part]:
        """The first that fits one side, or else the first of those that take the fewest."""
        tried = []
        for parts in choices:
            if (pages := len(self.pages(parts))) == 1:
                return parts
            tried.append((pages, parts))
        return min(tried, key=lambda each: each[0])[1]

    def with_lines(self, parts: Sequence[Part], title: str, alt: str) -> list[Part]:
        """Ruled for notes, if their last page has room."""
        room = self.spare(parts) - _ABOVE_LINES
        lines = Section(title, [drawn(alt, room, partial(frame.ruled, spacing=_NOTE_LINE))])
        return [*parts, lines] if room >= _NOTE_LINE else [*parts]

    def add(self, sheet: Section, name: str = "") -> None:
        """A `name` is the bookmark. If it is the title too, that keeps its small letters."""
        pdf, pages, typed = self.pdf, self.pages(sheet.parts), sheet.title == name
        if max(map(flow.height_of, pages)) > self.body.height + 0.1:
            raise aids.too_long(sheet.title)
        for number, page in enumerate(pages, 1):
            pdf.page((name or sheet.title) if number == 1 else None)
            folio = (
                self.say.upper(self.say("folio", page=number, pages=len(pages)))
                if pages[1:]
                else ""
            )
            head = (self._credit, sheet.title, sheet.lead, folio)
            frame.sheet(pdf, pdf.setup, *head, house=True, as_typed=typed)
            _fill(pdf, self.body, page)

    def _strips(self, part: Part) -> list[flow.Strip]:
        """A section's heading comes again on a page that it runs on to. A long pair is parted."""
        strips = typeset.strips([part], self.measure)
        if isinstance(part, Beside) and flow.height_of(strips) > _TALLEST_PAIR:
            return [strip for side in part.parts for strip in self._strips(side)]
        if isinstance(part, Section) and not part.title:
            return [strip for inner in part.parts for strip in self._strips(inner)]
        if not isinstance(part, Section):
            return strips
        title = self.say("continued", title=part.title)
        again = typeset.strips([part._replace(title=title, parts=())], self.measure)
        rows = flow.spaced(strips[1:], 0)
        heads = [flow.stacked([*again, row.resume] if row.resume else again) for row in rows]
        return [strips[0], *(r._replace(resume=head) for r, head in zip(rows, heads, strict=True))]


def drawn(alt: str, height: float, draw: Callable[..., object], *given: object) -> Figure:
    """Something to fill in by hand, across the page. It may grow by a quarter."""
    strip = flow.Strip(height, partial(draw, *given), give=height / 4)
    return Figure(alt, lambda measure: [strip], framed=False)


def _fill(pen: Pen, box: Rect, rows: Sequence[flow.Strip]) -> None:
    """From the top of the box, each row and gap growing by its share of any spare height."""
    gaps = [0, *(each.before for each in rows[1:])]
    give = sum(each.give for each in rows) + sum(gaps)
    share = min(1, (box.height - flow.height_of(rows)) / give) if give else 0
    for gap, each in zip(gaps, rows, strict=True):
        place, box = box.cut_top(gap * (1 + share))[1].cut_top(each.height + each.give * share)
        each.draw(pen, place)
