"""Whether a game's phase, step, turn and open business fit together, so that play can go on."""

from collections.abc import Iterator

from neonpress.core.problems import Refusal
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.verge.rules.catalog import LOAD_CHECK, Catalog
from neonpress.verge.rules.dice import compare
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import STAGES, Auction, Complications, Conflict, LoadTurn
from neonpress.verge.rules.play import link
from neonpress.verge.rules.play.draft import focus, purse
from neonpress.verge.rules.quotes import least_price

# Where in the saved game the fault lies, and what it is.
Fault = tuple[tuple[str | int, ...], str]
_OF_A_SCENE = ("lost", "goals_settled")


def faults(game: Game, catalog: Catalog) -> list[Fault]:
    """Every name in the game is taken to be that of one of its seats or nodes."""
    return list(_frame(game, catalog)) or list(_business(game, catalog))


def _frame(game: Game, catalog: Catalog) -> Iterator[Fault]:
    keys = ("step", "round", "opener", "turn", "pending", *_OF_A_SCENE)
    stated = [key for key in keys if getattr(game, key)]
    if game.phase is None:
        if stated:
            yield (stated[0],), f"{stated[0]} needs a phase: add phase: load, link or run."
        return
    if not game.players:
        yield ("phase",), "A game in play needs seats: list the players."
    for key in ("round", "opener"):
        if key in stated and game.phase != "load":
            yield (key,), f"Only Load has this. Remove {key}."
    for key in _OF_A_SCENE:
        if key in stated and game.phase != "run":
            yield (key,), f"Only a scene of Run has this. Remove {key}."
    if game.turn and focus(game).absent:
        yield ("turn",), f"{game.turn} is absent, so it cannot be her turn. Name the next seat."
    if game.turn is None:
        for key in ("opener", "pending", *_OF_A_SCENE):
            if key in stated:
                yield (key,), f"{key} belongs to a game in progress: add turn, or remove {key}."
    steps = {
        "load": (*(step.id for step in catalog.steps), LOAD_CHECK),
        "link": link.STEPS,
        "run": (),
    }[game.phase]
    if game.step is None:
        if steps and game.turn:
            yield ("phase",), f"Say which step is in play: {listed(steps, 'or')}."
    elif not steps:
        yield ("step",), "Run has no steps. Remove step."
    elif game.step not in steps:
        hint = did_you_mean(game.step, steps) or f" Use {listed(steps, 'or')}."
        yield ("step",), f"{game.phase.title()} has no step {quoted(game.step)}.{hint}"
    repeated = [step.id for step in catalog.steps if step.repeated]
    if game.phase == "load" and (game.round or 1) > 1 and game.step not in repeated:
        yield ("round",), "This step has only one round. Remove round."


def _business(game: Game, catalog: Catalog) -> Iterator[Fault]:
    pending = game.pending
    if game.phase == "link" and game.step:
        yield from _link(game)
    if pending is None:
        return
    loading = game.phase == "load" or (game.phase == "run" and focus(game).arriving)
    belongs = {
        LoadTurn: game.step != LOAD_CHECK,
        Auction: game.phase == "run" or game.step == link.AUCTION,
        Complications: game.phase == "run" or game.step == link.COMPLICATIONS,
        Conflict: game.phase == "run",
    }
    if not belongs[type(pending)] or loading != isinstance(pending, LoadTurn):
        yield ("pending", "type"), "This cannot be open in this phase and step. Remove pending."
        return
    for path, message in _pending(game, catalog):
        yield ("pending", *path), message


def _link(game: Game) -> Iterator[Fault]:
    seat = focus(game) if game.turn else None
    if seat and seat.gm:
        yield ("turn",), "The GM sits out Link, so it cannot be her turn."
    elif seat and seat.arriving:
        yield ("turn",), f"{seat.name} is late, and joins in Run, so it cannot be her turn."
    elif game.step == link.COMPLICATIONS:
        if waiting := [other.name for other in game.troupe if other.character is None]:
            yield ("step",), f"Complications wait for a character for {listed(waiting)}."
        elif seat and game.pending is None:
            yield ("turn",), "No complications are owed: remove turn, or list them in pending."
    elif seat and seat.character:
        yield ("turn",), f"{seat.name} already has a character, so cannot open an auction."
    elif seat and (reason := link.shortage(game)):
        yield ("step",), reason


