"""What the replies of both games share."""

from collections.abc import Sequence
from typing import Annotated, Generic, Literal, TypedDict, TypeVar

from neonpress.core.data import Data
from neonpress.core.seeds import LARGEST_SEED

Entry = TypeVar("Entry")

Seed = Annotated[int, "The seed that replays this result.", {"minimum": 0, "maximum": LARGEST_SEED}]
Summary = Annotated[str, "One line, safe to post to chat."]
RuleId = Annotated[str, "The id of the rule behind it."]
Thrower = Annotated[
    Literal["server", "table"],
    "Whether the dice were thrown by the server, or at the table and typed in.",
]
FieldData = Annotated[Data, {"$ref": "common.json#/$defs/field"}]


class Page(TypedDict, Generic[Entry]):
    items: Annotated[Sequence[Entry], "The entries."]
    total: Annotated[int, "How many fit the request, on all pages."]
    summary: Summary


def page_of(found: Sequence[Entry], query: Data, limit: int | None = None) -> Sequence[Entry]:
    """`limit` holds if the query gives none."""
    return found[query.get("offset", 0) :][: query.get("limit", limit)]
