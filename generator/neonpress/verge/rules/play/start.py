"""Beginning play, or a phase of it."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.game import Game, Phase
from neonpress.verge.rules.play import link, load, turns
from neonpress.verge.rules.play.draft import Draft, Move, Next


def next_up(game: Game) -> Next:
    phase = _phase(game)
    start = Move(do.Start.type, f"Start at {phase.title()}", (phase,))
    seats = tuple(seat.name for seat in game.present)
    text = "Play has not started."
    if phase == "link" and (shortage := link.shortage(game)):
        text += f" {shortage}"
    return Next(seats, text, "verge.phases", (start,) if seats else ())


def begin(draft: Draft, action: do.Start) -> None:
    game = draft.game
    if not game.present:
        raise Refusal("Nobody is at the table: list the players.", "verge.friends")
    if game.turn is not None:
        draft.require(False, "Play has already started.", "verge.phases")
    phase = action.phase or _phase(game)
    first = draft.present_seat(action.first).name if action.first else None
    if phase != game.phase:
        game = replace(game, step=None, round=None)
    if phase != "run":
        seats = tuple(replace(seat, late=False) for seat in game.players)
        game = replace(game, players=seats, lost=False, goals_settled=0)
    draft.game = game
    if phase == "load":
        link.require_cast(game)
        load.begin(draft, first or game.present[0].name)
    elif phase == "link":
        link.pay_out(draft, [seat.name for seat in game.players if seat.tokens is None])
        link.begin(draft, first)
    else:
        seat = draft.seat(first or game.up_next or (game.troupe or game.present)[0].name)
        seat = game.following(seat.name) if seat.absent else seat
        turns.begin_run(draft, seat.name, linked=False)


def _phase(game: Game) -> Phase:
    if game.phase:
        return game.phase
    if not game.edges:
        return "load"
    return "run" if all(seat.character for seat in game.troupe) else "link"