def _pending(game: Game, catalog: Catalog) -> Iterator[Fault]:
    match game.pending:
        case LoadTurn(node, tied, edges):
            if node is not None and game.node(node) is None:
                yield ("node",), f"{quoted(node)}, this turn's node, must be on the network."
            if tied and (node is None or not edges):
                yield ("tied",), "A node is tied in only once there is a node and an edge."
        case Auction() as auction:
            yield from _auction(game, auction)
        case Complications(owed):
            characters = {seat.name: seat.character for seat in game.cast}
            for index, debt in enumerate(owed):
                if debt.by not in characters or debt.by == debt.to or not characters.get(debt.to):
                    yield ("owed", index), "One player complicates another player's character."
            if game.phase == "link" and owed[0].by != game.turn:
                yield ("owed", 0, "by"), f"It is {game.turn}'s turn, so she comes first here."
        case Conflict() as conflict:
            yield from _sides(game, conflict)
            yield from list(_dice(conflict)) or _order(game, conflict)
            try:
                least_price(game, focus(game), conflict.goal, catalog)
            except Refusal as refusal:
                yield ("goal",), refusal.reason


def _auction(game: Game, auction: Auction) -> Iterator[Fault]:
    node = game.node(auction.character)
    if node is None or game.played_by(node):
        yield ("character",), f"{quoted(auction.character)} must be a node that nobody plays."
    bidders = (auction.bidder, *auction.waiting)
    may_bid = {seat.name for seat in game.cast if not seat.character or seat.name == game.turn}
    if len(set(bidders)) < len(bidders) or not may_bid.issuperset(bidders):
        yield ("waiting",), "Each bidder appears once, and is a player in want of a character."
    if auction.bid > purse(game, auction.bidder):
        yield ("bid",), f"{auction.bidder} does not have the {auction.bid} tokens of this bid."


def _sides(game: Game, conflict: Conflict) -> Iterator[Fault]:
    if conflict.player.name != game.turn:
        yield ("player",), f"It is {game.turn}'s turn, so that is the player's name."
    if conflict.opponent.name == game.turn:
        yield ("opponent",), "Nobody opposes her own goal."
    undecided = focus(game).gm and conflict.stage in ("objection", "unopposed")
    if conflict.opponent.name is None and game.gm and not undecided:
        yield ("opponent",), "The opponent needs a name."


def _dice(conflict: Conflict) -> Iterator[Fault]:
    past_rolling = STAGES.index(conflict.stage) > STAGES.index("roll")
    half_way = (conflict.stage, conflict.side) == ("roll", "opponent")
    for side, hand, rolled in (
        ("player", conflict.player, past_rolling or half_way),
        ("opponent", conflict.opponent, past_rolling),
    ):
        if rolled != (hand.roll is not None):
            has = "has rolled, so needs" if rolled else "has not rolled, so has no"
            yield (side,), f"At the {conflict.stage} stage, the {side} {has} dice."
        elif hand.roll and len(hand.roll.dice) != hand.pool:
            yield (side, "dice"), f"The pool is {hand.pool}, so give that many dice."
        elif hand.roll and not hand.roll.strength:
            yield (side, "frequency"), "The frequency must be a face that the dice show."


def _order(game: Game, conflict: Conflict) -> Iterator[Fault]:
    due = {"objection": "opponent", "unopposed": "player", "apply": "player"}
    loser = conflict.player
    if conflict.player.roll and conflict.opponent.roll:
        won = compare(conflict.player.roll, conflict.opponent.roll).winner == "player"
        due["answer"], due["bribe"] = ("player", "opponent") if won else ("opponent", "player")
        loser = conflict.opponent if won else conflict.player
    if (side := due.get(conflict.stage, conflict.side)) != conflict.side:
        yield ("side",), f"At the {conflict.stage} stage, it is the {side} who acts."
    if conflict.passed and conflict.stage != "amplify":
        yield ("passed",), "Only the amplify stage has this. Remove passed."
    if (bribe := conflict.bribe) is None:
        if conflict.stage == "answer":
            yield ("stage",), "There is no bribe to answer."
    elif conflict.stage not in ("answer", "apply"):
        yield ("bribe",), "A bribe comes only after the dice are settled."
    elif bribe.effect > len(conflict.goal.effects):
        yield ("bribe", "effect"), "The goal has no effect with this number."
    elif conflict.stage == "answer" and bribe.tokens > purse(game, loser.name):
        yield ("bribe", "tokens"), "The loser does not have the tokens of this bribe."
