"""What the book asks of an edge's verb: never "control", no future, and a sentence when read."""

import re
from functools import lru_cache

from neonpress.core.text import fold

_CONTROL = re.compile(r"(?<![^\W_])control(?:l?s|l?ed|l?ing|l|leth)?(?![^\W_])")
_FUTURE = re.compile(
    r"(?:\w+ly |soon |one day |never )?(?:will|shall|won't|(?:is|are) (?:going|about) to) "
)

# English grammar, not game content: words that cannot begin a predicate, and nouns for relations.
_OPENERS = re.compile(
    "an?|the|of|in|on|at|to|for|from|with|by|under|over|about|against|between|inside|near"
    "|his|her|its|their|my|our|your"
)
_RELATIONS = re.compile(
    "(?:friends?|enemy|enemies|rival|ally|lover|wife|husband|spouse|partner|mother|father|parent"
    "|son|daughter|child|sister|brother|sibling|cousin|boss|owner|leader|member|employee|founder"
    "|head|ceo|part|creator|agent|mentor|student|victim|afraid|jealous|fond|proud|loyal|related"
    "|indebted|addicted|dependent|hostile)(?: (?:of|to|with|on))?"
)
_PARTICIPLES = re.compile(r"\w*[aeiouy]\w*ing(?: .*)?|(?:\w+e[dn]|run|led|made|built|held) by")
_FINITE = re.compile(r"(\w+ly |still |never )?(\w+)")
_PLURAL_ENDINGS = (
    ("^is", "are"),
    ("^was", "were"),
    ("^has", "have"),
    (r"(\w\w)ies", r"\1y"),
    ("(ss|sh|ch|x|zz|o)es", r"\1"),
    ("(?<!s)s", ""),
)


@lru_cache(maxsize=1024)
def for_plural(verb: str) -> str:
    """The verb as a plural subject takes it: "secretly fund", "are hunting"."""
    start = _FINITE.match(verb)
    if not start:
        return verb
    for ending, plural in _PLURAL_ENDINGS:
        word, changed = re.subn(f"{ending}$", plural, start[2])
        if changed:
            return verb[: start.start(2)] + word + verb[start.end() :]
    return verb


def is_control(verb: str) -> bool:
    return _CONTROL.search(fold(verb)) is not None


def is_future(verb: str) -> bool:
    return _FUTURE.match(fold(verb)) is not None


def lacks_verb(verb: str) -> bool:
    """True of "friend of", "loving" and "owned by". When in doubt, false: this is only advice."""
    words = fold(verb)
    return bool(
        _OPENERS.fullmatch(words.partition(" ")[0])
        or _RELATIONS.fullmatch(words)
        or _PARTICIPLES.fullmatch(words)
    )
