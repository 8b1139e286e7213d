"""In text a slip is no error but a new node, so these warn when a node looks like one."""

import re
from collections.abc import Iterator
from itertools import combinations

from neonpress.core.problems import Location
from neonpress.core.text import fold, listed, quoted
from neonpress.verge.reading.text.draft import MOST_PROBLEMS, Draft, Entry
from neonpress.verge.reading.text.frills import LIST_NUMBER
from neonpress.verge.reading.text.lines import DASH, SAMPLE, kind_called
from neonpress.verge.rules.network import KINDS

DIAGRAM = (
    "This starts a diagram for another program, and is passed over. Its arrows are read, but its "
    f"other signs become parts of names. An edge is written like: {SAMPLE}"
)
_BROKEN_ARROW = re.compile(
    rf"(.+?)\s(?:{DASH}+\s?(\w.*?)\s?{DASH}+\s|{DASH}+([^\W\d_]\S*)\s|{DASH}{{2,}}\s|[>~=]+\s)(.+)"
)
_BRACKETS = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)")
_LEADING_MARKS = re.compile(r"[!?]+\s+(.+)|[!?]{2,}(.+)")
_HEADING = re.compile(r"(?:evening|session)\W*\d.*|session ?:.*|.*:", re.IGNORECASE)
_CHANGE = re.compile(
    r" (?:gains|gained|takes|took|loses|lost|joins|leaves|has \d+ tokens|(?:is|was) (?:destroyed"
    r"|renamed|next))\b"
)
_ARTICLE = re.compile(r"(?:the|an?) ")
_DESCRIPTION = re.compile(r" ?[,(\[:].*| - .*")
_LONG_NAME = 12
_MOST_LINES = 5


def odd_names(draft: Draft) -> None:
    """Names that hold what was meant as something else."""
    names = {fold(node.name): node.name for node in draft.nodes.values()}
    known = {*names, *(fold(seat.name) for seat in draft.players)}
    for node in draft.nodes.values():
        if fix := next(_oddities(node, names, known), None):
            _warn(draft, node, f"{quoted(node.name)} is read as the name of a node. {fix}")


def _oddities(node: Entry, names: dict[str, str], known: set[str]) -> Iterator[str]:
    name = node.name[:200]
    if found := _LEADING_MARKS.fullmatch(name):
        meant = quoted(found[1] or found[2])
        yield f"Did you mean {meant}? Marks follow a name, or a verb inside its arrow: -owes!!->"
    for square, curved in _BRACKETS.findall(name):
        parts = [part.strip() for part in (square or curved).split(",")]
        if square.islower() or any(kind_called(part) or part[:3] == "by " for part in parts):
            meant = quoted(" ".join(_BRACKETS.sub("", name).split()))
            yield (
                f"Did you mean {meant}? After a name, [person, by Bo] gives its kind and who made "
                f"it. The kinds are {listed(KINDS)}."
            )
    if node.mentions:
        if (number := LIST_NUMBER.match(name)) and node.place.column == 1 == len(node.mentions):
            yield f"Did you mean {quoted(name[number.end() :])}?"
        return
    if arrow := _BROKEN_ARROW.fullmatch(name):
        yield f"If it is an edge, write: {arrow[1]} -{arrow[2] or arrow[3] or 'VERB'}-> {arrow[4]}"
    if _HEADING.fullmatch(name):
        yield 'An evening starts with "evening:", and a comment with "# ".'
    if (change := _CHANGE.search(name)) and fold(name[: change.start()]) in known:
        yield 'If it is something that happened, put a line such as "evening: 12 March" above it.'
    words = name.split()[:12]
    for first, last in combinations(range(1, len(words)), 2):
        ends = [names.get(fold(" ".join(part))) for part in (words[:first], words[last:])]
        if all(ends):
            yield f"If it is an edge, write: {ends[0]} -{' '.join(words[first:last])}-> {ends[1]}"


def near_names(draft: Draft) -> None:
    """Pairs of nodes that are likely one. Two lines of their own say that both are meant."""
    from rapidfuzz.distance import OSA

    nodes = [(node, *_cores(node.name)) for node in draft.nodes.values()]
    told: set[Entry] = set()
    for (one, core, stem, digits), (other, core_too, stem_too, digits_too) in combinations(
        nodes, 2
    ):
        if digits != digits_too or (one.alone and other.alone):
            continue
        shortest, longest = sorted((len(core), len(core_too)))
        allowed = 2 if shortest >= _LONG_NAME else 1 if longest >= 4 else 0
        alike = OSA.distance(core, core_too, score_cutoff=allowed) <= allowed and longest > 0
        if alike or core == stem_too or stem == core_too or _is_short_for(draft, one, other):
            for slip, meant in _slips(draft, one, other):
                if slip not in told:
                    told.add(slip)
                    message = f"makes a new node. Did you mean {quoted(meant.name)}?"
                    _warn(draft, slip, f"{quoted(slip.name)} {message}")


def _cores(name: str) -> tuple[str, str | None, str]:
    """The name's letters without an article; the same without a description; and its digits."""
    plain = fold(name[:200])
    plain = plain[article.end() :] if (article := _ARTICLE.match(plain)) else plain
    core, stem = (re.sub(r"[\W_]", "", each) for each in (plain, _DESCRIPTION.sub("", plain)))
    return core or plain, stem or None, re.sub(r"\D", "", stem)


def _is_short_for(draft: Draft, one: Entry, other: Entry) -> bool:
    """A first or last name alone, of which nothing else is said."""
    short, long = (one, other) if len(one.name) < len(other.name) else (other, one)
    if not (long.name.startswith(f"{short.name} ") or long.name.endswith(f" {short.name}")):
        return False
    is_person = long.data.get("kind") == "person" or draft.player_of(long)
    return bool(is_person) and not _is_declared(draft, short)


def _is_declared(draft: Draft, node: Entry) -> bool:
    return len(node.data) > 1 or bool(node.alone or draft.player_of(node))


def _slips(draft: Draft, earlier: Entry, later: Entry) -> list[tuple[Entry, Entry]]:
    """Which is the slip, with the one that was meant; each of them, if nothing tells."""
    declared = [_is_declared(draft, node) for node in (earlier, later)]
    if declared[0] != declared[1]:
        return [(later, earlier) if declared[0] else (earlier, later)]
    lead = len(later.mentions) - len(earlier.mentions)
    return [(later, earlier)] * (lead <= 1) + [(earlier, later)] * (lead >= 1)


def _warn(draft: Draft, node: Entry, message: str) -> None:
    places: list[Location] = [node.place, *node.mentions]
    for place in list({place.line: place for place in reversed(places)}.values())[-_MOST_LINES:]:
        if len(draft.problems) < MOST_PROBLEMS:
            draft.say(message, place, "warning")
