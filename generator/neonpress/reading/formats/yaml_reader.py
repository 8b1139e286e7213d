"""YAML to a tree, from the C parser's events: YAML itself never decides what a scalar is."""

import re
from dataclasses import replace
from typing import Any

import yaml

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import quoted
from neonpress.reading.formats.decoding import megabytes
from neonpress.reading.formats.yaml_quoting import (
    hide_signs,
    in_curly_quotes,
    show_signs,
    value_column,
    with_quotes,
)
from neonpress.reading.tree import Builder, Node, Tree, too_deep

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What a repeated value costs besides its text, so that a million empty lists are not free.
_VALUE_BYTES = 32
# A comment stands two spaces off, or is words after "# ". Anything else may be part of the text.
_LOST_WORDS = re.compile(r" (#[^\s#]+|# +\d\S*)")
_LOST_VALUE = re.compile(r"[ \t]+(#[^\s#]\S*)")
_NO_TEXT = re.compile(r"[-+]?[\d.]+|[!?][!? Xx]*|true|false")


def read_yaml(text: str, name: str, limits: Limits, is_json: bool = False) -> Tree:
    tree = Tree(name, lines=text.split("\n"))
    try:
        _Reader(tree, limits).read(text, is_json)
    except yaml.YAMLError as error:
        raise InputError([*tree.problems, _syntax_problem(error, tree, limits)]) from None
    return replace(tree, lines=[]) if is_json else tree


class _Reader(Builder):
    def __init__(self, tree: Tree, limits: Limits) -> None:
        super().__init__(tree, limits)
        self.anchors: dict[str, Node] = {}
        self.unused: dict[int, tuple[str, Node]] = {}
        self.repeated_bytes = 0

    def read(self, text: str, is_json: bool) -> None:
        hashes = " #" in text
        next_event = _Parser(text if is_json else hide_signs(text)).get_event
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._merge(self.open.pop())
                continue
            mark = event.start_mark
            node = Node(None, mark.line + 1, mark.column + 1)
            if kind is yaml.ScalarEvent:
                value = event.value
                if event.style:
                    node.bare = False
                if not value.isascii():
                    value = show_signs(value)
                    if node.bare and in_curly_quotes(value):
                        value, node.bare = value[1:-1], False
                if not node.bare or value != ("null" if is_json else ""):
                    node.value = value
                if hashes and not event.style:
                    self._lost_to_comment(node, event.end_mark)
                if self.open or node.value is not None:
                    self._one_document(node)
                    self.add(node)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                node.value = {} if kind is yaml.MappingStartEvent else []
                self._one_document(node)
                self.begin(node)
            else:
                if kind is yaml.AliasEvent:
                    self._repeat(event.anchor, node)
                continue
            if event.tag or event.anchor:
                self._decorated(event, node)
        for anchor, node in self.unused.values():
            self._needs_quotes(node, f"YAML drops {quoted('&' + anchor)}, an unused anchor.")

    def nameless(self, node: Node) -> InputError:
        """A `?` that starts a value opens a field, whose name is then missing."""
        start = self.open[-1]
        if not self.tree.lines[(start.line or 1) - 1].startswith("?", (start.column or 1) - 1):
            return super().nameless(node)
        self._needs_quotes(start, "YAML does not read this ? as text.")
        return InputError(self.tree.problems)

    def _one_document(self, node: Node) -> None:
        if not self.open and self.tree.root.value is not None:
            raise self.fault(node, "A second document starts here. Remove the --- above it.")

    def _decorated(self, event: Any, node: Node) -> None:
        if event.tag:
            self._needs_quotes(node, "YAML drops a word that starts with !, as a tag.")
            if node.value is None:
                node.value = "!"  # not also reported as missing
        if event.anchor:
            self.anchors[event.anchor] = node
            self.unused[id(node)] = (event.anchor, node)

    def _repeat(self, anchor: str, here: Node) -> None:
        target = self.anchors.get(anchor)
        if target is None:
            self._needs_quotes(here, "YAML reads a word that starts with * as an alias.")
            raise InputError(self.tree.problems)
        if any(target is node for node in self.open):
            raise self.fault(here, f"The alias {quoted('*' + anchor)} is inside what it repeats.")
        self.unused.pop(id(target), None)
        waiting = [(target, len(self.open))]
        while waiting:
            node, depth = waiting.pop()
            self.repeated_bytes += _VALUE_BYTES
            if isinstance(node.value, list | dict):
                if depth >= self.limits.nesting:
                    raise self.fault(here, too_deep(self.limits))
                inside = node.value.values() if isinstance(node.value, dict) else node.value
                waiting.extend((item, depth + 1) for item in inside)
                self.repeated_bytes += sum(map(len, node.fields))
            else:
                self.repeated_bytes += len(node.value or "")
            if self.repeated_bytes > self.limits.file_bytes:
                raise self.fault(here, _too_repeated(self.limits))
        self.add(replace(here, value=target.value, bare=target.bare))

    def _merge(self, node: Node) -> None:
        """`<<: *base` fills in the fields that the mapping does not give itself."""
        if isinstance(node.value, dict) and "<<" in node.value:
            merged = node.value.pop("<<")
            for base in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(base.value, dict):
                    raise self.fault(base, "After <<: put an alias of other fields, as in *base.")
                for key, item in base.value.items():
                    node.value.setdefault(key, item)

    def _lost_to_comment(self, node: Node, end: Any) -> None:
        if end.line >= len(self.tree.lines):
            return
        line = self.tree.lines[end.line]
        found = _LOST_WORDS.match(line, end.column)
        if node.value is None and (found := found or _LOST_VALUE.match(line, end.column)):
            node.column = found.start(1) + 1
        if found and not _NO_TEXT.fullmatch(str(node.value)):
            why = f"YAML drops {quoted(found[1])} as a comment. If it is one, put two spaces before"
            self._needs_quotes(node, f"{why} the # and one after.")

    def _needs_quotes(self, node: Node, why: str) -> None:
        fixed = with_quotes(self.tree.lines[(node.line or 1) - 1], node.column or 1)
        self.tree.say(node, f"{why} To keep it, write: {fixed}")


