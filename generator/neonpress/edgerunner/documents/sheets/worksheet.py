"""One page on which a player builds an upgrade and prices it by hand."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from neonpress.core.text import listed
from neonpress.edgerunner.documents.cards.card import discount_chip
from neonpress.edgerunner.documents.cards.glyphs import glyph
from neonpress.edgerunner.documents.cards.stress_panel import minus
from neonpress.edgerunner.documents.sheets.risk_table import risk_table
from neonpress.edgerunner.documents.sheets.sheet_rows import (
    NARROW,
    Cell,
    Page,
    Sheets,
    SheetStrip,
    beside,
    note,
    row,
    section,
)
from neonpress.edgerunner.rules.kinds import ConstraintKind, EffectKind, Parameter, PartKind
from neonpress.edgerunner.rules.pricing import discount
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, Span
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content

_TITLE = "Upgrade worksheet"
_NOTE = "Decide what it does first, and then what it is."
_SPACE = "\u00a0\u00a0 "  # wide, and a line may break after it
_BASE_WIDTH = 86.0
_MOST_NUMBERS = 5  # to ring; a longer run is written in


def render(content: Content, setup: PrintSetup) -> bytes:
    """Each kind is explained where the page has room for that, and only named where it has not."""
    sheets = Sheets(content, setup, _TITLE)
    page = _Worksheet(sheets.page)
    drafts = (page.rows(*explained) for explained in ((True, True), (True, False), (False, False)))
    fitting = next((rows for rows in drafts if len(sheets.pages(rows)) == 1), None)
    sheets.add(_TITLE, _NOTE, fitting or page.rows(True, True))
    return sheets.pdf.finish()


class _Worksheet:
    def __init__(self, page: Page) -> None:
        self._page, self._catalog, self._width = page, page.catalog, page.width
        self._choice = NARROW._replace(colour=page.theme.second)

    def rows(self, explain_effects: bool, explain_constraints: bool) -> list[SheetStrip]:
        effects, kinds = self._catalog.effects.values(), list(self._catalog.constraints.values())
        pairs = [kinds[start : start + 2] for start in range(0, len(kinds), 2)]
        ticked = [each for kind in effects for each in self._effect(kind, explain_effects)]
        limits = [each for pair in pairs for each in self._constraints(pair, explain_constraints)]
        if ours := [each.name for each in self._catalog.actions.values() if each.source == "house"]:
            ruling = f"House ruling: the actions {listed(ours)}."
            limits += note(self._page, ruling, house=True, give=3)
        label = SheetStrip(5, self._draw_base_label)
        return [
            *section("Tick one effect, and ring or fill in its details", ticked, "1", label),
            *section("Tick any constraints", limits, "2"),
            *beside(self._page, 0.47, self._stress, self._risk),
            *section(
                "Give it an aspect worth invoking", [SheetStrip(16, _draw_aspect, give=10)], "5"
            ),
        ]

    def _draw_base_label(self, pen: Pen, box: Rect) -> None:
        pen.text(box.right - _BASE_WIDTH, box.y + 1, "BASE STRESS", frame.tag(pen.theme, 7))

    def _effect(self, kind: EffectKind, explained: bool) -> list[SheetStrip]:
        def draw(pen: Pen, box: Rect) -> None:
            _draw_tick(pen, box, kind)
            glyph(pen, box.x + 24, box.cy, 13, kind.id)

        words = self._words(kind, self._width - _BASE_WIDTH - 46, explained)
        base = self._page.wrap(kind.base_stress_text, _BASE_WIDTH, NARROW)
        cells = [Cell(38, words), Cell(self._width - _BASE_WIDTH, [base])]
        return row(cells, draw, 18, give=5, padding=1.5, house=kind.source == "house")

    def _constraints(self, kinds: Sequence[ConstraintKind], explained: bool) -> list[SheetStrip]:
        columns = list(zip(Rect(0, 0, self._width, 0).columns(2, 10), kinds, strict=False))

        def draw(pen: Pen, box: Rect) -> None:
            for column, kind in columns:
                place = box._replace(x=box.x + column.x)
                _draw_tick(pen, place, kind)
                off = minus(-discount(kind.id, self._catalog))
                discount_chip(pen, Rect(place.x + 15, box.cy - 5, 18, 10), off)

        cells = [Cell(c.x + 38, self._words(kind, c.width - 38, explained)) for c, kind in columns]
        house = any(kind.source == "house" for kind in kinds)
        return row(cells, draw, 18, give=5, padding=1.5, house=house)

    def _words(self, kind: PartKind, width: float, explained: bool) -> list[Block]:
        spans = [Span(kind.title + _SPACE, frame.STRONG)]
        # The track that pays has its own place, with the stress.
        for parameter in (p for p in kind.parameters.values() if p.name != "pays"):
            spans += self._blank(kind, parameter)
        blocks = [self._page.wrap(spans, width, NARROW._replace(leading=1.3))]
        return blocks + [self._page.wrap(kind.text, width, self._page.muted)] * explained

    def _blank(self, kind: PartKind, parameter: Parameter) -> list[Span]:
        """Its choices to ring, or else a line to write on."""
        base = kind.base_stress if isinstance(kind, EffectKind) else ()
        priced = isinstance(base, tuple) and parameter.name in base
        choices = [
            f"{label}{self._worth(parameter, value) if priced else ''}".replace(" ", "\u00a0")
            for value, label in parameter.choices.items()
        ]
        if parameter.type == "number" and parameter.maximum - parameter.minimum < _MOST_NUMBERS:
            choices = [str(number) for number in range(parameter.minimum, parameter.maximum + 1)]
        name = f"{'or ' * bool(parameter.instead_of)}{parameter.title}:".lower()
        # Two lists of choices in a row would run together without a name between them.
        earlier = takewhile(lambda other: other is not parameter, kind.parameters.values())
        obvious = parameter.choices and not any(other.choices for other in earlier)
        if kind.title.lower().endswith(parameter.title.lower()) and len(kind.parameters) == 1:
            obvious = True
        label = Span("" if obvious else f"{name} ".replace(" ", "\u00a0"), self._page.muted)
        if choices:
            return [label, Span("\u00a0/ ".join(choices) + _SPACE, self._choice)]
        length = {"number": 6, "text": 44}.get(parameter.type, 22)
        return [label, Span("_" * length + _SPACE, self._page.writing_line)]

    def _worth(self, parameter: Parameter, value: str) -> str:
        """The base stress that a choice sets."""
        if parameter.type == "slot":
            return f" ({self._catalog.slots[value].shifts})"
        entity = self._catalog.entities.get(value) if parameter.type == "entity" else None
        return (
            f" ({'level' if entity.base_stress is None else entity.base_stress})" if entity else ""
        )

    def _stress(self, column: Page) -> list[SheetStrip]:
        usual = self._catalog.paying_track.name
        others = {
            label: None
            for kind in self._catalog.effects.values()
            if "pays" in kind.parameters
            for label in kind.parameters["pays"].choices.values()
        }
        pays = f"{usual} pays. If you boost {usual} itself, ring the track that pays instead: "
        ring = Span(" / ".join(others), self._choice)
        hit = (
            "Each use deals a hit: the stress plus your dice, or minus an opponent’s. "
            "Stress may be below zero; a hit never is."
        )
        say = partial(note, column, give=4)
        rows = [
            SheetStrip(40, _draw_sum, give=8),
            *say(hit),
            *say([Span(pays, NARROW), ring]),
            *say(f"Do the same if you replace {usual}.", house=True),
        ]
        return section("Work out the stress", rows, "3")

    def _risk(self, column: Page) -> list[SheetStrip]:
        return section("Check the hits", [risk_table()], "4")


def _draw_tick(pen: Pen, box: Rect, kind: PartKind) -> None:
    frame.checkbox(pen, Rect(box.x + 0.5, box.cy - 5, 10, 10))
    if kind.source == "house":
        frame.house_mark(pen, box.x + 32.5, box.top - 7, 7)


def _draw_sum(pen: Pen, box: Rect) -> None:
    names, boxes = box.inset(0.5, 2).cut_bottom(9, 2)
    shares, sign = (3, 1, 3, 1, 3), Style("display", 14)
    cells = zip(boxes.columns(shares), names.columns(shares), strict=True)
    words = ("BASE STRESS", "−", "CONSTRAINTS", "=", "STRESS")
    for (cell, name), word in zip(cells, words, strict=True):
        if len(word) == 1:
            pen.label(cell, word, sign)
            continue
        frame.panel(pen, cell, stroke=pen.theme.accent if word == words[-1] else None)
        pen.label(name, word, frame.tag(pen.theme, 7))


def _draw_aspect(pen: Pen, box: Rect) -> None:
    aspect, owner = box.columns((3, 1), frame.GUTTER)
    frame.field(pen, aspect, "Aspect")
    frame.field(pen, owner, "Owner")
