"""Making an evening's changes to the draft, and keeping their record."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any

from neonpress.core.problems import InputError, Location
from neonpress.core.text import counted, quoted
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.reading.text.lines import Label
from neonpress.verge.reading.text.slips import close_to, near_miss
from neonpress.verge.rules.evenings import NAME_IN_RECORD, ChangeType, sat_together
from neonpress.verge.rules.marks import parse_marks
from neonpress.verge.rules.network import Sentence, name_key
from neonpress.verge.rules.play.renaming import MOST_FORMER_NAMES
from neonpress.verge.rules.scribe import NO_CONTROL
from neonpress.verge.rules.wording import is_control

_SEAT_FIELDS = {"players": ("name",), "nodes": ("by", "controller"), "edges": ("by",)}


@dataclass(frozen=True, slots=True)
class Changes:
    """Each method is one change, made at `place`. One that cannot be made is an InputError."""

    draft: Draft
    place: Location

    def _record(self, type: ChangeType, about: Entry | None = None, **fields: Any) -> None:
        if about and "verb" in about.data:
            fields["edge"] = {key: about.data[key] for key in ("from", "verb", "to")}
        elif about:
            fields["node"] = about.name
        if type not in ("marks", "control", "tokens", "next") and "edge" not in fields:
            self.draft.names_changed()
        given = {key: value for key, value in fields.items() if value is not None}
        self.note("changes", {"type": type, **given})

    def note(self, key: str, fields: dict[str, Any]) -> None:
        """Adds to the evening's changes or its story. The schema bounds each name and number."""
        evening = self.draft.evenings[-1]
        evening.set(key, [*evening.data.get(key, ()), Entry(fields, self.place)], evening.place)

    def check_new(self, name: str) -> None:
        """For a name that makes a node only because no node has it."""
        if name_key(name) in self.draft.placed:
            return
        if name_key(name) in self.draft.destroyed:
            raise InputError(self.draft.no_node(name, ""))
        if meant := close_to(self.draft, name):
            raise InputError(near_miss(name, meant))

    def node(self, label: Label) -> Entry:
        """A new node; or one that is there, whose marks may be repeated but not changed."""
        known = self.draft.node(label.text)
        if known and (marks := label.facts.get("marks", known.marks)) != known.marks:
            raise InputError(
                f"{quoted(known.name)} has the marks {known.marks} by now, not {marks}. Leave them "
                "out here, or change them on a line of its own."
            )
        node = self.draft.name_node(label, label.at(self.place))
        if not known:
            node.sure = True
            self.draft.destroyed.pop(name_key(node.name), None)
            self._record("new-node", node, marks=node.marks)
        return node

    def edge(self, source: Label, verb: Label, target: Label) -> None:
        ends = self.node(source), self.node(target)
        if is_control(verb.text):
            raise InputError(NO_CONTROL)
        if ends[0] is ends[1]:
            raise InputError(f"An edge cannot join {quoted(source.text)} to itself.")
        if known := self.draft.edge(Sentence(ends[0].name, verb.text, ends[1].name)):
            raise InputError(f"This edge is already drawn on line {known.place.line}.")
        edge = self.draft.add_edge((source, verb, target), self.place)
        self._record("new-edge", edge, marks=edge.marks)

    def marks(self, element: Entry, row: str) -> None:
        was, row = element.marks, parse_marks(row).text
        if row != was:
            element.set("marks", row, self.place)
            self._record("marks", element, marks=row, was=was)

    def holder(self, node: Entry) -> Entry | None:
        """None is the GM."""
        seat = self.draft.player(node.data.get("controller", ""))
        return self.draft.player_of(node) or player_only(seat)

    def control(self, node: Entry, seat: Entry | None) -> None:
        seat, was = player_only(seat), self.holder(node)
        if seat is was:
            return
        if owner := self.draft.player_of(node):
            raise InputError(
                f"{quoted(node.name)} is {owner.name}'s character, so nobody else can hold it. "
                f"First say whom {owner.name} plays instead."
            )
        node.set("controller", seat and seat.name, self.place)
        self._record("control", node, player=seat and seat.name, was=was and was.name)

    def destroy(self, element: Entry) -> None:
        draft = self.draft
        if "verb" in element.data:
            self._record("destroy", element, before=_before(edges=[element]))
            draft.edges = [edge for edge in draft.edges if edge is not element]
            return
        seat = draft.player_of(element)
        ties = [
            edge for edge in draft.edges if element.name in (edge.data["from"], edge.data["to"])
        ]
        before = _before(players=[seat] if seat else [], nodes=[element], edges=ties)
        self._record("destroy", element, before=before)
        if seat:
            seat.set("character", None, self.place)
        draft.nodes.pop(name_key(element.name), None)
        for name in (element.name, *element.data.get("formerly", ())):
            draft.destroyed[name_key(name)] = self.place
        draft.edges = [edge for edge in draft.edges if edge not in ties]

    def rename(self, node: Entry, name: str) -> None:
        draft, old = self.draft, node.name
        if (twin := draft.nodes.get(name_key(name), node)) is not node:
            raise InputError(f"There is already a node called {quoted(twin.name)}.")
        if name == old:
            return
        for entry, key in product((*draft.edges, *draft.players), ("from", "to", "character")):
            if entry.data.get(key) == old:
                entry.data = entry.data | {key: name}
        node.set("name", name, self.place)
        if name_key(name) != name_key(old):
            formerly = [*node.data.get("formerly", ()), old][-MOST_FORMER_NAMES:]
            node.set("formerly", formerly, self.place)
        draft.nodes = {name_key(each.name): each for each in draft.nodes.values()}
        self._record("rename", node, was=old)

    def tokens(self, seat: Entry, count: int) -> None:
        was = str(seat.data["tokens"]) if "tokens" in seat.data else None
        seat.set("tokens", count, self.place)
        self._record("tokens", player=seat.name, tokens=count, was=was)

    def add_tokens(self, seat: Entry, count: int) -> None:
        fix = "Give the count instead."
        if "tokens" not in seat.data:
            raise InputError(f"{seat.name}'s tokens have not been counted yet. {fix}")
        if seat.data["tokens"] + count < 0:
            raise InputError(f"{seat.name} has only {counted(seat.data['tokens'], 'token')}. {fix}")
        self.tokens(seat, seat.data["tokens"] + count)

    def character(self, seat: Entry, node: Entry) -> None:
        was, owner = seat.data.get("character"), self.draft.player_of(node)
        if owner is seat:
            return
        if owner:
            raise InputError(f"{quoted(node.name)} is already {owner.name}'s character.")
        if seat.data.get("gm"):
            raise InputError("The GM plays everyone else, and has no character.")
        before = _before(nodes=[node]) if self.holder(node) else None
        for each in filter(None, (node, was and self.draft.node(was))):
            each.set("controller", None, self.place)
        seat.set("character", node.name, self.place)
        self._record("character", node, player=seat.name, was=was, before=before)

    def no_character(self, seat: Entry) -> None:
        if was := seat.data.get("character"):
            seat.set("character", None, self.place)
            self._record("character", player=seat.name, was=was)

    def rename_seat(self, seat: Entry, name: str) -> None:
        """She is the same person, so the record of every evening follows."""
        draft, old = self.draft, seat.name
        if (twin := draft.player(name) or seat) is not seat:
            raise InputError(f"{twin.name} already has a seat, since line {twin.place.line}.")
        record = [each.data for evening in draft.evenings for each in evening.data["changes"]]
        if sat_together(((each["type"], each.get("player")) for each in record), old, name):
            raise InputError(NAME_IN_RECORD.format(quoted(name)))

        def signed(entry: Entry, *keys: str) -> Entry:
            hers = {key: name for key in keys if name_key(entry.data.get(key, "")) == name_key(old)}
            return Entry(entry.data | hers, entry.place, entry.places) if hers else entry

        def follow(change: Entry) -> Entry:
            keys = ("player", "was") if change.data["type"] == "control" else ("player",)
            if before := change.data.get("before"):
                before = {
                    kind: [signed(each, *_SEAT_FIELDS[kind]) for each in entries]
                    for kind, entries in before.items()
                }
                change = Entry(change.data | {"before": before}, change.place)
            return signed(change, *keys)

        for evening in draft.evenings:
            evening.set("changes", list(map(follow, evening.data["changes"])), evening.place)
        self._sign_over(seat, name)
        seat.set("name", name, self.place)
        draft.names_changed()

    def _sign_over(self, seat: Entry, name: str | None) -> None:
        for entry in (self.draft.top, *self.draft.nodes.values(), *self.draft.edges):
            for key in ("by", "controller", "next"):
                if name_key(entry.data.get(key, "")) == name_key(seat.name):
                    entry.set(key, name, self.place)

    def join(self, name: str) -> Entry:
        if seat := self.draft.player(name):
            raise InputError(f"{seat.name} already has a seat, since line {seat.place.line}.")
        self.draft.players.append(Entry({"name": name}, self.place))
        self._record("join", player=name)
        return self.draft.players[-1]

    def leave(self, seat: Entry) -> None:
        draft = self.draft
        draft.players = [each for each in draft.players if each is not seat]

        def hers(entry: Entry) -> bool:
            names = (entry.data.get(key, "") for key in ("by", "controller"))
            return name_key(seat.name) in map(name_key, names)

        nodes, edges = filter(hers, draft.nodes.values()), filter(hers, draft.edges)
        before = _before(players=[seat], nodes=nodes, edges=edges)
        self._sign_over(seat, None)
        self._record("leave", player=seat.name, before=before)

    def next(self, seat: Entry) -> None:
        self.draft.top.set("next", seat.name, self.place)
        self._record("next", player=seat.name)


def _before(**lists: Iterable[Entry]) -> dict[str, list[Entry]]:
    """Copies, which later changes leave alone."""
    return {
        key: [Entry(e.data, e.place, {**e.places}) for e in each] for key, each in lists.items()
    }


def player_only(seat: Entry | None) -> Entry | None:
    """What nobody holds is the GM's, so as a holder she is None."""
    return None if not seat or seat.data.get("gm") else seat
