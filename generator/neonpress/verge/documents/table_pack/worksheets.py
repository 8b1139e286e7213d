"""The sheets to fill in: before the first node, from Load to Run, and when an evening ends."""

from itertools import zip_longest

from neonpress.press import symbols
from neonpress.press.flow import stacked
from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Style
from neonpress.press.type.prose import Measure
from neonpress.publishing import frame, typeset
from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import Column, Paragraph, Row, Section, Table
from neonpress.verge.documents.table_pack.forms import PROSE, SEATS, SPACE, Form
from neonpress.verge.reading.catalog import catalog_of

_PLAYERS = SEATS - 1  # the GM buys no character


def compile_sheet(form: Form) -> None:
    """Who is playing, and what they agree on."""
    pen, say = form.pen, form.say
    top, body = form.page(say("title"), say("note")).cut_top(18, SPACE)
    form.fields(top, game=3, date=1)
    seats, middle, themes, limits = body.rows((29, 25, 16, 30), SPACE)
    materials, seats = form.part(seats, "table", "1", 0).cut_bottom(14, 8)
    for side, half in enumerate(seats.columns(2, frame.GUTTER)):
        cells = form.grid(half, {"name": 6, "pen": 2.6, "gm": 1.1}, SEATS // 2)
        form.seat_badges(cells, side * SEATS // 2)
        for *_, gm in cells:
            frame.checkbox(pen, Rect.around(gm.cx, gm.cy, 9))
    form.ticks(materials, "paper", "pens", "dice", "tokens")
    genre, tone = middle.columns(2, frame.GUTTER)
    frame.ruled(pen, form.part(genre, "genre", "2", 60))
    for number, row in enumerate(form.part(tone, "tone", "3", 60).rows(4), 1):
        left, scale, right = row.columns((34, 120, 50), 6)
        pen.label(left, say(f"tone.{number}.low"), frame.STRONG, "right")
        pen.label(right, say(f"tone.{number}.high"), frame.STRONG, "left")
        stops = scale.columns(5)
        pen.line([(stops[0].cx, row.cy), (stops[-1].cx, row.cy)], pen.theme.second, 0.8)
        for stop in stops:
            pen.circle(stop.cx, stop.cy, 4, WHITE, pen.theme.second, 0.8)
    frame.ruled(pen, form.part(themes, "themes", "4"))
    limits = form.part(limits, "limits", "5")
    if overruled(form.content, "words", "verge.compile.never-text", "verge.limits"):
        frame.ruled(pen, limits)  # the three boxes are the usual rule's
        return
    for id, column in zip(("never", "off-screen", "time-out"), limits.columns(3, 8), strict=True):
        head, inside = frame.panel(pen, column, stroke=pen.theme.accent).cut_top(10, 2)
        pen.label(head, say.upper(say(id)), frame.tag(pen.theme, 9), "left")
        frame.ruled(pen, form.text(inside, say(f"{id}-text"), 34, 0))


def ledger(form: Form) -> None:
    """Every token accounted for."""
    pen, rate = form.pen, catalog_of(form.content).options.cash_out_rate
    body = form.page(form.say("title"), form.say("note"))
    cash, auction, trouble = body.rows((36, 34, 30), SPACE)
    shares = {"name": 2.6, "nodes": 1, "edges": 1, "total": 1, "paid": 1, "left": 1}
    cells = form.grid(form.part(cash, "cash-out", "1", 46), shares, SEATS, "left")
    form.seat_badges(cells)
    for row in cells:
        for sign, cell in zip(
            ("+", "=" if rate == 1 else f"×{rate}", "−", "="), row[2:], strict=True
        ):
            pen.circle(cell.x, cell.cy, 5, WHITE, pen.theme.line, 0.4)
            with pen.decoration():  # the same sum in every row, which the text above gives
                pen.label(Rect.around(cell.x, cell.cy, 16), sign, Style("bold", 8, pen.theme.muted))
    shares = {"person": 2.6, "reserve": 0.8, "bids": 1.9, "winner": 1.3, "paid": 1}
    form.grid(form.part(auction, "auction", "2", 46), shares, _PLAYERS, "paid")
    shares = {"from-left": 3, "character": 2, "from-right": 3}
    room = form.part(trouble, "complications", "3")
    for left, middle, right in form.grid(room, shares, _PLAYERS, "character"):
        for start, end in ((left.right - 14, middle.x + 5), (right.x + 14, middle.right - 5)):
            symbols.arrow(pen, [(start, middle.cy), (end, middle.cy)], pen.theme.accent, 1, 5)


def record(form: Form) -> None:
    """All that is lost when the tokens are swept off the network."""
    pen, say = form.pen, form.say
    top, body = form.page(say("title"), say("note")).cut_top(18, SPACE)
    form.fields(top, game=3, date=1.3, next=2)
    packing, body = body.cut_bottom(26, SPACE)
    ids = ("top", "seats", "changes")
    lines = zip_longest(*(say(f"typed-{id}").splitlines() for id in ids), fillvalue="")
    table = Table([Column(say(id)) for id in ids], [*map(Row, lines)], "close")
    typing = Section(say("typing"), [Paragraph(say("typing-text")), table])
    typed = stacked(typeset.strips([typing], Measure(pen.setup, body.width, PROSE)))
    foot, body = body.cut_bottom(typed.height, SPACE)
    seats, changes, story = body.rows((36, 26, 21), SPACE)
    shares = {"name": 1.9, "character": 2, "tokens": 0.85, "nodes": 4}
    form.seat_badges(form.grid(form.part(seats, "seats", most=0), shares, SEATS, "tokens"))
    form.grid(form.part(changes, "changes", most=0), {"element": 3, "marks": 1.3, "story": 4.45}, 6)
    threads, shot = story.columns(2, frame.GUTTER)
    frame.ruled(pen, form.part(threads, "threads"))
    box, arm = form.part(shot, "shot").inset(0.6), 14
    for x, across in ((box.x, arm), (box.right, -arm)):
        for y, up in ((box.y, arm), (box.top, -arm)):
            pen.line([(x + across, y), (x, y), (x, y + up)], pen.theme.ink, 1.2)
    pen.line([(box.cx - 5, box.cy), (box.cx + 5, box.cy)])
    pen.line([(box.cx, box.cy - 5), (box.cx, box.cy + 5)])
    pen.circle(box.x + 11, box.top - 11, 2.8, fill=pen.theme.accent)
    pen.text(box.x + 17, box.top - 13.5, say.upper(say("recording")), frame.tag(pen.theme))
    typed.draw(pen, foot)
    packing = frame.panel(pen, packing, pen.theme.second_tint)
    form.ticks(packing, "counted", "noted", "photographed", "limits")
