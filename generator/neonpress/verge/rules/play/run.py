"""Run: a scene, in which the focus player declares goals until the GM ends it."""

from neonpress.core.limits import LOCAL
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.pending import Conflict, Hand
from neonpress.verge.rules.play import auction, link, turns
from neonpress.verge.rules.play.draft import Draft, Move, Next, focus
from neonpress.verge.rules.quotes import must_roll, quote


def next_up(game: Game) -> Next:
    seat = focus(game)
    moves: list[Move] = []
    if seat.gm:
        hers = tuple(node.name for node in game.nodes if game.controller(node) == seat.name)
        if hers:
            moves.append(Move(do.Declare.type, "Declare a goal, acting through a node", hers))
    elif seat.character:
        moves.append(Move(do.Declare.type, "Declare a goal"))
        moves += auction.nomination(game, seat, "Change character, if the group agrees")
    else:
        moves += auction.nomination(game, seat, "Bid for a new character")
    director = (game.gm.name,) if game.gm and not seat.gm else ()
    moves.append(Move(do.EndTurn.type, "End the scene", also=director))
    return Next((seat.name,), f"{seat.name}'s scene.", "verge.turns", tuple(moves))


def play(draft: Draft, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place here."""
    match action:
        case do.Declare(goal):
            _declare(draft, goal)
        case do.EndTurn():
            turns.end_turn(draft)
        case do.Nominate():
            draft.require(
                action.permission or draft.focus.character is None,
                "Changing character needs the group's permission.",
                "verge.change-character",
            )
            link.play(draft, action)
        case _:
            return False
    return True


def _declare(draft: Draft, goal: Goal) -> None:
    seat = draft.focus
    quoted = quote(draft.game, goal, draft.catalog)
    if (terms := quoted.terms) is None:
        raise quoted.refusals[0]
    for refusal in quoted.refusals:
        draft.require(False, refusal.reason, refusal.rule)
    conflict = Conflict(
        goal,
        # On the GM's turn, the players still have to settle which of them opposes.
        stage="buy" if must_roll(goal) and not seat.gm else "objection",
        side="player" if must_roll(goal) and not seat.gm else "opponent",
        player=Hand(seat.name, min(terms.pool.dice, LOCAL.dice)),
        opponent=Hand(terms.opponent, min(terms.opposition.dice, LOCAL.dice)),
        waived=tuple(dict.fromkeys(refusal.rule for refusal in quoted.refusals)),
    )
    draft.wait_for(conflict)
    dice = f"{conflict.player.pool} against {conflict.opponent.pool}"
    draft.say("goal", f"{seat.name} sets out to {goal}: {dice}.", "verge.scene-goal", seat.name)
