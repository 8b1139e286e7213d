"""An upgrade's card, front and back, and any further cards that its text runs on to."""

from functools import lru_cache, partial
from typing import NamedTuple

from neonpress.edgerunner.documents.cards.card_frame import STEP, CardFrame
from neonpress.edgerunner.documents.cards.card_text import (
    CAPTION,
    FLOOR,
    HANG,
    Part,
    Passage,
    Typesetter,
    abridged,
    height,
)
from neonpress.edgerunner.documents.cards.glyphs import badge, circuit
from neonpress.edgerunner.documents.cards.stress_panel import StressPanel, discount_chip, minus
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.description import Description, describe, house_rulings
from neonpress.edgerunner.rules.pricing import Price
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card
from neonpress.press.type.text import Block, wrap
from neonpress.press.units import Size
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content

# Heights on a poker card.
_BAND = 21.0  # the kind of effect and the byline, beside a small badge
_BADGE = 23.0
_BYLINE = 9.0
_UNDER_ASPECT = 12.0
_OVER_PANEL = 6.5
# Spare height becomes a picture, in steps, so that a deck has few different ones to store.
_SMALLEST_PICTURE, _PICTURE_STEP = 36.0, 3.0
_BREATH = 2.5  # what a picture leaves for each gap in the text


class _Face(NamedTuple):
    """One card's share of an upgrade. Only the first has the stress panel."""

    effect: str
    kicker: str
    byline: str
    parts: list[Part]
    panel: StressPanel | None


