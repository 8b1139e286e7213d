"""Several actions as one, and playing on through the steps at which nobody has a choice."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from random import Random

from neonpress.core.problems import Refusal
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import Auction, Conflict
from neonpress.verge.rules.play.draft import Event, Next
from neonpress.verge.rules.play.engine import Played, act, next_up
from neonpress.verge.rules.play.results import usual_shares

# Enough for any one conflict or auction in which nobody chooses, and a bound on a request's cost.
MOST_STEPS = 16


@dataclass(frozen=True, slots=True)
class Pace:
    """The stages of a conflict at which to pass even if there is a choice, and to stop anyway."""

    pass_at: Container[str] = ()
    stop_at: Container[str] = ()


def act_all(
    game: Game,
    actions: Sequence[do.Action],
    catalog: Catalog,
    source: Callable[[Game], Random],
    pace: Pace | None = None,
) -> Played:
    """All the actions or none. With a `pace`, play goes on by itself wherever they leave a gap."""
    catalog = catalog.with_options(**game.options)
    events: list[Event] = []
    steps_left = MOST_STEPS

    def take(game: Game, action: do.Action) -> Game:
        played = act(game, action, catalog, source(game))
        events.extend(played.events)
        return played.game

    def play_on(game: Game, wanted: do.Action | None) -> Game:
        nonlocal steps_left
        while pace and steps_left and isinstance(game.pending, Auction | Conflict):
            due = next_up(game, catalog)
            if (wanted and _fits(wanted, due)) or not (step := _foregone(game, due, pace, catalog)):
                break
            game, steps_left = take(game, step), steps_left - 1
        return game

    for number, action in enumerate(actions, 1):
        try:
            game = take(play_on(game, action), action)
        except Refusal as refusal:
            which = f"Action {number} of {len(actions)} is refused, so none is taken. "
            raise Refusal(which * (len(actions) > 1) + refusal.reason, refusal.rule) from None
    game = play_on(game, None)
    return Played(game, tuple(events))


def _fits(action: do.Action, due: Next) -> bool:
    if isinstance(action, do.Decree) or action.override:
        return True
    moves = (move for move in due.moves if move.type == action.type)
    return any(action.by in (None, *due.actors, *move.also) for move in moves)


def _foregone(game: Game, due: Next, pace: Pace, catalog: Catalog) -> do.Action | None:
    conflict = game.pending if isinstance(game.pending, Conflict) else None
    stage, types = conflict.stage if conflict else None, [move.type for move in due.moves]
    if stage in pace.stop_at:
        return None
    one_face = stage == "signal" and len(due.moves[0].choices) == 1
    if do.Pass.type in types and (len(types) == 1 or one_face or stage in pace.pass_at):
        return do.Pass()
    if types == [do.Contest.type] and len(due.actors) == 1:
        return do.Contest(by=due.actors[0])
    if stage == "roll":
        return do.RollDice()
    if conflict and stage == "apply":
        shares = usual_shares(game, conflict, catalog)
        # More drains cost more tokens, so how many to write is the player's choice.
        return do.Apply() if sum(shares) == len(shares) or stage in pace.pass_at else None
    return None
