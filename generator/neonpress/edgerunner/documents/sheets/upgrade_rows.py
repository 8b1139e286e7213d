"""A sheet's upgrades, each with its risk, and empty rows for those still to come."""

from functools import partial

from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.cards.glyphs import badge
from neonpress.edgerunner.documents.cards.stress_panel import (
    CHIP,
    TABLE_HEIGHT,
    hit_strip,
    stress_chip,
)
from neonpress.edgerunner.documents.sheets.sheet_rows import (
    NARROW,
    STRONG,
    Cell,
    Page,
    Sheets,
    SheetStrip,
    row,
)
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.description import describe, house_rulings
from neonpress.edgerunner.rules.play.sheet import risk
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.text import Span
from neonpress.publishing import frame

_TEXT_X = 27.0
_STRIP = 146.0
_RISK = 94.0
_BLANK = 58.0
_BLANK_WORDS = ("Aspect", "Effect", "Only")
_BLANK_ODDS = ("Working", "Track", "Hit %")


def upgrade_row(page: Page, character: Character, upgrade: Upgrade) -> list[SheetStrip]:
    said, house = describe(upgrade, page.catalog), bool(house_rulings(upgrade, page.catalog))
    risk_x = page.width - _STRIP - _RISK
    chip_x = risk_x - CHIP - 5
    width = chip_x - _TEXT_X - 8
    words = [
        page.wrap(upgrade.aspect, width, Style("display", 10.5, leading=1.15)),
        page.wrap(sentence(upgrade, page.catalog), width),
        page.wrap(said.in_use, width, page.muted),
    ]
    sums = said.price.working
    if NARROW.width(sums, page.fonts) < _RISK - 4:  # on one line, beside the track or under it
        sums = sums.replace(" ", "\u00a0")
    odds = [
        [Span(f"{said.price.track.name} ", STRONG), Span(sums, NARROW)],
        [Span(percent(said.chance, 0), STRONG), Span(" hit chance", page.muted)],
        [
            Span(percent(risk(character, upgrade, page.catalog), 0), STRONG),
            Span(" taken out", page.muted),
        ],
    ]

    def draw(pen: Pen, box: Rect) -> None:
        badge(pen, box.x + 10.5, box.cy, 24, upgrade.effect.type)
        if house:
            frame.house_mark(pen, box.x + 19, box.cy + 9)
        stress_chip(pen, Rect(box.x + chip_x, box.cy - CHIP / 2, CHIP, CHIP), said.price.stress)
        strip = partial(hit_strip, pen, Rect(0, 0, _STRIP, TABLE_HEIGHT), said.hits)
        pen.stamp(said.price.stress, strip, box.right - _STRIP, box.cy - TABLE_HEIGHT / 2)

    cells = [Cell(_TEXT_X, words), Cell(risk_x, [page.wrap(line, _RISK - 4) for line in odds])]
    return row(cells, draw, TABLE_HEIGHT + 8, give=6, house=house)


def blank_upgrades(sheets: Sheets, rows: list[SheetStrip]) -> list[SheetStrip]:
    """As many as fill what the rows leave of their last page."""
    return [SheetStrip(_BLANK, _draw_blank, give=14)] * int(sheets.spare(rows) / _BLANK)


def _draw_blank(pen: Pen, box: Rect) -> None:
    strip, rest = box.cut_right(_STRIP, 6)
    hit_strip(pen, Rect.around(strip.cx, strip.cy + 1, _STRIP, 42), None)
    odds, rest = rest.cut_right(_RISK + 6, 10)
    chip, words = rest.cut_right(CHIP, 10)
    stress_chip(pen, Rect.around(chip.cx, chip.cy, CHIP), None)
    pen.text(chip.cx, chip.cy - 20, "STRESS", Style("display", 6.5, pen.theme.second), "centre")
    for column, labels in ((words, _BLANK_WORDS), (odds, _BLANK_ODDS)):
        for line, label in zip(column.cut_bottom(6)[1].rows(3), labels, strict=True):
            frame.field(pen, line, label)
    pen.line([(box.x, box.y), (box.right, box.y)], pen.theme.muted, 0.5)
