"""The referee's page: the party's upgrades, by what sets them off."""

from collections.abc import Sequence
from dataclasses import replace

from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.cards.glyphs import glyph
from neonpress.edgerunner.documents.cards.stress_panel import stress_chip
from neonpress.edgerunner.documents.sheets.character_sheet import RISK_KEY
from neonpress.edgerunner.documents.sheets.risk_table import risk_table
from neonpress.edgerunner.documents.sheets.sheet_rows import (
    NARROW,
    STRONG,
    Cell,
    Page,
    Sheets,
    SheetStrip,
    note,
    row,
    section,
)
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.description import describe, house_rulings
from neonpress.edgerunner.rules.play.sheet import Trigger, risk, thresholds, triggers
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.text import Span
from neonpress.publishing import frame

_CHIP = 15.0
_LONGEST_GROUP = 6
_LEAST_NOTES = 60.0


def add_referee_page(sheets: Sheets, party: Sequence[Character]) -> None:
    """Thresholds, the table of hits and lines for notes come too, if they cost no more paper."""
    page = sheets.page
    rows = _Triggers(page, party).rows()
    pages = len(sheets.pages(rows))
    for extra in (_thresholds(page, party), section("Hits", [risk_table()])):
        if len(sheets.pages(rows + extra)) == pages:
            rows += extra
    room = sheets.spare(rows) - 2 * frame.HEADING_HEIGHT
    if room >= _LEAST_NOTES:
        rows += section("Notes", [SheetStrip(room, frame.ruled)])
    sheets.add("Referee’s page", "When this happens, ask for the hit.", rows)


class _Triggers:
    """Columns, from the left: the trigger, whose upgrade, what it does, stress, and two chances."""

    def __init__(self, page: Page, party: Sequence[Character]) -> None:
        self._page, self._party = page, party
        self._who = page.width * 0.235
        self._what = self._who + _name_width(page, party)
        self._stress, self._hit, self._out = (page.width - x for x in (128, 58, 27))

    def rows(self) -> list[SheetStrip]:
        page = self._page
        found = triggers(self._party, page.catalog)
        rows = [each for trigger in found for each in self._group(trigger)]
        if not rows:
            return section("Upgrades", note(page, "Nobody has one yet."))
        head = SheetStrip(10, self._draw_head)
        key = note(page, f"Out: {RISK_KEY}", house=True)
        return section(
            "What sets off an upgrade", [*rows[:-1], replace(rows[-1], keep=True), *key], head=head
        )

    def _draw_head(self, pen: Pen, box: Rect) -> None:
        places = (0, self._who, self._what, self._stress, self._hit, self._out)
        for x, word in zip(places, ("WHEN", "WHO", "UPGRADE", "STRESS", "HIT", "OUT"), strict=True):
            pen.text(box.x + x, box.y + 3, word, frame.tag(pen.theme, 7))
        pen.line([(box.x, box.y), (box.right, box.y)], pen.theme.ink)

    def _group(self, trigger: Trigger) -> list[SheetStrip]:
        """Kept on one page with its title, which comes again in a group too long for that."""
        rows = []
        for start in range(0, len(trigger.entries), _LONGEST_GROUP):
            entries, group = trigger.entries[start : start + _LONGEST_GROUP], []
            for number, (character, upgrade) in enumerate(entries, 1):
                title = trigger.title.removeprefix("Whenever ") * (number == 1)
                group += self._entry(title, character, upgrade, last=number == len(entries))
            rows += [*(replace(each, keep=True) for each in group[:-1]), group[-1]]
        return rows

    def _entry(
        self, title: str, character: Character, upgrade: Upgrade, last: bool
    ) -> list[SheetStrip]:
        page, catalog = self._page, self._page.catalog
        said, house = describe(upgrade, catalog), bool(house_rulings(upgrade, catalog))

        def draw(pen: Pen, box: Rect) -> None:
            if title:
                glyph(pen, box.x + 6, box.cy, 11, upgrade.effect.type)
            if house:
                frame.house_mark(pen, box.x + self._stress - 9, box.cy - 3)
            chip = Rect(box.x + self._stress, box.cy - _CHIP / 2, _CHIP, _CHIP)
            stress_chip(pen, chip, said.price.stress)

        what = [Span(f"{upgrade.aspect}: ", STRONG), Span(sentence(upgrade, catalog), NARROW)]
        track_x, accented = self._stress + _CHIP + 4, STRONG._replace(colour=page.theme.accent)
        cells = [
            Cell(17, [page.wrap(title[:1].upper() + title[1:], self._who - 23, accented)]),
            Cell(self._who, [page.wrap(character.name, self._what - self._who - 6)]),
            Cell(self._what, [page.wrap(what, self._stress - self._what - 10)]),
            Cell(track_x, [page.wrap(said.price.track.name, self._hit - track_x - 2)]),
            Cell(self._hit, [page.wrap(percent(said.chance, 0), 27)]),
            Cell(self._out, [page.wrap(percent(risk(character, upgrade, catalog), 0), 27, STRONG)]),
        ]
        return row(cells, draw, _CHIP + 4, give=7, padding=2, ruled=last, house=house)


def _name_width(page: Page, party: Sequence[Character]) -> float:
    """Room for the longest name, within reason."""
    longest = max(STRONG.width(character.name, page.fonts) for character in party)
    return min(max(longest, 30), 72) + 8


def _thresholds(page: Page, party: Sequence[Character]) -> list[SheetStrip]:
    tracks, left = page.catalog.tracks.values(), _name_width(page, party) + 12
    columns = Rect(left, 0, page.width - left, 0).columns(len(tracks), 8)
    tag, number = frame.tag(page.theme, 7), Style("bold", 9, page.theme.second)
    names = zip(columns, tracks, strict=True)
    heads = [Cell(c.x, [page.wrap(track.name.upper(), c.width, tag)]) for c, track in names]
    rows = row(heads, padding=1)
    for character in party:
        cells = [Cell(0, [page.wrap(character.name, left - 4, STRONG)])]
        for column, line in zip(columns, thresholds(character, page.catalog), strict=True):
            spans = [Span(str(line.value), number)]
            for each in line.conditional:
                spans += [Span(", or ", NARROW), Span(str(each.value), number)]
                spans.append(Span(f" {each.condition}", NARROW))
            cells.append(Cell(column.x, [page.wrap(spans, column.width)]))
        rows += row(cells, padding=2, give=6)
    return section("Thresholds", rows)
