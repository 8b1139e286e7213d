"""The routes of the two games."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from falcon import HTTPNotFound

from neonpress.core.limits import HTTP, Limits
from neonpress.core.problems import InputError
from neonpress.edgerunner.services import crew as edgerunner_crew
from neonpress.edgerunner.services import lists as edgerunner_lists
from neonpress.edgerunner.services import prices as edgerunner_prices
from neonpress.edgerunner.services import rolls as edgerunner_rolls
from neonpress.games import Content
from neonpress.reading.document import Document
from neonpress.verge.services import dice as verge_dice
from neonpress.verge.services import games as verge_games
from neonpress.verge.services import lists as verge_lists
from neonpress.verge.services import play as verge_play
from neonpress.verge.services.replies import ReadyGame
from neonpress_api.pool import Unavailable
from neonpress_api.reading import NO_QUERY
from neonpress_api.route import Route, Segment, Site

_Service = Callable[[Content, Document, Limits], Mapping[str, object]]
_BRIEFLY = replace(HTTP, steps=12_000)


def _get(path: str, name: str, service: _Service, title: str, text: str) -> Route:
    """`name` is the operation's id: `verge_roll` takes verge-requests.json's `roll`, and its
    service's return type is published as verge-replies.json's."""
    game, _, schema = name.partition("_")
    request, reply = (f"{game}-{half}.json#/$defs/{schema}" for half in ("requests", "replies"))

    def answer(site: Site, request: Document) -> Mapping[str, object]:
        return service(site.content, request, HTTP)

    route = Route(path, name, title, text, answer, request, refuses=schema == "odds")
    return replace(route, reply=reply, gives=service.__annotations__["return"])


def _post(path: str, name: str, service: _Service, title: str, text: str) -> Route:
    """The request comes as the body, and the rules may refuse it."""
    route = _get(path, name, service, title, text)
    return replace(route, query=NO_QUERY, body=route.query, refuses=True)


def _searching(route: Route) -> Route:
    """A long search for the best spending is a job for the pool, where it holds up no dice."""

    def answer(site: Site, request: Document) -> edgerunner_rolls.Rolled:
        reply = edgerunner_rolls.roll(site.content, request, _BRIEFLY)
        if reply["risk"].at_best is None:
            with suppress(Unavailable):
                return site.pool.run(edgerunner_rolls.roll, request, HTTP)
        return reply

    return replace(route, answer=answer)


def _ready_game(site: Site, query: Document, id: str) -> ReadyGame:
    try:
        return verge_games.ready_game(site.content, id, HTTP)
    except InputError as error:
        raise HTTPNotFound(description=str(error)) from None


VERGE = (
    _post(
        "/v1/verge/rolls",
        "verge_roll",
        verge_dice.roll,
        "Roll a pool",
        "Rolls a `pool`, or reads the `dice` thrown at the table, into signal and noise.",
    ),
    _post(
        "/v1/verge/conflicts",
        "verge_conflict",
        verge_dice.conflict,
        "Settle a conflict",
        "Two rolls compared: who wins, by how much, and who narrates.",
    ),
    _get(
        "/v1/verge/odds",
        "verge_odds",
        verge_dice.odds,
        "Exact odds",
        "The chance of each strength, and with `against` the chance to win.",
    ),
    _get(
        "/v1/verge/ideas",
        "verge_ideas",
        verge_lists.ideas,
        "Ideas",
        "Ideas for nodes: list or draw.",
    ),
    _get(
        "/v1/verge/verbs",
        "verge_verbs",
        verge_lists.verbs,
        "Verbs",
        "Verbs for edges: list or draw.",
    ),
    _get(
        "/v1/verge/prompts",
        "verge_prompts",
        verge_lists.prompts,
        "Prompts",
        "Prompts for scenes and complications: list or draw.",
    ),
    _get(
        "/v1/verge/lists",
        "verge_lists",
        verge_lists.own,
        "Own lists",
        "The lists that the server's packs add, such as rumours: whole, or a draw from each.",
    ),
    _get(
        "/v1/verge/steps",
        "verge_steps",
        verge_lists.steps,
        "Steps of Load",
        "The steps in order, with any that a pack adds.",
    ),
    _post(
        "/v1/verge/reports",
        "verge_report",
        verge_play.report,
        "Report on a game",
        "Power and value, what each player would cash out, advice, and who acts next.",
    ),
    _post(
        "/v1/verge/quotes",
        "verge_quote",
        verge_play.quote,
        "Quote a goal",
        "Both pools itemised, the price and the odds. An illegal goal is an answer, not an error.",
    ),
    _post(
        "/v1/verge/actions",
        "verge_action",
        verge_play.action,
        "Play a move",
        "The game comes back changed, with what happened and the moves now open.",
    ),
    _post(
        "/v1/verge/goals",
        "verge_goals",
        verge_play.goals,
        "List legal goals",
        "What a player could declare, each with its best helper, pools, price and odds.",
    ),
    _get(
        "/v1/verge/games",
        "verge_games",
        verge_games.games,
        "Ready games",
        "The games that come ready to play from the first scene.",
    ),
    Route(
        "/v1/verge/games/{id}",
        "verge_ready_game",
        "Get a ready game",
        "One ready game, with who acts first.",
        _ready_game,
        segment=Segment("id", "An `id` from the list of ready games.", "dead-hand"),
        reply="verge-replies.json#/$defs/ready_game",
    ),
    _get(
        "/v1/verge/random-game",
        "verge_random_game",
        verge_games.random_game,
        "Make a random game",
        "Load and Link played from the idea lists, up to the first scene of Run.",
    ),
)

EDGERUNNER = (
    _post(
        "/v1/edgerunner/prices",
        "edgerunner_price",
        edgerunner_prices.price,
        "Price an upgrade",
        "One upgrade, in one line or in parts: its full form, its stress and the working.",
    ),
    _post(
        "/v1/edgerunner/hits",
        "edgerunner_hit",
        edgerunner_prices.hit,
        "Find the hit",
        "What one use of an upgrade does to its owner's track.",
    ),
    _post(
        "/v1/edgerunner/dice",
        "edgerunner_throw",
        edgerunner_rolls.throw,
        "Roll the dice",
        "Four Fate dice and a skill, with no character. With `stress`, an upgrade's hit as well.",
    ),
    _searching(
        _post(
            "/v1/edgerunner/rolls",
            "edgerunner_roll",
            edgerunner_rolls.roll,
            "Roll for a character",
            "The total, the upgrades that fired, why the others did not, and the hits.",
        )
    ),
    _post(
        "/v1/edgerunner/actions",
        "edgerunner_action",
        edgerunner_rolls.action,
        "Change a character",
        "Absorb a hit or pass time. The character comes back changed.",
    ),
    _get(
        "/v1/edgerunner/odds",
        "edgerunner_odds",
        edgerunner_prices.odds,
        "Exact odds",
        "The chance of each size of hit from an upgrade of this stress.",
    ),
    _get(
        "/v1/edgerunner/effects",
        "edgerunner_effects",
        edgerunner_lists.effects,
        "Effects",
        "What an upgrade can do, with the parameters that a menu would ask for.",
    ),
    _get(
        "/v1/edgerunner/constraints",
        "edgerunner_constraints",
        edgerunner_lists.constraints,
        "Constraints",
        "What can narrow an upgrade, and so make it cheaper.",
    ),
    _get(
        "/v1/edgerunner/skills",
        "edgerunner_skills",
        edgerunner_lists.skills,
        "Skills",
        "The skill list.",
    ),
    _get(
        "/v1/edgerunner/upgrades",
        "edgerunner_upgrades",
        edgerunner_lists.upgrades,
        "Starter upgrades",
        "The starter deck, priced.",
    ),
    _get(
        "/v1/edgerunner/crew",
        "edgerunner_crew",
        edgerunner_crew.crew,
        "The ready crew",
        "Four characters, a job for them and its opposition, with the referee's secrets.",
    ),
)
