"""A sheet's stress tracks and consequence slots: a character's own, or blank."""

import math
from functools import partial

from neonpress.core.tidying import squeezed
from neonpress.edgerunner.documents.cards.glyphs import stress_box
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.sheet import TrackLine, slot_changes, thresholds
from neonpress.edgerunner.rules.slots import ConsequenceSlot, slots_of
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import with_limits
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece
from neonpress.publishing import frame
from neonpress.publishing.model import Beside, Cell, Column, Part, Row, Run, Section, Table

_CHIP = 20.0
_NAME_WIDTH, _SLOT_WIDTH, _CHANGES_WIDTH = 93.0, 165.0, 175.0
_BOXES_WIDTH = 200.0
_NOTES_WIDTH, _NOTE_LINE, _SLOT_HEIGHT = 150.0, 17.0, 25.0
_BOX_STEP = 20.0
_MOST_BOXES = 200  # the highest that a file can mark


def tracks(sheets: Sheets, character: Character | None) -> Section:
    lines = thresholds(character or Character(""), sheets.catalog)
    columns = [Column("", width=_NAME_WIDTH), Column("", width=_BOXES_WIDTH), Column("")]
    table = Table(columns, [_track(sheets, line, character is None) for line in lines], "sheet")
    rules = sheets.stated("marking", "taken-out", "clearing", "harm-details", "boxes")
    return Section(sheets.say("tracks"), [table, *rules])


def _track(sheets: Sheets, line: TrackLine, blank: bool) -> Row:
    say, usual = sheets.say, sheets.catalog.options.track_boxes
    highest = max([line.value, *(each.value for each in line.conditional)])
    count = min(max(usual, highest, *line.marked), _MOST_BOXES)
    across = max(usual, int(_BOXES_WIDTH / _BOX_STEP))
    step = _BOXES_WIDTH / across

    def draw(pen: Pen, box: Rect) -> None:
        for number in range(1, count + 1):
            down, along = divmod(number - 1, across)
            cell = Rect(box.x + along * step, box.top - (down + 1) * step, step, step).inset(1.3)
            limits = (count, count) if blank else (line.value, highest)
            stress_box(pen, cell, number, limits, number in line.marked)

    skill = line.plain - sheets.catalog.options.base_threshold
    names = "; ".join(upgrade.aspect for upgrade in line.always)
    sums = say("threshold", skill=skill, boost=line.value - line.plain, upgrades=names)
    notes = [Run(say("threshold-blank", line="_" * 5) if blank else sums, "muted")]
    notes += _because([(each.upgrade, each.text) for each in line.conditional], "\n")
    marked = sheets.catalog.words.listed([str(number) for number in line.marked])
    boxes = Piece(_BOXES_WIDTH, math.ceil(count / across) * step, draw)
    alt = say("boxes-alt", boxes=count, count=len(line.marked), marked=marked)
    name = _named([Run(line.track.name, "name")], None if blank else line.value)
    return Row([name, Cell("", boxes, alt), notes])


def _because(changes: list[tuple[Upgrade, str]], start: str = "") -> list[Run]:
    """A line for each change, with the upgrade that makes it."""
    runs = []
    for upgrade, text in changes:
        runs += [Run(start + text, "strong-second"), Run(f" ({upgrade.aspect})", "muted")]
        start = "\n"
    return runs


def _named(name: list[Run], number: int | None) -> Cell:
    """A name, after a chip that holds its number or is left to fill in."""
    text = "" if number is None else str(number)

    def draw(pen: Pen, box: Rect) -> None:
        chip, ink = Rect(box.x - 2, box.cy - _CHIP / 2, _CHIP, _CHIP), pen.theme.second
        pen.shape(chamfered(chip, 4.5), pen.theme.second_tint if text else WHITE, ink, 0.9)
        if text:
            pen.label(chip, text, Style("display", 12 if len(text) < 3 else 9, ink))

    return Cell(name, Piece(_CHIP + 0.5, _CHIP + 3, draw), text)


def consequences(sheets: Sheets, character: Character | None) -> list[Part]:
    """And the notes: beside the slots where those leave room, or else under them."""
    say, catalog, holder = sheets.say, sheets.catalog, character or Character("")
    slots = [
        slot
        for slot in slots_of(holder, catalog)
        if not any(upgrade.constraint("external") for upgrade in slot.upgrades)
    ]
    changes = [slot_changes(holder, slot, catalog) for slot in slots]
    noted = any(changes) or any(slot.upgrades for slot in slots)
    columns = [Column("", width=_SLOT_WIDTH), Column("")]
    columns += [Column("", width=_CHANGES_WIDTH)] if noted else []
    notes = sheets.measure.across(_NOTES_WIDTH).wrap(holder.notes, sheets.measure.body)
    beside = not noted and notes.height <= len(slots) * _SLOT_HEIGHT
    whole = sheets.body.width - (_NOTES_WIDTH + frame.GUTTER if beside else 0)
    width = whole - sum(column.width + 5 for column in columns)

    def space(aspect: str) -> Cell:
        words = sheets.measure.across(width - 12).wrap(squeezed(aspect), Style("italic"))

        def draw(pen: Pen, box: Rect) -> None:
            words.draw(pen, frame.panel(pen, box.inset(0, -1), padding=6), middle=True)

        return Cell("", Piece(width, max(_SLOT_HEIGHT, words.height + 6), draw), aspect)

    def row(slot: ConsequenceSlot, notes: list[tuple[Upgrade, str]]) -> Row:
        added = [(u, with_limits("", u, catalog) or say("always-there")) for u in slot.upgrades]
        title, filled = say.capitalised(slot.name), holder.consequence(slot.key)
        name = [Run(title, "name"), Run("\n" + say("clears", when=slot.recovery.text), "muted")]
        cells = [_named(name, slot.shifts), space(filled.aspect if filled else "")]
        return Row([*cells, Cell(_because(notes + added))][: len(columns)], joined=True)

    rows = list(map(row, slots, changes))
    if character is None:
        name = [Run(say("new-slot"), "name"), Run("\n" + say("clears", when="_" * 22), "muted")]
        rows.append(Row([_named(name, None), space("")], joined=True))
    odd = {slot.shifts for slot in slots} - {slot.shifts for slot in catalog.slots.values()}
    rules = sheets.stated("slot-details") if odd or any(changes) else []
    harm = Section(say("consequences"), [Table(columns, rows, "sheet"), *rules])
    if not beside:
        texts = [Row([line], joined=True) for line in holder.notes.splitlines() if line.strip()]
        lines = drawn(say("notes-alt"), _NOTE_LINE, partial(frame.ruled, spacing=_NOTE_LINE))
        return [
            harm,
            Section(say("notes"), [Table([Column("")], texts, "sheet") if texts else lines]),
        ]

    def draw_notes(pen: Pen, box: Rect) -> None:
        if (rest := notes.draw(pen, box.cut_top(2)[1])).height >= _NOTE_LINE:
            frame.ruled(pen, rest, _NOTE_LINE)

    pad = drawn(holder.notes or say("notes-alt"), len(rows) * (_SLOT_HEIGHT + 3.5), draw_notes)
    return [Beside([harm, Section(say("notes"), [pad])], (whole, _NOTES_WIDTH))]