class CardDesign:
    """Makes cards of one size, remembering what the cards of a deck have in common."""

    def __init__(self, content: Content, setup: PrintSetup, size: Size, bleed: float = 0) -> None:
        theme, credit = setup.theme, content.credit("edgerunner")
        self.frame = CardFrame.of(size, bleed, credit, theme.muted, setup.fonts)
        self._catalog, self._fonts, self._scale = catalog_of(content), setup.fonts, self.frame.scale
        self._setup, self._say = setup, content.words.under("edgerunner.card")
        self._area = self.frame.above_credit
        self._wrap = lru_cache(maxsize=1 << 12)(partial(wrap, fonts=setup.fonts))
        self._typesetter = Typesetter(self._wrap, theme, self._area.width, self._scale)
        self._panels: dict[Price, StressPanel] = {}
        self._kicker = Style("display", 7 * self._scale, theme.second, tracking=0.5)
        self._byline = Style("narrow", FLOOR * self._scale, theme.muted)

    def cards(self, upgrade: Upgrade) -> list[Card]:
        """One copy: a single card, unless the text needs more."""
        said = describe(upgrade, self._catalog)
        if said.price not in self._panels:
            measured = StressPanel.measure(said, self._area.width, self._scale, self._setup)
            self._panels[said.price] = measured
        panel = self._panels[said.price]
        kicker, byline, notes = self._head(upgrade, said)
        later = self._area.height - (_BAND + _UNDER_ASPECT) * self._scale
        first = later - panel.height - _OVER_PANEL
        passages = self._passages(upgrade, said, notes)
        shares = self._typesetter.cards(upgrade.aspect, passages, first, later)
        cards = []
        for number, parts in enumerate(shares, 1):
            count = self._say("count", number=number, cards=len(shares)) if len(shares) > 1 else ""
            face = _Face(upgrade.effect.type, kicker, byline, parts, panel)
            if number > 1:
                face = face._replace(
                    kicker=self._say("continued").upper(), byline=count, panel=None
                )
            elif count:
                face = face._replace(kicker=count.upper())
            back = partial(self._draw_back, upgrade, count or upgrade.owner)
            cards.append(Card(upgrade.aspect, partial(self._draw_front, face), back))
        return cards

    def common_back(self, pen: Pen) -> None:
        """A back that gives nothing away, for a deck on a screen."""
        self.frame.draw_back(pen, "")
        self.frame.credit.draw(pen, self.frame.name_plate.inset(-2, 0), "centre", middle=True)

    def _head(self, upgrade: Upgrade, said: Description) -> tuple[str, str, list[str]]:
        """The two short lines above the aspect, and whatever is too long to go there."""
        room = self._area.width - _BADGE * self._scale
        kicker, notes = said.title.upper(), []
        if self._kicker.width(kicker, self._fonts) > room:
            kicker, notes = self._say("upgrade").upper(), [said.title]
        byline = "  /  ".join(filter(None, (upgrade.owner, upgrade.category)))
        if "\n" in byline or self._byline.width(byline, self._fonts) > room:
            notes += [self._say("owned", owner=upgrade.owner)] if upgrade.owner else []
            notes += (
                [self._say("of-category", category=upgrade.category)] if upgrade.category else []
            )
            byline = ""
        return kicker, byline, notes

    def _passages(self, upgrade: Upgrade, said: Description, notes: list[str]) -> list[Passage]:
        passages = [Passage("effect", said.effect)]
        for text, discount in zip(said.constraints, said.price.discounts, strict=True):
            passages.append(Passage("constraint", text, minus(-discount)))
        passages.append(Passage("in-use", said.in_use, self._say("in-use").upper()))
        if ours := house_rulings(upgrade, self._catalog):
            passages.append(
                Passage("house", self._say("ours", rulings=self._say.listed(ours)), "mark")
            )
        passages += [Passage("note", note) for note in notes]
        return [*passages, Passage("flavor", upgrade.flavor)] if upgrade.flavor else passages

    def _draw_front(self, face: _Face, pen: Pen) -> None:
        area, scale = self._area, self._scale
        aspect = [part for part in face.parts if part.role == "aspect"]
        body = face.parts[len(aspect) :]
        top = area.top - _BAND * scale
        head = partial(self._draw_head, pen, face.effect, top - height(aspect) - 2 * scale - STEP)
        pen.stamp(("head", face.effect, round(height(aspect), 1)), head)
        pen.write(area.x, area.top - 6.5 * scale, face.kicker, self._kicker)
        if face.byline:
            pen.write(area.x, area.top - (6.5 + _BYLINE) * scale, face.byline, self._byline)
        for part in aspect:
            part.block.draw(pen, Rect(area.x, top - part.gap / 2, area.width, 0))
        top -= height(aspect) + _UNDER_ASPECT * scale
        floor = area.y + (face.panel.height + _OVER_PANEL if face.panel else 0)
        self._draw_body(pen, face, body, top, top - floor - height(body))
        key = face.panel and face.panel.said.price
        pen.stamp(("foot", key), partial(self._draw_foot, pen, face.panel))

    def _draw_head(self, pen: Pen, effect: str, edge: float) -> None:
        area, size = self._area, _BADGE * self._scale
        self.frame.draw_head(pen, edge)
        badge(pen, area.right - size * 0.43, area.top + 2 - size / 2, size, effect)

    def _draw_body(self, pen: Pen, face: _Face, body: list[Part], top: float, spare: float) -> None:
        """A picture takes most of any spare height, and the gaps in the text share the rest."""
        gaps = len(body) + 1
        picture = (spare - (gaps + 1) * _BREATH * self._scale) // _PICTURE_STEP * _PICTURE_STEP
        if picture >= _SMALLEST_PICTURE:
            gap = (spare - picture) / (gaps + 1)
            top -= gap + picture
            draw = partial(circuit, pen, Rect(0, 0, self._area.width, picture), face.effect)
            pen.stamp(("picture", face.effect, picture), draw, self._area.x, top)
        else:
            gap = spare / gaps
        for part in body:
            top -= part.gap + gap
            self._draw_part(pen, part, top)
            top -= part.block.height

    def _draw_part(self, pen: Pen, part: Part, top: float) -> None:
        x, style = self._area.x, part.block.style
        part.block.draw(pen, Rect(x + part.indent, top, self._area.width - part.indent, 0))
        if part.label:
            draw = partial(_draw_label, pen, part)
            pen.stamp((part.role, part.label), draw, x, top - style.size * style.leading / 2)

    def _draw_foot(self, pen: Pen, panel: StressPanel | None) -> None:
        self.frame.draw_credit(pen)
        if panel:
            y = self._area.y + panel.height + 3.5
            pen.line([(self._area.x, y), (self._area.right, y)], weight=0.5)
            with pen.moved(self._area.x, self._area.y):
                panel.draw(pen)

    def _draw_back(self, upgrade: Upgrade, note: str, pen: Pen) -> None:
        effect, plate = upgrade.effect.type, self.frame.name_plate
        pen.stamp(("back", effect), partial(self.frame.draw_back, pen, effect))
        small = self._wrap(note, plate.width, self._byline)
        name = self._name(upgrade.aspect, plate.width, plate.height - 14 * self._scale)
        below = name.draw(pen, plate.inset(0, 2), "centre")
        if len(small.lines) == 1:
            small.draw(pen, below.inset(0, 2), "centre")

    def _name(self, aspect: str, width: float, room: float) -> Block:
        for size in (13 * self._scale, 10, FLOOR):
            block = self._wrap(aspect, width, Style("display", size, leading=1.1))
            if block.height <= room:
                break
        return abridged(block, room, block.style.width("…", self._fonts))


def _draw_label(pen: Pen, part: Part) -> None:
    """In the hanging column, with the origin halfway up the first line."""
    box = Rect(0, -4.5, HANG - 4, 9)
    if part.role == "house":
        frame.house_mark(pen, box.cx - 3.5, -3, 9)
    elif part.role == "constraint":
        discount_chip(pen, box, part.label)
    else:
        pen.label(box, part.label, Style("display", CAPTION, pen.theme.accent, tracking=0.3))
