"""The way in: what may be done in a game, and the game that follows from doing it."""

from dataclasses import dataclass, replace
from random import Random

from neonpress.core.problems import Refusal
from neonpress.core.text import listed
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game, Phase
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play import conflict, conflict_moves, decrees, link, load, run, turns
from neonpress.verge.rules.play.consistency import faults
from neonpress.verge.rules.play.draft import Draft, Event, Move, Next, called


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    events: tuple[Event, ...]


def next_up(game: Game, catalog: Catalog) -> Next:
    """Who acts, and what they may do. The GM's decrees are always open, and are not listed."""
    catalog = catalog.with_options(**game.options)
    if game.turn is None:
        phase = _starting_phase(game)
        start = Move(do.Start.type, f"Start at {phase.title()}", (phase,))
        seats = tuple(seat.name for seat in game.players)
        text = "Play has not started."
        if phase == "link" and (shortage := link.shortage(game)):
            text += f" {shortage}"
        return Next(seats, text, "verge.phases", (start,) if seats else ())
    if game.phase == "load":
        return load.next_up(game, catalog)
    if isinstance(game.pending, Conflict):
        return conflict_moves.next_up(game, game.pending, catalog)
    return link.next_up(game) if game.phase == "link" or game.pending else run.next_up(game)


def act(game: Game, action: do.Action, catalog: Catalog, rng: Random) -> Played:
    """The game after an action, or a Refusal. A game that has not started is started first."""
    catalog = catalog.with_options(**game.options)
    draft = Draft(game, catalog, rng, action.override)
    if action.by is not None:
        action = replace(action, by=scribe.find_player(game, action.by).name)
    if isinstance(action, do.Decree):
        decrees.decree(draft, action)
    elif isinstance(action, do.Start):
        _start(draft, action)
    elif game.turn is None and action.override and isinstance(action, decrees.Writing):
        # A typed network may need mending before it can start.
        decrees.write_freely(draft, action)
    else:
        if game.turn is None:
            _start(draft, do.Start(first=action.by))
        _play(draft, action)
    # Only the GM can take a game somewhere that the rules would not.
    if (action.override or isinstance(action, do.Decree)) and (
        found := faults(draft.game, catalog)
    ):
        raise Refusal(f"Play could not go on after that. {found[0][1]}", decrees.RULE)
    return Played(draft.game, tuple(draft.events))


def _starting_phase(game: Game) -> Phase:
    if game.phase:
        return game.phase
    if not game.edges:
        return "load"
    return "run" if all(seat.character for seat in game.cast) else "link"


def _start(draft: Draft, action: do.Start) -> None:
    game = draft.game
    if not game.players:
        raise Refusal("Nobody is at the table: list the players.", "verge.friends")
    if game.turn is not None:
        draft.require(False, "Play has already started.", "verge.phases")
    phase = action.phase or _starting_phase(game)
    first = draft.seat(action.first).name if action.first else None
    if phase != game.phase:
        draft.game = replace(game, step=None, round=None)
    if phase == "load":
        link.require_cast(game)
        load.begin(draft, first or game.players[0].name)
    elif phase == "link":
        link.pay_out(draft, [seat.name for seat in game.players if seat.tokens is None])
        link.begin(draft, first)
    else:
        turns.begin_run(draft, first or (game.cast or game.players)[0].name, linked=False)


def _play(draft: Draft, action: do.Action) -> None:
    due = next_up(draft.game, draft.catalog)
    also = (name for move in due.moves if move.type == action.type for name in move.also)
    in_turn = action.by is None or action.by in (*due.actors, *also)
    if in_turn and _dispatch(draft, action):
        return
    if action.override and isinstance(action, decrees.Writing):
        decrees.write_freely(draft, action)
    elif in_turn:
        open_now = listed(list(dict.fromkeys(move.type for move in due.moves)), "or")
        rule = due.rule if draft.game.pending else "verge.phases"
        raise Refusal(f"This is not the moment for {action.type}. {due.text} Try {open_now}.", rule)
    else:
        _out_of_turn(draft, action, due)


def _out_of_turn(draft: Draft, action: do.Action, due: Next) -> None:
    game = draft.game
    reason = f"It is for {listed([called(name) for name in due.actors], 'or')} to act."
    draft.require(False, reason, due.rule)
    if game.pending is None and game.phase != "load":
        draft.game = replace(game, turn=action.by)
    # Elsewhere the GM can only have it done on behalf of whoever is due.
    if not _dispatch(draft, action):
        raise Refusal(f"This is not the moment for {action.type}. {due.text}", due.rule)


def _dispatch(draft: Draft, action: do.Action) -> bool:
    game = draft.game
    if game.phase == "load":
        return load.play(draft, action)
    if isinstance(game.pending, Conflict):
        return conflict.play(draft, game.pending, action)
    if game.phase == "link" or game.pending:
        return link.play(draft, action)
    return run.play(draft, action)
