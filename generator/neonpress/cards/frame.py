"""What every card of one size shares: its measures, its inks and its art.

All is measured for a poker card. A larger one is the same drawing, zoomed, with more art.
"""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from neonpress.cards import motifs
from neonpress.cards.art.scene import Scene, draw_composed
from neonpress.cards.glyphs import Glyph, badge
from neonpress.cards.seal import Seal, draw_seal
from neonpress.cards.text import CAPTION
from neonpress.core.pictures import Picture
from neonpress.core.rulebook import Credit
from neonpress.core.theme import Theme
from neonpress.press.geometry import Rect, polyline
from neonpress.press.pen import SHIFT, WHITE, Align, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sizes import CARD_SIZES, TEXT_INSET
from neonpress.press.type.fonts import Fonts
from neonpress.press.units import Size
from neonpress.press.zoom import Zoom
from neonpress.publishing import campaign

HEAD = 48.0  # the least art: room for the ribbon over the tab
TAB = 11.0
TAB_STYLE = Style("display", 7, WHITE, tracking=0.7)
_RIBBON_LABEL = Style("display", CAPTION, tracking=0.2)
_INSET = TEXT_INSET + 1.5
_NARROWEST_PLATE, _TALLEST_MARK, _UNDER_PLATE = 45.0, 28.0, 19.0


class Look(NamedTuple):
    """A category, or none, as a card shows it. With no `motif`, a back shows only its sign."""

    name: str
    motif: str
    theme: Theme
    picture: Picture | None = None  # the theme's, in place of drawn art


class CardFrame:
    def __init__(
        self, setup: PrintSetup, size: Size, bleed: float = 0, credit: Credit | None = None
    ) -> None:
        """The `credit` is for the backs."""
        poker = CARD_SIZES["poker"]
        self.scale = max(1, min(size.width / poker.width, size.height / poker.height))
        self.card = Rect(0, 0, size.width / self.scale, size.height / self.scale)
        self.inked = self.card.inset(-bleed / self.scale)
        self.credit, self._theme = credit, setup.theme
        self.body = self.card.inset(_INSET)
        # Nothing but art is printed here, so it can take a campaign's name or logo.
        self.campaign = self.card.inset(44, _INSET).cut_top(14)[0]
        self._branded = bool(setup.campaign)

    def look(self, name: str = "", motif: str = motifs.PLAIN, accent: str = "") -> Look:
        return Look(name, motif, tinted(self._theme, accent))

    def zoomed(self, pen: Pen, look: Look | None = None) -> Pen:
        """The pen for these measures, and for a category's inks."""
        if look is None:
            return pen if self.scale == 1 else Zoom(pen, self.scale)
        inked = Zoom(pen, self.scale)
        inked.theme = look.theme
        return inked

    def draw_art(
        self,
        pen: Pen,
        look: Look,
        sign: Glyph | Scene | Seal,
        edge: float,
        picture: Picture | None,
        alt: str = "",
        tab: str = "",
    ) -> None:
        """The scene, under the campaign's plate. A seal keeps above a `tab` that would reach it."""
        under = _UNDER_PLATE if self._branded else 0
        reaches = TAB_STYLE.width(tab, pen.fonts) > self.body.width / 4
        self.draw_scene(pen, look, sign, edge, picture, alt, under, TAB * reaches)
        self.draw_campaign(pen, look, self.campaign, "centre")

    def draw_campaign(self, pen: Pen, look: Look, room: Rect, align: Align) -> None:
        """A plate on the top edge. A name too long for it takes the middle, or is left out."""
        if not self._branded or room.width < _NARROWEST_PLATE:
            return

        def draw() -> None:
            inked, mark = self.zoomed(pen, look), campaign.mark(pen.setup, room.width - 8, 10, 7)
            if mark.height > _TALLEST_MARK and room != self.campaign:
                self.draw_campaign(pen, look, self.campaign, "centre")
                return
            if mark.height > _TALLEST_MARK and not (mark := campaign.logo(pen.setup, 10)).width:
                return
            x = room.x + (room.width - mark.width - 8) * SHIFT[align]
            foot = room.top - mark.height - 2.5
            plate = Rect(x, foot, mark.width + 8, self.inked.top - foot)
            edge = [(x, plate.top), (x, foot + 3), (x + 3, foot), (plate.right - 3, foot)]
            edge += [(plate.right, foot + 3), (plate.right, plate.top)]
            inked.shape(polyline(edge), WHITE, look.theme.accent, 0.6)
            mark.draw(inked, x + 4, foot + 2.5)

        with pen.decoration():
            pen.stamp(("campaign", look.theme.accent, room), draw)

    def draw_scene(
        self,
        pen: Pen,
        look: Look,
        sign: Glyph | Scene | Seal,
        edge: float,
        picture: Picture | None,
        alt: str = "",
        under: float = 0,
        over: float = 0,
    ) -> None:
        """From the top of the card down to `edge`, out to the bleed. The pen is not yet zoomed."""
        window = self.inked.cut_top(self.inked.top - edge)[0]
        if picture := picture or look.picture:
            inked = self.zoomed(pen, look)
            with pen.decoration():
                inked.rect(window, look.theme.accent_tint)
            with pen.figure(alt):
                inked.picture(picture, window)
            return
        shown = self.card.cut_top(self.card.top - edge)[0].cut_top(under)[1]
        if isinstance(sign, Scene):
            with pen.decoration():
                draw_composed(self.zoomed(pen, look), sign, window, shown)
            return
        if isinstance(sign, Seal):
            with pen.decoration():
                draw_seal(self.zoomed(pen, look), sign, window, shown.cut_bottom(over)[1])
            return
        key = (
            "art",
            under,
            look.motif,
            look.theme.accent,
            look.motif == motifs.PLAIN and sign,
            edge,
        )
        with pen.decoration():
            pen.stamp(key, lambda: draw_motif(self.zoomed(pen, look), look, sign, window, shown))

    def draw_trim(self, pen: Pen, edge: float, tab: str) -> None:
        """The art's lower edge, with any tab that names the card's sort."""
        left, right, accent = self.inked.x, self.inked.right, pen.theme.accent
        end = self.body.x + TAB_STYLE.width(tab, pen.fonts) + 4
        corners = [(left, edge), (end + TAB * 0.7, edge), (end, edge + TAB), (left, edge + TAB)]
        if tab:
            pen.shape(polyline(corners[1:]), None, WHITE, 1.6)
            pen.shape(polyline(corners, closed=True), accent)
        pen.line([(left, edge), (right, edge)], accent, 1.4)
        pen.label(Rect(self.body.x, edge - 0.3, 0, TAB), tab, TAB_STYLE, "left")


