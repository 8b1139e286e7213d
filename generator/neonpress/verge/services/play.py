"""A game of Verge that travels in the request: reports on it, quotes, and actions."""

from dataclasses import asdict, replace
from typing import Any

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.numbers import chance_data, percent
from neonpress.core.problems import Refusal
from neonpress.core.seeds import seeded
from neonpress.core.text import counted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.actions import read_action, read_goal
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.reading.networks import read_network
from neonpress.verge.reading.options import read_options
from neonpress.verge.rules import quotes
from neonpress.verge.rules.advice import advise
from neonpress.verge.rules.cashout import CashOut, cash_out
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.play import engine
from neonpress.verge.rules.play.draft import Event, Next
from neonpress.verge.rules.pools import Pool
from neonpress.verge.services.dice import roll_data
from neonpress.verge.services.forms import (
    edge_data,
    game_data,
    game_summary,
    node_data,
    reference_data,
)

Reply = dict[str, Any]
# Discord takes 2,000 characters in a message, and a bot will want some for itself.
_LONGEST_SUMMARY = 1000


def report(content: Content, request: Document, limits: Limits = LOCAL) -> Reply:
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
        "next": _next(engine.next_up(game, catalog)),
        "summary": game_summary(game) + (f" {pieces} of advice." if advice else ""),
    }


def quote(content: Content, request: Document, limits: Limits = LOCAL) -> Reply:
    """POST /v1/verge/quotes. An illegal goal is an answer here, not an error."""
    catalog, game = catalog_of(content), _for_now(content, request, _game(content, request, limits))
    goal = read_goal(request.part("goal"))
    quoted = quotes.quote(game, goal, catalog, request.data.get("player"))
    reply: Reply = {
        "legal": quoted.legal,
        "refusals": [{"reason": each.reason, "rule": each.rule} for each in quoted.refusals],
        "player": quoted.player,
    }
    if terms := quoted.terms:
        reply |= {
            "opponent": terms.opponent,
            "pool": _pool(terms.pool),
            "opposition": _pool(terms.opposition),
            "price": terms.price,
            "full_price": terms.full_price,
            "unopposed_price": terms.unopposed_price,
            "margin": terms.margin,
            "odds": {"win": chance_data(terms.win), "complete": chance_data(terms.complete)},
        }
    if not (terms and quoted.legal):
        return reply | {"summary": _line(f"Not allowed: {quoted.refusals[0].reason}")}
    everything = f", {percent(terms.complete)} to do it all" if terms.complete < terms.win else ""
    summary = (
        f"{quoted.player} rolls {terms.pool.dice} against {terms.opposition.dice}: "
        f"{percent(terms.win)} to win{everything}. A win costs {counted(terms.price, 'token')}"
        f"{' or more' if terms.full_price > terms.price else ''}."
    )
    return reply | {"summary": _line(summary)}


def action(content: Content, request: Document, limits: Limits = LOCAL) -> Reply:
    """POST /v1/verge/actions."""
    catalog, saved = catalog_of(content), _game(content, request, limits)
    game = _for_now(content, request, saved)
    seed, rng = seeded(request.data.get("seed"))
    played = engine.act(game, read_action(request.part("action")), catalog, rng)
    # What comes back must be fit to send again.
    if len(played.game.nodes) > limits.nodes or len(played.game.edges) > limits.edges:
        reason = f"The sheet is full: the limit is {limits.nodes} nodes and {limits.edges} edges."
        raise Refusal(reason, "verge.paper")
    due = engine.next_up(played.game, catalog)
    return {
        "game": game_data(replace(played.game, options=saved.options)),
        "events": [_event(event) for event in played.events],
        "next": _next(due),
        "seed": seed,
        "summary": _line(" ".join(event.text for event in played.events) or due.text),
    }


def _game(content: Content, request: Document, limits: Limits) -> Game:
    return read_network(request.part("game"), content, limits)[0]


def _for_now(content: Content, request: Document, game: Game) -> Game:
    """The game with the request's options over its own. They are not saved with it."""
    return replace(game, options={**game.options, **read_options(content, request)})


def _line(text: str) -> str:
    return safe(text if len(text) <= _LONGEST_SUMMARY else text[: _LONGEST_SUMMARY - 1] + "…")


def _cash_out(share: CashOut) -> Reply:
    return {
        "player": share.player,
        "tokens": share.tokens,
        "from_nodes": share.from_nodes,
        "from_edges": share.from_edges,
        "items": [reference_data(identity(item)) | {"tokens": n} for item, n in share.items],
    }


def _pool(pool: Pool) -> Reply:
    return {"dice": pool.dice, "parts": [asdict(part) for part in pool.parts]}


def _event(event: Event) -> Reply:
    more = {
        "player": event.player,
        "tokens": event.tokens,
        "roll": event.roll and roll_data(event.roll),
        "outcome": event.outcome and asdict(event.outcome),
    }
    told = {key: value for key, value in more.items() if value}
    return {"type": event.type, "text": event.text, "rule": event.rule} | told


def _next(due: Next) -> Reply:
    moves = (
        asdict(move) | {"choices": list(move.choices) or None, "also": list(move.also) or None}
        for move in due.moves
    )
    return {
        "actors": list(due.actors),
        "text": due.text,
        "rule": due.rule,
        "moves": [{key: item for key, item in move.items() if item is not None} for move in moves],
    }
