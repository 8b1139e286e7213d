"""The ideas, verbs and prompts as tables to roll on, a page or two to each thing a player needs."""

from collections.abc import Iterator, Sequence

from neonpress.press import symbols
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import paragraph, wrap
from neonpress.publishing import frame
from neonpress.publishing.model import Column, Row, Run, Table, cells_of, runs_of
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import roll_columns
from neonpress.verge.documents.dice_keys import key_text, keyed_columns, needs_rerolls
from neonpress.verge.documents.roll_columns import RollColumn
from neonpress.verge.documents.sharing import even_parts
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.network import KINDS

_SECTIONS = (*KINDS, "twists", "stative", "deeds", "complication", "camera")
_ACROSS = {"person": 2, "twists": 4, "complication": 1, "camera": 1}  # columns to a page, if not 3
_LISTS = {"twists": ("situation", "quality"), "deeds": ("dynamic", "past")}
_FROM_BOOK = Run("\u00a0•", "accent")
_BOOK = {"book": [_FROM_BOOK]}
_LEGEND_HEIGHT = 15.0
_EXAMPLE_SHARE = 0.42

# An entry's words, and the name of any family that starts with it.
_Entry = list[list[Run]]


def render(content: Content, setup: PrintSetup) -> bytes:
    game, title = content.credit("verge").title, content.words("verge.idea-tables.title")
    pdf = Pdf(setup, setup.words("sheet.title", game=game, title=title))
    for id in _SECTIONS:
        _section(pdf, content, id, _ACROSS.get(id, 3))
    return pdf.finish()


def _entries(content: Content, kind: str) -> Iterator[_Entry]:
    catalog = catalog_of(content)
    for idea in (each for each in catalog.ideas if each.kind == kind):
        note = " ".join(filter(None, (idea.note, idea.credit and f"({idea.credit})")))
        runs = [Run(idea.name, "strong" if note else "plain"), *_BOOK.get(idea.source, ())]
        yield [[*runs, Run(f" {note}", "muted")] if note else runs]
    verbs = [verb for verb in catalog.verbs if verb.verb_class == kind]
    for number, group in enumerate(dict.fromkeys(verb.group for verb in verbs)):
        name = group or (content.words("verge.idea-tables.other") if number else "")
        family = content.words("verge.idea-tables.group", group=name)
        for verb in (each for each in verbs if each.group == group):
            runs = [Run(verb.verb), *_BOOK.get(verb.source, ())]
            yield [runs, [Run(content.words.upper(family), "label")]] if family else [runs]
            family = ""
    yield from ([[Run(prompt.text)]] for prompt in catalog.prompts if prompt.kind == kind)


def _columns(entries: Sequence[_Entry], title: str, house: bool) -> Iterator[RollColumn]:
    waiting = iter(entries)
    for keyed in keyed_columns(len(entries)):
        rows = [Row([key_text(key), *next(waiting)]) for key in keyed.rows]
        columns = [Column("", width=5.6 * len(key_text(keyed.rows[0])) + 1), Column("")]
        columns += [Column("", 0, "right")] * any(len(row.cells) > 2 for row in rows)
        yield RollColumn(title, keyed.lead, Table(columns, rows, "roll"), house)


def _section(pdf: Pdf, content: Content, id: str, across: int) -> None:
    say, credit = content.words.under("verge.idea-tables"), content.credit("verge")
    house = any(p.kind == id and p.source == "house" for p in catalog_of(content).prompts)
    entries = {kind: [*_entries(content, kind)] for kind in _LISTS.get(id, [id])}
    titles = {kind: say(f"list.{kind}") if id in _LISTS or across == 1 else "" for kind in entries}
    whole = [column for kind in entries for column in _columns(entries[kind], titles[kind], house)]
    gaps = any(needs_rerolls(keyed_columns(len(each))) for each in entries.values())
    how = say("how", lead=any(column.lead for column in whole), long=len(whole) > across, gaps=gaps)

    def page(bookmark: str | None) -> Rect:
        pdf.page(bookmark)
        folio, style = (
            say.upper(f"{say('folio')} · {pdf.pages}"),
            Style("narrow", 8, pdf.theme.muted),
        )
        body = frame.sheet(pdf, pdf.setup, credit, say(id), say(f"{id}-note"), folio, house)
        legend = body.cut_bottom(7.5)[0]
        if any(_FROM_BOOK in runs for each in entries.values() for runs, *_ in each):
            legend = legend.cut_right(pdf.label(legend, say("from-book"), style, "right"), 8)[1]
        pdf.label(legend, how, style, "left")
        return body.cut_bottom(_LEGEND_HEIGHT)[1]

    body = page(say(id))
    if pdf.pages == 1:
        body = _introduction(pdf, body, credit.text, whole[len(whole) // 2])
    width = body.columns(across, roll_columns.GAP)[0].width
    columns = [part for c in whole for part in roll_columns.fitted(pdf, c, width, body.height)]
    for number, part in enumerate(even_parts([1] * len(columns), across)):
        roll_columns.draw(pdf, page(None) if number else body, columns[part])


def _introduction(pen: Pen, body: Rect, credits: str, column: RollColumn) -> Rect:
    """A worked roll and the credits, across the foot of the first page. Gives what is left."""
    say, rows = pen.words.under("verge.idea-tables"), column.table.rows
    key, entry = cells_of(rows[len(rows) * 2 // 5], column.table)[:2]
    faces = [*(options[-1] for options in column.lead), *map(int, str(key.text))]
    widths = [box.width for box in _halves(body.inset(8))]
    how, found = say("example", count=len(faces)), runs_of(entry.text)[0].text
    example = wrap(found, widths[0] - 20 * len(faces) - 3, frame.STRONG, pen.fonts)
    thanks = wrap(credits, widths[1], Style("narrow", 7.5, pen.theme.muted, leading=1.2), pen.fonts)
    height = wrap(how, widths[0], frame.BODY, pen.fonts).height + 3 + max(17, example.height)
    box, rest = body.cut_bottom(max(height, thanks.height) + 16, 8)
    left, right = _halves(frame.panel(pen, box, pen.theme.accent_tint))
    left = paragraph(pen, left, how, frame.BODY, gap=3)
    with pen.figure(say("example-alt", faces=say.listed([*map(str, faces)]))):
        for face in faces:
            square, left = left.cut_left(17, 3)
            symbols.die(pen, Rect.around(square.cx, square.cy, 17), face)
    example.draw(pen, left.cut_left(3)[1], middle=True)
    thanks.draw(pen, right, middle=True)
    return rest


def _halves(box: Rect) -> list[Rect]:
    return box.columns((_EXAMPLE_SHARE, 1 - _EXAMPLE_SHARE), frame.GUTTER)
