"""The ideas, verbs and prompts as tables to roll on, a page or two to each thing a player needs."""

from collections.abc import Iterable, Iterator, Sequence

from neonpress.core.words import Words
from neonpress.press import symbols
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf, game_pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Span, paragraph, wrap
from neonpress.publishing import frame
from neonpress.publishing.model import Column, Row, Run, Table
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import roll_columns
from neonpress.verge.documents.dice_keys import KeyedColumn, keyed_columns, needs_rerolls
from neonpress.verge.documents.roll_columns import RollColumn
from neonpress.verge.documents.sharing import even_parts
from neonpress.verge.reading.catalog import catalog_of, own_lists
from neonpress.verge.rules.network import KINDS

_SECTIONS = (*KINDS, "twists", "stative", "deeds", "complication", "camera")
_ACROSS = {"person": 2, "twists": 4, "complication": 1, "camera": 1}  # columns to a page, if not 3
_LISTS = {"twists": ("situation", "quality"), "deeds": ("dynamic", "past")}
_FROM_BOOK = Run("\u00a0•", "accent")
_BOOK = {"book": [_FROM_BOOK]}
_LEGEND_GAP = 6.2
_EXAMPLE_SHARE = 0.42

# An entry's words, and the name of any family that starts with it.
_Entry = list[list[Run]]


def render(content: Content, setup: PrintSetup) -> bytes:
    pdf = game_pdf(setup, content.credit("verge").title, content.words("verge.idea-tables.title"))
    for id in _SECTIONS:
        _section(pdf, content, id, _ACROSS.get(id, 3))
    _own(pdf, content)
    return pdf.finish()


def any_entries(content: Content) -> bool:
    """A pack may have removed them all."""
    catalog = catalog_of(content)
    return bool(own_lists(content) or catalog.prompts or catalog.verbs or catalog.ideas)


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
        rows = [Row([label, *next(waiting)]) for label in keyed.labels]
        columns = [Column("", width=5.6 * max(map(len, keyed.labels)) + 1), Column("")]
        columns += [Column("", 0, "right")] * any(len(row.cells) > 2 for row in rows)
        yield RollColumn(title, keyed.lead, Table(columns, rows, "roll"), house)


def _how(say: Words, counts: Iterable[int], long: bool) -> str:
    """How to roll on lists of these lengths."""
    tables = [keyed_columns(count) for count in counts]
    columns = [column for table in tables for column in table]
    dice, *others = {len(column.rows[0]) for column in columns}
    lead, gaps = any(column.lead for column in columns), any(map(needs_rerolls, tables))
    how = say("how", lead=lead, dice=0 if others else dice, long=long, gaps=gaps)
    return f"{how} {say('shared')}" if any(column.shares for column in columns) else how


def _page(pdf: Pdf, content: Content, id: str, first: bool, house: bool = False) -> Rect:
    say = content.words.under("verge.idea-tables")
    pdf.page(say(id) if first else None)
    folio = say.upper(f"{say('folio')} · {pdf.pages}")
    credit = content.credit("verge")
    return frame.sheet(pdf, pdf.setup, credit, say(id), say(f"{id}-note"), folio, house)


def _section(pdf: Pdf, content: Content, id: str, across: int) -> None:
    say, credit = content.words.under("verge.idea-tables"), content.credit("verge")
    house = any(p.kind == id and p.source == "house" for p in catalog_of(content).prompts)
    entries = {
        kind: found for kind in _LISTS.get(id, [id]) if (found := [*_entries(content, kind)])
    }
    if not entries:
        return
    titles = {kind: say(f"list.{kind}") if id in _LISTS or across == 1 else "" for kind in entries}
    whole = [column for kind in entries for column in _columns(entries[kind], titles[kind], house)]
    how = _how(say, map(len, entries.values()), len(whole) > across)

    def page(first: bool) -> Rect:
        body, style = _page(pdf, content, id, first, house), _small(pdf)
        legend = body.cut_bottom(7.5)[0]
        if any(_FROM_BOOK in runs for each in entries.values() for runs, *_ in each):
            legend = legend.cut_right(pdf.label(legend, say("from-book"), style, "right"), 8)[1]
        lines = wrap(how, legend.width, style, pdf.fonts)
        lines.draw(pdf, legend._replace(y=legend.y - 0.5, height=lines.height))
        return body.cut_bottom(_LEGEND_GAP + lines.height)[1]

    body = page(True)
    if pdf.pages == 1:
        keyed = keyed_columns(len(listed := next(iter(entries.values()))))
        body = _introduction(pdf, body, credit.text, keyed, listed)
    width = body.columns(across, roll_columns.GAP)[0].width
    columns = [part for c in whole for part in roll_columns.fitted(pdf, c, width, body.height)]
    for number, part in enumerate(even_parts([1] * len(columns), across)):
        roll_columns.draw(pdf, page(False) if number else body, columns[part])


def _own(pdf: Pdf, content: Content) -> None:
    """The packs' lists, under one another, since most are short."""
    say, full = content.words.under("verge.idea-tables"), frame.body(pdf.setup)
    rest, begun = full._replace(height=0), False
    for own in own_lists(content):
        whole = [*_columns([[[Run(entry)]] for entry in own.entries], "", False)]
        longest = max(frame.BODY.width(entry, pdf.fonts) for entry in own.entries)
        across = min(3, max(1, int(full.width / (longest + 50))))
        whole = whole if whole[1:] else roll_columns.folded(whole[0], across)
        across = min(across, len(whole))
        told = [Span(f"{own.note} ", frame.BODY)] if own.note else []
        told.append(Span(_how(say, [len(own.entries)], len(whole) > across), _small(pdf)))
        lead = wrap(told, full.width, frame.BODY, pdf.fonts)
        head = frame.HEADING_HEIGHT + lead.height + 3
        width, room = full.columns(across, roll_columns.GAP)[0].width, full.height - head
        columns = [part for c in whole for part in roll_columns.fitted(pdf, c, width, room)]
        for number, part in enumerate(even_parts([1] * len(columns), across)):
            height = head + min(room, roll_columns.ample(columns[part]))
            if height > rest.height + 0.01:
                rest, begun = _page(pdf, content, "own", not begun), True
            if not number:
                pdf.bookmark(own.name, 1)
            box, rest = rest.cut_top(height, 16)
            box = lead.draw(pdf, frame.heading(pdf, box, own.name)).cut_top(3)[1]
            roll_columns.draw(pdf, box, columns[part])


def _small(pen: Pen) -> Style:
    return Style("narrow", 8, pen.theme.muted, leading=1.1)


def _introduction(
    pen: Pen, body: Rect, credits: str, keyed: Sequence[KeyedColumn], entries: Sequence[_Entry]
) -> Rect:
    """A worked roll and the credits, across the foot of the first page. Gives what is left."""
    say, middle = pen.words.under("verge.idea-tables"), len(keyed) // 2
    row = len(keyed[middle].rows) * 2 // 5
    entry = entries[sum(len(column.rows) for column in keyed[:middle]) + row]
    faces = [options[-1] for options in keyed[middle].lead + keyed[middle].rows[row]]
    widths = [box.width for box in _halves(body.inset(8))]
    how, found = say("example", count=len(faces)), entry[0][0].text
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
