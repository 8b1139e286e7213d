"""A rulebook as bands of strips: contents, chapters, glossary, table options and credits."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from neonpress.core.rulebook import Chapter, Option, Rule, Rulebook, Source
from neonpress.core.text import fold
from neonpress.press.flow import Band, Strip, height_of
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.prose import MARK_ROOM, Measure, prose
from neonpress.press.type.text import Block, markup
from neonpress.publishing.book import blocks
from neonpress.publishing.book.tables import Column, Row, table

CONTENTS = Chapter("contents", "Contents")
_GLOSSARY = Chapter("glossary", "Glossary", "Each number is the page of the full rule.")
_OPTIONS = Chapter(
    "options",
    "Table options",
    "The numbers that this book was printed with. Change one in a pack, and every page follows.",
)

_KEY: Mapping[Source, str] = {
    "book": "**No mark:** from the author’s rulebook, retold in our words.",
    "author": "**A ring:** the author’s, but from outside that text.",
    "house": "**A diamond:** a house ruling. It is ours, it fills a gap, and it is not playtested.",
}
_NARROWEST_COLUMN = 225.0
_NARROWEST_ENTRY = 130.0
_FOLIO_ROOM = 18.0
_SHORT_RULE = 110.0
_SHORT_FIGURE = 360.0
# The first chapter shares a page with the contents only if it can make a real start there.
_ROOM_TO_BEGIN = 260.0


class Figure(NamedTuple):
    """What a rule's `figure` stands for. A wide one crosses all the columns."""

    make: Callable[[Measure], list[Strip]]
    wide: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """A chapter, with its rules. Those at the back of the book have no number."""

    chapter: Chapter
    number: str = ""
    rules: tuple[Rule, ...] = ()


def parts(book: Rulebook) -> list[Part]:
    groups = [(c, tuple(r for r in book.rules if r.chapter == c.id)) for c in book.chapters]
    filled = [(chapter, rules) for chapter, rules in groups if rules]
    numbered = [Part(chapter, str(n), rules) for n, (chapter, rules) in enumerate(filled, 1)]
    return [*numbered, Part(_GLOSSARY), Part(_OPTIONS)]


def bands(book: Rulebook, figures: Mapping[str, Figure], page: Measure) -> list[Band]:
    """Everything after the cover. A strip's `link` names the anchor whose page it shows."""
    count = 2 if page.divided(2, blocks.GUTTER).width >= _NARROWEST_COLUMN else 1
    column = page.divided(count, blocks.GUTTER)
    *chapters, glossary, options = every = parts(book)
    found = [_heading(Part(CONTENTS), page), _contents(every, page), *_key_and_credits(book, page)]
    for part in chapters:
        heading = replace(_heading(part, page), room=_ROOM_TO_BEGIN * (part is chapters[0]))
        found += [heading, *_rules(part.rules, figures, page, column, count)]
    terms = sorted(book.glossary, key=lambda term: fold(term.title))
    return [
        *found,
        _heading(glossary, page),
        Band([strip for term in terms for strip in _term(term, column)], count, 9),
        _heading(options, page),
        Band(_options(book.options, page), before=9),
    ]


def _heading(part: Part, page: Measure) -> Band:
    chapter = part.chapter
    strip = blocks.chapter_heading(chapter.title, part.number, chapter.text, page, chapter.id)
    return Band([strip], before=24, keep=True)


def _rules(
    rules: Sequence[Rule], figures: Mapping[str, Figure], page: Measure, column: Measure, count: int
) -> Iterator[Band]:
    strips: list[Strip] = []
    for rule in rules:
        figure = figures.get(rule.figure or "")
        if figure and figure.wide and count > 1:
            yield Band(strips, count, 12)
            yield Band(_rule(rule, figure, page), before=12)
            strips = []
        else:
            strips += _rule(rule, figure, column)
    yield Band(strips, count, 12)


def _rule(rule: Rule, figure: Figure | None, measure: Measure) -> list[Strip]:
    """Short rules and figures stay whole, and a figure stays under the words that it shows."""
    words = [blocks.subheading(rule.title, measure, rule.source, rule.id)]
    words += prose(rule.text, measure)
    drawn = figure.make(measure) if figure else []
    if height_of(drawn) <= _SHORT_FIGURE:
        drawn = blocks.kept(drawn)
    if height_of(words) <= (_SHORT_RULE / 2 if drawn else _SHORT_RULE):
        words = blocks.kept(words)
    return [*words[:-1], replace(words[-1], keep=bool(drawn)), *drawn]


def _contents(every: Sequence[Part], page: Measure) -> Band:
    count = max(1, int((page.width + blocks.GUTTER) / (_NARROWEST_ENTRY + blocks.GUTTER)))
    column = page.divided(count, blocks.GUTTER)
    strong, plain = Style("display", 10, page.theme.accent), Style("narrow", 9, leading=1.22)
    strips = []
    for part in every:
        title = f"{part.number} {part.chapter.title}".strip().upper()
        entry = _entry(column.wrap(title, strong, _FOLIO_ROOM), "book", part.chapter.id)
        strips.append(replace(entry, before=7, keep=bool(part.rules)))
        for rule in part.rules:
            block = column.wrap(rule.title, plain, _FOLIO_ROOM + MARK_ROOM)
            strips.append(_entry(block, rule.source, rule.id))
    return Band(strips, count, 10)


def _entry(block: Block, source: Source, link: str) -> Strip:
    def draw(pen: Pen, box: Rect) -> None:
        blocks.draw_marked(pen, box, block, source)
        start = box.x + block.width + (4 if source == "book" else MARK_ROOM + 1)
        end, y = box.right - _FOLIO_ROOM + 3, box.y + 3.2
        if start < end:
            pen.line([(end, y), (start, y)], weight=0.6, dash=(0.6, 2.4))

    return Strip(block.height, draw, link=link)


def _key_and_credits(book: Rulebook, page: Measure) -> list[Band]:
    inner = blocks.inside(page)
    strips = [blocks.subheading("Whose rule is it?", inner)]
    for source, words in _KEY.items():
        block = inner.wrap(markup(words, inner.body), less=14)
        strips.append(Strip(block.height, partial(_draw_key, source, block), before=1))
    credits = [blocks.subheading("Credits", page), *prose(book.credit.text, _small(page))]
    key = blocks.panelled(strips, page.theme.second_tint)
    return [Band([key], before=14), Band(blocks.kept(credits), before=12)]


def _draw_key(source: Source, block: Block, pen: Pen, box: Rect) -> None:
    blocks.source_mark(pen, box.x + (source == "author"), box.top - 9.7, source, 10)
    block.draw(pen, box.cut_left(14)[1])


def _small(measure: Measure) -> Measure:
    return replace(measure, body=Style("regular", 9, leading=1.25))


def _term(term: Rule, column: Measure) -> list[Strip]:
    first, *rest = blocks.run_in(term.title, term.text, _small(column), term.source, _FOLIO_ROOM)
    return blocks.kept([replace(first, link=next(iter(term.related), "")), *rest])


def _options(options: Sequence[Option], page: Measure) -> list[Strip]:
    columns = [
        Column("Option", 1.9),
        Column("Set to", 0.85, "centre"),
        Column("What it sets", 4),
        Column("Page", 0.6, "right"),
    ]
    rows = [
        Row([option.title, option.spoken, option.text, ""], option.source, option.rule or "")
        for option in options
    ]
    return table(columns, rows, page)
