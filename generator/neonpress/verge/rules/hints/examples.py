"""Each open move with an example that is legal now, and what each of its fields may hold."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import get_args

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import Refusal
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import FACES
from neonpress.verge.rules.game import Game, Phase
from neonpress.verge.rules.goals import CreateEdge, CreateNode, Destroy, Weaken
from neonpress.verge.rules.hints import helpers, ideas, offers
from neonpress.verge.rules.network import KINDS, Edge, Node
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play import auction, link, load
from neonpress.verge.rules.play.draft import Field, Move, Next, Way, focus
from neonpress.verge.rules.play.engine import act, next_up
from neonpress.verge.rules.play.results import usual_shares, ways_to_apply
from neonpress.verge.rules.quotes import MOST_EFFECTS

Hint = tuple[do.Action, dict[str, Field]]


def next_in_full(game: Game, catalog: Catalog, limits: Limits = LOCAL) -> Next:
    """As `next_up`, with examples and fields, less any move that cannot be made in any way."""
    catalog = catalog.with_options(**game.options)
    due, moves = next_up(game, catalog), []
    for move in due.moves:
        if hint := _hint(game, move, catalog, limits):
            example, fields = hint
            if seats := tuple(filter(None, (*due.actors, *move.also))):
                fields["by"] = Field("string", False, seats)
            example, ways = replace(example, by=due.actors[0]), _ways(game, catalog)
            moves.append(replace(move, example=example, fields=fields, ways=ways))
    return replace(due, moves=tuple(moves))


def _ways(game: Game, catalog: Catalog) -> tuple[Way, ...]:
    if isinstance(conflict := game.pending, Conflict) and conflict.stage == "apply":
        return tuple(ways_to_apply(game, conflict, catalog))
    return ()


def _hint(game: Game, move: Move, catalog: Catalog, limits: Limits) -> Hint | None:
    if isinstance(game.pending, Conflict):
        return _in_conflict(game, game.pending, move, catalog)
    rng, room = ideas.source_for(game, move.type), len(game.edges) < limits.edges
    match move.type:
        case do.Start.type:
            return _start(game, move, catalog, rng)
        case do.AcceptNetwork.type if not _legal(game, do.AcceptNetwork(), catalog, rng):
            return None
        case do.AddNode.type:
            return _node(game, catalog, rng) if len(game.nodes) < limits.nodes else None
        case do.AddEdge.type:
            return _edge(game, move, catalog, rng) if room else None
        case do.Complicate.type:
            return _complication(game, move, catalog, rng) if room else None
        case do.Mark.type:
            return _mark(game, move, rng)
        case do.Nominate.type:
            return _nomination(game, move)
        case do.Bid.type:
            return do.Bid(move.minimum or 0), {"tokens": _number(move)}
        case do.Declare.type:
            return _declaration(game, catalog, limits, rng)
    return do.ACTIONS[move.type](), {}


def _in_conflict(game: Game, conflict: Conflict, move: Move, catalog: Catalog) -> Hint:
    hand = conflict.hand(conflict.side)
    match move.type:
        case do.BuyDice.type:
            return do.BuyDice(1), {"count": _number(move)}
        case do.RollDice.type:
            return do.RollDice(), {"dice": _dice(hand.pool)}
        case do.Amplify.type if hand.roll:
            return do.Amplify(), {"dice": _dice(len(hand.roll.noise))}
        case do.ChooseSignal.type if hand.roll:
            faces = Field("integer", values=tuple(map(int, move.choices)))
            return do.ChooseSignal(hand.roll.frequency), {"frequency": faces}
        case do.OfferBribe.type:
            effect = int(move.choices[0])
            fields = {"tokens": _number(move), "effect": Field("integer", effect > 1, (effect,))}
            return do.OfferBribe(1, effect), fields
        case do.AnswerBribe.type:
            return do.AnswerBribe(True), {"accept": Field("boolean", values=(True, False))}
        case do.Apply.type if conflict.stage == "apply":
            if shares := usual_shares(game, conflict, catalog):
                count, total = len(shares), sum(shares)
                each = Field("integer", minimum=1, maximum=total - count + 1)
                field = Field("array", False, None, count, count, maximum_sum=total, items=each)
                return do.Apply(), {"shares": field}
    return do.ACTIONS[move.type](), {}


def _number(move: Move) -> Field:
    return Field("integer", minimum=move.minimum, maximum=move.maximum)


def _dice(count: int) -> Field:
    return Field("array", False, minimum=count, maximum=count, items=Field("integer", values=FACES))


def _names(names: Iterable[str], required: bool = True) -> Field:
    return Field("string", required, tuple(names))


def _sentence(sources: Iterable[str], targets: Iterable[str], reversible: bool = False) -> Field:
    verb = Field("string", minimum=1, maximum=scribe.LONGEST_VERB)
    fields = {"from": _names(sources), "verb": verb, "to": _names(targets)}
    return Field("object", fields=fields, reversible=reversible)


def _legal(game: Game, action: do.Action, catalog: Catalog, rng: Random) -> bool:
    try:
        act(game, action, catalog, rng)
    except Refusal:
        return False
    return True


def _start(game: Game, move: Move, catalog: Catalog, rng: Random) -> Hint:
    phases: list[Phase] = [p for p in get_args(Phase) if _legal(game, do.Start(p), catalog, rng)]
    usual = next((phase for phase in phases if phase in move.choices), None)
    first = _names((seat.name for seat in game.present), False)
    return do.Start(usual or phases[0]), {"phase": _names(phases, not usual), "first": first}


def _node(game: Game, catalog: Catalog, rng: Random) -> Hint:
    wanted = load.step_of(game, catalog).kind
    # The last step is the last chance to see that everyone can have a character.
    short = link.shortage(game) or not auction.candidates(game)
    kind = wanted or ("person" if short else ideas.pick(rng, ideas.TIE_INS))
    return do.AddNode(ideas.any_name(game, kind, catalog, rng), kind), {
        "name": Field("string", minimum=1, maximum=scribe.LONGEST_NAME),
        "kind": _names([wanted] if wanted else KINDS, False),
    }


def _edge(game: Game, move: Move, catalog: Catalog, rng: Random) -> Hint:
    names, done = [node.name for node in game.nodes], load.done_so_far(game)
    field = _sentence(names, names)
    if move.maximum == 1 and not done.tied and done.node:
        field = _sentence([done.node], (name for name in names if name != done.node), True)
    edge = ideas.any_sentence(game, ideas.load_pairs(game), catalog, rng)
    return do.AddEdge(edge), {"edge": field}


def _complication(game: Game, move: Move, catalog: Catalog, rng: Random) -> Hint:
    pairs = ideas.troubles(game, move.choices[0])
    sources = (node.name for node in game.nodes if (node.name,) != move.choices)
    fields = {"edge": _sentence(sources, move.choices), "permission": Field("boolean", False)}
    return do.Complicate(ideas.any_sentence(game, pairs, catalog, rng, trouble=True)), fields


def _mark(game: Game, move: Move, rng: Random) -> Hint:
    open_to = ideas.markable(game, move)
    nodes = tuple(item.name for item in open_to if isinstance(item, Node))
    edges = tuple(item.sentence for item in open_to if isinstance(item, Edge))
    fields = {"node": _names(nodes, not edges), "edge": Field("object", not nodes, edges)}
    fields["mark"] = _names(move.choices, move.choices[0] != do.Mark.mark)
    return ideas.mark(game, move, rng), {key: each for key, each in fields.items() if each.values}


def _nomination(game: Game, move: Move) -> Hint:
    seat, people = focus(game), [scribe.find_node(game, name) for name in move.choices]
    least = {node.name: min(auction.reserve(node), seat.purse) for node in people}
    fields = {
        "character": _names(move.choices),
        "tokens": Field("integer", False, None, max(least.values()), seat.purse, least),
    }
    if changing := seat.character is not None:
        fields["permission"] = Field("boolean", values=(True,))
    name = max(people, key=lambda node: node.power).name
    return do.Nominate(name, least[name], changing), fields


def _declaration(game: Game, catalog: Catalog, limits: Limits, rng: Random) -> Hint | None:
    seat = focus(game)
    plans = [plan for _, plan in offers.plans(game, seat, game.elements, catalog, limits)]
    if not plans:
        return None
    actors = offers.actors(game, seat)
    # An example presumes nothing that is the table's to say, and is no harm to its own player.
    held = helpers.backings(game, seat, actors)
    gainful = [p for p in plans if not isinstance(p[0], Weaken | Destroy)]
    sort = ideas.pick(rng, sorted({plan[0].type for plan in gainful or plans}))
    plan = ideas.pick(rng, [plan for plan in gainful or plans if plan[0].type == sort])
    ready = (p[0] for p in plans if len(p) == 1 and not isinstance(p[0], CreateNode | CreateEdge))
    goal = offers.worded(game, seat, plan, held, catalog)
    first = Field("object", values=tuple(dict.fromkeys((*ready, goal.effects[0]))))
    parts = {"effects": Field("array", minimum=1, maximum=MOST_EFFECTS, items=first)}
    if seat.gm:
        parts["through"] = _names(node.name for node in actors)
    return do.Declare(goal), {"goal": Field("object", fields=parts)}
