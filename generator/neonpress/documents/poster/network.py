"""The poster of a game in progress: its network, between a title band and the seats' band."""

from dataclasses import dataclass
from functools import partial

from neonpress.core.problems import InputError
from neonpress.core.rulebook import Credit
from neonpress.core.text import counted, quoted
from neonpress.documents.poster import furniture
from neonpress.documents.poster.elements import ARROW, EDGE_WEIGHT, edge_label, node_shape
from neonpress.documents.poster.inks import Table
from neonpress.documents.poster.plan import (
    Figure,
    Plan,
    clash,
    drawing_for,
    plan_network,
    room,
    scales,
)
from neonpress.layout.geometry import Drawing
from neonpress.press.artwork import Artwork, inked
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.pieces import Piece, column, flow, row, words
from neonpress.press.poster_sizes import LARGER_SIZES, PosterSize, parse_size
from neonpress.press.units import Size

UNTITLED = "The network"
# A handful of nodes is set larger, but must leave room for the ones to come.
_LARGEST_GROWTH = 2.0
_CLEARANCE = 16.0


@dataclass(frozen=True, slots=True)
class Bands:
    """The head and foot of a poster, and the drawing area that they leave."""

    head: Piece
    foot: Piece
    page: Rect
    area: Rect

    def draw(self, pen: Pen) -> None:
        self.head.draw(pen, self.page.x, self.page.top - self.head.height)
        self.foot.draw(pen, self.page.x, self.page.y)


def network_poster(
    table: Table, credit: Credit, size: PosterSize, seed: int
) -> tuple[Artwork, Plan]:
    bands = _bands(table, credit, size.size)
    plan = _plan(table, credit, size.size, seed)
    if plan is None:
        raise InputError(_no_room(table, credit, size, seed))

    def draw(pen: Pen) -> None:
        bands.draw(pen)
        plan.draw(pen)

    return Artwork(table.game.title or UNTITLED, size.size, draw), plan


def figure_at(table: Table, scale: float) -> Figure:
    """At a scale of 1, type has its sizes for A1."""
    return Figure(
        tuple(node_shape(table, node, scale).zoomed(scale) for node in table.game.nodes),
        tuple(edge_label(table, edge, scale).zoomed(scale) for edge in table.game.edges),
        ARROW * scale,
        EDGE_WEIGHT * scale,
    )


def tightest_drawing(table: Table, credit: Credit, size: Size) -> Drawing:
    """The network in the smallest type that this size of poster allows."""
    return drawing_for(table, figure_at(table, _scales(size)[-1]), _bands(table, credit, size).area)


def _scales(size: Size) -> list[float]:
    zoom = furniture.zoom_for(size)
    return scales(_LARGEST_GROWTH * zoom, min(zoom, 1))


def _plan(table: Table, credit: Credit, size: Size, seed: int) -> Plan | None:
    area = _bands(table, credit, size).area
    return plan_network(table, area, partial(figure_at, table), _scales(size), seed)


def _no_room(table: Table, credit: Credit, size: PosterSize, seed: int) -> str:
    game = table.game
    what = f"{counted(len(game.nodes), 'node')} and {counted(len(game.edges), 'edge')}"
    fault = f"This network of {what} does not fit {size.name} in type large enough to read."
    fix = "Split the network in two."
    if pair := clash(tightest_drawing(table, credit, size.size)):
        first, second = (quoted(game.nodes[index].name) for index in pair)
        fault = f"At {size.name}, the saved positions of {first} and {second} overlap."
        fix = "Delete the position of one of them."
    elif any(node.position for node in game.nodes):
        fix = "Delete the saved positions, to have it laid out afresh."
    if larger := _size_that_fits(table, credit, size.size, seed):
        return f"{fault} It fits {larger}: choose that size." + (f" Or: {fix}" if pair else "")
    return f"{fault} {fix}"


def _size_that_fits(table: Table, credit: Credit, tried: Size, seed: int) -> str | None:
    """The estimate passes over the hopeless sizes, and a real layout proves the one named."""
    turn = "-portrait" if tried.height > tried.width else ""
    searches = 0
    for name, size in (parse_size(name + turn) for name in LARGER_SIZES):
        larger = size.width * size.height > tried.width * tried.height or min(size) > min(tried)
        if larger and room(tightest_drawing(table, credit, size)) >= 1:
            if _plan(table, credit, size, seed):
                return name
            searches += 1
            if searches == 3:
                break
    return None


def _bands(table: Table, credit: Credit, size: Size) -> Bands:
    zoom, page = furniture.zoom_for(size), inked(size, table.setup)
    width = page.width / zoom
    head = _head(table, credit, width).zoomed(zoom)
    seats = furniture.seat_key(table, width)
    foot = column([seats, furniture.credit_line(credit, width)], 8, "centre").zoomed(zoom)
    gap = _CLEARANCE * zoom
    area = page.cut_top(head.height, gap)[1].cut_bottom(foot.height, gap)[1]
    return Bands(head, foot, page, area.inset(gap / 4, 0))


def _head(table: Table, credit: Credit, width: float) -> Piece:
    """The title, with the description and the legend beside it if there is room, or below."""
    game, gap = table.game, 36
    title = furniture.title_block(table, credit.title, game.title or UNTITLED, min(width, 800))
    beside = width - title.width - gap
    spare = beside if beside >= 640 else width
    notes = []
    if game.description:
        measure = spare * 0.4 if spare >= 1500 else spare
        style = furniture.TEXT._replace(colour=table.theme.muted)
        notes.append(words(game.description, measure, style, table.fonts).widened(measure))
    rest = spare * 0.6 - gap if notes and spare >= 1500 else spare
    notes.append(_legend(table, rest).widened(rest, "right"))
    aside = flow(notes, spare + 1, gap, 6)
    line = Piece(width, 14, lambda pen, box: furniture.trace(pen, box, title.width + 12))
    if beside >= 640:
        return column([row([title, aside], gap), line], 2)
    return column([title, line, Piece(0, 4), aside], 2)


def _legend(table: Table, width: float) -> Piece:
    entries = furniture.marks_legend(table) + furniture.shapes_legend(table)
    signs = furniture.kinds_legend(table)
    if table.game.players:
        notes = (
            "Colour, symbol and dash show **who made it**",
            "A node that nobody holds is the GM’s",
        )
        signs += [furniture.prose(table, note) for note in notes]
    lines = (furniture.explained(table, entries, width), signs)
    return column([flow(line, width, 20, 4, "right") for line in lines if line], 6, "right")
