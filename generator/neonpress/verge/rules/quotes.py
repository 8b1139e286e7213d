"""What a goal would take, worked out before anyone rolls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from neonpress.core.limits import LOCAL
from neonpress.core.problems import Refusal
from neonpress.core.text import counted
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import FACES
from neonpress.verge.rules.effects import (
    Attempt,
    drains_to_finish,
    fewest_drains,
    rehearse,
    targets_of,
)
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Control, Goal, Weaken
from neonpress.verge.rules.network import Player
from neonpress.verge.rules.odds import margin_odds
from neonpress.verge.rules.options import Options
from neonpress.verge.rules.pools import Pool, opponent, opposing_pool, own_pool

MOST_EFFECTS = 20


@dataclass(frozen=True, slots=True)
class Terms:
    """The dice and prices of a goal.

    A win costs from `price` to `most_price`. Completing every effect takes a win by `margin`, and
    costs `full_price`. `unopposed_price` is None for a goal that must be rolled.
    """

    opponent: str | None
    pool: Pool
    opposition: Pool
    price: int
    most_price: int
    full_price: int
    unopposed_price: int | None
    margin: int
    win: Fraction
    complete: Fraction


@dataclass(frozen=True, slots=True)
class Quote:
    """`terms` is None when the goal names what is not there, or cannot be drawn."""

    player: str
    refusals: tuple[Refusal, ...]
    terms: Terms | None

    @property
    def legal(self) -> bool:
        return not self.refusals


def quote(game: Game, goal: Goal, catalog: Catalog, player: str | None = None) -> Quote:
    """For `player`, or else for the seat whose turn it is, or else for the first player."""
    catalog, roller = catalog.with_options(**game.options), roller_of(game, player)
    try:
        terms, refusals = _assess(game, roller, goal, catalog)
    except Refusal as refusal:
        return Quote(roller.name, (refusal,), None)
    return Quote(roller.name, refusals, terms)


def roller_of(game: Game, player: str | None) -> Player:
    if not game.players:
        raise Refusal("Nobody is at the table: list the players.", "verge.friends")
    first = (game.troupe or game.players)[0].name
    return scribe.find_player(game, player or game.turn or game.up_next or first)


def barred(game: Game, roller: Player, options: Options) -> Iterator[Refusal]:
    """What keeps her from declaring any goal at all."""
    if roller.absent:
        yield Refusal(f"{roller.name} is absent, and takes no turn.", "verge.absent-player")
    elif roller.name == game.turn and game.goals_settled >= options.goals_per_scene:
        had = "its goal" if options.goals_per_scene == 1 else f"its {options.goals_per_scene} goals"
        ending = "defeat" if game.lost else "ending"
        reason = f"{roller.name}'s scene has had {had}. Play out the {ending}."
        yield Refusal(reason, "verge.scene-details")


def tokens_for(game: Game, roller: Player) -> int | None:
    """Before play starts, tokens that nobody has counted are no bar."""
    return roller.purse if game.turn else roller.tokens


def least_price(game: Game, roller: Player, goal: Goal, catalog: Catalog) -> int:
    attempts = rehearse(game, roller, goal.effects, fewest_drains(goal.effects), catalog)
    return sum(tried.price for tried in attempts)


def must_roll(goal: Goal) -> bool:
    return any(isinstance(effect, Control) for effect in goal.effects)


def _assess(
    game: Game, roller: Player, goal: Goal, catalog: Catalog
) -> tuple[Terms, tuple[Refusal, ...]]:
    if not 1 <= len(goal.effects) <= MOST_EFFECTS:
        raise Refusal(f"A goal has from 1 to {MOST_EFFECTS} effects.", "verge.scene-goal")
    drains = drains_to_finish(game, goal.effects, catalog.options)
    attempts = rehearse(game, roller, goal.effects, drains, catalog)
    pool, against_pool = own_pool(game, roller, goal, targets_of(attempts), catalog.options)
    opposition = opposing_pool(game, attempts, catalog)
    full_price = sum(tried.price for tried in attempts)
    # Every weakening gets its first drain whatever the margin.
    margin = sum(drains) if drains != fewest_drains(goal.effects) else 0
    price = least_price(game, roller, goal, catalog) if margin else full_price

    refusals = list(barred(game, roller, catalog.options))
    refusals += (objection for tried in attempts for objection in tried.objections)
    refusals += (*_repeats(attempts), *against_pool)
    if (largest := max(pool.dice, opposition.dice)) > LOCAL.dice:
        reason = f"This takes a pool of {largest:,} dice, and the limit is {LOCAL.dice}."
        refusals.append(Refusal(reason, "verge.pool"))
    tokens = tokens_for(game, roller)
    if tokens is not None and tokens < price:
        reason = f"A win costs {counted(price, 'token')}, and {roller.name} has {tokens}."
        refusals.append(Refusal(reason, "verge.price"))

    sizes = min(pool.dice, LOCAL.dice), min(opposition.dice, LOCAL.dice)
    most_price = price + _spare_drains(goal, *sizes, catalog.options) * _dearest(attempts, catalog)
    can_finish = tokens is None or tokens >= full_price
    win = margin_odds(*sizes, 0)
    complete = margin_odds(*sizes, margin) if margin else win
    terms = Terms(
        opponent=opponent(game, roller, attempts),
        pool=pool,
        opposition=opposition,
        price=price,
        most_price=most_price if tokens is None else max(price, min(most_price, tokens)),
        full_price=full_price,
        unopposed_price=None if must_roll(goal) else max(price, sizes[1]),
        margin=margin,
        win=win,
        complete=complete if can_finish else Fraction(0),
    )
    return terms, tuple(refusals)


def _spare_drains(goal: Goal, pool: int, against: int, options: Options) -> int:
    """How many the widest margin allows, beyond the first of each weakening."""
    widest = pool + options.max_bought_dice - ceil(against / len(FACES))
    return max(0, widest - sum(fewest_drains(goal.effects)))


def _dearest(attempts: Sequence[Attempt], catalog: Catalog) -> int:
    """The most that one more drain can cost. It also raises a later price that goes by value."""

    def rate(tried: Attempt, per: str) -> int:
        rule = catalog.effect(tried.effect.type)
        return rule.rate(catalog.options) if rule.price_per == per else 0

    costs = [0]
    for index, tried in enumerate(attempts):
        if isinstance(tried.effect, Weaken):
            drained = targets_of([tried])
            later = (each for each in attempts[index + 1 :] if drained & targets_of([each]))
            costs.append(rate(tried, "mark") + sum(rate(each, "value") for each in later))
    return max(costs)


def _repeats(attempts: Sequence[Attempt]) -> Iterator[Refusal]:
    seen = set()
    for tried in attempts:
        key = tried.effect.type, targets_of([tried])
        if key in seen:
            reason = f"An effect appears once a target, so the goal cannot also {tried.effect}."
            yield Refusal(reason, "verge.win")
        seen.add(key)
