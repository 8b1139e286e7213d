"""The signal-and-noise mat: both sides lay their signals side by side, and the longer wins."""

import re
from math import ceil

from neonpress.core.text import counted
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.units import MM
from neonpress.publishing import frame
from neonpress.verge.documents.table_pack import forms
from neonpress.verge.documents.table_pack.forms import Pack
from neonpress.verge.reading.catalog import catalog_of

# Room for the larger of the two common dice, which is 16 mm.
DIE_ROOM = 17 * MM

_SCALE_HEIGHT = 22.0
_STEPS_HEIGHT = 140.0
_PLAYER_POOL = "Roll your character’s **power**, plus the help of an ally or a tool."
_OPPONENT_POOL = "Roll the **power** or **value** of whatever the goal would change."


def draw(pack: Pack) -> None:
    pen, theme = pack.pdf, pack.pdf.theme
    note = "The longer line wins. The higher face narrates."
    steps, body = pack.page("Signal and noise", note, house=True).cut_bottom(_STEPS_HEIGHT, 12)
    slots = int(body.width / (DIE_ROOM + 3))
    track = body.width / slots
    tray = (body.height - _SCALE_HEIGHT - 2 * track) / 2
    far, far_signal, scale, near_signal, near = body.rows((tray, track, _SCALE_HEIGHT, track, tray))
    _side(pack, far.cut_bottom(6)[1], "Opponent", _OPPONENT_POOL, theme.second)
    _side(pack, near.cut_top(6)[1], "Player", _PLAYER_POOL, theme.accent)
    _signal(pen, far_signal, slots, theme.second, theme.second_tint)
    _signal(pen, near_signal, slots, theme.accent, theme.accent_tint)
    for strength, cell in enumerate(scale.columns(slots), 1):
        label = f"{strength}+" if strength == slots else str(strength)
        pen.label(cell, label, Style("display", 14))
    _steps(pack, steps)


def _signal(pen: Pen, box: Rect, slots: int, ink: str, tint: str) -> None:
    cells = box.columns(slots)
    for cell in cells:
        pen.rect(Rect.around(cell.cx, cell.cy, DIE_ROOM), tint, ink, 1.1, radius=7)
    pen.label(cells[0], "SIGNAL", frame.tag(pen.theme, 8)._replace(colour=ink))


def _side(pack: Pack, box: Rect, title: str, pool: str, ink: str) -> None:
    """A tray for the noise, and beside it where the dice come from and a count of amplifies."""
    pen, times = pack.pdf, catalog_of(pack.content).options.max_amplifies
    side, tray = box.cut_left(112, 8)
    head, rest = side.cut_top(24)
    pen.label(head, title.upper(), Style("display", 19, ink), "left")
    pen.shape(chamfered(tray.inset(0.5), 12), WHITE, ink, 1)
    for row in tray.inset(10).rows(int(tray.height / 16))[1:]:
        for cell in row.columns(int(tray.width / 16)):
            pen.circle(cell.cx, cell.cy, 0.6, fill=pen.theme.line)
    pen.text(tray.x + 14, tray.top - 17, "NOISE", frame.tag(pen.theme, 9)._replace(colour=ink))
    rest = forms.prose(pen, rest, pool, 10)
    if not times:
        return
    across = 3 if times <= 6 else 5
    size = rest.width / across
    rest = rest.cut_bottom(ceil(times / across) * size + 12)[0]
    label, rest = rest.cut_top(12)
    pen.label(label, "AMPLIFIES USED", frame.tag(pen.theme)._replace(colour=ink), "left")
    for i in range(times):
        x, y = rest.x + size * (i % across + 0.5), rest.top - size * (i // across + 0.5)
        pen.circle(x, y, size / 2 - 2, WHITE, ink, 0.8, dash=(2, 2))
        pen.label(Rect.around(x, y, size), str(i + 1), Style("display", 11, ink))


def _steps(pack: Pack, box: Rect) -> None:
    pen, options, mark = pack.pdf, catalog_of(pack.content).options, pack.mark
    steps = {
        "Buy": f"Each side may add up to **{counted(options.max_bought_dice, 'die', 'dice')}**, at "
        f"**{counted(options.die_price, 'token')}** each. The player buys first.{mark('buy-dice')}",
        "Roll": "Pick one set of matching dice as your **signal**. The rest is **noise**. "
        f"The opponent picks first.{mark('conflict-order')}",
        "Amplify": f"Pay **{counted(options.amplify_price, 'token')}** to reroll your noise and "
        f"add matches, up to **{counted(options.max_amplifies, 'time')}**; the opponent no more "
        f"often than the player.{mark('amplify-limits')}",
        "Win": "**Strength** is the number of dice in a signal, and the stronger wins. Ties go to "
        f"the higher face, then to the opponent.{mark('winner-tie')}",
        "Bribe": "The loser may make one offer of tokens, to have an effect dropped or allowed."
        f"{mark('bribe-details')}",
        "Narrate": "**Frequency** is the signal’s face. The higher narrates, win or lose. "
        f"If they match, the winner does.{mark('narrator-tie')}",
    }
    if not options.max_bought_dice:
        steps["Buy"] = f"Nobody buys dice at this table.{mark('buy-dice')}"
    if not options.max_amplifies:
        steps["Amplify"] = f"Nobody amplifies at this table.{mark('amplify-limits')}"
    cells = [cell for row in box.rows(2, 6) for cell in row.columns(3, 12)]
    for number, ((title, text), cell) in enumerate(zip(steps.items(), cells, strict=True), 1):
        # A number stays on the line of its noun.
        forms.part(pen, cell, title, re.sub(r"(?<=\d) ", "\u00a0", text), str(number))
