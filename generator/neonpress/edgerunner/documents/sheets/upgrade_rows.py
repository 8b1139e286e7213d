"""A sheet's upgrades, each with its risk, and empty rows for those still to come."""

from collections.abc import Sequence

from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.cards.glyphs import badge
from neonpress.edgerunner.documents.cards.stress_panel import (
    CHIP,
    TABLE_HEIGHT,
    hit_strip,
    hits_alt,
    stress_chip,
    working,
)
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.description import describe, house_rulings
from neonpress.edgerunner.rules.play.sheet import risk
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.pieces import Piece
from neonpress.publishing import frame
from neonpress.publishing.model import Cell, Column, Part, Row, Run, Section, Table

_STRIP = 146.0
_RISK = 94.0
_USUAL_NAME = 38.0  # the part of that which a track's name takes
_BLANK = 58.0


def upgrade_table(sheets: Sheets, character: Character) -> Table:
    names = (track.name for track in sheets.catalog.tracks.values() if track.pays)
    named = max(Style("narrow-bold").width(name, sheets.pdf.fonts) for name in names)
    risks = CHIP + _RISK - 4 + min(max(0, named - _USUAL_NAME), _USUAL_NAME)
    columns = [Column(""), Column("", width=risks), Column("", width=_STRIP - 2)]
    return Table(columns, [_row(sheets, character, each) for each in character.upgrades], "sheet")


def _row(sheets: Sheets, character: Character, upgrade: Upgrade) -> Row:
    say, catalog = sheets.say, sheets.catalog
    said, house = describe(upgrade, catalog), house_rulings(upgrade, catalog)
    stress, out = said.price.stress, risk(character, upgrade, catalog)

    def sign(pen: Pen, box: Rect) -> None:
        badge(pen, box.x + 8, box.cy, 24, upgrade.effect.type)
        if house:
            frame.house_mark(pen, box.x + 16.5, box.cy + 9)

    def strip(pen: Pen, box: Rect) -> None:
        whole = Rect(0, 0, _STRIP, TABLE_HEIGHT)
        pen.stamp(stress, lambda: hit_strip(pen, whole, said.hits), box.x, box.y)

    words = [Run(upgrade.aspect, "name"), Run(f"\n{sentence(upgrade, catalog)}")]
    words += [Run("\n" + say("note", note=upgrade.note))] if upgrade.note else []
    odds = [
        *(Run(said.price.track.name, "strong"), Run(f" {working(said.price)}\n")),
        *(Run(percent(said.chance, 0), "strong"), Run(f" {say('hit-chance')}\n", "muted")),
        *(Run(percent(out, 0), "strong"), Run(f" {say('chance-out')}", "muted")),
    ]
    hits = Cell("", Piece(_STRIP - 2, TABLE_HEIGHT, strip), hits_alt(said.hits, catalog.words))
    name = Cell([*words, Run(f"\n{said.in_use}", "muted")], Piece(20.5, TABLE_HEIGHT + 4, sign))
    return Row([name, stress_cell(sheets, odds, stress, CHIP), hits])


def stress_cell(sheets: Sheets, text: Sequence[Run], stress: int, size: float) -> Cell:
    chip = Piece(size, size, lambda pen, box: stress_chip(pen, box, stress))
    return Cell(text, chip, sheets.say("stress-of", stress=stress))


def with_upgrades(sheets: Sheets, above: Sequence[Part], upgrades: Sequence[Part]) -> list[Part]:
    """Under the parts above, these upgrades, and as many blank ones as fill the last page."""
    title = sheets.say("upgrades")
    room = sheets.spare([*above, Section(title, upgrades)])
    blanks = [drawn(sheets.say("blank-alt"), _BLANK, _draw_blank, sheets)] * int(room / _BLANK)
    return [*above, Section(title, [*upgrades, *blanks])] if upgrades or blanks else [*above]


def _draw_blank(sheets: Sheets, pen: Pen, box: Rect) -> None:
    strip, rest = box.cut_right(_STRIP, 6)
    hit_strip(pen, Rect.around(strip.cx, strip.cy + 1, _STRIP, 42), None)
    odds, rest = rest.cut_right(_RISK + 6, 10)
    chip, words = rest.cut_right(CHIP, 10)
    stress_chip(pen, Rect.around(chip.cx, chip.cy, CHIP), None)
    name = sheets.say.upper(sheets.say("stress"))
    pen.text(chip.cx, chip.cy - 20, name, Style("display", 6.5, pen.theme.second), "centre")
    for column, ids in (
        (words, ("aspect", "effect", "only")),
        (odds, ("working", "track", "odds")),
    ):
        for line, id in zip(column.cut_bottom(6)[1].rows(3), ids, strict=True):
            frame.field(pen, line, sheets.say(id))
    pen.line([(box.x, box.y), (box.right, box.y)], pen.theme.muted, 0.5)
