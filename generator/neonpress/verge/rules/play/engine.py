"""The way in: what may be done in a game, and the game that follows from doing it."""

from dataclasses import dataclass, replace
from random import Random

from neonpress.core.problems import Refusal
from neonpress.core.text import listed
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import Auction, Complications, Conflict
from neonpress.verge.rules.play import conflict, conflict_moves, decrees, link, load, run, start
from neonpress.verge.rules.play.consistency import faults
from neonpress.verge.rules.play.draft import Draft, Event, Next, called
from neonpress.verge.rules.recording import changes_between, recorded


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    events: tuple[Event, ...]


def next_up(game: Game, catalog: Catalog) -> Next:
    """Who acts, and what they may do. The GM's decrees are always open, and are not listed."""
    catalog = catalog.with_options(**game.options)
    if game.turn is None:
        return start.next_up(game)
    if game.phase == "load":
        return load.next_up(game, catalog)
    if isinstance(game.pending, Conflict):
        return conflict_moves.next_up(game, game.pending, catalog)
    return link.next_up(game) if _linking(game) else run.next_up(game, catalog)


def act(game: Game, action: do.Action, catalog: Catalog, rng: Random) -> Played:
    """The game after an action, or a Refusal. A game that has not started is started first."""
    catalog = catalog.with_options(**game.options)
    draft = Draft(game, catalog, rng, action.override)
    if action.by is not None:
        seat = scribe.find_player(game, action.by)
        action = replace(action, by=seat.name)
        if action.override and not seat.gm:
            reason = f"Only the GM may set a rule aside, and {seat.name} is not the GM."
            raise Refusal(reason, decrees.RULE)
    if isinstance(action, do.Decree):
        decrees.decree(draft, action)
    elif isinstance(action, do.Start):
        start.begin(draft, action)
    elif game.turn is None and action.override and isinstance(action, decrees.Writing):
        # A typed network may need mending before it can start.
        decrees.write_freely(draft, action)
    else:
        if game.turn is None:
            start.begin(draft, do.Start(first=action.by))
        _play(draft, action)
    # Only the GM can take a game somewhere that the rules would not.
    if (action.override or isinstance(action, do.Decree)) and (
        found := faults(draft.game, catalog)
    ):
        raise Refusal(f"Play could not go on after that. {found[0][1]}", decrees.RULE)
    # A new name is recorded where it is given: from here, it would look like another thing.
    if not isinstance(action, do.Rename):
        draft.game = recorded(draft.game, changes_between(game, draft.game))
    return Played(draft.game, tuple(draft.events))


def _linking(game: Game) -> bool:
    return game.phase == "link" or isinstance(game.pending, Auction | Complications)


def _play(draft: Draft, action: do.Action) -> None:
    due = next_up(draft.game, draft.catalog)
    also = (name for move in due.moves if move.type == action.type for name in move.also)
    in_turn = action.by is None or action.by in (*due.actors, *also)
    if in_turn and _dispatch(draft, action):
        return
    if action.override and isinstance(action, decrees.Writing):
        decrees.write_freely(draft, action)
    elif in_turn:
        rule = due.rule if draft.game.pending else "verge.phases"
        raise Refusal(_not_now(due), rule)
    else:
        _out_of_turn(draft, action, due)


def _out_of_turn(draft: Draft, action: do.Action, due: Next) -> None:
    game = draft.game
    draft.present_seat(action.by or "")
    reason = f"It is for {listed([called(name) for name in due.actors], 'or')} to act."
    draft.require(False, reason, due.rule)
    # A goal through a node is the GM's own. Anything else she does for whoever is due.
    hers = isinstance(action, do.Declare) and action.goal.through
    if hers and game.phase == "run" and game.pending is None:
        draft.game = replace(game, turn=action.by, lost=False, goals_settled=0)
    if not _dispatch(draft, action):
        raise Refusal(_not_now(due), due.rule)


def _not_now(due: Next) -> str:
    open_now = listed([f"“{move.text}”" for move in due.moves], "or")
    return f"This is not the moment for that. {due.text} Try {open_now}."


def _dispatch(draft: Draft, action: do.Action) -> bool:
    game = draft.game
    if game.phase == "load":
        return load.play(draft, action)
    if isinstance(game.pending, Conflict):
        return conflict.play(draft, game.pending, action)
    if _linking(game):
        return link.play(draft, action)
    return run.play(draft, action)
