"""The ideas, verbs and prompts as tables to roll on, a page or two to each thing a player needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from neonpress.core.text import counted
from neonpress.press import symbols
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import paragraph, wrap
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import roll_columns
from neonpress.verge.documents.dice_keys import keyed_columns, needs_rerolls
from neonpress.verge.documents.roll_columns import BOOK_MARK, Column, Entry
from neonpress.verge.documents.sharing import even_parts
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Catalog

_LEGEND_HEIGHT = 15.0
_EXAMPLE_SHARE = 0.42


@dataclass(frozen=True, slots=True)
class RollList:
    title: str
    entries: tuple[Entry, ...]
    house: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    """Tables that share pages, with at most `across` columns to a page."""

    title: str
    note: str
    tables: tuple[RollList, ...]
    across: int = 3


def render(content: Content, setup: PrintSetup) -> bytes:
    credit = content.credit("verge")
    pdf = Pdf(setup, f"{credit.title}: idea and verb tables")
    for section in _sections(catalog_of(content)):
        if any(table.entries for table in section.tables):
            _section(pdf, content, setup, section)
    return pdf.finish()


def _sections(catalog: Catalog) -> Iterator[Section]:
    def ideas(title: str, kind: str) -> RollList:
        entries = (
            Entry(
                idea.name,
                " ".join(filter(None, (idea.note, idea.credit and f"({idea.credit})"))),
                from_book=idea.source == "book",
            )
            for idea in catalog.ideas
            if idea.kind == kind
        )
        return RollList(title, tuple(entries))

    def verbs(title: str, verb_class: str) -> RollList:
        groups: dict[str, list[Entry]] = {}
        for verb in catalog.verbs:
            if verb.verb_class == verb_class:
                group = groups.setdefault(verb.group or "", [])
                label = "" if group else verb.group or ("other" if len(groups) > 1 else "")
                group.append(Entry(verb.verb, aside=label, from_book=verb.source == "book"))
        return RollList(title, tuple(entry for group in groups.values() for entry in group))

    def prompts(title: str, kind: str) -> RollList:
        found = [prompt for prompt in catalog.prompts if prompt.kind == kind]
        house = any(prompt.source == "house" for prompt in found)
        return RollList(title, tuple(Entry(prompt.text) for prompt in found), house)

    for title, kind, note, across in (
        ("Technologies", "technology", "Who got rich from it, and who can no longer refuse it?", 3),
        ("Ideologies", "ideology", "Who would die for it, and who only says so?", 3),
        ("Organizations", "organization", "What does it want, and who is in the way?", 3),
        ("People", "person", "Take the name, the hook or both.", 2),
        ("Places", "place", "Stage a scene there, or name it for the people who live in it.", 3),
        ("Things", "thing", "Who has it now, and who had it last?", 3),
    ):
        yield Section(title, note, (ideas("", kind),), across)
    twists = (ideas("Situations", "situation"), ideas("Qualities", "quality"))
    yield Section("Twists", "Something that happens, or a trait to give a node.", twists, 4)
    note = "How things stand. These make the best edges."
    yield Section("Stative verbs", note, (verbs("", "stative"),))
    deeds = (verbs("Dynamic", "dynamic"), verbs("Past", "past"))
    yield Section("Dynamic and past verbs", "What is being done, or was.", deeds)
    note = "For Link. Point the arrow at the character."
    yield Section("Complications", note, (prompts("Trouble", "complication"),), 1)
    note = "For Run. Roll when the talk is all nodes and dice."
    yield Section("The camera", note, (prompts("Shots", "camera"),), 1)


def _columns(table: RollList) -> Iterator[Column]:
    entries = iter(table.entries)
    for keyed in keyed_columns(len(table.entries)):
        rows = zip(keyed.rows, islice(entries, len(keyed.rows)), strict=True)
        yield Column(table.title, keyed.lead, tuple(rows), table.house)


def _section(pdf: Pdf, content: Content, setup: PrintSetup, section: Section) -> None:
    credit, first = content.credit("verge"), not pdf.pages
    house = any(table.house for table in section.tables)

    def page(bookmark: str | None) -> Rect:
        pdf.page(bookmark)
        folio = f"IDEA TABLES · {pdf.pages}"
        body = frame.sheet(pdf, setup, credit, section.title, section.note, folio, house)
        legend, body = body.cut_bottom(_LEGEND_HEIGHT)
        _legend(pdf, legend, section)
        return body

    body = page(section.title)
    whole = [column for table in section.tables for column in _columns(table)]
    if first:
        body = _introduction(pdf, body, credit.text, whole[len(whole) // 2])
    width = body.columns(section.across, roll_columns.GAP)[0].width
    columns = [part for c in whole for part in roll_columns.fitted(pdf, c, width, body.height)]
    pages = even_parts([1] * len(columns), section.across)
    for number, part in enumerate(pages):
        roll_columns.draw(pdf, page(None) if number else body, columns[part])


def _legend(pen: Pen, box: Rect, section: Section) -> None:
    style = Style("narrow", 8, pen.theme.muted)
    keyed = [keyed_columns(len(table.entries)) for table in section.tables]
    words = "Roll two dice for the line."
    if any(column.lead for columns in keyed for column in columns):
        words = "Roll for the column, then two dice for the line."
    if sum(map(len, keyed)) > section.across:
        words += " This table has more than one page."
    if any(map(needs_rerolls, keyed)):
        words += " Not listed? Roll all the dice again."
    pen.text(box.x, box.y + 1, words, style)
    if any(entry.from_book for table in section.tables for entry in table.entries):
        pen.text(box.right, box.y + 1, f"{BOOK_MARK} From the rulebook.", style, "right")


def _introduction(pen: Pen, body: Rect, credits: str, column: Column) -> Rect:
    """A worked roll and the credits, across the foot of the first page. Gives what is left."""
    key, entry = column.rows[len(column.rows) * 2 // 5]
    faces = [options[-1] for options in column.lead + key]
    widths = [box.width for box in _halves(body.inset(8))]
    how = f"Roll {counted(len(faces), 'die', 'dice')} and read them left to right:"
    example = [
        wrap(how, widths[0], frame.BODY, pen.fonts),
        wrap(entry.text, widths[0] - 20 * len(faces) - 3, frame.STRONG, pen.fonts),
    ]
    small = Style("narrow", 7.5, pen.theme.muted, leading=1.2)
    thanks = wrap(credits, widths[1], small, pen.fonts)
    height = max(example[0].height + 3 + max(17, example[1].height), thanks.height)
    box, rest = body.cut_bottom(height + 16, 8)
    left, right = _halves(frame.panel(pen, box, pen.theme.accent_tint))
    left = paragraph(pen, left, how, frame.BODY, gap=3)
    for face in faces:
        square, left = left.cut_left(17, 3)
        symbols.die(pen, Rect.around(square.cx, square.cy, 17), face)
    example[1].draw(pen, left.cut_left(3)[1], middle=True)
    thanks.draw(pen, right, middle=True)
    return rest


def _halves(box: Rect) -> list[Rect]:
    return box.columns((_EXAMPLE_SHARE, 1 - _EXAMPLE_SHARE), frame.GUTTER)
