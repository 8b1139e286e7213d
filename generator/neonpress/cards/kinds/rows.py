"""A file of cards, each row checked against its kind."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from neonpress.cards.kinds import plain
from neonpress.cards.kinds.declared import kind_named, kinds_of, one_of
from neonpress.cards.kinds.kind import MOST_BOXES, PLAIN, Field, Kind, Row
from neonpress.cards.model import OwnCard
from neonpress.core.limits import Limits
from neonpress.core.pictures import Picture
from neonpress.core.problems import InputError, Problem, blaming, raise_on_error
from neonpress.core.text import fold, listed, quoted
from neonpress.reading.checking.shapes import switch
from neonpress.reading.copies import check_card_limit, switched_on
from neonpress.reading.document import Document
from neonpress.reading.kinds import NOTES, RowForm, key_of
from neonpress.reading.packs.content import Content
from neonpress.reading.pictures import PictureReader
from neonpress.reading.tree import Node, Tree

LONGEST_TEXT = 20_000
# As a sheet may show one. It is printed as it stands.
_NUMBER = re.compile(
    r"[-+−]?[$€£¥]? ?[-+−]?(?:\d+(?:[.,' \xa0\u202f/]\d+)*|[.,]\d+|[¼½¾]) ?[%$€£¥]?"
)
_WHOLE = re.compile(r"(\d{1,3})(?:[.,]00?)?")
_TICKS = {"x": True, "y": True, "1": True, "✓": True, "✔": True, "n": False, "0": False}
_EVERY_CARDS = {"copies": "copies", "owner": "owner"}
_USUAL = dict.fromkeys(("copy", "qty", "quantity", "count"), "copies")


def of_kind(id: str, tree: Tree) -> None:
    """Make a file say that it is of this kind. It may be a bare list."""
    root = tree.root
    if isinstance(root.value, list):
        root = tree.root = Node({"cards": root}, root.line, root.column)
    if root.fields:
        root.fields["kind"] = Node(id, root.line, root.column)


def columns_of(kind: Kind | None) -> RowForm:
    if kind is None:
        return RowForm("cards", (), switch="copies", own=_EVERY_CARDS | plain.PICTURES)

    def named(type: str) -> tuple[str, ...]:
        return tuple(each.name for each in kind.fields if each.type == type)

    own = {key_of(name): f.name for f in kind.fields for name in (*f.aliases, f.name)}
    return RowForm(
        "cards",
        tuple(each.name for each in kind.fields if each.required),
        named("list"),
        switch="copies",
        pictures=named("picture"),
        own=_USUAL | _EVERY_CARDS | own,
    )


def read_cards(
    file: Document, content: Content, limits: Limits
) -> tuple[tuple[OwnCard, ...], tuple[Problem, ...]]:
    if "kind" not in file.data:
        message = (
            'Say which kind these cards are, with --kind or in a line such as "kind: plain". '
            f"The kinds are {listed([PLAIN, *kinds_of(content)])}."
        )
        raise InputError(Problem(message, file.at()))
    with blaming(file.at("kind")):
        kind = kind_named(content, file.data["kind"])
    problems: list[Problem] = []
    entries = switched_on(file.parts("cards"), problems)
    if not entries and file.whole:
        problems.append(Problem("Every card has 0 copies. Give one a copy.", file.at()))
    reader = _Reader(kind, file, limits, problems)
    rows = [(reader.row(entry), entry.data.get("copies", 1)) for entry in entries]
    advice = raise_on_error([*problems, *check_card_limit(entries, limits, "card")])
    card = kind.card if kind else plain.maker([row for row, _ in rows], content.words)
    return tuple(card(row, copies) for row, copies in rows), advice


class _Reader:
    def __init__(
        self, kind: Kind | None, file: Document, limits: Limits, problems: list[Problem]
    ) -> None:
        self._kind, self._form, self._problems = kind, columns_of(kind), problems
        self._fields = {each.name: each for each in kind.fields} if kind else {}
        self._fields.setdefault("owner", Field("owner"))
        if not kind:
            self._fields["picture"] = Field("picture", "picture")
        sides = filter(None, (kind.face, kind.back)) if kind else ()
        lines = (part for side in sides for part in side.body if part.type == "boxes")
        self._boxes = {name for part in lines for name in part.words.fields}
        self._names: dict[str, str | None] = {}
        self._pictures = PictureReader(limits, self._pictures_in(file.data["cards"]))
        self._pictures.read(file, problems, "back")

    def _pictures_in(self, cards: Sequence[Mapping[str, object]]) -> list[str]:
        values = ((self._name(key), value) for card in cards for key, value in card.items())
        return [v for name, v in values if name in self._form.pictures and isinstance(v, str)]

    def _name(self, key: str) -> str | None:
        """The field that a key stands for. In a plain card, any key is one."""
        if key not in self._names:
            self._names[key] = self._form.field_for(key)
        return self._names[key]

    def _say(self, entry: Document, message: str, *key: str) -> None:
        self._problems.append(Problem(message, entry.at(*key)))

    def row(self, entry: Document) -> Row:
        row: dict[str, str | tuple[str, ...] | Picture] = {}
        keys: dict[str, str] = {}
        for key, name in self._keys(entry):
            if keys.setdefault(name, key) != key:
                self._say(
                    entry, f"{quoted(keys[name])} and {quoted(key)} are one field. Keep one.", key
                )
                continue
            given, before = entry.data[key], len(self._problems)
            field = self._fields.get(name) or Field(
                name, "list" if isinstance(given, list) else "text"
            )
            if value := self._value(field, entry, key):
                row[name] = value
            elif len(self._problems) == before:
                del keys[name]
        needed = self._form.needed or [plain.title_of(filter(None, map(self._name, entry.data)))]
        for name in (each for each in needed if each not in keys):
            # A misspelt field is reported as that, and not also as missing.
            if not self._slips(entry):
                self._say(entry, f"This card needs {quoted(name or 'a title')}. Fill it in.")
        return row

    def _slips(self, entry: Document) -> list[str]:
        return [key for key in entry.data if not self._name(key) and key_of(key) != NOTES]

    def _keys(self, entry: Document) -> Iterator[tuple[str, str]]:
        for key in self._slips(entry):
            fix = one_of(key, [*self._fields, "copies", NOTES])
            place = entry.node.fields[key].key if entry.node else None
            where = place.place(entry.name) if place else entry.at(key)
            self._problems.append(
                Problem(f"There is no field {quoted(key)} in this kind.{fix}", where)
            )
        for key in entry.data:
            if (name := self._name(key)) == "copies" and key != name:
                self._say(entry, f'There is no field {quoted(key)}. Did you mean "copies"?', key)
            elif name and name != "copies":
                yield key, name

    def _value(
        self, field: Field, entry: Document, key: str
    ) -> str | tuple[str, ...] | Picture | None:
        given, say = entry.data[key] or "", partial(self._refuse, entry, key)
        if field.type != "picture" and sum(map(len, given)) > LONGEST_TEXT:
            return say(f"is over the limit of {LONGEST_TEXT:,} characters. Shorten it.")
        if field.type == "list":
            items = re.split("[;\n]", given) if isinstance(given, str) else given
            return tuple(item for item in map(str.strip, items) if item not in ("", "-"))
        if isinstance(given, list):
            return say('takes one value, not a list. If it is text, put it in "quotes".')
        # A dash is a blank, except in text.
        if not (text := given.strip()) or field.type == "text":
            return str(text)
        if fold(text) == "-" and text not in field.labels:
            return None
        if field.type == "picture":
            return self._pictures.read(entry, self._problems, key)
        if field.type != "number":
            return _chosen(field, text, say)
        if field.name in self._boxes:
            if (whole := _WHOLE.fullmatch(text)) and int(whole[1]) <= MOST_BOXES:
                return whole[1]
            return say(f"must be a whole number from 0 to {MOST_BOXES}, not {quoted(text)}.")
        if not _NUMBER.fullmatch(text):
            return say(f"must be a number, not {quoted(text)}. To allow words, make its type text.")
        return str(text)

    def _refuse(self, entry: Document, key: str, why: str) -> str:
        self._say(entry, f"{quoted(key)} {why}", key)
        return ""


def _chosen(field: Field, text: str, refuse: Callable[[str], str]) -> str:
    """A value may be typed as it is printed."""
    typed = fold(text)
    if field.type == "yes/no" and (said := _TICKS.get(typed, switch(text))) is not None:
        return "yes" if said else "no"
    by_value = (value for value in field.labels if fold(value) == typed)
    by_label = [value for value, label in field.labels.items() if fold(label) == typed]
    found = next(by_value, by_label[0] if len(by_label) == 1 else "")
    return found or refuse(f"cannot be {quoted(text)}.{one_of(text, field.labels)}")
