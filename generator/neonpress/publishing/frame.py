"""The kit's look: cut corners, circuit traces, and the head and foot that every sheet shares."""

import re
from collections.abc import Callable

from neonpress.core.rulebook import Credit, Source
from neonpress.core.theme import Theme
from neonpress.press.geometry import Rect, chamfered, polyline, regular
from neonpress.press.pen import CAP_HEIGHT, SHIFT, WHITE, Align, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, Span, fit, markup
from neonpress.press.units import MM, Size
from neonpress.publishing import campaign

PAGE_MARGIN = 12 * MM
GUTTER = 14.0
MASTHEAD_HEIGHT = 50.0
FOOTER_HEIGHT = 12.0
HEADING_HEIGHT = 18.0

BODY = Style("regular", 9)
STRONG = Style("bold", 9)

# Holds the place of a house mark in a line of text.
_MARK = "\u00a0" * 4


def caption(theme: Theme) -> Style:
    return Style("regular", 7.5, theme.muted)


def tag(theme: Theme, size: float = 7.5) -> Style:
    """Small spaced capitals, for kickers and the heads of tables and fields."""
    return Style("display", size, theme.second, tracking=size * 0.1)


def sheet(
    pen: Pen,
    setup: PrintSetup,
    credit: Credit,
    title: str,
    note: str = "",
    folio: str = "",
    house: bool = False,
    size: Size | None = None,
    as_typed: bool = False,
) -> Rect:
    """Draw the current page's head and foot, and give the area between them."""
    page = setup.printable(size, PAGE_MARGIN)
    masthead(pen, page.cut_top(MASTHEAD_HEIGHT)[0], credit.title, title, note, as_typed)
    footer(pen, page.cut_bottom(FOOTER_HEIGHT)[0], credit.line, folio, house)
    return body(setup, size)


def body(setup: PrintSetup, size: Size | None = None) -> Rect:
    """The area that `sheet` leaves, for measuring before any page is begun."""
    rest = setup.printable(size, PAGE_MARGIN).cut_top(MASTHEAD_HEIGHT, 10)[1]
    return rest.cut_bottom(FOOTER_HEIGHT, 8)[1]


def masthead(
    pen: Pen, box: Rect, kicker: str, title: str, note: str = "", as_typed: bool = False
) -> None:
    """The game's name over the title, on a trace that steps up to carry a short note."""
    theme = pen.theme
    hatch(pen, box.x, box.top - 8, 7)
    whole, logo = box, campaign.logo(pen.setup, box.height - 15, box.width / 6)
    logo.draw(pen, box.right - logo.width, box.y + 15)
    box = box.cut_right(logo.width + 10)[1] if logo.width else box
    room = Rect(box.x, box.y + 7, box.width * (0.62 if note else 0.9), 30)
    title = title if as_typed else pen.words.upper(title)
    name = fit(title, room, Style("display", 26, leading=1), 10, pen.fonts)
    with pen.tagged("H1"):
        spaced = tag(theme, 9)._replace(tracking=2)
        end = box.x + 25 + pen.text(box.x + 25, box.top - 7.5, pen.words.upper(kicker), spaced)
        name.draw(pen, room, middle=True)
    bend = box.x + name.width + 8
    trace(pen, whole.cut_bottom(2)[1], bend, 8)
    pen.rect(Rect(box.x, box.y, min(54, name.width), 2.5), fill=theme.accent)
    if note:
        room = box.cut_right(min(box.right - bend - 22, 250))[0].cut_bottom(16)[1]
        words = fit(note, room, Style("regular", 9, theme.muted, leading=1.2), 7, pen.fonts)
        words.draw(pen, room.cut_bottom(words.height)[0], "right")
        if words.height > room.height - 10:  # it reaches the line of the campaign's name
            box = box.cut_right(words.width + 8)[1]
    if pen.setup.campaign.name:
        ours = campaign.name(pen.setup, box.right - end - 11, 9.5)
        pen.line([(end + 4, box.top - 8.5), (end + 4, box.top - 0.5)], weight=0.8)
        ours.draw(pen, end + 11, box.top + 0.7 - ours.height)


def trace(pen: Pen, box: Rect, bend: float, rise: float, weight: float = 1) -> None:
    """A line along the foot of the box, which steps up at `bend` and ends in a ring."""
    high, radius, ink = box.y + rise, 2.5 * weight + 0.5, pen.theme.accent
    ring = box.right - 3.5 * weight
    pen.line([(box.x, box.y), (bend, box.y), (bend + rise, high), (ring, high)], ink, weight)
    pen.circle(ring, high, radius, WHITE, ink, weight)


def footer(pen: Pen, box: Rect, credit: str, folio: str = "", house: bool = False) -> None:
    """The credit, the key to the house mark if the page uses it, and the page's number."""
    style, y = Style("narrow", 7, pen.theme.muted), box.y + 2
    key, folio = (
        pen.words("sheet.house-key") * house,
        folio or pen.words.upper(pen.words("sheet.maker")),
    )
    pen.line([(box.x, box.top), (box.right, box.top)], weight=0.4)
    room = box.width - tag(pen.theme, 7).width(folio, pen.fonts) - 28
    style = style.within(credit + key, room, pen.fonts)
    with pen.tagged("Foot", credit):
        x = box.x + pen.text(box.x, y, credit, style) + 9
    if house:
        with pen.tagged("Foot", key):
            pen.text(x + house_mark(pen, x, y, 8) + 2, y, key, style)
    with pen.decoration():
        pen.text(box.right, y, folio, tag(pen.theme, 7), "right")


