"""A character's sheet: who they are, what they can take, and what their upgrades risk."""

import math
from collections.abc import Iterator

from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus
from neonpress.edgerunner.documents.sheets.harm_rows import harm, harm_rules
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.documents.sheets.upgrade_rows import upgrade_rows, upgrade_table
from neonpress.edgerunner.rules.character import Character
from neonpress.press.geometry import Rect, regular
from neonpress.press.pen import WHITE, Pen
from neonpress.press.pieces import Piece
from neonpress.press.units import Size
from neonpress.publishing import frame
from neonpress.publishing.model import (
    Beside,
    Cell,
    Column,
    Paragraph,
    Part,
    Row,
    Run,
    Section,
    Table,
)

_LONGEST_TITLE = 60  # letters that the masthead holds, however wide they are
_ASPECT_LINES = 6
_FIRST_ASPECTS = ("role", "style")
_MOST_ROWS = 6  # of upgrades, up to which empty ones are added
_MOST_TOKENS = 10
_RUNG_WIDTH = 68.0
_SHARES = (0.47, 0.53)
_PORTRAIT = Size(96, 132)


def add_sheet(sheets: Sheets, character: Character) -> None:
    say, title, spilt = sheets.say, character.name, []
    aside = say("played-by", player=character.player) if character.player else say("title")
    if len(title) > _LONGEST_TITLE or "\n" in title:
        title, spilt = say("title"), [Row([[Run(title, "name")]], joined=True)]
    if len(character.player) > _LONGEST_TITLE / 2 or "\n" in aside:
        aside, spilt = say("title"), [*spilt, Row([[Run(aside)]], joined=True)]
    if character.taken_out:
        aside = say("taken-out", aside=aside)
    head = Table([Column("")], spilt, "sheet")
    parts = _fitted(sheets, character, [head, profile(sheets, character)])
    sheets.add(Section(title, parts, lead="" if aside == title else aside), character.name)


def _fitted(sheets: Sheets, character: Character, above: list[Part]) -> list[Part]:
    """To keep to one side, empty rows give way, then the rules, and then elbow room."""
    say, rows = sheets.say, upgrade_rows(sheets, character)
    usual, rules = [*above, harm(sheets, character)], harm_rules(sheets, character)
    lines = [Row([[Run(e)]], joined=True) for e in character.notes.splitlines() if e.strip()]
    notes = [Section(say("notes"), [Table([Column("")], lines, "sheet")])] if lines else []

    def upgrades(rows: list[Row], blanks: int = 0) -> list[Part]:
        key = [Paragraph(say("key"), "house")] if rows else []
        table = upgrade_table(sheets, rows, blanks)
        return [Section(say("upgrades"), [table, *key])] if rows or blanks else []

    def choices() -> Iterator[list[Part]]:
        for blanks in range(_MOST_ROWS - len(rows), 0, -1):
            if len(sheets.pages(parts := [*usual, *rules, *upgrades(rows, blanks), *notes])) == 1:
                yield parts
        yield [*usual, *rules, *upgrades(rows), *notes]
        yield [*usual, *upgrades(rows), *notes]
        close = upgrades(upgrade_rows(sheets, character, close=True))
        yield [*above, harm(sheets, character, close=True), *close, *notes]
        yield [*above, harm(sheets, character, close=True, under=notes), *close]

    parts = sheets.fitted(choices())
    return parts if notes else sheets.with_lines(parts, say("notes"), say("notes-alt"))


def profile(sheets: Sheets, character: Character) -> Beside:
    """Aspects, role and skills, after the character's picture if there is one."""
    sides = [_aspects(sheets, character), _standing(sheets, character)]
    if (picture := character.picture) is None:
        return Beside(sides, _SHARES)

    def draw(pen: Pen, box: Rect) -> None:
        place = box.cut_left(_PORTRAIT.width)[0]
        pen.picture(picture, place)
        pen.rect(place, stroke=pen.theme.accent, weight=0.9)

    portrait = drawn(sheets.say("picture-alt", name=character.name), _PORTRAIT.height, draw)
    rest = sheets.body.width - _PORTRAIT.width
    shares = (_PORTRAIT.width + 6, rest * _SHARES[0], rest * _SHARES[1])
    return Beside([portrait, *sides], shares)


def _aspects(sheets: Sheets, character: Character) -> Section:
    def bullet(pen: Pen, box: Rect) -> None:
        frame.hatch(pen, box.x - 2, box.cy - 3, 6, count=1)

    runs = [Run(text, "italic") for text in character.aspects]
    runs += [Run(sheets.say(f"{id}-aspect"), "small") for id in _FIRST_ASPECTS[len(runs) :]]
    runs += [Run("")] * (_ASPECT_LINES - len(runs))
    rows = [
        Row([Cell([run], Piece(5, 14 if run.tone == "italic" else 16, bullet))]) for run in runs
    ]
    return Section(sheets.say("aspects"), [Table([Column("")], rows, "sheet")])


def _standing(sheets: Sheets, character: Character) -> Section:
    say, held = sheets.say, character.fate_points
    role = Table([Column("")], [Row([Cell([Run(character.role, "name")], Piece(0, 14))])], "sheet")
    points = drawn(say("fate-alt", held=held), 20, _draw_fate_points, sheets, held)
    pair = Beside([Section(say("role"), [role]), Section(say("fate-points"), [points])], (3, 2))
    return Section("", [pair, _skills(sheets, character)])


def _skills(sheets: Sheets, character: Character) -> Section:
    """The pyramid, with a line for each place in it that is still open."""
    catalog, rows, comma = sheets.catalog, [], sheets.say.text("common.comma")
    widest = max(map(catalog.pyramid.count, catalog.pyramid), default=1)
    beside = _PORTRAIT.width + frame.GUTTER if character.picture else 0
    room = ((sheets.body.width - beside) * _SHARES[1] - _RUNG_WIDTH - 15) / widest - 6
    length = int(room / sheets.measure.body.width("_", sheets.pdf.fonts))
    for rating in sorted({*catalog.pyramid, *character.skills.values()}, reverse=True):
        names = [name for name, value in character.skills.items() if value == rating]
        lines = ("_" * length + "\u00a0 ") * (catalog.pyramid.count(rating) - len(names))
        rung = Run(f"{plus_or_minus(rating)} {catalog.ladder_word(rating)}", "strong-second")
        skills = Cell(
            [Run(comma.join(names) + " "), Run(lines, "line")], Piece(0, 13 if lines else 0)
        )
        rows.append(Row([[rung], skills]))
    table = Table([Column("", width=_RUNG_WIDTH - 12), Column("")], rows, "sheet")
    return Section(sheets.say("skills"), [table])


def _draw_fate_points(sheets: Sheets, held: int, pen: Pen, room: Rect) -> None:
    """A token for each, filled if it is held; past ten, the number and a line."""
    y, count = room.top - 11, max(held, sheets.catalog.options.fate_points)
    if not 0 < count <= _MOST_TOKENS:
        frame.field(pen, Rect(room.x, y - 4, min(60, room.width), 0), str(held or ""))
        return
    step = min(20, math.floor(room.width / count))
    for number in range(count):
        x, ink = room.x + (number + 0.4) * step, pen.theme.accent
        pen.shape(regular(x, y, [step * 0.41] * 6), WHITE, ink, 0.9)
        if number < held:
            pen.shape(regular(x, y, [step * 0.27] * 6), ink)
