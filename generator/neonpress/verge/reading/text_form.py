"""The text form of a network, as the same data that its YAML form holds.

title: Tidewall
@Ada plays Pim, 12 tokens, holds Channel Null
Pim!!? [person, by Ada] -owes!-> Channel Null!
"""

import re
from dataclasses import dataclass, field
from typing import Any

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.tree import Steps
from neonpress.verge.reading.lines import (
    COMPLICATION,
    Label,
    Seat,
    read_labels,
    read_seat,
    split_names,
)
from neonpress.verge.rules.marks import split_marks
from neonpress.verge.rules.network import name_key

_LONGEST_LINE = 4000
_MOST_PROBLEMS = 100
_INDENT = re.compile(r"\s*(?:[-*•]\s+)?")
# "#1 Fan" and "Room # 5" are names.
_COMMENT = re.compile(r"#(?!\d)|//")
_TRAILING_COMMENT = re.compile(r"\s#\s+(?=[^\s\d])")
_TITLE = re.compile(r"title\s*:\s*(\S.*)", re.IGNORECASE)
_FACTS = {"marks": "the marks", "kind": "the kind", "by": "the creator", "controller": "the holder"}


@dataclass
class _Sheet:
    """The network so far. `index` finds a node by its name's key."""

    data: dict[str, Any] = field(default_factory=lambda: {"players": [], "nodes": [], "edges": []})
    places: dict[Steps, Location] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    index: dict[str, int] = field(default_factory=dict)
    mentions: dict[str, int] = field(default_factory=dict)
    lone: dict[str, Location] = field(default_factory=dict)
    seats: list[tuple[Seat, Location]] = field(default_factory=list)

    def add(self, section: str, entry: dict[str, Any], place: Location) -> int:
        self.places.setdefault((section,), place)
        self.places[section, len(self.data[section])] = place
        self.data[section].append(entry)
        return len(self.data[section]) - 1


def parse(text: str, name: str) -> tuple[dict[str, Any], dict[Steps, Location], list[Problem]]:
    """The data, the place in the file of each part of it, and the lines that could not be read."""
    sheet = _Sheet(places={(): Location(name, 1, 1)})
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        start = len(line) - len(_INDENT.sub("", line, count=1))
        place = Location(name, number, start + 1)
        try:
            _read_line(sheet, line.rstrip(), start, place)
        except InputError as error:
            sheet.problems.append(Problem(str(error), place))
        _stop_if_too_much(sheet, place)
    for seat, place in sheet.seats:
        _seat(sheet, seat, place)
    if sheet.problems and not any(sheet.data.values()):
        raise InputError(sheet.problems)
    return sheet.data, sheet.places, sheet.problems + _likely_slips(sheet)


def _read_line(sheet: _Sheet, line: str, start: int, place: Location) -> None:
    if _COMMENT.match(line, start):
        return
    if len(line) > _LONGEST_LINE:
        raise InputError(f"This line is too long: the limit is {_LONGEST_LINE:,} characters.")
    line = _TRAILING_COMMENT.split(line, maxsplit=1)[0].rstrip()
    if title := _TITLE.fullmatch(line, start):
        if earlier := sheet.places.get(("title",)):
            raise InputError(f"The title is already given on line {earlier.line}. Remove one.")
        sheet.data["title"], sheet.places["title",] = title[1], place
    elif line.startswith("@", start) and "->" not in line:
        sheet.seats.append((read_seat(line[start + 1 :]), place))
    elif len(labels := read_labels(line, start)) > 1:
        _edge(sheet, labels, place)
    else:
        if earlier := sheet.lone.get(key := name_key(labels[0].text)):
            raise InputError(f"{quoted(labels[0].text)} is already on line {earlier.line}.")
        sheet.lone[key] = place
        _node(sheet, labels[0], place)


def _stop_if_too_much(sheet: _Sheet, place: Location) -> None:
    sizes = (
        ("seats", len(sheet.seats), LOCAL.seats),
        ("nodes", len(sheet.index), LOCAL.nodes),
        ("edges", len(sheet.data["edges"]), LOCAL.edges),
        ("problems", len(sheet.problems), _MOST_PROBLEMS),
    )
    for what, count, most in sizes:
        if count > most:
            last = Problem(f"Reading stops here, past the limit of {most} {what}.", place)
            raise InputError([*sheet.problems, last])


