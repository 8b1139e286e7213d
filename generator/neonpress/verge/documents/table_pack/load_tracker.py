"""The Load tracker: each step with its own picture, its tasks, and a box for every turn taken."""

from dataclasses import dataclass

from neonpress.core.text import counted
from neonpress.press import symbols
from neonpress.press.geometry import Outline, Rect, chamfered, polyline, rounded
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import curled
from neonpress.press.type.text import Block, Span, wrap
from neonpress.publishing import frame
from neonpress.verge.documents.sharing import even_parts
from neonpress.verge.documents.table_pack import emblems, forms
from neonpress.verge.documents.table_pack.forms import PROSE, SEATS, Pack
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Catalog, Step

_GAP = 7.0
_PADDING = 8.0
_PICTURE = emblems.SIZE + 22
_TASKS = 128.0
_ROUND = 15.0
_EXAMPLES = 2
_CHECK_HEIGHT = 50.0


@dataclass(frozen=True, slots=True)
class _Card:
    """A step, measured."""

    step: Step
    title: Block
    brief: Block
    tasks: tuple[Block, ...]
    rounds: int
    optional_rounds: int

    @property
    def height(self) -> float:
        words = max(self.title.height + self.brief.height, sum(t.height for t in self.tasks))
        rounds = (self.rounds + self.optional_rounds) * _ROUND
        return max(words + 3 + rounds, emblems.SIZE) + 2 * _PADDING


def draw(pack: Pack) -> None:
    pen, catalog = pack.pdf, catalog_of(pack.content)
    bangs = counted(catalog.options.starting_marks, "bang")
    note = (
        "Go clockwise. Whoever closes a round opens the next.\n"
        f"Every new node and edge starts with {bangs} (!)."
    )
    body = pack.page("Load", note, house=True)
    cards = [_measure(pen, step, catalog, body.width) for step in catalog.steps]
    pages = even_parts([card.height + _GAP for card in cards], body.height - _CHECK_HEIGHT)
    for number, part in enumerate(pages, 1):
        if number > 1:
            body = pack.page("Load, continued", note, house=True)
        if number == len(pages):
            check, body = body.cut_bottom(_CHECK_HEIGHT - 2, _GAP + 2)
            _check(pack, check)
        boxes = body.rows([card.height for card in cards[part]], _GAP)
        for card, box in zip(cards[part], boxes, strict=True):
            _card(pack, box, card)


def _measure(pen: Pen, step: Step, catalog: Catalog, width: float) -> _Card:
    options, room = catalog.options, width - _PICTURE - _TASKS - 3 * _PADDING
    brief = [Span(step.text, PROSE)]
    ideas = [
        i.name for i in catalog.ideas if i.kind == (step.kind or "thing") and i.source == "house"
    ]
    if ideas:
        italic = PROSE._replace(face="italic", colour=pen.theme.muted)
        brief.append(Span("\n" + " · ".join(ideas[:_EXAMPLES]), italic))
    title = Style("display", 14, _ink(pen, step), leading=1.2)
    first, *others = map(curled, step.tasks(options))
    narrow = PROSE._replace(face="narrow")
    tasks = [(first, narrow._replace(face="narrow-bold")), *((task, narrow) for task in others)]
    if step.light:
        tasks.append(("No edges yet, and no voting", narrow))
    return _Card(
        step,
        wrap(f"{step.number}  {step.title.upper()}", room, title, pen.fonts),
        wrap(brief, room, PROSE, pen.fonts),
        tuple(wrap(task, _TASKS - 9, style, pen.fonts) for task, style in tasks),
        step.rounds(options),
        step.optional_rounds(options),
    )


def _ink(pen: Pen, step: Step) -> str:
    return pen.theme.accent if step.number % 2 else pen.theme.second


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


def _card(pack: Pack, box: Rect, card: _Card) -> None:
    pen, step = pack.pdf, card.step
    ink = _ink(pen, step)
    tint = pen.theme.accent_tint if step.number % 2 else pen.theme.second_tint
    picture, rest = box.cut_left(_PICTURE, 2 * _PADDING - 4)
    pen.shape(_plate(picture.inset(0.6), step.number), tint, ink, 1.1)
    emblems.emblem(pen, picture.cx, picture.cy, step.kind, ink)
    pen.line([(rest.x, box.top), (box.right, box.top)], ink, 1.1)
    count = card.rounds + card.optional_rounds
    spare = box.height - card.height
    rounds, rest = rest.inset(0, _PADDING - 2).cut_bottom(count * _ROUND + spare * 0.7, 3)
    tasks, words = rest.cut_right(_TASKS, _PADDING)
    brief = card.title.draw(pen, words)
    if step.source == "house":
        frame.house_mark(pen, words.x + card.title.width + 3, words.top - 13, 11)
    card.brief.draw(pen, brief)
    tasks = tasks.cut_top(2)[1]
    for task in card.tasks:
        pen.shape(chamfered(Rect(tasks.x, tasks.top - 7.6, 4, 4), 1), fill=ink)
        tasks = task.draw(pen, tasks.cut_left(9)[1])._replace(x=tasks.x, width=tasks.width)
    for number, row in enumerate(rounds.rows(count), 1):
        label = "Optional" if number > card.rounds else f"Round {number}" if count > 1 else "Turns"
        marked = number > 1 and bool(pack.mark("people-rounds"))
        _round(pen, row, label, marked)


def _round(pen: Pen, row: Rect, label: str, house: bool) -> None:
    name, rest = row.cut_left(48)
    seats, opener = rest.cut_left(SEATS * 27, 4)
    pen.label(name, label.upper(), frame.tag(pen.theme), "left")
    for seat, cell in enumerate(seats.columns(SEATS)):
        symbols.seat_symbol(pen, cell.x + 4, cell.cy, 7, seat)
        frame.checkbox(pen, Rect(cell.x + 10, cell.cy - 5, 10, 10), pen.theme.muted)
    frame.field(pen, Rect(opener.x, row.cy - 4.2, opener.width - 10, 10), "Opener")
    if house:
        frame.house_mark(pen, opener.right - 7, row.cy - 3)


def _check(pack: Pack, box: Rect) -> None:
    pen = pack.pdf
    head, row = frame.panel(pen, box, WHITE, pen.theme.ink).rows(2)
    width = pen.label(head, "LOAD CHECK", Style("display", 11, pen.theme.accent), "left")
    verdict = "All ticked? Cash out. If not, say what went wrong and take a clean sheet."
    pen.label(head.cut_left(width, 8)[1], verdict, PROSE, "left")
    ties = "The people have ties to one another" + pack.mark("ties")
    forms.ticks(pen, row, ("Left alone, this world would collide", ties, "We all want to see it"))
