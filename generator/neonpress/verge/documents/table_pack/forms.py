"""What the pack's sheets share: the page, headed parts, tick boxes and grids to write in."""

from collections.abc import Mapping, Sequence

from neonpress.core.limits import LOCAL
from neonpress.core.problems import Location, Problem
from neonpress.core.text import quoted
from neonpress.press import flow, symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.type.prose import Measure
from neonpress.press.type.text import wrap
from neonpress.publishing import frame, typeset
from neonpress.publishing.briefs import HOUSE
from neonpress.publishing.model import Column, Row, Section, Table, prose
from neonpress.publishing.tables import Ruling
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs

SEATS = LOCAL.seats
SPACE = 12.0  # between the parts of a sheet
PROSE = Style("regular", 9, leading=1.24)


class Form:
    """One sheet's pen and words. `spilled` gathers the passages too long for their sheets."""

    def __init__(self, pen: Pdf, content: Content, name: str, spilled: dict[str, str]) -> None:
        self.pen, self.content, self._spilled = pen, content, spilled
        self.say, self._title = briefs.words(content, name), ""
        ids = content.own_words(f"verge.{name}")
        self._house = name == "pack" or any(HOUSE in self.say(id.split(".", 2)[2]) for id in ids)

    def page(self, title: str, note: str) -> Rect:
        pen, self._title = self.pen, title
        pen.page(title)
        folio = pen.words.upper(f"{self.content.words('verge.pack.title')} · {pen.pages}")
        credit, house = self.content.credit("verge"), self._house
        return frame.sheet(pen, pen.setup, credit, title, note, folio, house)

    def fitted(self, text: str, width: float, height: float, style: Style = PROSE) -> Strip:
        """The passage, in smaller type if need be; or else word of where it has gone."""
        for words, size in ((text, 9), (text, 8), (self.content.words("verge.pack.see-more"), 7)):
            if size == 7:
                self._spilled[text] = self._title
            measure = Measure(self.pen.setup, width, style.at(size))
            strip = flow.stacked(typeset.strips(prose(words), measure))
            if strip.height <= height:
                break
        return strip

    def text(self, box: Rect, text: str, most: float, gap: float = 7) -> Rect:
        """A passage at the top of the box, at `most` so tall. Gives what is left."""
        strip = self.fitted(text, box.width, most)
        top, rest = box.cut_top(strip.height, gap)
        strip.draw(self.pen, top)
        return rest

    def part(self, box: Rect, id: str, number: str = "", most: float = 34) -> Rect:
        """A heading and, unless there is no room `most`, its guidance. Gives the room below."""
        rest = frame.heading(self.pen, box, self.say(id), number)
        return self.text(rest, self.say(f"{id}-text"), most) if most else rest

    def ticks(self, box: Rect, *ids: str) -> None:
        """A row of tick boxes, spread from one side of the box to the other."""
        texts = [self.say(id) for id in ids]
        lines = [wrap(frame.marked(text, PROSE), 200, PROSE, self.pen.fonts) for text in texts]
        widths = [line.width + 14 for line in lines]
        gap = max(6, (box.width - sum(widths)) / max(1, len(ids) - 1))
        for text, cell in zip(texts, box.columns(widths, gap), strict=True):
            frame.checkbox(self.pen, Rect(cell.x, cell.cy - 4.5, 9, 9))
            strip = self.fitted(text, cell.width - 13, 20)
            strip.draw(self.pen, Rect.around(cell.cx + 6.5, cell.cy, cell.width - 13, strip.height))

    def fields(self, box: Rect, **shares: float) -> None:
        for id, cell in zip(shares, box.columns(list(shares.values()), 10), strict=True):
            frame.field(self.pen, cell, self.say(id))

    def grid(
        self, box: Rect, shares: Mapping[str, float], rows: int, tint: str = ""
    ) -> list[list[Rect]]:
        """Headed columns of cells to write in, with one picked out. Gives the cells."""
        columns = [Column(self.say(id), share, tint=id == tint) for id, share in shares.items()]
        measure = Measure(self.pen.setup, box.width, PROSE)
        return Ruling(Table(columns, [Row()] * rows, "form"), measure).fill(self.pen, box)

    def seat_badges(self, cells: Sequence[Sequence[Rect]], first: int = 0) -> None:
        for seat, (cell, *_) in enumerate(cells, first):
            symbols.seat_symbol(self.pen, cell.x + 7, cell.cy, 9, seat)

    def print_spilled(self) -> None:
        for title in self._spilled.values():
            message = (
                f"A rule is too long for the table pack's sheet {quoted(title)}, and is printed "
                "on the pack's last page. Give it a shorter `brief`."
            )
            self.pen.setup.warnings[Location(title)] = Problem(message, severity="advice")
        body = frame.body(self.pen.setup)
        parts = [Section(title, prose(text)) for text, title in self._spilled.items()]
        bands = typeset.bands(parts, Measure(self.pen.setup, body.width, PROSE.at(10)))
        for page in flow.paginate(bands, body, frame.GUTTER) if parts else ():
            self.page(self.say("more"), self.say("more-note"))
            flow.draw_all(self.pen, page)
