"""An upgrade's card, front and back, and any further cards that its text runs on to."""

from collections.abc import Hashable
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from neonpress.cards import motifs
from neonpress.cards.art.scene import Scene, compose
from neonpress.cards.back import draw_back
from neonpress.cards.frame import (
    HEAD,
    TAB,
    TAB_STYLE,
    CardFrame,
    Look,
    draw_ribbon,
)
from neonpress.cards.glyphs import Glyph, badge
from neonpress.cards.text import CAPTION, FLOOR
from neonpress.core.numbers import minus
from neonpress.core.pictures import Picture
from neonpress.edgerunner.documents.cards.looks import Looks
from neonpress.edgerunner.documents.cards.passages import USUAL_HEIGHT, Passage, Setting, Typesetter
from neonpress.edgerunner.documents.cards.stress_panel import StressPanel, discount_chip
from neonpress.edgerunner.documents.signs import sign_of
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.description import Description, describe, house_rulings
from neonpress.edgerunner.rules.pricing import Price
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.press.geometry import Rect, chamfered, polyline
from neonpress.press.pen import CAP_HEIGHT, WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card
from neonpress.press.type.text import wrap
from neonpress.press.units import Size
from neonpress.publishing.frame import house_mark
from neonpress.reading.packs.content import Content

_SMALLEST_PICTURE = 56.0
_LABEL = Style("display", CAPTION, tracking=0.2)
_BYLINE = Style("narrow-bold", FLOOR)
_HOUSE = "◇"  # a label that is drawn as a sign
_READ_AS = {"aspect": "H1", "effect": "", "limit": "", "in-use": "", "flavor": "P"}
_AURAS = {
    "boost-skill": "rise",
    "boost-consequence": "guard",
    "new-consequence": "guard",
    "accelerate-recovery": "pulse",
    "replace-skill": "swap",
    "extra-action": "speed",
    "control-entity": "reach",
}


class _Face(NamedTuple):
    """One card's share of an upgrade. Only the first has the stress panel, and the picture."""

    look: Look
    effect: Glyph
    scene: Scene
    tab: str
    byline: str
    text: Setting
    edge: float
    panel: StressPanel | None
    picture: Picture | None


