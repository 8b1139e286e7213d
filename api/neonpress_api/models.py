"""The replies that are the API's own."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from neonpress.cards.kinds.kind import FieldType
from neonpress.core.data import Data
from neonpress.core.replies import Summary
from neonpress.core.rulebook import GameId, Option
from neonpress.services.checking import Fault

_Total = Annotated[int, "How many there are.", {"minimum": 0}]


class Failure(TypedDict):
    """Why a request failed, as RFC 9457 has it."""

    type: Annotated[str, "Always about:blank: the status says which kind it is."]
    title: Annotated[str, "The status in words."]
    status: Annotated[int, "The HTTP status.", {"minimum": 400, "maximum": 599}]
    detail: Annotated[str, "What went wrong, and the fix. It may repeat the request's text."]
    summary: Annotated[str, "The same, made safe to post to a chat."]
    errors: Annotated[NotRequired[list[Fault]], "With 400: every problem found, with any advice."]
    rule: Annotated[NotRequired[str], "With 422: the id of the rule that forbids it."]


class Options(TypedDict):
    items: Annotated[list[Option], "The options."]
    total: _Total


class CardField(TypedDict):
    """One column of a kind's sheet."""

    name: Annotated[str, "Its heading."]
    type: Annotated[FieldType, "What it holds."]
    required: Annotated[bool, "Whether every row must fill it in."]
    choices: Annotated[list[str], "The values of a choice or a yes/no.", "One value."]


class CardKind(TypedDict):
    """One kind of card."""

    id: Annotated[str, "What to give as `kind`."]
    title: Annotated[str, "What its cards are called."]
    fields: Annotated[list[CardField], "Its fields. Plain has none: it takes any."]
    source: Annotated[str, "A pack with only this kind, as YAML. Empty for plain."]
    sample: Annotated[str, "A few rows, as CSV."]


class CardKinds(TypedDict):
    items: Annotated[list[CardKind], "The kinds, plain first."]
    total: _Total


class Health(TypedDict):
    """A sign of life."""

    status: Annotated[Literal["ok"], "Always ok."]
    version: Annotated[str, "Neonpress's version."]


class Unprintable(TypedDict):
    unprintable: Annotated[
        list[str],
        "Each character that would stop a print, once, in the text's order.",
        "One character.",
    ]
    summary: Summary


class KitFile(TypedDict):
    """One PDF."""

    file: Annotated[str, "Its name."]
    url: Annotated[str, "Where to get it on this server."]
    game: Annotated[GameId, "Its game."]
    title: Annotated[str, "What it is, as the print guide lists it."]
    copies: Annotated[str, "How many to print."]
    how: Annotated[str, "How to print it."]
    essential: Annotated[bool, "Whether a first evening needs it."]
    group: Annotated[NotRequired[str], "What it is a form of, if other files are too."]
    form: Annotated[NotRequired[str], "Which form of its group it is."]
    pages: Annotated[
        NotRequired[int], "With pages=true, how many it has: 0 for a web page.", {"minimum": 0}
    ]


class Credit(TypedDict):
    """One game's credit."""

    game: Annotated[str, "The game's id."]
    title: Annotated[str, "Its name."]
    line: Annotated[str, "The line at the foot of its pages."]


class Language(TypedDict):
    """A language."""

    id: Annotated[str, "Its code."]
    name: Annotated[str, "What it calls itself."]


class Kit(TypedDict):
    """The kit's files, game by game."""

    items: Annotated[list[KitFile], "The files."]
    total: _Total
    themes: Annotated[list[str], "The themes that this server can print in.", "A theme's id."]
    credits: Annotated[list[Credit], "Whose games these are."]
    lang: Annotated[str, "The language of this reply."]
    languages: Annotated[list[Language], "The languages that `lang` may choose on this server."]


_Sheet = Annotated[str, "Its sheet, in a workbook of several."]


class Origin(TypedDict, total=False):
    """One upgrade's."""

    row: Annotated[int, "Its row, in a spreadsheet."]
    line: Annotated[int, "The line on which it begins."]
    sheet: _Sheet
    picture: Annotated[str, "Its picture's path, as it was typed."]


class Origins(TypedDict):
    upgrades: Annotated[
        list[Origin], "One for each upgrade in `content`, in order, a character's too."
    ]
    back: Annotated[NotRequired[str], "The path of the deck's back, as it was typed."]


class SkippedRow(TypedDict):
    """One row or entry."""

    row: Annotated[
        int, "The spreadsheet's row; in YAML or JSON, the entry's number in its list, from 1."
    ]
    line: Annotated[int, "The line of the file on which it starts."]
    sheet: NotRequired[_Sheet]
    title: Annotated[str, "Its aspect or name; empty if it has none."]
    typed: Annotated[Data, "Its fields, with each value as the text that was typed."]
    problems: Annotated[list[Fault], "What is wrong with it."]


_NONE = {
    "description": "An empty list.",
    "type": "array",
    "maxItems": 0,
    "items": {"description": "There are none.", "type": "object"},
}
_FORMS = [
    *({"$ref": f"{kind}.json"} for kind in ("upgrades", "characters", "network")),
    {
        "description": "With skip_bad, a file in which nothing was sound.",
        "type": "object",
        "required": ["format"],
        "properties": {"upgrades": _NONE, "characters": _NONE},
    },
    {
        "description": "A pack, as /schemas/pack.json has it.",
        "type": "object",
        "not": {"anyOf": [{"required": [key]} for key in ("upgrades", "characters", "nodes")]},
    },
]


class CheckedFile(TypedDict):
    """A file that has passed its checks."""

    kind: Annotated[str, "What the file is.", {"$ref": "common.json#/$defs/file_kind"}]
    content: Annotated[
        Data,
        "Its full form, with what the rules compute added. This is valid input again.",
        {"anyOf": _FORMS},
    ]
    warnings: Annotated[list[Fault], "What looks wrong, but stops nothing."]
    origins: Annotated[
        NotRequired[Origins],
        "With skip_bad: where the sound upgrades stood, and the pictures that the file names by "
        "path. The server opens none, and leaves them off with advice.",
    ]
    skipped: Annotated[
        NotRequired[list[SkippedRow]], "With skip_bad, each row or entry that was left out."
    ]
    text: Annotated[NotRequired[str], "If it was asked for, the network's text form."]
    left_out: Annotated[
        NotRequired[Sequence[str]],
        "With `text`, whatever that form cannot hold.",
        "One thing, in a sentence.",
    ]
