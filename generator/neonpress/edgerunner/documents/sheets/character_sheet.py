"""A character's sheet: who they are, what they can take, and what their upgrades risk."""

import math
from dataclasses import replace
from functools import partial

from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus
from neonpress.edgerunner.documents.sheets.harm_rows import consequences, tracks
from neonpress.edgerunner.documents.sheets.sheet_rows import (
    Cell,
    Page,
    Sheets,
    SheetStrip,
    beside,
    note,
    row,
    section,
)
from neonpress.edgerunner.documents.sheets.upgrade_rows import blank_upgrades, upgrade_row
from neonpress.edgerunner.rules.character import Character
from neonpress.press.geometry import Rect, regular
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.text import Span
from neonpress.publishing import frame

_LONGEST_TITLE = 60  # letters that the masthead holds, however wide they are
_ASPECT_LINES = 4
_MOST_TOKENS = 10
_RUNG_WIDTH = 68.0

RISK_KEY = (
    "the chance from one use and any hits it sets off, with no boxes marked and nothing spent."
)


def add_sheet(sheets: Sheets, character: Character) -> None:
    page = sheets.page
    title, played, rows = character.name, f"Played by {character.player}", []
    if len(title) > _LONGEST_TITLE or "\n" in title:
        name = page.wrap(title, page.width, Style("display", 14))
        title, rows = "Character sheet", row([Cell(0, [name])], ruled=False)
    aside = played if character.player else "Character sheet" * (title == character.name)
    if len(character.player) > _LONGEST_TITLE / 2 or "\n" in aside:
        aside, rows = "", rows + note(page, played)
    upgrades = [each for one in character.upgrades for each in upgrade_row(page, character, one)]
    rows += [
        *beside(page, 0.44, partial(_aspects, character), partial(_skills, character)),
        *tracks(page, character),
        *consequences(page, character),
    ]
    if upgrades:  # the key stays under the last of them
        upgrades[-1] = replace(upgrades[-1], keep=True)
    key = note(page, f"Taken out: {RISK_KEY}", house=True) if upgrades else []
    blanks = blank_upgrades(sheets, [*rows, *section("Upgrades", [*upgrades, *key])])
    if upgrades or blanks:
        rows += section("Upgrades", [*upgrades, *key, *blanks])
    if character.taken_out:
        aside = ". ".join(filter(None, (aside, "Taken out")))
    sheets.add(title, aside, rows, character.name)


def _aspects(character: Character, page: Page) -> list[SheetStrip]:
    def bullet(pen: Pen, box: Rect) -> None:
        frame.hatch(pen, box.x, box.cy - 3, 6, count=1)

    texts = [*character.aspects, *[""] * (_ASPECT_LINES - len(character.aspects))]
    blocks = (page.wrap(text, page.width - 11, Style("italic", 10, leading=1.2)) for text in texts)
    rows = [each for block in blocks for each in row([Cell(11, [block])], bullet, 19, give=5)]
    return section("Aspects", rows)


def _skills(character: Character, page: Page) -> list[SheetStrip]:
    """The pyramid, with a line for each place in it that is still open."""
    catalog, rows = page.catalog, []
    rung = Style("narrow-bold", 9, page.theme.second)
    widest = max(map(catalog.pyramid.count, catalog.pyramid), default=1)
    room = (page.width - _RUNG_WIDTH) / widest - 6
    blank = Span(
        "_" * int(room / page.writing_line.width("_", page.fonts)) + "\u00a0 ", page.writing_line
    )
    for rating in sorted({*catalog.pyramid, *character.skills.values()}, reverse=True):
        names = [name for name, value in character.skills.items() if value == rating]
        spans = [Span(", ".join(names) + " ", frame.BODY)]
        spans += [blank] * (catalog.pyramid.count(rating) - len(names))
        word = page.wrap(
            f"{plus_or_minus(rating)} {catalog.ladder_word(rating)}", _RUNG_WIDTH, rung
        )
        skills = page.wrap(spans, page.width - _RUNG_WIDTH, frame.BODY)
        rows += row([Cell(0, [word]), Cell(_RUNG_WIDTH, [skills])], least=17, give=4)
    points = partial(draw_fate_points, character.fate_points, catalog.options.fate_points)
    return section("Skills", [*rows, SheetStrip(20, points, give=4)])


def draw_fate_points(held: int, a_session: int, pen: Pen, box: Rect) -> None:
    """A token for each, with a dot if it is held; past ten, the number and a line."""
    y = box.y + 6.5
    pen.text(box.x, y - 2.6, "FATE POINTS", frame.tag(pen.theme))
    count = max(held, a_session)
    if not 0 < count <= _MOST_TOKENS:
        frame.field(pen, Rect(box.x + _RUNG_WIDTH, y - 4, 60, 0), str(held or ""))
        return
    step = min(17, math.floor((box.width - _RUNG_WIDTH) / count))
    for number in range(count):
        x, ink = box.x + _RUNG_WIDTH + (number + 0.4) * step, pen.theme.accent
        pen.shape(regular(x, y, [step * 0.41] * 6), WHITE, ink, 0.9)
        if number < held:
            pen.circle(x, y, step * 0.12, fill=ink)
