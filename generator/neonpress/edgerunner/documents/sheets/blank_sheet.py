"""The character sheet to fill in by hand, with as many upgrades as fit."""

from neonpress.edgerunner.documents.sheets.character_sheet import profile
from neonpress.edgerunner.documents.sheets.harm_rows import consequences, tracks
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.documents.sheets.upgrade_rows import with_upgrades
from neonpress.edgerunner.rules.character import Character
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.publishing import frame
from neonpress.publishing.model import Part, Section
from neonpress.reading.packs.content import Content


def render(content: Content, setup: PrintSetup) -> bytes:
    title = content.words("edgerunner.sheet.blank-title")
    sheets = Sheets(content, setup, title)
    names = drawn(sheets.say("names-alt"), 20, _draw_names, sheets)
    how = sheets.stated("hit", "opponent-hit", "invokes", "consequences")
    who: list[Part] = [names, profile(sheets, Character(""))]
    parts = with_upgrades(sheets, [*who, tracks(sheets, None), *consequences(sheets, None)], how)
    sheets.add(Section(title, parts, lead=sheets.say("blank-lead")))
    return sheets.pdf.finish()


def _draw_names(sheets: Sheets, pen: Pen, box: Rect) -> None:
    character, player = box.inset(0, 2).columns((3, 2), frame.GUTTER)
    frame.field(pen, character, sheets.say("character"))
    frame.field(pen, player, sheets.say("player"))
