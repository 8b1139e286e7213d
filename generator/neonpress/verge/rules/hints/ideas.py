"""Names, verbs and votes that suit the sheet as it stands, drawn from the lists."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from random import Random
from typing import TypeVar

from neonpress.verge.rules import actions as do
from neonpress.verge.rules.advice import islands
from neonpress.verge.rules.catalog import Catalog, Verb
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import BANG, MOST_MARKS
from neonpress.verge.rules.network import Element, Node, NodeKind, Sentence, name_key
from neonpress.verge.rules.pending import LoadTurn
from neonpress.verge.rules.play.draft import Move, focus
from neonpress.verge.rules.wording import for_plural

_T = TypeVar("_T")
Pair = tuple[Node, Node]

# Nodes for the last step, which no earlier step has asked for.
TIE_INS: tuple[NodeKind, ...] = ("place", "thing")
# The book prefers verbs that say how things stand, since play can change those.
_VERB_WEIGHTS = {"stative": 3, "dynamic": 2, "past": 1}
# The weight of a choice that is made only when nothing better is left.
_LAST_RESORT = 1e-9
# Enough to choose well among, and few enough to try them all in a reply.
_MOST_PAIRS = 24


def source_for(game: Game, purpose: str = "") -> Random:
    """The same game gets the same suggestions, and the next position gets new ones."""
    marks = sum(item.value for item in game.elements)
    seats = [(seat.name, seat.tokens) for seat in game.players]
    return Random(ascii((game.title, seats, game.turn, len(game.edges), marks, purpose)))


def pick(rng: Random, items: Sequence[_T], weights: Iterable[float] | None = None) -> _T:
    return rng.choices(items, None if weights is None else list(weights))[0]


def name(game: Game, kind: NodeKind, catalog: Catalog, rng: Random) -> str | None:
    taken = {name_key(node.name) for node in game.nodes}
    unused = [i for i in catalog.ideas if i.kind == kind and name_key(i.name) not in taken]
    # The book's entries include living faiths and real agencies, which dice should not slander.
    invented = [idea for idea in unused if idea.source != "book"]
    return pick(rng, invented or unused).name if unused else None


def any_name(game: Game, kind: NodeKind, catalog: Catalog, rng: Random) -> str:
    """Numbered, once the list has run out."""
    numbered = (f"{kind.title()} {number}" for number in count(1))
    return name(game, kind, catalog, rng) or next(each for each in numbered if not game.node(each))


def markable(game: Game, move: Move) -> list[Element]:
    """What may take a bang, or if the move offers none, a drain."""
    own_too, turn = BANG not in move.choices, game.turn
    open_to = (item for item in game.elements if own_too or item.by != turn)
    return [item for item in open_to if len(item.marks.text) < MOST_MARKS]


def mark(game: Game, move: Move, rng: Random) -> do.Mark:
    """Nodes draw more votes than edges, and the newest most, so that the people get their share."""
    bang = BANG in move.choices
    fresh = {node.name for node in game.nodes[-len(game.players) * 2 :]}
    open_to = markable(game, move)
    weights = [(12 if n.name in fresh else 2) if isinstance(n, Node) else 1 for n in open_to]
    return do.Mark(identity(pick(rng, open_to, weights)), "!" if bang else "?")


def bridges(game: Game) -> list[Pair]:
    """Either way round, every pair that would join the smallest island to another."""
    groups = islands(game)
    others = [node for group in groups[:-1] for node in group]
    return both_ways((node, other) for node in groups[-1] for other in others)


def both_ways(pairs: Iterable[Pair]) -> list[Pair]:
    return [pair for a, b in pairs if a is not b for pair in ((a, b), (b, a))]


def load_pairs(game: Game) -> list[Pair]:
    done = game.pending
    if isinstance(done, LoadTurn) and not done.tied and (new := game.node(done.node or "")):
        return both_ways((new, other) for other in game.nodes)
    if joining := bridges(game):
        return joining
    # The free edge goes to the least connected node, so that nothing is left dangling by a thread.
    degree = _degrees(game)
    loneliest = min(reversed(game.nodes[:-1]), key=lambda node: degree[node.name])
    return both_ways((loneliest, other) for other in game.nodes)


def troubles(game: Game, character: str) -> list[Pair]:
    """A character's first complication comes from another player's character."""
    target = next(node for node in game.nodes if node.name == character)
    cast = [node for node in game.nodes if game.played_by(node) and node is not target]
    beside = {end for edge in game.edges if character in edge.ends for end in edge.ends}
    tied = any(node.name in beside for node in cast)
    own = focus(game).character
    others = [n for n in game.nodes if n.kind in ("person", "organization") and n.name != own]
    sources = (others if tied else cast, game.nodes)
    pairs = ([(node, target) for node in each if node is not target] for each in sources)
    return next(filter(None, pairs))


def _degrees(game: Game) -> Counter[str]:
    return Counter([edge.source for edge in game.edges] + [edge.target for edge in game.edges])


def sentence(
    game: Game, pairs: Sequence[Pair], catalog: Catalog, rng: Random, trouble: bool = False
) -> Sentence | None:
    """A verb that suits both kinds, preferring nodes not yet joined and verbs not yet used.

    A node with no kind gets the verbs of a person, which suit the most things.
    """
    joined = {(edge.source, edge.target) for edge in game.edges}
    given = {form: v.plural for v in catalog.verbs if v.plural for form in (v.verb, v.plural)}

    plural = (lambda verb: given.get(verb) or for_plural(verb)) if given else for_plural
    used, degree = Counter([plural(edge.verb) for edge in game.edges]), _degrees(game)
    plurals = {idea.name for idea in catalog.ideas if idea.plural}
    pairs = list(pairs)

    def worded(verb: Verb, source: Node, target: Node) -> Sentence:
        words = plural(verb.verb) if source.name in plurals else verb.verb
        return Sentence(source.name, words, target.name)

    def appeal(pair: Pair) -> float:
        a, b = pair[0].name, pair[1].name
        return (0.001 if (a, b) in joined or (b, a) in joined else 1) / (1 + degree[a] + degree[b])

    def fitness(verb: Verb) -> float:
        weight = _VERB_WEIGHTS[verb.verb_class] / 50.0 ** min(used.get(plural(verb.verb), 0), 3)
        return weight * (_LAST_RESORT if trouble and not verb.trouble else 1)

    while pairs:
        source, target = pair = pick(rng, pairs, map(appeal, pairs))
        tied = (source.name, target.name) in joined or (target.name, source.name) in joined
        drawn = {e.sentence.key for e in game.edges if e.source == source.name} if tied else ()
        subject, object_ = source.kind or "person", target.kind or "person"
        verbs = [
            verb
            for verb in catalog.verbs
            if subject in verb.subjects
            and object_ in verb.objects
            and not (tied and worded(verb, *pair).key in drawn)
        ]
        if verbs:
            return worded(pick(rng, verbs, map(fitness, verbs)), *pair)
        pairs.remove(pair)
    return None


def any_sentence(
    game: Game, pairs: list[Pair], catalog: Catalog, rng: Random, trouble: bool = False
) -> Sentence:
    """With a numbered verb, if the lists have none left for these nodes."""
    pairs = rng.sample(pairs, min(len(pairs), _MOST_PAIRS))
    source, target = pairs[0]
    numbered = (Sentence(source.name, f"has tie {n} to", target.name) for n in count(1))
    found = sentence(game, pairs, catalog, rng, trouble)
    return found or next(each for each in numbered if not game.edge(each))
