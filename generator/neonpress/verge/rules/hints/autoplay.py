"""Playing Load and Link from the idea and verb lists, to give a table a world ready for Run."""

from dataclasses import replace
from random import Random

from neonpress.core.problems import InputError
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.hints import ideas
from neonpress.verge.rules.hints.ideas import Pair, pick
from neonpress.verge.rules.network import Sentence
from neonpress.verge.rules.play.engine import act, next_up

# Most bidders let a character go, and keep their tokens for Run.
_CHANCE_OF_BID = 1 / 3


def autoplay(blank: Game, catalog: Catalog, rng: Random) -> Game:
    """The game at the start of Run, every move having been made through the rules."""
    game = act(blank, do.Start("load"), catalog, rng).game
    while game.phase != "run":
        game = act(game, _choose(game, catalog, rng), catalog, rng).game
    # A table that draws no extra edges can end Load in pieces, which the GM then joins.
    while pairs := ideas.bridges(game):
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
            return do.AddEdge(_sentence(game, ideas.load_pairs(game), catalog, rng))
        case do.Mark.type:
            return ideas.mark(game, move, rng)
        case do.Nominate.type:
            people = [node for node in game.nodes if node.name in move.choices]
            return do.Nominate(pick(rng, people, (max(1, n.power) ** 2 for n in people)).name)
        case do.Bid.type if move.minimum is not None and rng.random() < _CHANCE_OF_BID:
            return do.Bid(move.minimum)
        case do.Complicate.type:
            pairs = ideas.troubles(game, move.choices[0])
            return do.Complicate(_sentence(game, pairs, catalog, rng, trouble=True))
        case do.ExtraRound.type:
            return do.SkipRound()
        case do.AcceptNetwork.type:
            return do.AcceptNetwork()
        case do.EndTurn.type:
            return do.EndTurn()
    return do.Pass()


def _node(game: Game, catalog: Catalog, rng: Random) -> do.AddNode:
    kind = catalog.step(game.step).kind or pick(rng, ideas.TIE_INS)
    if name := ideas.name(game, kind, catalog, rng):
        return do.AddNode(name, kind)
    raise InputError(f"The idea lists have no {kind} left. Add some with a pack.")


def _sentence(
    game: Game, pairs: list[Pair], catalog: Catalog, rng: Random, trouble: bool = False
) -> Sentence:
    if found := ideas.sentence(game, pairs, catalog, rng, trouble):
        return found
    raise InputError("The verb lists have no verb left that suits these nodes. Add some.")
