"""What a game's rules reference holds, in every edition."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from neonpress.core.rulebook import Rule, Rulebook
from neonpress.core.text import fold
from neonpress.core.tidying import squeezed
from neonpress.core.words import Words
from neonpress.publishing.book.cover import Artist
from neonpress.publishing.model import Column, Paragraph, Part, Row, Section, Table, prose


@dataclass(frozen=True, slots=True)
class Reference:
    """`figures` has the parts that each rule's `figure` stands for."""

    book: Rulebook
    artist: Artist
    figures: Mapping[str, Sequence[Part]]
    words: Words

    def say(self, id: str, **values: object) -> str:
        """One of the game's own words for its book: title, subtitle or tagline."""
        return self.words(f"{self.book.game}.book.{id}", game=self.book.credit.title, **values)

    def section(self, rule: Rule) -> Section:
        parts = [*prose(rule.text), *self.figures.get(rule.figure or "", ())]
        return Section(rule.title, parts, source=rule.source, id=rule.id)

    def chapters(self, paged: bool = True) -> list[Section]:
        """The numbered chapters, then the glossary and options, with page numbers if `paged`."""
        book, say = self.book, self.words.under("book")
        found = [
            Section(c.title, list(map(self.section, rules)), str(n), "book", c.id, c.text, 2)
            for n, (c, rules) in enumerate(book.by_chapter(), 1)
        ]
        terms = [
            Paragraph(squeezed(t.text), t.source, t.title, next(iter(t.related), ""))
            for t in sorted(book.glossary, key=lambda term: fold(term.title))
        ]
        columns = [
            Column(say("option"), 1.9),
            Column(say("set-to"), 0.85, "centre"),
            Column(say("what-it-sets"), 4),
            *[Column(say("page"), 0.6, "right")] * paged,
        ]
        rows = [
            Row([o.title, say("value", value=o.value), o.text], o.source, o.rule or "")
            for o in book.options
        ]
        lead = say("glossary-lead" if paged else "glossary-lead-linked")
        return [
            *found,
            Section(say("glossary"), terms, id="glossary", lead=lead, columns=2),
            Section(say("options"), [Table(columns, rows)], id="options", lead=say("options-lead")),
        ]


def rules_of(chapter: Section) -> list[Section]:
    return [part for part in chapter.parts if isinstance(part, Section)]
