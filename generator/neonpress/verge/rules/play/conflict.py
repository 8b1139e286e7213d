"""A conflict, stage by stage: object, buy, roll, choose signals, amplify, bribe, apply."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from neonpress.core.limits import LOCAL
from neonpress.core.problems import Refusal
from neonpress.core.replies import Thrower
from neonpress.core.text import counted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import dice
from neonpress.verge.rules.dice import Roll, Side, victory
from neonpress.verge.rules.pending import Bribe, Conflict, Hand, Stage
from neonpress.verge.rules.play import results, wagers
from neonpress.verge.rules.play.conflict_moves import can_be_rolled, has_opponent
from neonpress.verge.rules.play.draft import Draft, Event, called
from neonpress.verge.rules.quotes import must_roll

_OTHER: dict[Side, Side] = {"player": "opponent", "opponent": "player"}


def play(draft: Draft, conflict: Conflict, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place at this stage."""
    match conflict.stage, action:
        case "objection" | "unopposed", do.Contest():
            _contest(draft, conflict, action.by)
        case "objection", do.Pass():
            reason = "Control is never taken without a roll."
            draft.require(not must_roll(conflict.goal), reason, "verge.unopposed")
            text = f"{action.by} does not object." if action.by else "Nobody objects."
            draft.say("pass", text, "verge.unopposed")
            _go(draft, conflict, "unopposed", "player")
        case "unopposed", do.Apply():
            results.apply_unopposed(draft, conflict)
        case "objection" | "unopposed" | "buy", do.Withdraw() if _may_drop(draft, conflict):
            draft.say("goal", f"{draft.focus.name} drops the goal.", "verge.scene-details")
            draft.wait_for(None)
        case "buy", do.BuyDice(count):
            _buy(draft, conflict, count)
        case "buy", do.Pass():
            _buy(draft, conflict, 0)
        case "roll", do.RollDice(faces):
            _roll(draft, conflict, faces)
        case "signal", do.ChooseSignal(frequency):
            _choose(draft, conflict, frequency)
        case "signal", do.Pass():
            _choose(draft, conflict, None)
        case "amplify", do.Amplify(faces):
            _amplify(draft, conflict, faces)
        case "amplify", do.Pass():
            _let_lie(draft, conflict)
        case "bribe", do.OfferBribe(tokens, effect):
            _offer(draft, conflict, Bribe(tokens, effect))
        case "bribe", do.Pass():
            draft.say("pass", f"{called(_acting(conflict).name)} offers no bribe.", "verge.bribe")
            _go(draft, conflict, "apply", "player")
        case "answer", do.AnswerBribe(accept):
            _answer(draft, conflict, accept)
        case "apply", do.Apply(shares):
            results.apply_roll(draft, conflict, shares)
        case _:
            return False
    return True


def _may_drop(draft: Draft, conflict: Conflict) -> bool:
    return conflict.side == "player" or not can_be_rolled(draft.game, conflict)


def _acting(conflict: Conflict) -> Hand:
    return conflict.hand(conflict.side)


def _with(conflict: Conflict, hand: Hand) -> Conflict:
    if conflict.side == "player":
        return replace(conflict, player=hand)
    return replace(conflict, opponent=hand)


def _go(draft: Draft, conflict: Conflict, stage: Stage, side: Side) -> None:
    draft.wait_for(replace(conflict, stage=stage, side=side))


def _uphold(draft: Draft, objections: Iterable[Refusal]) -> None:
    for objection in objections:
        draft.require(False, objection.reason, objection.rule)


def _lying(conflict: Conflict) -> Roll:
    if (roll := _acting(conflict).roll) is None:
        raise Refusal("The dice have not been rolled.", "verge.conflict-order")
    return roll


def _thrower(faces: Sequence[int] | None) -> Thrower:
    return "server" if faces is None else "table"


def _show(
    draft: Draft, conflict: Conflict, roll: Roll, did: str, rule: str, by: Thrower | None = None
) -> Conflict:
    hand = _acting(conflict)
    text = f"{called(hand.name)} {did} {dice.digits(roll.dice)}: signal {dice.digits(roll.signal)}."
    draft.events.append(Event("roll", text, rule, hand.name, roll=roll, thrown_by=by))
    return _with(conflict, replace(hand, roll=roll))


def _contest(draft: Draft, conflict: Conflict, by: str | None) -> None:
    if conflict.stage == "unopposed" and not has_opponent(draft.game, conflict):
        # The GM asks for dice that nobody else wants, so the next player rolls them.
        by = draft.game.following(draft.focus.name).name if by in (None, draft.focus.name) else by
    if by not in (None, conflict.player.name):
        if draft.focus.gm or draft.override:
            conflict = replace(conflict, opponent=replace(conflict.opponent, name=by))
        elif by != conflict.opponent.name:
            draft.say("goal", f"{by} objects.", "verge.conflict", by)
    if not has_opponent(draft.game, conflict):
        raise Refusal("On the GM's turn a player must object: say which.", "verge.opponent")
    name = conflict.opponent.name
    draft.say("goal", f"{called(name)} opposes.", "verge.opponent", name)
    _go(draft, conflict, "buy", "player")


