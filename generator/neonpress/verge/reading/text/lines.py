"""One line of a text network: an edge, a lone node or a seat. A bad line raises InputError."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from neonpress.core.problems import InputError, Location
from neonpress.core.text import did_you_mean, fold, quoted
from neonpress.verge.rules.marks import split_marks
from neonpress.verge.rules.network import KINDS, PENS, name_key

COMPLICATION = "complication"
SAMPLE = "Pim -owes-> Channel Null"
# Word processors turn a typed hyphen into a dash, and an arrow into one sign.
DASH = "[-‐‑‒–—−]"
_HEAD = re.compile(rf"(?<!{DASH})(?:{DASH}+>|{DASH}*[→⟶➔])")
_BACKWARDS = re.compile(rf"<{DASH}|[←⟵↔]")
_HEADLESS = re.compile(rf"\s{DASH}+[^\W\d_].*(?:>|{DASH}\s)|=>")
# The surest sign of an arrow's tail first. Hyphens inside words, as in Juno-9, are none of these.
_TAILS = (
    re.compile(rf"(?<=[\s!?\]]){DASH}+(?=[^\W\d_])"),
    re.compile(rf"(?<=[\s!?\]]){DASH}+"),
)
_PIPED = re.compile(r"\s*\|([^|]+)\|")
POINT = r"(\d*\.?\d+),? +(\d*\.?\d+)"
_AT = re.compile(rf"at {POINT}", re.IGNORECASE)
_OTHER_KINDS = {
    "technology": "tech",
    "ideology": "ideo ideol",
    "organization": "org organisation faction corp",
    "person": "npc character people",
    "place": "location loc",
    "thing": "item object",
}
_PEN = rf"{'|'.join(PENS)}|gray|#[0-9a-f]{{6}}"
_TAG = re.compile(r"\s?\[([^\[\]]*)\]")
_CLAUSE = re.compile(
    r"(?:[,;]\s*|\s+)(?:and\s+)?(?:(?:(?P<character>plays)|(?P<holds>holds))\s+"
    r"|(?:(?:has|with)\s+)?(?P<tokens>(?<![\d,])-?\d{1,3}(?:,\d{3})+|-?\d+)\s*tokens?\b"
    rf"|(?:(?<=[,;] )|(?<=[,;])|(?:with|uses)\s+)(?:an?\s+)?(?P<pen>{_PEN})\s+(?:pen|ink)\b"
    rf"|(?<=[,;] )(?:pen:?|in)\s+(?P<ink>{_PEN})(?=\s*(?:[,;]|$))"
    r"|(?:(?<=[,;] )|is\s+)(?P<absent>absent)(?=\s*(?:[,;]|$))"
    r"|(?:is\s+)?(?:the\s+)?(?P<gm>\(?gm\)?|game\s?master)(?=\s*(?:[,;]|$)|\s+(?:and|holds|has)\b))",
    re.IGNORECASE,
)
_LIST_BREAK = re.compile(r"(\s*[,;]\s*(?:and\s+)?|\s+and\s+)")
_NAME_END = re.compile(rf"(?=[,;]| and |\.?$|{_CLAUSE.pattern})", re.IGNORECASE)
_LONGEST_NAME = 220


@dataclass(frozen=True, slots=True)
class Label:
    """A node's name or an edge's verb, what the line says of it, and the column where it starts."""

    text: str
    facts: dict[str, Any] = field(default_factory=dict)
    column: int | None = None
    # Its marks touch it, as a name's do and those in "Pim gains !" do not.
    marked: bool = False

    def at(self, line: Location) -> Location:
        return replace(line, column=self.column or line.column)


def has_arrow(line: str) -> bool:
    return _HEAD.search(line) is not None


def ends_of(line: str, start: int = 0) -> tuple[str, ...]:
    """The keys of an edge's two nodes, or of a lone one; none if the line is neither."""
    try:
        return tuple(name_key(label.text) for label in read_labels(line, start)[::2])
    except InputError:
        return ()


def kind_called(word: str) -> str | None:
    word = fold(word)
    return next((kind for kind in KINDS if word in (kind, *_OTHER_KINDS[kind].split())), None)


def position_of(point: re.Match[str]) -> dict[str, float]:
    """From a match that ends in POINT."""
    return dict(zip("xy", map(float, point.groups()[-2:]), strict=True))


def read_label(text: str) -> Label:
    return replace(_label(text, 0, len(text), "A name is missing here."), column=None)


def read_labels(line: str, start: int) -> tuple[Label, ...]:
    """One label for a lone node, or three for an edge. The line's text begins at `start`."""
    heads = list(_HEAD.finditer(line, start))
    if _BACKWARDS.search(line):
        raise InputError(f"An arrow has one head, and points right. Write it like: {SAMPLE}")
    if len(heads) > 1:
        raise InputError("There is more than one arrow here. Give each edge a line of its own.")
    if not heads:
        if _HEADLESS.search(line, start):
            raise InputError(f"This arrow needs -> for its head. Write it like: {SAMPLE}")
        return (_label(line, start, len(line), "A node needs a name."),)
    head = heads[0]
    tails = next(filter(None, (list(t.finditer(line, start, head.start())) for t in _TAILS)), [])
    if not tails and (piped := _PIPED.match(line, head.end())):  # as Mermaid has it
        before, verb, after = head.start(), piped.span(1), piped.end()
    elif len(tails) == 1:
        before, verb, after = tails[0].start(), (tails[0].end(), head.start()), head.end()
    else:
        fault = "It is not clear where the verb starts" if tails else "This arrow has no verb"
        raise InputError(f"{fault}. Put a space and a hyphen just before it, like: {SAMPLE}")
    return (
        _label(line, start, before, "The arrow needs a node before it."),
        _label(line, *verb, "The arrow needs a verb.", is_verb=True),
        _label(line, after, len(line), "The arrow needs a node after it."),
    )


