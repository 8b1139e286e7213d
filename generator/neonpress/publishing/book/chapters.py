"""A reference as bands of strips: contents, credits, chapters, glossary and table options."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from neonpress.core.rulebook import Source
from neonpress.press.flow import Band, Strip, height_of, kept, spaced, tagged
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import MARK_ROOM, Measure
from neonpress.press.type.text import Block, markup
from neonpress.publishing import frame, typeset
from neonpress.publishing.book.contents import Reference, rules_of
from neonpress.publishing.book.cover import Artist
from neonpress.publishing.model import Figure, List, Paragraph, Section, Table, prose
from neonpress.publishing.typeset import FOLIO_ROOM

GUTTER = 18.0
_NARROWEST_COLUMN = 225.0
_NUMBER_ROOM = 29.0
_ART_SHARE, _ART_HEIGHT, _ART_RISE = 0.33, 58.0, 6.0
_SHORT_RULE = 110.0
_SHORT_FIGURE = 360.0
# The first chapter shares a page with the contents only if it can make a real start there.
_ROOM_TO_BEGIN = 260.0


def outline(reference: Reference) -> list[Section]:
    return [Section(reference.words("book.contents"), (), id="contents"), *reference.chapters()]


def bands(reference: Reference, chapters: Sequence[Section], page: Measure) -> list[Band]:
    """Everything after the cover."""
    across = 2 if page.divided(2, GUTTER).width >= _NARROWEST_COLUMN else 1
    front, *rest = chapters
    contents = _contents(rest, page, with_leads=across > 1)
    found = [_heading(front, page, reference.artist), contents, *_key_and_credits(reference, page)]
    for chapter in rest:
        count = min(across, chapter.columns)
        column = page.divided(count, GUTTER)
        heading = _heading(chapter, page, reference.artist)
        found.append(heading._replace(room=_ROOM_TO_BEGIN * (chapter is rest[0])))
        if rules := rules_of(chapter):
            found += _rules(rules, page, column, count)
        elif chapter.columns > 1:
            terms = (kept(typeset.strips([term], _small(column))) for term in chapter.parts)
            found.append(Band([strip for term in terms for strip in term], count, 9))
        else:
            found.append(Band(typeset.strips(chapter.parts, page), before=9))
    return found


def _heading(chapter: Section, measure: Measure, artist: Artist) -> Band:
    """A title on a circuit trace, over its opening sentence. A numbered one has a picture."""
    theme, indent = measure.theme, 38 if chapter.number else 0
    art = measure.width * _ART_SHARE if chapter.number else 0
    title, style = measure.setup.words.upper(chapter.title), Style("display", 22, leading=1.1)
    less = indent + 30 + art
    fitted = style.within(title, measure.width - less - 1, measure.setup.fonts)
    size = max(15, fitted.size)  # beside a picture it shrinks before it wraps
    name = measure.wrap(title, style._replace(size=size, leading=max(1.1, 24.2 / size)), less)
    italic = Style("italic", measure.body.size + 1, theme.muted)
    lead = measure.wrap(markup(chapter.lead, italic), italic, art + 10 if art else 1)

    def draw(pen: Pen, box: Rect) -> None:
        if art:
            # It rises into the gap above, so that it seldom takes room from the rules.
            place, box = box.cut_right(art, 8)
            with pen.decoration():
                artist.opening(
                    pen, place._replace(height=place.height + _ART_RISE).inset(1), chapter.id
                )
        head, rest = box.cut_top(name.height + 8, 6)
        with pen.tagged("H2"):
            if chapter.number:
                chip = Rect(head.x, head.top - 23, 30, 22)
                pen.shape(chamfered(chip, 6), fill=theme.accent)
                pen.label(chip, chapter.number, Style("display", 16, WHITE))
            name.draw(pen, head.cut_left(indent)[1])
        frame.trace(pen, head, head.x + indent + name.width + 6, 10)
        lead.draw(pen, rest.cut_left(1)[1])  # an italic f reaches to the left

    height = name.height + 8 + (lead.height + 6 if lead.lines else 0)
    height = max(height, _ART_HEIGHT - _ART_RISE) if art else height
    return Band([Strip(height, draw, anchor=chapter.id)], before=24, keep=True)


def _subheading(title: str, measure: Measure, source: Source = "book", id: str = "") -> list[Strip]:
    size = measure.body.size
    colour = measure.theme.second if source == "house" else measure.theme.accent
    block = measure.wrap(title, Style("display", size + 1.5, colour, leading=1.15), MARK_ROOM)
    draw = partial(frame.draw_marked, block=block, source=source)
    return tagged([Strip(block.height + 1.5, draw, size * 1.05, keep=True, anchor=id)], "H3")


def _rules(rules: Sequence[Section], page: Measure, column: Measure, count: int) -> Iterator[Band]:
    strips: list[Strip] = []
    for rule in rules:
        if count > 1 and any(isinstance(p, Table | Figure) and p.wide for p in rule.parts):
            yield Band(strips, count, 12)
            yield Band(_rule(rule, page), before=12)
            strips = []
        else:
            strips += _rule(rule, column)
    yield Band(strips, count, 12)


def _rule(rule: Section, measure: Measure) -> list[Strip]:
    """Short rules and figures stay whole, and a figure stays under the words that it shows."""
    shown = (i for i, part in enumerate(rule.parts) if not isinstance(part, Paragraph | List))
    first = next(shown, len(rule.parts))
    words = _subheading(rule.title, measure, rule.source, rule.id)
    words += spaced(typeset.strips(rule.parts[:first], measure), 0)
    drawn = typeset.strips(rule.parts[first:], measure)
    if height_of(drawn) <= _SHORT_FIGURE:
        drawn = kept(drawn)
    if height_of(words) <= (_SHORT_RULE / 2 if drawn else _SHORT_RULE):
        words = kept(words)
    return [*words[:-1], words[-1]._replace(keep=bool(drawn)), *drawn]


def _contents(chapters: Sequence[Section], page: Measure, with_leads: bool) -> Band:
    """Chapters alone: the glossary leads to a single rule, and so do the bookmarks."""
    entries = [_entry(chapter, page, with_leads) for chapter in chapters]
    return Band(tagged(entries, "TOC"), before=12)


def _entry(chapter: Section, page: Measure, with_lead: bool) -> Strip:
    theme, less = page.theme, _NUMBER_ROOM + FOLIO_ROOM
    title = page.wrap(page.setup.words.upper(chapter.title), Style("display", 12), less)
    italic = Style("italic", 9.5, theme.muted)
    lead = page.wrap(markup(chapter.lead * with_lead, italic), italic, less)

    def words(pen: Pen, box: Rect) -> None:
        left, rest = box.cut_left(_NUMBER_ROOM)
        if chapter.number:
            chip = Rect(left.x, left.top - 15, 21, 15)
            pen.shape(chamfered(chip, 4), fill=theme.accent)
            pen.label(chip, chapter.number, Style("display", 10.5, WHITE))
        lead.draw(pen, title.draw(pen, rest))

    def draw(pen: Pen, box: Rect) -> None:
        with pen.tagged("TOCI"), pen.tagged("P"):
            frame.page_link(pen, box, chapter.id, partial(words, pen, box))
        start, end = box.x + _NUMBER_ROOM + title.width + 5, box.right - FOLIO_ROOM
        if start < end:
            pen.line([(end, box.top - 11), (start, box.top - 11)], weight=0.6, dash=(0.6, 2.4))

    return Strip(title.height + lead.height, draw, 12 if with_lead else 5)


def _key_and_credits(reference: Reference, page: Measure) -> list[Band]:
    def draw(source: Source, block: Block, pen: Pen, box: Rect) -> None:
        with pen.decoration():
            frame.source_mark(pen, box.x + (source == "author"), box.top - 9.7, source, 10)
        block.draw(pen, box.cut_left(14)[1])

    say, inner = reference.words.under("book"), typeset.inside(page)
    key = _subheading(say("key"), inner)
    for source in get_args(Source):
        block = inner.wrap(markup(say(f"key-{source}"), inner.body), less=14)
        key.append(Strip(block.height, partial(draw, source, block), before=1))
    credits = spaced(typeset.strips(prose(reference.book.credit.text), _small(page)), 0)
    return [
        Band([typeset.panelled(key, page.theme.second_tint)], before=14),
        Band(kept(_subheading(say("credits"), page) + credits), before=12),
    ]


def _small(measure: Measure) -> Measure:
    return replace(measure, body=Style("regular", 9, leading=1.25))
