"""Writing a settled conflict on the network, and paying for it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import Outcome, compare
from neonpress.verge.rules.effects import Attempt, attempt, drains_to_finish, fewest_drains
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Effect, Weaken
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play.draft import Draft, Way, focus

# A margin beyond this is a freak, and trying out each of its drains would slow a request.
_MOST_OTHER_WAYS = 9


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
    won, effects = outcome(conflict).winner == "player", _standing(conflict)
    if not effects:
        draft.say("effect", "The network stays as it is.", "verge.win" if won else "verge.loss")
    if shares is None:
        drains = _sharings(draft.game, conflict, draft.catalog)[-1]
    else:
        drains = _as_chosen(draft, conflict, effects, _margin(conflict), shares)
    _write(draft, try_out(draft.game, conflict, effects, drains, draft.catalog))
    draft.game = replace(draft.game, lost=not won)


def usual_shares(game: Game, conflict: Conflict, catalog: Catalog) -> list[int]:
    """The drains that each weakening gets if the player does not say."""
    return list(filter(None, _sharings(game, conflict, catalog)[-1]))


def ways_to_apply(game: Game, conflict: Conflict, catalog: Catalog) -> Iterator[Way]:
    """The usual way, and then each smaller number of drains."""
    *fewer, usual = _sharings(game, conflict, catalog)
    for drains in (usual, *reversed(fewer[:_MOST_OTHER_WAYS])):
        results = try_out(game, conflict, _standing(conflict), drains, catalog)
        price = _price(results)
        yield Way(_described(results, price), price, tuple(filter(None, drains)))


def _described(results: Sequence[Attempt | Lapse], price: int) -> str:
    done = [each for each in results if isinstance(each, Attempt)]
    if not done:
        return "Leave the network as it is"
    drains = sum(each.marks for each in done if isinstance(each.effect, Weaken))
    text = f"Write {counted(drains, 'drain') if drains else 'the result'}"
    text += f" and pay {counted(price, 'token')}"
    lapsed = [str(each.effect) for each in results if isinstance(each, Lapse)]
    return f"{text}, but do not {listed(lapsed, 'or')}" if lapsed else text


def _price(results: Sequence[Attempt | Lapse]) -> int:
    return sum(result.price for result in results if isinstance(result, Attempt))


def _margin(conflict: Conflict) -> int:
    result = outcome(conflict)
    return result.margin if result.winner == "player" else 0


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


def _sharings(game: Game, conflict: Conflict, catalog: Catalog) -> list[list[int]]:
    """The drains, one more each time, for as long as the player can pay.

    They go first to what is to be destroyed, and then evenly.
    """
    effects, margin = _standing(conflict), _margin(conflict)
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

    return ways[: bisect_left(ways, True, lo=1, key=too_dear)]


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
        draft.charge(name, _price(results), "for the changes", "verge.price")
    else:
        draft.charge(name, price, "instead of rolling", "verge.unopposed")
    settled = draft.game.goals_settled + 1
    draft.game = replace(draft.game, pending=None, lost=False, goals_settled=settled)