def _label(line: str, start: int, end: int, if_empty: str, is_verb: bool = False) -> Label:
    facts: dict[str, Any] = {}
    written = line[start:end]
    text, marks = split_marks(_TAG.sub(lambda tag: _read_tag(tag, facts, is_verb), written))
    if not name_key(text):
        raise InputError(if_empty)
    if marks:
        facts["marks"] = marks.text
    marked = bool(marks) and f"{text}{facts['marks'][0]}" in written
    return Label(text, facts, end - len(written.lstrip()) + 1, marked)


def _read_tag(tag: re.Match[str], facts: dict[str, Any], is_verb: bool) -> str:
    """`[person, by Ada]` is taken out of the name. Any other brackets are part of it."""
    found: dict[str, Any] = {}
    for part in (part.strip() for part in re.split(r"(?<!\d),|,(?! *[\d.])", tag[1])):
        kind, point = kind_called(part), _AT.fullmatch(part)
        if kind and (kind == fold(part) or not is_verb):
            found["kind"] = kind
        elif point and not is_verb and max(map(float, point.groups())) <= 1:
            found["position"] = position_of(point)
        elif fold(part) == COMPLICATION:
            found[COMPLICATION] = True
        elif part[:3].lower() == "by ":
            found["by"] = part[3:].strip()
        elif len(part) > 4 and (hint := did_you_mean(part, (*KINDS, COMPLICATION))):
            raise InputError(f"{quoted(part)} is not a kind of node.{hint}")
        else:
            return tag[0]
    facts.update(found)
    return ""


def read_seat(text: str, known: Mapping[str, str]) -> tuple[dict[str, Any], list[str]]:
    """The fields and the holdings of `Ada plays Pim, 12 tokens`. `known` has the nodes' names."""
    text = " ".join(text.split())
    clauses = list(_clauses(text, known))
    ends = [*(clause.start() for clause in clauses), len(text)]
    name, _, stray = text[: ends[0]].strip(" ,;:").partition(",")
    seat: dict[str, Any] = {"name": name}
    holds, twice = [], False
    for clause, end in zip(clauses, ends[1:], strict=True):
        key, rest = str(clause.lastgroup), text[clause.end() : end].strip(" ,;")
        if key == "holds":
            holds += _split_names(rest, known)
            continue
        value: object = rest
        if key != "character":
            stray = stray or rest.strip(".")
            tokens = clause["tokens"] and int(clause["tokens"].replace(",", ""))
            value = tokens if key == "tokens" else clause["pen"] or clause["ink"] or True
        twice |= seat.setdefault("pen" if key == "ink" else key, value) != value
    sample = "Write a seat like: @Ada plays Pim, 12 tokens, holds Channel Null"
    if stray:
        raise InputError(f"{quoted(stray.strip())} is not something that a seat can say. {sample}")
    if not name or twice:
        raise InputError(f"A seat has one name, character, pen and count of tokens. {sample}")
    return seat, holds


def _clauses(text: str, known: Mapping[str, str]) -> Iterator[re.Match[str]]:
    """Where a node is to be named, its name wins over a word of the seat's, such as Red Pen."""
    at = 0
    while clause := _CLAUSE.search(text, at):
        yield clause
        at = start = clause.end()
        while (clause["character"] or clause["holds"]) and (
            end := _end_of_name(text, start, known)
        ):
            typed, name = text[start:end], known[name_key(text[start:end])]
            if at < start and typed != name and _CLAUSE.fullmatch(text, at, end):
                raise InputError(
                    f"{quoted(typed)} may be the node {quoted(name)}. If so, write: holds {name}. "
                    'If not, move it to before "holds".'
                )
            at = end
            if clause["character"] or not (more := _LIST_BREAK.match(text, at)):
                break
            start = more.end()


def _end_of_name(text: str, start: int, known: Container[str]) -> int | None:
    stops = (found.start() for found in _NAME_END.finditer(text, start + 1, start + _LONGEST_NAME))
    return max((end for end in stops if name_key(text[start:end]) in known), default=None)


def _split_names(text: str, known: Container[str]) -> list[str]:
    """A list of names, any of which may hold a comma or an "and": the longest known one wins."""
    pieces, names, start = _LIST_BREAK.split(text), [], 0
    while start < len(pieces):
        # Names are short, which bounds how many pieces one can span.
        ends = range(min(len(pieces), start + 15), start, -2)
        end = next((e for e in ends if name_key("".join(pieces[start:e])) in known), start + 1)
        names.append("".join(pieces[start:end]))
        start = end + 1
    return names
