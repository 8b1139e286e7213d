"""Playing Load and Link from the idea and verb lists, to give a table a world ready for Run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from neonpress.core.problems import InputError
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.advice import islands
from neonpress.verge.rules.catalog import Catalog, Verb
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import BANG
from neonpress.verge.rules.network import Node, NodeKind, Sentence
from neonpress.verge.rules.pending import LoadTurn
from neonpress.verge.rules.play.draft import Move, focus
from neonpress.verge.rules.play.engine import act, next_up
from neonpress.verge.rules.wording import for_plural

_T = TypeVar("_T")
_Pair = tuple[Node, Node]

# The book prefers verbs that say how things stand, since play can change those.
_VERB_WEIGHTS = {"stative": 3, "dynamic": 2, "past": 1}
# Nodes for the last step, which no earlier step has asked for.
_TIE_INS: tuple[NodeKind, ...] = ("place", "thing")
# Most bidders let a character go, and keep their tokens for Run.
_CHANCE_OF_BID = 1 / 3
# The weight of a choice that is made only when nothing better is left.
_LAST_RESORT = 1e-9


def autoplay(blank: Game, catalog: Catalog, rng: Random) -> Game:
    """The game at the start of Run, every move having been made through the rules."""
    game = act(blank, do.Start("load"), catalog, rng).game
    while game.phase != "run":
        game = act(game, _choose(game, catalog, rng), catalog, rng).game
    # A table that draws no extra edges can end Load in pieces, which the GM then joins.
    while pairs := _bridges(game):
        edge = do.AddEdge(_sentence(game, pairs, catalog, rng), override=True)
        game = act(game, edge, catalog, rng).game
    notes = {idea.name: idea.note for idea in catalog.ideas}
    return replace(game, nodes=tuple(replace(n, note=notes.get(n.name)) for n in game.nodes))


def _choose(game: Game, catalog: Catalog, rng: Random) -> do.Action:
    move = next_up(game, catalog).moves[0]
    match move.type:
        case do.AddNode.type:
            return _node(game, catalog, rng)
        case do.AddEdge.type:
            return do.AddEdge(_sentence(game, _load_pairs(game), catalog, rng))
        case do.Mark.type:
            return _mark(game, move, rng)
        case do.Nominate.type:
            people = [node for node in game.nodes if node.name in move.choices]
            return do.Nominate(_pick(rng, people, (max(1, n.power) ** 2 for n in people)).name)
        case do.Bid.type if move.minimum is not None and rng.random() < _CHANCE_OF_BID:
            return do.Bid(move.minimum)
        case do.Complicate.type:
            pairs = _troubles(game, move.choices[0])
            return do.Complicate(_sentence(game, pairs, catalog, rng, trouble=True))
        case do.ExtraRound.type:
            return do.SkipRound()
        case do.AcceptNetwork.type:
            return do.AcceptNetwork()
        case do.EndTurn.type:
            return do.EndTurn()
    return do.Pass()


def _pick(rng: Random, items: Sequence[_T], weights: Iterable[float] | None = None) -> _T:
    return rng.choices(items, None if weights is None else list(weights))[0]


def _node(game: Game, catalog: Catalog, rng: Random) -> do.AddNode:
    wanted = catalog.step(game.step).kind
    kind = wanted or _pick(rng, _TIE_INS)
    unused = [idea for idea in catalog.ideas if idea.kind == kind and not game.node(idea.name)]
    if not unused:
        raise InputError(f"The idea lists have no {kind} left. Add some with a pack.")
    # The book's entries include living faiths and real agencies, which dice should not slander.
    invented = [idea for idea in unused if idea.source != "book"]
    return do.AddNode(_pick(rng, invented or unused).name, kind)


def _mark(game: Game, move: Move, rng: Random) -> do.Mark:
    """Nodes draw more votes than edges, and the newest most, so that the people get their share."""
    bang = BANG in move.choices
    fresh = game.nodes[-len(game.players) * 2 :]
    open_to = [item for item in game.elements if item.by != game.turn or not bang]
    weights = (12 if item in fresh else 2 if isinstance(item, Node) else 1 for item in open_to)
    return do.Mark(identity(_pick(rng, open_to, weights)), "!" if bang else "?")


def _bridges(game: Game) -> list[_Pair]:
    """Either way round, every pair that would join the smallest island to another."""
    groups = islands(game)
    others = [node for group in groups[:-1] for node in group]
    return _both_ways((node, other) for node in groups[-1] for other in others)


def _both_ways(pairs: Iterable[_Pair]) -> list[_Pair]:
    return [pair for a, b in pairs if a is not b for pair in ((a, b), (b, a))]


def _load_pairs(game: Game) -> list[_Pair]:
    new = game.nodes[-1]
    if isinstance(game.pending, LoadTurn) and not game.pending.tied:
        return _both_ways((new, other) for other in game.nodes)
    if bridges := _bridges(game):
        return bridges
    # The free edge goes to the least connected node, so that nothing is left dangling by a thread.
    degree = _degrees(game)
    loneliest = min(reversed(game.nodes[:-1]), key=lambda node: degree[node.name])
    return _both_ways((loneliest, other) for other in game.nodes)


def _troubles(game: Game, character: str) -> list[_Pair]:
    """A character's first complication comes from another player's character."""
    target = next(node for node in game.nodes if node.name == character)
    cast = [node for node in game.nodes if game.played_by(node) and node is not target]
    tied = any({*edge.ends} == {character, node.name} for edge in game.edges for node in cast)
    own = focus(game).character
    others = [n for n in game.nodes if n.kind in ("person", "organization") and n.name != own]
    return [(node, target) for node in (others if tied else cast) if node is not target]


def _degrees(game: Game) -> Counter[str]:
    return Counter(end for edge in game.edges for end in edge.ends)


def _sentence(
    game: Game, pairs: Sequence[_Pair], catalog: Catalog, rng: Random, trouble: bool = False
) -> Sentence:
    """A verb that suits both kinds, preferring nodes not yet joined and verbs not yet used."""
    joined = {frozenset(edge.ends) for edge in game.edges}
    used, degree = Counter(for_plural(edge.verb) for edge in game.edges), _degrees(game)
    plurals = {idea.name for idea in catalog.ideas if idea.plural}
    pairs = list(pairs)

    def sentence(verb: Verb, source: Node, target: Node) -> Sentence:
        words = for_plural(verb.verb) if source.name in plurals else verb.verb
        return Sentence(source.name, words, target.name)

    def appeal(pair: _Pair) -> float:
        names = frozenset(node.name for node in pair)
        return (0.001 if names in joined else 1) / (1 + sum(degree[name] for name in names))

    def fitness(verb: Verb) -> float:
        weight = _VERB_WEIGHTS[verb.verb_class] / 50.0 ** min(used[for_plural(verb.verb)], 3)
        return weight * (_LAST_RESORT if trouble and not verb.trouble else 1)

    while pairs:
        source, target = pair = _pick(rng, pairs, map(appeal, pairs))
        verbs = [
            verb
            for verb in catalog.verbs
            if source.kind in verb.subjects
            and target.kind in verb.objects
            and not (used[for_plural(verb.verb)] and game.edge(sentence(verb, *pair)))
        ]
        if verbs:
            return sentence(_pick(rng, verbs, map(fitness, verbs)), *pair)
        pairs.remove(pair)
    raise InputError("The verb lists have no verb left that suits these nodes. Add some.")
