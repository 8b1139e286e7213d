"""A card's back. Nothing on it follows the cut, so a drift in the printer does not show."""

import math
from typing import NamedTuple

from neonpress.cards.frame import CardFrame, Look, draw_motif
from neonpress.cards.glyphs import Glyph, glyph
from neonpress.cards.text import CAPTION, FLOOR, abridged
from neonpress.core.pictures import Picture
from neonpress.press.geometry import Rect, chamfered, polyline, regular
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.sheets.card_sizes import BACK_INSET
from neonpress.press.type.text import Block, fit, wrap

_PLATE = 14.0
_NAME = Style("display", 11, leading=1.08)


class Places(NamedTuple):
    """From the top. `campaign` holds the campaign's name, or else the card's sort."""

    game: Rect
    campaign: Rect
    art: Rect
    plate: Rect
    credit: Rect


def places(frame: CardFrame) -> Places:
    box = frame.card.inset(BACK_INSET + 1.5)
    tall = box.height > 160
    game, rest = box.cut_top(22 if tall else 14, 1)
    campaign, rest = rest.cut_top(11, 5)
    credit, rest = rest.cut_bottom(CAPTION * (2.2 if box.width > 110 else 3.3), 2)
    plate, art = rest.cut_bottom(36 if tall else 21, 5)
    return Places(game, campaign, art, plate, credit)


def draw_back(
    pen: Pen,
    frame: CardFrame,
    look: Look,
    sign: Glyph,
    sort: str,
    name: str | None,
    note: str = "",
    picture: Picture | None = None,
) -> None:
    """With no name it gives nothing away; with an empty one it has a plate to write on."""
    at, plain = places(frame), frame.zoomed(pen)
    foot = text_room(frame).y if name is None else at.art.y
    art = at.art._replace(y=foot, height=at.art.top - foot)

    def ground() -> None:
        inked = frame.zoomed(pen, look)
        if not picture:
            _medallion(inked, look, sign, art)
        _title(inked, frame, at, sort)
        if name is not None:
            inked.shape(chamfered(at.plate, 7), look.theme.accent_tint, look.theme.accent, 0.9)

    with pen.decoration():
        pen.stamp(
            ("back", sort, frame.credit, look.motif, look.theme.accent, sign, art, bool(picture)),
            ground,
        )
        if picture:
            _framed(frame.zoomed(pen, look), picture, art)
        if name:
            room = at.plate.inset(5, at.plate.height / 14)
            small = wrap(note, room.width, Style("narrow", FLOOR, pen.theme.muted), pen.fonts)
            under = small.height if len(small.lines) == 1 and room.height > 25 else 0
            title = _name(pen, name, room._replace(height=room.height - under))
            whole = Rect.around(room.cx, room.cy, room.width, title.height + under)
            below = title.draw(plain, whole, "centre")
            if under:
                small.draw(plain, below, "centre")


def text_room(frame: CardFrame) -> Rect:
    """Where a back may have text and art of its own."""
    at = places(frame)
    foot = at.plate.y if frame.credit else at.credit.y
    return at.game._replace(y=foot, height=at.game.top - foot)


def least_art(room: Rect) -> float:
    """On a small card, only the plate."""
    return 40 if room.height > 150 else _PLATE


def draw_surround(
    pen: Pen,
    frame: CardFrame,
    look: Look,
    sign: Glyph,
    edge: float,
    band: str,
    picture: Picture | None,
    alt: str,
) -> None:
    """The art down to `edge`, over the band or else the campaign's name; and the credit."""
    box = text_room(frame)
    plate, art = box.cut_top(box.top - edge)[0].cut_bottom(11, _PLATE - 11)

    def ground() -> None:
        inked = frame.zoomed(pen, look)
        with pen.decoration():
            if not picture and art.height > 16:
                _medallion(inked, look, sign, art)
            _credit(inked, frame, places(frame))
        _plate(inked, plate, band or pen.setup.campaign.name, 0.7)

    if picture:
        with pen.figure(alt):
            _framed(frame.zoomed(pen, look), picture, art)
    with pen.tagged("P", band) if band else pen.decoration():
        pen.stamp(("surround", frame.credit, look, sign, edge, band, bool(picture)), ground)


def _name(pen: Pen, name: str, room: Rect) -> Block:
    block = fit(name, room, _NAME, FLOOR, pen.fonts)
    return abridged(block, room.height, block.style.width("…", pen.fonts))


