"""Every route of the API: its path, its schemas, and the service that answers it."""

from collections.abc import Callable
from typing import Any, Literal

from neonpress.core.limits import HTTP, Limits
from neonpress.loading.content import Content
from neonpress.loading.document import Document
from neonpress.loading.schemas import schema_file
from neonpress.services import (
    edgerunner_lists,
    edgerunner_prices,
    edgerunner_rolls,
    verge_dice,
    verge_lists,
    verge_play,
)
from neonpress.services.posters import MEDIA_TYPES
from neonpress_api import answers, jobs
from neonpress_api.reading import NO_QUERY, Upload
from neonpress_api.replies import PDF, PNG, YAML, Reply
from neonpress_api.route import Files, Route, Segment, Site

_Service = Callable[[Content, Document, Limits], dict[str, Any]]
_Job = Callable[[Content, Upload, jobs.Query], Reply]

_QUERY = "api-requests.json#/$defs/"
_REPLY = "api-replies.json#/$defs/"
_DECK = {"upgrades": [{"aspect": "Lie-sniffing cochlea", "effect": "+3 to Empathy vs. Deception"}]}
_PARTY = {"characters": [{"name": "Mara", "skills": {"Empathy": 3}, **_DECK}]}
_NETWORK = schema_file("network.json")["examples"][0]


def _game(
    method: Literal["GET", "POST"], path: str, service: _Service, title: str, text: str
) -> Route:
    """A game's service has a request and a reply of its own name in that game's schemas."""
    game, name = path.split("/")[2], service.__name__
    request, reply = (f"{game}-{half}.json#/$defs/{name}" for half in ("requests", "replies"))

    def answer(site: Site, request: Document) -> dict[str, Any]:
        return service(site.content, request, HTTP)

    query, body = (request, None) if method == "GET" else (NO_QUERY, request)
    refuses = method == "POST" or name == "odds"
    return Route(
        method,
        path,
        f"{game}_{name}",
        title,
        text,
        answer,
        query,
        body,
        reply=reply,
        refuses=refuses,
    )


def _in_pool(job: _Job) -> Callable[[Site, Document, Upload], Reply]:
    return lambda site, query, upload: site.pool.run(job, upload, query.data)


_RULES = (
    Route(
        "GET",
        "/v1/rules",
        "rules",
        "Search the rules",
        "Both games' rules and glossary terms, the best match first.",
        answers.rules,
        query=_QUERY + "rules",
        reply="rule-replies.json#/$defs/rules",
    ),
    Route(
        "GET",
        "/v1/rules/{id}",
        "rule",
        "Look up a rule",
        "One rule or term, with the ids of those related to it.",
        answers.rule,
        segment=Segment("id", "The rule's id.", "verge.signal"),
        reply="rule-replies.json#/$defs/rule",
    ),
)

_VERGE = (
    _game(
        "POST",
        "/v1/verge/rolls",
        verge_dice.roll,
        "Roll a pool",
        "Rolls a `pool`, or reads the `dice` thrown at the table, into signal and noise.",
    ),
    _game(
        "POST",
        "/v1/verge/conflicts",
        verge_dice.conflict,
        "Settle a conflict",
        "Two rolls compared: who wins, by how much, and who narrates.",
    ),
    _game(
        "GET",
        "/v1/verge/odds",
        verge_dice.odds,
        "Exact odds",
        "The chance of each strength, and with `against` the chance to win.",
    ),
    _game("GET", "/v1/verge/ideas", verge_lists.ideas, "Ideas", "Ideas for nodes: list or draw."),
    _game("GET", "/v1/verge/verbs", verge_lists.verbs, "Verbs", "Verbs for edges: list or draw."),
    _game(
        "GET",
        "/v1/verge/prompts",
        verge_lists.prompts,
        "Prompts",
        "Prompts for scenes and complications: list or draw.",
    ),
    _game(
        "POST",
        "/v1/verge/reports",
        verge_play.report,
        "Report on a game",
        "Power and value, what each player would cash out, advice, and who acts next.",
    ),
    _game(
        "POST",
        "/v1/verge/quotes",
        verge_play.quote,
        "Quote a goal",
        "Both pools itemised, the price and the odds. An illegal goal is an answer, not an error.",
    ),
    _game(
        "POST",
        "/v1/verge/actions",
        verge_play.action,
        "Play a move",
        "The game comes back changed, with what happened and the moves now open.",
    ),
)

