"""Measured text: it wraps, then shrinks to a floor, then continues. It is never clipped.

A plain string is printed exactly as typed. Only `markup` reads asterisks, for our own prose.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from neonpress.core.markdown import stressed
from neonpress.core.tidying import NO_BREAK, untied
from neonpress.core.words import ENGLISH
from neonpress.press.geometry import Rect
from neonpress.press.pen import CAP_HEIGHT, SHIFT, Align, Pen, Style
from neonpress.press.type.fonts import SOFT_HYPHEN, Fonts
from neonpress.press.type.hyphens import divisions

_TOLERANCE = 0.01
_SHRINK_STEP = 0.25
# Running text is hyphenated where a line would fall this many ems short. Names and titles are not.
_RAGGED = 3.5
_RUNNING = ("regular", "italic", "narrow")
# A no-break space is part of its word.
_WORDS = re.compile(rf"\n|[^\S\n{NO_BREAK}]+|[\S{NO_BREAK}]+")


class Span(NamedTuple):
    text: str
    style: Style


Text = str | Sequence[Span]
_Word = tuple[Span | None, list[Span]]


class Line(NamedTuple):
    spans: tuple[Span, ...]
    width: float


class Block(NamedTuple):
    """Wrapped lines, spaced by `style`."""

    lines: tuple[Line, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.size * self.style.leading

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(["".join([span.text for span in line.spans]) for line in self.lines])

    def split(self, height: float) -> tuple["Block", "Block"]:
        """The lines that fit the height, and those that must continue elsewhere."""
        count = max(0, int((height + _TOLERANCE) / (self.style.size * self.style.leading)))
        return Block(self.lines[:count], self.style), Block(self.lines[count:], self.style)

    def draw(self, pen: Pen, box: Rect, align: Align = "left", middle: bool = False) -> Rect:
        """Draw from the top of the box, or midway up it, and give back the part below."""
        step = self.style.size * self.style.leading
        top = box.cy + self.height / 2 if middle else box.top
        y = top - (step + self.style.size * CAP_HEIGHT) / 2
        with pen.tagged("P"):
            for line in self.lines:
                x = box.x + (box.width - line.width) * SHIFT[align]
                for text, style in line.spans[:-1]:
                    x += pen.text(x, y, text, style)
                if line.spans:
                    pen.write(x, y, *line.spans[-1])
                y -= step
        return Rect(box.x, box.y, box.width, top - self.height - box.y)


def markup(text: str, style: Style, strong: str | None = None) -> list[Span]:
    """Spans for prose with `**bold**` (in the colour `strong`, if given) and `*italic*`."""
    bold = style._replace(
        face="narrow-bold" if style.face == "narrow" else "bold", colour=strong or style.colour
    )
    styles = {"": style, "strong": bold, "em": style._replace(face="italic")}
    return [Span(words, styles[stress]) for words, stress in stressed(text)]


def wrap(text: Text, width: float, style: Style, fonts: Fonts) -> Block:
    """Break at spaces and new lines, and inside a word only if it is wider than a line.

    English words are short enough for that. Other languages are hyphenated.
    """
    hyphenated = fonts.language != ENGLISH
    if (
        not hyphenated
        and isinstance(text, str)
        and (plain := _wrap_plain(text, width, style, fonts))
    ):
        return plain
    lines: list[Line] = []
    line: list[Span] = []
    used = 0.0
    for gap, word in _fitting([Span(text, style)] if isinstance(text, str) else text, width, fonts):
        gap_width = gap.style.width(" ", fonts) if gap and line else 0
        word_width = sum([s.width(t, fonts) for t, s in word])
        while hyphenated and (room := width - used - gap_width) + _TOLERANCE < word_width:
            ragged = style.face in _RUNNING and room > _RAGGED * style.size
            if (ragged or word_width > width) and (halves := _divided(word, room, fonts)):
                head, word = halves
                for span in [gap, *head] if gap and line else head:
                    _append(line, span)
                used += gap_width + sum(s.width(t, fonts) for t, s in head)
                word_width = sum(s.width(t, fonts) for t, s in word)
            elif not line:
                break
            lines.append(Line(tuple(line), used))
            line, used, gap_width = [], 0, 0
        if not word or (line and used + gap_width + word_width > width + _TOLERANCE):
            lines.append(Line(tuple(line), used))
            line, used = [], 0
        elif gap and line:
            _append(line, gap)
            used += gap_width
        if word_width <= width + _TOLERANCE:
            for span in word:
                _append(line, span)
            used += word_width
            continue
        for letter in (Span(character, s) for t, s in word for character in t):
            letter_width = letter.style.width(letter.text, fonts)
            if line and letter_width and used + letter_width > width + _TOLERANCE:
                lines.append(Line(tuple(line), used))
                line, used = [], 0
            _append(line, letter)
            used += letter_width
    if line:
        lines.append(Line(tuple(line), used))
    return Block(tuple(lines), style)


def _divided(word: list[Span], room: float, fonts: Fonts) -> tuple[list[Span], list[Span]] | None:
    """The most of the word that fits the room, and the rest."""
    letters = [Span(letter, style) for text, style in word for letter in text]
    for count, hyphen in divisions("".join(text for text, _ in word), fonts.language):
        head: list[Span] = []
        for letter in [*letters[:count], *[Span(SOFT_HYPHEN, letters[count - 1].style)] * hyphen]:
            _append(head, letter)
        if sum(s.width(t, fonts) for t, s in head) <= room + _TOLERANCE:
            return head, letters[count:]
    return None


def _wrap_plain(text: str, width: float, style: Style, fonts: Fonts) -> Block | None:
    """The same breaks, several times faster, for the usual text: one paragraph of short words."""
    if not text.isprintable():  # a new line, or a space of another kind
        return None
    space, measure = style.width(" ", fonts), fonts.width
    face, size, _, tracking, _ = style
    lines: list[Line] = []
    words: list[str] = []
    used = 0.0
    for word in text.split():
        wide = measure(word, face) * size + tracking * len(word)
        if wide > width + _TOLERANCE:
            return None
        if words and used + space + wide > width + _TOLERANCE:
            lines.append(Line((Span(" ".join(words), style),), used))
            words = []
        used = used + space + wide if words else wide
        words.append(word)
    if words:
        lines.append(Line((Span(" ".join(words), style),), used))
    return Block(tuple(lines), style)


def fit(text: Text, box: Rect, style: Style, floor: float, fonts: Fonts) -> Block:
    """The largest setting, down to `floor`, that fits the box with no word broken.

    At the floor the block may still be too tall: `split` it and continue.
    """
    spans = [Span(text, style)] if isinstance(text, str) else text
    words = _fitting(spans, box.width * style.size / min(floor, style.size), fonts)
    widest = max((sum(s.width(t, fonts) for t, s in word) for _, word in words), default=0)
    size = style.size
    while True:
        scale = size / style.size
        if size <= floor or widest * scale <= box.width:
            scaled = [Span(t, s.at(s.size * scale)) for t, s in spans]
            block = wrap(scaled, box.width, style.at(size), fonts)
            if size <= floor or block.height <= box.height + _TOLERANCE:
                return block
        size = max(floor, size - _SHRINK_STEP)


def paragraph(
    pen: Pen, box: Rect, text: Text, style: Style, align: Align = "left", gap: float = 0
) -> Rect:
    """Wrap and draw from the top of the box. Gives back what is left, less the gap."""
    rest = wrap(text, box.width, style, pen.fonts).draw(pen, box, align)
    return rest._replace(height=rest.height - gap)


def _fitting(spans: Sequence[Span], width: float, fonts: Fonts) -> Iterator[_Word]:
    """The words, with those that are tied into more than a line parted again."""
    for gap, word in _words(spans):
        tied = not all(text.isprintable() for text, _ in word)
        if tied and sum(s.width(t, fonts) for t, s in word) > width + _TOLERANCE:
            for inner, part in _words([Span(untied(t), s) for t, s in word]):
                yield inner or gap, part
        else:
            yield gap, word


def _words(spans: Sequence[Span]) -> Iterator[_Word]:
    """Each word, which may cross spans, with the space before it. An empty word ends a line."""
    gap: Span | None = None
    word: list[Span] = []
    for text, style in spans:
        space = Span(" ", style)
        for piece in _WORDS.findall(text):
            if not piece.isspace():
                word.append(Span(piece, style))
                continue
            if word:
                yield gap, word
            gap, word = space, []
            if piece == "\n":
                yield None, []
    if word:
        yield gap, word


def _append(line: list[Span], span: Span) -> None:
    if line and line[-1].style == span.style:
        line[-1] = Span(line[-1].text + span.text, span.style)
    else:
        line.append(span)