def _too_repeated(limits: Limits) -> str:
    size = megabytes(limits.file_bytes)
    return f"The aliases up to here repeat more than the limit of {size}. Use fewer of them."


def _syntax_problem(error: yaml.YAMLError, tree: Tree, limits: Limits) -> Problem:
    """Diagnosed from the lines themselves: the parser's own words help few, and may change."""
    last = max(n for n, line in enumerate(tree.lines) if line.strip() or n == 0)
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    spots = [(min(mark.line, last), mark.column) for mark in marks if mark] or [(0, 0)]
    # The scanner reads ahead along a line, and may meet its own limit on depth before we meet ours.
    number, column = spots[0]
    before = tree.lines[number][:column]
    if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > limits.nesting:
        return Problem(too_deep(limits), Location(tree.name, number + 1, column + 1))
    for number, _ in spots:
        line = tree.lines[number]
        if "\t" in line[: len(line) - len(line.lstrip())]:
            place = Location(tree.name, number + 1, line.index("\t") + 1)
            return Problem("This line is indented with a tab. Use spaces.", place)
    for number in dict.fromkeys([*(n for n, _ in spots), max(spots[0][0] - 1, 0)]):
        if found := _fault_in_line(tree.lines[number]):
            return Problem(found[1], Location(tree.name, number + 1, found[0]))
    number, column = spots[-1]
    if number < spots[0][0] and re.fullmatch(r" *\w[^:]*", tree.lines[number]):
        message = "This line has no colon. Put one, and a space, after the field's name."
        return Problem(message, Location(tree.name, number + 1, column + 1))
    number, column = spots[0]
    message = (
        "YAML cannot read this line. Line it up with the lines like it, and check that the "
        "line above has its colon and closes its quotes and brackets."
    )
    return Problem(message, Location(tree.name, number + 1, column + 1))


def _fault_in_line(line: str) -> tuple[int, str] | None:
    """The column and the advice, if the line is at fault even when read alone."""
    if found := re.match(r"( *(?:- +)*)([a-z][\w-]*):(?=[^\s/])", line):
        return found.end() + 1, f"Put a space after the colon of {quoted(found[2] + ':')}."
    if found := re.match(r"( *)[-–—•](?=[^\s-])|( *)[–—•]", line):
        return found.end(), 'Start a list entry with a hyphen and a space: "- ".'
    if len(line) > 2000 or _parses(line):
        return None
    column = value_column(line)
    value = line[column - 1 :].rstrip()
    fields = [found.end() + 1 for found in re.finditer(r"[{,] *[\w-]+: +", line)]
    for start in fields if value.startswith(("{", "[{")) else []:
        if _parses(fixed := with_quotes(line, start)):
            return start, f"YAML cannot read this value without quotes. Write: {fixed}"
    for opener, closer in ("{}", "[]", '""', "''"):
        if value.startswith(opener) and closer not in value[1:]:
            fix = f"End it with {closer}"
            if opener == "'":
                fix += f", or if it is an apostrophe write: {with_quotes(line, column)}"
            return column, f"This {opener} is never closed. {fix}"
    if not value or value.startswith(("{", "[{")):
        return None
    return column, f"YAML cannot read this value without quotes. Write: {with_quotes(line, column)}"


def _parses(line: str) -> bool:
    try:
        return bool(list(yaml.parse(hide_signs(line), _Parser)))
    except yaml.YAMLError:
        return False
