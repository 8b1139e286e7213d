"""A character's sheet: who they are, what they can take, and what their upgrades risk."""

import math

from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus
from neonpress.edgerunner.documents.sheets.harm_rows import consequences, tracks
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.documents.sheets.upgrade_rows import upgrade_table, with_upgrades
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
_MOST_TOKENS = 10
_RUNG_WIDTH = 68.0
_SHARES = (0.44, 0.56)
_PORTRAIT = Size(100, 146)


def add_sheet(sheets: Sheets, character: Character) -> None:
    say, title, spilt = sheets.say, character.name, []
    aside = say("played-by", player=character.player) if character.player else say("title")
    if len(title) > _LONGEST_TITLE or "\n" in title:
        title, spilt = say("title"), [Row([[Run(title, "name")]], joined=True)]
    if len(character.player) > _LONGEST_TITLE / 2 or "\n" in aside:
        aside, spilt = say("title"), [*spilt, Row([[Run(aside)]], joined=True)]
    if character.taken_out:
        aside = say("taken-out", aside=aside)
    above: list[Part] = [
        Table([Column("")], spilt, "sheet"),
        profile(sheets, character),
        tracks(sheets, character),
        *consequences(sheets, character),
    ]
    upgrades: list[Part] = [upgrade_table(sheets, character), Paragraph(say("key"), "house")]
    parts = with_upgrades(sheets, above, upgrades if character.upgrades else [])
    sheets.add(Section(title, parts, lead="" if aside == title else aside), character.name)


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
    bullet = Piece(5, 17, lambda pen, box: frame.hatch(pen, box.x - 2, box.cy - 3, 6, count=1))
    runs = [Run(text, "italic") for text in character.aspects]
    runs += [Run(sheets.say(f"{id}-aspect"), "small") for id in _FIRST_ASPECTS[len(runs) :]]
    runs += [Run("")] * (_ASPECT_LINES - len(runs))
    rows = [Row([Cell([run], bullet)]) for run in runs]
    return Section(sheets.say("aspects"), [Table([Column("")], rows, "sheet")])


def _standing(sheets: Sheets, character: Character) -> Section:
    say, held = sheets.say, character.fate_points
    role = Table([Column("")], [Row([Cell([Run(character.role, "name")], Piece(0, 17))])], "sheet")
    points = drawn(say("fate-alt", held=held), 23, _draw_fate_points, sheets, held)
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
        skills = Cell([Run(comma.join(names) + " "), Run(lines, "line")], Piece(0, 14))
        rows.append(Row([[rung], skills]))
    table = Table([Column("", width=_RUNG_WIDTH - 12), Column("")], rows, "sheet")
    return Section(sheets.say("skills"), [table])


def _draw_fate_points(sheets: Sheets, held: int, pen: Pen, room: Rect) -> None:
    """A token for each, with a dot if it is held; past ten, the number and a line."""
    y, count = room.top - 14, max(held, sheets.catalog.options.fate_points)
    if not 0 < count <= _MOST_TOKENS:
        frame.field(pen, Rect(room.x, y - 4, min(60, room.width), 0), str(held or ""))
        return
    step = min(20, math.floor(room.width / count))
    for number in range(count):
        x, ink = room.x + (number + 0.4) * step, pen.theme.accent
        pen.shape(regular(x, y, [step * 0.41] * 6), WHITE, ink, 0.9)
        if number < held:
            pen.circle(x, y, step * 0.12, fill=ink)
