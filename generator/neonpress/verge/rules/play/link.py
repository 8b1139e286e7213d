"""Link: the auctions, then the complications. Run comes back here when a character changes."""

from collections.abc import Container
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.cashout import cash_out
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import Auction, Complications, Debt
from neonpress.verge.rules.play import auction, complications, turns
from neonpress.verge.rules.play.draft import Draft, Next, focus

AUCTION, COMPLICATIONS = STEPS = ("auction", "complications")


def shortage(game: Game) -> str | None:
    """Why the auctions could not give everyone a character, if they could not."""
    wanted = sum(seat.character is None for seat in game.troupe)
    free = len(auction.candidates(game))
    if free >= wanted:
        return None
    return (
        f"The network has {counted(free, 'free person', 'free people')} for "
        f"{counted(wanted, 'player')} without a character. Add more people."
    )


def require_cast(game: Game) -> None:
    if not game.troupe:
        raise Refusal("The game needs a player besides the GM.", "verge.gm-link")


def pay_out(draft: Draft, names: Container[str]) -> None:
    for share in cash_out(draft.game, draft.options):
        if share.player in names:
            why = f"at cash-out ({share.from_nodes} for nodes, {share.from_edges} for edges)"
            draft.give(share.player, share.tokens, why, "verge.cash-out")


def begin(draft: Draft, first: str | None = None) -> None:
    require_cast(draft.game)
    if reason := shortage(draft.game):
        raise Refusal(reason, "verge.auction")
    draft.game = replace(draft.game, phase="link", round=None, opener=None, pending=None)
    draft.say("phase", "Link begins.", "verge.link")
    _carry_on(draft, first or draft.game.troupe[0].name)


def resume(draft: Draft) -> None:
    """Go on from wherever the GM's changes have left Link, or wait for her to add what it lacks."""
    game = draft.game
    if not game.troupe or shortage(game):
        draft.game = replace(game, step=None, turn=None, pending=None)
        draft.say("phase", "Link waits for a player, or for a free person.", "verge.auction")
    elif game.step == COMPLICATIONS and all(seat.character for seat in game.troupe):
        owed = game.pending.owed if isinstance(game.pending, Complications) else ()
        owe(draft, owed, game.troupe[0].name)
    else:
        draft.wait_for(None)
        _carry_on(draft, game.troupe[0].name)


def next_up(game: Game) -> Next:
    if isinstance(game.pending, Auction):
        return auction.next_up(game, game.pending)
    if isinstance(game.pending, Complications):
        return complications.next_up(game, game.pending)
    moves = auction.nomination(game, focus(game), "Choose a character, and open the bidding")
    return Next((game.turn,), f"{game.turn} chooses a character.", "verge.auction", moves)


def play(draft: Draft, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place here."""
    match draft.game.pending, action:
        case None, do.Nominate() as nomination:
            after_bid(draft, auction.nominate(draft, nomination))
        case Auction() as sale, do.Bid() | do.Pass() as answer:
            after_bid(draft, auction.answer(draft, sale, answer))
        case Complications() as due, do.Complicate() as edge:
            owe(draft, complications.complicate(draft, due, edge), due.owed[0].by)
        case Complications() as due, do.Pass():
            owe(draft, complications.excuse(draft, due), due.owed[0].by)
        case _:
            return False
    return True


def after_bid(draft: Draft, sale: Auction) -> None:
    if sale.waiting:
        draft.wait_for(sale)
        return
    arriving = draft.focus.arriving
    auction.sell(draft, sale)
    if arriving:
        turns.collect_income(draft)
    if draft.game.phase == "link":
        _carry_on(draft, sale.bidder)
    else:
        owed = complications.debts(draft.game, sale.bidder)
        owe(draft, tuple(debt for debt in owed if debt.to == sale.bidder), sale.bidder)


def _carry_on(draft: Draft, last_winner: str) -> None:
    waiting = [seat for seat in draft.game.troupe if seat.character is None]
    if not waiting:
        draft.game = replace(draft.game, step=COMPLICATIONS)
        draft.say("step", "Everyone has a character.", "verge.complications")
        owe(draft, complications.debts(draft.game, last_winner), last_winner)
        return
    most = max(seat.purse for seat in waiting)
    richest = [seat.name for seat in waiting if seat.purse == most]
    name = richest[int(draft.rng.random() * len(richest))]
    draft.game = replace(draft.game, step=AUCTION, turn=name)
    if len(richest) > 1:
        text = f"{listed(richest)} tie for richest, and the die picks {name} to choose."
        draft.say("turn", text, "verge.auction-details", name)
    else:
        draft.say("turn", f"{name} is the richest, and chooses.", "verge.auction", name)


def owe(draft: Draft, owed: tuple[Debt, ...], last_to_draw: str) -> None:
    """Debts lapse if either player has left, or there is no character left to complicate."""
    characters = {seat.name: seat.character for seat in draft.game.troupe}
    owed = tuple(debt for debt in owed if debt.by in characters and characters.get(debt.to))
    draft.wait_for(Complications(owed) if owed else None)
    if draft.game.phase != "link":
        return
    if owed:
        draft.game = replace(draft.game, turn=owed[0].by)
    else:
        turns.begin_run(draft, last_to_draw, linked=True)
