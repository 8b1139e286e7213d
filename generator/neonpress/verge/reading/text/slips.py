"""In text a slip makes a new node, so a name that looks like one stops until it is declared."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from rapidfuzz.distance import OSA

from neonpress.core.text import fold, listed, nearest, quoted
from neonpress.verge.reading.text.draft import MOST_PROBLEMS, Draft, Entry
from neonpress.verge.reading.text.frills import LIST_NUMBER, ends_a_sentence
from neonpress.verge.reading.text.lines import DASH, SAMPLE, kind_called
from neonpress.verge.rules.marks import BANG
from neonpress.verge.rules.network import BRIEF_PARTS, KINDS, name_key

# The small words that a name may have between its capitals.
LINKS = re.compile(r"of|the|and|an?|de[lr]?|van|von|da|di|du|la|le|bin|al|for|on|o|s")
_MARKUP = re.compile(
    r"\[\[([^|\]]+)[^\]]*\]\]|\[([^\]]+)\]\(\S+\)|(?<!\w)(?:\*+|_+|~~|`)(\w.*?)(?:\*+|_+|~~|`)(?!\w)"
    r"|<\w+>(.+?)</\w+>|^(?:\[[ xX]?\]|[>+|]|={2,}) (.+?)[ =]*$|^\w+[\[({]+(.+?)[\])}]+$"
)
_BROKEN_ARROW = re.compile(
    rf"(.+?)\s(?:{DASH}+\s?(\w.*?)\s?{DASH}+\s|{DASH}+([^\W\d_]\S*)\s|{DASH}{{2,}}\s|[>~=]+\s)(.+)"
)
_BRACKETS = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)")
_LEADING_MARKS = re.compile(r"[!?]+\s+(.+)|[!?]{2,}(.+)")
_LIST = re.compile(r"[!?]*(?:,? (?:and|or|[&+]) | ?[,;/] ?)")
_SEAT = re.compile(r".+ (?:plays .+|is (?:the )?(?:GM|gm)|\d+ tokens?\b.*)")
_HEADING = re.compile(
    r"(?:evening|session|week|episode|chapter)\W*(?:\d.*|one|two|three)|.*:|\d+([-./])\d+\1\d+"
    r"|\d\d?\w{0,2} (?:jan|feb|march|apr|may|june|july|aug|sep|oct|nov|dec)[a-z]*[ \d]*",
    re.IGNORECASE,
)
_LABELS = {
    "title": "“title: Tidewall”",
    "description": "“description: The sea wall is failing.”",
    "next": "“next: Ada”, for one who has a seat",
    "about": "“about Pim: a courier”, for a node that is there",
    **{part: f"“{part} for Pim: …”, for a node that is there" for part in BRIEF_PARTS},
    "secret": "“secret about Pim: she reads the mail”",
    "position": "“position: Pim 0.25 0.8”",
    **dict.fromkeys(("evening", "session", "date"), "“evening: 12 March”"),
    **dict.fromkeys(("players", "gm"), "“@Ada plays Pim” or “@Cy is the GM”, one for each seat"),
    **dict.fromkeys(
        ("recap", "loose", "opening", "note", "new", "tokens"),
        "this, but under a line such as “evening: 12 March”",
    ),
}
# After a name, these go on to say something of it.
_TELLING = re.compile(
    r"is|was|are|were|has|had|gain(?:s|ed)|takes|took|loses|lost|joins|leaves|dies|died|because"
    r"|but|since|when|after|until|who|which|now|too|for|if|\+[!?\d]*"
)
_ARTICLE = re.compile(r"(?:the|an?) ")
_DESCRIPTION = re.compile(r" ?[,(\[:].*| - .*")
_NUMBERING = re.compile(r"\d+|(?<= )(?:[a-z]|[ivx]+)$")
# The keys of ! and ?, without Shift.
_UNSHIFTED = re.compile(r"(?<=[^\W\d])[1/!?]+$")
_LONG_NAME = 12
_LONG_LINE = 7
_MOST_LINES = 5

_Cores = tuple[str, str | None, list[str]]


def odd_names(draft: Draft) -> None:
    """Names that hold what was meant as something else."""
    known = {name_key(each.name): each.name for each in (*draft.players, *draft.nodes.values())}
    for node in draft.nodes.values():
        if not draft.is_sure(node) and (fix := next(_oddities(node, known), None)):
            own = f"If it is a name, write this above the first edge: {node.name}{node.marks}"
            _stop(draft, node, f"{quoted(node.name)} would be a node. {fix} {own}")


def _oddities(node: Entry, known: Mapping[str, str]) -> Iterator[str]:
    """What may have been meant instead. `known` has the table's names, by their keys."""
    name = node.name[:200]
    if (plain := without_markup(name)) != name:
        yield f"Did you mean {quoted(plain)}?"
    if node.alone and node.mentions:
        return
    if found := _LEADING_MARKS.fullmatch(name):
        meant = quoted(found[1] or found[2])
        yield f"Did you mean {meant}? Marks follow a name, or a verb inside its arrow: -owes!!->."
    for square, curved in _BRACKETS.findall(name):
        parts = [part.strip() for part in (square or curved).split(",")]
        if square.islower() or any(kind_called(part) or part[:3] == "by " for part in parts):
            meant = quoted(" ".join(_BRACKETS.sub("", name).split()))
            yield (
                f"Did you mean {meant}? After a name, [person, by Bo] gives its kind and who made "
                f"it. The kinds are {listed(KINDS)}."
            )
    if not node.mentions:
        yield from _other_lines(name, known)
    elif (number := LIST_NUMBER.match(name)) and node.place.column == 1 == len(node.mentions):
        yield f"Did you mean {quoted(name[number.end() :])}?"
    parts = _LIST.split(name)
    # "Knight Carson, hacker" is the book's own way with a name.
    is_list = len(parts) > 1 and (name.islower() or not parts[-1].islower())
    if is_list and any(name_key(part) in known for part in parts):
        yield f"If you mean {listed([quoted(part) for part in parts[:4]])}, give each its own line."
    if _says_more(name, known, bool(node.mentions) or "kind" in node.data):
        yield 'What happened goes under a line like "evening: 12 March", and a remark after "# ".'


