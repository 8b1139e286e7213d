"""What Verge adds to the content. Its readers are imported on first use."""

from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING

from neonpress.core.limits import Limits
from neonpress.core.problems import Problem
from neonpress.reading.document import Document
from neonpress.reading.kinds import RowForm
from neonpress.reading.packs.content import Content, FileKind, Room
from neonpress.reading.tree import Tree

if TYPE_CHECKING:
    from neonpress.verge.rules.game import Game


def _facts(content: Content) -> dict[str, str]:
    from neonpress.verge.reading.catalog import facts

    return facts(content)


def _network(
    file: Document, content: Content, limits: Limits
) -> tuple["Game", tuple[Problem, ...]]:
    from neonpress.verge.reading.networks import read_network

    return read_network(file, content, limits)


def _text_form(text: str, name: str) -> Tree:
    from neonpress.verge.reading.text.form import parse

    return parse(text, name)


def _from_rows(rows: Tree) -> Tree:
    from neonpress.verge.reading.text.edge_list import from_rows

    return from_rows(rows)


def _checks(content: Content, changed: Collection[str]) -> Iterator[Callable[[], object]]:
    from neonpress.verge.reading.catalog import catalog_of, list_problems

    if "lists" in changed:
        yield lambda: list_problems(content)
    if "verbs" in changed:
        yield lambda: catalog_of(content).verbs
    if {"steps", "goals", "options"} & {*changed}:
        yield lambda: catalog_of(content)


_ROWS = RowForm(
    "edges",
    needed=("from", "verb", "to"),
    synonyms={
        "from": "source subject from_node source_node start tail who",
        "verb": "label relationship relation predicate edge edge_label link connection tie "
        "action type",
        "to": "target object to_node target_node destination end head whom",
        "by": "author creator player drawn_by",
    },
    finish=_from_rows,
)
NETWORK = FileKind(
    "network",
    "a network",
    ("nodes", "edges", "players"),
    hints=("title",),
    use="Print it with: neonpress poster",
    text=_text_form,
    rows=_ROWS,
    read=_network,
    starters="networks",
    samples="verge/networks/*.yaml",
    texts=(
        *("title", "description", "next", "name", "character", "by", "from", "verb", "to"),
        *("role", "aim", "pressure", "scene", "goal"),
    ),
)
ROOM = Room(
    "verge",
    ("ideas", "verbs", "prompts", "lists", "steps", "goals"),
    (NETWORK,),
    _facts,
    _checks,
    loose=("ideas", "verbs", "prompts", "lists"),
    texts={
        "ideas": ("name", "note"),
        "verbs": ("verb", "plural<verb"),
        "prompts": ("text",),
        "steps": ("title", "text"),
        "goals": ("title", "needs", "result"),
    },
)
