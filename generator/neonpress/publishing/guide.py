"""The kit's first page: what to print, how many, and on what."""

from collections.abc import Sequence
from dataclasses import dataclass

from neonpress.core.rulebook import Credit
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.symbols import RULER_HEIGHT, ruler
from neonpress.press.type.text import Block, Span, markup, wrap
from neonpress.publishing import frame

_HEADS = ("", "WHAT", "FILE", "PAGES", "HOW MANY", "HOW, AND ON WHAT")
_SHARES = (12, 124, 124, 36, 56, 158)
_GAP = 5.0
_HEAD_HEIGHT = 11.0
_TIPS = (
    "**Print at 100%.** Choose “actual size”, never “fit to page”. The ruler below shows whether "
    "your printer obeyed.",
    "**Plain paper** will do, unless card is named. Two-sided jobs flip on the long edge, "
    "except the booklet.",
    "**A filled box** marks what a first evening needs. Leave the rest until you miss it.",
)


@dataclass(frozen=True, slots=True)
class Entry:
    file: str
    pages: int
    title: str
    copies: str
    how: str
    essential: bool = False


Section = tuple[Credit, Sequence[Entry]]


def render(sections: Sequence[Section], setup: PrintSetup) -> bytes:
    pdf = Pdf(setup, "Neonpress: print guide")
    pdf.page("Print guide")
    games = " and ".join(f"{credit.title} by {credit.author}" for credit, _ in sections)
    kit = Credit("Neonpress", "", f"Unofficial play aids for {games}.", "")
    note = f"This kit is laid out for {setup.paper.name} paper, in the {setup.theme.id} theme."
    body = frame.sheet(pdf, setup, kit, "What to print", note)
    scale, body = body.cut_bottom(RULER_HEIGHT, 8)
    ruler(pdf, scale.x, scale.y)
    body = _tips(pdf, body)

    tables = [[_cells(entry, body, setup) for entry in entries] for _, entries in sections]
    rows = [_height(cells) for table in tables for cells in table]
    heads = len(sections) * (frame.HEADING_HEIGHT + _HEAD_HEIGHT + 8)
    padding = (body.height - heads - sum(rows)) / len(rows)
    for (credit, entries), table in zip(sections, tables, strict=True):
        body = frame.heading(pdf, body.cut_top(8)[1], credit.title)
        head, body = body.cut_top(_HEAD_HEIGHT)
        for name, cell in zip(_HEADS, head.columns(_SHARES, _GAP), strict=True):
            pdf.label(cell, name, frame.tag(setup.theme, 7), "left")
        for entry, cells in zip(entries, table, strict=True):
            row, body = body.cut_top(_height(cells) + padding)
            _row(pdf, row, entry, cells)
    return pdf.finish()


def _tips(pen: Pen, box: Rect) -> Rect:
    width = box.inset(8).columns(len(_TIPS), frame.GUTTER)[0].width
    style = frame.BODY._replace(leading=1.2)
    tips = [wrap(markup(tip, style, pen.theme.second), width, style, pen.fonts) for tip in _TIPS]
    strip, rest = box.cut_top(max(tip.height for tip in tips) + 14)
    inside = frame.panel(pen, strip, pen.theme.second_tint, padding=0).inset(8, 7)
    for tip, column in zip(tips, inside.columns(len(tips), frame.GUTTER), strict=True):
        tip.draw(pen, column)
    return rest


def _cells(entry: Entry, box: Rect, setup: PrintSetup) -> list[Block]:
    plain = Style("narrow", 9, leading=1.12)
    spans = (
        Span(entry.title, plain._replace(face="narrow-bold")),
        Span(entry.file, plain._replace(size=7.5, colour=setup.theme.muted)),
        Span(str(entry.pages), plain),
        Span(entry.copies, plain._replace(face="regular")),
        Span(entry.how, plain),
    )
    columns = box.columns(_SHARES, _GAP)[1:]
    return [
        wrap([span], column.width, span.style, setup.fonts)
        for span, column in zip(spans, columns, strict=True)
    ]


def _height(cells: Sequence[Block]) -> float:
    return max(cell.height for cell in cells)


def _row(pen: Pen, row: Rect, entry: Entry, cells: Sequence[Block]) -> None:
    mark, *columns = row.columns(_SHARES, _GAP)
    if entry.essential:
        pen.rect(row, fill=pen.theme.accent_tint)
    box = Rect.around(mark.cx + 1, mark.cy, 7)
    pen.rect(box, pen.theme.accent if entry.essential else None, pen.theme.accent)
    pen.line([(row.x, row.top), (row.right, row.top)], weight=0.4)
    for cell, column in zip(cells, columns, strict=True):
        cell.draw(pen, column, middle=True)
