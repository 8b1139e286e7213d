"""Finding a sheet's row of headings, and which of a kind of file's fields each one stands for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from itertools import islice

from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, fold, listed, nearest, quoted
from neonpress.reading.checking.shapes import Shape, shape_of
from neonpress.reading.kinds import NOTES, UNTITLED, FileForm, RowForm
from neonpress.reading.tree import Node

ROWS_TO_HEADER = 50
MOST_COLUMNS = 200
_LONGEST_HEADING, _MOST_TITLES = 40, 3
_FRILLS = re.compile(r"\([^()]*\)|[\"'*:#?.]|(?<=.)\btext\b|\d+$")


@dataclass(slots=True, eq=False)
class Cell(Node):
    # As the sheet shows it.
    value: str
    # A number without its format, for a column that counts.
    number: str | None = None
    # The last row of a cell that is merged down.
    last_row: int = 0
    # It is merged with the cell above it, and repeats it.
    carried: bool = False
    # What is wrong with it, if its column turns out to be read.
    error: str | None = None
    # What is wrong with its row, whether its column is read or not.
    slip: str | None = None
    in_hidden_row: bool = False
    in_hidden_column: bool = False


@dataclass(slots=True, eq=False)
class Entry(Node):
    """A row as its fields, with the cells of the columns that are no field's, by heading."""

    spare: dict[str, Cell] = field(default_factory=dict)


# The cells that hold something, by column from 0.
Cells = dict[int, Cell]


class Fit(IntEnum):
    """How surely a row is the headings."""

    NONE = 0
    USUAL_WORDS = 1
    PARTLY = 2
    WHOLLY = 3


@dataclass(frozen=True)
class Header:
    form: FileForm
    rows: RowForm
    cells: Cells
    fit: Fit
    # How many rows that hold something come before it.
    index: int

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def needed(self) -> tuple[str, ...]:
        return self.rows.needed

    @cached_property
    def shape(self) -> Shape:
        return shape_of(f"{self.form.name}.json").inside(self.rows.key).inside(0)

    @cached_property
    def fields(self) -> tuple[str, ...]:
        plain, entry = {"string", "integer", "boolean"}, self.shape
        return (*(key for key in entry.fields if entry.inside(key).types & plain), *self.rows.lists)

    def words(self) -> dict[int, str]:
        """Each heading as a field's name, or else as its own plain words."""
        cells = islice(self.cells.items(), MOST_COLUMNS)
        return {number: _word(cell, self.fields, self.rows) for number, cell in cells}

    def names(self) -> dict[int, str]:
        """The same, with other usual headings standing for the fields that have none."""
        names = self.words()
        for name, others in self.rows.synonyms.items():
            # Whoever uses our own headings may mean something else by an Amount.
            unsure = self.rows.unsure.get(name, "").split() if self.fit is Fit.WHOLLY else []
            for usual in (each for each in others.split() if each not in unsure):
                for number, word in names.items():
                    free = name in self.rows.lists or name not in names.values()
                    if word in (usual, f"{usual}s") and free:
                        names[number] = name
        return names

    def objection(self, cell: Cell, word: str) -> str | None:
        """Why a spare column cannot be passed over, if it cannot."""
        meant = self.meant(word)
        return meant and f"There is no column {quoted(cell.value)}. Did you mean {quoted(meant)}?"

    def meant(self, word: str) -> str | None:
        """The field that a spare column's heading comes too near to be passed over."""
        from rapidfuzz.distance import OSA

        rows, parts = self.rows, re.split(r"[\W_]+", word)
        if not {*parts}.isdisjoint(rows.strangers):
            return None
        taken = {*self.names().values()} - {*rows.lists}
        for name in self.fields:
            if name in taken or self.shape.inside(name).computed:
                continue
            usual = [name, *rows.synonyms.get(name, "").split()]
            # A list changes the price, so any word of the heading is enough.
            telling = [*rows.unsure.get(name, "").split(), *(usual if name in rows.lists else ())]
            told = any(part in telling or part.removesuffix("s") in telling for part in parts)
            slips = (each for each in usual if len(each) > 4)
            slip = any(OSA.distance(word, each) <= 1 + (len(each) > 7) for each in slips)
            if told or slip or (len(name) > 4 and name in rows.synonyms and name in parts):
                return name
        return None

    @property
    def complete(self) -> bool:
        return {*self.names().values()} >= {*self.needed}


class OwnHeader(Header):
    """Over the fields that a user has declared, or over any: see `RowForm.own`."""

    @property
    def needed(self) -> tuple[str, ...]:
        titles = (name for name in self.words().values() if name in self.fields)
        return self.rows.needed or (next((n for n in titles if n not in UNTITLED), "name"),)

    @cached_property
    def fields(self) -> tuple[str, ...]:
        found = (self.rows.field_for(cell.value) for cell in self.cells.values())
        return tuple(dict.fromkeys(filter(None, [*(self.rows.own or {}).values(), *found])))

    def words(self) -> dict[int, str]:
        def name(cell: Cell) -> str:
            bare = _FRILLS.sub("", folded(cell))
            spellings = [cell.value, *([bare, bare.removesuffix("s")] if self.rows.needed else ())]
            return next(filter(None, map(self.rows.field_for, spellings)), bare.strip())

        return {number: name(cell) for number, cell in islice(self.cells.items(), MOST_COLUMNS)}

    def objection(self, cell: Cell, word: str) -> str | None:
        if word == NOTES:
            return None
        free = [name for name in self.fields if name not in self.words().values()]
        fix = did_you_mean(word, free) or " Add it to the kind's fields, or to one's aliases."
        return f"There is no field {quoted(cell.value)} in this kind.{fix}"


