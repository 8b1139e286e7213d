"""Writing a settled conflict on the network, and paying for it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import Outcome, compare
from neonpress.verge.rules.effects import Attempt, attempt, drains_to_finish, fewest_drains
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Effect, Weaken
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play.draft import Draft, focus


@dataclass(frozen=True, slots=True)
class Lapse:
    effect: Effect
    refusal: Refusal


def outcome(conflict: Conflict) -> Outcome:
    """As the dice lie now."""
    if conflict.player.roll is None or conflict.opponent.roll is None:
        raise Refusal("Both sides have yet to roll.", "verge.conflict-order")
    return compare(conflict.player.roll, conflict.opponent.roll)


def try_out(
    game: Game,
    conflict: Conflict,
    effects: Sequence[Effect],
    drains: Sequence[int],
    catalog: Catalog,
) -> list[Attempt | Lapse]:
    """Each effect in order. One that is illegal or too dear when reached lapses, unpaid."""
    tokens = focus(game).purse
    results: list[Attempt | Lapse] = []
    for effect, share in zip(effects, drains, strict=True):
        try:
            tried = attempt(game, focus(game), effect, share, catalog)
        except Refusal as refusal:
            results.append(Lapse(effect, refusal))
            continue
        objections = list(tried.objections)
        if tried.price > tokens:
            reason = f"It costs {counted(tried.price, 'token')}, with {tokens} left to pay."
            objections.append(Refusal(reason, "verge.price"))
        if standing := [each for each in objections if each.rule not in conflict.waived]:
            results.append(Lapse(effect, standing[0]))
        else:
            results.append(tried)
            game, tokens = tried.after, max(0, tokens - tried.price)
    return results


def apply_roll(draft: Draft, conflict: Conflict, shares: Sequence[int] | None) -> None:
    result, effects = outcome(conflict), _standing(conflict)
    won = result.winner == "player"
    if not effects:
        draft.say("effect", "The network stays as it is.", "verge.win" if won else "verge.loss")
    margin = result.margin if won else 0
    if shares is None:
        drains = _shared_out(draft.game, conflict, effects, margin, draft.catalog)
    else:
        drains = _as_chosen(draft, conflict, effects, margin, shares)
    _write(draft, try_out(draft.game, conflict, effects, drains, draft.catalog))
    if not won and not draft.options.goals_after_loss:
        draft.game = replace(draft.game, lost=True)
        name = draft.focus.name
        draft.say("goal", f"{name} has no more goals in this scene.", "verge.after-loss", name)


def usual_shares(game: Game, conflict: Conflict, catalog: Catalog) -> list[int]:
    """The drains that each weakening gets if the player does not say."""
    result = outcome(conflict)
    margin = result.margin if result.winner == "player" else 0
    return list(filter(None, _shared_out(game, conflict, _standing(conflict), margin, catalog)))


def _standing(conflict: Conflict) -> list[Effect]:
    """The effects that the dice and any bribe leave to be written."""
    effects = list(conflict.goal.effects)
    bought = [effects.pop(conflict.bribe.effect - 1)] if conflict.bribe else []
    return effects if outcome(conflict).winner == "player" else bought


def unopposed(
    game: Game, conflict: Conflict, catalog: Catalog
) -> tuple[list[Attempt | Lapse], int]:
    """The results of not rolling, and the price: the opposing dice, or the usual price if more."""
    effects = conflict.goal.effects
    results = try_out(game, conflict, effects, fewest_drains(effects), catalog)
    prices = [result.price for result in results if isinstance(result, Attempt)]
    return results, max(sum(prices), conflict.opponent.pool) if prices else 0


def apply_unopposed(draft: Draft, conflict: Conflict) -> None:
    seat = draft.focus
    results, price = unopposed(draft.game, conflict, draft.catalog)
    reason = f"Not rolling costs {counted(price, 'token')}, and {seat.name} has {seat.purse}."
    draft.require(price <= seat.purse, reason, "verge.unopposed")
    _write(draft, results, price)


def _as_chosen(
    draft: Draft, conflict: Conflict, effects: Sequence[Effect], margin: int, shares: Sequence[int]
) -> list[int]:
    count = sum(fewest_drains(effects))
    if len(shares) != count or any(share < 1 for share in shares):
        reason = f"Give one share, of at least 1, for each weakening: there are {count}."
        raise Refusal(reason, "verge.win")
    most = max(margin, count)
    draft.require(sum(shares) <= most, f"The margin allows {counted(most, 'drain')}.", "verge.win")
    left = iter(shares)
    drains = [next(left) if isinstance(effect, Weaken) else 0 for effect in effects]
    bar = _beyond_means(draft.game, conflict, effects, drains, draft.catalog)
    if sum(shares) > count and bar:
        raise Refusal(f"Write fewer drains, or an effect would lapse. {bar.reason}", bar.rule)
    return drains


def _beyond_means(
    game: Game, conflict: Conflict, effects: Sequence[Effect], drains: list[int], catalog: Catalog
) -> Refusal | None:
    """Why so many drains could not be paid for, or find room on the sheet."""
    results = try_out(game, conflict, effects, drains, catalog)
    lapses = (result.refusal for result in results if isinstance(result, Lapse))
    return next((each for each in lapses if each.rule in ("verge.price", "verge.marks")), None)


def _shared_out(
    game: Game, conflict: Conflict, effects: Sequence[Effect], margin: int, catalog: Catalog
) -> list[int]:
    """First to what is to be destroyed, then evenly, for as long as the player can pay."""
    ways = [fewest_drains(effects)]
    weakenings = [index for index, share in enumerate(ways[0]) if share]
    needed = drains_to_finish(game, effects, catalog.options)
    for _ in range(margin - len(weakenings) if weakenings else 0):
        drains = ways[-1].copy()
        short = [index for index in weakenings if drains[index] < needed[index]]
        drains[short[0] if short else min(weakenings, key=drains.__getitem__)] += 1
        ways.append(drains)

    def too_dear(drains: list[int]) -> bool:
        return _beyond_means(game, conflict, effects, drains, catalog) is not None

    return ways[bisect_left(ways, True, lo=1, key=too_dear) - 1]


def _write(draft: Draft, results: Sequence[Attempt | Lapse], price: int | None = None) -> None:
    name = draft.focus.name
    for result in results:
        if isinstance(result, Lapse):
            text = f"{name} cannot {result.effect}. {result.refusal.reason}"
            draft.say("lapse", text, result.refusal.rule, name)
        else:
            draft.game = result.after
            by = f" by {result.marks}" if isinstance(result.effect, Weaken) else ""
            rule = draft.catalog.effect(result.effect.type).rule
            draft.say("effect", f"{name} gets to {result.effect}{by}.", rule, name)
    if price is None:
        usual = sum(result.price for result in results if isinstance(result, Attempt))
        draft.charge(name, usual, "for the changes", "verge.price")
    else:
        draft.charge(name, price, "instead of rolling", "verge.unopposed")
    draft.game = replace(draft.game, pending=None)
