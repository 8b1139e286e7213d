"""Fitting a card's words: they wrap, then shrink to the floor, then go on to another card."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from neonpress.core.theme import Theme
from neonpress.press.pen import Style
from neonpress.press.text import Block, Line, Span

Role = Literal["aspect", "effect", "constraint", "in-use", "note", "house", "flavor"]
Wrap = Callable[[str, float, Style], Block]

FLOOR = 7.5
CAPTION = 6.5
# Constraints and "in use" hang their labels in a column this wide.
HANG = 27.0
_HUNG = {"constraint", "in-use", "house"}

# The sizes of aspect, effect, body and flavor on a poker card, largest first.
_STEPS = ((15, 12, 9, 8.5), (14, 11, 8.5, 8), (12.5, 10, 8, FLOOR), (11, 9, FLOOR, FLOOR))
_LAST_STEP = (9, FLOOR, FLOOR, FLOOR)
_GAPS: dict[Role, float] = {
    "aspect": 0,
    "effect": 0,
    "constraint": 2.5,
    "in-use": 3.5,
    "note": 3.5,
    "house": 3.5,
    "flavor": 5,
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
        self._wrap, self._width = wrap, width
        larger = [[size * scale for size in _STEPS[0]]] if scale > 1 else []
        self._steps = [_styles(theme, *sizes) for sizes in (*larger, *_STEPS, _LAST_STEP)]

    def cards(self, passages: Sequence[Passage], first: float, later: float) -> list[list[Part]]:
        """The parts for each card, given the height free on the first and on any later one.

        The first passage is the aspect.
        """
        aspect, *body = passages
        for step, styles in enumerate(self._steps):
            parts = [self._aspect(aspect, step), *(self._set(p, styles[p.role]) for p in body)]
            if height(parts) <= first:
                return [[self._balanced(aspect, parts[0]), *parts[1:]]]
        closer = [part._replace(gap=part.gap / 3) for part in parts]
        if height(closer) <= first:
            return [closer]
        # The aspect heads the later cards too, unless it would crowd them.
        reminder = parts[0] if parts[0].block.height < later / 4 else None
        return _continued(parts, first, later, reminder)

    def _aspect(self, aspect: Passage, step: int) -> Part:
        """Smaller than the step says, if that keeps a long word whole."""
        for styles in self._steps[step:]:
            part = self._set(aspect, styles["aspect"])
            if not _breaks_a_word(aspect.text, part.block):
                break
        return part

    def _balanced(self, aspect: Passage, part: Part) -> Part:
        """Two lines of like length, in place of a full one and a lone short word."""
        lines = part.block.lines
        if len(lines) != 2 or lines[1].width > lines[0].width / 2:
            return part
        block = self._wrap(aspect.text, lines[0].width - 1, part.block.style)
        if len(block.lines) > 2 or _breaks_a_word(aspect.text, block):
            return part
        return part._replace(block=block)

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


def _styles(
    theme: Theme, aspect: float, effect: float, body: float, flavor: float
) -> dict[Role, Style]:
    plain = Style("regular", body, leading=1.2)
    return {
        "aspect": Style("display", aspect, leading=1.1),
        # At the floor the effect is a long text, which reads badly in bold.
        "effect": Style("bold" if effect > FLOOR else "regular", effect, leading=1.18),
        "constraint": plain,
        "in-use": plain,
        "note": Style("regular", FLOOR, theme.muted, leading=1.2),
        "house": Style("regular", FLOOR, theme.muted, leading=1.2),
        "flavor": Style("italic", flavor, theme.muted, leading=1.2),
    }
