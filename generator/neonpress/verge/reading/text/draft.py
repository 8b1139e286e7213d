"""A network as it is being read: the data of its YAML form, with the place of each part."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem, raise_on_error
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.tree import Node, Tree
from neonpress.verge.reading.text.lines import COMPLICATION, Label
from neonpress.verge.rules.marks import BANG
from neonpress.verge.rules.network import Sentence, name_key

MOST_PROBLEMS = 100
_GROWING = ("players", "nodes", "edges", "destroyed", "problems")
_FACTS = {
    "marks": "the marks",
    "kind": "the kind",
    "by": "the creator",
    "controller": "the holder",
    "position": "the position",
}


@dataclass(eq=False)
class Entry:
    """A seat, node, edge, evening or change. `places` has the fields that were given elsewhere."""

    data: dict[str, Any]
    place: Location
    places: dict[str, Location] = field(default_factory=dict)
    # Of a node: where edges name it, and its line of its own.
    mentions: list[Location] = field(default_factory=list)
    alone: Location | None = None
    # Its name is meant, however it looks; or it has been reported as a slip.
    sure: bool = False
    doubted: bool = False

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def marks(self) -> str:
        return str(self.data.get("marks", BANG))

    @property
    def sentence(self) -> Sentence:
        return Sentence(self.data["from"], self.data["verb"], self.data["to"])

    def set(self, key: str, value: Any, place: Location) -> None:
        """None takes the field away. The old data is left as it was, for `Draft.saved`."""
        self.data, self.places[key] = self.data | {key: value}, place
        if value is None:
            del self.data[key]


@dataclass
class Draft:
    name: str
    top: Entry = field(init=False)
    players: list[Entry] = field(default_factory=list)
    # By the key of the name.
    nodes: dict[str, Entry] = field(default_factory=dict)
    edges: list[Entry] = field(default_factory=list)
    evenings: list[Entry] = field(default_factory=list)
    destroyed: dict[str, Location] = field(default_factory=dict)
    # The destroyed nodes by each name that they had, once the last line has been read.
    fallen: dict[str, Entry] = field(default_factory=dict)
    # The keys of the names that have a `position:` line.
    placed: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    # The Lexicon of the names, until they next change.
    lexicon: Any = None
    # Each change of them costs a pass over the whole network.
    name_changes: int = 0
    # How many readings have been tried. Putting the game back does not undo it.
    tried: int = 0

    def __post_init__(self) -> None:
        self.top = Entry({}, Location(self.name, 1, 1))

    def say(self, message: str, place: Location) -> None:
        self.problems.append(Problem(message, place))

    def saved(self) -> Callable[[], None]:
        """What puts the game back as it is at this moment, so that a change can be tried."""
        entries = [self.top, *self.players, *self.nodes.values(), *self.edges, *self.evenings]
        data, fields = [entry.data for entry in entries], vars(self).copy()
        del fields["tried"]
        growing = {key: fields[key].copy() for key in _GROWING}

        def restore() -> None:
            vars(self).update(fields, **{key: each.copy() for key, each in growing.items()})
            for entry, own in zip(entries, data, strict=True):
                entry.data = own

        return restore

    def names_changed(self) -> None:
        self.lexicon = None
        self.name_changes += 1

    def names(self) -> dict[str, str]:
        return {key: node.name for key, node in self.nodes.items()}

    def is_sure(self, node: Entry) -> bool:
        return node.sure or "formerly" in node.data or name_key(node.name) in self.placed

    def node(self, name: str) -> Entry | None:
        """By its name, or else by one that it has had."""
        key = name_key(name)
        former = (
            node
            for node in (self.nodes.values() if self.evenings else ())
            if key in map(name_key, node.data.get("formerly", ()))
        )
        return self.nodes.get(key) or next(former, None)

    def about(self, text: str) -> tuple[Entry, str] | None:
        """The two parts of `Pim: a courier`. A name may hold a colon, and the longest one wins."""
        for colon in reversed(list(islice(re.finditer(r":\s*(?=\S)", text), 5))):
            if node := self.ever(text[: colon.start()]):
                return node, text[colon.end() :]
        return None

    def ever(self, name: str) -> Entry | None:
        return self.node(name) or self.fallen.get(name_key(name))

    def find_fallen(self) -> None:
        changes = (change.data for evening in self.evenings for change in evening.data["changes"])
        for change in changes:
            for node in change["before"].get("nodes", ()) if change["type"] == "destroy" else ():
                names = (node.name, *node.data.get("formerly", ()))
                self.fallen |= dict.fromkeys(map(name_key, names), node)

    def no_node(self, name: str, otherwise: str) -> str:
        if gone := self.destroyed.get(name_key(name)):
            return f"{quoted(name)} was destroyed on line {gone.line}."
        fix = did_you_mean(name, (node.name for node in self.nodes.values())) or otherwise
        return f"There is no node called {quoted(name)}.{fix}"

    def player(self, name: str) -> Entry | None:
        return next((seat for seat in self.players if name_key(seat.name) == name_key(name)), None)

    def player_of(self, node: Entry) -> Entry | None:
        return next((s for s in self.players if s.data.get("character") == node.name), None)

    def edge(self, sentence: Sentence) -> Entry | None:
        ends = (edge for edge in self.edges if edge.data["from"] == sentence.source)
        return next((edge for edge in ends if edge.sentence.key == sentence.key), None)

    def add_node(self, label: Label, place: Location) -> None:
        """A line of its own."""
        node = self.name_node(label, place)
        node.alone, node.sure = place, node.sure or self.declares(label)

    def declares(self, label: Label) -> bool:
        """With marks and above the edges, as we write it, any name is sure."""
        return label.marked and not self.edges

    def name_node(self, label: Label, place: Location) -> Entry:
        """The node of that name, new or not, with what the label says of it."""
        facts = dict(label.facts)
        if facts.pop(COMPLICATION, None):
            self.say("Only an edge is a complication. Move this to after the verb.", place)
        if not (node := self.node(label.text)):
            node = self.nodes[name_key(label.text)] = Entry({"name": label.text}, place)
        for fact, value in facts.items():
            self.state(node, fact, value, place)
        return node

    def state(self, node: Entry, fact: str, value: Any, place: Location) -> None:
        """A fact about a node may be repeated, but must agree each time."""
        if fact not in node.data:
            node.set(fact, value, place)
        elif name_key(str(node.data[fact])) != name_key(str(value)):
            message = (
                f"{quoted(node.name)} has {_FACTS[fact]} {quoted(str(value))} here, but "
                f"{quoted(str(node.data[fact]))} on line {node.places[fact].line}. "
                "Make them agree, or give it only once."
            )
            self.say(message, place)

    def add_edge(self, labels: tuple[Label, ...], place: Location) -> Entry:
        source, verb, target = labels
        if verb.facts.keys() & {"kind", "position"}:
            raise InputError("Only a node has a kind or a position. Move it to after the name.")
        edge = Entry({"verb": verb.text, **verb.facts}, place, {"verb": verb.at(place)})
        for key, label in (("from", source), ("to", target)):
            node = self.name_node(label, label.at(place))
            node.mentions.append(label.at(place))
            edge.set(key, node.name, label.at(place))
        self.edges.append(edge)
        return edge

    def stop_if_too_much(self, place: Location, *more: tuple[str, int, int]) -> None:
        sizes = (
            ("nodes", len(self.nodes), LOCAL.nodes),
            ("edges", len(self.edges), LOCAL.edges),
            ("problems", len(self.problems), MOST_PROBLEMS),
            *more,
        )
        for what, count, most in sizes:
            if count > most:
                last = Problem(f"Reading stops here, past the limit of {most:,} {what}.", place)
                raise InputError([*self.problems, last])

    def tree(self) -> Tree:
        lists = {"players": self.players, "nodes": [*self.nodes.values()], "edges": self.edges}
        if not any(lists.values()):
            raise_on_error(self.problems)
        self.top.data |= lists | ({"evenings": self.evenings} if self.evenings else {})
        return Tree(self.name, _grown(self.top, self.top.place), self.problems)


def _grown(data: object, place: Location) -> Node:
    """What has no place of its own has that of the entry that it is in."""
    places: dict[str, Location] = {}
    if isinstance(data, Entry):
        place, places, data = data.place, data.places, data.data
    value: Any = str(data)
    if isinstance(data, dict):
        value = {key: _grown(item, places.get(key, place)) for key, item in data.items()}
    elif isinstance(data, list):
        value = [_grown(item, place) for item in data]
    bare = not isinstance(data, str)
    return Node(value, place.line, place.column, bare, None, place.file, place.row, place.title)
