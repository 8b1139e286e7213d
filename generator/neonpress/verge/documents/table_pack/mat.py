"""The signal-and-noise mat: both sides lay their signals side by side, and the longer wins."""

from math import ceil

from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Style
from neonpress.press.units import MM
from neonpress.publishing import frame
from neonpress.publishing.briefs import overruled
from neonpress.verge.documents.table_pack.forms import Form
from neonpress.verge.reading.catalog import catalog_of

# Room for the larger of the two common dice, which is 16 mm.
DIE_ROOM = 17 * MM

_SCALE_HEIGHT = 22.0
_STEPS = (("buy", "roll", "amplify"), ("win", "bribe", "narrate"))
_TALLEST_STEP = 92.0


def draw(form: Form) -> None:
    pen, say, theme = form.pen, form.say, form.pen.theme
    stale = overruled(form.content, "words", "verge.mat.note", "verge.winner", "verge.narrator")
    body = form.page(say("title"), "" if stale else say("note"))
    width = body.columns(3, 12)[0].width
    heights = [
        frame.HEADING_HEIGHT
        + max(form.fitted(say(f"{id}-text"), width, _TALLEST_STEP).height for id in row)
        for row in _STEPS
    ]
    steps, body = body.cut_bottom(sum(heights) + 8, 12)
    slots = int(body.width / (DIE_ROOM + 3))
    track = body.width / slots
    tray = (body.height - _SCALE_HEIGHT - 2 * track) / 2
    far, far_signal, scale, near_signal, near = body.rows((tray, track, _SCALE_HEIGHT, track, tray))
    _side(form, far.cut_bottom(6)[1], "opponent", theme.second)
    with pen.figure(say("alt", count=slots)):
        _signal(form, far_signal, slots, theme.second, theme.second_tint)
        _signal(form, near_signal, slots, theme.accent, theme.accent_tint)
        for n, cell in enumerate(scale.columns(slots), 1):
            pen.label(cell, f"{n}+" if n == slots else str(n), Style("display", 14))
    _side(form, near.cut_top(6)[1], "player", theme.accent)
    cells = [cell for row in steps.rows(heights, 8) for cell in row.columns(3, 12)]
    for number, (id, cell) in enumerate(zip(sum(_STEPS, ()), cells, strict=True), 1):
        form.part(cell, id, str(number), _TALLEST_STEP)


def _signal(form: Form, box: Rect, slots: int, ink: str, tint: str) -> None:
    pen, cells = form.pen, [Rect.around(each.cx, each.cy, DIE_ROOM) for each in box.columns(slots)]
    for cell in cells:
        pen.rect(cell, tint, ink, 1.1, radius=7)
    style = frame.tag(pen.theme, 8)._replace(colour=ink)
    pen.label(cells[0].inset(2), form.say.upper(form.say("signal")), style)


def _side(form: Form, box: Rect, id: str, ink: str) -> None:
    """A tray for the noise, and beside it where the dice come from and a count of amplifies."""
    pen, say, times = form.pen, form.say, catalog_of(form.content).options.max_amplifies
    side, tray = box.cut_left(112, 8)
    head, rest = side.cut_top(24)
    pen.label(head, say.upper(say(id)), Style("display", 19, ink), "left")
    pen.shape(chamfered(tray.inset(0.5), 12), WHITE, ink, 1)
    for row in tray.inset(10).rows(int(tray.height / 16))[1:]:
        for cell in row.columns(int(tray.width / 16)):
            pen.circle(cell.cx, cell.cy, 0.6, fill=pen.theme.line)
    across = 3 if times <= 6 else 5
    size = rest.width / across
    count, rest = rest.cut_bottom(ceil(times / across) * size + 12)
    form.text(rest, say(f"{id}-text"), rest.height - 4)
    style = frame.tag(pen.theme, 9)._replace(colour=ink)
    pen.text(tray.x + 14, tray.top - 17, say.upper(say("noise")), style)
    head, count = count.cut_top(12)
    if times:
        pen.label(
            head, say.upper(say("amplifies")), frame.tag(pen.theme)._replace(colour=ink), "left"
        )
    for i in range(times):
        x, y = count.x + size * (i % across + 0.5), count.top - size * (i // across + 0.5)
        pen.circle(x, y, size / 2 - 2, WHITE, ink, 0.8, dash=(2, 2))
        pen.label(Rect.around(x, y, size), str(i + 1), Style("display", 11, ink))
