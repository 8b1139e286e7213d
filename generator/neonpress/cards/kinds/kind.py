"""A kind of card, and how a row's values fill its slots."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from neonpress.cards.model import Badge, Line, OwnCard, Side
from neonpress.core.pictures import Picture
from neonpress.core.text import fold
from neonpress.reading.kinds import key_of

FieldType = Literal["text", "number", "choice", "list", "picture", "yes/no"]
# By field: a list's items, a picture, or else text. A yes/no is "yes" or "no".
Row = Mapping[str, str | tuple[str, ...] | Picture]

PLAIN = "plain"
MOST_BOXES = 100
# Doubled braces print as one.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_SEPARATOR = re.compile(r"((?:[,;]| [·•|/–—-]) +)(?![^{]*\})")


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: FieldType = "text"
    required: bool = False
    aliases: tuple[str, ...] = ()
    # Each value of a choice or a yes/no, with what it prints.
    labels: Mapping[str, str] = field(default_factory=dict)


class Phrase(NamedTuple):
    """Between two separators: words and the names of fields in turn, starting with words."""

    separator: str
    pieces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Template:
    phrases: tuple[Phrase, ...] = ()

    @classmethod
    def of(cls, text: str, names: Mapping[str, str]) -> "Template":
        """`names` has the field for each key. Anything else in braces stays as it is."""
        parts, phrases = ["", *_SEPARATOR.split(text)], []
        for separator, part in zip(parts[::2], parts[1::2], strict=True):
            pieces, end = [""], 0
            for found in PLACEHOLDER.finditer(part):
                pieces[-1] += part[end : found.start()]
                if name := names.get(key_of(found[1] or "")):
                    pieces += [name, ""]
                else:
                    pieces[-1] += found[0][0] if found[1] is None else found[0]
                end = found.end()
            pieces[-1] += part[end:]
            phrases.append(Phrase(separator, tuple(pieces)))
        return cls(tuple(phrases))

    @property
    def fields(self) -> list[str]:
        return [name for phrase in self.phrases for name in phrase.pieces[1::2]]

    def fill(self, texts: Mapping[str, str]) -> str:
        """A phrase whose fields are all empty goes, with its separator. If all do, so does all."""
        said, asked, given = "", False, False
        for separator, pieces in self.phrases:
            values = [texts.get(name, "") for name in pieces[1::2]]
            asked, given = asked or bool(values), given or any(values)
            if any(values) or not values:
                phrase = pieces[0]
                for value, words in zip(values, pieces[2::2], strict=True):
                    phrase += value + words if value or phrase[-1:] != " " else words.lstrip(" ")
                said += (separator if said else "") + phrase.strip(" ")
        return said.strip() if given or not asked else ""


class Part(NamedTuple):
    """A badge, or a line of a body."""

    type: Literal["text", "flavor", "property", "list", "boxes", "rule"]
    words: Template = Template()
    label: Template = Template()

    def fill(self, texts: Mapping[str, str]) -> tuple[str, str]:
        """Its words and its label. A label that is the card's own text prints even alone."""
        words, label = self.words.fill(texts), self.label.fill(texts)
        return (label, "") if not words and self.label.fields else (words, label)


@dataclass(frozen=True, slots=True)
class Slots:
    title: Template
    subtitle: Template
    badges: tuple[Part, ...]
    band: Template
    picture: str
    body: tuple[Part, ...]
    footer: Template

    def fill(self, row: Row, texts: Mapping[str, str]) -> Side:
        badges = (Badge(*each.fill(texts)) for each in self.badges)
        picture = row.get(self.picture)
        body: list[Line] = []
        for line in filter(None, (_line(part, row, texts) for part in self.body)):
            # A rule stands between two things.
            if line.type != "rule" or (body and body[-1].type != "rule"):
                body.append(line)
        return Side(
            self.title.fill(texts),
            self.subtitle.fill(texts),
            tuple(badge for badge in badges if badge.text),
            self.band.fill(texts),
            picture if isinstance(picture, Picture) else None,
            tuple(body[:-1] if body and body[-1].type == "rule" else body),
            self.footer.fill(texts),
            has_body=bool(self.body),
        )


def _line(part: Part, row: Row, texts: Mapping[str, str]) -> Line | None:
    if part.type == "rule":
        return Line("rule")
    text, label = part.fill(texts)
    if not text:
        return None
    if not part.words.fill(texts):
        return Line("text", text)
    if part.type == "boxes":
        return Line("boxes", label=label, count=int(text)) if int(text) else None
    items = row.get(part.words.fields[0]) if part.type == "list" else None
    return (
        Line("list", "", label, items) if isinstance(items, tuple) else Line(part.type, text, label)
    )


@dataclass(frozen=True, slots=True)
class Pick:
    """A colour or an icon, by the folded value of a field."""

    otherwise: str = ""
    by: str = ""
    values: Mapping[str, str] = field(default_factory=dict)

    def of(self, row: Row) -> str:
        value = row.get(self.by, "")
        return self.values.get(fold(value) if isinstance(value, str) else "", self.otherwise)


@dataclass(frozen=True, slots=True)
class Kind:
    id: str
    title: str
    fields: tuple[Field, ...]
    face: Slots
    back: Slots | None
    accent: Pick
    icon: Pick
    game: str
    # What parts a list's items, where they run on in one line.
    comma: str
    places_owner: bool

    def card(self, row: Row, copies: int = 1) -> OwnCard:
        """The row's values are taken as sound, and are never read as placeholders."""
        texts = {"owner": str(row.get("owner", ""))}
        for each in self.fields:
            if isinstance(value := row.get(each.name, ""), tuple):
                texts[each.name] = self.comma.join(value)
            elif isinstance(value, str):
                texts[each.name] = each.labels.get(value, value)
        face = self.face.fill(row, texts)
        back = self.back.fill(row, texts) if self.back else Side()
        return OwnCard(
            face.title or next(filter(None, (texts.get(f.name) for f in self.fields)), self.title),
            self.title,
            face,
            None if back == Side() else back,
            self.accent.of(row),
            self.icon.of(row),
            self.game,
            texts["owner"],
            copies,
            self.accent.otherwise,
            self.icon.otherwise,
            self.places_owner,
        )