def page_link(pen: Pen, box: Rect, anchor: str, words: Callable[[], object] = tuple) -> None:
    """The box leads to the anchor, whose page shows at its top right, after any `words`."""
    if page := pen.folios.get(anchor):
        with pen.linked(box, anchor, pen.words("sheet.see-page", page=page)):
            words()
            line = box.cut_top(min(box.height, 15))[0].inset(2, 0)
            pen.label(line, str(page), Style("narrow-bold", 9, pen.theme.second), "right")


def heading(pen: Pen, box: Rect, title: str, number: str = "", house: bool = False) -> Rect:
    """A section's title along the top of the box. Gives back the part below."""
    theme = pen.theme
    strip, rest = box.cut_top(HEADING_HEIGHT - 5, 5)
    style = Style("display", 11, theme.accent, tracking=0.4)
    with pen.tagged("H2"):
        if number:
            chip, strip = strip.cut_left(max(15, style.width(number, pen.fonts) + 6), 5)
            pen.shape(chamfered(chip, 3.5), fill=theme.accent)
            pen.label(chip, number, Style("display", 9.5, WHITE))
        x = (
            strip.x
            + pen.label(strip.cut_right(11 * house)[1], pen.words.upper(title), style, "left")
            + 3
        )
        if house:
            x += house_mark(pen, x, strip.cy - 3.5, 10) + 2
    if x + 12 < strip.right:
        pen.line([(x + 3, strip.cy), (strip.right - 3, strip.cy)], weight=0.5)
        pen.circle(strip.right - 2, strip.cy, 1.6, WHITE, theme.line)
    return rest


def panel(
    pen: Pen, box: Rect, fill: str | None = None, stroke: str | None = None, padding: float = 8
) -> Rect:
    """A box with two cut corners, tinted or (by default) in hairline. Gives its inside."""
    outline = stroke or (None if fill else pen.theme.line)
    pen.shape(chamfered(box.inset(0.4), min(7, box.height / 4)), fill, outline, 0.7)
    return box.inset(padding)


def house_mark(pen: Pen, x: float, y: float, size: float = 9) -> float:
    """The diamond that marks a ruling as ours, beside type of this size. Returns its width."""
    radius = size * 0.33
    cx, cy = x + radius + 0.5, y + size * CAP_HEIGHT / 2
    with pen.figure(pen.words("sheet.house-mark")):
        pen.shape(regular(cx, cy, [radius] * 4), stroke=pen.theme.second, weight=size * 0.07)
        pen.shape(regular(cx, cy, [radius * 0.4] * 4), fill=pen.theme.second)
    return 2 * radius + 1


def source_mark(pen: Pen, x: float, y: float, source: Source, size: float = 9) -> None:
    """A diamond for a house ruling, a ring for the author writing elsewhere, else nothing."""
    if source == "house":
        house_mark(pen, x, y, size)
    elif source == "author":
        radius = size * 0.22
        with pen.figure(pen.words("sheet.author-mark")):
            pen.circle(
                x + radius + 1, y + size * CAP_HEIGHT / 2, radius, None, pen.theme.second, 0.7
            )


def marked(text: str, style: Style, strong: str | None = None) -> list[Span]:
    """Our own prose for `draw_marked`: it has emphasis, and a † stands for the house mark."""
    return [Span(words.replace("†", _MARK), own) for words, own in markup(text, style, strong)]


def draw_marked(
    pen: Pen, box: Rect, block: Block, source: Source = "book", align: Align = "left"
) -> Rect:
    """Draw the block as `Block.draw` does, with its marks, and its source's after the last word."""
    below, style = block.draw(pen, box, align), block.style
    size, step = min(style.size, 10), style.size * style.leading
    for number, line in enumerate(block.lines, 1):
        x = box.x + (box.width - line.width) * SHIFT[align]
        y = box.top - step * (number - 0.5) - style.size * CAP_HEIGHT / 2
        if number == len(block.lines):
            source_mark(pen, x + line.width + 3, y, source, size)
        for text, own in line.spans if any(_MARK in text for text, _ in line.spans) else ():
            for found in re.finditer(_MARK, text):
                house_mark(pen, x + own.width(text[: found.start()], pen.fonts) + 2, y)
            x += own.width(text, pen.fonts)
    return below


def hatch(pen: Pen, x: float, y: float, height: float, count: int = 3) -> None:
    """Slanted stripes in the accent colour: the kit's signature."""
    for i in range(count):
        left, wide, lean = x + i * height * 0.85, height * 0.45, height * 0.6
        top = y + height
        stripe = [(left, y), (left + wide, y), (left + wide + lean, top), (left + lean, top)]
        pen.shape(polyline(stripe, closed=True), fill=pen.theme.accent)


def field(pen: Pen, box: Rect, label: str) -> None:
    """A label, and a line to write on after it, along the foot of the box."""
    style = tag(pen.theme).within(pen.words.upper(label), box.width * 0.8, pen.fonts)
    width = pen.text(box.x, box.y + 1.5, pen.words.upper(label), style)
    pen.line([(box.x + width + 4 * bool(label), box.y), (box.right, box.y)])


def ruled(pen: Pen, box: Rect, spacing: float = 7.5 * MM) -> None:
    """Lines to write on, at least `spacing` apart, the last along the foot of the box."""
    for row in box.rows(max(1, int(box.height / spacing))):
        pen.line([(row.x, row.y), (row.right, row.y)], weight=0.5)


def checkbox(pen: Pen, box: Rect, colour: str | None = None) -> None:
    pen.shape(chamfered(box, (0, 0, box.width * 0.25, 0)), WHITE, colour or pen.theme.ink, 0.7)
