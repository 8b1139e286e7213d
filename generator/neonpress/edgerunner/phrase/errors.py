"""Why a line was refused, and what would work."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from neonpress.core.text import fold, nearest, quoted
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.phrase.lexicon import Token
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import PartKind
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.edgerunner.rules.wording import constraint_sentence, sentence

# Shorter words are close to too many others for a suggestion to mean anything.
_SHORTEST_SLIP = 5


def no_effect(line: str, free_words: Sequence[str], catalog: Catalog) -> str:
    found = (
        f"{quoted(line.strip())} does not say what the upgrade does."
        if line.strip()
        else "The line is empty."
    )
    effects = _examples(catalog.effects.values())
    return f"{found}{_slip(free_words, catalog)} The effects are: {effects}."


def unplaced(
    text: str, free_words: Sequence[str], around: Sequence[Token], catalog: Catalog
) -> str:
    message = f"{quoted(text)} is not a constraint, nor part of the effect."
    if slip := _slip(free_words, catalog):
        message += slip
    elif free_words:
        message += " A limit in words only earns no discount, so put it in the aspect."
    names = [not meaning.symbol.isdisjoint({"$word", "$skill"}) for meaning, _, _ in around]
    if any(first and second for first, second in pairwise(names)):
        message += ' An unlisted skill of several words needs quotes: +2 "Lock picking".'
    elif not free_words and any(
        "$skill" in meaning.symbol for meaning, _, _ in around[1:-1] or around[1:]
    ):
        message += " An effect or a constraint names one skill."
    return f"{message} {_constraints(catalog)}"


def refusal(text: str, reason: str, catalog: Catalog) -> str:
    return f"{quoted(text)}: {reason.replace('{constraints}', _constraints(catalog))}"


def doubtful_aspect(name: str) -> str:
    return (
        f"{quoted(name)} has words that could change the price. If it is the aspect, put it in "
        "quotes. If it is a limit, move it after the effect."
    )


def two_effects(first: str, second: str) -> str:
    return f"An upgrade has one effect. Make {quoted(first)} and {quoted(second)} two upgrades."


def ambiguous(
    readings: Sequence[tuple[Clause | None, tuple[Clause, ...]]], catalog: Catalog
) -> str:
    first, second = (
        sentence(Upgrade("", effect, constraints), catalog)
        if effect
        else ", ".join(constraint_sentence(each, catalog) for each in constraints)
        for effect, constraints in readings[:2]
    )
    return f"This could mean {quoted(first, 200)} or {quoted(second, 200)}. Write the one you mean."


def _constraints(catalog: Catalog) -> str:
    return f"The constraints are: {_examples(catalog.constraints.values())}."


def _examples(kinds: Iterable[PartKind]) -> str:
    return "; ".join(
        f"{kind.title.lower()} ({kind.example})" if kind.example else kind.title.lower()
        for kind in kinds
    )


def _slip(words: Sequence[str], catalog: Catalog) -> str:
    """A suggestion for the first word that looks like a known one mistyped."""
    from rapidfuzz.distance import OSA

    known = grammar_of(catalog).lexicon.known_words
    for word in words[:5]:
        if len(word) >= _SHORTEST_SLIP:
            # A word with another first letter is seldom a slip: "night" is not "fight".
            match = nearest(word, (each for each in known if each[0] == fold(word)[:1]))
            if match and OSA.distance(fold(word), match) <= len(word) // 4:
                return f" Did you mean {quoted(match)} for {quoted(word)}?"
    return ""
