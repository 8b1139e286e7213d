"""Fitting an upgrade's words. Each sort of row has its own height, so that cards agree.

A longer text takes what other rows leave, then shrinks to the floor, then takes room from the art,
and then goes on to another card.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from neonpress.cards.text import FLOOR, Wrap, balanced, breaks_a_word
from neonpress.core.theme import Theme
from neonpress.press.pen import Style
from neonpress.press.type.text import Block

Role = Literal["aspect", "effect", "limit", "in-use", "flavor"]

PADDING = 5.0  # beside the effect, in its panel

# The gap above each row, and its usual height.
_ROWS: dict[Role, tuple[float, float]] = {
    "aspect": (4, 27),
    "effect": (2.5, 23),
    "limit": (3, 20),
    "in-use": (3, 20),
    "flavor": (1, 17.5),
}
USUAL_HEIGHT = sum(gap + height for gap, height in _ROWS.values())
_CENTRED = ("aspect", "effect", "flavor")
_ASPECTS = [Style("display", size, leading=1.08) for size in (12.5, 11, 10, 8.5)]
_EFFECTS = [
    Style("bold", 11.5, leading=1.3),
    Style("bold", 10, leading=1.3),
    Style("bold", 9, leading=1.15),
    Style("narrow-bold", 9, leading=1.15),
]
_LONG_EFFECT = Style("regular", FLOOR, leading=1.2)  # a long text reads badly in bold


class Passage(NamedTuple):
    """`label` hangs beside the first line. A `quiet` passage is small print."""

    role: Role
    text: str
    label: str = ""
    quiet: bool = False


class Part(NamedTuple):
    """A passage, or as much of it as one card holds, ready to draw."""

    role: Role
    label: str
    lines: tuple[str, ...]
    style: Style
    height: float


class Rows(NamedTuple):
    """How far down the text each part starts, and the top and the height of each sort of row."""

    downs: tuple[float, ...]
    bands: tuple[tuple[Role, float, float], ...]
    height: float


class Setting(NamedTuple):
    parts: list[Part]
    rows: Rows


class Typesetter:
    """Sets passages in a column of one width, with a column `hang` wide for their labels."""

    def __init__(self, wrap: Wrap, theme: Theme, width: float, hang: float) -> None:
        self._wrap, self._width = wrap, width
        self.indents = {"aspect": 0, "effect": PADDING, "limit": hang, "in-use": hang, "flavor": 0}
        self._bodies = (Style("narrow", 9, leading=1.105), Style("narrow", FLOOR, leading=1.15))
        # A deck says the same things over and over.
        self._part = lru_cache(maxsize=1 << 12)(self._set)
        self._quiet = Style("narrow", FLOOR, theme.muted, leading=1.25)
        self._flavor = Style("italic", FLOOR, theme.muted, leading=1.15)

    def cards(
        self, passages: Sequence[Passage], usual: float, most: float, later: float
    ) -> list[Setting]:
        """Given the height usually free, the most that the art can yield, and a later card's."""
        for body in self._bodies:
            parts = [self._part(passage, body) for passage in passages]
            if (rows := _rows(_shape(parts), usual)).height <= usual + 0.01:
                return [Setting(parts, rows)]
        if rows.height > most:
            parts = [self._set(passage, body, smallest=True) for passage in passages]
        if (rows := _rows(_shape(parts), usual)).height <= most + 0.01:
            return [Setting(parts, rows)]
        # The aspect heads the later cards too, unless it would crowd them.
        reminder = parts[:1] if parts[0].height < later / 4 else []
        shares = _continued(parts, most, later, reminder)
        return [Setting(each, _rows(_shape(each), 0)) for each in shares]

    def _set(self, passage: Passage, body: Style, smallest: bool = False) -> Part:
        role, text, label, quiet = passage
        if role == "aspect":
            block = self._largest(role, text, _ASPECTS[-2:] if smallest else _ASPECTS)
        elif role == "effect":
            block = self._largest(role, text, _EFFECTS[-1:] if smallest else _EFFECTS)
            if len(block.lines) > 4:
                block = self._wrap(text, self._width - 2 * PADDING, _LONG_EFFECT)
        else:
            style = self._flavor if role == "flavor" else self._quiet if quiet else body
            block = self._wrap(text, width := self._width - self.indents[role], style)
            if role == "limit" and len(block.lines) == 2:  # one line, if the floor allows it
                small = style._replace(size=FLOOR, leading=style.size * style.leading / FLOOR)
                block = min(block, self._wrap(text, width, small), key=lambda each: len(each.lines))
        block = balanced(self._wrap, text, block)
        return Part(role, label, block.texts, block.style, block.height)

    def _largest(self, role: Role, text: str, styles: Sequence[Style]) -> Block:
        """It shrinks before its row grows."""
        for style in styles:
            block = self._wrap(text, self._width - 2 * self.indents[role], style)
            if block.height <= _ROWS[role][1] + 0.01 and not breaks_a_word(text, block):
                break
        return block


def _shape(parts: Sequence[Part]) -> tuple[tuple[Role, float], ...]:
    return tuple([(part.role, part.height) for part in parts])


@lru_cache(maxsize=1 << 10)
def _rows(shape: tuple[tuple[Role, float], ...], room: float) -> Rows:
    """Rows are filled out to their usual heights from the top, for as long as the room lasts."""
    groups = {role: [height for each, height in shape if each == role] for role, _ in shape}
    natural = {role: sum(heights) + 2 * (role == "effect") for role, heights in groups.items()}
    spare = max(0, room - sum(_ROWS[role][0] + height for role, height in natural.items()))
    down, downs, bands = 0.0, list[float](), []
    for role, heights in groups.items():
        gap, usual = _ROWS[role]
        more = min(spare, max(0, usual - natural[role]))
        bands.append((role, down + gap, natural[role] + more))
        first = down + gap + (more / 2 + (role == "effect") if role in _CENTRED else 0)
        downs += accumulate(heights[:-1], initial=first)
        spare, down = spare - more, down + gap + natural[role] + more
    return Rows(tuple(downs), tuple(bands), max(room, down))


def _continued(
    parts: list[Part], room: float, later: float, reminder: list[Part]
) -> list[list[Part]]:
    cards: list[list[Part]] = [[]]
    for role, label, lines, style, _ in parts:
        step = style.size * style.leading
        while lines:
            free = room - _rows((*_shape(cards[-1]), (role, 0)), 0).height
            count = min(len(lines), int((free + 0.01) / step))
            if count == len(lines) or count > 1:  # one line alone is a poor start
                cards[-1].append(Part(role, label, lines[:count], style, count * step))
                label, lines = "", lines[count:]
            if lines:
                cards.append([*reminder])
                room = later
    return cards
