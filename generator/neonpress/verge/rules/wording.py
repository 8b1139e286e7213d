"""What the book asks of an edge's verb: never "control", no future, and a sentence when read."""

import re
from collections.abc import Iterable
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
# Small words of the languages whose verbs most often look like faulty English ones.
_FOREIGN = re.compile(
    r".*\b(?:an$|auf|aus|bei|das|de[mnrs]?|ein|gegen|im|ist|mit|nach|nicht|sein|sich|um|vo[mnr]"
    r"|zu[mr]?|est|la|les?|du|het|een)\b.*"
)
_SURELY_ENGLISH = re.compile(r"\b(?:\w+(?:s|ed|ing)|are|were|have|had|the|of|to|for|with)\b")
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


def _is_foreign(verb: str) -> bool:
    """German "will Rache an" is what someone wants now. English has no capital after "will"."""
    capital = re.match(r"will [A-Z][a-z]", verb)
    accent = any(letter.isalpha() and not letter.isascii() for letter in verb)
    return bool(capital or accent or _FOREIGN.fullmatch(fold(verb)))


def in_english(verbs: Iterable[str]) -> bool:
    """Whether a network is, going by those of its verbs that there is no advice on."""
    sound = [verb for verb in verbs if not (is_future(verb) or lacks_verb(verb))]
    english = sum(not _is_foreign(v) and bool(_SURELY_ENGLISH.search(fold(v))) for v in sound)
    return 3 * english >= len(sound)


def is_future(verb: str) -> bool:
    return _FUTURE.match(fold(verb)) is not None and not _is_foreign(verb)


def lacks_verb(verb: str) -> bool:
    """True of "friend of", "loving" and "owned by". When in doubt, false: this is only advice."""
    words = fold(verb)
    return not _is_foreign(verb) and bool(
        _OPENERS.fullmatch(words.partition(" ")[0])
        or _RELATIONS.fullmatch(words)
        or _PARTICIPLES.fullmatch(words)
    )
