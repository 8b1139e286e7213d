"""The text form of a network, as the same data that its YAML form holds.

title: Tidewall
@Ada plays Pim, 12 tokens, holds Channel Null
Pim!!? [person, by Ada] -owes!-> Channel Null!

evening: 12 March
Channel Null gains ??
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice, takewhile

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location
from neonpress.core.text import quoted
from neonpress.reading.tree import Tree
from neonpress.verge.reading.text import slips
from neonpress.verge.reading.text.draft import MOST_PROBLEMS, Draft, Entry
from neonpress.verge.reading.text.frills import DIAGRAM, LIST_NUMBER, Frills
from neonpress.verge.reading.text.lines import (
    POINT,
    SAMPLE,
    ends_of,
    has_arrow,
    position_of,
    read_label,
    read_seat,
)
from neonpress.verge.reading.text.secrets import SECRET, Secrets
from neonpress.verge.rules.network import BRIEF_PARTS, name_key

_MOST_CHANGES = 5000
_MOST_LETTERS = 150_000
_MOST_NAME_CHANGES = 1000
_MOST_READINGS = 25_000
_LONGEST_LINE = 4000
# No network has more lines before its first evening: a node can take nine.
_MOST_LINES = 9 * LOCAL.nodes + LOCAL.edges + 2 * MOST_PROBLEMS
_INDENT = re.compile(r"\s*(?:[-*•]\s+)?")
# "#1 Fan" and "Room # 5" are names.
_COMMENT = re.compile(r"#(?!\d)|//")
_TRAILING_COMMENT = re.compile(r"\s#\s+(?=[^\s\d])")
_RULE = re.compile(r"\s*(?:[-–—=_*~] ?){3,200}|\s*```\w*")
_TITLE = re.compile(r"(title)\s*:\s*(\S.*)", re.I)
_DESCRIPTION = re.compile(r"(description)\s*:\s*(\S.*)", re.I)
_SETTING = re.compile(r"(?:poster )?(size|phase)\s*:\s*(\S.*?)\.?", re.I)
_FIRST_EVENING = re.compile(r"evening\s*(\d*)\s*:(.*)", re.I)
_EVENING = re.compile(r"(?:evening|session)\s*+(?=[\d:])(\d*+)\s*(?:[:,–—-]|$)(.*)", re.I)
_NEXT = re.compile(r"next(?: turn)?\s*:\s*(\S.*)", re.I)
_POSITION = re.compile(rf"position\s*:\s*(\S.*?),? {POINT}", re.I)
_PLACED = re.compile(r"^position: (.{1,200}) \S+ \S+$", re.M)
_ABOUT = re.compile(rf"(?:about|(?P<brief>{'|'.join(BRIEF_PARTS)}) for) (?P<rest>\S.*)", re.I)


@dataclass(frozen=True, slots=True)
class _Line:
    """Without its comment. The text proper begins at `start`, after any indent and bullet."""

    whole: str
    start: int
    place: Location

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.fullmatch(self.whole, self.start)

    @property
    def ends(self) -> tuple[str, ...]:
        """Of an edge, which may look like another kind of line."""
        maybe = len(self.whole) <= _LONGEST_LINE and has_arrow(self.whole)
        return ends_of(self.whole, self.start) if maybe else ()


@dataclass
class _Reader:
    draft: Draft
    frills: Frills
    # Nodes that edges or positions name, like "evening: the club": their lines are no headings.
    ends: set[str]
    secrets: Secrets
    seats: list[_Line] = field(default_factory=list)
    # Positions and notes name a node as the last evening leaves it, so they wait.
    waiting: list[_Line] = field(default_factory=list)
    diagram: bool = False
    changes: int = 0
    letters: int = 0

    def read(self, line: _Line) -> None:
        draft, place = self.draft, line.place
        if len(line.whole) > _LONGEST_LINE:
            raise InputError(f"This line is too long: the limit is {_LONGEST_LINE:,} characters.")
        heading = line.match(_TITLE) or line.match(_DESCRIPTION)
        evening = line.match(_EVENING)
        if (heading or evening) and self._is_drawn(line):
            heading = evening = None
        text = line.whole[line.start :]
        if self.secrets.claims(text, self.ends):
            self.secrets.read(text, place)
        elif heading:
            self._heading(heading, line)
        elif (setting := line.match(_SETTING)) and not self._names_a_node(line):
            # An evening may move the game on to another.
            if draft.evenings:
                draft.top.places.pop(setting[1].lower(), None)
            self._heading(setting, line)
        elif evening:
            self._begin_evening(evening, place)
        elif line.match(_POSITION) or (line.match(_ABOUT) and self._is_note(line)):
            self.waiting.append(line)
        elif draft.evenings:
            from neonpress.verge.reading.text.evenings import read_change

            self.changes += 1
            self.letters += len(line.whole) - line.start
            read_change(draft, line.whole, line.start, place)
        elif line.whole.startswith("@", line.start) and "->" not in line.whole:
            self.seats.append(line)
        elif line.match(DIAGRAM) and not draft.nodes:
            self.diagram = True
        elif not (self.diagram and re.match(r"\s*(?:%%|\}|end$)", line.whole)):
            self._element(line)

    def _is_drawn(self, line: _Line) -> bool:
        """Whether a line that starts like a heading is an edge, or the name of a node."""
        ends = ends_of(line.whole, line.start)
        if line.match(_TITLE) or (self.draft.evenings and line.match(_FIRST_EVENING)):
            return not self.draft.evenings and not self.ends.isdisjoint(ends[:1])
        if self.draft.evenings or len(ends) != 1:
            return len(ends) > 1
        # A node that we wrote may be called "Session 2: x", or follow the description.
        taken = "description" in self.draft.top.data and line.match(_DESCRIPTION)
        spare = taken or not (line.match(_DESCRIPTION) or line.match(_FIRST_EVENING))
        label = read_label(line.whole[line.start :])
        return ends[0] in self.ends or bool(spare and self.draft.declares(label))

    def _names_a_node(self, line: _Line) -> bool:
        """Whether a line that starts like a setting is about a node, such as "Phase: Two"."""
        key = name_key(line.whole[line.start :])
        named = any(":" in name and key.startswith(name) for name in self.draft.nodes)
        return named or self._is_drawn(line)

    def _is_note(self, line: _Line) -> bool:
        drawn = not self.draft.evenings and (
            line.ends or not self.ends.isdisjoint(ends_of(line.whole, line.start))
        )
        name = found["rest"].partition(":")[0] if (found := line.match(_ABOUT)) else ""
        return not drawn and (bool(self._noted(line)) or name_key(name) in self.draft.destroyed)

    def _heading(self, found: re.Match[str], line: _Line) -> None:
        key = found[1].lower()
        if earlier := self.draft.top.places.get(key):
            raise InputError(f"The {key} is already given on line {earlier.line}. Join the two.")
        self.draft.top.set(key, found[2], line.place)

    def _element(self, line: _Line) -> None:
        labels = self.frills.labels(line.whole, line.start)
        if len(labels) > 1:
            self.draft.add_edge(labels, line.place)
        elif (known := self.draft.node(labels[0].text)) and known.alone:
            raise InputError(f"{quoted(labels[0].text)} is already on line {known.alone.line}.")
        elif self.diagram and labels[0].text[0].islower():
            raise InputError(f"Only a diagram's edges are read. Write each like: {SAMPLE}")
        else:
            self.draft.add_node(labels[0], line.place)

    def _begin_evening(self, found: re.Match[str], place: Location) -> None:
        draft = self.draft
        if not draft.evenings:
            self.close_start()
        # Who is away and who is next are true of one evening only.
        for seat in draft.players:
            seat.set("absent", None, place)
        draft.top.set("next", None, place)
        self.changes += 1
        title = found[2].strip() or found[1] or str(len(draft.evenings) + 1)
        draft.evenings.append(Entry({"title": title, "changes": []}, place))

    def close_start(self) -> None:
        """Seats may name nodes that come after them, and `next:` a seat that does."""
        draft = self.draft
        for line in self.seats:
            with _at(line.place, draft):
                self._seat(line.whole[line.start + 1 :], line.place)
        for key, node in list(draft.nodes.items()):
            named = _NEXT.fullmatch(node.name)
            if named and not node.mentions and (player := draft.player(named[1].lstrip("@"))):
                draft.top.set("next", player.name, draft.nodes.pop(key).place)
        slips.odd_names(draft)

    def _seat(self, text: str, place: Location) -> None:
        draft, (seat, holds) = self.draft, read_seat(text, self.draft.names())
        if "character" in seat and (node := self._named(seat["character"], place)):
            seat["character"] = node.name
        draft.players.append(Entry(seat, place))
        for held in holds:
            if node := self._named(held, place):
                draft.state(node, "controller", seat["name"], place)
            elif len(draft.problems) < MOST_PROBLEMS:
                draft.say(draft.no_node(held, " Give it a line, or correct the name."), place)

    def _named(self, written: str, place: Location) -> Entry | None:
        """The node that a seat means, less a list number, a stop or marks, which must agree."""
        if node := self.draft.node(written):
            return node
        with suppress(InputError):
            label = read_label(LIST_NUMBER.sub("", written, count=1).removesuffix("."))
            if self.draft.node(label.text):
                return self.draft.name_node(label, place)
        return None

    def _noted(self, line: _Line) -> tuple[Entry, str] | None:
        return self.draft.about(found["rest"]) if (found := line.match(_ABOUT)) else None

    def _note(self, line: _Line) -> None:
        """A later evening's note replaces an earlier one."""
        if not (noted := self._noted(line)):
            return
        node, text = noted
        part = found["brief"] if (found := line.match(_ABOUT)) else None
        key = part.lower() if part else "note"
        if earlier := node.places.get(key):
            between = range(earlier.line or 0, line.place.line or 0)
            if not any(evening.place.line in between for evening in self.draft.evenings):
                one = "an aim" if key == "aim" else f"a {key}"
                message = f"{quoted(node.name)} has {one} on line {earlier.line}. Join the two."
                self.draft.say(message, line.place)
        if part:
            node.places[key] = line.place
            node.set("brief", node.data.get("brief", {}) | {key: text}, line.place)
        else:
            node.set(key, text, line.place)

    def finish(self) -> None:
        draft = self.draft
        if not draft.evenings:
            self.close_start()
        draft.find_fallen()
        for line in self.waiting:
            if not (at := line.match(_POSITION)):
                self._note(line)
            elif node := draft.ever(at[1]):
                node.set("position", position_of(at), line.place)
            elif len(draft.problems) < MOST_PROBLEMS:
                draft.say(draft.no_node(at[1], " Remove this line."), line.place)
        self.secrets.finish()
        slips.near_names(draft)


