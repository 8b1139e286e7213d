"""The sheet that a new game starts on: open space, with a key facing every seat."""

from neonpress.core.problems import InputError
from neonpress.press.artwork import Artwork, ink_area
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece, column, row, words
from neonpress.press.sheets.poster_sizes import PosterSize, parse_size
from neonpress.press.zoom import Zoom
from neonpress.publishing import frame
from neonpress.verge.documents.poster import furniture
from neonpress.verge.documents.poster.elements import mark_groups
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Ink, Inked
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Catalog, Step
from neonpress.verge.rules.marks import BANG, Marks
from neonpress.verge.rules.options import Options

_KEY_HEIGHT = 54.0
_KEY_WIDTH = 470.0
_GAP = 12.0
# With no network to make room for, the keys can be large enough for a felt pen.
_BOLDNESS = 1.35


def blank_poster(inked: Inked, size: PosterSize, seats: int) -> Artwork:
    catalog = catalog_of(inked.content)
    zoom = furniture.zoom_for(size.size, _BOLDNESS)
    page = Rect(*(number / zoom for number in ink_area(size.size, inked.setup)))
    places = seat_places(seats, page)
    field = _field(page, {turn for turn, _ in places})
    inside = field.inset(_GAP)
    title, legend, tracker = _title(inked), _legend(inked, catalog), _tracker(inked, catalog)
    tall = title.height + max(legend.height, tracker.height)
    if inside.width < legend.width + tracker.width or inside.height < 1.5 * tall:
        small = min(size.size) < min(parse_size("a3").size)
        fix = (
            "It fits a3." if small else "Choose a larger size, or shorten the rules that it states."
        )
        raise InputError(f"A blank poster has no room to draw on at {size.name}. {fix}")

    def draw(paper: Pen) -> None:
        furniture.dots(paper, Rect(*(number * zoom for number in inside)))
        pen = Zoom(paper, zoom)
        _border(pen, field)
        title.draw(pen, inside.x, inside.top - title.height)
        legend.draw(pen, inside.x, inside.y)
        tracker.draw(pen, inside.right - tracker.width, inside.y)
        for seat, (turn, along) in enumerate(places):
            span, reach = (field.height, page.width) if turn % 180 else (field.width, page.height)
            sharing = sum(other == turn for other, _ in places)
            width = min(_KEY_WIDTH, span / sharing - _GAP)
            with pen.moved(*((page.cx, field.cy) if turn % 180 else (field.cx, page.cy)), turn):
                key = _seat_key(inked, seat, width)
                key.draw(pen, along * span - width / 2, -reach / 2)

    return Artwork(inked.say("blank.title", game=inked.credit.title), size.size, draw)


def seat_places(seats: int, page: Rect) -> list[tuple[int, float]]:
    """Clockwise from the bottom: how far each key is turned, and its place along its edge.

    A place is a share of the edge, from its middle towards the right hand of whoever sits there.
    """
    lengths = {0: page.width, -90: page.height, 180: page.width, 90: page.height}
    sitting = dict.fromkeys(sorted(lengths, key=lambda turn: turn % 180), 0)
    for _ in range(seats):
        # An empty side is always worth walking round to, unless the sheet is a long strip.
        roomiest = max(sitting, key=lambda turn: lengths[turn] / (sitting[turn] + 0.5))
        sitting[roomiest] += 1
    return [
        (turn, 0.5 - (place + 0.5) / sitting[turn])
        for turn in lengths
        for place in range(sitting[turn])
    ]


def _field(page: Rect, turns: set[int]) -> Rect:
    """The page, less a band along each edge where somebody sits."""
    bottom, left, top, right = ((_KEY_HEIGHT + _GAP) * (t in turns) + 1 for t in (0, -90, 180, 90))
    return Rect(
        page.x + left, page.y + bottom, page.width - left - right, page.height - bottom - top
    )


def _border(pen: Pen, box: Rect) -> None:
    cut, arm = 16, 70
    pen.shape(chamfered(box, (cut, cut, cut, cut)), stroke=pen.theme.line, weight=0.8)
    for x, east in ((box.x, 1), (box.right, -1)):
        for y, north in ((box.y, 1), (box.top, -1)):
            bracket = [(0, arm), (0, cut), (cut, 0), (arm, 0)]
            pen.line([(x + east * a, y + north * b) for a, b in bracket], pen.theme.accent, 2)


