"""The upgrade sheet to fill in by hand: tracks, consequences, and as many upgrades as fit."""

from functools import partial

from neonpress.edgerunner.documents.sheets.character_sheet import draw_fate_points
from neonpress.edgerunner.documents.sheets.harm_rows import consequences, tracks
from neonpress.edgerunner.documents.sheets.sheet_rows import Sheets, SheetStrip, note, section
from neonpress.edgerunner.documents.sheets.upgrade_rows import blank_upgrades
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content

_TITLE = "Upgrade sheet"


def render(content: Content, setup: PrintSetup) -> bytes:
    sheets = Sheets(content, setup, _TITLE)
    page, options = sheets.page, catalog_of(content).options
    how = note(
        page,
        "Each use deals a hit: the stress plus your dice, or minus an opponent’s. "
        f"An invoke takes {options.invoke_bonus} off it; a consequence, its shifts.",
    )
    rows = [
        SheetStrip(20, partial(_draw_names, options.fate_points), give=4),
        *tracks(page, None),
        *consequences(page, None),
    ]
    blanks = blank_upgrades(sheets, [*rows, *section("Upgrades", how)])
    sheets.add(
        _TITLE, "What it does for you, and what it costs.", rows + section("Upgrades", how + blanks)
    )
    return sheets.pdf.finish()


def _draw_names(fate_points: int, pen: Pen, box: Rect) -> None:
    fate, names = box.cut_right(152, frame.GUTTER)
    character, player = names.inset(0, 2).columns((3, 2), frame.GUTTER)
    frame.field(pen, character, "Character")
    frame.field(pen, player, "Player")
    draw_fate_points(0, fate_points, pen, fate)
