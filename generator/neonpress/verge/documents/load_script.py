"""Load and Link for the example: three seats' choices, played through the engine."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from neonpress.verge.rules import actions as do
from neonpress.verge.rules.catalog import LOAD_CHECK, Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import BANG, MOST_MARKS
from neonpress.verge.rules.network import Edge, Element, NodeKind, Player, Sentence
from neonpress.verge.rules.pending import Auction
from neonpress.verge.rules.play import auction, link, load
from neonpress.verge.rules.play.engine import act, next_up


class Plan(NamedTuple):
    """A turn: a node, the edge that ties it in and one more, and what she likes of the others'."""

    node: str
    edges: tuple[str, ...] = ()
    likes: str = ""


# Seats, names and verbs are ids in the words, and no verb is used twice. A row is a round, with a
# plan for each seat. The figure has the same rows, so an edge joins neighbours here.
SEATS = ("ada", "bo", "gm")
ROWS = (
    (Plan("leasing"), Plan("drones"), Plan("faces")),
    (
        Plan("debt", ("debt justifies leasing", "drones reclaim leasing"), "soul faces drones"),
        Plan("commons", ("commons defies drones", "commons mocks debt"), "debt leasing reclaim"),
        Plan("soul", ("soul forbids faces", "drones enforce soul"), "leasing leasing drones"),
    ),
    (
        Plan("halcyon", ("halcyon funds debt", "ferry robs halcyon"), "ferry raids commons"),
        Plan("ferry", ("ferry preaches commons", "ferry flouts soul"), "debt faces enforce"),
        Plan("office", ("office upholds soul", "office raids ferry"), "ferry mocks flouts"),
    ),
    (
        Plan("juno", ("juno owes halcyon", "juno supplies ferry"), "ferry office preaches"),
        Plan("static", ("static leads ferry", "static trusts juno"), "juno owes halcyon"),
        Plan("vesper", ("vesper serves office", "vesper suspects static"), "juno static trusts"),
    ),
    (
        Plan("mama", ("mama forgets juno", "static loves mama"), "vesper judge defies"),
        Plan("kit", ("kit betrays static", "kit nurses mama"), "forgets halcyon funds"),
        Plan("judge", ("judge fears vesper", "judge shields static"), "halcyon owes leads"),
    ),
    (
        Plan("ledger", ("mama hides ledger", "kit covets ledger"), "mask wears summons"),
        Plan("mask", ("kit wears mask", "judge bribes kit"), "fears suspects office"),
        Plan("court", ("judge haunts court", "court summons kit"), "betrays kit bribes"),
    ),
)
_KINDS: list[NodeKind] = ["technology", "ideology", "organization", "person", "person", "thing"]
_WANTED = ("juno", "static")
_TROUBLE = {"ada": "halcyon sues", "bo": "vesper hunts"}
_BO_STOPS = 4  # tokens above the reserve


class Turn(NamedTuple):
    """An action, who took it, and the game as it found it and as it left it."""

    seat: str
    action: do.Action
    before: Game
    after: Game


def play(catalog: Catalog) -> Iterator[Turn]:
    """Up to the start of Run; or of Link, if a pack's steps leave too few people for it."""
    rng = Random(0)
    game = Game(players=tuple(Player(seat, gm=seat == "gm") for seat in SEATS))
    game = act(game, do.Start("load"), catalog, rng).game
    while game.phase != "run" and not (game.step == LOAD_CHECK and link.shortage(game)):
        seat = next_up(game, catalog).actors[0] or ""
        action = _choice(game, seat, catalog)
        before, game = game, act(game, action, catalog, rng).game
        yield Turn(seat, action, before, game)


def _choice(game: Game, seat: str, catalog: Catalog) -> do.Action:
    move = next_up(game, catalog).moves[0]
    match move.type:
        case do.AddNode.type:
            return _node(game, seat, catalog)
        case do.AddEdge.type:
            return do.AddEdge(_edge(game))
        case do.Mark.type if BANG in move.choices:
            liked = _liked(game, seat, catalog)
            return do.Mark(liked.sentence if isinstance(liked, Edge) else liked.name)
        case do.Mark.type:
            return do.EndTurn()
        case do.ExtraRound.type:
            return do.SkipRound()
        case do.Nominate.type:
            return do.Nominate(next(n for n in (*_WANTED, *move.choices) if n in move.choices))
        case do.Bid.type:
            return _bid(game, seat, move.minimum or 0, move.maximum or 0)
        case do.Complicate.type:
            source, verb = _TROUBLE[seat].split()
            source = source if game.node(source) else game.nodes[0].name
            return do.Complicate(Sentence(source, verb, move.choices[0]))
    return do.ACTIONS[move.type]()


# A table whose options ask for more than is planned gets nodes and edges that are only numbered.
def _node(game: Game, seat: str, catalog: Catalog) -> do.AddNode:
    kind = load.step_of(game, catalog).kind
    for planned, row in zip(_KINDS, ROWS, strict=True):
        node = row[SEATS.index(seat)].node
        if kind in (planned, None) and not game.node(node):
            return do.AddNode(node, planned)
    return do.AddNode(str(len(game.nodes)), kind)


def _plan(game: Game) -> Plan:
    """Of the turn under way, whose node is the newest."""
    node = game.nodes[-1].name
    return next((plan for row in ROWS for plan in row if plan.node == node), Plan(node))


def _edge(game: Game) -> Sentence:
    plan, tied = _plan(game), load.done_so_far(game).tied
    for edge in (Sentence(*words.split()) for words in plan.edges):
        ends = edge.source, edge.target
        if all(map(game.node, ends)) and not game.edge(edge) and (tied or plan.node in ends):
            return edge
    return Sentence(plan.node, str(len(game.edges)), game.nodes[0].name)


def _liked(game: Game, seat: str, catalog: Catalog) -> Element:
    """Her likes in turn; failing that, whatever has the fewest marks."""
    others = {
        each.verb if isinstance(each, Edge) else each.name: each
        for each in game.elements
        if each.by != seat and each.value < MOST_MARKS
    }
    placed = load.done_so_far(game).points // catalog.options.bang_cost
    likes = [others[id] for id in _plan(game).likes.split() if id in others]
    return likes[placed] if placed < len(likes) else min(others.values(), key=lambda e: e.value)


def _bid(game: Game, seat: str, least: int, most: int) -> do.Action:
    """Ada means to win, and Bo to make her pay."""
    assert isinstance(game.pending, Auction)
    person = game.node(game.pending.character)
    assert person
    if seat == "ada":
        return do.Bid(min(least + 1, most))
    return do.Bid(least) if least < auction.reserve(person) + _BO_STOPS else do.Pass()