def without_markup(name: str) -> str:
    """As a notes program or a diagram would show it."""
    return _MARKUP.sub(lambda found: next(filter(None, found.groups())), name)


def _other_lines(name: str, known: Mapping[str, str]) -> Iterator[str]:
    """The kinds of line for which a lone name may be a slip."""
    if arrow := _BROKEN_ARROW.fullmatch(name):
        verb = arrow[2] or arrow[3] or "VERB"
        yield f"If it is an edge, write “{arrow[1]} -{verb}-> {arrow[4]}”."
    if _SEAT.fullmatch(name) and " has " not in name:
        yield f"If it is a seat, write “@{name}”."
    if _HEADING.fullmatch(name):
        yield 'An evening starts with "evening:", and a comment with "# ".'
    opening = "about" if _key(name.split(":")[:1]) in known else re.split("[ :]", name)[0]
    if ": " in name and (label := nearest(opening, _LABELS)):
        yield f"Such a line is written like {_LABELS[label]}."
    words = name.split()[:12]
    for first, last in combinations(range(1, len(words)), 2):
        ends = [known.get(_key(part)) for part in (words[:first], words[last:])]
        if all(ends) and not _LIST.fullmatch(f" {(verb := ' '.join(words[first:last]))} "):
            yield f"If it is an edge, write “{ends[0]} -{verb}-> {ends[1]}”."
    if (stem := _DESCRIPTION.sub("", name)) != name and name_key(stem) in known:
        yield f"If it is a note, write “about {stem}: {name[len(stem) :].strip(' ,:-()[]')}”."
    if "|" in name or len(words) >= _LONG_LINE or (len(words) > 2 and ends_a_sentence(name)):
        yield f'A remark starts with "# ", and an edge is written like “{SAMPLE}”.'


def _says_more(name: str, known: Mapping[str, str], is_used: bool) -> bool:
    """Whether it has a known name and then a word about it, as `Pim dies` has."""
    words = name.split()[:12]
    for first, last in combinations(range(len(words)), 2):
        if _key(words[first:last]) in known:
            word = words[last]
            plain = word.islower() and not LINKS.fullmatch(word)
            if (_TELLING.fullmatch(word) and not first) or (plain and not is_used):
                return True
    return False


def _key(words: list[str]) -> str:
    return name_key("".join(words).rstrip("!?"))


