"""Fitting a card's words: they wrap, then shrink to the floor, then go on to another card."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from neonpress.core.theme import Theme
from neonpress.press.pen import Style
from neonpress.press.type.text import Block, Line, Span

Role = Literal["aspect", "effect", "constraint", "in-use", "note", "house", "flavor"]
Wrap = Callable[[str, float, Style], Block]

FLOOR = 7.5
CAPTION = 6.5
# Constraints and "in use" hang their labels in a column this wide.
HANG = 27.0
_HUNG = {"constraint", "in-use", "house"}

# Sizes on a poker card. Nearly every card takes the first, so that a deck looks like one deck.
_ASPECT_SIZES = (13, 11.5, 10, 8.5)
_ASPECT_LEADING = 1.1
_ASPECT_HEIGHT = 2 * _ASPECT_SIZES[0] * _ASPECT_LEADING
# Of the effect, the body and the flavor.
_STEPS = ((11, 9, 8), (10, 8.5, FLOOR), (9, FLOOR, FLOOR), (FLOOR, FLOOR, FLOOR))
_GAPS: dict[Role, float] = {
    "effect": 0,
    "constraint": 2.5,
    "in-use": 2.5,
    "note": 3.5,
    "house": 3.5,
    "flavor": 4,
}


class Passage(NamedTuple):
    """`label` hangs beside the first line."""

    role: Role
    text: str
    label: str = ""


class Part(NamedTuple):
    """A passage, or as much of it as one card holds, with the least gap above it."""

    role: Role
    block: Block
    label: str
    gap: float

    @property
    def indent(self) -> float:
        return HANG if self.role in _HUNG else 0


def height(parts: Sequence[Part]) -> float:
    return sum([part.block.height + part.gap for part in parts])


class Typesetter:
    """Sets passages in a column of one width. `scale` enlarges the type for larger cards."""

    def __init__(self, wrap: Wrap, theme: Theme, width: float, scale: float) -> None:
        self._wrap, self._width, self._head = wrap, width, _ASPECT_HEIGHT * scale
        larger = [[size * scale for size in _STEPS[0]]] if scale > 1 else []
        self._steps = [_styles(theme, *sizes) for sizes in (*larger, *_STEPS)]
        self._aspects = [
            Style("display", s * scale, leading=_ASPECT_LEADING) for s in _ASPECT_SIZES
        ]

    def cards(
        self, aspect: str, passages: Sequence[Passage], first: float, later: float
    ) -> list[list[Part]]:
        """The parts for each card, given the height free on the first and on any later one."""
        head = self._aspect(aspect)
        for styles in self._steps:
            parts = [head, *(self._set(passage, styles[passage.role]) for passage in passages)]
            if height(parts) <= first:
                return [parts]
        closer = [part._replace(gap=part.gap / 3) for part in parts]
        if height(closer) <= first:
            return [closer]
        # The aspect heads the later cards too, unless it would crowd them.
        return _continued(parts, first, later, head if head.block.height < later / 4 else None)

    def _aspect(self, text: str) -> Part:
        """Its gap pads it to the height that every head has; it shrinks before a head grows."""
        for style in self._aspects:
            block = self._wrap(text, self._width, style)
            if block.height <= self._head + 0.01 and not _breaks_a_word(text, block):
                break
        return Part("aspect", self._balanced(text, block), "", max(0, self._head - block.height))

    def _balanced(self, text: str, block: Block) -> Block:
        """Two lines of like length, in place of a full one and a lone short word."""
        if len(block.lines) != 2 or block.lines[1].width > block.lines[0].width / 2:
            return block
        better = self._wrap(text, block.lines[0].width - 1, block.style)
        return block if len(better.lines) != 2 or _breaks_a_word(text, better) else better

    def _set(self, passage: Passage, style: Style) -> Part:
        role, text, label = passage
        width = self._width - HANG if role in _HUNG else self._width
        return Part(role, self._wrap(text, width, style), label, _GAPS[role])


def _continued(
    parts: list[Part], room: float, later: float, reminder: Part | None
) -> list[list[Part]]:
    cards: list[list[Part]] = [[]]
    for part in parts:
        while part.block.lines:
            here, rest = part.block.split(room - part.gap)
            if len(here.lines) == 1 and rest.lines:  # one line alone is a poor start
                here, rest = Block((), here.style), part.block
            if here.lines:
                cards[-1].append(part._replace(block=here))
                room -= here.height + part.gap
            part = part._replace(block=rest, label="" if here.lines else part.label)
            if rest.lines:
                cards.append([reminder] if reminder else [])
                room = later - height(cards[-1])
    return cards


def abridged(block: Block, room: float, ellipsis: float) -> Block:
    """For a name that is printed in full elsewhere: the lines that fit, the last an ellipsis."""
    here, rest = block.split(room)
    if not rest.lines:
        return block
    return Block((*here.lines[:-1], Line((Span("…", block.style),), ellipsis)), block.style)


def _breaks_a_word(text: str, block: Block) -> bool:
    if len(block.lines) < 2:
        return False
    set_words = sum([len(span.text.split()) for line in block.lines for span in line.spans])
    return set_words > len(text.split())


def _styles(theme: Theme, effect: float, body: float, flavor: float) -> dict[Role, Style]:
    plain = Style("narrow", body, leading=1.15)
    return {
        # At the floor the effect is a long text, which reads badly in bold.
        "effect": Style("bold" if effect > FLOOR else "regular", effect, leading=1.18),
        "constraint": plain,
        "in-use": plain,
        "note": Style("regular", FLOOR, theme.muted, leading=1.2),
        "house": Style("regular", FLOOR, theme.muted, leading=1.2),
        "flavor": Style("italic", flavor, theme.muted, leading=1.15),
    }
