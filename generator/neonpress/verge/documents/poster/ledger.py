"""A handout's ledger: every edge and node with its scores, and what each seat would cash out."""

from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pieces import Piece, row, words
from neonpress.press.sheets.tiling import letters
from neonpress.press.type.text import Span
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.listing import TEXT, Cell, Column, Listing, draw_listings
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.cashout import cash_out
from neonpress.verge.rules.network import Element

_STRONG = TEXT._replace(face="narrow-bold")
_SEAT_WIDTH = 56.0


def draw_ledger(pdf: Pdf, content: Content, inked: Inked, lettered: bool) -> None:
    """Edges come first, so that they back the drawing when it is printed on both sides."""
    due = _cash_out(inked, content)

    def new_page() -> Rect:
        pdf.page("Ledger" if pdf.pages == 1 else None)
        note = "P is power: bangs less drains.\nV is value: all marks."
        credit, house = content.credit("verge"), due.house and bool(due.rows)
        return frame.sheet(pdf, inked.setup, credit, "Ledger", note, str(pdf.pages), house)

    listings = [_edges(inked, lettered), _nodes(inked, lettered), due]
    draw_listings(pdf, listings, new_page(), new_page)


def _edges(inked: Inked, lettered: bool) -> Listing:
    muted = TEXT._replace(colour=inked.theme.muted)
    names = {
        node.name: f"{node.name} ({letters(index)})" if lettered else node.name
        for index, node in enumerate(inked.game.nodes)
    }
    rows: list[list[Cell]] = [
        [
            [Span(str(number), _STRONG)],
            [
                Span(f"{names[edge.source]} ", TEXT),
                Span(f"{edge.verb} ", _STRONG),
                _marks(inked, edge),
                Span(f" {names[edge.target]}", TEXT),
                # Otherwise the edges would seem not to add up to the cash-out.
                *([Span(" (complication)", muted)] if edge.complication else []),
            ],
            _signed(edge.power),
            str(edge.value),
            row(inked.ink(edge.by).symbol(6)),
        ]
        for number, edge in enumerate(inked.game.edges, 1)
    ]
    scores = _score_columns(inked)
    columns = (Column("No.", 15, "right"), Column("Edge"), *scores, Column("By", 10, "centre"))
    return Listing("Edges", columns, rows, abreast=2)


def _nodes(inked: Inked, lettered: bool) -> Listing:
    game, muted = inked.game, TEXT._replace(colour=inked.theme.muted)
    rows: list[list[Cell]] = []
    for index, node in enumerate(game.nodes):
        name = [
            Span(f"{letters(index)}: " * lettered + f"{node.name} ", _STRONG),
            _marks(inked, node),
        ]
        name += [Span(" (character)", TEXT)] if game.played_by(node) else []
        name += [Span(f" {node.note}", muted)] if node.note else []
        holder = game.controller(node)
        rows.append(
            [
                kind_icon(node.kind, 9, inked.theme.ink),
                name,
                _signed(node.power),
                str(node.value),
                row(inked.ink(node.by).symbol(6)),
                _seat(inked, holder) if holder else [Span("GM", muted)],
            ]
        )
    seats = (Column("By", 20, "centre"), Column("Held by", _SEAT_WIDTH))
    columns = (Column("", 15, "right"), Column("Node"), *_score_columns(inked), *seats)
    return Listing("Nodes", columns, rows, abreast=2)


def _cash_out(inked: Inked, content: Content) -> Listing:
    dues = cash_out(inked.game, catalog_of(content).options)
    rows: list[list[Cell]] = [
        [
            _seat(inked, player.name),
            "Game master" if player.gm else player.character or "",
            _signed(due.from_nodes),
            _signed(due.from_edges),
            [Span(str(due.tokens), _STRONG)],
            "" if player.tokens is None else str(player.tokens),
        ]
        for player, due in zip(inked.game.players, dues, strict=True)
    ]
    figures = ("From nodes", "From edges", "Cash-out", "Tokens now")
    columns = [Column("Seat", _SEAT_WIDTH), Column("Plays")]
    columns += [Column(figure, 54, "centre") for figure in figures]
    sources = {option.name: option.source for option in content.options("verge")}
    return Listing("Cash-out", columns, rows, house=sources["cash_out_counts"] == "house")


def _score_columns(inked: Inked) -> tuple[Column, Column]:
    elements: tuple[Element, ...] = (*inked.game.nodes, *inked.game.edges)
    scores = (_signed(score) for each in elements for score in (each.power, each.value))
    width = max(10, *(TEXT.width(score, inked.fonts) for score in scores))
    return Column("P", width, "centre"), Column("V", width, "centre")


def _seat(inked: Inked, name: str | None) -> Piece:
    written = words(name or "", _SEAT_WIDTH - 9, TEXT, inked.fonts)
    return row([*inked.ink(name).symbol(6), written], 3)


def _marks(inked: Inked, element: Element) -> Span:
    return Span(element.marks.text, _STRONG._replace(colour=inked.theme.accent, tracking=0.5))


def _signed(number: int) -> str:
    return str(number).replace("-", "−")