def _buy(draft: Draft, conflict: Conflict, count: int) -> None:
    hand = _acting(conflict)
    if not 0 <= count <= LOCAL.dice - hand.pool:
        reason = f"A pool holds {LOCAL.dice} dice: buy from 0 to {LOCAL.dice - hand.pool}."
        raise Refusal(reason, "verge.buy-dice")
    _uphold(draft, wagers.against_buying(draft.game, conflict, count, draft.catalog))
    bought = counted(count, "die", "dice") if count else "no dice"
    draft.say("bid" if count else "pass", f"{called(hand.name)} buys {bought}.", "verge.buy-dice")
    draft.charge(hand.name, count * draft.options.die_price, "for dice", "verge.buy-dice")
    conflict = _with(conflict, replace(hand, pool=hand.pool + count, bought=count))
    _go(draft, conflict, "buy" if conflict.side == "player" else "roll", _OTHER[conflict.side])


def _roll(draft: Draft, conflict: Conflict, faces: Sequence[int] | None) -> None:
    hand = _acting(conflict)
    roll = dice.roll(hand.pool, draft.rng) if faces is None else dice.read_roll(faces)
    reason = f"The pool is {counted(hand.pool, 'die', 'dice')}, not {len(roll.dice)}."
    draft.require(len(roll.dice) == hand.pool, reason, "verge.pool")
    conflict = _with(conflict, replace(hand, pool=len(roll.dice)))
    conflict = _show(draft, conflict, roll, "rolls", "verge.signal", _thrower(faces))
    _go(draft, conflict, "roll" if conflict.side == "player" else "signal", "opponent")


def _choose(draft: Draft, conflict: Conflict, frequency: int | None) -> None:
    roll = dice.read_roll(_lying(conflict).dice, frequency)
    conflict = _show(draft, conflict, roll, "chooses from", "verge.choose-signal")
    if conflict.side == "opponent":
        _go(draft, conflict, "signal", "player")
    else:
        _go(draft, conflict, "amplify", _OTHER[results.outcome(conflict).winner])


def _amplify(draft: Draft, conflict: Conflict, faces: Sequence[int] | None) -> None:
    _uphold(draft, wagers.against_amplifying(draft.game, conflict, draft.catalog))
    roll = dice.amplify(_lying(conflict), draft.rng if faces is None else faces)
    hand = _acting(conflict)
    draft.charge(hand.name, draft.options.amplify_price, "to amplify", "verge.amplify-limits")
    conflict = _with(conflict, replace(hand, amplified=hand.amplified + 1))
    conflict = _show(draft, conflict, roll, "amplifies to", "verge.amplify", _thrower(faces))
    _go(draft, replace(conflict, passed=False), "amplify", _OTHER[conflict.side])


def _let_lie(draft: Draft, conflict: Conflict) -> None:
    name = _acting(conflict).name
    draft.say("pass", f"{called(name)} lets the dice lie.", "verge.amplify-limits", name)
    if not conflict.passed:
        _go(draft, replace(conflict, passed=True), "amplify", _OTHER[conflict.side])
        return
    result = results.outcome(conflict)
    winner, narrator = conflict.hand(result.winner).name, conflict.hand(result.narrator).name
    text = f"{called(winner)} {victory(result.margin)}. {called(narrator)} narrates."
    draft.events.append(Event("outcome", text, "verge.winner", winner, outcome=result))
    _go(draft, replace(conflict, passed=False), "bribe", _OTHER[result.winner])


def _offer(draft: Draft, conflict: Conflict, bribe: Bribe) -> None:
    name, effects = _acting(conflict).name, conflict.goal.effects
    if not 1 <= bribe.effect <= len(effects):
        reason = f"Name one of the goal's effects by its number, from 1 to {len(effects)}."
        raise Refusal(reason, "verge.bribe-details")
    most = wagers.most_bribe(draft.game, conflict, bribe.effect, draft.catalog)
    if isinstance(most, Refusal):
        raise Refusal(f"That effect would lapse by itself. {most.reason}", most.rule)
    if not 1 <= bribe.tokens <= most:
        reason = f"A bribe is at least 1 token, and {called(name)} can spare {max(0, most)}."
        raise Refusal(reason, "verge.bribe-details")
    draft.say("bribe", wagers.bribe_terms(conflict, bribe), "verge.bribe", name)
    _go(draft, replace(conflict, bribe=bribe), "answer", _OTHER[conflict.side])


def _answer(draft: Draft, conflict: Conflict, accept: bool) -> None:
    winner, loser = _acting(conflict).name, conflict.hand(_OTHER[conflict.side]).name
    text = f"{called(winner)} {'takes' if accept else 'refuses'} the bribe."
    draft.say("bribe", text, "verge.bribe", winner)
    if accept and conflict.bribe:
        draft.charge(loser, conflict.bribe.tokens, "as a bribe", "verge.bribe")
        draft.give(winner, conflict.bribe.tokens, "as a bribe", "verge.bribe")
    _go(draft, conflict if accept else replace(conflict, bribe=None), "apply", "player")
