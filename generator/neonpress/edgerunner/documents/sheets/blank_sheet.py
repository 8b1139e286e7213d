"""The character sheet to fill in by hand."""

from neonpress.edgerunner.documents.sheets.character_sheet import profile
from neonpress.edgerunner.documents.sheets.harm_rows import harm, harm_rules
from neonpress.edgerunner.documents.sheets.pages import Sheets, drawn
from neonpress.edgerunner.documents.sheets.upgrade_rows import upgrade_table
from neonpress.edgerunner.rules.character import Character
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.publishing import frame
from neonpress.publishing.model import Part, Section
from neonpress.reading.packs.content import Content

_UPGRADES = 5


def render(content: Content, setup: PrintSetup) -> bytes:
    title = content.words("edgerunner.sheet.blank-title")
    sheets = Sheets(content, setup, title)
    names = drawn(sheets.say("names-alt"), 16, _draw_names, sheets)
    nobody, say = Character(""), sheets.say
    above: list[Part] = [names, profile(sheets, nobody), harm(sheets, None)]
    table, rules = upgrade_table(sheets, [], _UPGRADES), harm_rules(sheets, nobody)
    how = sheets.stated("hit", "opponent-hit", "invokes", "consequences")
    # Within wide margins the rules give way, to keep to one side.
    parts = sheets.fitted(
        [*above, *first, Section(say("upgrades"), [table, *last])]
        for first, last in ((rules, how), ([], how), ([], []))
    )
    parts = sheets.with_lines(parts, say("notes"), say("notes-alt"))
    sheets.add(Section(title, parts, lead=sheets.say("blank-lead")))
    return sheets.pdf.finish()


def _draw_names(sheets: Sheets, pen: Pen, box: Rect) -> None:
    character, player = box.inset(0, 2).columns((3, 2), frame.GUTTER)
    frame.field(pen, character, sheets.say("character"))
    frame.field(pen, player, sheets.say("player"))
