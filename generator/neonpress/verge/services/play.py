"""A game of Verge that travels in the request: reports on it, quotes, goals and actions."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from random import Random

from neonpress.core.chat import safe
from neonpress.core.data import Data
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.numbers import percent
from neonpress.core.problems import Refusal
from neonpress.core.seeds import branch, seeded
from neonpress.core.text import counted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.actions import read_actions, read_goal, read_target
from neonpress.verge.reading.catalog import catalog_of, read_options
from neonpress.verge.reading.networks import read_network
from neonpress.verge.rules import quotes, scribe
from neonpress.verge.rules.actions import Declare
from neonpress.verge.rules.advice import advise
from neonpress.verge.rules.cashout import CashOut, cash_out
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.hints import offers
from neonpress.verge.rules.hints.examples import next_in_full
from neonpress.verge.rules.network import Element
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play.draft import Event
from neonpress.verge.rules.play.onward import Pace, act_all
from neonpress.verge.services.dice import roll_data
from neonpress.verge.services.forms import (
    edge_data,
    game_data,
    game_summary,
    goal_data,
    node_data,
    reference_data,
)
from neonpress.verge.services.moves import action_data, next_data, terms_data

# Discord takes 2,000 characters in a message, and a bot will want some for itself.
_LONGEST_SUMMARY = 1000
_GOALS_A_PAGE = 20


def report(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """POST /v1/verge/reports."""
    catalog, game = catalog_of(content), _for_now(content, request, _game(content, request, limits))
    advice = advise(game)
    pieces = counted(len(advice), "piece")
    return {
        "nodes": [node_data(node) for node in game.nodes],
        "edges": [edge_data(edge) for edge in game.edges],
        "cash_out": [_cash_out(share) for share in cash_out(game, catalog.options)],
        "advice": [
            {"text": each.text, "rule": each.rule, **reference_data(identity(each.about))}
            for each in advice
        ],
        "next": next_data(next_in_full(game, catalog, limits)),
        "summary": game_summary(game) + (f" {pieces} of advice." if advice else ""),
    }


def quote(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """POST /v1/verge/quotes. An illegal goal is an answer here, not an error."""
    catalog, game = catalog_of(content), _for_now(content, request, _game(content, request, limits))
    goal = read_goal(request.part("goal"))
    quoted = quotes.quote(game, goal, catalog, request.data.get("player"))
    reply: Data = {
        "legal": quoted.legal,
        "refusals": [{"reason": each.reason, "rule": each.rule} for each in quoted.refusals],
        "player": quoted.player,
    }
    if terms := quoted.terms:
        reply |= terms_data(terms)
    if not (terms and quoted.legal):
        return reply | {"summary": _line(f"Not allowed: {quoted.refusals[0].reason}")}
    everything = f", {percent(terms.complete)} to do it all" if terms.complete < terms.win else ""
    summary = (
        f"{quoted.player} rolls {terms.pool.dice} against {terms.opposition.dice}: "
        f"{percent(terms.win)} to win{everything}. A win costs {counted(terms.price, 'token')}"
        f"{' or more' if terms.full_price > terms.price else ''}."
    )
    return reply | {"summary": _line(summary)}


def goals(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """POST /v1/verge/goals."""
    data, game = request.data, _for_now(content, request, _game(content, request, limits))
    catalog = catalog_of(content).with_options(**game.options)
    roller, targets = quotes.roller_of(game, data.get("player")), game.elements
    if "node" in data or "edge" in data:
        targets = (scribe.find(game, read_target(request)),)
    actors = offers.actors(game, roller)
    if "through" in data:
        actors = [scribe.find_node(game, data["through"])]
        if actors[0] not in offers.actors(game, roller):
            raise Refusal(f"{roller.name} cannot act through that node.", "verge.gm-turn")
    found = list(offers.plans(game, roller, targets, catalog, limits))
    start, items = data.get("offset", 0), []
    if page := found[start : start + data.get("limit", _GOALS_A_PAGE)]:
        granted = {key: data.get(key, True) for key in ("willing", "permission")}
        backing = offers.best_backing(game, roller, actors, **granted)
        for target, plan in page:
            goal = offers.worded(game, roller, plan, backing, catalog)
            items.append(_offer(game, goal, target, roller.name, catalog))
    bar = next(quotes.barred(game, roller, catalog.options), None)
    summary = bar.reason if bar else f"{roller.name} has {counted(len(found), 'legal goal')}."
    return {"player": roller.name, "items": items, "total": len(found), "summary": _line(summary)}


def action(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """POST /v1/verge/actions."""
    catalog, saved = catalog_of(content), _game(content, request, limits)
    game = _for_now(content, request, saved)
    data, (seed, rng) = request.data, seeded(request.data.get("seed"))
    pace = Pace(data.get("pass_at", ()), data.get("stop_at", ()))
    onward = data.get("play_on", "pass_at" in data or "stop_at" in data)
    actions = read_actions(request, needed=not onward)
    played = act_all(game, actions, catalog, _dice_sources(seed, rng), pace if onward else None)
    # What comes back must be fit to send again.
    if len(played.game.nodes) > limits.nodes or len(played.game.edges) > limits.edges:
        reason = f"The sheet is full: the limit is {limits.nodes} nodes and {limits.edges} edges."
        raise Refusal(reason, "verge.paper")
    due = next_in_full(played.game, catalog, limits)
    return {
        "game": game_data(replace(played.game, options=saved.options)),
        "events": [_event(event) for event in played.events],
        "next": next_data(due),
        "seed": seed,
        "summary": _line(_told(played.events) or due.text),
    }


def _game(content: Content, request: Document, limits: Limits) -> Game:
    return read_network(request.part("game"), content, limits, advising=False)[0]


def _for_now(content: Content, request: Document, game: Game) -> Game:
    """The game with the request's options over its own. They are not saved with it."""
    return replace(game, options={**game.options, **read_options(content, request)})


