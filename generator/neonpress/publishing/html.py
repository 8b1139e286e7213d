"""A document's parts as HTML."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import assert_never

from neonpress.core.markdown import stressed
from neonpress.core.rulebook import Source
from neonpress.press.setup import PrintSetup
from neonpress.press.svg import Letters
from neonpress.press.type.prose import tied
from neonpress.publishing.data import picture
from neonpress.publishing.model import (
    Beside,
    Cell,
    Figure,
    List,
    Panel,
    Paragraph,
    Part,
    Row,
    Section,
    Table,
    cells_of,
    runs_of,
)

_LONG_ROW = 50  # letters. On a phone, a table with such a row shows each row as a list


def element(name: str, *inside: str, **attributes: object) -> str:
    """`inside` is HTML already. In an attribute's name, `_` is a hyphen; `kind` is its class."""
    given = {"class": attributes.pop("kind", ""), **attributes}
    said = "".join(
        f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in given.items() if v != ""
    )
    return f"<{name}{said}>{''.join(inside)}</{name}>"


class Html:
    """`related` gives sections their links onward, and `titles` names what a link leads to."""

    def __init__(
        self, setup: PrintSetup, titles: Mapping[str, str], related: Mapping[str, Sequence[str]]
    ) -> None:
        self._setup, self._titles, self._related = setup, titles, related
        self.letters: Letters = {}  # those that the figures use

    def parts(self, parts: Sequence[Part], level: int = 2) -> str:
        return "\n".join(self._part(part, level) for part in parts)

    def prose(self, text: str) -> str:
        spans = ((escape(words), stress) for words, stress in stressed(tied(text)))
        said = "".join(element(name, words) if name else words for words, name in spans)
        return said.replace("†", self.mark("house"))

    def mark(self, source: Source) -> str:
        if source == "book":
            return ""
        label = self._setup.words(f"sheet.{source}-mark")
        return element("span", kind=f"mark {source}", role="img", aria_label=label, title=label)

    def link(self, id: str, text: str = "") -> str:
        """Only its text, if the document has nothing of this id."""
        text = text or escape(self._titles.get(id, ""))
        return element("a", text, href=f"#{id}") if id in self._titles else text

    def _part(self, part: Part, level: int) -> str:
        match part:
            case Paragraph():
                return element("p", self._said(part), kind="caption" * part.caption)
            case List():
                items = (element("li", self._said(item)) for item in part.items)
                return element("ol" if part.start else "ul", *items, start=part.start or "")
            case Table():
                return self._table(part)
            case Figure() if part.holds:
                return self.parts(part.as_parts(), level)
            case Figure():
                svg = picture(part, self._setup)
                for font, used in svg.letters.items():
                    self.letters.setdefault(font, set()).update(used)
                below = element("figcaption", self.prose(part.caption)) * bool(part.caption)
                return element("figure", svg.inline(), below)
            case Panel() | Beside():
                kind = "panel" * isinstance(part, Panel)
                return element("div", self.parts(part.parts, level), kind=kind)
            case Section():
                return self._section(part, level) if part.title else self.parts(part.parts, level)
        assert_never(part)

    def _said(self, part: Paragraph) -> str:
        title = part.title and element("dfn", self.link(part.link, escape(part.title)), ".") + " "
        text = escape(part.text) if part.as_typed else self.prose(part.text)
        return title + text + self.mark(part.source)

    def _section(self, part: Section, level: int) -> str:
        number = part.number and element("span", escape(part.number), kind="number") + " "
        title = self.link(part.id, escape(part.title))
        inside = [element(f"h{level}", number, title, self.mark(part.source), kind=part.source)]
        inside.append(part.lead and element("p", self.prose(part.lead), kind="lead"))
        inside.append(self.parts(part.parts, level + 1))
        if links := list(filter(None, map(self.link, self._related.get(part.id, ())))):
            label = element("span", escape(self._setup.words("book.see-also")))
            inside.append(element("p", " ".join([label, *links]), kind="related"))
        return element("section", *inside, id=part.id)

    def _table(self, table: Table) -> str:
        titles = ["".join(run.text for run in runs_of(column.title)) for column in table.columns]
        rows = (cells_of(row, table) for row in table.rows)
        longest = max(
            (sum(len(r.text) for c in row for r in runs_of(c.text)) for row in rows), default=0
        )

        def line(row: Row, top: bool = False) -> str:
            cells, found = cells_of(row, table), []
            for i, (cell, column) in enumerate(zip(cells, table.columns, strict=True)):
                mark = self.mark(column.source if top else "book" if i else row.source)
                text = self._cell(cell) if i else self.link(row.link, self._cell(cell))
                kind = " ".join([column.align] * (column.align != "left") + ["tint"] * cell.tint)
                if text and (row.head or not i):
                    scope = "col" if row.head else "row"
                    found.append(element("th", text, mark, kind=kind, scope=scope))
                else:
                    label = "" if table.look == "grid" else titles[i]
                    kind = f"{kind} {column.source}".removesuffix("book").strip()
                    found.append(element("td", text, kind=kind, data_label=label))
            return element("tr", *found) + "\n"

        head = line(Row([column.title for column in table.columns], head=True), top=True)
        body = element("tbody", *map(line, table.rows))
        kind = table.look + " long" * (len(titles) > 2 and longest > _LONG_ROW)
        return element("table", element("thead", head) * any(titles), body, kind=kind)

    def _cell(self, cell: Cell) -> str:
        runs = [(escape(run.text).replace("\n", "<br>"), run.tone) for run in runs_of(cell.text)]
        said = (t if runs == [(t, "plain")] else element("span", t, kind=tone) for t, tone in runs)
        return f"{escape(cell.alt)} {''.join(said)}".strip()
