"""Spending tokens in a conflict: what stands against buying dice, amplifying or a bribe."""

from collections.abc import Iterator

from neonpress.core.limits import LOCAL
from neonpress.core.problems import Refusal
from neonpress.core.text import counted
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import Side, against_times
from neonpress.verge.rules.effects import fewest_drains
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import Bribe, Conflict
from neonpress.verge.rules.play.draft import called, focus, purse
from neonpress.verge.rules.play.results import Lapse, outcome, try_out
from neonpress.verge.rules.quotes import least_price

# What a loser's bribe is for.
AIMS: dict[Side, str] = {"player": "to be allowed to", "opponent": "to drop the effect:"}


def spare_tokens(game: Game, conflict: Conflict, catalog: Catalog) -> int:
    """What the side to act may spend. The roller keeps back the least that a win would cost."""
    tokens = purse(game, conflict.hand(conflict.side).name)
    if conflict.side == "player":
        tokens -= least_price(game, focus(game), conflict.goal, catalog)
    return max(0, tokens)


def most_dice(game: Game, conflict: Conflict, catalog: Catalog) -> int:
    options = catalog.options
    most = min(options.max_bought_dice, LOCAL.dice - conflict.hand(conflict.side).pool)
    if options.die_price:
        most = min(most, spare_tokens(game, conflict, catalog) // options.die_price)
    return most


def against_buying(
    game: Game, conflict: Conflict, count: int, catalog: Catalog
) -> Iterator[Refusal]:
    options = catalog.options
    if count > options.max_bought_dice:
        most = counted(options.max_bought_dice, "die", "dice")
        yield Refusal(f"A side may buy at most {most}.", "verge.buy-dice")
    yield from _too_dear(game, conflict, count * options.die_price, catalog, "verge.buy-dice")


def against_amplifying(game: Game, conflict: Conflict, catalog: Catalog) -> Iterator[Refusal]:
    hand, options = conflict.hand(conflict.side), catalog.options
    if hand.roll and not hand.roll.noise:
        yield Refusal("Every die is already signal.", "verge.amplify")
    yield from against_times(
        hand.amplified + 1,
        conflict.player.amplified if conflict.side == "opponent" else None,
        options.max_amplifies,
    )
    yield from _too_dear(game, conflict, options.amplify_price, catalog, "verge.amplify-limits")


def most_bribe(game: Game, conflict: Conflict, effect: int, catalog: Catalog) -> int | Refusal:
    """The most that the loser can offer over an effect, or why it cannot be bought at all."""
    tokens = purse(game, conflict.hand(conflict.side).name)
    if conflict.side == "opponent":
        return tokens
    alone = conflict.goal.effects[effect - 1 : effect]
    (result,) = try_out(game, conflict, alone, fewest_drains(alone), catalog)
    return result.refusal if isinstance(result, Lapse) else tokens - result.price


def bribe_terms(conflict: Conflict, bribe: Bribe) -> str:
    loser: Side = "opponent" if outcome(conflict).winner == "player" else "player"
    offer = f"{called(conflict.hand(loser).name)} offers {counted(bribe.tokens, 'token')}"
    return f"{offer} {AIMS[loser]} {conflict.goal.effects[bribe.effect - 1]}."


def _too_dear(
    game: Game, conflict: Conflict, cost: int, catalog: Catalog, rule: str
) -> Iterator[Refusal]:
    name, spare = conflict.hand(conflict.side).name, spare_tokens(game, conflict, catalog)
    if cost > spare:
        kept = " to spare beyond the price of a win" if spare < purse(game, name) else ""
        reason = f"That costs {counted(cost, 'token')}, and {called(name)} has {spare}{kept}."
        yield Refusal(reason, rule)
