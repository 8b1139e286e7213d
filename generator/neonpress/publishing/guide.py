"""The kit's first page: what to print, how many, and on what."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from neonpress.core.rulebook import Credit
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.pieces import Piece
from neonpress.press.setup import PrintSetup
from neonpress.press.symbols import RULER_HEIGHT, ruler
from neonpress.press.type.prose import Measure
from neonpress.press.type.text import markup, wrap
from neonpress.publishing import frame, typeset
from neonpress.publishing.items import Item
from neonpress.publishing.model import Cell, Column, Paragraph, Row, Run, Section, Table

_COLUMNS = {"what": 158, "file": 124, "pages": 36, "copies": 56, "how": 146}
_INDENT = 9.0
_LEAST_AIR, _MOST_AIR = -1.5, 5.0  # added to a row


class Entry(NamedTuple):
    item: Item
    pages: int


def render(sections: Sequence[tuple[Credit, Sequence[Entry]]], setup: PrintSetup) -> bytes:
    say = setup.words.under("guide")
    pdf = Pdf(setup, say("title"))
    games = say.listed([say("game", title=c.title, author=c.author) for c, _ in sections])
    kit = Credit(setup.words("sheet.maker"), "", say("credit", games=games), "")
    note = say("note", paper=setup.paper.name, theme=setup.theme.id)
    scale, body = frame.body(setup).cut_bottom(RULER_HEIGHT, 7)
    columns = [Column(say(name), share) for name, share in _COLUMNS.items()]
    parts = []
    for credit, entries in sections:
        first = [entry.pages for entry in entries if entry.item.essential]
        needs = Paragraph(say("first-evening", files=len(first), pages=sum(first)))
        table = Table(columns, list(_rows(setup, entries)), "sheet")
        parts.append(Section(credit.title, [needs, table]))
    tips = _tips(setup, body.width, [say(f"tip-{name}") for name in ("scale", "paper", "ink")])
    strips = typeset.strips(parts, Measure(setup, body.width, Style("narrow", 9, leading=1.15)))
    strips = [tips, *flow.spaced(strips, 8)]
    air = min(max(_LEAST_AIR, (body.height - flow.height_of(strips)) / len(strips)), _MOST_AIR)
    loose = [strip._replace(height=strip.height + air) for strip in strips]
    for page in flow.paginate([flow.Band(loose)], body, 0):
        pdf.page(None if pdf.pages else say("bookmark"))
        frame.sheet(pdf, setup, kit, say("heading"), note)
        flow.draw_all(pdf, page)
        ruler(pdf, scale.x, scale.y)
    return pdf.finish()


def _tips(setup: PrintSetup, width: float, texts: Sequence[str]) -> flow.Strip:
    each = Rect(0, 0, width, 0).inset(8, 0).columns(len(texts), frame.GUTTER)[0].width
    style = Style("narrow", leading=1.2)
    tips = [wrap(markup(tip, style, setup.theme.second), each, style, setup.fonts) for tip in texts]
    height = max(tip.height for tip in tips)

    def draw(pen: Pen, box: Rect) -> None:
        frame.panel(pen, box, pen.theme.second_tint)
        inside = Rect.around(box.cx, box.cy, width - 16, height)
        for tip, column in zip(tips, inside.columns(len(tips), frame.GUTTER), strict=True):
            tip.draw(pen, column)

    return flow.Strip(height + 10, draw)


def _rows(setup: PrintSetup, entries: Sequence[Entry]) -> Iterator[Row]:
    """The forms of one thing stand together, under its name."""
    for group, members in groupby(entries, lambda entry: entry.item.group):
        if group:
            yield Row([[Run(group, "strong")]], joined=True)
        forms = list(members)
        for number, (item, pages) in enumerate(forms, 1):
            title = Run(item.form) if group else Run(item.title, "strong")
            alt = setup.words("guide.essential") if item.essential else ""
            name = Cell([title], _box(item.essential, _INDENT if group else 0), alt)
            cells = (name, [Run(item.file, "small")], str(pages or ""), item.copies, item.how)
            yield Row(cells, tint=item.essential, joined=bool(group) and number < len(forms))


def _box(filled: bool, indent: float) -> Piece:
    def paint(pen: Pen, box: Rect) -> None:
        ink = pen.theme.accent
        pen.rect(box.cut_left(indent)[1], ink if filled else None, ink)

    return Piece(6.5 + indent, 6.5, paint)