def folded(cell: Cell) -> str:
    return fold(cell.value[:100])


def _word(cell: Cell, fields: Sequence[str], rows: RowForm) -> str:
    word = "_".join(_FRILLS.sub("", folded(cell)).replace("-", " ").split())
    if word in fields or word in rows.strangers:
        return word
    spellings = (rows.spellings.get(each, each) for each in (word, word.removesuffix("s")))
    return next((each for each in spellings if each in fields), word)


def headers_in(rows: Iterable[Cells], forms: Sequence[FileForm]) -> list[Header]:
    """Each form's likeliest headings, past any titles and notes, even if one is misspelt."""
    if own := own_form(forms):
        return _own_headers([*islice(rows, ROWS_TO_HEADER)], *own)
    best: dict[str, Header] = {}
    for index, row in enumerate(islice(rows, ROWS_TO_HEADER)):
        for form in forms:
            if form.rows and len(row) > 1:
                fit = _fit(Header(form, form.rows, row, Fit.NONE, index))
                if fit > (best[form.name].fit if form.name in best else Fit.NONE):
                    best[form.name] = Header(form, form.rows, row, fit, index)
        if any(header.fit is Fit.WHOLLY and not header.form.text for header in best.values()):
            break
    return list(best.values())


def own_form(forms: Sequence[FileForm]) -> tuple[FileForm, RowForm] | None:
    """One is there only if it was asked for, and then no other counts."""
    return next(((form, form.rows) for form in forms if form.rows and form.rows.own), None)


def _own_headers(head: list[Cells], form: FileForm, rows: RowForm) -> list[Header]:
    found = [OwnHeader(form, rows, row, Fit.WHOLLY, index) for index, row in enumerate(head)]
    if not rows.needed:
        return _past_title([each for each in found if not each.first.value.startswith("# ")])

    def known(header: Header) -> int:
        words = header.words().values()
        named = {*words} & {*header.fields}
        return len(named) or bool(len(words) > 1 and nearest(rows.needed[0], words))

    # A title may be one field's name, but not two fields'.
    best = max(found, key=lambda header: min(known(header), 2), default=None)
    if best is None or not known(best):
        return []
    return [best if best.complete else replace(best, fit=Fit.PARTLY)]


def _past_title(rows: list[Header]) -> list[Header]:
    """Where any words may be headings, they are the first row, unless that is plainly a title."""
    wide = next((number for number, row in enumerate(rows) if len(row.cells) > 1), 0)
    if wide:
        above, row = rows[wide - 1], rows[wide]
        apart = (row.first.row or 0) > (above.first.row or 0) + 1
        # Two cells may be one, typed with a comma in it.
        plainly = (apart and wide <= _MOST_TITLES) or (wide == 1 and len(row.cells) > 2)
        if plainly and all(len(cell.value) <= _LONGEST_HEADING for cell in row.cells.values()):
            return [row]
    return rows[:1]


def _fit(header: Header) -> Fit:
    words, needed = set(header.words().values()), header.rows.needed
    sure = words.intersection(needed)
    if len(sure) == len(needed):
        return Fit.WHOLLY
    # A title such as "Effects" stands alone, and a note beside it is long.
    short = len(words) > 1 and all(len(cell.value) <= 20 for cell in header.cells.values())
    if short and (len(sure) == len(needed) - 1 or all(nearest(key, words) for key in needed)):
        return Fit.PARTLY
    return Fit.USUAL_WORDS if header.complete else Fit.NONE


def likeliest(headers: Iterable[Header], wanted: str | None) -> Header | None:
    """Of equals, the kind of file that has no other plain form."""

    def rank(header: Header) -> tuple[int, ...]:
        form = header.form
        if header.rows.own and not header.rows.needed:
            # Any row will do for these, so a wider one further down is no likelier.
            return len(header.cells) > 1, -header.index, len(header.cells)
        return header.complete, form.name == wanted, header.fit, not form.text, len(header.cells)

    return max(headers, key=rank, default=None)


def no_header(name: str, wanted: str | None, forms: Sequence[FileForm]) -> InputError:
    in_rows = [(form.name, form.rows) for form in reversed(forms) if form.rows]
    in_rows = [each for each in in_rows if each[0] == wanted] or in_rows
    needs = ", nor one with ".join(listed([*map(quoted, rows.needed)]) for _, rows in in_rows)
    message = f"There is no row of headings with {needs}." if needs else "This cannot be a table."
    if own_form(forms) and not needs:
        message = "This file is empty. Give it a row of headings, and a row for each card."
    for kind, rows in in_rows[:1]:
        if not wanted:
            message += " For any other cards, give their kind, as in --kind plain."
        whose = " --kind ID" if rows.own else ""
        message += f" For a starter, run: neonpress new {kind}{whose} -o {kind}.csv"
    return InputError(Problem(message, Location(name, 1, 1)))
