"""The kit's first page: what to print, how many, and on what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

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
from neonpress.publishing.model import Cell, Column, Row, Run, Section, Table

_COLUMNS = {"what": 136, "file": 130, "pages": 38, "copies": 56, "how": 158}


@dataclass(frozen=True, slots=True)
class Entry:
    file: str
    pages: int
    title: str
    copies: str
    how: str
    essential: bool = False


def render(sections: Sequence[tuple[Credit, Sequence[Entry]]], setup: PrintSetup) -> bytes:
    say = setup.words.under("guide")
    pdf = Pdf(setup, say("title"))
    pdf.page(say("bookmark"))
    games = say.listed([say("game", title=c.title, author=c.author) for c, _ in sections])
    kit = Credit(setup.words("sheet.maker"), "", say("credit", games=games), "")
    note = say("note", paper=setup.paper.name, theme=setup.theme.id)
    scale, body = frame.sheet(pdf, setup, kit, say("heading"), note).cut_bottom(RULER_HEIGHT, 8)
    body = _tips(pdf, body, [say(f"tip-{name}") for name in ("scale", "paper", "box")])
    columns = [Column(say(name), share) for name, share in _COLUMNS.items()]
    parts = [
        Section(credit.title, [Table(columns, [_row(pdf, each) for each in entries], "sheet")])
        for credit, entries in sections
    ]
    strips = typeset.strips(parts, Measure(setup, body.width, frame.BODY))
    spare = (body.height - flow.height_of(strips)) / sum(len(entries) for _, entries in sections)
    flow.stacked([replace(s, height=s.height + spare * bool(s.give)) for s in strips]).draw(
        pdf, body
    )
    ruler(pdf, scale.x, scale.y)
    return pdf.finish()


def _tips(pen: Pen, box: Rect, texts: Sequence[str]) -> Rect:
    width = box.inset(8).columns(len(texts), frame.GUTTER)[0].width
    style = Style(leading=1.2)
    tips = [wrap(markup(tip, style, pen.theme.second), width, style, pen.fonts) for tip in texts]
    strip, rest = box.cut_top(max(tip.height for tip in tips) + 14, 8)
    inside = frame.panel(pen, strip, pen.theme.second_tint, padding=0).inset(8, 7)
    for tip, column in zip(tips, inside.columns(len(tips), frame.GUTTER), strict=True):
        tip.draw(pen, column)
    return rest


def _row(pen: Pen, entry: Entry) -> Row:
    ink = pen.theme.accent
    box = Piece(7, 7, lambda pen, box: pen.rect(box, ink if entry.essential else None, ink))
    name = Cell(entry.title, box, pen.words("guide.essential") if entry.essential else "")
    cells = (name, [Run(entry.file, "small")], str(entry.pages or ""), entry.copies, entry.how)
    return Row(cells, tint=entry.essential)