def _edge(sheet: _Sheet, labels: tuple[Label, ...], place: Location) -> None:
    source, verb, target = labels
    if "kind" in verb.facts:
        raise InputError("Only a node has a kind. Move it to after the node's name.")
    entry: dict[str, Any] = {"from": source.text, "verb": verb.text, "to": target.text}
    entry |= verb.facts
    if COMPLICATION in entry:
        entry[COMPLICATION] = True
    index = sheet.add("edges", entry, place)
    for key, label in zip(("from", "verb", "to"), labels, strict=True):
        sheet.places["edges", index, key] = here = Location(place.file, place.line, label.column)
        if label is not verb:
            _node(sheet, label, here)


def _node(sheet: _Sheet, label: Label, place: Location) -> None:
    key, facts = name_key(label.text), dict(label.facts)
    if facts.pop(COMPLICATION, None):
        message = "Only an edge is a complication. Move this to after the verb."
        sheet.problems.append(Problem(message, place))
    if key not in sheet.index:
        sheet.index[key] = sheet.add("nodes", {"name": label.text}, place)
    sheet.mentions[key] = sheet.mentions.get(key, 0) + 1
    for fact, value in facts.items():
        _state(sheet, sheet.index[key], fact, value, place)


def _state(sheet: _Sheet, index: int, fact: str, value: str, place: Location) -> None:
    """A fact about a node may be repeated, but must agree each time."""
    node = sheet.data["nodes"][index]
    earlier = sheet.places.setdefault(("nodes", index, fact), place)
    if name_key(node.setdefault(fact, value)) != name_key(value):
        message = (
            f"{quoted(node['name'])} has {_FACTS[fact]} {quoted(value)} here, but "
            f"{quoted(node[fact])} on line {earlier.line}. Make them agree, or give it only once."
        )
        sheet.problems.append(Problem(message, place))


def _seat(sheet: _Sheet, seat: Seat, place: Location) -> None:
    entry: dict[str, Any] = {"name": seat.name}
    if seat.character is not None:
        entry["character"] = _named(sheet, seat.character, place)
    if seat.tokens is not None:
        entry["tokens"] = seat.tokens
    if seat.gm:
        entry["gm"] = True
    sheet.add("players", entry, place)
    for held in (name for names in seat.holds for name in split_names(names, sheet.index)):
        if (index := sheet.index.get(name_key(_named(sheet, held, place)))) is not None:
            _state(sheet, index, "controller", seat.name, place)
        elif len(sheet.problems) < _MOST_PROBLEMS:
            names = (node["name"] for node in sheet.data["nodes"])
            fix = did_you_mean(held, names) or " Give it a line, or correct the name."
            sheet.problems.append(Problem(f"There is no node called {quoted(held)}.{fix}", place))


def _named(sheet: _Sheet, written: str, place: Location) -> str:
    """The node that a seat means, less a closing full stop or marks, which must agree."""
    if name_key(written) in sheet.index:
        return written
    try:
        name, marks = split_marks(written.removesuffix("."))
    except InputError:
        return written
    if marks and name_key(name) in sheet.index:
        _state(sheet, sheet.index[name_key(name)], "marks", marks.text, place)
    return name or written


def _likely_slips(sheet: _Sheet) -> list[Problem]:
    """Here a misspelt name is no dangling edge but a new node, so say when one looks like it."""
    from rapidfuzz.distance import OSA

    found = []
    nodes = sheet.data["nodes"]
    order = sorted(sheet.index, key=lambda key: -sheet.mentions[key])
    words = [(key, re.sub(r"\d", "", key)) for key in order if len(key) >= 4]
    for position, (key, letters) in enumerate(words):
        if sheet.mentions[key] > 1:
            continue
        for other, other_letters in words[:position]:
            if letters != other_letters and OSA.distance(key, other, score_cutoff=1) == 1:
                name, meant = nodes[sheet.index[key]]["name"], nodes[sheet.index[other]]["name"]
                message = f"{quoted(name)} makes a new node. Did you mean {quoted(meant)}?"
                found.append(Problem(message, sheet.places["nodes", sheet.index[key]], "warning"))
                break
    return found