def parse(text: str, name: str) -> Tree:
    start = takewhile(lambda line: line.ends or not line.match(_FIRST_EVENING), _lines(text, name))
    short = [
        line
        for line in islice(start, _MOST_LINES)
        if len(line.whole) <= _LONGEST_LINE and not line.match(SECRET)
    ]
    ends = {end for line in short if not line.match(_TITLE) for end in line.ends}
    placed = {name_key(found[1]) for found in islice(_PLACED.finditer(text), _MOST_LINES)}
    frills = Frills([(line.whole, line.start) for line in short])
    draft = Draft(name, placed=placed)
    reader = _Reader(draft, frills, ends | placed, Secrets(draft))
    for line in _lines(text, name):
        with _at(line.place, reader.draft):
            reader.read(line)
        reader.draft.stop_if_too_much(
            line.place,
            ("seats", max(len(reader.seats), len(reader.draft.players)), LOCAL.seats),
            ("lines of evenings", reader.changes, _MOST_CHANGES),
            ("characters of evenings", reader.letters, _MOST_LETTERS),
            ("changes to names and seats", reader.draft.name_changes, _MOST_NAME_CHANGES),
            ("ways to read the evenings", reader.draft.tried, _MOST_READINGS),
            ("positions and notes", len(reader.waiting), _MOST_LINES),
            ("secrets", len(reader.secrets.lines), _MOST_LINES),
        )
    reader.finish()
    return reader.draft.tree()


@contextmanager
def _at(place: Location, draft: Draft) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        draft.say(str(error), place)


def _lines(text: str, name: str) -> Iterator[_Line]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        start = len(line) - len(_INDENT.sub("", line, count=1))
        if not (_COMMENT.match(line, start) or _RULE.fullmatch(line.rstrip())):
            if len(line) <= _LONGEST_LINE:
                line = _TRAILING_COMMENT.split(line.rstrip(), maxsplit=1)[0]
            yield _Line(line.rstrip(), start, Location(name, number, start + 1))
