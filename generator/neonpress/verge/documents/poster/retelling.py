"""A game's last evening in words: its story, and then what it changed."""

import re
from collections.abc import Iterable, Iterator

from neonpress.core.numbers import minus
from neonpress.core.words import Words
from neonpress.publishing.model import Paragraph, Part
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.rules.evenings import Evening, StoryLabel
from neonpress.verge.rules.history.news import News, trend
from neonpress.verge.rules.network import Edge, Element


def previously(inked: Inked) -> list[Part]:
    """Compactly, with a run-in title for each part of the story."""
    evening, say = inked.game.evenings[-1], words_of(inked)
    first, *rest = story(evening, "recap") or [typed("")]
    parts: list[Part] = [typed(first.text, evening.title), *rest]
    for label in ("loose end", "opening shot", "note"):
        lines = story(evening, label)
        title = say(label.replace(" ", "-"), count=len(lines))
        parts += [*(line._replace(title=title) for line in lines[:1]), *lines[1:]]
    return [*parts, typed(" ".join(changes(inked)), say("changes"))]


def story(evening: Evening, label: StoryLabel) -> list[Paragraph]:
    texts = (each.text for each in evening.story if each.label == label)
    return [typed(line) for text in texts for line in text.splitlines() if line.strip()]


def changes(inked: Inked) -> list[str]:
    say, news = words_of(inked), inked.news
    told = [*_fates(say, news), *_marks(say, news), *_edges(say, news), *_seats(say, news)]
    # A name such as "Kessler, Inc." ends its sentence too.
    return [re.sub(r"(?<=\w\.)\.$", "", each) for each in told] or [say("nothing")]


def typed(text: str, title: str = "") -> Paragraph:
    """A run-in title brings its own full stop."""
    return Paragraph(text, title=title.removesuffix("."), as_typed=True)


def words_of(inked: Inked) -> Words:
    return inked.content.words.under("verge.told")


def _listed(say: Words, things: Iterable[Element]) -> dict[str, object]:
    names = [say("edge", edge=each) if isinstance(each, Edge) else each.name for each in things]
    return {"what": say.listed(names), "count": len(names)}


def _fates(say: Words, news: News) -> Iterator[str]:
    """Names come first, since every later sentence uses the new ones."""
    for was, now in news.renamed:
        yield say("renamed", was=was, what=now)
    if news.new_nodes:
        yield say("new-nodes", **_listed(say, news.new_nodes))
    if news.destroyed:
        yield say("destroyed", **_listed(say, news.destroyed))
    for giver, taker in dict.fromkeys((each.giver, each.taker) for each in news.handovers):
        nodes = (each.node for each in news.handovers if (each.giver, each.taker) == (giver, taker))
        how = "taken-from" if giver and taker else "taken" if taker else "lost"
        yield say(how, giver=giver, taker=taker, **_listed(say, nodes))


def _marks(say: Words, news: News) -> Iterator[str]:
    for was, now in news.marked:
        id = f"{'edge' if isinstance(now, Edge) else 'node'}-{trend(was, now)}"
        yield say(id, was=minus(was.power), power=minus(now.power), **_listed(say, [now]))


def _edges(say: Words, news: News) -> Iterator[str]:
    for id, edges in (("new-edges", news.new_edges), ("cut", news.cut)):
        if edges:
            yield say(id, **_listed(say, edges))


def _seats(say: Words, news: News) -> Iterator[str]:
    for seat in news.joined:
        yield say(
            "joined-as" if seat.character else "joined", player=seat.name, what=seat.character
        )
    for seat in news.recast:
        if seat not in news.joined:
            yield say(
                "plays" if seat.character else "uncast", player=seat.name, what=seat.character
            )
    for seat in news.left:
        yield say("left", player=seat.name)