class CardDesign:
    """Makes cards of one size, remembering what the cards of a deck have in common."""

    def __init__(
        self,
        content: Content,
        setup: PrintSetup,
        size: Size,
        bleed: float = 0,
        back: Picture | None = None,
    ) -> None:
        self.frame = frame = CardFrame(setup, size, bleed, content.credit("edgerunner"))
        self._looks = Looks(content, frame)
        self._catalog, self._setup, self._back = catalog_of(content), setup, back
        self._say = lru_cache(maxsize=256)(content.words.under("edgerunner.card"))
        labels = (
            _LABEL.width(self._setup.words.upper(self._say(id)), setup.fonts)
            for id in ("in-use", "note")
        )
        self._hang = min(max(22, *labels) + 4, frame.body.width / 2)
        wrapper = partial(wrap, fonts=setup.fonts)
        self._typesetter = Typesetter(wrapper, setup.theme, frame.body.width, self._hang)
        self._panels: dict[Price, StressPanel] = {}

    def cards(self, upgrade: Upgrade) -> list[Card]:
        """One copy: a single card, unless the text needs more."""
        said, frame = describe(upgrade, self._catalog), self.frame
        if not (panel := self._panels.get(said.price)):
            panel = self._panels[said.price] = StressPanel.measure(said, frame.body, self._setup)
        look = self._looks[upgrade.category]
        later = frame.card.top - HEAD - frame.body.y
        most = later - panel.height - (_SMALLEST_PICTURE - HEAD if upgrade.picture else 0)
        # A panel that is taller than usual takes its room from the rows, not from the art.
        usual = min(most, USUAL_HEIGHT - panel.excess)
        for byline in (upgrade.owner, self._say("count", number=88, cards=88)):
            tab, byline, notes = self._head(upgrade, said, look, byline)
            passages = self._passages(upgrade, said, notes)
            texts = self._typesetter.cards(passages, usual, most, later)
            if not texts[1:]:  # or else a count takes the owner's place
                break
        if upgrade.picture and texts[1:]:
            # The text runs on anyway, so the picture keeps its room unless that costs a card.
            roomy = self._typesetter.cards(passages, usual, usual, later)
            if len(roomy) == len(texts):
                texts, most = roomy, usual
        text = most if texts[1:] else texts[0].rows.height
        edge = round(frame.body.y + panel.height + text, 2)
        sign, scene = sign_of(upgrade.effect.type), _scene(upgrade, look, self._catalog)
        face = _Face(look, sign, scene, tab, byline, texts[0], edge, panel, upgrade.picture)
        if not texts[1:]:
            return [self._card(upgrade, face, upgrade.owner)]
        cards = []
        for number, setting in enumerate(texts, 1):
            count = self._say("count", number=number, cards=len(texts))
            face = (
                face._replace(byline=count)
                if byline
                else face._replace(tab=self._setup.words.upper(count))
            )
            cards.append(self._card(upgrade, face._replace(text=setting), count))
            face = face._replace(edge=frame.card.top - HEAD, panel=None, picture=None)
        return cards

    def _card(self, upgrade: Upgrade, face: _Face, note: str) -> Card:
        back = partial(self._draw_back, upgrade, face.look, note)
        return Card(upgrade.aspect, partial(self._draw_front, face), back)

    def common_back(self, pen: Pen) -> None:
        """A back that gives nothing away, for a deck on a screen."""
        self._draw_back(None, self.frame.look(), "", pen)

    def _head(
        self, upgrade: Upgrade, said: Description, look: Look, byline: str
    ) -> tuple[str, str, list[str]]:
        """The tab and the byline at the foot of the art, and whatever is too long to go there."""
        fonts, room = self._setup.fonts, self.frame.body.width - 12
        tab = whole = self._setup.words.upper(look.name or said.title)
        if "\n" in tab or TAB_STYLE.width(tab, fonts) > room:
            tab = self._setup.words.upper(self._say("upgrade"))
        if byline and (
            "\n" in byline or TAB_STYLE.width(tab, fonts) + _BYLINE.width(byline, fonts) > room - 8
        ):
            # A count that has no room beside the tab takes the tab.
            tab, byline = tab if byline == upgrade.owner else "", ""
        notes = [self._say("of-category", category=look.name)] if look.name and tab != whole else []
        if upgrade.owner not in ("", byline):
            notes.append(self._say("owned", owner=upgrade.owner))
        return tab, byline, notes

    def _passages(self, upgrade: Upgrade, said: Description, notes: list[str]) -> list[Passage]:
        say, catalog = self._say, self._catalog
        passages = [Passage("aspect", upgrade.aspect), Passage("effect", said.effect)]
        for text, discount in zip(said.constraints, said.price.discounts, strict=True):
            passages.append(Passage("limit", text, minus(-discount)))
        if upgrade.note:
            passages.append(Passage("limit", upgrade.note, self._setup.words.upper(say("note"))))
        elif not said.constraints:
            passages.append(Passage("limit", say("unconstrained"), "0", quiet=True))
        roomy = len(passages) < 4  # the row of limits holds two
        passages.append(Passage("in-use", said.in_use, self._setup.words.upper(say("in-use"))))
        if ours := house_rulings(upgrade, catalog):
            rulings = say("ours", rulings=catalog.words.listed(ours))
            house = Passage("limit" if roomy else "in-use", rulings, _HOUSE, quiet=True)
            passages.insert(-1 if roomy else len(passages), house)
        return passages + [Passage("flavor", text) for text in (*notes, upgrade.flavor) if text]

    def _draw_front(self, face: _Face, pen: Pen) -> None:
        with pen.tagged("Sect"):
            self._draw_face(face, pen)

    def _draw_face(self, face: _Face, pen: Pen) -> None:
        """Only the texts and the art differ from card to card. The rest is stamped."""
        plain, parts, rows = self.frame.zoomed(pen), face.text.parts, face.text.rows
        alt = self._say("picture-alt") if face.picture else ""
        self.frame.draw_art(pen, face.look, face.scene, face.edge, face.picture, alt)
        sort = (face.look.theme.accent, face.effect, face.tab)
        with pen.decoration():
            key: Hashable = (sort, face.edge, rows, tuple([part.label for part in parts]))
            pen.stamp(key, partial(self._draw_ground, pen, face))
        placed = zip(parts, rows.downs, strict=True)
        for kind, run in groupby(placed, lambda each: _READ_AS[each[0].role]):
            group = list(run)
            # The labels are in the stamp, so they are read out with the lines that they stand by.
            labelled = (f"{part.label.strip(_HOUSE)} {' '.join(part.lines)}" for part, _ in group)
            with pen.tagged(kind or "P", "" if kind else ". ".join(labelled).lstrip()):
                for (role, _, lines, style, _), down in group:
                    y = face.edge - down - style.size * (style.leading + CAP_HEIGHT) / 2
                    plain.lines(self.frame.body.x + self._typesetter.indents[role], y, lines, style)
        if face.byline:
            self._draw_byline(plain, face)
        if face.panel:
            with pen.tagged("P", f"{face.tab}. {face.panel.alt}"):
                key = (face.panel.alt, face.look.theme.accent)
                pen.stamp(key, partial(self._draw_panel, pen, face.look, face.panel))

    def _draw_ground(self, pen: Pen, face: _Face) -> None:
        pen, frame, body = self.frame.zoomed(pen, face.look), self.frame, self.frame.body
        pen.stamp((face.edge, face.tab), partial(frame.draw_trim, pen, face.edge, face.tab))
        sign = partial(badge, pen, frame.card.right - 18.5, frame.card.top - 19, 22, face.effect)
        pen.stamp(face.effect, sign)
        for role, down, height in face.text.rows.bands:
            row = Rect(body.x, face.edge - down - height, body.width, height)
            if role == "effect":
                pen.shape(chamfered(row, (0, 0, 5, 0)), pen.theme.accent_tint)
                pen.rect(row.cut_left(1.8)[0], pen.theme.accent)
            elif role == "in-use":
                pen.line([(row.x, row.top + 1.5), (row.right, row.top + 1.5)], weight=0.4)
        for part, down in zip(face.text.parts, face.text.rows.downs, strict=True):
            if part.label:
                y = face.edge - down - part.style.size * part.style.leading / 2
                draw = partial(_draw_label, pen, part.label, self._hang - 4)
                pen.stamp(("label", part.label), draw, body.x, y)

    def _draw_panel(self, pen: Pen, look: Look, panel: StressPanel) -> None:
        pen = self.frame.zoomed(pen, look)
        draw_ribbon(pen, self.frame, panel.stress, self._setup.words.upper(self._say("ribbon")))
        panel.draw(pen)

    def _draw_byline(self, pen: Pen, face: _Face) -> None:
        """On a white tab that answers the category's."""
        right, y = self.frame.inked.right, face.edge + 0.7
        x = self.frame.card.right - self.frame.body.x - _BYLINE.width(face.byline, pen.fonts)
        top = face.edge + TAB
        tab = [(x - 3 - TAB * 0.7, y), (right, y), (right, top), (x - 3, top)]
        pen.shape(polyline(tab, closed=True), WHITE)
        pen.write(x, y + 2.4, face.byline, _BYLINE)

    def _draw_back(self, upgrade: Upgrade | None, look: Look, note: str, pen: Pen) -> None:
        if self._back:
            with pen.decoration():
                self.frame.zoomed(pen).picture(self._back, self.frame.inked)
        elif upgrade:
            sign = sign_of(upgrade.effect.type if look.motif == motifs.PLAIN else "")
            draw_back(
                pen,
                self.frame,
                look,
                sign,
                self._say("upgrade"),
                upgrade.aspect,
                note,
                upgrade.picture,
            )
        else:
            draw_back(pen, self.frame, look, sign_of(""), self._say("upgrade"), None)


def _scene(upgrade: Upgrade, look: Look, catalog: Catalog) -> Scene:
    """From the effect as a file holds it, which is the same in every language."""
    effect = upgrade.effect
    about = " ".join([*(catalog.saved(str(value)) for _, value in effect.values), effect.type])
    return compose(look.motif, upgrade.aspect, about, _AURAS.get(effect.type, "focus"))


def _draw_label(pen: Pen, label: str, width: float) -> None:
    """In the hanging column, with the origin halfway up the first line."""
    box = Rect(0, -4.2, min(width, 22), 8.4)
    if label == _HOUSE:
        house_mark(pen, box.cx - 3.5, -3, 9)
    elif label.lstrip("−").isdecimal():
        discount_chip(pen, box, label)
    else:
        pen.label(
            box._replace(width=width + 1), label, _LABEL._replace(colour=pen.theme.accent), "left"
        )
