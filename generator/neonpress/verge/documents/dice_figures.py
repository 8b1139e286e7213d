"""Rolls drawn as dice. The rules read each one, so a caption cannot disagree with its picture."""

from collections.abc import Sequence

from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.publishing import frame
from neonpress.publishing.model import Figure
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.rules import dice
from neonpress.verge.rules.dice import Roll

_PLAYER = dice.read_roll((1, 2, 4, 4, 4, 5, 6))
_REROLLED = (2, 3, 4, 6)
_OPPONENT = dice.read_roll((1, 2, 3, 6, 6))
_SMALL_DIE = 16.0


def signal(content: Content) -> Figure:
    say = briefs.words(content, "figures")

    def draw(pen: Pen, box: Rect) -> None:
        size = min(24, box.width / 9.5)
        left = box.cx - size * _length(_PLAYER) / 2
        groups = _draw_roll(pen, left, box.top - size, size, _PLAYER, pen.theme.accent)
        inks = {"signal-label": pen.theme.accent, "noise-label": pen.theme.muted}
        for group, (name, ink) in zip(groups, inks.items(), strict=True):
            y, style = group.y - 3, frame.tag(pen.theme)._replace(colour=ink)
            bracket = [(group.x, y), (group.x, y - 3), (group.right, y - 3), (group.right, y)]
            pen.line(bracket, ink, 0.7)
            pen.label(Rect(group.x, y - 14, group.width, 9), say.upper(say(name)), style)

    scores = {"strength": _PLAYER.strength, "frequency": _PLAYER.frequency}
    caption = briefs.caption(content, "signal", "verge.strength", "verge.frequency", **scores)
    return Figure(_alt(content, say("roll"), _PLAYER), lambda _: [Strip(39, draw)], caption)


def amplify(content: Content) -> Figure:
    say, after = briefs.words(content, "figures"), dice.amplify(_PLAYER, _REROLLED)
    scores = {"before": _PLAYER.strength, "after": after.strength}
    caption = briefs.caption(content, "amplify", "verge.amplify", **scores)
    return rolls(content, [(say("before"), _PLAYER, False), (say("after"), after, False)], caption)


def conflict(content: Content) -> Figure:
    say, outcome = briefs.words(content, "figures"), dice.compare(_PLAYER, _OPPONENT)
    scores = {"mine": _PLAYER.strength, "theirs": _OPPONENT.strength, "margin": outcome.margin}
    scores |= {"my_face": _PLAYER.frequency, "their_face": _OPPONENT.frequency}
    sides = {"winner": outcome.winner, "narrator": outcome.narrator}
    caption = briefs.caption(
        content, "conflict", "verge.winner", "verge.narrator", **scores, **sides
    )
    rows = [(say("player"), _PLAYER, False), (say("opponent"), _OPPONENT, True)]
    return rolls(content, rows, caption)


def rolls(content: Content, rows: Sequence[tuple[str, Roll, bool]], caption: str = "") -> Figure:
    """Each row is a name, a roll, and whether it is the opponent's."""

    def draw(pen: Pen, box: Rect) -> None:
        size = min(_SMALL_DIE, (box.width - 58) / max(_length(roll) for _, roll, _ in rows))
        for (name, roll, opposing), row in zip(rows, box.rows(len(rows), 5), strict=True):
            colour = pen.theme.second if opposing else pen.theme.accent
            pen.label(
                row.cut_left(55)[0], pen.words.upper(name), Style("display", 8, colour, 0.6), "left"
            )
            _draw_roll(pen, row.x + 58, row.cy - size / 2, size, roll, colour)

    alt = " ".join(_alt(content, name, roll) for name, roll, _ in rows)
    return Figure(alt, lambda _: [Strip(len(rows) * (_SMALL_DIE + 5) - 5, draw)], caption)


def _alt(content: Content, name: str, roll: Roll) -> str:
    signal, noise = (content.words.listed([*map(str, each)]) for each in (roll.signal, roll.noise))
    say = briefs.words(content, "figures")
    return say("roll-alt", name=name, signal=signal, noise=noise, count=len(roll.noise))


def _length(roll: Roll) -> float:
    """In dice."""
    return len(roll.dice) * 1.15 + 0.35


def _draw_roll(pen: Pen, x: float, y: float, size: float, roll: Roll, colour: str) -> list[Rect]:
    """The signal solid, then the noise in outline. Gives the box of each."""
    groups = []
    for faces, ink, solid in ((roll.signal, colour, True), (roll.noise, pen.theme.muted, False)):
        for i, face in enumerate(faces):
            symbols.die(pen, Rect(x + i * size * 1.15, y, size, size), face, ink, solid)
        groups.append(Rect(x, y, size * (len(faces) * 1.15 - 0.15), size))
        x = groups[-1].right + size * 0.65
    return groups
