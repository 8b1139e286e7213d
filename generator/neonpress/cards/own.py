"""The cards of a user's own kind. The text takes the room that it needs, and the art the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import takewhile, zip_longest
from math import ceil
from typing import NamedTuple

from neonpress.cards import back as backs
from neonpress.cards import motifs
from neonpress.cards.art.scene import Scene, compose
from neonpress.cards.frame import HEAD, TAB_STYLE, CardFrame, draw_ribbon, ribbon_width
from neonpress.cards.glyphs import Glyph, badge
from neonpress.cards.icons import ICONS
from neonpress.cards.model import Badge, OwnCard, Side
from neonpress.cards.own_rows import OwnRows, Type
from neonpress.cards.rows import Paragraph, Rows, continued, reminder
from neonpress.cards.seal import Seal, seal_of
from neonpress.cards.text import FLOOR
from neonpress.core.pictures import Picture
from neonpress.press import flow
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card
from neonpress.press.type.text import wrap
from neonpress.press.units import Size
from neonpress.reading.packs.content import Content

# Shares of the card's height. With only a few, the cards of a deck agree with one another.
_MUCH_ART, _SOME_ART = 0.42, 0.3
# The motif whose things suit each icon.
_MOTIFS = {
    "crowd": ("coin", "crown", "flag", "link", "person", "place", "tower"),
    "cells": ("drop", "heart", "leaf", "skull"),
    "pills": ("cross", "flame"),
    "target": ("blade", "book", "clock", "target"),
    "drone": ("eye", "gear", "key", "lock", "shield"),
}
_UNDER_ART, _FOR_A_PICTURE, _WITH_NO_RIBBON = 6.0, 20.0, 32.0
_COUNT, _COUNT_HEIGHT = Style("narrow-bold", FLOOR, leading=1.2), 10.0
# From the largest. A few words that stand alone are set large, in the middle.
_STATEMENTS = [
    Type(title, Style("bold", size, leading=1.2), _SOME_ART, "centre")
    for title, size in ((21, 17), (18, 14), (14, 12))
]
_ANSWERS = [
    Type(title, Style("regular", size, leading=1.25), _SOME_ART, "centre")
    for title, size in ((18, 10.5), (14, 9))
]
_TYPES = [
    Type(16, Style("regular", 11, leading=1.25), _MUCH_ART + 0.08),
    Type(15, Style("regular", 10, leading=1.25), _MUCH_ART),
    Type(14, Style("regular", 9, leading=1.22), _SOME_ART),
    Type(14, Style("narrow", 8.5, leading=1.18), 0),
    Type(13, Style("narrow", FLOOR, leading=1.15), 0),
]


class _Page(NamedTuple):
    """One card's share of a side. The art comes down to `edge`."""

    edge: float
    placed: flow.Page
    band: str = ""
    ribbons: tuple[Badge, ...] = ()
    picture: Picture | None = None


class _Share(NamedTuple):
    above: list[Strip]
    below: list[Strip]
    centred: bool = False


