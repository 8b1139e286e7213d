"""The head and foot of a network poster, which keep title, legend and key clear of the drawing."""

import math
from dataclasses import dataclass

from neonpress.press.artwork import ink_area
from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Pen
from neonpress.press.pieces import Piece, column, row, words, wrapped
from neonpress.press.units import Size
from neonpress.verge.documents.poster import furniture, news
from neonpress.verge.documents.poster.inks import Inked

_CLEARANCE = 16.0
_LEAST_HEAD = 61.0  # so that a line more or less in it does not move the drawing


@dataclass(frozen=True, slots=True)
class Bands:
    """The head and foot of a poster, and the drawing area that they leave."""

    head: Piece
    foot: Piece
    size: Size
    page: Rect
    area: Rect

    def draw(self, pen: Pen) -> None:
        self.head.draw(pen, self.page.x, self.page.top - self.head.height)
        self.foot.draw(pen, self.page.x, self.page.y)


def bands_for(inked: Inked, size: Size) -> Bands:
    zoom, page = furniture.zoom_for(size), ink_area(size, inked.setup)
    width = page.width / zoom
    head = _head(inked, width).zoomed(zoom)
    seats = furniture.seat_key(inked, width)
    foot = column([seats, furniture.credit_line(inked.credit, width)], 8, "centre").zoomed(zoom)
    gap = _CLEARANCE * zoom
    area = page.cut_top(head.height, gap)[1].cut_bottom(foot.height, gap)[1]
    return Bands(head, foot, size, page, area.inset(gap / 4, 0))


def _head(inked: Inked, width: float) -> Piece:
    """The title, with the description and the legend beside it if there is room, or below."""
    game, gap = inked.game, 36
    title = furniture.title_block(inked, inked.credit.title, inked.title, min(width, 800))
    beside = width - title.width - gap
    spare = beside if beside >= 640 else width
    notes = []
    if game.description:
        span = spare * 0.4 if spare >= 1500 else spare
        style = furniture.TEXT._replace(colour=inked.theme.muted)
        notes.append(words(game.description, span, style, inked.fonts).widened(span))
    rest = spare * 0.6 - gap if notes and spare >= 1500 else spare
    notes.append(_legend(inked, rest).widened(rest, "right"))
    aside = wrapped(notes, spare + 1, gap, 6)
    key = _last_evening(inked, width - title.width - 80 if beside >= 640 else width - 100)

    def trace(pen: Pen, box: Rect) -> None:
        furniture.trace(pen, box, title.width + 12)
        # It lies on the line, so that it takes no room from the drawing.
        key.draw(pen, box.right - key.width - 24, box.top - 4 - key.height * 0.65)

    line = Piece(width, 14, trace)
    if beside >= 640:
        return column([row([row([title, Piece(0, _LEAST_HEAD)]), aside], gap), line], 2)
    return column([title, line, Piece(0, 4), aside], 2)


def _last_evening(inked: Inked, width: float) -> Piece:
    """The key to the flags, and what the drawing cannot show: what is gone from it."""
    if not inked.game.evenings:
        return Piece(0, 0)
    evening = inked.game.evenings[-1]
    gone = [node.name for node in inked.news.destroyed]
    flag = news.flag(inked, inked.say("last-evening"), 12)
    told = {"evening": evening.title, "gone": inked.content.words.listed(gone), "count": len(gone)}
    ground = news.HIGHLIGHT if inked.in_colour else WHITE
    for id in ("flagged-gone", "flagged-many") if gone else ("flagged",):
        text = words(inked.say(id, **told), math.inf, furniture.TEXT.at(14), inked.fonts)
        key = row([flag, text], 6).framed(6, 1.5, lambda pen, box: pen.rect(box, ground, radius=3))
        if key.width <= width:
            return key
    return key.zoomed(width / key.width)


def _legend(inked: Inked, width: float) -> Piece:
    entries = furniture.marks_legend(inked) + furniture.shapes_legend(inked)
    signs = furniture.kinds_legend(inked)
    if inked.game.players:
        notes = ("inks-run" if inked.in_run else "inks", "unheld")
        signs += [furniture.prose(inked, inked.say(note), width) for note in notes]
    lines = (furniture.explained(inked, entries, width), signs)
    return column([wrapped(line, width, 20, 4, "right") for line in lines if line], 6, "right")
