"""YAML to a tree, from the C parser's events: YAML itself never decides what a scalar is."""

import re
from dataclasses import replace
from typing import Any

import yaml

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError
from neonpress.core.text import quoted
from neonpress.reading.formats.decoding import megabytes
from neonpress.reading.formats.yaml_quoting import (
    hide_signs,
    in_curly_quotes,
    show_signs,
    value_column,
    with_quotes,
)
from neonpress.reading.tree import MOST_ENTRIES, Node, Tree, most_entries, too_deep, too_many_values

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
        number, column, message = _syntax_fault(error, tree.lines, limits)
        raise tree.fault(Node(None, number + 1, column + 1), message) from None
    return replace(tree, lines=[]) if is_json else tree


class _Reader:
    """Grows the tree from values in reading order, with no recursion."""

    def __init__(self, tree: Tree, limits: Limits) -> None:
        self.tree, self.limits = tree, limits
        self.open: list[Node] = []
        self.key: Node | None = None
        self.anchors: dict[str, Node] = {}
        self.unused: dict[Node, str] = {}
        self.values = self.repeated_bytes = 0

    def read(self, text: str, is_json: bool) -> None:
        hashes = " #" in text
        for event in iter(_Parser(text if is_json else hide_signs(text)).get_event, None):
            kind, mark = type(event), event.start_mark
            node = Node(None, mark.line + 1, mark.column + 1)
            if kind is yaml.ScalarEvent:
                value, node.bare = event.value, not event.style
                if not value.isascii():
                    value = show_signs(value)
                    if node.bare and in_curly_quotes(value):
                        value, node.bare = value[1:-1], False
                if not node.bare or value != ("null" if is_json else ""):
                    node.value = value
                if hashes and not event.style:
                    self._lost_to_comment(node, event.end_mark)
                if self.open or node.value is not None:
                    self._add(node)
                self._decorated(event, node)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                node.value = {} if kind is yaml.MappingStartEvent else []
                self._add(node)
                self.open.append(node)
                if len(self.open) > self.limits.nesting:
                    raise self.tree.fault(node, too_deep(self.limits))
                self._decorated(event, node)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._merge(self.open.pop())
            elif kind is yaml.AliasEvent:
                self._repeat(event.anchor, node)
        for node, anchor in self.unused.items():
            self._needs_quotes(node, f"YAML drops {quoted('&' + anchor)}, an unused anchor.")

    def _add(self, node: Node) -> None:
        tree = self.tree
        if not self.open:
            if tree.root.value is not None:
                raise tree.fault(node, "A second document starts here. Remove the --- above it.")
            tree.root = node
            return
        holder = self.open[-1]
        if isinstance(holder.value, list):
            holder.value.append(node)
        elif self.key:
            key = node.key = self.key
            self.key, first = None, holder.fields.setdefault(str(key.value), node)
            if first is not node and first.key:
                message = (
                    f"{quoted(str(key.value))} is given twice, on lines {first.key.line} and "
                    f"{key.line}. Remove one, or start a new entry if one was meant."
                )
                tree.say(key, message)
        elif isinstance(node.value, str):
            self.key = node
            return
        # A ? that starts a value opens a field, whose name is then missing.
        elif tree.lines[(holder.line or 1) - 1].startswith("?", (holder.column or 1) - 1):
            self._needs_quotes(holder, "YAML does not read this ? as text.")
            raise InputError(tree.problems)
        else:
            raise tree.fault(node, "A field's name is missing here, or is not plain text.")
        self.values += 1
        if self.values > self.limits.values:
            raise tree.fault(node, too_many_values(self.limits))
        if len(holder.value or ()) > MOST_ENTRIES:
            most, what = most_entries(str(holder.key and holder.key.value), self.limits)
            raise tree.fault(node, f"Reading stops here, past the limit of {most:,} {what}.")

    def _decorated(self, event: Any, node: Node) -> None:
        if event.tag:
            self._needs_quotes(node, "YAML drops a word that starts with !, as a tag.")
            if node.value is None:
                node.value = "!"  # not also reported as missing
        if event.anchor:
            self.anchors[event.anchor] = node
            self.unused[node] = event.anchor

    def _repeat(self, anchor: str, here: Node) -> None:
        target = self.anchors.get(anchor)
        if target is None:
            self._needs_quotes(here, "YAML reads a word that starts with * as an alias.")
            raise InputError(self.tree.problems)
        if target in self.open:
            raise self.tree.fault(here, "The alias here is inside what it repeats.")
        self.unused.pop(target, None)
        waiting = [(target, len(self.open))]
        while waiting:
            node, depth = waiting.pop()
            self.repeated_bytes += _VALUE_BYTES
            if isinstance(node.value, list | dict):
                if depth >= self.limits.nesting:
                    raise self.tree.fault(here, too_deep(self.limits))
                inside = node.value.values() if isinstance(node.value, dict) else node.value
                waiting.extend((item, depth + 1) for item in inside)
                self.repeated_bytes += sum(map(len, node.fields))
            else:
                self.repeated_bytes += len(node.value or "")
            if self.repeated_bytes > self.limits.file_bytes:
                size = megabytes(self.limits.file_bytes)
                message = f"The aliases up to here repeat more than the limit of {size}. Use fewer."
                raise self.tree.fault(here, message)
        self._add(replace(here, value=target.value, bare=target.bare))

    def _merge(self, node: Node) -> None:
        """`<<: *base` fills in the fields that the mapping does not give itself."""
        if isinstance(node.value, dict) and "<<" in node.value:
            merged = node.value.pop("<<")
            for base in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(base.value, dict):
                    raise self.tree.fault(base, "After <<: put an alias of fields, as in *base.")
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


def _syntax_fault(error: yaml.YAMLError, lines: list[str], limits: Limits) -> tuple[int, int, str]:
    """Diagnosed from the lines themselves: the parser's own words help few, and may change."""
    last = max(n for n, line in enumerate(lines) if line.strip() or n == 0)
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    spots = [(min(mark.line, last), mark.column) for mark in marks if mark] or [(0, 0)]
    (number, column), (earlier, _) = spots[0], spots[-1]
    # The scanner reads ahead along a line, and may meet its own limit on depth before we meet ours.
    before = lines[number][:column]
    if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > limits.nesting:
        return number, column, too_deep(limits)
    for each in (number, earlier):
        if indent := re.match(r" *\t", lines[each]):
            return each, indent.end() - 1, "This line is indented with a tab. Use spaces."
    for each in dict.fromkeys((number, earlier, max(number - 1, 0))):
        if found := _fault_in_line(lines[each]):
            return each, found[0] - 1, found[1]
    if earlier < number and re.fullmatch(r" *\w[^:]*", lines[earlier]):
        return *spots[-1], "This line has no colon. Put one, and a space, after the field's name."
    message = (
        "YAML cannot read this line. Line it up with the lines like it, and check that the "
        "line above has its colon and closes its quotes and brackets."
    )
    return number, column, message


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
