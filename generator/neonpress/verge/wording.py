"""What the book asks of an edge's verb: never "control", no future, and a sentence when read."""

import re

from neonpress.core.text import fold

_CONTROL = re.compile(r"(?<![^\W_])control(?:l?s|l?ed|l?ing|l|leth)?(?![^\W_])")
_FUTURE = re.compile(
    r"(?:^| )(?:will|shall|won't|shan't|(?:is|are) (?:going|about) to|gonna)(?: |$)"
)

# English grammar, not game content: words that cannot begin a predicate, and nouns for relations.
_OPENERS = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "in",
        "on",
        "at",
        "to",
        "for",
        "from",
        "with",
        "by",
        "under",
        "over",
        "about",
        "against",
        "between",
        "inside",
        "near",
        "his",
        "her",
        "its",
        "their",
        "my",
        "our",
        "your",
    ]
)
_RELATIONS = frozenset(
    [
        "friend",
        "enemy",
        "rival",
        "ally",
        "lover",
        "wife",
        "husband",
        "spouse",
        "partner",
        "mother",
        "father",
        "parent",
        "son",
        "daughter",
        "child",
        "sister",
        "brother",
        "sibling",
        "cousin",
        "boss",
        "owner",
        "leader",
        "member",
        "employee",
        "founder",
        "head",
        "ceo",
        "part",
        "creator",
        "agent",
        "mentor",
        "student",
        "victim",
        "afraid",
        "jealous",
        "fond",
        "proud",
        "loyal",
        "allied",
        "related",
        "indebted",
        "addicted",
        "obsessed",
        "dependent",
        "hostile",
    ]
)
_PREPOSITIONS = frozenset({"of", "to", "with", "on"})
_NOT_PARTICIPLES = frozenset({"bring", "cling", "fling", "spring", "sting", "string", "swing"})


def is_control(verb: str) -> bool:
    return _CONTROL.search(fold(verb)) is not None


def is_future(verb: str) -> bool:
    return _FUTURE.search(fold(verb)) is not None


def lacks_verb(verb: str) -> bool:
    """True of "friend of", "loving" and "owned by". When in doubt, false: this is only advice."""
    first, *rest = fold(verb).split() or [""]
    if first in _OPENERS or (first.endswith("ing") and len(first) > 4):
        return first not in _NOT_PARTICIPLES
    if rest == ["by"]:
        return first.endswith(("ed", "en")) or first in ("run", "led", "made", "built", "held")
    if rest in (["of"], ["with"]) and first in ("friends", "enemies", "allies", "rivals"):
        return first != "allies" or rest == ["of"]
    if not rest:
        return first in _RELATIONS
    return len(rest) == 1 and rest[0] in _PREPOSITIONS and first in _RELATIONS - {"allied"}
