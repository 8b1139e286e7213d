"""A deck to draw from in Load: rows for the kind `verge-idea`, dealt from the ideas and verbs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar
from zlib import crc32

from neonpress.cards.decks.own import OwnDeck
from neonpress.cards.kinds.declared import kinds_of
from neonpress.cards.kinds.kind import Row
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Imposition
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Idea, Verb

# With the card that explains them, they fill six sheets.
_PILES = {"technology": 9, "ideology": 9, "organization": 9, "person": 18, "place": 4, "thing": 4}
_ON_A_CARD = 3
_Entry = TypeVar("_Entry", Idea, Verb)


def render(content: Content, setup: PrintSetup) -> bytes:
    kind = kinds_of(content)["verge-idea"]
    deck = OwnDeck(content, [kind.card(row) for row in rows(content)])
    pdf = deck.new_pdf(setup, content.words("verge.idea-cards.title"))
    deck.add_to(pdf, Imposition("duplex"))
    return pdf.finish()


def any_ideas(content: Content) -> bool:
    return any(idea.kind in _PILES for idea in catalog_of(content).ideas)


def rows(content: Content) -> Iterator[Row]:
    """Each verb suits its card's ideas, and is repeated only when those that do have run out."""
    catalog, say = catalog_of(content), content.words.under("verge.idea-tables")
    ideas = _shuffled(content, "ideas", catalog.ideas)
    verbs = _shuffled(content, "verbs", catalog.verbs)
    used = Counter[str]()
    for pile, most in _PILES.items():
        listed = [idea for idea in ideas if idea.kind == pile][: most * _ON_A_CARD]
        suited = [verb for verb in verbs if pile in verb.subjects]
        count = ceil(len(listed) / _ON_A_CARD)
        for first, *others in (listed[number::count] for number in range(count)):
            ties = sorted(suited, key=lambda verb: used[verb.id])[:_ON_A_CARD]
            used.update(verb.id for verb in ties)
            drawn: list[Idea | Verb] = [first, *others, *ties]
            yield {
                "idea": _marked(first.name, first),
                "note": _note(first),
                "kind": pile,
                "pile": say(pile),
                "others": tuple(_marked(_with_note(each), each) for each in others),
                "verbs": tuple(_marked(verb.verb, verb) for verb in ties),
                "question": say(f"{pile}-note"),
                "credit": say("from-book") if any(e.source == "book" for e in drawn) else "",
            }
    say = content.words.under("verge.idea-cards")
    key = {"idea": say("key"), "pile": say("key-pile")}
    yield key | {"note": say("key-note"), "credit": content.credit("verge").text}


def _shuffled(content: Content, section: str, entries: Sequence[_Entry]) -> list[_Entry]:
    """In the same order in every language, with a table's own first."""
    packs = {pack.name for pack in content.packs}
    theirs = {entry.data["id"] for entry in content.entries(section) if entry.name in packs}
    return sorted(entries, key=lambda entry: (entry.id not in theirs, crc32(entry.id.encode())))


def _marked(words: str, entry: Idea | Verb) -> str:
    return f"{words}\N{NO-BREAK SPACE}•" if entry.source == "book" else words


def _with_note(idea: Idea) -> str:
    return ": ".join(filter(None, (idea.name, _note(idea))))


def _note(idea: Idea) -> str:
    return " ".join(filter(None, (idea.note, idea.credit and f"({idea.credit})")))