def _title(pen: Pen, frame: CardFrame, at: Places, sort: str) -> None:
    game = pen.words.upper(frame.credit.title if frame.credit else sort)
    size = min(
        at.game.height * 0.95,
        at.game.width / Style("display", 1, None, 0.06).width(game, pen.fonts),
    )
    large = Style("display", max(CAPTION, size * 0.98), tracking=size * 0.06, leading=1)
    words = wrap(game, at.game.width, large, pen.fonts)
    if size < at.game.height / 2:
        words = fit(
            game, at.game, Style("display", at.game.height / 2, leading=1), CAPTION, pen.fonts
        )
    abridged(words, at.game.height, CAPTION).draw(pen, at.game, "centre", middle=True)
    if ours := pen.setup.campaign.name:
        _plate(pen, at.campaign, ours, 0.3)
    else:
        _plate(pen, at.campaign, pen.words.upper(sort) if frame.credit else "", 2.2)
    _credit(pen, frame, at)


def _plate(pen: Pen, box: Rect, text: str, tracking: float) -> None:
    """A wire across the box, through a plate with any words."""
    accent, style = pen.theme.accent, Style("display", 7.5, WHITE, tracking, 1)
    words = fit(text, box.inset(10, 0), style, CAPTION, pen.fonts)
    if words.lines[1:]:
        words = wrap(
            text, box.width - 20, Style("narrow-bold", CAPTION, WHITE, leading=1), pen.fonts
        )
    tall = max(11, words.height + 2)
    plate = Rect(box.cx - words.width / 2 - 7, box.top - tall, words.width + 14, tall)
    pen.line([(box.x + 3, plate.cy), (box.right - 3, plate.cy)], accent, 0.9)
    for x in (box.x + 3, box.right - 3):
        pen.circle(x, plate.cy, 2, WHITE, accent, 0.9)
    pen.shape(chamfered(plate, 3.5) if text else regular(box.cx, plate.cy, [3.5] * 4), accent)
    words.draw(pen, plate, "centre", middle=True)


def _credit(pen: Pen, frame: CardFrame, at: Places) -> None:
    if frame.credit:
        small = Style("narrow", CAPTION, pen.theme.muted, leading=1.1)
        credit = wrap(frame.credit.line, at.credit.width, small, pen.fonts)
        credit = abridged(credit, at.credit.height, small.width("…", pen.fonts))
        credit.draw(pen, at.credit, "centre", middle=True)


def _medallion(pen: Pen, look: Look, sign: Glyph, box: Rect) -> None:
    """The motif or the logo in a hexagon, in a field of smaller ones that dwindle away from it."""
    accent, radius = pen.theme.accent, min(box.height * 0.44, box.width * 0.42)
    window = Rect.around(box.cx, box.cy, radius * math.sqrt(3), radius * 2)
    if logo := pen.setup.campaign.logo:
        # The largest box of its shape whose corners stay inside the hexagon.
        reach = max(logo.width / 0.866, logo.height + logo.width * 0.577)
        sides = (2 * (radius - 5) * side / reach for side in (logo.width, logo.height))
        pen.picture(logo, Rect.around(box.cx, box.cy, *sides), crop=False)
    elif not look.motif:
        pen.rect(window, pen.theme.accent_tint)
        glyph(pen, box.cx, box.cy, radius * 0.98, sign)
    else:
        shown = Rect.around(box.cx, box.cy, radius * 2.1, radius * 1.38)
        draw_motif(pen, look, sign, window, shown)
    # A wide white rim hides the window's corners.
    with pen.clipped(window.inset(-1)):
        pen.shape(regular(box.cx, box.cy, [radius * 1.45] * 6), None, WHITE, radius * 0.78)
    columns, rows = int((box.width - 8) / 18), int((box.height - 8) / 15.6)
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1 - row % 2):
            x, y = (column + row % 2 / 2) * 9, row * 7.8
            beyond = max(abs(x) / 0.866, abs(y) + abs(x) * 0.577) - radius
            if beyond > 8 and (size := 4.6 - beyond / 13) > 0.6:
                pen.shape(regular(box.cx + x, box.cy + y, [size] * 6), pen.theme.line)
    pen.shape(regular(box.cx, box.cy, [radius] * 6), None, accent, 3)
    pen.shape(regular(box.cx, box.cy, [radius - 3] * 6), None, WHITE, 2.2)


def _framed(pen: Pen, picture: Picture, box: Rect) -> None:
    pen.rect(box, pen.theme.accent_tint)
    pen.picture(picture, box)
    for x, y, way in ((box.x - 0.5, box.top + 0.5, 1), (box.right + 0.5, box.y - 0.5, -1)):
        corner = [(x, y), (x + way * 11, y), (x, y - way * 11)]
        pen.shape(polyline(corner, closed=True), WHITE)
    pen.shape(chamfered(box, 10), None, pen.theme.accent, 1.4)
