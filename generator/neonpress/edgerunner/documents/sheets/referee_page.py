"""The referee's page: who the party are, and their upgrades by what sets them off."""

from collections.abc import Iterator, Sequence
from functools import partial

from neonpress.cards.glyphs import glyph
from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.rule_tables import hits
from neonpress.edgerunner.documents.sheets.pages import Sheets
from neonpress.edgerunner.documents.sheets.upgrade_rows import stress_cell
from neonpress.edgerunner.documents.signs import sign_of
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.description import describe, house_rulings
from neonpress.edgerunner.rules.play.sheet import TrackLine, risk, thresholds, triggers, wounds
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.pieces import Piece
from neonpress.publishing import frame
from neonpress.publishing.model import Cell, Column, Paragraph, Part, Row, Run, Section, Table

# A group is kept on one page with its title, which comes again in one too long for that.
_LONGEST_GROUP = 6
_NEW_LINE = Run("\n")


def add_referee_page(
    sheets: Sheets, party: Sequence[Character], secretive: Sequence[Character] = ()
) -> None:
    """It opens with the secrets of the `secretive`, and is then marked as the GM's."""
    say = sheets.catalog.words.under("referee")
    told = [Paragraph(" ".join(each.secret.split()), title=each.name) for each in secretive]
    parts: list[Part] = [Section(say("secrets"), told)] if told else []
    if party:
        parts = _with_party(sheets, party, parts)
    parts = sheets.with_lines(parts, say("notes"), say("notes-alt"))
    title, lead = (say("gm-title"), say("gm-lead")) if told else (say("title"), say("lead"))
    sheets.add(Section(title, parts, lead=lead))


def _with_party(sheets: Sheets, party: Sequence[Character], before: list[Part]) -> list[Part]:
    """The table of hits comes too, if it costs no more paper."""
    say, catalog = sheets.catalog.words.under("referee"), sheets.catalog
    longest = max(sheets.measure.body.width(each.name, sheets.pdf.fonts) for each in party)
    who = min(max(longest, 30), 72) + 4
    shares = {"aspects": 5, "consequences": 3.6, "thresholds": 3.4}
    columns = [
        Column(say("who"), width=max(who, 60)),
        *(Column(say(id), s) for id, s in shares.items()),
    ]
    crew = Table(columns, [_member(sheets, each) for each in party], "sheet")
    before = [*before, Section(say("party"), [crew])]
    widths = {"when": sheets.body.width * 0.225, "who": who, "upgrade": 0, "stress": 65}
    columns = [Column(say(id), width=w) for id, w in (widths | {"hit": 26, "out": 22}).items()]
    parts: list[Part] = [*before, Section(sheets.say("upgrades"), [Paragraph(say("nobody"))])]
    if rows := list(_triggers(sheets, party)):
        key = Paragraph(say("key"), "house")
        parts = [*before, Section(say("triggers"), [Table(columns, rows, "sheet"), key])]
    longer = [*parts, Section(say("hits"), [hits(catalog)])]
    return longer if len(sheets.pages(longer)) == len(sheets.pages(parts)) else parts


def _member(sheets: Sheets, character: Character) -> Row:
    catalog, say = sheets.catalog, sheets.catalog.words.under("referee")
    name = [[Run(character.name, "strong")]]
    name += [[Run(character.role, "muted")]] if character.role else []
    name += [[Run(say("taken-out"), "accent")]] if character.taken_out else []
    hurt = [
        [
            Run(each.aspect, "accent"),
            Run(" " + say("wound", slot=each.slot, when=each.clears), "muted"),
        ]
        for each in wounds(character, catalog).values()
    ]
    return Row(
        [
            _joined(name),
            _joined([[Run(each)] for each in character.aspects], Run("\u00a0/ ", "accent")),
            _joined(hurt),
            _joined([_threshold(sheets, line) for line in thresholds(character, catalog)]),
        ]
    )


def _joined(items: list[list[Run]], joint: Run = _NEW_LINE) -> list[Run]:
    return [run for item in items for run in (joint, *item)][1:]


def _triggers(sheets: Sheets, party: Sequence[Character]) -> Iterator[Row]:
    catalog = sheets.catalog
    for title, entries in triggers(party, catalog).items():
        for number, (character, upgrade) in enumerate(entries, 1):
            said, opens = describe(upgrade, catalog), number % _LONGEST_GROUP == 1
            house = bool(house_rulings(upgrade, catalog))
            effect = with_note(sentence(upgrade, catalog), upgrade, catalog)
            sign = Piece(10, 11, partial(_draw_sign, upgrade.effect.type if opens else "", house))
            cells = [
                Cell([Run(title, "accent")] if opens else "", sign),
                Cell(character.name),
                Cell([Run(f"{upgrade.aspect}: ", "strong"), Run(effect)]),
                stress_cell(sheets, [Run(said.price.track.name)], said.price.stress, 15),
                Cell(percent(said.chance, 0)),
                Cell([Run(percent(risk(character, upgrade, catalog), 0), "strong")]),
            ]
            yield Row(cells, joined=number < len(entries) and number % _LONGEST_GROUP > 0)


def _draw_sign(effect: str, house: bool, pen: Pen, box: Rect) -> None:
    if effect:
        glyph(pen, box.x + 4, box.cy, 11, sign_of(effect))
    if house:
        frame.house_mark(pen, box.right - 2, box.top - 2, 7)


def _threshold(sheets: Sheets, line: TrackLine) -> list[Run]:
    others = (sheets.catalog.words("referee.or", other=each.text) for each in line.conditional)
    return [Run(f"{line.track.name} "), Run(str(line.value), "strong-second"), *map(Run, others)]
