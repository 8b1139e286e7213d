"""The card of one of the supporting cast: who they are above, and their boxes along the foot."""

from functools import partial

from neonpress.cards.back import draw_back
from neonpress.cards.figures import skyline
from neonpress.cards.frame import (
    HEAD,
    TAB,
    TAB_STYLE,
    CardFrame,
    Look,
    draw_ribbon,
)
from neonpress.cards.rows import Rows, continued, reminder
from neonpress.edgerunner.documents.cards.cast_rows import CastRows
from neonpress.edgerunner.documents.signs import sign_of
from neonpress.edgerunner.rules.cast import profile_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Pen
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card
from neonpress.publishing.frame import ruled

_MOST_ART = 0.44  # of the card's height
_LEAST_PORTRAIT = 52.0
_RIBBON = 30.0
_UNDER_ART = 5.0
_NOTE_LINE = 13.0


def cast_cards(who: Character, frame: CardFrame, catalog: Catalog, setup: PrintSetup) -> list[Card]:
    """One card, unless the text needs more. The art takes what the rows leave."""
    theme, body, top = setup.theme, frame.body, frame.card.top
    accents = {"extra": theme.accent, "goon": theme.second, "faction": theme.ink}
    accent = accents.get(who.kind, theme.muted)
    look = frame.look(catalog.entities[who.kind].name, who.kind, accent)
    room = body._replace(height=top - HEAD - _UNDER_ART - body.y)
    again = reminder(who.name, body.width, setup.fonts)

    def shared(close: bool) -> list[Rows]:
        rows = CastRows(who, catalog, setup, body.width, close)
        return continued(rows.about(), rows.harm(), room.height, again)

    if (pages := shared(close=False))[1:]:
        pages = min(pages, shared(close=True), key=len)
    levelled = profile_of(who, catalog).threshold is None
    cards = []
    for number, (about, harm) in enumerate(pages, 1):
        count = catalog.words("card.count", number=number, cards=len(pages)) if pages[1:] else ""
        tab = count if number > 1 else look.name
        art = max(0, min(room.height - flow.height_of([*about, *harm]), top * _MOST_ART - HEAD))
        placed = _spread(about, harm, room.cut_top(art)[1])
        front = partial(_draw, who, frame, look, tab, levelled, top - HEAD - art, placed)
        back = partial(
            draw_back, frame=frame, look=look, sign=sign_of(""), name=who.name, sort=look.name
        )
        back = partial(back, note=count or who.role, picture=who.picture)
        cards.append(Card(who.name or look.name, front, back))
    return cards


def _spread(about: list[flow.Strip], harm: list[flow.Strip], box: Rect) -> flow.Page:
    """Rows loosen a little, and any room that is still left is ruled for notes."""
    spare = box.height - flow.height_of([*about, *harm])
    share = min(1, max(0, spare) / (sum(each.give for each in (*about, *harm)) or 1))
    above, below = (
        flow.stacked([each._replace(height=each.height + each.give * share) for each in rows])
        for rows in (about, harm)
    )
    head, rest = box.cut_top(above.height)
    foot, notes = rest.cut_bottom(below.height, 8)
    lines = flow.Strip(notes.height, partial(ruled, spacing=_NOTE_LINE))
    page = [flow.Placed(above, head), flow.Placed(below, foot)]
    return [*page, flow.Placed(lines, notes)] if notes.height >= _NOTE_LINE else page


def _draw(
    who: Character,
    frame: CardFrame,
    look: Look,
    tab: str,
    levelled: bool,
    edge: float,
    page: flow.Page,
    pen: Pen,
) -> None:
    say, inked = pen.words.under("edgerunner.cast"), frame.zoomed(pen, look)
    if who.picture:
        place = _portrait_place(frame, edge, TAB_STYLE.width(say.upper(tab), pen.fonts))
        with pen.decoration():
            _backdrop(inked, frame.inked.cut_top(frame.inked.top - edge)[0])
            inked.rect(place, WHITE, WHITE, 3)
        with pen.figure(pen.words("edgerunner.sheet.picture-alt", name=who.name)):
            inked.picture(who.picture, place)
        left = frame.body.x + _RIBBON * levelled
        frame.draw_campaign(
            pen, look, frame.body._replace(x=left, width=place.x - left - 4), "left"
        )
    else:
        frame.draw_scene(pen, look, sign_of(""), edge, None)
        # In the corner, since the middle has a face.
        frame.draw_campaign(pen, look, frame.body.cut_right(frame.card.width * 0.3)[0], "right")
    with pen.decoration():
        frame.draw_trim(inked, edge, say.upper(tab))
    flow.draw_all(inked, page)
    with pen.tagged("P", say("level-alt", kind=tab, level=who.level) if who.level else tab):
        if levelled:
            draw_ribbon(inked, frame, str(who.level or ""), say.upper(say("level")))


def _portrait_place(frame: CardFrame, edge: float, tab: float) -> Rect:
    """In the corner that the tab and the ribbon leave free; over the tab, if that is so long."""
    card = frame.card
    x = card.right - min(max(_LEAST_PORTRAIT, (card.top - edge) * 0.85), card.width * 0.47)
    y = edge if frame.body.x + tab + TAB + 4 <= x else edge + TAB + 2
    return Rect(x, y, frame.inked.right - x, frame.inked.top - y)


def _backdrop(pen: Pen, window: Rect) -> None:
    pen.rect(window, pen.theme.accent_tint)
    with pen.clipped(window), pen.moved(window.cx, window.cy - 6):
        skyline(pen, (window.width / 2, window.height / 2))
