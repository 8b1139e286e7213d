"""A chronicle's pages, in reading order, for both sides of the paper and a binding at the left.

Page 1 is the cover. Every chapter opens on a left-hand page, and the pages come in fours, to fold.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from neonpress.press import flow
from neonpress.press.flow import Band, Page, Strip
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.sheets.booklet import padded
from neonpress.press.type.prose import Measure
from neonpress.press.type.text import fit
from neonpress.press.units import MM
from neonpress.publishing import frame, typeset
from neonpress.publishing.model import Paragraph, Part, Section
from neonpress.verge.documents.chronicle.chapters import Chapter, anchor, chapters, words_of
from neonpress.verge.documents.chronicle.cover import draw_back, draw_cover
from neonpress.verge.documents.chronicle.maps import draw_fallen, steady_maps
from neonpress.verge.documents.poster import secrets
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.ledger import ledger
from neonpress.verge.documents.poster.page_map import PageMap
from neonpress.verge.rules.history.worlds import world_after

_OUTER, _INNER = 14 * MM, 20 * MM
_HEAD = 26.0
# A story's lines are shorter than the page allows, to be easy to read.
_INDENT = 9 * MM
_TYPE_SIZES = (11.5, 11, 10.5, 10)
_FEW_NODES = 20
_GAP, _LEAST_NOTES = 14.0, 110.0


class _Half(NamedTuple):
    drawn: PageMap
    side: int
    earlier: PageMap | None


class _Leaf(NamedTuple):
    """One page. With nothing on it, it is ruled for notes."""

    chapter: Chapter
    holds: Page | _Half


def chronicle_pdf(inked: Inked, seed: int) -> bytes:
    worlds = _worlds(inked)
    left, right = (_body(inked, page).cut_top(frame.HEADING_HEIGHT)[1] for page in (2, 3))
    maps = steady_maps(worlds, left, right, seed)
    *mapped, close = chapters(worlds)
    leaves, folios = list[_Leaf](), {}
    for number, (earlier, drawn) in enumerate(pairwise([None, *maps])):
        folios[anchor(number)] = len(leaves) + 2
        leaves += (_Leaf(mapped[number], page) for page in _spreads(mapped[number], drawn, earlier))
    folios[anchor(len(mapped))] = len(leaves) + 2
    leaves += (_Leaf(close, page) for page in _text(close))
    # What is left of the last sheet takes the ledger, then lines to write on and a back cover.
    if padded(len(leaves) + 1) > len(leaves) + 1:
        leaves += (_Leaf(close, page) for page in _standing(close.world))
    spare = padded(len(leaves) + 1) - len(leaves) - 1
    leaves += [_Leaf(close, [])] * (spare - 1)

    pdf = Pdf(inked.setup, secrets.titled(inked, words_of(inked)("title", title=inked.title)))
    pdf.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pdf.folios, openings = folios, {page: name for name, page in folios.items()}
    pdf.page(pdf.words("book.cover"))
    _furnish(pdf, inked, "")
    plan = maps[-1].plan if maps[-1] else None
    draw_cover(pdf, _body(inked, 1), worlds, plan)
    for number, leaf in enumerate(leaves, 2):
        pdf.page(leaf.chapter.title if number in openings else None)
        if number in openings:
            pdf.canvas.bookmarkPage(openings[number])
        _furnish(pdf, leaf.chapter.world, leaf.chapter.kicker)
        _draw(pdf, leaf)
    if spare:
        pdf.page()
        _furnish(pdf, inked, "")
        draw_back(pdf, _body(inked, pdf.pages), inked, plan)
    return pdf.finish()


def _worlds(inked: Inked) -> list[Inked]:
    """A seat has one ink throughout, and those who sit today have the inks of today's poster."""
    games = [inked.game]
    while games[0].evenings:
        games.insert(0, world_after(games[0], len(games[0].evenings) - 1))
    kept = {name: ink.seat or 0 for name, ink in inked.inks.items()}
    for seat in (seat for game in games for seat in game.players):
        kept.setdefault(seat.name, max(kept.values(), default=-1) + 1)
    return [replace(inked, game=game, kept=kept) for game in games]


def _sheet(inked: Inked, page: int) -> Rect:
    """Where ink goes. An odd page is bound at its left, and an even one at its right."""
    box = inked.setup.printable(at_least=_OUTER)
    more = max(0, _INNER - box.x)
    return (box.cut_left if page % 2 else box.cut_right)(more)[1]


def _body(inked: Inked, page: int) -> Rect:
    box = secrets.below_mark(inked, _sheet(inked, page))
    return box.cut_top(_HEAD)[1].cut_bottom(frame.FOOTER_HEIGHT, 10)[1]


def _column(inked: Inked, page: int) -> Rect:
    return _body(inked, page).inset(_INDENT, 0)


