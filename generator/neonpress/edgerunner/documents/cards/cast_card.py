"""The card of one of the supporting cast: who they are above, and their boxes along the foot."""

from functools import partial

from neonpress.edgerunner.documents.cards.card_back import draw_back
from neonpress.edgerunner.documents.cards.card_frame import HEAD, CardFrame, Look, draw_ribbon
from neonpress.edgerunner.documents.cards.cast_rows import CastRows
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
_LEAST_BANNER = 90.0
_UNDER_ART = 5.0
_NOTE_LINE = 13.0


def cast_cards(who: Character, frame: CardFrame, catalog: Catalog, setup: PrintSetup) -> list[Card]:
    """One card, unless the text needs more. The art takes what the rows leave."""
    theme, body, top = setup.theme, frame.body, frame.card.top
    accents = {"extra": theme.accent, "goon": theme.second, "faction": theme.ink}
    accent = accents.get(who.kind, theme.muted)
    look = frame.inked_look(catalog.entities[who.kind].name, who.kind, accent)
    rows = CastRows(who, catalog, setup, body.width)
    about, harm = rows.about(), rows.harm()
    room = body._replace(height=top - HEAD - _UNDER_ART - body.y)
    if flow.height_of([*about, *harm]) > room.height:
        rows = CastRows(who, catalog, setup, body.width, close=True)
        about, harm = rows.about(), rows.harm()
    if (spare := room.height - flow.height_of([*about, *harm])) >= 0:
        art = min(spare, max(0, top * _MOST_ART - HEAD))
        pages = [_spread(about, harm, room.cut_top(art)[1])]
    else:
        art, pages = 0, flow.paginate([flow.Band([*about, *flow.kept(harm)])], room, 0)
    levelled = profile_of(who, catalog).threshold is None
    cards = []
    for number, page in enumerate(pages, 1):
        count = catalog.words("card.count", number=number, cards=len(pages)) if pages[1:] else ""
        tab = count if number > 1 else look.name
        front = partial(_draw, who, frame, look, tab, levelled, top - HEAD - art, page)
        back = partial(draw_back, frame=frame, look=look, sign="", name=who.name, sort=look.name)
        back = partial(back, note=count or who.role, picture=who.picture)
        cards.append(Card(who.name or look.name, front, back))
    return cards


def _spread(about: list[flow.Strip], harm: list[flow.Strip], box: Rect) -> flow.Page:
    """Rows loosen a little, and any room that is still left is ruled for notes."""
    spare = box.height - flow.height_of([*about, *harm])
    share = min(1, spare / (sum(each.give for each in (*about, *harm)) or 1))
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
    alt = pen.words("edgerunner.sheet.picture-alt", name=who.name)
    if who.picture and (height := frame.card.top - edge) < _LEAST_BANNER:
        # A face would not survive being cropped to so thin a band.
        frame.draw_scene(pen, look, "", edge, None)
        inset = Rect(frame.card.cx - height * 0.6, edge, height * 1.2, frame.inked.top - edge)
        with pen.figure(alt):
            inked.rect(inset, WHITE, WHITE, 3)
            inked.picture(who.picture, inset)
    else:
        frame.draw_scene(pen, look, "", edge, who.picture, alt)
    # In the corner, since the middle has a face.
    frame.draw_campaign(pen, look, frame.safe.cut_right(frame.card.width * 0.3)[0], "right")
    with pen.tagged("Foot", frame.credit.line):
        frame.draw_trim(inked, edge, say.upper(tab))
    flow.draw_all(inked, page)
    with pen.tagged("P", say("level-alt", kind=tab, level=who.level) if who.level else tab):
        if levelled:
            draw_ribbon(inked, frame, str(who.level or ""), say.upper(say("level")))