class OwnDesign:
    """Makes cards of one size, remembering what the cards of a deck have in common."""

    def __init__(
        self,
        content: Content,
        setup: PrintSetup,
        size: Size,
        bleed: float = 0,
        back: Picture | None = None,
    ) -> None:
        self._setup, self._back = setup, back
        self._frame = cache(
            lambda game: CardFrame(setup, size, bleed, content.credit(game) if game else None)
        )
        self._look = cache(lambda accent: self._frame("").look("", "", accent))
        self._wrap = lru_cache(maxsize=1 << 12)(partial(wrap, fonts=setup.fonts))
        self._rows = cache(
            lambda accent, *how: OwnRows(self._wrap, setup, self._look(accent).theme, *how)
        )

    def cards(self, card: OwnCard) -> list[Card]:
        """One copy: a single card, unless the text of either side needs more."""
        frame, face = self._frame(card.game), card.face
        if card.owner and not card.owner_placed:
            owner = self._setup.words("card.owned", owner=card.owner)
            face = replace(face, footer=" · ".join(filter(None, (face.footer, owner))))
        fronts = self._pages(card, face, frame, back=False)
        rears = self._pages(card, card.back, frame, back=True) if card.back else []
        if card.back and rears[1:] and len(rears) != len(fronts):
            least = max(len(fronts), len(rears))
            fronts = self._pages(card, face, frame, False, least)
            rears = self._pages(card, card.back, frame, True, least)
        common = partial(self.common_back, card)
        return [
            Card(
                card.name,
                partial(self._draw_front, card, front),
                partial(self._draw_back, card, rear) if rear else common,
            )
            for front, rear in zip_longest(fronts, rears)
        ]

    def common_back(self, card: OwnCard, pen: Pen) -> None:
        """The same for all of its sort, so that it gives nothing away."""
        frame, look = self._frame(card.game), self._look(card.sort_accent)
        if self._back:
            with pen.decoration():
                frame.zoomed(pen).picture(self._back, frame.inked)
        else:
            backs.draw_back(pen, frame, look, _sign(card.sort_icon), card.sort, None)

    def _pages(
        self, card: OwnCard, side: Side, frame: CardFrame, back: bool, least: int = 1
    ) -> list[_Page]:
        """With `least`, it is made up to so many cards by ones that have only its name."""
        box = backs.text_room(frame) if back else frame.body
        top, least_art = (box.top, backs.least_art(box)) if back else (frame.card.top, HEAD)
        band, ribbons = self._band(side.band, box), () if back else self._ribbons(card)
        side = replace(side, band="" if band else side.band, badges=side.badges[len(ribbons) :])
        room = top - _UNDER_ART - box.y
        later_art = least_art if back or self._setup.campaign else _WITH_NO_RIBBON
        first_art = least_art + _FOR_A_PICTURE * bool(side.picture)

        def art(share: float) -> float:
            return max(first_art, round((top - box.y) * share))

        def share(type: Type) -> _Share:
            rows = self._rows(card.accent, box.width, type)
            return _Share(rows.rows(side), rows.foot(side.footer), type.align == "centre")

        for type in _types(side, back):
            if type != _TYPES[-1] and _at_least(side, type.body, box.width) > room - art(type.art):
                continue
            shares = [share(type)]
            if fits := _height(shares[0]) <= room - art(type.art) - _COUNT_HEIGHT * (least > 1):
                break
        if least > 1 or not fits:
            name = side.title or (card.name if back else _shown_name(card))
            again, height = reminder(name, box.width, self._setup.fonts), room - later_art
            less = art(_SOME_ART if side.picture and not fits else 0) - later_art
            # Text that runs on anyway is set larger, unless that costs a card.
            wholes = shares if fits else [share(_TYPES[-2]), *shares]
            ways = (continued(*e[:2], height - _COUNT_HEIGHT, again, less) for e in wholes)
            parts = min(ways, key=len)
            shares = self._numbered(card, [*parts, *[([again], [])] * (least - len(parts))], box)
        pages: list[_Page] = []
        for each in shares:
            spare, picture = room - _height(each), None if pages else side.picture
            steps = (_MUCH_ART, _SOME_ART)[each.centred and not back :] if not pages else ()
            fitting = (art(step) for step in steps if art(step) <= spare)
            drawn = next(fitting, later_art if pages else first_art)
            edge = top - (round(spare, 1) if picture else drawn)
            placed = _placed(each, box._replace(height=edge - _UNDER_ART - box.y))
            pages.append(_Page(edge, placed, band, () if pages else ribbons, picture))
        return pages

    def _numbered(self, card: OwnCard, shares: list[Rows], box: Rect) -> list[_Share]:
        style = _COUNT._replace(colour=self._look(card.accent).theme.accent)

        def count(number: int) -> Strip:
            said = self._setup.words("card.count", number=number, cards=len(shares))
            return Paragraph(self._wrap(said, box.width, style), align="right").row(1)

        return [_Share(high, [*low, count(n)]) for n, (high, low) in enumerate(shares, 1)]

    def _band(self, text: str, box: Rect) -> str:
        """If it fits its tab."""
        fits = text.isprintable() and TAB_STYLE.width(text, self._setup.fonts) <= box.width - 22
        return text if fits else ""

    def _ribbons(self, card: OwnCard) -> tuple[Badge, ...]:
        """The first badge, or both of a pair where the other corner is free, if they are short."""
        badges, widest = card.face.badges, 36 if self._setup.campaign else 60
        pair = len(badges) == 2 and not (card.game or (card.icon and card.face.picture))

        def is_short(badge: Badge) -> bool:
            fits = ribbon_width(*badge, self._setup.fonts) <= widest
            return fits and "".join(badge).isprintable()

        return tuple(takewhile(is_short, badges[: 1 + pair]))

    def _draw_front(self, card: OwnCard, page: _Page, pen: Pen) -> None:
        frame, look, sign = self._frame(card.game), self._look(card.accent), _sign(card.icon)

        def trim() -> None:
            inked = frame.zoomed(pen, look)
            frame.draw_trim(inked, page.edge, page.band)
            if card.icon and (page.picture or card.game):
                badge(inked, frame.card.right - 18.5, frame.card.top - 19, 22, sign)

        with pen.tagged("Sect"):
            alt = self._picture_alt(card, page)
            frame.draw_art(pen, look, _art(card), page.edge, page.picture, alt, page.band)
            flow.draw_all(frame.zoomed(pen), page.placed)
            with pen.tagged("P", page.band):
                key = (card.accent, card.icon, card.game, page.edge, page.band, not page.picture)
                pen.stamp(key, trim)
            for at, ribbon in enumerate(page.ribbons):
                with pen.tagged("P", f"{ribbon.label} {ribbon.text}".lstrip()):
                    draw_ribbon(frame.zoomed(pen, look), frame, *ribbon, second=at > 0)

    def _draw_back(self, card: OwnCard, page: _Page, pen: Pen) -> None:
        frame, look = self._frame(card.game), self._look(card.accent)
        with pen.tagged("Sect"):
            alt, sign = self._picture_alt(card, page), _sign(card.icon)
            backs.draw_surround(pen, frame, look, sign, page.edge, page.band, page.picture, alt)
            flow.draw_all(frame.zoomed(pen), page.placed)

    def _picture_alt(self, card: OwnCard, page: _Page) -> str:
        return self._setup.words("card.picture-alt", name=card.name) if page.picture else ""


