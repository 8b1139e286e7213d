"""Who is at the table: players who join, leave, stay away or change places."""

from dataclasses import replace

from neonpress.core.limits import LOCAL
from neonpress.core.problems import Refusal
from neonpress.core.text import quoted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.evenings import NAME_IN_RECORD, Before, Change, sat_together
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Player
from neonpress.verge.rules.pending import Auction, Complications, Conflict
from neonpress.verge.rules.play import link, load, turns
from neonpress.verge.rules.play.draft import Draft
from neonpress.verge.rules.play.renaming import rename_player

RULE = "verge.friends"


def free_name(game: Game, typed: str, own: Player | None = None) -> str:
    name = scribe.as_written(typed, "A player needs a name", scribe.LONGEST_PLAYER, RULE)
    if (twin := game.player(name)) and twin != own:
        raise Refusal(f"Somebody at the table is already called {quoted(twin.name)}.", RULE)
    return name


def rename(game: Game, seat: Player, typed: str) -> Game:
    """She is the same person, so the record of every evening follows."""
    old, new = seat.name, free_name(game, typed, seat)
    record = ((each.type, each.player) for evening in game.evenings for each in evening.changes)
    if sat_together(record, old, new):
        raise Refusal(NAME_IN_RECORD.format(quoted(new)), RULE)

    def follow(change: Change) -> Change:
        player = new if change.player == old else change.player
        was = new if change.type == "control" and change.was == old else change.was
        if before := change.before:
            then = rename_player(Game(None, before.players, before.nodes, before.edges), seat, new)
            before = Before(then.players, then.nodes, then.edges)
        return replace(change, player=player, was=was, before=before)

    evenings = (replace(e, changes=tuple(map(follow, e.changes))) for e in game.evenings)
    return replace(rename_player(game, seat, new), evenings=tuple(evenings))


def join(draft: Draft, action: do.AddPlayer) -> None:
    game, position = draft.game, action.position
    name = free_name(game, action.name)
    if len(game.players) >= LOCAL.seats:
        raise Refusal(f"The table is full: the limit is {LOCAL.seats} seats.", RULE)
    under_way = game.phase in ("link", "run")
    late = under_way and not action.gm
    draft.game = replace(game, players=(*game.players, Player(name, late=late)))
    draft.say("override", f"{name} joins the table.", "verge.late-player" if late else RULE, name)
    if under_way:
        poorest = min((seat.purse for seat in game.cast), default=0)
        draft.set_tokens(name, poorest, "to match the poorest player", "verge.late-player")
    if position is None and late and game.turn:
        # So that the next scene is hers.
        position = game.players.index(draft.focus) + 2
    change(draft, do.SetSeat(name, gm=action.gm or None, position=position))


def leave(draft: Draft, name: str) -> None:
    name = draft.seat(name).name
    draft.say("override", f"{name} leaves the table.", RULE, name)
    if draft.game.turn:
        _step_out(draft, name)
    game, seat = draft.game, draft.seat(name)
    if game.opener == name:
        game = replace(game, opener=game.clockwise(name)[1].name)
    others = tuple(other for other in game.players if other != seat)
    draft.game = rename_player(replace(game, players=others), seat, None)


def change(draft: Draft, action: do.SetSeat) -> None:
    name = draft.seat(action.player).name
    if action.position is not None:
        seats = [seat for seat in draft.game.players if seat.name != name]
        seats.insert(max(0, action.position - 1), draft.seat(name))
        draft.game = replace(draft.game, players=tuple(seats))
        number = seats.index(draft.seat(name)) + 1
        draft.say("override", f"{name} takes seat {number}.", RULE, name)
    if action.gm is not None and action.gm != draft.seat(name).gm:
        draft.game = _with_gm(draft.game, name if action.gm else None)
        draft.say("override", f"{name} is {'the GM' if action.gm else 'a player'}.", RULE, name)
    if action.absent is not None:
        state = "away" if action.absent else "back"
        draft.say("override", f"{name} is {state}.", "verge.absent-player", name)
        if action.absent:
            _step_out(draft, name)
        else:
            draft.game = draft.game.with_player(replace(draft.seat(name), absent=False))
    if draft.seat(name).gm and draft.seat(name).absent:
        reason = "The GM rolls for whoever is away, so make somebody who is here the GM."
        raise Refusal(reason, "verge.absent-player")


def _with_gm(game: Game, name: str | None) -> Game:
    """The nodes of the old GM and of the new one are the GM's, whoever that is."""
    holders = {name, game.gm.name if game.gm else None} - {None}
    nodes = (replace(n, controller=None) if n.controller in holders else n for n in game.nodes)
    seats = (
        replace(seat, gm=True, character=None, late=False)
        if seat.name == name
        else replace(seat, gm=False)
        for seat in game.players
    )
    return replace(game, players=tuple(seats), nodes=tuple(nodes))


def _step_out(draft: Draft, name: str) -> None:
    """Mark her absent, and see that play waits for nothing from her."""
    draft.game = game = draft.game.with_player(replace(draft.seat(name), absent=True))
    if game.turn is None:
        return
    if not game.present:
        raise Refusal("Nobody would be left at the table.", "verge.absent-player")
    gm = game.gm.name if game.gm and not game.gm.absent else None
    match game.pending:
        case Conflict(opponent=hand) as conflict if hand.name == name and gm != game.turn:
            draft.wait_for(replace(conflict, opponent=replace(hand, name=gm)))
        case Conflict() as conflict if name in (game.turn, conflict.opponent.name):
            draft.call_off()
        case Auction() as sale if name in (game.turn, sale.bidder):
            draft.call_off()
        case Auction() as sale:
            waiting = tuple(other for other in sale.waiting if other != name)
            link.after_bid(draft, replace(sale, waiting=waiting))
        case Complications(owed):
            link.owe(draft, owed, (game.troupe or game.present)[0].name)
    if draft.game.turn != name:
        return
    if draft.game.phase == "load":
        load.vacate(draft)
    elif draft.game.phase == "link":
        link.resume(draft)
    else:
        turns.end_turn(draft)
