"""Rolls drawn as dice. The rules read each one, so a caption cannot disagree with its picture."""

from functools import partial

from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.publishing import frame
from neonpress.publishing.book import blocks
from neonpress.verge.rules import dice
from neonpress.verge.rules.dice import Roll

_PLAYER = dice.read_roll((1, 2, 4, 4, 4, 5, 6))
_REROLLED = (2, 3, 4, 6)
_OPPONENT = dice.read_roll((1, 2, 3, 6, 6))
_SMALL_DIE = 16.0


def signal(measure: Measure) -> list[Strip]:
    def draw(pen: Pen, box: Rect) -> None:
        size = min(24, box.width / 9.5)
        left = box.cx - _width(_PLAYER, size) / 2
        groups = _draw_roll(pen, left, box.top - size, size, _PLAYER, pen.theme.accent)
        inks = (pen.theme.accent, pen.theme.muted)
        for group, name, ink in zip(groups, ("SIGNAL", "NOISE"), inks, strict=True):
            y = group.y - 3
            bracket = [(group.x, y), (group.x, y - 3), (group.right, y - 3), (group.right, y)]
            pen.line(bracket, ink, 0.7)
            pen.text(group.cx, y - 12, name, frame.tag(pen.theme)._replace(colour=ink), "centre")

    words = (
        f"**Strength {_PLAYER.strength}** is how many match. "
        f"**Frequency {_PLAYER.frequency}** is their face."
    )
    return blocks.figure(39, draw, words, measure)


def amplify(measure: Measure) -> list[Strip]:
    after = dice.amplify(_PLAYER, _REROLLED)
    rows = [("Before", _PLAYER, False), ("After", after, False)]
    words = (
        f"The noise is rerolled, and strength goes from {_PLAYER.strength} to **{after.strength}**."
    )
    return blocks.figure(2 * _SMALL_DIE + 5, partial(_draw_rows, rows), words, measure)


def conflict(measure: Measure) -> list[Strip]:
    outcome = dice.compare(_PLAYER, _OPPONENT)
    rows = [("Player", _PLAYER, False), ("Opponent", _OPPONENT, True)]
    words = (
        f"Strength {_PLAYER.strength} to {_OPPONENT.strength}: **the {outcome.winner} wins**, by a "
        f"margin of {outcome.margin}. Frequency\u00a0{_PLAYER.frequency} to\u00a0"
        f"{_OPPONENT.frequency}: "
        f"**the {outcome.narrator} narrates**."
    )
    return blocks.figure(2 * _SMALL_DIE + 5, partial(_draw_rows, rows), words, measure)


def _draw_rows(rows: list[tuple[str, Roll, bool]], pen: Pen, box: Rect) -> None:
    for (name, roll, opposing), row in zip(rows, box.rows(len(rows), 5), strict=True):
        colour = pen.theme.second if opposing else pen.theme.accent
        pen.label(row, name.upper(), Style("display", 8, colour, 0.6), "left")
        _draw_roll(pen, row.x + 58, row.y, _SMALL_DIE, roll, colour)


def _width(roll: Roll, size: float) -> float:
    return size * (len(roll.dice) * 1.15 + 0.35)


def _draw_roll(pen: Pen, x: float, y: float, size: float, roll: Roll, colour: str) -> list[Rect]:
    """The signal solid, then the noise in outline. Gives the box of each."""
    groups = []
    for faces, ink, solid in ((roll.signal, colour, True), (roll.noise, pen.theme.muted, False)):
        for i, face in enumerate(faces):
            symbols.die(pen, Rect(x + i * size * 1.15, y, size, size), face, ink, solid)
        groups.append(Rect(x, y, size * (len(faces) * 1.15 - 0.15), size))
        x = groups[-1].right + size * 0.65
    return groups