def _blank_line(inked: Inked, id: str, width: float, height: float) -> Piece:
    label, zoom = inked.say(f"blank.{id}"), 1.25
    line = Piece(width / zoom, height / zoom, lambda pen, box: frame.field(pen, box, label))
    return line.zoomed(zoom)


def _title(inked: Inked) -> Piece:
    name = furniture.title_block(
        inked, inked.title, inked.setup.words.upper(inked.credit.title), 400
    )
    line = Piece(400, 14, lambda pen, box: furniture.trace(pen, box, name.width + 12))
    fields = row([_blank_line(inked, "world", 268, 30), _blank_line(inked, "date", 120, 30)], _GAP)
    owed = words(inked.credit.line, 400, Style("narrow", 9.5, inked.theme.muted), inked.fonts)
    block = column([name, line, fields, Piece(0, 6), owed])
    return block.framed(10, 8, lambda pen, box: pen.shape(chamfered(box, 10), WHITE))


def _seat_key(inked: Inked, seat: int, width: float) -> Piece:
    badge = furniture.seat_badge(Ink.of(inked.theme, seat))
    purse = furniture.tokens_box(inked, None, max(56, width * 0.17))
    room = width - badge.width - purse.width - 44
    lines = column([_blank_line(inked, "name", room, 20), _blank_line(inked, "plays", room, 20)])
    inside = row([badge, lines, purse], 10)
    return inside.framed(12, (_KEY_HEIGHT - inside.height) / 2, furniture.card)


def _panel(title: str, lines: list[Piece], gap: float) -> Piece:
    body, zoom = column(lines, gap), 1.25
    head = Piece(body.width / zoom, frame.HEADING_HEIGHT, lambda p, b: frame.heading(p, b, title))
    return column([head.zoomed(zoom), body], 2).framed(14, 12, furniture.card)


def _legend(inked: Inked, catalog: Catalog) -> Piece:
    entries = furniture.marks_legend(inked) + furniture.shapes_legend(inked)
    first = mark_groups(inked, Marks(BANG * catalog.options.starting_marks), 16, 40)
    entries.append((first, inked.brief("new-nodes")))
    lines = [
        furniture.tagged(row([sample.widened(40, "centre"), furniture.prose(inked, text, 170)], 8))
        for sample, text in entries
    ]
    return _panel(inked.say("blank.marks"), lines, 3.5)


def _tracker(inked: Inked, catalog: Catalog) -> Piece:
    options = catalog.options
    names = [words(step.title, 130, Style("bold", 13), inked.fonts) for step in catalog.steps]
    tasks = [furniture.prose(inked, _turn(inked, step, options), 190) for step in catalog.steps]
    lines = [
        row(
            [
                _chip(str(step.number)),
                kind_icon(step.kind or "thing", 18, inked.theme.ink),
                name.widened(max(other.width for other in names)),
                task.widened(max(other.width for other in tasks)),
                _ticks(step.rounds(options), step.optional_rounds(options)),
            ],
            9,
        )
        for step, name, task in zip(catalog.steps, names, tasks, strict=True)
    ]
    rule = furniture.prose(inked, inked.brief("own-work"), lines[0].width)
    after = [
        row([_ticks(1, 0), furniture.prose(inked, f"**{inked.say(stage)}**")], 5)
        for stage in ("blank.check", "blank.cash-out", "blank.link", "blank.run")
    ]
    return _panel(
        inked.say("blank.load"), [*map(furniture.tagged, lines), rule, row(after, 16)], 4.5
    )


def _turn(inked: Inked, step: Step, options: Options) -> str:
    id = "blank.turn-in-points" if options.use_points else "blank.turn"
    return inked.say(id, edges=step.edges(options), marks=step.points(options))


def _chip(number: str) -> Piece:
    def paint(pen: Pen, box: Rect) -> None:
        pen.shape(chamfered(box, 4.5), pen.theme.accent)
        pen.label(box, number, Style("display", 12, WHITE))

    return Piece(20, 17, paint)


def _ticks(rounds: int, optional: int) -> Piece:
    """A box for each round. The optional ones are dashed."""
    must = Piece(14, 14, frame.checkbox)
    may = Piece(14, 14, lambda pen, box: pen.rect(box, WHITE, pen.theme.muted, 0.7, dash=(2, 1.5)))
    return row([must] * rounds + [may] * optional, 4)
