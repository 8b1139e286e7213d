"""A pack's kinds of card, and what is wrong in them that a schema cannot see."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from itertools import cycle

from neonpress.cards.icons import ICONS
from neonpress.cards.kinds.kind import (
    MOST_BOXES,
    PLACEHOLDER,
    PLAIN,
    Field,
    Kind,
    Part,
    Pick,
    Slots,
    Template,
)
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.text import did_you_mean, fold, listed, quoted
from neonpress.reading.checking.shapes import switch
from neonpress.reading.document import Document, in_order
from neonpress.reading.kinds import key_of
from neonpress.reading.packs.content import Content

SECTION = "card-kinds"
# Each bears white type.
COLOURS = {
    "blue": "#1457d2",
    "red": "#c2202a",
    "green": "#2a7a1e",
    "purple": "#6a32c4",
    "orange": "#a85a00",
    "teal": "#007a85",
    "pink": "#b0169c",
    "slate": "#3f5878",
    "brown": "#74482a",
    "black": "#1c1c22",
}
# So that a small kind cannot make a small sheet into a huge job.
_MOST_USES = 10
_HEX = re.compile("#[0-9a-f]{6}")


def kinds_of(content: Content) -> Mapping[str, Kind]:
    def read() -> dict[str, Kind]:
        problems: list[Problem] = []
        kinds = [_Reader(entry, content, problems).kind() for entry in content.entries(SECTION)]
        raise_on_error(in_order(problems))
        return {kind.id: kind for kind in kinds}

    return content.kept(kinds_of, read)


def kind_named(content: Content, id: str) -> Kind | None:
    """None for plain, whose fields are those of each file."""
    if (key := fold(id)) == PLAIN:
        return None
    if key not in (kinds := kinds_of(content)):
        fix = did_you_mean(id, [PLAIN, *kinds]) or (
            f" Use {listed([PLAIN, *kinds], 'or')}, or give the pack that declares it."
        )
        raise InputError(f"There is no kind of card {quoted(id)}.{fix}")
    return kinds[key]


def one_of(word: str, known: Collection[str]) -> str:
    """The end of a message about a word that is not known."""
    return did_you_mean(word, known) or f" Use {listed(list(known), 'or')}."


class _Reader:
    def __init__(self, entry: Document, content: Content, problems: list[Problem]) -> None:
        self._entry, self._words, self._problems = entry, content.words, problems
        self._fields = {"owner": Field("owner")}
        self._names = {"owner": "owner"}
        self._used: Counter[str] = Counter()
        # Where the schema's faults were taken out, a field that is lacking may be among them.
        self._whole = all(pack.whole for pack in content.packs)

    def _say(self, part: Document, message: str, *path: str | int) -> None:
        self._problems.append(Problem(message, part.at(*path)))

    def kind(self) -> Kind:
        entry, data, before = self._entry, self._entry.data, len(self._problems)
        if data["id"] == PLAIN:
            self._say(entry, f"The kind {quoted(PLAIN)} is built in. Choose another id.", "id")
        parts = entry.parts("fields")
        fields = tuple(self._field(part, first=part is parts[0]) for part in parts)
        headings = {*self._headings(parts), "copies", "owner"}
        for row in entry.parts("examples") if self._whole else ():
            for key in (each for each in row.data if key_of(each) not in headings):
                fix = one_of(key, [each.name for each in fields])
                self._say(row, f"There is no field {quoted(key)} in this kind.{fix}", key)
        self._fields |= {each.name: each for each in fields}
        self._names |= {key_of(each.name): each.name for each in fields}
        face = self._slots(entry.part("face"))
        places_owner = "owner" in self._used
        kind = Kind(
            data["id"],
            data["title"],
            fields,
            face,
            self._slots(entry.part("back")) if "back" in data else None,
            self._pick("accent", self._colour),
            self._pick("icon", self._icon),
            data.get("game", ""),
            self._words.text("common.comma"),
            places_owner,
        )
        # After any other fault, a field may only seem to be left out.
        whole = self._whole and len(self._problems) == before
        for part, each in zip(parts, fields, strict=True):
            if whole and each.name not in (*self._used, "owner"):
                slot = "picture" if each.type == "picture" else "- text"
                fix = f'Add a line such as {slot}: "{{{each.name}}}", or remove the field.'
                self._say(part, f"The field {quoted(each.name)} is printed nowhere. {fix}")
        return kind

    def _field(self, part: Document, first: bool) -> Field:
        data = part.data
        type = data.get("type", "choice" if "choices" in data else "text")
        labels = {choice: choice for choice in data.get("choices", ())}
        if type == "choice" and not labels:
            self._say(part, 'A choice needs its values, as in "choices: [street, corporate]".')
        elif labels and type != "choice":
            self._say(part, 'Only a choice has choices. Write "type: choice".', "type")
        elif len({*map(fold, labels)}) < len(data.get("choices", ())):
            self._say(part, '"choices" lists the same thing twice. Remove one.', "choices")
        if type == "yes/no":
            own = "labels" in data
            labels = {each: "" if own else self._words(f"kinds.{each}") for each in ("yes", "no")}
        for value, label in data.get("labels", {}).items():
            if not labels:
                self._say(part, "Only a choice or a yes/no has labels. Remove them.", "labels")
            elif known := self._value(Field(data["name"], type, labels=labels), value, part):
                labels[known] = label
        if first and data.get("required") is False:
            message = "The first field names a row, so it is required. Put another first."
            self._say(part, message, "required")
        if key_of(data["name"]) == "owner" and (data["name"], type) != ("owner", "text"):
            self._say(part, 'Every card has an "owner", which is text. Rename this field.', "name")
        required = first or data.get("required", False)
        return Field(data["name"], type, required, tuple(data.get("aliases", ())), labels)

    def _value(self, field: Field, value: str, part: Document, key: str = "labels") -> str | None:
        """The value of a choice or a yes/no that this one spells."""
        if field.type == "yes/no" and (said := switch(value)) is not None:
            return "yes" if said else "no"
        if known := next((each for each in field.labels if fold(each) == fold(value)), None):
            return known
        message = f"{quoted(field.name)} cannot be {quoted(value)}.{one_of(value, field.labels)}"
        self._say(part, message, key, value)
        return None

    def _headings(self, parts: list[Document]) -> Collection[str]:
        taken: dict[str, Document] = {}
        for part in parts:
            for name in (part.part("name"), *part.parts("aliases")):
                key, shown = key_of(name.data), quoted(name.data)
                if key == "copies":
                    self._say(name, f"Every card has {shown}: how many to print. Rename this.")
                elif not key or {*name.data} & {*"{}"}:
                    self._say(name, f"A field cannot be called {shown}. Use words, and no braces.")
                elif taken.setdefault(key, part) is not part:
                    lines = f"on lines {taken[key].at().line} and {name.at().line}"
                    self._say(name, f"The field {shown} is given twice, {lines}. Rename one.")
        return taken

    def _slots(self, side: Document) -> Slots:
        def words(slot: str) -> Template:
            return self._template(side.part(slot)) if slot in side.data else Template()

        badges = [*([side.part("badge")] if "badge" in side.data else []), *side.parts("badges")]
        if len(badges) > 4:
            self._say(side, 'The limit is 4 badges. Move "badge" to the body.', "badge")
        return Slots(
            words("title"),
            words("subtitle"),
            tuple(Part("text", *self._labelled(badge)) for badge in badges),
            words("band"),
            self._alone(side.part("picture"), "picture") if "picture" in side.data else "",
            tuple(part for line in side.parts("body") for part in self._lines(line)),
            words("footer"),
        )

    def _lines(self, line: Document) -> list[Part]:
        if line.data == "rule":
            return [Part("rule")]
        parts = []
        for type in line.data:
            given = line.part(type)
            words, label = self._labelled(given)
            last = given.part(1) if isinstance(given.data, list) else given
            if type == "list":
                self._alone(last, "list")
            elif type == "boxes" and not last.data.isdecimal():
                self._alone(last, "number", "a whole number, or ")
            elif type == "boxes" and int(last.data) > MOST_BOXES:
                self._say(last, f"The limit is {MOST_BOXES} boxes.")
            elif type == "property" and last is given:
                self._say(given, f"A property needs a label, as in [Cost, {quoted(given.data)}].")
            parts.append(Part(type, words, label))
        return parts

    def _labelled(self, given: Document) -> tuple[Template, Template]:
        if isinstance(given.data, list):
            return self._template(given.part(1)), self._template(given.part(0))
        return self._template(given), Template()

    def _template(self, given: Document) -> Template:
        for found in PLACEHOLDER.finditer(given.data):
            if len(found[0]) == 1:
                self._say(given, f"This {found[0]} has no partner. To print one, type it twice.")
            elif found[1] is not None and self._named(found[1], given).type == "picture":
                self._say(given, f'A picture has its own slot. Write picture: "{found[0]}"')
        return Template.of(given.data, self._names)

    def _named(self, name: str, given: Document) -> Field:
        if known := self._names.get(key_of(name)):
            self._used[known] += 1
            if self._used[known] == _MOST_USES + 1:
                self._say(given, f"The limit is {_MOST_USES} places for the field {quoted(known)}.")
            return self._fields[known]
        if self._whole:
            fix = one_of(name, [*self._fields][1:] or ["owner"])
            self._say(given, f"There is no field {quoted(name)} in this kind.{fix}")
        return Field("")

    def _alone(self, given: Document, type: str, other: str = "") -> str:
        """The field that is all of a slot, and must be of this type."""
        found = PLACEHOLDER.fullmatch(given.data)
        field = self._named(found[1], given) if found and found[1] is not None else None
        if field is None or (field.name and field.type != type and self._whole):
            fitting = [f'"{{{name}}}"' for name, each in self._fields.items() if each.type == type]
            fix = f"Use {listed(fitting, 'or')}." if fitting else f'Give a field "type: {type}".'
            self._say(given, f"This takes {other}one {type} field, in braces. {fix}")
        return field.name if field else ""

    def _pick(self, key: str, read: Callable[[Document], str]) -> Pick:
        if key not in self._entry.data:
            return Pick()
        if isinstance((given := self._entry.part(key)).data, str):
            return Pick(read(given))
        field = self._named(given.data["by"].strip("{}"), given.part("by"))
        if field.type in ("list", "picture"):
            self._say(given, f"A {field.type} cannot decide this. Use a choice.", "by")
        values = {}
        for value in given.data.get("values", ()):
            known = self._value(field, value, given, "values") if field.labels else value
            values[fold(known or value)] = read(given.part("values", value))
        if "values" not in given.data and key == "accent" and field.labels:
            values = dict(zip(map(fold, field.labels), cycle(COLOURS.values())))
        elif "values" not in given.data:
            self._say(given, f'This needs "values": the {key} for each value of the field.')
        otherwise = read(given.part("otherwise")) if "otherwise" in given.data else ""
        return Pick(otherwise, field.name, values)

    def _colour(self, given: Document) -> str:
        colour = COLOURS.get(fold(given.data), fold(given.data))
        if not _HEX.fullmatch(colour):
            fix = did_you_mean(colour, COLOURS) or (
                f' Use {", ".join(COLOURS)}, or # and six digits, in quotes: "#cf0a6e".'
            )
            self._say(given, f"There is no colour {quoted(given.data)}.{fix}")
        return colour

    def _icon(self, given: Document) -> str:
        if (icon := fold(given.data)) not in ICONS:
            self._say(given, f"There is no icon {quoted(given.data)}.{one_of(icon, sorted(ICONS))}")
        return icon