def _spreads(
    chapter: Chapter, drawn: PageMap | None, earlier: PageMap | None
) -> list[Page | _Half]:
    """The story's first page faces its map, unless the map takes two pages of its own."""
    world = chapter.world
    halves = [_Half(drawn, side, earlier) for side in range(len(drawn.boxes))] if drawn else []
    text = _text(chapter)
    # The ledger reads out a map that has no verbs, and is better company for a story than a blank.
    if not (drawn and drawn.verbs):
        text += _standing(world)
    elif (len(text) + len(halves)) % 2:
        text += _standing(world, edges_shown=True)
    text += [[]] * ((len(text) + len(halves)) % 2)
    return [text[0], *halves, *text[1:]] if len(halves) == 1 else [*text, *halves]


def _text(chapter: Chapter) -> list[Page]:
    """In the largest type that takes no more pages than the smallest does."""

    def set_in(size: float) -> list[Page]:
        style = Style("regular", size, leading=1.38)
        return _poured(chapter.world, chapter.kicker, chapter.title, chapter.parts, style)

    return min(map(set_in, _TYPE_SIZES), key=len)


def _standing(world: Inked, edges_shown: bool = False) -> list[Page]:
    say, number = words_of(world), len(world.game.evenings)
    kicker = say("after", number=number) if number else say("prologue")
    parts = ledger(world, edges_shown)
    # Notes need longer lines than half of this page gives.
    if len(world.game.nodes) <= _FEW_NODES and isinstance(nodes := parts[1], Section):
        parts[1] = nodes._replace(columns=1)
    return _poured(world, kicker, say("standing"), parts, frame.BODY) if world.game.nodes else []


def _poured(
    world: Inked, kicker: str, title: str, parts: Sequence[Part], type: Style
) -> list[Page]:
    """Measured for a left-hand page."""
    column, bands = _column(world, 2), list[Band]()
    for part in parts:
        first, *rest = typeset.bands([part], Measure(world.setup, column.width, type))
        gap = type.size * 0.6 if isinstance(part, Paragraph) else _GAP
        bands += [first._replace(before=gap), *rest]
    head = Band([_head(world, kicker, title, column)])
    return flow.paginate([head, *bands], column, frame.GUTTER)


def _head(world: Inked, kicker: str, title: str, column: Rect) -> Strip:
    """A title is the user's, and prints as typed."""
    name = fit(title, column.cut_top(66)[0], Style("display", 28, leading=1.08), 12, world.fonts)

    def draw(pen: Pen, box: Rect) -> None:
        line, rest = box.cut_top(18, 5)
        frame.hatch(pen, line.x, line.y, 7)
        with pen.tagged("P"):
            style = frame.tag(pen.theme, 10)._replace(tracking=2)
            pen.text(line.x + 25, line.y, pen.words.upper(kicker), style)
        with pen.tagged("H1"):
            name.draw(pen, rest)
        bend = box.x + min(name.width + 8, box.width - 30)
        frame.trace(pen, box.cut_bottom(8)[1], bend, 7)
        pen.rect(Rect(box.x, box.y + 6, min(54, name.width), 2.5), pen.theme.accent)

    return Strip(name.height + 40, draw)


def _furnish(pdf: Pdf, inked: Inked, chapter: str) -> None:
    """The running head has the book's title on the left page, and the chapter on the right."""
    sheet = _sheet(inked, pdf.pages)
    secrets.mark(pdf, inked, sheet)
    folio = str(pdf.pages) if chapter else ""
    # Until Run, the ledger has a cash-out, which is a house ruling.
    house = bool(chapter) and not inked.in_run
    frame.footer(pdf, sheet.cut_bottom(frame.FOOTER_HEIGHT)[0], inked.credit.line, folio, house)
    if chapter:
        box, odd = secrets.below_mark(inked, sheet).cut_top(10)[0], pdf.pages % 2
        style = Style("display", 8, pdf.theme.muted, leading=1)
        line = fit(chapter if odd else inked.title, box, style, 6.5, pdf.fonts)
        with pdf.decoration():
            line.draw(pdf, box, "right" if odd else "left")


def _draw(pdf: Pdf, leaf: _Leaf) -> None:
    world, holds = leaf.chapter.world, leaf.holds
    if isinstance(holds, _Half):
        frame.heading(pdf, _body(world, pdf.pages), leaf.chapter.caption)
        if holds.earlier:
            draw_fallen(pdf, holds.drawn, holds.side, holds.earlier)
        holds.drawn.draw(pdf, holds.side)
        return
    column = _column(world, pdf.pages)
    shift = column.x - _column(world, 2).x
    flow.draw_all(pdf, (flow.Placed(strip, box._replace(x=box.x + shift)) for strip, box in holds))
    rest = column._replace(height=flow.foot(holds) - 22 - column.y) if holds else column
    ruled = leaf.chapter.ruled and pdf.pages % 2 == 0
    if not holds or (ruled and rest.height >= _LEAST_NOTES):
        frame.ruled(pdf, frame.heading(pdf, rest, words_of(world)("remembered")))
