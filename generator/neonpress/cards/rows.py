"""The rows of a card's text, and how they go on to a further card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from neonpress.cards.text import abridged
from neonpress.press import flow
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pen import CAP_HEIGHT, Align, Pen, Style
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Block, fit

Mark = Callable[[Pen, Rect], object]
Rows = tuple[list[Strip], list[Strip]]  # a card's, from the top and along the foot
_REMINDER, _REMINDER_HEIGHT = Style("display", 13, leading=1.1), 24.0


@dataclass(slots=True)
class Paragraph:
    """Lines in one style, which may be parted between cards. `mark` heads the first."""

    block: Block
    indent: float = 0
    mark: Mark | None = None
    align: Align = "left"
    role: str = "P"

    def row(self, before: float = 0, keep: bool = False) -> Strip:
        return Strip(self.block.height, self, before, keep)

    def __call__(self, pen: Pen, box: Rect) -> None:
        block, style = self.block, self.block.style
        step, top = style.size * style.leading, box.cy + block.height / 2
        if self.mark:
            self.mark(pen, Rect(box.x, top - step, box.width, step))
        with pen.tagged(self.role):
            if self.align == "left":
                y = top - (step + style.size * CAP_HEIGHT) / 2
                pen.lines(box.x + self.indent, y, block.texts, style)
            else:
                block.draw(pen, box, self.align, middle=True)


@dataclass(slots=True)
class _Line:
    """Stands for one line of a paragraph while the cards are being filled."""

    whole: Paragraph
    number: int

    def __call__(self, pen: Pen, box: Rect) -> None:
        self.down_to(self)(pen, box)

    def down_to(self, last: "_Line") -> Paragraph:
        whole = self.whole
        block = whole.block._replace(lines=whole.block.lines[self.number : last.number + 1])
        return replace(whole, block=block, mark=None if self.number else whole.mark)


def reminder(name: str, width: float, fonts: Fonts, align: Align = "left") -> Strip:
    """The name, to head a later card."""
    block = fit(name, Rect(0, 0, width, _REMINDER_HEIGHT), _REMINDER, 9, fonts)
    block = abridged(block, _REMINDER_HEIGHT, block.style.width("…", fonts))
    return Strip(block.height + 4, Paragraph(block, align=align, role="H1"))


def continued(
    above: Sequence[Strip], below: Sequence[Strip], height: float, again: Strip, less: float = 0
) -> list[Rows]:
    """For each card, its share of the rows `above`, and of those that stand along the foot.

    `again` heads every later card. The first has `less` than the others' height.
    """
    if flow.height_of([*above, *below]) + less <= height:
        return [(list(above), list(below))]
    lines = [line for row in above for line in _lines(row)]
    count = len(lines)
    lines += flow.kept([line for row in below for line in _lines(row)])
    first = lines[0]._replace(height=lines[0].height + less)
    resumed = (each._replace(resume=again) for each in lines[1:])
    cards: list[Rows] = []
    done = 0
    for page in flow.paginate([flow.Band([first, *resumed])], Rect(0, 0, 0, height), 0, height / 6):
        head = [again] if cards else []
        end = done + len(page) - len(head)
        high, low = lines[done : min(end, count)], lines[max(done, count) : end]
        cards.append(([*head, *_joined(high)], _joined(low)))
        done = end
    return cards


def _lines(row: Strip) -> list[Strip]:
    """No line of a paragraph is left alone on a card."""
    if not isinstance(whole := row.draw, Paragraph) or (count := len(whole.block.lines)) < 2:
        return [row]
    keeps = [number in (0, count - 2) for number in range(count - 1)] + [row.keep]
    lines = [Strip(row.height / count, _Line(whole, n), keep=keep) for n, keep in enumerate(keeps)]
    return flow.spaced(lines, row.before)


def _joined(lines: Sequence[Strip]) -> list[Strip]:
    runs: list[list[Strip]] = []
    for line in lines:
        if not (runs and isinstance(line.draw, _Line) and line.draw.number):
            runs.append([])
        runs[-1].append(line)
    return [
        first.down_to(last).row(run[0].before)
        if isinstance(first := run[0].draw, _Line) and isinstance(last := run[-1].draw, _Line)
        else run[0]
        for run in runs
    ]


def as_one(rows: Sequence[Strip], alt: str) -> list[Strip]:
    """Drawn rows, read out as one text. Unlike `flow.tagged`, each copy of the card has its own."""

    def tagged(row: Strip) -> Strip:
        def draw(pen: Pen, box: Rect) -> None:
            with pen.tagged("P", alt) if row is rows[0] else pen.decoration():
                row.draw(pen, box)

        return row._replace(draw=draw)

    return [tagged(row) for row in rows]