def draw_motif(pen: Pen, look: Look, sign: Glyph, window: Rect, shown: Rect) -> None:
    """It fills the window, and is sized and centred for the part of that which is `shown`."""
    scale = min(shown.height / motifs.HEIGHT, shown.width / 110)
    reach = (window.width / 2 / scale, max(window.top - shown.cy, shown.cy - window.y) / scale)
    pen.rect(window, pen.theme.accent_tint)
    with pen.clipped(window), pen.moved(shown.cx, shown.cy):
        zoomed = Zoom(pen, scale)
        zoomed.theme = pen.theme
        motifs.MOTIFS[look.motif](zoomed, reach)
        if look.motif == motifs.PLAIN:
            badge(zoomed, 0, 0, 58, sign)


def draw_ribbon(pen: Pen, frame: CardFrame, number: str, label: str, second: bool = False) -> None:
    """The card's one great number, where it shows in a fanned hand. With none, room to write it."""
    small = _RIBBON_LABEL._replace(colour=WHITE if number else pen.theme.accent)
    width = ribbon_width(number, label, pen.fonts)
    left = frame.body.right + 3 - width if second else frame.body.x - 3
    right, top, foot = left + width, frame.inked.top, frame.card.top - 34.5
    edge = [(left, top), (left, foot), (right - 4, foot), (right, foot + 4), (right, top)]
    fill, stroke = (pen.theme.accent, WHITE) if number else (WHITE, pen.theme.accent)

    def ground() -> None:
        pen.shape(polyline(edge), fill, stroke, 0.9)
        pen.text(left + width / 2, foot + 3.3, label, small, "centre")

    pen.stamp(("ribbon", left, width, label, fill), ground)
    pen.text(left + width / 2, foot + (10 if label else 7), number, _ribbon_style(number), "centre")


def ribbon_width(number: str, label: str, fonts: Fonts) -> float:
    widths = (_ribbon_style(number).width(number, fonts), _RIBBON_LABEL.width(label, fonts))
    return max(27, 3 * ceil(max(widths) / 3) + 4)  # in steps, so that ribbons share stamps


def _ribbon_style(number: str) -> Style:
    return Style("display", 19 if len(number) < 3 else 14 if len(number) < 6 else 10, WHITE)


def _readable(ink: str) -> str:
    """Darkened until it stands out from white by WCAG's 4.5 to 1, as type or under it."""
    shades = bytes.fromhex(ink[1:])
    while True:
        red, green, blue = (((shade / 255 + 0.055) / 1.055) ** 2.4 for shade in shades)
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05 <= 1.05 / 4.5:
            return f"#{shades.hex()}"
        shades = bytes(int(shade * 0.95) for shade in shades)


def tinted(theme: Theme, accent: str) -> Theme:
    """The theme in one colour and its tints. One that saves ink keeps its own accent."""
    accent = accent if accent and theme.coloured else theme.accent
    line, tint = (0.4, 0.11) if theme.coloured else (0.27, 0.04)
    inks = replace(theme, accent=_readable(accent), accent_tint=_pale(accent, tint))
    inks = replace(inks, line=_pale(inks.accent, line))
    return replace(inks, second=theme.ink, second_tint=_pale(theme.ink, 0.08))


def _pale(ink: str, strength: float) -> str:
    shades = (round(255 - (255 - shade) * strength) for shade in bytes.fromhex(ink[1:]))
    return f"#{bytes(shades).hex()}"
