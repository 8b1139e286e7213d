"""Tokens and control markers to cut out. They are squares, so that straight cuts do it all."""

from functools import partial
from itertools import chain, repeat

from neonpress.press import symbols
from neonpress.press.geometry import Rect, chamfered, regular
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.units import MM
from neonpress.publishing import frame
from neonpress.verge.documents.table_pack.forms import SEATS, Form

SIDE = 20 * MM

_CUT_MARK = 5.0
_ROLES = ("focus", "opener", "opponent", "gm", "camera", "bank")


def draw(form: Form) -> None:
    pen, say = form.pen, form.say
    rows = _cutting_grid(pen, form.page(say("tokens"), say("tokens-note")))
    with pen.figure(say("tokens-alt")):
        for row, worth in zip(rows, [1] * (len(rows) - 4) + [5, 5, 10, 10], strict=True):
            _tokens(pen, row, worth)

    rows = _cutting_grid(pen, form.page(say("markers"), say("markers-note")))
    roles = [say(role) for role in _ROLES]
    with pen.figure(say("markers-alt", roles=say.listed(roles))):
        for seat, row in enumerate(rows[:SEATS]):
            for cell in row:
                _marker(pen, cell, seat, say("control"))
        # Markers to pass round the table. The spare ones are left blank.
        for cell, role in zip(rows[SEATS], chain(roles, repeat("")), strict=False):
            pen.circle(cell.cx, cell.cy, SIDE / 2 - 4, WHITE, pen.theme.accent, 1.2)
            pen.label(cell.inset(6), say.upper(role), Style("display", 7.5, pen.theme.accent))
        for row in rows[SEATS + 1 :]:
            _tokens(pen, row, 1)


def _tokens(pen: Pen, row: list[Rect], worth: int) -> None:
    for cell in row:
        pen.stamp(("token", worth), partial(_token, pen, worth), cell.cx, cell.cy)


def _cutting_grid(pen: Pen, body: Rect) -> list[list[Rect]]:
    """As many squares as fit, over a ruler. Gives them row by row."""
    foot, body = body.cut_bottom(symbols.RULER_HEIGHT, 4)
    room = body.inset(_CUT_MARK)
    across, down = int(room.width / SIDE), int(room.height / SIDE)
    block = Rect.around(room.cx, room.cy, across * SIDE, down * SIDE)
    reach = block.inset(-_CUT_MARK)
    for x in (block.x + i * SIDE for i in range(across + 1)):
        pen.line([(x, reach.y), (x, reach.top)], weight=0.4)
    for y in (block.y + i * SIDE for i in range(down + 1)):
        pen.line([(reach.x, y), (reach.right, y)], weight=0.4)
    symbols.ruler(pen, block.x, foot.y)
    return [row.columns(across) for row in block.rows(down)]


def _token(pen: Pen, worth: int) -> None:
    """A round, a six-sided and a star-shaped chip, so that they differ in one ink too."""
    theme, radius = pen.theme, SIDE / 2 - 4.5
    if worth == 1:
        ink = theme.second
        pen.circle(0, 0, radius, WHITE, ink, 0.9)
        for turn in range(0, 360, 30):
            with pen.moved(0, 0, turn):
                pen.line([(0, radius - 4), (0, radius)], ink, 2.2)
        pen.circle(0, 0, radius - 7, stroke=ink, weight=0.4)
    elif worth == 5:
        ink = theme.accent
        pen.shape(regular(0, 0, [radius + 1] * 6), theme.accent_tint, ink, 1.6)
        pen.shape(regular(0, 0, [radius - 4] * 6), WHITE, ink, 0.5)
    else:
        ink = theme.ink
        pen.shape(regular(0, 0, [radius + 1, radius - 3] * 10), theme.second_tint, ink, 1.1)
        pen.circle(0, 0, radius - 7, WHITE, ink, 0.5)
    pen.label(Rect.around(0, 0, SIDE), str(worth), Style("display", 19, ink))


def _marker(pen: Pen, cell: Rect, seat: int, word: str) -> None:
    colour, dash = symbols.seat_colour(pen.theme, seat), symbols.seat_dash(seat, 1.2)
    pen.shape(chamfered(cell.inset(5), 8), stroke=colour, weight=1.2, dash=dash)
    symbols.seat_symbol(pen, cell.cx, cell.cy + 4.5, 19, seat)
    style = frame.tag(pen.theme, 6.5)._replace(colour=pen.theme.ink)
    pen.label(Rect.around(cell.cx, cell.y + 13.2, SIDE - 16, 8), pen.words.upper(word), style)
