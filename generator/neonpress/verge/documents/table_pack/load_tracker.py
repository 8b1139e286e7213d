"""The Load tracker: each step with its own picture, its tasks, and a box for every turn taken."""

from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Outline, Rect, chamfered, polyline, rounded
from neonpress.press.pen import WHITE, Style
from neonpress.press.type.text import wrap
from neonpress.publishing import frame
from neonpress.publishing.briefs import overruled, plain
from neonpress.verge.documents.sharing import even_parts
from neonpress.verge.documents.table_pack import emblems
from neonpress.verge.documents.table_pack.forms import PROSE, SEATS, Form
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Step

_GAP = 7.0
_PADDING = 8.0
_PICTURE = emblems.SIZE + 22
_TASKS = 130.0
_ROUND = 15.0
_EXAMPLES = 2
_CHECK_HEIGHT = 50.0
_TALLEST_TEXT = 110.0


def draw(form: Form) -> None:
    pen, say, content = form.pen, form.say, form.content
    # The masthead has no room for a pack's long rule, nor for the house mark.
    rules = ("verge.turn-order", "verge.new-nodes")
    ruled = overruled(content, "words", "verge.load.note", *rules)
    note = "" if ruled else plain(say("note"))
    body = form.page(say("title"), note)
    body = form.text(body, say("note"), 46) if ruled else body
    cards = [_card(form, step, body.width) for step in catalog_of(content).steps]
    pages = even_parts([card.height + _GAP for card in cards], body.height - _CHECK_HEIGHT)
    for number, part in enumerate(pages, 1):
        body = form.page(say("continued"), note) if number > 1 else body
        last = number == len(pages)
        check, body = body.cut_bottom(_CHECK_HEIGHT - 2, _GAP + 2) if last else (None, body)
        boxes = body.rows([card.height for card in cards[part]], _GAP)
        for card, box in zip(cards[part], boxes, strict=True):
            card.draw(pen, box)
        if check:
            head, row = frame.panel(pen, check, WHITE, pen.theme.ink).rows(2)
            style = Style("display", 11, pen.theme.accent)
            width = pen.label(head, say.upper(say("check")), style, "left")
            beside = head.cut_left(width, 8)[1]
            strip = form.fitted(say("check-text"), beside.width, beside.height)
            strip.draw(pen, Rect.around(beside.cx, beside.cy, beside.width, strip.height))
            ruled = overruled(content, "words", "verge.load.eager", "verge.load-check")
            form.ticks(row, *(["ties"] if ruled else ["collision", "ties", "eager"]))


def _card(form: Form, step: Step, width: float) -> Strip:
    pen, say, catalog, theme = form.pen, form.say, catalog_of(form.content), form.pen.theme
    ink = theme.accent if step.number % 2 else theme.second
    tint = theme.accent_tint if step.number % 2 else theme.second_tint
    room = width - _PICTURE - _TASKS - 3 * _PADDING
    style = Style("display", 14, ink, leading=1.2)
    title = wrap(f"{step.number}  {say.upper(step.title)}", room, style, pen.fonts)
    text = overruled(form.content, "steps", step.id, step.rule) or step.text
    brief = form.fitted(text, room, _TALLEST_TEXT)
    ideas = [i.name for i in catalog.ideas if (i.kind, i.source) == (step.kind or "thing", "house")]
    italic = PROSE._replace(face="italic", colour=theme.muted)
    examples = wrap(" · ".join(ideas[:_EXAMPLES]), room, italic, pen.fonts)
    turn = say("light" if step.light else "full", add=say(f"add.{step.kind or 'any'}"))
    tasks = form.fitted(turn, _TASKS, _TALLEST_TEXT, Style("narrow", leading=1.05))
    needed = step.rounds(catalog.options)
    count = needed + step.optional_rounds(catalog.options)
    words = max(title.height + brief.height + examples.height, tasks.height)
    height = max(words + 3 + count * _ROUND, emblems.SIZE) + 2 * _PADDING

    def draw(_: object, box: Rect) -> None:
        picture, rest = box.cut_left(_PICTURE, 2 * _PADDING - 4)
        pen.shape(_plate(picture.inset(0.6), step.number), tint, ink, 1.1)
        emblems.emblem(pen, picture.cx, picture.cy, step.kind, ink)
        pen.line([(rest.x, box.top), (box.right, box.top)], ink, 1.1)
        below = count * _ROUND + (box.height - height) * 0.7
        rounds, rest = rest.inset(0, _PADDING - 2).cut_bottom(below, 3)
        right, left = rest.cut_right(_TASKS, _PADDING)
        with pen.tagged("H2"):
            frame.draw_marked(pen, left, title, "house" if step.source == "house" else "book")
        top, left = left.cut_top(title.height)[1].cut_top(brief.height)
        brief.draw(pen, top)
        examples.draw(pen, left)
        tasks.draw(pen, right.cut_top(3)[1].cut_top(tasks.height)[0])
        for number, row in enumerate(rounds.rows(count), 1):
            id = "optional" if number > needed else "round" if count > 1 else "turns"
            _round(form, row, say(id, number=number), number > 1)

    return Strip(height, draw)


def _plate(box: Rect, number: int) -> Outline:
    """The shape behind a step's picture. Neighbours differ even in one ink."""
    x, y, right, top = box.x, box.y, box.right, box.top
    low, high = y + 14, top - 14
    hexagon = [(x, low), (x, high), (box.cx, top), (right, high), (right, low), (box.cx, y)]
    shapes = (
        chamfered(box, (10, 10, 10, 10)),
        rounded(box, box.width / 2),
        rounded(box),
        rounded(box, 14),
        polyline(hexagon, closed=True),
    )
    return shapes[(number - 1) % len(shapes)]


def _round(form: Form, row: Rect, name: str, further: bool) -> None:
    pen, (first, rest) = form.pen, row.cut_left(46, 2)
    seats, opener = rest.cut_left(SEATS * 27, 4)
    pen.label(first, pen.words.upper(name), frame.tag(pen.theme), "left")
    for seat, cell in enumerate(seats.columns(SEATS)):
        symbols.seat_symbol(pen, cell.x + 4, cell.cy, 7, seat)
        frame.checkbox(pen, Rect(cell.x + 10, cell.cy - 5, 10, 10), pen.theme.muted)
    frame.field(pen, Rect(opener.x, row.cy - 4.2, opener.width - 10, 10), form.say("opener"))
    if further and form.content.rulebook("verge").rule("people-rounds").source == "house":
        frame.house_mark(pen, opener.right - 7, row.cy - 3)
