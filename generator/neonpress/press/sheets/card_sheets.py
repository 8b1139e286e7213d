"""Cards laid onto pages: to cut, to print on both sides, to fold, or one a page for a shop."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from neonpress.press.geometry import Point, Rect, polyline
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sizes import CARD_SIZES, SMALLEST
from neonpress.press.sheets.imposition import (
    RULER_SPAN,
    Flip,
    Grid,
    Mirror,
    behind,
    credit_place,
    cut_marks,
    duplex_mirror,
    fold_line,
    plan_grid,
    ruler_place,
)
from neonpress.press.symbols import ruler
from neonpress.press.units import Size

Layout = Literal["grid", "duplex", "fold", "single"]
# Draws one side of a card, with the origin at the bottom left corner of its cut.
Artist = Callable[[Pen], None]


class Card(NamedTuple):
    name: str
    front: Artist
    back: Artist


@dataclass(frozen=True, slots=True)
class Imposition:
    layout: Layout = "grid"
    card: Size = CARD_SIZES["poker"]
    bleed: float = 0
    flip: Flip = "long"
    offset: Point = (0, 0)

    def grid(self, setup: PrintSetup) -> Grid:
        folded = self.layout == "fold"
        return plan_grid(setup.paper.size, setup.margin, self.card, self.bleed, folded)

    def fits(self, setup: PrintSetup) -> bool:
        grid = self.grid(setup)
        return self.layout == "single" or min(grid.rows, grid.columns) > 0

    def largest(self, setup: PrintSetup, step: float) -> Size:
        """The largest card of this shape that the paper holds, in whole steps."""

        def shaped(steps: int) -> Size:
            scale = steps * step / max(self.card)
            sides = zip(self.card, SMALLEST, strict=True)
            return Size(
                *(
                    step * max(int(side * scale / step + 1e-6), math.ceil(least / step - 1e-6))
                    for side, least in sides
                )
            )

        def too_large(steps: int) -> bool:
            return not replace(self, card=shaped(steps)).fits(setup)

        return shaped(bisect_left(range(int(max(self.card) / step) + 2), True, key=too_large) - 1)


def impose(
    pdf: Pdf, setup: PrintSetup, plan: Imposition, cards: Iterable[Card], credit: str = ""
) -> None:
    """Add the cards' pages to the PDF, a sheet of cards at a time, with `credit` on its edge."""
    if plan.layout == "single":
        for card in cards:
            lone_page(pdf, plan.card, plan.bleed, card.front, card.name)
            lone_page(pdf, plan.card, plan.bleed, card.back)
        return
    grid, waiting = plan.grid(setup), iter(cards)
    flip = plan.flip if plan.layout == "duplex" else None
    ask_for_sides(pdf, flip)
    places = grid.fronts
    while sheet := list(zip(places, islice(waiting, len(places)), strict=False)):
        pdf.page(sheet[0][1].name, grid.page)
        for place, card in sheet:
            with pdf.moved(place.x, place.y):
                card.front(pdf)
        guides = partial(_guides, pdf, grid, places[: len(sheet)], flip, credit)
        pdf.stamp(("guides", len(sheet), credit), guides)
        if grid.fold:
            _backs(pdf, sheet, grid.page, grid.fold, (0, 0))
        elif plan.layout == "duplex":
            pdf.page(size=grid.page)
            with pdf.clipped(grid.printable):  # an offset could push a picture into the margin
                _backs(pdf, sheet, grid.page, duplex_mirror(grid, plan.flip), plan.offset)


def ask_for_sides(pdf: Pdf, flip: Flip | None) -> None:
    """What the print dialogue should start with, in a viewer that heeds it."""
    pdf.canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge" if flip else "Simplex")


def lone_page(pdf: Pdf, size: Size, bleed: float, side: Artist, name: str | None = None) -> None:
    """One side of one card as a page, with the boxes that tell a print shop where to cut."""
    page = pdf.page(name, Size(size.width + 2 * bleed, size.height + 2 * bleed))
    cut = page.inset(bleed)
    pdf.canvas.setBleedBox((0, 0, page.right, page.top))
    pdf.canvas.setTrimBox((cut.x, cut.y, cut.right, cut.top))
    with pdf.moved(bleed, bleed):
        side(pdf)


def _backs(
    pen: Pen, sheet: list[tuple[Rect, Card]], page: Size, mirror: Mirror, offset: Point
) -> None:
    for front, card in sheet:
        with pen.moved(*behind(front, page, mirror, offset)):
            card.back(pen)


def _guides(pen: Pen, grid: Grid, cards: list[Rect], flip: Flip | None, credit: str) -> None:
    """Cards that touch share a hairline to cut along, since marks may have no room beside them."""
    with pen.clipped(grid.printable):
        if not grid.bleed:
            for card in cards:
                pen.rect(card, stroke=pen.theme.line, weight=0.3)
        marks = [step for mark in cut_marks(grid, cards, bool(credit)) for step in polyline(mark)]
        pen.shape(marks, stroke=pen.theme.ink, weight=0.4)
        if grid.fold:
            pen.line(fold_line(grid, bool(credit)), pen.theme.ink, 0.6, dash=(5, 3))
    if credit:
        small = Style("narrow", 6.5, pen.theme.muted).within(credit, RULER_SPAN, pen.fonts)
        with pen.moved(*credit_place(grid)), pen.tagged("Foot", credit):
            pen.text(RULER_SPAN / 2, 2, credit, small, "centre")
    place = ruler_place(grid)
    end = ruler(pen, *place, caption=not flip) + 8
    if flip:
        words = pen.words("press.flip", flip=flip)
        style = Style("narrow-bold", 7.5).within(words, RULER_SPAN + 60 - end, pen.fonts)
        with pen.moved(*place):
            pen.write(end, 1.8, words, style)
