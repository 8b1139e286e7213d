"""Who acts at each stage of a conflict, and what they may do."""

from collections.abc import Iterator

from neonpress.core.text import counted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import Conflict, Stage
from neonpress.verge.rules.play import wagers
from neonpress.verge.rules.play.draft import Move, Next, called, focus, purse
from neonpress.verge.rules.play.results import unopposed, ways_to_apply
from neonpress.verge.rules.quotes import must_roll

_PROMPTS: dict[Stage, tuple[str, str]] = {
    "objection": ("may object to the goal", "verge.opponent"),
    "unopposed": ("may pay instead of rolling", "verge.unopposed"),
    "buy": ("may buy dice", "verge.conflict-order"),
    "roll": ("rolls", "verge.conflict-order"),
    "signal": ("chooses a signal", "verge.conflict-order"),
    "amplify": ("may amplify", "verge.conflict-order"),
    "bribe": ("lost, and may offer a bribe", "verge.conflict-order"),
    "answer": ("answers the bribe", "verge.conflict-order"),
    "apply": ("applies the result", "verge.conflict-order"),
}


def next_up(game: Game, conflict: Conflict, catalog: Catalog) -> Next:
    prompt, rule = _PROMPTS[conflict.stage]
    moves = tuple(_moves(game, conflict, catalog))
    if conflict.stage == "objection" and focus(game).gm and (others := _others(game)):
        return Next(others, f"Any player {prompt}.", rule, moves)
    name = conflict.hand(conflict.side).name
    return Next((name,), f"{called(name)} {prompt}.", rule, moves)


def has_opponent(game: Game, conflict: Conflict) -> bool:
    """A player always has the GM to roll against. The GM needs a player."""
    return conflict.opponent.name is not None or not focus(game).gm


def can_be_rolled(game: Game, conflict: Conflict) -> bool:
    return has_opponent(game, conflict) or bool(_others(game))


def _moves(game: Game, conflict: Conflict, catalog: Catalog) -> Iterator[Move]:
    hand, options = conflict.hand(conflict.side), catalog.options
    match conflict.stage:
        case "objection":
            if can_be_rolled(game, conflict):
                text = "Object, and settle it with dice"
                yield Move(do.Contest.type, text, also=_bystanders(game, conflict))
            if not must_roll(conflict.goal):
                yield Move(do.Pass.type, "Let it happen")
            elif not can_be_rolled(game, conflict):
                yield Move(do.Withdraw.type, "Drop the goal, with nobody here to roll against")
        case "unopposed":
            _, price = unopposed(game, conflict, catalog)
            if price <= focus(game).purse:
                yield Move(do.Apply.type, f"Pay {counted(price, 'token')}")
            if can_be_rolled(game, conflict):
                yield Move(do.Contest.type, "Roll for it anyway", also=_others(game))
            yield Move(do.Withdraw.type, "Drop the goal")
        case "buy":
            if (most := wagers.most_dice(game, conflict, catalog)) > 0:
                text = f"Buy dice at {counted(options.die_price, 'token')} each"
                yield Move(do.BuyDice.type, text, minimum=1, maximum=most)
            yield Move(do.Pass.type, "Buy none")
            if conflict.side == "player":
                yield Move(do.Withdraw.type, "Drop the goal")
        case "roll":
            yield Move(do.RollDice.type, f"Roll {counted(hand.pool, 'die', 'dice')}")
        case "signal":
            faces = tuple(dict.fromkeys(map(str, hand.roll.dice if hand.roll else ())))
            yield Move(do.ChooseSignal.type, "Choose a face as the signal", faces)
            yield Move(do.Pass.type, "Keep the strongest signal")
        case "amplify":
            if not any(wagers.against_amplifying(game, conflict, catalog)):
                price_text = counted(options.amplify_price, "token")
                yield Move(do.Amplify.type, f"Reroll the noise for {price_text}")
            yield Move(do.Pass.type, "Let the dice lie")
        case "bribe":
            yield from _bribes(game, conflict, catalog)
            yield Move(do.Pass.type, "Accept the result")
        case "answer" if conflict.bribe:
            yield Move(do.AnswerBribe.type, wagers.bribe_terms(conflict, conflict.bribe))
        case "apply":
            yield Move(do.Apply.type, next(ways_to_apply(game, conflict, catalog)).text)


def _others(game: Game) -> tuple[str, ...]:
    """Everyone who may object, as each still may after another has passed."""
    return tuple(seat.name for seat in game.present if seat.name != game.turn)


def _bystanders(game: Game, conflict: Conflict) -> tuple[str, ...]:
    """Anyone may contest a player's goal, though the dice stay with its opponent."""
    others = (name for name in _others(game) if name != conflict.opponent.name)
    return () if focus(game).gm else tuple(others)


def _bribes(game: Game, conflict: Conflict, catalog: Catalog) -> Iterator[Move]:
    tokens = purse(game, conflict.hand(conflict.side).name)
    for number, effect in enumerate(conflict.goal.effects, 1):
        most = wagers.most_bribe(game, conflict, number, catalog)
        if isinstance(most, int) and most > 0:
            text = f"Offer tokens {wagers.AIMS[conflict.side]} {effect}"
            if price := tokens - most:
                text += f", on top of its price of {price}"
            yield Move(do.OfferBribe.type, text, (str(number),), 1, most)
