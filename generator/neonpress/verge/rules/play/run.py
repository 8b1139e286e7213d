"""Run: a scene, in which the focus player declares a goal."""

from neonpress.core.limits import LOCAL
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.pending import Conflict, Hand
from neonpress.verge.rules.play import auction, link, load, turns
from neonpress.verge.rules.play.draft import Draft, Move, Next, focus
from neonpress.verge.rules.pools import in_words
from neonpress.verge.rules.quotes import barred, must_roll, quote


def next_up(game: Game, catalog: Catalog) -> Next:
    seat = focus(game)
    director = (game.gm.name,) if game.gm and not seat.gm else ()
    end = Move(do.EndTurn.type, "End the scene", also=director)
    if seat.arriving:
        purchase = auction.nomination(game, seat, "Buy a free person, at the reserve")
        text = f"{seat.name} joins: a turn of {catalog.steps[-1].title}, then a character."
        tasks = load.turn_moves(game, catalog, purchase or (end,))
        return Next((seat.name,), text, "verge.late-player", tasks)
    moves: list[Move] = []
    bar = next(barred(game, seat, catalog.options), None)
    if seat.gm:
        hers = tuple(node.name for node in game.nodes if game.controller(node) == seat.name)
        if hers and not bar:
            moves.append(Move(do.Declare.type, "Declare a goal, acting through a node", hers))
    elif seat.character:
        if not bar:
            moves.append(Move(do.Declare.type, "Declare a goal"))
        moves += auction.nomination(game, seat, "Change character, if the group agrees")
    else:
        moves += auction.nomination(game, seat, "Bid for a new character")
    text, rule = (bar.reason, bar.rule) if bar else (f"{seat.name}'s scene.", "verge.turns")
    return Next((seat.name,), text, rule, (*moves, end))


def play(draft: Draft, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place here."""
    if draft.focus.arriving:
        if not isinstance(action, do.Nominate | do.EndTurn):
            return load.write(draft, action)
        load.require_done(draft, "verge.late-player")
        draft.wait_for(None)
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
    text = f"{seat.name} sets out to {in_words(goal, terms.pool)}: {dice}."
    draft.say("goal", text, "verge.scene-goal", seat.name)
