"""A sheet's stress tracks and consequence slots: a character's own, or blank."""

import math
from collections.abc import Sequence

from neonpress.core.tidying import squeezed
from neonpress.edgerunner.documents.sheets.pages import Sheets
from neonpress.edgerunner.documents.signs import stress_box
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.sheet import TrackLine, Wound, slot_changes, thresholds, wounds
from neonpress.edgerunner.rules.slots import ConsequenceSlot, slots_of
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import with_limits, with_note
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece
from neonpress.publishing.model import Beside, Cell, Column, Part, Row, Run, Section, Table

_CHIP = 15.0
_BOXES_WIDTH = 200.0
_BOX_STEP = 20.0
_MOST_BOXES = 200  # the highest that a file can mark
_SHARES = (0.46, 0.54)
_LINE, _CLOSE_LINE = 20.0, 12.0  # to write a consequence on


def harm(
    sheets: Sheets, character: Character | None, close: bool = False, under: Sequence[Part] = ()
) -> Beside:
    """The tracks, over anything `under` them, beside the slots. Set `close`, those are tighter."""
    lines = thresholds(character or Character(""), sheets.catalog)
    tracks = [row for line in lines for row in _track(sheets, line, character is None)]
    left, right = (
        Section(sheets.say(id), [Table([Column("")], rows, "sheet")])
        for id, rows in (
            ("tracks", tracks),
            ("consequences", _slots(sheets, character, len(lines), close)),
        )
    )
    return Beside([Section("", [left, *under]), right], _SHARES)


def harm_rules(sheets: Sheets, character: Character) -> list[Part]:
    catalog, slots = sheets.catalog, _own_slots(sheets, character)
    odd = {slot.shifts for slot in slots} - {slot.shifts for slot in catalog.slots.values()}
    changed = odd or any(slot_changes(character, slot, catalog) for slot in slots)
    usual = ("marking", "taken-out", "clearing", "harm-details", "boxes")
    return sheets.stated(*usual, *["slot-details"] * bool(changed))


def _track(sheets: Sheets, line: TrackLine, blank: bool) -> list[Row]:
    say, usual = sheets.say, sheets.catalog.options.track_boxes
    highest = max([line.value, *(each.value for each in line.conditional)])
    count = min(max(usual, highest, *line.marked), _MOST_BOXES)
    across = max(usual, int(_BOXES_WIDTH / _BOX_STEP))
    step = _BOXES_WIDTH / across

    def draw(pen: Pen, box: Rect) -> None:
        for number in range(1, count + 1):
            down, along = divmod(number - 1, across)
            x, y = box.x + _CHIP + 1 + along * step, box.top + 1.5 - (down + 1) * step
            limits = (count, count) if blank else (line.value, highest)
            stress_box(
                pen, Rect(x, y, step, step).inset(1.3), number, limits, number in line.marked
            )

    skill = line.plain - sheets.catalog.options.base_threshold
    names = "; ".join(upgrade.aspect for upgrade in line.always)
    sums = say("threshold", skill=skill, boost=line.value - line.plain, upgrades=names)
    sums = say("threshold-blank", line="_" * 4) if blank else sums
    because = _because([(each.upgrade, each.text) for each in line.conditional])
    marked = sheets.catalog.words.listed([str(number) for number in line.marked])
    boxes = Piece(_BOXES_WIDTH + _CHIP, math.ceil(count / across) * step - 2, draw)
    alt = say("boxes-alt", boxes=count, count=len(line.marked), marked=marked)
    head = _head(None if blank else line.value, line.track.name, [Run(sums, "muted"), *because])
    return [Row([head], joined=True), Row([Cell("", boxes, alt)])]


def _own_slots(sheets: Sheets, character: Character) -> list[ConsequenceSlot]:
    return [
        slot
        for slot in slots_of(character, sheets.catalog)
        if character.consequence(slot.key)
        or not any(upgrade.constraint("external") for upgrade in slot.upgrades)
    ]


def _slots(sheets: Sheets, character: Character | None, tracks: int, close: bool) -> list[Row]:
    say, catalog, holder = sheets.say, sheets.catalog, character or Character("")
    slots, hurt = _own_slots(sheets, holder), wounds(holder, catalog)
    roomy = character and len(slots) <= tracks and not close
    space = Row([Cell("", Piece(0, (_LINE if roomy else _CLOSE_LINE) - 2))])

    def rows(
        shifts: int | None, name: str, when: str, wound: Wound | None, because: list[Run]
    ) -> list[Row]:
        clears = Run(
            say("clears", when=wound.clears if wound else when), "accent" if wound else "muted"
        )
        head = Row([_head(shifts, name, [clears, *because])], joined=True)
        if not wound:
            return [head, space]
        return [head, Row([Cell([Run(squeezed(wound.aspect), "italic")], _CROSS)], tint=True)]

    found = []
    for slot in slots:
        limits = ((u, with_limits("", u, catalog)) for u in slot.upgrades)
        added = [
            (u, with_note(text, u, catalog) if text else u.note or say("always-there"))
            for u, text in limits
        ]
        because = _because(slot_changes(holder, slot, catalog) + added)
        name, wound = say.capitalised(slot.name), hurt.pop(slot.key, None)
        found += rows(slot.shifts, name, slot.recovery.text, wound, because)
    for lent in hurt.values():
        found += rows(None, lent.slot, "", lent, [])
    return found if character else found + rows(None, say("new-slot"), "_" * 22, None, [])


def _because(changes: list[tuple[Upgrade, str]]) -> list[Run]:
    """A line for each change, with the upgrade that makes it."""
    return [
        run
        for upgrade, text in changes
        for run in (Run(f"\n{text}", "strong-second"), Run(f"\u00a0· {upgrade.aspect}", "muted"))
    ]


def _head(number: int | None, name: str, more: list[Run]) -> Cell:
    """A name, after a chip that holds its number or is left to fill in."""
    text = "" if number is None else str(number)

    def draw(pen: Pen, box: Rect) -> None:
        chip, ink = Rect(box.x - 2, box.cy - _CHIP / 2 - 0.5, _CHIP, _CHIP), pen.theme.second
        pen.shape(chamfered(chip, 3.5), pen.theme.second_tint if text else WHITE, ink, 0.9)
        if text:
            pen.label(chip, text, Style("display", 10 if len(text) < 3 else 7.5, ink))

    return Cell([Run(f"{name}\u00a0 ", "name"), *more], Piece(_CHIP - 1.5, _CHIP - 1, draw), text)


def _draw_cross(pen: Pen, box: Rect) -> None:
    mark = Rect.around(box.x + _CHIP / 2 - 2, box.cy, 6)
    pen.line([(mark.x, mark.y), (mark.right, mark.top)], pen.theme.accent, 1.3)
    pen.line([(mark.x, mark.top), (mark.right, mark.y)], pen.theme.accent, 1.3)


_CROSS = Piece(_CHIP - 1.5, _CLOSE_LINE - 2, _draw_cross)
