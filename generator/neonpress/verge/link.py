"""Link: the auctions, then the complications. Run comes back here when a character changes."""

from collections.abc import Container
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed
from neonpress.verge import actions as do
from neonpress.verge import auction, complications, turns
from neonpress.verge.cashout import cash_out
from neonpress.verge.game import Game
from neonpress.verge.pending import Auction, Complications, Debt
from neonpress.verge.table import Next, Table, focus

AUCTION, COMPLICATIONS = STEPS = ("auction", "complications")


def shortage(game: Game) -> str | None:
    """Why the auctions could not give everyone a character, if they could not."""
    wanted = sum(seat.character is None for seat in game.cast)
    free = len(auction.candidates(game))
    if free >= wanted:
        return None
    return (
        f"The network has {counted(free, 'free person', 'free people')} for "
        f"{counted(wanted, 'player')} without a character. Add more people."
    )


def require_cast(game: Game) -> None:
    if not game.cast:
        raise Refusal("The game needs a player besides the GM.", "verge.gm-link")


def pay_out(table: Table, names: Container[str]) -> None:
    for share in cash_out(table.game, table.options):
        if share.player in names:
            why = f"at cash-out ({share.from_nodes} for nodes, {share.from_edges} for edges)"
            table.give(share.player, share.tokens, why, "verge.cash-out")


def begin(table: Table, first: str | None = None) -> None:
    require_cast(table.game)
    if reason := shortage(table.game):
        raise Refusal(reason, "verge.auction")
    table.game = replace(table.game, phase="link", round=None, opener=None, pending=None)
    table.say("phase", "Link begins.", "verge.link")
    _carry_on(table, first or table.game.cast[0].name)


def next_up(game: Game) -> Next:
    if isinstance(game.pending, Auction):
        return auction.next_up(game, game.pending)
    if isinstance(game.pending, Complications):
        return complications.next_up(game, game.pending)
    moves = auction.nomination(game, focus(game), "Choose a character, and open the bidding")
    return Next((game.turn,), f"{game.turn} chooses a character.", "verge.auction", moves)


def play(table: Table, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place here."""
    match table.game.pending, action:
        case None, do.Nominate() as nomination:
            _after_bid(table, auction.nominate(table, nomination))
        case Auction() as sale, do.Bid() | do.Pass() as answer:
            _after_bid(table, auction.answer(table, sale, answer))
        case Complications() as due, do.Complicate() as edge:
            _owe(table, complications.complicate(table, due, edge), due.owed[0].by)
        case Complications() as due, do.Pass():
            _owe(table, complications.excuse(table, due), due.owed[0].by)
        case _:
            return False
    return True


def _after_bid(table: Table, sale: Auction) -> None:
    if sale.waiting:
        table.wait_for(sale)
        return
    auction.sell(table, sale)
    if table.game.phase == "link":
        _carry_on(table, sale.bidder)
    else:
        owed = complications.debts(table.game, sale.bidder)
        _owe(table, tuple(debt for debt in owed if debt.to == sale.bidder), sale.bidder)


def _carry_on(table: Table, last_winner: str) -> None:
    waiting = [seat for seat in table.game.cast if seat.character is None]
    if not waiting:
        table.game = replace(table.game, step=COMPLICATIONS)
        table.say("step", "Everyone has a character.", "verge.complications")
        _owe(table, complications.debts(table.game, last_winner), last_winner)
        return
    most = max(seat.purse for seat in waiting)
    richest = [seat.name for seat in waiting if seat.purse == most]
    name = richest[int(table.rng.random() * len(richest))]
    table.game = replace(table.game, step=AUCTION, turn=name)
    if len(richest) > 1:
        text = f"{listed(richest)} tie for richest, and the die picks {name} to choose."
        table.say("turn", text, "verge.auction-details", name)
    else:
        table.say("turn", f"{name} is the richest, and chooses.", "verge.auction", name)


def _owe(table: Table, owed: tuple[Debt, ...], last_to_draw: str) -> None:
    table.wait_for(Complications(owed) if owed else None)
    if table.game.phase != "link":
        return
    if owed:
        table.game = replace(table.game, turn=owed[0].by)
    else:
        turns.begin_run(table, last_to_draw, linked=True)
