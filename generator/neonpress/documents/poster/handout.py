"""The network on one page to keep in hand, with numbered edges, followed by its ledger."""

import math
from collections.abc import Callable
from functools import partial

from neonpress.core.problems import InputError
from neonpress.core.rulebook import Credit
from neonpress.documents import frame
from neonpress.documents.poster import furniture
from neonpress.documents.poster.bands import UNTITLED
from neonpress.documents.poster.elements import NodeShape, balanced, circled, mark_groups
from neonpress.documents.poster.icons import kind_icon
from neonpress.documents.poster.inks import Table
from neonpress.documents.poster.ledger import draw_ledger
from neonpress.documents.poster.plan import Figure, plan_network, scales
from neonpress.loading.content import Content
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece, column, row, words, wrapped
from neonpress.press.tiling import letters
from neonpress.verge.network import Node

_NAME = Style("narrow-bold", 9, leading=1.08)
_NUMBER = Style("narrow-bold", 7.5, leading=1)
_NAME_WIDTH = 48.0
# Numbers are far easier to place than verbs, so a short search does nearly as well as a full one.
_EFFORT = 0.25
_SMALLEST = 6.5 / _NUMBER.size
# Names in body type; then in a card's type; then letters in place of names.
_ATTEMPTS = ((False, scales(1.5, 1)), (False, [7.5 / _NAME.size]), (True, scales(1.4, _SMALLEST)))


def handout_pdf(content: Content, table: Table, seed: int) -> bytes:
    credit, title = content.credit("verge"), table.game.title or UNTITLED
    page = table.setup.printable(at_least=frame.PAGE_MARGIN)
    head = _head(table, credit, title, page.width)
    for lettered, sizes in _ATTEMPTS:
        key = _key(table, page.width, lettered)
        foot, rest = page.cut_top(head.height, 8)[1].cut_bottom(frame.FOOTER_HEIGHT, 6)
        below, area = rest.cut_bottom(key.height, 10)
        figure_at = partial(_figure, table, _lettered if lettered else _named)
        if plan := plan_network(table, area, figure_at, sizes, seed):
            break
    else:
        raise InputError(
            f"{table.extent} are too many for a one-page handout. Print the network as a poster."
        )
    pdf = Pdf(table.setup, f"{title}: handout")
    pdf.page("Network")
    head.draw(pdf, page.x, page.top - head.height)
    plan.draw(pdf)
    key.draw(pdf, below.x, below.y)
    frame.footer(pdf, foot, credit.line)
    draw_ledger(pdf, content, table, lettered)
    return pdf.finish()


def _figure(table: Table, shape: Callable[[Table, int, Node], NodeShape], scale: float) -> Figure:
    game = table.game
    # Numbers are small already, and stop shrinking first.
    number_scale = max(scale, _SMALLEST)
    return Figure(
        tuple(shape(table, index, node).zoomed(scale) for index, node in enumerate(game.nodes)),
        tuple(
            _number(table, number, edge.by).zoomed(number_scale)
            for number, edge in enumerate(game.edges, 1)
        ),
        arrow=5.5 * scale,
        weight=0.75 * scale,
        for_play=False,
        effort=_EFFORT,
    )


def _named(table: Table, index: int, node: Node) -> NodeShape:
    name = balanced(node.name, _NAME_WIDTH, _NAME, table.fonts, "centre")
    icon = [kind_icon(node.kind, 8, table.theme.ink)] if node.kind else []
    marks = mark_groups(table, node.marks, _NAME.size, max(name.width, _NAME_WIDTH))
    signs = row([*icon, marks, *table.ink(node.by).symbol(5.5)], 2.5)
    return _outlined(table, node, column([name, signs], 0.5, "centre"), 3)


def _lettered(table: Table, index: int, node: Node) -> NodeShape:
    name = words(letters(index), math.inf, _NAME, table.fonts)
    return _outlined(table, node, row([name, *table.ink(node.by).symbol(5)], 1.5), 2)


def _outlined(table: Table, node: Node, inside: Piece, gap: float) -> NodeShape:
    if player := table.game.played_by(node):
        return circled(inside, table.ink(player.name).colour, 1.8, gap + 2.2)

    def outline(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(0.5), pen.theme.second_tint, table.ink(node.by).colour, 1, 2.5)

    return NodeShape(inside.framed(gap + 1, gap, outline), 3)


def _number(table: Table, number: int, by: str | None) -> Piece:
    def disc(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(0.25), WHITE, table.ink(by).colour, 0.5, box.height)

    digits = words(str(number), math.inf, _NUMBER, table.fonts)
    return digits.widened(6.5, "centre").framed(2, 1.5, disc)


def _head(table: Table, credit: Credit, title: str, width: float) -> Piece:
    zoom = furniture.SMALLEST_ZOOM * 0.9
    name = furniture.title_block(table, credit.title, title, width / zoom)
    line = Piece(width / zoom, 14, lambda pen, box: furniture.trace(pen, box, name.width + 12))
    head = column([name, line]).zoomed(zoom)
    if not table.game.description:
        return head
    style = furniture.TEXT.at(frame.BODY.size)._replace(colour=table.theme.muted)
    return column([head, words(table.game.description, width, style, table.fonts)], 5)


def _key(table: Table, width: float, lettered: bool) -> Piece:
    zoom = furniture.SMALLEST_ZOOM
    width /= zoom
    seats = [
        row([*ink.symbol(10), ink.stroke(30, 1), words(name, 200, furniture.TEXT, table.fonts)], 4)
        for name in (player.name for player in table.game.players)
        for ink in [table.ink(name)]
    ]
    signs = furniture.explained(table, furniture.shapes_legend(table)[:1], width)
    note = "The ledger names each node by its letter, and" if lettered else "The ledger"
    if seats:
        signs.append(furniture.prose(table, "Symbols and dashes show **who made it**"))
    signs.append(furniture.prose(table, f"{note} reads out each **edge** by its number"))
    lines = (seats, [] if lettered else furniture.kinds_legend(table, 13), signs)
    return column([wrapped(line, width, 16, 3) for line in lines if line], 4).zoomed(zoom)
