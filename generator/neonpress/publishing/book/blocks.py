"""Headings, captions and framed figures, as strips that can flow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from neonpress.core.rulebook import Source
from neonpress.press.flow import Strip, beside, stacked
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import CAP_HEIGHT, WHITE, Pen, Style
from neonpress.press.type.prose import MARK_ROOM, Measure, lines, tied
from neonpress.press.type.text import Block, Span, markup
from neonpress.publishing import frame

GUTTER = 18.0
PADDING = 7.0


def source_mark(pen: Pen, x: float, y: float, source: Source, size: float = 9) -> None:
    """A diamond for a house ruling, a ring for the author writing elsewhere, else nothing."""
    if source == "house":
        frame.house_mark(pen, x, y, size)
    elif source == "author":
        radius = size * 0.22
        pen.circle(x + radius + 1, y + size * CAP_HEIGHT / 2, radius, None, pen.theme.second, 0.7)


def draw_marked(pen: Pen, box: Rect, block: Block, source: Source) -> None:
    """Draw the block from the top of the box, with its source's mark after the last word."""
    below = block.draw(pen, box)
    if block.lines:
        style = block.style
        baseline = below.top + style.size * (style.leading - CAP_HEIGHT) / 2
        source_mark(pen, box.x + block.lines[-1].width + 3, baseline, source, min(style.size, 10))


def subheading(title: str, measure: Measure, source: Source = "book", anchor: str = "") -> Strip:
    size = measure.body.size
    colour = measure.theme.second if source == "house" else measure.theme.accent
    block = measure.wrap(title, Style("display", size + 1.5, colour, leading=1.15), MARK_ROOM)
    return Strip(
        block.height + 1.5,
        lambda pen, box: draw_marked(pen, box, block, source),
        before=size * 1.05,
        keep=True,
        anchor=anchor,
    )


def section(title: str, number: str = "", house: bool = False, before: float = 9) -> Strip:
    """The heading that the kit's single sheets use."""
    return Strip(
        frame.HEADING_HEIGHT - 1,
        lambda pen, box: frame.heading(pen, box, title, number, house),
        before,
        keep=True,
    )


def chapter_heading(title: str, number: str, lead: str, measure: Measure, anchor: str) -> Strip:
    """A numbered title on a circuit trace, over the sentence that opens the chapter."""
    theme = measure.theme
    indent = 38 if number else 0
    name = measure.wrap(title.upper(), Style("display", 22, leading=1.1), indent + 30)
    italic = Style("italic", measure.body.size + 1, theme.muted)
    words = measure.wrap(markup(lead, italic), italic)

    def draw(pen: Pen, box: Rect) -> None:
        head, rest = box.cut_top(name.height + 8, 6)
        if number:
            chip = Rect(head.x, head.top - 23, 30, 22)
            pen.shape(chamfered(chip, 6), fill=theme.accent)
            pen.label(chip, number, Style("display", 16, WHITE))
        name.draw(pen, head.cut_left(indent)[1])
        bend, high = head.x + indent + name.width + 6, head.y + 10
        trace = [(head.x, head.y), (bend, head.y), (bend + 10, high), (head.right - 6, high)]
        pen.line(trace, theme.accent, 1)
        pen.circle(head.right - 3.5, high, 3, WHITE, theme.accent, 1)
        words.draw(pen, rest)

    return Strip(name.height + 8 + (words.height + 6 if lead else 0), draw, anchor=anchor)


def caption(text: str, measure: Measure, before: float = 4) -> list[Strip]:
    style = Style("regular", 8, measure.theme.muted, leading=1.25)
    return lines(measure.wrap(markup(tied(text), style, measure.theme.ink), style), before=before)


def inside(measure: Measure) -> Measure:
    """The measure within a panel."""
    return measure.across(measure.width - 2 * PADDING)


def panelled(strips: Sequence[Strip], fill: str | None = None, before: float = 6) -> Strip:
    """The strips, set to the measure `inside`, in one cut-cornered panel."""
    whole = stacked(strips)

    def draw(pen: Pen, box: Rect) -> None:
        whole.draw(pen, frame.panel(pen, box, fill, padding=PADDING))

    return Strip(whole.height + 2 * PADDING, draw, before)


def figure(
    height: float, draw: Callable[[Pen, Rect], object], words: str, measure: Measure
) -> list[Strip]:
    """A drawing and its caption, in a panel."""
    return [panelled([Strip(height, draw), *caption(words, inside(measure), 5)])]


def kept(strips: Sequence[Strip]) -> list[Strip]:
    """The same strips, held in one column."""
    return [replace(strip, keep=True) for strip in strips[:-1]] + list(strips[-1:])


def pair(left: Sequence[Strip], right: Sequence[Strip], before: float = 0) -> Strip:
    """Two half-width passages side by side."""
    return beside([stacked(left), stacked(right)], (1, 1), frame.GUTTER, before)


def run_in(title: str, text: str, measure: Measure, source: Source, less: float = 0) -> list[Strip]:
    """One paragraph that opens with its title and ends with its source's mark."""
    name = Span(f"{title}.", measure.body._replace(face="bold", colour=measure.theme.accent))
    spans = [name, *markup(" " + tied(" ".join(text.split())), measure.body)]
    block = measure.wrap(spans, less=less + (0 if source == "book" else MARK_ROOM))
    return lines(block, before=3.5, mark=partial(source_mark, source=source))
