"""A handout's ledger: every edge and node with its scores, and what each seat would cash out."""

from collections.abc import Sequence
from dataclasses import dataclass

from neonpress.documents import frame
from neonpress.documents.poster.icons import kind_icon
from neonpress.documents.poster.inks import Table
from neonpress.loading.content import Content
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Align, Pen, Style
from neonpress.press.pieces import Piece, row, words
from neonpress.press.text import Span, Text
from neonpress.press.tiling import letters
from neonpress.verge.cashout import cash_out
from neonpress.verge.network import Element
from neonpress.verge.options import Options

_TEXT = Style("narrow", 9, leading=1.15)
_STRONG = _TEXT._replace(face="narrow-bold")
_CELL_GAP = 5.0
_SECTION_GAP = 12.0
_FEWEST_LINES = 3  # under a heading, before the page turns

Cell = Text | Piece


@dataclass(frozen=True, slots=True)
class Column:
    """The one with no width takes what the others leave."""

    title: str
    width: float = 0
    align: Align = "left"


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    house: bool = False


_SCORES = (Column("Marks", 50), Column("Power", 32, "centre"), Column("Value", 32, "centre"))


def draw_ledger(pdf: Pdf, content: Content, table: Table, lettered: bool) -> None:
    house = any(
        option.name == "cash_out_counts" and option.source == "house"
        for option in content.options("verge")
    )
    sections = [
        _edges(table, lettered),
        _nodes(table, lettered),
        _cash_out(table, content.verge.options, house),
    ]

    def turn_page() -> Rect:
        pdf.page("Ledger" if pdf.pages == 1 else None)
        note = "Power is bangs less drains.\nValue is all marks."
        marked = house and bool(table.game.players)
        credit = content.credit("verge")
        return frame.sheet(pdf, table.setup, credit, "Ledger", note, str(pdf.pages), marked)

    free = turn_page()
    for section in (section for section in sections if section.rows):
        lines = [_line(table, section.columns, cells, free.width) for cells in section.rows]
        titles = [
            [Span(column.title.upper(), frame.tag(table.theme, 6.5))] for column in section.columns
        ]
        head = _line(table, section.columns, titles, free.width)
        start = frame.HEADING_HEIGHT + head.height
        kept_together = lines if len(lines) <= 8 else lines[:_FEWEST_LINES]
        if free.height < start + sum(line.height for line in kept_together):
            free = turn_page()
        free = _put(pdf, head, frame.heading(pdf, free, section.title, house=section.house))
        for number, line in enumerate(lines):
            if free.height < line.height:
                free = frame.heading(pdf, turn_page(), f"{section.title}, continued")
                free = _put(pdf, head, free)
            free = _put(pdf, line, free, shaded=number % 2 == 0)
        free = free.cut_top(_SECTION_GAP)[1]
    if free.height > 4 * frame.HEADING_HEIGHT:
        frame.ruled(pdf, frame.heading(pdf, free, "Changes in play"))


def _put(pen: Pen, line: Piece, free: Rect, shaded: bool = False) -> Rect:
    box, rest = free.cut_top(line.height)
    if shaded:
        pen.rect(box, pen.theme.second_tint)
    line.draw(pen, box.x, box.y)
    return rest


def _line(table: Table, columns: Sequence[Column], cells: Sequence[Cell], width: float) -> Piece:
    rest = width - sum(column.width + _CELL_GAP for column in columns)
    pieces = []
    for column, cell in zip(columns, cells, strict=True):
        room = column.width or rest
        piece = cell if isinstance(cell, Piece) else words(cell, room, _TEXT, table.fonts)
        pieces.append(piece.widened(room, column.align))
    return row(pieces, _CELL_GAP).framed(_CELL_GAP / 2, 0.8, lambda pen, box: None)


def _seat(table: Table, name: str | None, width: float) -> Piece:
    return row([*table.ink(name).symbol(6), words(name or "", width - 9, _TEXT, table.fonts)], 3)


def _scores(table: Table, element: Element) -> list[Cell]:
    marks = Span(element.marks.text, _STRONG._replace(colour=table.theme.accent, tracking=0.5))
    return [[marks], _signed(element.power), str(element.value)]


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _edges(table: Table, lettered: bool) -> Section:
    game = table.game
    names = {
        node.name: f"{node.name} ({letters(index)})" if lettered else node.name
        for index, node in enumerate(game.nodes)
    }
    rows = [
        [
            [Span(str(number), _STRONG)],
            [
                Span(f"{names[edge.source]} ", _TEXT),
                Span(edge.verb, _STRONG),
                Span(f" {names[edge.target]}", _TEXT),
            ],
            *_scores(table, edge),
            _seat(table, edge.by, 64),
        ]
        for number, edge in enumerate(game.edges, 1)
    ]
    columns = (Column("No.", 18, "right"), Column("Edge"), *_SCORES, Column("Made by", 64))
    return Section("Edges", columns, rows)


def _nodes(table: Table, lettered: bool) -> Section:
    game, muted = table.game, _TEXT._replace(colour=table.theme.muted)
    rows = []
    for index, node in enumerate(game.nodes):
        name = [Span(f"{letters(index)}: " * lettered + node.name, _STRONG)]
        name += [Span(" (character)", _TEXT)] if game.played_by(node) else []
        name += [Span(f" {node.note}", muted)] if node.note else []
        holder = game.controller(node)
        rows.append(
            [
                kind_icon(node.kind, 9, table.theme.ink),
                name,
                _seat(table, holder, 64) if holder else [Span("GM", muted)],
                *_scores(table, node),
                _seat(table, node.by, 64),
            ]
        )
    columns = (Column("", 18, "right"), Column("Node"), Column("Held by", 64))
    return Section("Nodes", (*columns, *_SCORES, Column("Made by", 64)), rows)


def _cash_out(table: Table, options: Options, house: bool) -> Section:
    rows = [
        [
            _seat(table, player.name, 90),
            "Game master" if player.gm else player.character or "",
            _signed(due.from_nodes),
            _signed(due.from_edges),
            [Span(str(due.tokens), _STRONG)],
            "" if player.tokens is None else str(player.tokens),
        ]
        for player, due in zip(table.game.players, cash_out(table.game, options), strict=True)
    ]
    figures = ("From nodes", "From edges", "Cash-out", "Tokens now")
    columns = [Column("Seat", 90), Column("Plays"), *(Column(f, 54, "centre") for f in figures)]
    return Section("Cash-out", columns, rows, house)
