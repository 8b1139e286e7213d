"""A game of Verge that travels in the request: reports on it, quotes, goals and actions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.numbers import percent
from neonpress.core.problems import Refusal
from neonpress.core.replies import page_of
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
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.hints import helpers, offers
from neonpress.verge.rules.hints.examples import next_in_full
from neonpress.verge.rules.network import Element
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play.draft import Event
from neonpress.verge.rules.play.onward import Pace, act_all
from neonpress.verge.rules.pools import in_words
from neonpress.verge.services import replies
from neonpress.verge.services.dice import reason_of
from neonpress.verge.services.forms import game_data, game_summary, scored
from neonpress.verge.services.replies import target_of, terms_of

# Discord takes 2,000 characters in a message, and a bot will want some for itself.
_LONGEST_SUMMARY = 1000
_GOALS_A_PAGE = 20


def report(content: Content, request: Document, limits: Limits = LOCAL) -> replies.Report:
    """POST /v1/verge/reports."""
    catalog, game = catalog_of(content), _for_now(content, request, _game(content, request, limits))
    advice = advise(game)
    pieces = counted(len(advice), "piece")
    return {
        "nodes": list(map(scored, game.nodes)),
        "edges": list(map(scored, game.edges)),
        "cash_out": list(map(_share, cash_out(game, catalog.options))),
        "advice": [{"text": e.text, "rule": e.rule, **target_of(e.about)} for e in advice],
        "next": next_in_full(game, catalog, limits),
        "summary": game_summary(game) + (f" {pieces} of advice." if advice else ""),
    }


def quote(
    content: Content, request: Document, limits: Limits = LOCAL
) -> replies.BareQuote | replies.Quote:
    """POST /v1/verge/quotes. An illegal goal is an answer here, not an error."""
    catalog, game = catalog_of(content), _for_now(content, request, _game(content, request, limits))
    goal = read_goal(request.part("goal"))
    quoted = quotes.quote(game, goal, catalog, request.data.get("player"))
    reply: replies.BareQuote = {
        "legal": quoted.legal,
        "refusals": list(map(reason_of, quoted.refusals)),
        "player": quoted.player,
        "summary": _line(_quote_text(quoted)),
    }
    if quoted.terms is None:
        return reply
    catalog, roller = catalog.with_options(**game.options), quotes.roller_of(game, quoted.player)
    found = helpers.candidates(game, roller, goal, catalog)
    choice = [_candidate(game, backing, catalog) for backing in found]
    whole: replies.Quote = {**reply, **terms_of(quoted.terms), "helpers": choice}
    return whole


def _quote_text(quoted: quotes.Quote) -> str:
    if not ((terms := quoted.terms) and quoted.legal):
        return f"Not allowed: {quoted.refusals[0].reason}"
    odds = f"{percent(terms.complete)} to win"
    if terms.complete < terms.win:
        odds = f"{percent(terms.complete)} to do it all ({percent(terms.win)} to win the roll)"
    price = counted(terms.most_price, "token")
    if terms.price < terms.most_price:
        price = f"{terms.price} to {price}, by the drains written"
    dice = f"{terms.pool.dice} against {terms.opposition.dice}"
    return f"{quoted.player} rolls {dice}: {odds}. A win costs {price}."


def _candidate(game: Game, backing: helpers.Backing, catalog: Catalog) -> replies.Candidate:
    dice, helper = max(backing.dice, catalog.options.min_pool), backing.helper
    if helper is None:
        return {"dice": dice}
    holder = game.controller(scribe.find_node(game, helper.node))
    return {"helper": helper, "holder": holder, "dice": dice}


def goals(content: Content, request: Document, limits: Limits = LOCAL) -> replies.Goals:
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
    found, items = list(offers.plans(game, roller, targets, catalog, limits)), []
    if page := page_of(found, data, _GOALS_A_PAGE):
        granted = {key: data.get(key, False) for key in ("willing", "permission")}
        backings = helpers.backings(game, roller, actors, **granted)
        for target, plan in page:
            goal = offers.worded(game, roller, plan, backings, catalog)
            items.append(_offer(game, goal, target, roller.name, catalog))
    bar = next(quotes.barred(game, roller, catalog.options), None)
    summary = bar.reason if bar else f"{roller.name} has {counted(len(found), 'legal goal')}."
    return {"player": roller.name, "items": items, "total": len(found), "summary": _line(summary)}


def action(content: Content, request: Document, limits: Limits = LOCAL) -> replies.Played:
    """POST /v1/verge/actions."""
    catalog, saved = catalog_of(content), _game(content, request, limits)
    game = _for_now(content, request, saved)
    data, (seed, rng) = request.data, seeded(request.data.get("seed"))
    pace = Pace(data.get("pass_at", ()), data.get("stop_at", ()))
    onward = data.get("play_on", "pass_at" in data or "stop_at" in data)
    actions = read_actions(request, needed=not onward)
    played = act_all(game, actions, catalog, _dice_sources(seed, rng), pace if onward else None)
    check_room(played.game, limits)
    due = next_in_full(played.game, catalog, limits)
    return {
        "game": game_data(replace(played.game, options=saved.options)),
        "events": played.events,
        "next": due,
        "seed": seed,
        "summary": _line(_told(played.events) or due.text),
    }


def check_room(game: Game, limits: Limits) -> None:
    """What comes back must be fit to send again."""
    if len(game.nodes) > limits.nodes or len(game.edges) > limits.edges:
        reason = f"The sheet is full: the limit is {limits.nodes} nodes and {limits.edges} edges."
        raise Refusal(reason, "verge.paper")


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


def _offer(game: Game, goal: Goal, target: Element, player: str, catalog: Catalog) -> replies.Offer:
    terms = quotes.quote(game, goal, catalog, player).terms
    assert terms
    action = Declare(goal, by=player)
    return {
        **target_of(target),
        "text": in_words(goal, terms.pool),
        "goal": goal,
        "action": action,
        **terms_of(terms),
    }


def _share(share: CashOut) -> replies.Share:
    return {
        "player": share.player,
        "tokens": share.tokens,
        "from_nodes": share.from_nodes,
        "from_edges": share.from_edges,
        "items": [{**target_of(item), "tokens": tokens} for item, tokens in share.items],
    }
