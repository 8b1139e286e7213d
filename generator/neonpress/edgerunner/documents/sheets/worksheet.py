"""One page on which a player builds an upgrade and prices it by hand."""

from itertools import takewhile

from neonpress.cards.glyphs import glyph
from neonpress.core.numbers import minus
from neonpress.core.text import fold
from neonpress.edgerunner.documents.cards.stress_panel import discount_chip
from neonpress.edgerunner.documents.rule_tables import hits
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.documents.signs import sign_of
from neonpress.edgerunner.rules.kinds import EffectKind, Parameter, PartKind
from neonpress.edgerunner.rules.pricing import discount
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.pieces import Piece
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import fit
from neonpress.publishing import frame
from neonpress.publishing.model import (
    Beside,
    Cell,
    Column,
    Paragraph,
    Part,
    Row,
    Run,
    Section,
    Table,
    prose,
)
from neonpress.reading.packs.content import Content

_SPACE = "\u00a0\u00a0 "  # wide, and a line may break after it
_MOST_NUMBERS = 5  # to ring; a longer run is written in
_LONGEST_LEAD = 150  # letters that the masthead holds


def render(content: Content, setup: PrintSetup) -> bytes:
    """Each kind is explained where the page has room for that, and only named where it has not."""
    title = content.words("edgerunner.worksheet.title")
    sheets = Sheets(content, setup, title)
    page, lead, first = _Worksheet(sheets), sheets.book.rule("effects-first").brief, []
    if len(lead) > _LONGEST_LEAD or "*" in lead:
        lead, first = "", prose(lead)
    drafts = (
        [*first, *page.parts(*each)] for each in ((True, True), (True, False), (False, False))
    )
    fitting = next((parts for parts in drafts if len(sheets.pages(parts)) == 1), None)
    sheets.add(Section(title, fitting or [*first, *page.parts(True, True)], lead=lead))
    return sheets.pdf.finish()


class _Worksheet:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets, self._catalog = sheets, sheets.catalog
        self._say = sheets.catalog.words.under("worksheet")

    def parts(self, explain_effects: bool, explain_constraints: bool) -> list[Part]:
        say, catalog, stated = self._say, self._catalog, self._sheets.stated
        effects = catalog.effects.values()
        rows = [Row([self._kind(k, explain_effects), k.base_stress_text]) for k in effects]
        ticked = Table([Column(""), Column(say("base-stress"), width=84)], rows, "sheet")
        cells = [self._kind(kind, explain_constraints) for kind in catalog.constraints.values()]
        pairs = [Row(cells[start : start + 2]) for start in range(0, len(cells), 2)]
        limits: list[Part] = [Table([Column("")] * 2, pairs, "sheet")]
        if ours := [each.name for each in catalog.actions.values() if each.source == "house"]:
            limits.append(Paragraph(say("ours", count=len(ours), names=say.listed(ours)), "house"))
        payers = (kind.parameters["pays"].choices for kind in effects if "pays" in kind.parameters)
        others = " / ".join({name: None for choices in payers for name in choices.values()})
        sums = [
            drawn(say("sum-alt"), 44, self._draw_sum),
            *stated("hit", "opponent-hit", "negative-stress"),
            *stated("boost-humanity", "replace-details"),
            Paragraph(say("ring-track", tracks=others)),
        ]
        risk = Section(say("hits"), [hits(catalog)], "4")
        return [
            Section(say("effect"), [ticked], "1"),
            Section(say("constraints"), limits, "2"),
            Beside([Section(say("sum"), sums, "3"), risk], (0.47, 0.53)),
            Section(say("aspect"), [drawn(say("aspect-alt"), 16, self._draw_aspect)], "5"),
        ]

    def _kind(self, kind: PartKind, explained: bool) -> Cell:
        effect = isinstance(kind, EffectKind)
        off = "" if effect else minus(-discount(kind.id, self._catalog))

        def draw(pen: Pen, box: Rect) -> None:
            frame.checkbox(pen, Rect(box.x - 2, box.cy - 5, 10, 10))
            if kind.source == "house":
                frame.house_mark(pen, box.x + 29, box.top - 4, 7)
            if effect:
                glyph(pen, box.x + 21.5, box.cy, 13, sign_of(kind.id))
            else:
                discount_chip(pen, Rect(box.x + 12.5, box.cy - 5, 18, 10), off)

        runs = [Run(kind.title + _SPACE, "strong")]
        # The track that pays has its own place, with the stress.
        for parameter in (p for p in kind.parameters.values() if p.name != "pays"):
            runs += self._blank(kind, parameter)
        runs += [Run(f"\n{kind.text}", "muted")] if explained else []
        return Cell(runs, Piece(31.5, 14, draw), off)

    def _blank(self, kind: PartKind, parameter: Parameter) -> list[Run]:
        """Its choices to ring, or else a line to write on."""
        base = kind.base_stress if isinstance(kind, EffectKind) else ()
        priced = isinstance(base, tuple) and parameter.name in base
        choices = [
            _unbroken(self._priced(parameter, value, label) if priced else label)
            for value, label in parameter.choices.items()
        ]
        if parameter.type == "number" and parameter.maximum - parameter.minimum < _MOST_NUMBERS:
            choices = [str(number) for number in range(parameter.minimum, parameter.maximum + 1)]
        name = self._say("or-blank" if parameter.instead_of else "blank", title=parameter.title)
        # Two lists of choices in a row would run together without a name between them.
        earlier = takewhile(lambda other: other is not parameter, kind.parameters.values())
        obvious = parameter.choices and not any(other.choices for other in earlier)
        in_title = fold(kind.title).endswith(fold(parameter.title)) and len(kind.parameters) == 1
        label = Run("" if obvious or in_title else _unbroken(f"{name} "), "muted")
        if choices:
            return [label, Run("\u00a0/ ".join(choices) + _SPACE, "second")]
        length = {"number": 6, "name": 12, "text": 44}.get(parameter.type, 22)
        return [label, Run("_" * length + _SPACE, "line")]

    def _priced(self, parameter: Parameter, value: str, label: str) -> str:
        """A slot or an entity, with the base stress that it sets."""
        slot = self._catalog.slots[value] if parameter.type == "slot" else None
        stress = slot.shifts if slot else self._catalog.entities[value].base_stress
        return self._say("priced", choice=label, stress=stress)

    def _draw_sum(self, pen: Pen, box: Rect) -> None:
        names, boxes = (
            part.columns((3, 1, 3, 1, 3)) for part in box.inset(0.5, 2).cut_bottom(9, 2)
        )
        for at, id in ((0, "base-stress"), (2, "discounts"), (4, "stress")):
            frame.panel(pen, boxes[at], stroke=pen.theme.accent if id == "stress" else None)
            room = names[at].inset(-8, 0)
            name = fit(
                self._say.upper(self._say(id)), room, frame.tag(pen.theme, 7), 6.5, pen.fonts
            )
            name.draw(pen, room, "centre")
        pen.label(boxes[1], "−", Style("display", 14))
        pen.label(boxes[3], "=", Style("display", 14))

    def _draw_aspect(self, pen: Pen, box: Rect) -> None:
        for line, id in zip(box.columns((3, 1), frame.GUTTER), ("aspect", "owner"), strict=True):
            frame.field(pen, line, self._sheets.say(id))


def _unbroken(text: str) -> str:
    return "\u00a0".join(text.split(" "))
