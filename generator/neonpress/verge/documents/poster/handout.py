"""The network on one page to keep in hand, with numbered edges, followed by its ledger."""

import math
from collections.abc import Callable
from functools import cache, partial

from neonpress.core.problems import InputError
from neonpress.press.carrying import carry
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece, column, row, words, wrapped
from neonpress.press.sheets.tiling import letters
from neonpress.publishing import frame
from neonpress.verge.documents.poster import furniture, news
from neonpress.verge.documents.poster.elements import (
    EdgeShape,
    NodeShape,
    balanced,
    circled,
    mark_groups,
)
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.ledger import draw_ledger
from neonpress.verge.documents.poster.places import carried
from neonpress.verge.documents.poster.plan import Figure, plan_network, scales
from neonpress.verge.rules.network import Node

_NAME = Style("narrow-bold", 9, leading=1.08)
_NUMBER = Style("narrow-bold", 7.5, leading=1)
_NAME_WIDTH = 48.0
_AIR = 1.45
_MOST_TOLD = 16
_SMALLEST = 6.5 / _NUMBER.size
# Names in body type; then in a card's type; then letters in place of names.
_ATTEMPTS = ((False, scales(1.5, 1)), (False, [7.5 / _NAME.size]), (True, scales(1.4, _SMALLEST)))


def handout_pdf(inked: Inked, seed: int) -> bytes:
    page = inked.setup.printable(at_least=frame.PAGE_MARGIN)
    recap, untold = _previously(inked, page.width)
    head = column([_head(inked, page.width), *recap], 6)
    for lettered, sizes in _ATTEMPTS:
        key = _key(inked, page.width, lettered)
        foot, rest = page.cut_top(head.height, 8)[1].cut_bottom(frame.FOOTER_HEIGHT, 6)
        below, area = rest.cut_bottom(key.height, 10)
        figure_at = cache(partial(_figure, inked, _lettered if lettered else _named))
        plan = plan_network(inked, area, figure_at, sizes, seed, _AIR)
        if plan and plan.arrangement.fits:
            break
    else:
        raise InputError(
            f"{inked.extent} are too many for a one-page handout. Print the network as a poster."
        )
    pdf = Pdf(inked.setup, inked.handout("title", title=inked.title))
    pdf.page(inked.handout("network"))
    head.draw(pdf, page.x, page.top - head.height)
    plan.draw(pdf)
    key.draw(pdf, below.x, below.y)
    frame.footer(pdf, foot, inked.credit.line)
    draw_ledger(pdf, inked, lettered, untold)
    carry(pdf, carried(plan, None))
    return pdf.finish()


def _previously(inked: Inked, width: float) -> tuple[list[Piece], list[str]]:
    """The last evening's changes in two columns, and those that must wait for the ledger."""
    if not inked.game.evenings:
        return [], []
    style = furniture.TEXT.at(frame.BODY.size)
    half, told = (width - frame.GUTTER) / 2, [*news.previously(inked)]

    def item(text: str) -> Piece:
        dot = Piece(3, 10.8, lambda pen, b: pen.rect(Rect.around(b.cx, b.cy, 3), pen.theme.accent))
        return row([dot, words(text, half - 7, style, inked.fonts)], 4, tops=True).widened(half)

    items = [item(text) for text in told[:_MOST_TOLD] or [inked.handout("nothing")]]
    while column(items).height > _MOST_TOLD * 11:
        items.pop()
    if untold := told[len(items) :]:
        items.append(item(inked.handout("more", count=len(untold))))
    middle = math.ceil(len(items) / 2)
    columns = row([column(items[:middle], 1), column(items[middle:], 1)], frame.GUTTER, tops=True)
    title = inked.handout("previously")
    heading = Piece(width, frame.HEADING_HEIGHT - 2, lambda p, box: frame.heading(p, box, title))
    date = words(
        inked.game.evenings[-1].title, width, style._replace(face="narrow-bold"), inked.fonts
    )
    return [column([heading, date, columns], 1)], untold


def _figure(inked: Inked, shape: Callable[[Inked, int, Node], NodeShape], scale: float) -> Figure:
    game = inked.game
    # Numbers are small already, and stop shrinking first.
    numbers = (
        _number(inked, number, edge.by).zoomed(max(scale, _SMALLEST))
        for number, edge in enumerate(game.edges, 1)
    )
    return Figure(
        tuple(shape(inked, index, node).zoomed(scale) for index, node in enumerate(game.nodes)),
        tuple(EdgeShape(0.75 * scale, 5.5 * scale, number, number) for number in numbers),
        arrow=5.5 * scale,
        for_play=False,
    )


def _named(inked: Inked, index: int, node: Node) -> NodeShape:
    name = balanced(node.name, _NAME_WIDTH, _NAME, inked.fonts, "centre")
    icon = [kind_icon(node.kind, 8, inked.theme.ink)] if node.kind else []
    marks = mark_groups(inked, node.marks, _NAME.size, max(name.width, _NAME_WIDTH))
    signs = row([*icon, marks, *inked.ink(node.by).symbol(5.5)], 2.5)
    return _outlined(inked, node, column([name, signs], 0.5, "centre"), 3)


def _lettered(inked: Inked, index: int, node: Node) -> NodeShape:
    name = words(letters(index), math.inf, _NAME, inked.fonts)
    return _outlined(inked, node, row([name, *inked.ink(node.by).symbol(5)], 1.5), 2)


def _outlined(inked: Inked, node: Node, inside: Piece, gap: float) -> NodeShape:
    if player := inked.game.played_by(node):
        return circled(inside, inked.ink(player.name).colour, 1.8, gap + 2.2)

    def outline(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(0.5), pen.theme.second_tint, inked.ink(node.by).colour, 1, 2.5)

    return NodeShape(inside.framed(gap + 1, gap, outline), 3)


def _number(inked: Inked, number: int, by: str | None) -> Piece:
    def disc(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(0.25), WHITE, inked.ink(by).colour, 0.5, box.height)

    digits = words(str(number), math.inf, _NUMBER, inked.fonts)
    return digits.widened(6.5, "centre").framed(2, 1.5, disc)


def _head(inked: Inked, width: float) -> Piece:
    zoom = furniture.SMALLEST_ZOOM * 0.9
    name = furniture.title_block(inked, inked.credit.title, inked.title, width / zoom)
    line = Piece(width / zoom, 14, lambda pen, box: furniture.trace(pen, box, name.width + 12))
    head = column([name, line]).zoomed(zoom)
    if not inked.game.description:
        return head
    style = furniture.TEXT.at(frame.BODY.size)._replace(colour=inked.theme.muted)
    return column([head, words(inked.game.description, width, style, inked.fonts)], 5)


def _key(inked: Inked, width: float, lettered: bool) -> Piece:
    zoom = furniture.SMALLEST_ZOOM
    width /= zoom
    seats = [
        row([*ink.symbol(10), ink.stroke(30, 1), words(name, 200, furniture.TEXT, inked.fonts)], 4)
        for name in (player.name for player in inked.game.players)
        for ink in [inked.ink(name)]
    ]
    signs = furniture.explained(inked, furniture.shapes_legend(inked)[:1], width)
    notes = [*(["inks"] if seats else []), "letters" if lettered else "numbers"]
    signs += [furniture.prose(inked, inked.handout(note), width) for note in notes]
    lines = (seats, [] if lettered else furniture.kinds_legend(inked, 13), signs)
    return column([wrapped(line, width, 16, 3) for line in lines if line], 4).zoomed(zoom)
