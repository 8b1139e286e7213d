"""Which of a deck's cards to print: by owner, or by name."""

from collections.abc import Sequence
from dataclasses import replace

from neonpress.cards.decks.deck import Deck, Item
from neonpress.core.problems import Problem, flag, raise_on_error
from neonpress.core.text import did_you_mean, fold, listed, quoted

_MOST_LISTED = 8


def choose(
    deck: Deck[Item],
    owners: Sequence[str] = (),
    names: Sequence[str] = (),
    copies: int | None = None,
) -> Deck[Item]:
    """Those of any of the owners whose name is one of the names, or else has one in it."""
    items, problems = deck.items, []
    if owners:
        known = list(dict.fromkeys(item.owner for item in items if item.owner))
        present, wanted = set(map(fold, known)), set(map(fold, owners))
        problems += [
            Problem(
                f"No {deck.noun} is owned by {quoted(owner)}."
                f"{suggestion(owner, known, 'owners', deck.noun)}",
                flag("owner"),
            )
            for owner in owners
            if owner and fold(owner) not in present
        ]
        if not problems:
            items = [item for item in items if fold(item.owner) in wanted]
    if names:
        known = list(dict.fromkeys(item.name for item in items))
        matches = {name: _matching(name, known) for name in names}
        whose = f" of {listed([quoted(owner) for owner in owners], 'or')}" * (not problems)
        problems += [
            Problem(
                f"No {deck.noun}{whose if owners else ''} is called {quoted(name)}."
                f"{suggestion(name, known, deck.names, deck.noun)}",
                flag("name"),
            )
            for name, found in matches.items()
            if not found
        ]
        named = set().union(*matches.values())
        items = [item for item in items if item.name in named]
    raise_on_error(problems)
    return deck.holding(items if copies is None else [replace(i, copies=copies) for i in items])


def _matching(name: str, known: Sequence[str]) -> list[str]:
    key = fold(name)
    whole = [each for each in known if fold(each) == key]
    return whole or [each for each in known if key and key in fold(each)]


def suggestion(word: str, known: Sequence[str], what: str, noun: str = "card") -> str:
    if not known:
        return f" These {noun}s have no {what}."
    shown = [quoted(each) for each in known[:_MOST_LISTED]]
    more = [f"{len(known) - len(shown):,} more"] * (len(known) > len(shown))
    return did_you_mean(word, known) or f" The {what} are {listed(shown + more)}."