def _sign(icon: str) -> Glyph:
    return ICONS[icon or "spark"]


def _shown_name(card: OwnCard) -> str:
    """A name that the face does not show may be the answer to it."""
    shown = card.face.title or any(card.name in line.text for line in card.face.body)
    return card.name if shown else card.sort


def _art(card: OwnCard) -> Scene | Seal:
    """The drawn things are cyberpunk, which only the games' own cards are known to be."""
    if card.game:
        motif = next((m for m, icons in _MOTIFS.items() if card.icon in icons), motifs.PLAIN)
        name = f"{_shown_name(card)} {card.face.subtitle}"
        # The inset keeps clear of the ribbon and the band.
        return compose(motif, name, card.face.band, "focus")._replace(side=1)
    bodied = card.face.body or card.face.has_body
    initial = card.face.title[:1] if bodied and not card.icon else ""
    return seal_of(card.name, initial if initial.isalnum() else _sign(card.icon))


def _types(side: Side, back: bool) -> Iterator[Type]:
    if all(line.type in ("text", "flavor") and not line.label for line in side.body):
        if not (side.title and (side.body or (side.has_body and not back))):
            yield from _STATEMENTS[2 * bool(side.picture) :]
        elif back:
            yield from _ANSWERS
    yield from _TYPES[2 * bool(side.picture) :]


def _at_least(side: Side, style: Style, width: float) -> float:
    """A low guess at its height, which saves setting it in type that is plainly too large."""
    across = width / (style.size * (0.39 if style.face == "narrow" else 0.46))
    texts = (text for line in side.body for text in (line.text, *line.items))
    lines: float = sum([ceil(len(text) / across) for text in texts])
    lines += sum([1.6 if line.count else 0.35 for line in side.body])
    lines += 1.3 * bool(side.title) + bool(side.subtitle) + 2 * bool(side.badges)
    return lines * style.size * style.leading + 15 * bool(side.footer)


def _height(share: _Share) -> float:
    return flow.height_of([*share.above, *share.below])


def _placed(share: _Share, box: Rect) -> flow.Page:
    above, below = flow.stacked(share.above), flow.stacked(share.below)
    foot, rest = box.cut_bottom(below.height)
    if share.centred:
        rest = rest.inset(0, (rest.height - above.height) * 0.45)
    return [flow.Placed(above, rest), flow.Placed(below, foot)]