_EDGERUNNER = (
    _game(
        "POST",
        "/v1/edgerunner/prices",
        edgerunner_prices.price,
        "Price an upgrade",
        "One upgrade, in one line or in parts: its full form, its stress and the working.",
    ),
    _game(
        "POST",
        "/v1/edgerunner/hits",
        edgerunner_prices.hit,
        "Find the hit",
        "What one use of an upgrade does to its owner's track.",
    ),
    _game(
        "POST",
        "/v1/edgerunner/rolls",
        edgerunner_rolls.roll,
        "Roll for a character",
        "The total, the upgrades that fired, why the others did not, and the hits.",
    ),
    _game(
        "POST",
        "/v1/edgerunner/actions",
        edgerunner_rolls.action,
        "Change a character",
        "Absorb a hit or pass time. The character comes back changed.",
    ),
    _game(
        "GET",
        "/v1/edgerunner/odds",
        edgerunner_prices.odds,
        "Exact odds",
        "The chance of each size of hit from an upgrade of this stress.",
    ),
    _game(
        "GET",
        "/v1/edgerunner/effects",
        edgerunner_lists.effects,
        "Effects",
        "What an upgrade can do, with the parameters that a menu would ask for.",
    ),
    _game(
        "GET",
        "/v1/edgerunner/constraints",
        edgerunner_lists.constraints,
        "Constraints",
        "What can narrow an upgrade, and so make it cheaper.",
    ),
    _game("GET", "/v1/edgerunner/skills", edgerunner_lists.skills, "Skills", "The skill list."),
    _game(
        "GET",
        "/v1/edgerunner/upgrades",
        edgerunner_lists.upgrades,
        "Starter upgrades",
        "The starter deck, priced.",
    ),
)

_PRINT = (
    Route(
        "POST",
        "/v1/files",
        "check_file",
        "Check a file",
        "Any file that the command line reads, sent as it is: back comes its full form, or every "
        "problem with its line and column.",
        _in_pool(jobs.check_file),
        query=_QUERY + "file",
        files=Files(("upgrades.json", "characters.json", "network.json"), _DECK),
        reply=_REPLY + "file",
        downloads=(YAML,),
    ),
    Route(
        "POST",
        "/v1/print/cards",
        "print_cards",
        "Print cards",
        "Upgrades, or those of a party, as a deck to print or as a picture of one card.",
        _in_pool(jobs.cards),
        query=_QUERY + "cards",
        files=Files(("upgrades.json", "characters.json"), _DECK, required=False),
        downloads=(PDF, PNG),
    ),
    Route(
        "POST",
        "/v1/print/sheet",
        "print_sheet",
        "Print sheets",
        "A sheet for each character, and a page for the referee.",
        _in_pool(jobs.sheet),
        query=_QUERY + "sheet",
        files=Files(("characters.json",), _PARTY),
        downloads=(PDF, PNG),
    ),
    Route(
        "POST",
        "/v1/print/poster",
        "print_poster",
        "Print a poster",
        "A network as a poster, whole or tiled, or as a handout. With no body, a blank poster.",
        _in_pool(jobs.poster),
        query=_QUERY + "poster",
        files=Files(("network.json",), _NETWORK, required=False),
        reply=_REPLY + "layout",
        downloads=tuple(each for form, each in MEDIA_TYPES.items() if form != "json"),
    ),
    Route(
        "GET",
        "/v1/kit",
        "kit",
        "List the kit",
        "The ready-made handouts of both games, and how to print each.",
        answers.kit,
        reply=_REPLY + "kit",
    ),
    Route(
        "GET",
        "/v1/kit/{file}",
        "kit_file",
        "Get a handout",
        "One PDF of the kit.",
        answers.kit_file,
        query=_QUERY + "kit-file",
        segment=Segment("file", "A `file` from the kit's list.", "verge-player-aid.pdf"),
        downloads=(PDF,),
    ),
)

_SERVER = (
    Route(
        "GET",
        "/schemas/{name}.json",
        "schema",
        "Get a schema",
        "The JSON Schema of a kind of file, for an editor or a validator.",
        answers.schema,
        segment=Segment("name", "Such as upgrades, characters, network or pack.", "upgrades"),
        downloads=(answers.SCHEMA_TYPE,),
    ),
    Route(
        "GET",
        "/health",
        "health",
        "Health",
        "For a proxy or a monitor.",
        answers.health,
        reply=_REPLY + "health",
    ),
)

GROUPS = {
    "Rules": _RULES,
    "Verge": _VERGE,
    "Edgerunner": _EDGERUNNER,
    "Files and printing": _PRINT,
    "Server": _SERVER,
}
ROUTES = tuple(route for group in GROUPS.values() for route in group)
