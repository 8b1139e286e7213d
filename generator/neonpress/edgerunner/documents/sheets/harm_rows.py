"""A sheet's stress tracks and consequence slots: a character's own, or blank."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from neonpress.edgerunner.documents.sheets.sheet_rows import (
    STRONG,
    Cell,
    Page,
    SheetStrip,
    note,
    row,
    section,
)
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.sheet import SlotLine, TrackLine, slots, thresholds
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.text import Block, Span
from neonpress.publishing import frame

_CHIP = 20.0
_TEXT_X = _CHIP + 7
_TRACK_X = 100.0
_SLOT_X = 172.0
_BOXES_WIDTH = 200.0
_BOX_STEP = 20.0
_MOST_BOXES = 200  # the highest that a file can mark
_NAME = Style("display", 10.5, leading=1.15)


def tracks(page: Page, character: Character | None) -> list[SheetStrip]:
    lines = thresholds(character or Character(""), page.catalog)
    rows = [each for line in lines for each in _track(page, line, blank=character is None)]
    how = (
        "A hit marks the box with its number, and all below. If that box is marked already, the "
        "hit climbs to the next open one. If it lands past your threshold, you are taken out. "
        "Every track clears when the scene ends."
    )
    spare = (
        "A hit that climbs marks all below it too. Boxes past the threshold are for marks that are "
        "left stranded when it drops."
    )
    rows += [replace(each, before=3) for each in note(page, how)]
    rows += note(page, spare, house=True)
    return section("Stress tracks and thresholds", rows)


def _track(page: Page, line: TrackLine, blank: bool) -> list[SheetStrip]:
    usual = page.catalog.options.track_boxes
    highest = max([line.value, *(each.value for each in line.conditional)])
    count = min(max(usual, highest, *line.marked), _MOST_BOXES)
    across = max(usual, int(_BOXES_WIDTH / _BOX_STEP))
    step = _BOXES_WIDTH / across
    tall = math.ceil(count / across) * step
    x = _TRACK_X + _BOXES_WIDTH + 8

    def draw(pen: Pen, box: Rect) -> None:
        _chip(pen, box, None if blank else line.value)
        for number in range(1, count + 1):
            down, along = divmod(number - 1, across)
            left, top = box.x + _TRACK_X + along * step, box.cy + tall / 2 - down * step
            cell = Rect(left, top - step, step, step).inset(1.3)
            _box(pen, cell, number, (count, count) if blank else (line.value, highest))
            if number in line.marked:
                _cross(pen, cell.inset(1))

    name = page.wrap(line.track.name, _TRACK_X - _TEXT_X - 2, _NAME)
    words = _blank_threshold(page, line) if blank else _threshold(page, line)
    notes = [page.wrap(text, page.width - x) for text in words]
    return row([Cell(_TEXT_X, [name]), Cell(x, notes)], draw, max(tall + 7, _CHIP + 5), give=6)


def _blank_threshold(page: Page, line: TrackLine) -> list[list[Span]]:
    blank = Span("_" * 5, page.writing_line)
    base = Span(f"Threshold: base {page.catalog.options.base_threshold} + skill ", page.muted)
    return [[base, blank, Span(" + boosts ", page.muted), blank]]


def _threshold(page: Page, line: TrackLine) -> list[list[Span]]:
    base = page.catalog.options.base_threshold
    sums = f"Base {base} + skill {line.plain - base}"
    if line.always:
        names = "; ".join(upgrade.aspect for upgrade in line.always)
        sums += f" + {line.value - line.plain} from {names}"
    return [
        [Span(sums, page.muted)],
        *(
            _because(page, f"{each.value} {each.condition}", each.upgrade.aspect)
            for each in line.conditional
        ),
    ]


def _because(page: Page, what: str, aspect: str) -> list[Span]:
    strong = STRONG._replace(colour=page.theme.second)
    return [Span(what[:1].upper() + what[1:], strong), Span(f" ({aspect})", page.muted)]


def _box(pen: Pen, box: Rect, number: int, limits: tuple[int, int]) -> None:
    """Solid up to the threshold, dashed up to a conditional one, and faint beyond."""
    theme, outline = pen.theme, chamfered(box, (0, 0, box.width * 0.25, 0))
    if number <= limits[0]:
        pen.shape(outline, WHITE, theme.ink, 1)
    elif number <= limits[1]:
        pen.shape(outline, WHITE, theme.second, 1, dash=(2, 1.4))
    else:
        pen.shape(outline, WHITE, theme.line, 0.4)
    face = Style("narrow-bold") if number <= limits[1] else Style("narrow", colour=theme.muted)
    pen.label(box, str(number), face.at(7.5))


def _cross(pen: Pen, box: Rect) -> None:
    pen.line([(box.x, box.y), (box.right, box.top)], pen.theme.accent, 1.3)
    pen.line([(box.x, box.top), (box.right, box.y)], pen.theme.accent, 1.3)


def _chip(pen: Pen, box: Rect, number: int | None) -> None:
    chip = Rect(box.x + 0.5, box.cy - _CHIP / 2, _CHIP, _CHIP)
    fill = WHITE if number is None else pen.theme.second_tint
    pen.shape(chamfered(chip, 4.5), fill, pen.theme.second, 0.9)
    if number is not None:
        pen.label(chip, str(number), Style("display", 12 if number < 100 else 9, pen.theme.second))


def consequences(page: Page, character: Character | None) -> list[SheetStrip]:
    lines = slots(character or Character(""), page.catalog)
    rows = [each for line in lines for each in _slot(page, line)]
    if character is None:
        rows += _spare_slot(page)
    usual = {slot.shifts for slot in page.catalog.slots.values()}
    if any(line.changes or line.shifts not in usual for line in lines):
        ruling = (
            "A boosted slot clears at its usual pace; a new one of an odd size, as the next size "
            "up. An accelerated slot is in use when it is filled."
        )
        rows += note(page, ruling, house=True)
    return section("Consequences and the shifts they absorb", rows)


def _slot(page: Page, line: SlotLine) -> list[SheetStrip]:
    width = _SLOT_X - _TEXT_X - 4
    name = [
        page.wrap(line.name.capitalize(), width, _NAME),
        page.wrap(f"Clears {line.recovery}", width, page.muted),
    ]
    changes = [
        _because(page, ", ".join(filter(None, (each.text, each.condition))), each.upgrade.aspect)
        for each in line.changes
    ]
    if line.added_by:
        changes.append(_because(page, line.condition or "always there", line.added_by.aspect))
    x = _TRACK_X + _BOXES_WIDTH + 50 if changes else page.width + 8
    notes = [page.wrap(text, page.width - x) for text in changes]
    filled: Sequence[Block] = ()
    if line.filled:
        filled = [page.wrap(line.filled.aspect, x - _SLOT_X - 20, Style("italic", 9.5))]
    cells = [Cell(_TEXT_X, name), Cell(_SLOT_X + 6, filled), Cell(x, notes)]
    return row(cells, partial(_draw_slot, line.shifts, x - 8), 28, give=6, ruled=False)


def _spare_slot(page: Page) -> list[SheetStrip]:
    clears = [Span("Clears ", page.muted), Span("_" * 26, page.writing_line)]
    name = [page.wrap("New slot", _SLOT_X, _NAME), page.wrap(clears, _SLOT_X)]
    return row(
        [Cell(_TEXT_X, name)], partial(_draw_slot, None, page.width), 28, give=6, ruled=False
    )


def _draw_slot(shifts: int | None, right: float, pen: Pen, box: Rect) -> None:
    _chip(pen, box, shifts)
    frame.panel(pen, Rect(box.x + _SLOT_X, box.y, right - _SLOT_X, box.height).inset(0, 2))
