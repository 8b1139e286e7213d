"""A sheet's upgrades as one table of hits, with empty rows for those still to come."""

from collections.abc import Sequence
from functools import partial

from neonpress.cards.glyphs import badge
from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.cards.stress_panel import (
    hits_alt,
    plus_or_minus,
    stress_chip,
    working,
)
from neonpress.edgerunner.documents.sheets.pages import Sheets
from neonpress.edgerunner.documents.signs import sign_of
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.description import HitRow, describe, house_rulings
from neonpress.edgerunner.rules.dice import WAYS
from neonpress.edgerunner.rules.play.sheet import risk
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.pieces import Piece
from neonpress.publishing import frame
from neonpress.publishing.model import Cell, Column, Row, Run, Table

_CHIP = 18.0
_HITS = 110.0
_BLANK = 30.0
_PADDING = 5.0  # of a cell, both sides together
_WIDEST = 80.0  # for a track's name, or a chance
_BOLD = Style("narrow-bold")


def upgrade_rows(sheets: Sheets, character: Character, close: bool = False) -> list[Row]:
    """Set `close`, they leave it to the cards to say when each is in use."""
    return [_row(sheets, character, each, close) for each in character.upgrades]


def upgrade_table(sheets: Sheets, rows: Sequence[Row], blanks: int) -> Table:
    say, fonts = sheets.say, sheets.pdf.fonts
    track = _BOLD.width(sheets.catalog.paying_track.name, fonts)
    chance = max(_BOLD.width(f"100% {say(id)}", fonts) for id in ("hit-chance", "chance-out"))
    cost, odds = _CHIP + 6 + min(max(track, 48), _WIDEST), min(max(chance, 52), _WIDEST)
    columns = [Column(""), *(Column("", width=each) for each in (cost, odds))]
    columns.append(Column(say("hits"), width=_HITS))
    dice = Cell("", Piece(_HITS, 17, partial(_draw_dice, sheets, odds)), say("dice-alt"))
    head = Row([say("upgrade"), say("stress"), "", dice], head=True)
    words = sheets.body.width - cost - odds - _HITS - _PADDING * len(columns)
    blank = [
        Cell("", Piece(words, _BLANK, partial(_draw_blank_words, sheets)), say("blank-alt")),
        Cell("", Piece(cost, _BLANK, partial(_draw_blank_stress, sheets)), say("stress")),
        Cell("", Piece(odds, _BLANK, partial(_draw_blank_risk, sheets)), say("hit-chance")),
        Cell("", Piece(_HITS, _CHIP, partial(_draw_hits, ()))),
    ]
    return Table(columns, [head, *rows, *[Row(blank)] * blanks], "sheet")


def stress_cell(sheets: Sheets, text: Sequence[Run], stress: int, size: float) -> Cell:
    chip = Piece(size, size, lambda pen, box: stress_chip(pen, box, stress))
    return Cell(text, chip, sheets.say("stress-of", stress=stress))


def _row(sheets: Sheets, character: Character, upgrade: Upgrade, close: bool) -> Row:
    say, catalog = sheets.say, sheets.catalog
    said, house = describe(upgrade, catalog), house_rulings(upgrade, catalog)

    def sign(pen: Pen, box: Rect) -> None:
        badge(pen, box.x + 7, box.cy, 20, sign_of(upgrade.effect.type))
        if house:
            frame.house_mark(pen, box.x + 14, box.cy + 6, 8)

    effect = with_note(sentence(upgrade, catalog), upgrade, catalog).rstrip(".")
    words = [Run(upgrade.aspect, "name"), Run(f"\n{effect}.")]
    words += [] if close else [Run(f" {said.in_use.rstrip('.')}.", "muted")]
    cost = [Run(said.price.track.name, "strong"), Run(f"\n{working(said.price)}")]
    odds = [
        *(Run(percent(said.chance, 0), "strong"), Run(f" {say('hit-chance')}\n", "muted")),
        Run(percent(risk(character, upgrade, catalog), 0), "strong"),
        Run(f" {say('chance-out')}", "muted"),
    ]
    hits = Piece(_HITS, _CHIP - 3, partial(_draw_hits, said.hits))
    return Row(
        [
            Cell(words, Piece(18.5, 21, sign)),
            stress_cell(sheets, cost, said.price.stress, _CHIP),
            odds,
            Cell("", hits, hits_alt(said.hits, catalog.words)),
        ]
    )


def _draw_dice(sheets: Sheets, before: float, pen: Pen, box: Rect) -> None:
    """An opponent's dice run the other way, so one row of hits serves whoever rolls."""
    sides = (("own-dice", 1, pen.theme.accent), ("their-dice", -1, pen.theme.second))
    for row, (id, way, ink) in zip(box.rows(2), sides, strict=True):
        label = Rect(row.x - before - 3, row.y, before, row.height)
        pen.label(label, sheets.say(id), Style("narrow", 7.5, ink), "right")
        for cell, total in zip(row.columns(len(WAYS), 1), WAYS, strict=True):
            pen.label(cell, plus_or_minus(total * way), Style("narrow-bold", 8, ink))


def _draw_hits(hits: Sequence[HitRow], pen: Pen, box: Rect) -> None:
    """With no hits, the cells are left to fill in."""
    theme = pen.theme
    for place, cell in enumerate(box.columns(len(WAYS), 1)):
        if not hits:
            pen.rect(cell, stroke=theme.line, weight=0.5)
        elif size := hits[place].own:
            pen.rect(cell, fill=theme.accent_tint)
            pen.label(cell, str(size), _BOLD)
        else:
            pen.label(cell, "0", Style("narrow", colour=theme.muted))


def _draw_blank_words(sheets: Sheets, pen: Pen, box: Rect) -> None:
    for line, id in zip(_lines(box), ("aspect", "effect"), strict=True):
        frame.field(pen, line.cut_right(4)[1], sheets.say(id))


def _draw_blank_stress(sheets: Sheets, pen: Pen, box: Rect) -> None:
    chip, rest = box.cut_left(_CHIP, 4)
    stress_chip(pen, Rect.around(chip.cx, chip.cy, _CHIP), None)
    _draw_captioned(pen, rest, sheets.say("track"), sheets.say("working"))


def _draw_blank_risk(sheets: Sheets, pen: Pen, box: Rect) -> None:
    _draw_captioned(pen, box, *(f"% {sheets.say(id)}" for id in ("hit-chance", "chance-out")))


def _draw_captioned(pen: Pen, box: Rect, *captions: str) -> None:
    for line, caption in zip(_lines(box), captions, strict=True):
        pen.line([(line.x, line.y), (line.right, line.y)], weight=0.5)
        room = line.cut_bottom(8)[0]
        pen.label(room, caption, Style("narrow", 6.5, pen.theme.muted), "right")


def _lines(box: Rect) -> list[Rect]:
    return box._replace(y=box.y + 2).rows(2)