def near_names(draft: Draft) -> None:
    """Pairs of nodes that are likely one. Two kinds, two players or an edge between say not."""
    # Where most nodes have a line of their own, one without is the stranger.
    is_listed = 2 * sum(bool(node.alone) for node in draft.nodes.values()) > len(draft.nodes)
    tied = {frozenset((edge.data["from"], edge.data["to"])) for edge in draft.edges}
    nodes = [(node, _cores(node.name)) for node in draft.nodes.values()]
    for (one, cores), (other, cores_too) in combinations(nodes, 2):
        if one.alone and other.alone:
            continue
        if _alike(cores, cores_too) or _is_short_for(draft, one, other):
            kinds = {node.data["kind"] for node in (one, other) if "kind" in node.data}
            played = draft.player_of(one) and draft.player_of(other)
            if len(kinds) > 1 or played or frozenset((one.name, other.name)) in tied:
                continue
            slip, meant = _slip(draft, one, other, is_listed)
            if not (slip.alone or slip.doubted or meant.doubted or draft.is_sure(slip)):
                own = f"If not, give it a line of its own: {slip.name}{slip.marks}"
                _stop(draft, slip, f"{near_miss(slip.name, meant)} {own}")


def close_to(draft: Draft, name: str) -> Entry | None:
    """The node for which a new name may be a slip, or with which its name begins or ends."""
    cores, part = _cores(name), fold(name)
    for node in draft.nodes.values():
        whole = fold(node.name)
        is_part = whole.startswith(f"{part} ") or whole.endswith(f" {part}")
        if is_part or _alike(cores, _cores(node.name)):
            return node
    return None


def near_miss(name: str, meant: Entry) -> str:
    return f"{quoted(name)} would be a new node. Did you mean {quoted(meant.name)}?"


@lru_cache(maxsize=1024)
def _cores(name: str) -> _Cores:
    """The name's letters without an article; the same without a description; and its numbers."""
    plain = _UNSHIFTED.sub("", fold(name[:200]))
    plain = plain[article.end() :] if (article := _ARTICLE.match(plain)) else plain
    stem = _DESCRIPTION.sub("", plain)
    letters = [re.sub(r"[\W_]", "", each) for each in (plain, stem)]
    ones = re.findall("1+$", name) if plain[-1:].isalpha() else []
    return letters[0] or plain, letters[1] or None, [*_NUMBERING.findall(stem), *ones]


def _alike(one: _Cores, other: _Cores) -> bool:
    (core, stem, numbers), (core_too, stem_too, numbers_too) = one, other
    if numbers != numbers_too:
        return core == core_too and not (numbers and numbers_too)
    shortest, longest = sorted((len(core), len(core_too)))
    allowed = 2 if shortest >= _LONG_NAME else 1 if longest >= 4 else 0
    close = OSA.distance(core, core_too, score_cutoff=allowed) <= allowed and longest > 0
    return close or core == stem_too or stem == core_too


def _is_short_for(draft: Draft, one: Entry, other: Entry) -> bool:
    """A first or last name alone, of which nothing else is said."""
    short, long = (one, other) if len(one.name) < len(other.name) else (other, one)
    if not (long.name.startswith(f"{short.name} ") or long.name.endswith(f" {short.name}")):
        return False
    described = len(short.data) > 1 or short.alone or draft.player_of(short)
    return bool(long.data.get("kind") == "person" or draft.player_of(long)) and not described


def _slip(draft: Draft, one: Entry, other: Entry, is_listed: bool) -> tuple[Entry, Entry]:
    """The likelier slip, then what it may be a slip for. `one` came first."""

    def standing(node: Entry) -> tuple[int, ...]:
        first = (node.mentions or [node.place])[0].line or 0
        played = bool(draft.player_of(node))
        return played, "kind" in node.data, node.marks != BANG, len(node.mentions), -first

    if one.alone and not other.alone and (is_listed or not one.mentions):
        return other, one
    slip, meant = sorted((other, one), key=standing)
    return slip, meant


def _stop(draft: Draft, node: Entry, message: str) -> None:
    node.doubted = True
    places = {place.line: place for place in reversed([node.place, *node.mentions])}
    for place in list(places.values())[-_MOST_LINES:]:
        if len(draft.problems) < MOST_PROBLEMS:
            draft.say(message, place)
