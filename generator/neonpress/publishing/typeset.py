"""A document's parts as strips that can flow into columns and pages."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from neonpress.press.flow import Band, Strip, beside, spaced, stacked, tagged
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import Pen, Style
from neonpress.press.type.prose import MARK_ROOM, Measure, tied
from neonpress.press.type.text import Block, Span
from neonpress.publishing import frame
from neonpress.publishing.model import Beside, Figure, List, Panel, Paragraph, Part, Section, Table
from neonpress.publishing.tables import Ruling

FOLIO_ROOM = 18.0  # for the page number that a link shows
PADDING = 7.0
_SHORT_PARAGRAPH = 20


def strips(parts: Sequence[Part], measure: Measure) -> list[Strip]:
    return [strip for part in parts for strip in _strips(part, measure)]


def bands(parts: Sequence[Part], page: Measure, before: float = 9) -> list[Band]:
    """A band for each part. A section's heading stands over all its columns."""
    found: list[Band] = []
    for part in parts:
        gap = before * bool(found)
        if isinstance(part, Section) and part.columns > 1:
            found.append(Band(_strips(part._replace(parts=()), page), before=gap, keep=True))
            column = page.divided(part.columns, frame.GUTTER)
            found.append(Band(strips(part.parts, column), part.columns))
        else:
            found.append(Band(_strips(part, page), before=gap))
    return found


def _strips(part: Part, measure: Measure) -> list[Strip]:
    match part:
        case Paragraph():
            return tagged(_lines(part, measure), "P")
        case List():
            return _list(part, measure)
        case Table():
            return Ruling(part, measure).strips(6)
        case Figure():
            inner = inside(measure) if part.framed else measure
            drawn = list(part.make(inner))
            drawn = drawn if part.holds else tagged(drawn, "Figure", part.alt)
            drawn += spaced(strips([Paragraph(part.caption, caption=True)], inner), 5)
            return [panelled(drawn)] if part.framed else drawn
        case Panel():
            return [panelled(strips(part.parts, inside(measure)))]
        case Beside():
            shares = part.shares or [1] * len(part.parts)
            boxes = Rect(0, 0, measure.width, 0).columns(shares, frame.GUTTER)
            sides = zip(part.parts, boxes, strict=True)
            every = [stacked(_strips(side, measure.across(box.width))) for side, box in sides]
            return [beside(every, shares, frame.GUTTER, 7)]
        case Section():
            below = strips(part.parts, measure)
            if not part.title:
                return below
            house = part.source == "house"
            draw = partial(frame.heading, title=part.title, number=part.number, house=house)
            gap = 6 if part.parts and isinstance(part.parts[0], Table) else 0
            return [Strip(frame.HEADING_HEIGHT - 1, draw, 9, keep=True), *spaced(below, gap)]
    assert_never(part)


def inside(measure: Measure) -> Measure:
    return measure.across(measure.width - 2 * PADDING)


def panelled(every: Sequence[Strip], fill: str | None = None) -> Strip:
    """The strips, set to the measure `inside`, in one cut-cornered panel."""
    whole = stacked(every)

    def draw(pen: Pen, box: Rect) -> None:
        whole.draw(pen, frame.panel(pen, box, fill, padding=PADDING))

    return Strip(whole.height + 2 * PADDING, draw, 6)


def _lines(part: Paragraph, measure: Measure, indent: float = 0) -> list[Strip]:
    """A strip for each line, kept so that no first or last line is left alone in a column."""
    style, theme, before = measure.body, measure.theme, measure.body.size * 0.45
    if part.caption:
        style, before = Style("regular", 8, theme.muted, leading=1.25), 4
    spans = frame.marked(tied(part.text), style, theme.ink if part.caption else None)
    if part.as_typed:
        spans = [Span(part.text, style)]
    if part.title:
        name = Span(f"{part.title}. ", style._replace(face="bold", colour=theme.accent))
        spans, before = [name, *spans], 3.5
    less = indent + MARK_ROOM * (part.source != "book") + FOLIO_ROOM * bool(part.link)
    block = measure.wrap(spans, style, less)
    last, leads_on = len(block.lines) - 1, part.text.rstrip("†").endswith(":")

    def draw(i: int, pen: Pen, box: Rect) -> None:
        line, source = Block((block.lines[i],), style), part.source if i == last else "book"
        frame.draw_marked(pen, box.cut_left(indent)[1], line, source)
        if i == last:  # read last, but shown by the first line if that is near
            above = box.height * last * (last < _SHORT_PARAGRAPH)
            frame.page_link(pen, box._replace(y=box.y + above), part.link)

    return [
        Strip(
            style.size * style.leading,
            partial(draw, i),
            before=0 if i else before,
            keep=(bool(part.link) or i in (0, last - 1)) if i < last else leads_on,
        )
        for i in range(last + 1)
    ]


def _list(part: List, measure: Measure) -> list[Strip]:
    """No list leaves its first item, or its last, alone in a column."""
    size, found = measure.body.size, []

    def draw(index: int, line: Strip, pen: Pen, box: Rect) -> None:
        if part.start is None:
            bullet = Rect.around(box.x + size * 0.45, box.cy - 0.6, size * 0.38)
            pen.shape(chamfered(bullet, size * 0.1), fill=pen.theme.accent)
        else:
            with pen.tagged("Lbl"):
                style = Style("display", size, pen.theme.accent)
                pen.label(box._replace(width=size * 0.9), str(part.start + index), style)
        line.draw(pen, box)

    for i, item in enumerate(part.items):
        if own := tagged(_lines(item, measure, size * 1.4), "LBody"):
            own[0] = own[0]._replace(draw=partial(draw, i, own[0]), before=size * 0.22)
            holds = i < len(part.items) - 1 and i in (0, len(part.items) - 2)
            found += tagged([*own[:-1], own[-1]._replace(keep=holds or own[-1].keep)], "LI")
    return tagged(found, "L")
