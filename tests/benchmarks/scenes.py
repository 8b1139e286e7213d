"""How much of the sheet one scene can win: greedy bots play five rounds of Run, through the engine.

A bot takes the offered goals for control, the least opposed first, and bundles them into one goal.
Both sides buy all the dice they can, and amplify while they are behind.
"""

from random import Random

import neonpress
from neonpress.core.limits import LOCAL
from neonpress.verge import Control, act, conflict_odds, next_up, quote
from neonpress.verge import actions as do
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.hints import helpers, offers
from neonpress.verge.rules.play.draft import focus
from neonpress.verge.rules.play.results import outcome
from neonpress.verge.rules.quotes import MOST_EFFECTS
from neonpress.verge.services.generating import random_network
from tests.benchmarks.measuring import Row

ROUNDS = 5
MOST = 0.25


def shrewd(count, nodes, chance):
    """Goes for the most nodes on average."""
    return count * chance


def reckless(count, nodes, chance):
    """Goes for just over the limit, whatever the odds."""
    return count if count - 1 <= MOST * nodes else 0


def rows(folder, runs):
    content = neonpress.load_content()
    games, rules = tables(content), content.verge
    chained = sweeps(games, rules.with_options(goals_per_scene=100), shrewd, runs=1)
    for bot in (shrewd, reckless):
        shares = sweeps(games, rules, bot, runs)
        over = sum(share > MOST for share in shares)
        yield Row(
            f"The most of the sheet that a {bot.__name__} bot gains in a scene",
            f"{max(shares):.0%}",
            f"Shrewd, with goals chained: {max(chained):.0%}",
            f"{over} of {len(shares):,} scenes are over",
            f"at most {MOST:.0%}",
            not over,
        )


def tables(content):
    ready = [neonpress.read_network(path, content) for path in content.samples(NETWORK)]
    return ready + [
        random_network(content, seats, seed)[1] for seats in (3, 4, 5) for seed in (1, 2)
    ]


def sweeps(games, catalog, bot, runs):
    """For each scene played, the share of the sheet's nodes that its seat gained."""
    return [
        share
        for number, game in enumerate(games)
        for seed in range(runs)
        for share in _evening(game, catalog, Random(f"{number} {seed}"), bot)
    ]


def _evening(game, catalog, rng, bot):
    if not game.turn:
        game = act(game, do.Start(), catalog, rng).game
    for _ in range(ROUNDS * len(game.present)):
        before = _held(game)
        while goal := _greediest(game, catalog, bot):
            game = act(game, do.Declare(goal), catalog, rng).game
            while game.pending:
                game = act(game, _step(game, catalog), catalog, rng).game
        yield (_held(game) - before) / len(game.nodes)
        game = act(game, do.EndTurn(), catalog, rng).game


def _held(game):
    return sum(game.controller(node) == game.turn for node in game.nodes)


def _greediest(game, catalog, bot):
    seat, options = focus(game), catalog.options
    offered = offers.plans(game, seat, sorted(game.nodes, key=lambda n: n.value), catalog, LOCAL)
    takings = [plan[0] for _, plan in offered if len(plan) == 1 and isinstance(plan[0], Control)]
    held = helpers.backings(game, seat, offers.actors(game, seat))
    best, highest = None, 0
    for count in range(1, min(len(takings), MOST_EFFECTS) + 1):
        goal = offers.worded(game, seat, tuple(takings[:count]), held, catalog)
        quoted = quote(game, goal, catalog)
        if not quoted.legal:
            break
        terms, spare = quoted.terms, seat.purse - quoted.terms.price
        bought = min(options.max_bought_dice, spare // options.die_price)
        spare -= bought * options.die_price
        amplifies = min(options.max_amplifies, spare // options.amplify_price)
        against = min(terms.opposition.dice + options.max_bought_dice, LOCAL.dice)
        # The opponent's purse seldom pays for more than one answer.
        odds = conflict_odds(terms.pool.dice + bought, against, amplifies, min(amplifies, 1))
        if (appeal := bot(count, len(game.nodes), odds.win)) > highest:
            best, highest = goal, appeal
    return best


def _step(game, catalog):
    due, conflict = next_up(game, catalog), game.pending
    moves = {move.type: move for move in due.moves}
    match conflict.stage:
        case "objection":
            named = conflict.opponent.name
            return do.Contest(by=named if named in due.actors else due.actors[0])
        case "buy" if do.BuyDice.type in moves:
            return do.BuyDice(moves[do.BuyDice.type].maximum)
        case "roll":
            return do.RollDice()
        case "amplify" if do.Amplify.type in moves and outcome(conflict).winner != conflict.side:
            return do.Amplify()
        case "apply":
            return do.Apply()
    return do.Pass()