def _dice_sources(seed: int, first: Random) -> Callable[[Game], Random]:
    """Each throw of a conflict has its own source, or one seed would give two the same dice."""
    others = cache(partial(branch, seed))

    def source(game: Game) -> Random:
        match game.pending:
            case Conflict(stage="amplify") | Conflict(stage="roll", side="opponent") as conflict:
                times = conflict.hand(conflict.side).amplified
                return others(f"{conflict.side} {conflict.stage} {times}")
        return first

    return source


def _told(events: Sequence[Event]) -> str:
    """If there is no room for everything, passes go first, and then the oldest."""
    texts = [
        (f"{e.text} (Typed in.)" if e.thrown_by == "table" else e.text, e.type) for e in events
    ]
    if len(line := " ".join(text for text, _ in texts)) > _LONGEST_SUMMARY:
        line = " ".join(text for text, sort in texts if sort != "pass")
    if len(line) > _LONGEST_SUMMARY and len(events) > 1:
        return "…" + line[1 - _LONGEST_SUMMARY :]
    return line


def _line(text: str) -> str:
    return safe(text, _LONGEST_SUMMARY)


def _offer(game: Game, goal: Goal, target: Element, player: str, catalog: Catalog) -> Data:
    terms = quotes.quote(game, goal, catalog, player).terms
    assert terms
    return {
        **reference_data(identity(target)),
        "text": str(goal),
        "goal": goal_data(goal),
        "action": action_data(Declare(goal, by=player)),
        **terms_data(terms),
    }


def _cash_out(share: CashOut) -> Data:
    return {
        "player": share.player,
        "tokens": share.tokens,
        "from_nodes": share.from_nodes,
        "from_edges": share.from_edges,
        "items": [reference_data(identity(item)) | {"tokens": n} for item, n in share.items],
    }


def _event(event: Event) -> Data:
    more = {
        "player": event.player,
        "tokens": event.tokens,
        "roll": event.roll and roll_data(event.roll),
        "thrown_by": event.thrown_by,
        "outcome": event.outcome and asdict(event.outcome),
    }
    told = {key: value for key, value in more.items() if value}
    return {"type": event.type, "text": event.text, "rule": event.rule} | told
