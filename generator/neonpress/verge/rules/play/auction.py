"""Bidding for a character, in Link or to change character later."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, quoted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Node, Player
from neonpress.verge.rules.pending import Auction
from neonpress.verge.rules.play.draft import Draft, Move, Next, purse


def reserve(node: Node) -> int:
    return max(0, node.power)


def candidates(game: Game) -> tuple[Node, ...]:
    """The people whom no player plays or holds."""
    gm = game.gm.name if game.gm else None
    return tuple(node for node in game.nodes if node.may_be_person and game.controller(node) == gm)


def within_reach(game: Game, seat: Player) -> tuple[Node, ...]:
    """Those that she can afford; or, if she needs a character and can afford none, the cheapest."""
    free = candidates(game)
    ceiling = seat.purse
    if free and seat.character is None:
        ceiling = max(ceiling, min(map(reserve, free)))
    return tuple(node for node in free if reserve(node) <= ceiling)


def nomination(game: Game, seat: Player, text: str) -> tuple[Move, ...]:
    names = tuple(node.name for node in within_reach(game, seat))
    return (Move(do.Nominate.type, text, names, maximum=seat.purse),) if names else ()


def next_up(game: Game, auction: Auction) -> Next:
    name = auction.waiting[0]
    least = max(auction.bid + 1, reserve(scribe.find_node(game, auction.character)))
    moves = [Move(do.Pass.type, "Pass, for good")]
    if least <= purse(game, name):
        moves.insert(0, Move(do.Bid.type, "Bid", minimum=least, maximum=purse(game, name)))
    text = f"{auction.bidder} bids {auction.bid} for {auction.character}: {name} to answer."
    return Next((name,), text, "verge.auction", tuple(moves))


def nominate(draft: Draft, action: do.Nominate) -> Auction:
    game, seat = draft.game, draft.focus
    node = scribe.find_node(game, action.character)
    if seat.gm:
        raise Refusal("The GM plays no character of her own.", "verge.gm-link")
    if owner := game.played_by(node):
        raise Refusal(f"{quoted(node.name)} is already {owner.name}'s character.", "verge.auction")
    draft.require(node.may_be_person, f"{quoted(node.name)} is not a person.", "verge.characters")
    draft.require(
        node in candidates(game) or not node.may_be_person,
        f"{quoted(node.name)} is held by {node.controller}, and a new character must be free.",
        "verge.change-character",
    )
    least = reserve(node)
    if node in within_reach(game, seat):
        least = min(least, seat.purse)
    tokens = least if action.tokens is None else action.tokens
    others = () if seat.arriving else game.clockwise(seat.name)[1:]
    rivals = tuple(each.name for each in others if each in game.troupe and not each.character)
    return Auction(node.name, _offer(draft, seat, node, tokens, least), seat.name, rivals)


def answer(draft: Draft, auction: Auction, action: do.Bid | do.Pass) -> Auction:
    seat, rest = draft.seat(auction.waiting[0]), auction.waiting[1:]
    if isinstance(action, do.Pass):
        draft.say("pass", f"{seat.name} passes.", "verge.auction-details", seat.name)
        return replace(auction, waiting=rest)
    node = scribe.find_node(draft.game, auction.character)
    draft.require(action.tokens > auction.bid, f"A bid must beat {auction.bid}.", "verge.auction")
    tokens = _offer(draft, seat, node, action.tokens, reserve(node))
    still_in = {*rest, auction.bidder}
    waiting = (other.name for other in draft.game.clockwise(seat.name) if other.name in still_in)
    return Auction(node.name, tokens, seat.name, tuple(waiting))


def sell(draft: Draft, auction: Auction) -> None:
    winner = auction.bidder
    draft.charge(winner, auction.bid, f"for {auction.character}", "verge.auction")
    draft.game = scribe.cast(draft.game, draft.seat(winner), auction.character)
    draft.wait_for(None)
    draft.say("character", f"{winner} plays {auction.character}.", "verge.auction", winner)


def _offer(draft: Draft, seat: Player, node: Node, tokens: int, least: int) -> int:
    reason = f"The lowest bid for {quoted(node.name)} is {counted(least, 'token')}."
    draft.require(tokens >= least, reason, "verge.reserve")
    reason = f"{seat.name} has {counted(seat.purse, 'token')}, and cannot bid {tokens:,}."
    draft.require(tokens <= seat.purse, reason, "verge.auction-details")
    tokens = max(0, min(tokens, seat.purse))
    draft.say("bid", f"{seat.name} bids {tokens} for {node.name}.", "verge.auction", seat.name)
    return tokens
