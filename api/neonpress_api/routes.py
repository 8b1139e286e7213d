"""Every route of the API: its path, its schemas, and the service that answers it."""

from collections.abc import Callable

from neonpress.games import Content
from neonpress.reading.checking.schemas import schema_file
from neonpress.reading.document import Document
from neonpress.verge.documents.poster.exports import Layout
from neonpress.verge.services.posters import MEDIA_TYPES
from neonpress_api import answers, models
from neonpress_api.game_routes import EDGERUNNER, VERGE
from neonpress_api.jobs import prints
from neonpress_api.jobs.files import check_file
from neonpress_api.jobs.pictures import PICTURE_BODY, lighten
from neonpress_api.reading import Upload
from neonpress_api.replies import HTML, PDF, PNG, TEXT, WEBP, YAML, Reply
from neonpress_api.route import Files, Route, Segment, Site, TableRoute
from neonpress_api.tables.routes import TABLES

_Job = Callable[[Content, Upload, prints.Query], Reply]

_QUERY = "api-requests.json#/$defs/"
_REPLY = "api-replies.json#/$defs/"
_LOGO = {"logo": "The campaign's logo: a PNG, JPEG, WebP, HEIC or AVIF."}
_FILE = {"file": "What would otherwise be the body.", **_LOGO}
_CARDS = {
    **_FILE,
    "kinds": "A pack with only card-kinds, as YAML, for this request alone.",
    "picture": "A picture that the file names, under that file name. May be repeated.",
}
_LIKE = {
    "network": "The network, in any of its formats.",
    "like": "The map to keep: a poster's PDF, its layout JSON, or a network that has positions.",
    **_LOGO,
}
_DECK = {"upgrades": [{"aspect": "Lie-sniffing cochlea", "effect": "+3 to Empathy vs. Deception"}]}
_PARTY = {"characters": [{"name": "Mara", "skills": {"Empathy": 3}, **_DECK}]}
_DOT = (
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABAQAAAAA3bvkkAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)
_NETWORK = schema_file("network.json")["examples"][0]


def _in_pool(job: _Job) -> Callable[[Site, Document, Upload], Reply]:
    return lambda site, query, upload: site.in_pool(job, upload, query.data)


_RULES = (
    Route(
        "/v1/rules",
        "rules",
        "Search the rules",
        "Both games' rules and glossary terms, the best match first.",
        answers.rules,
        query=_QUERY + "rules",
        reply="rule-replies.json#/$defs/rules",
    ),
    Route(
        "/v1/rules/{id}",
        "rule",
        "Look up a rule",
        "One rule or term, with its tables and figures, and the ids of those related to it.",
        answers.rule,
        segment=Segment("id", "The rule's id.", "verge.signal"),
        reply="rule-replies.json#/$defs/rule",
    ),
    Route(
        "/v1/chapters",
        "chapters",
        "List the chapters",
        "Both games' chapters in the order of their books, each with the ids of its rules.",
        answers.chapters,
        reply="rule-replies.json#/$defs/chapters",
    ),
    Route(
        "/v1/options",
        "options",
        "List the table options",
        "What a request's `options` may change, with each one's value and bounds.",
        answers.options,
        query=_QUERY + "options",
        reply=_REPLY + "options",
    ),
)

_PRINT = (
    Route(
        "/v1/files",
        "check_file",
        "Check a file",
        "Any file that the command line reads, sent as it is: back comes its full form, or every "
        "problem with its line and column.",
        _in_pool(check_file),
        query=_QUERY + "file",
        files=Files(("upgrades.json", "characters.json", "network.json"), _DECK),
        reply=_REPLY + "file",
        gives=models.CheckedFile,
        downloads=(YAML, TEXT),
    ),
    Route(
        "/v1/card-kinds",
        "card_kinds",
        "List the kinds of card",
        "What `kind` may be when printing cards, each with its fields, its YAML and a few rows.",
        answers.card_kinds,
        reply=_REPLY + "card-kinds",
    ),
    Route(
        "/v1/print/cards",
        "print_cards",
        "Print cards",
        "Upgrades, those of a party, or cards of any kind, as a deck to print or as a picture of "
        "one card.",
        _in_pool(prints.cards),
        query=_QUERY + "cards",
        files=Files(
            ("upgrades.json", "characters.json", "cards.json"), _DECK, required=False, parts=_CARDS
        ),
        downloads=(PDF, PNG),
    ),
    Route(
        "/v1/print/sheet",
        "print_sheet",
        "Print sheets",
        "A sheet for each character, a page for the referee, and cards for the supporting cast.",
        _in_pool(prints.sheet),
        query=_QUERY + "sheet",
        files=Files(("characters.json",), _PARTY, parts=_FILE),
        downloads=(PDF, PNG),
    ),
    Route(
        "/v1/print/poster",
        "print_poster",
        "Print a poster",
        "A network as a poster, whole or tiled, a handout or a chronicle. With no body, a blank.",
        _in_pool(prints.poster),
        query=_QUERY + "poster",
        files=Files(("network.json",), _NETWORK, required=False, parts=_LIKE),
        reply=_REPLY + "layout",
        gives=Layout,
        downloads=tuple(each for form, each in MEDIA_TYPES.items() if form != "json"),
    ),
    Route(
        "/v1/print/text",
        "print_text",
        "Check a text",
        "The characters of a text that this server cannot print, to tell a user as they type.",
        lambda site, request: site.in_pool(prints.unprintable, request.data["text"]),
        body=_QUERY + "text",
        reply=_REPLY + "text",
        gives=models.Unprintable,
    ),
    Route(
        "/v1/print/picture",
        "print_picture",
        "Lighten a picture",
        "A picture as a WebP, with its transparency, for a client that cannot write one itself.",
        _in_pool(lighten),
        files=Files((PICTURE_BODY,), {"picture": _DOT}, any_format=False),
        downloads=(WEBP,),
    ),
    Route(
        "/v1/kit",
        "kit",
        "List the kit",
        "The ready-made handouts of both games, and how to print each.",
        answers.kit,
        query=_QUERY + "kit",
        reply=_REPLY + "kit",
    ),
    Route(
        "/v1/kit/{file}",
        "kit_file",
        "Get a handout",
        "One file of the kit: a PDF, or a game's rules as a web page.",
        answers.kit_file,
        query=_QUERY + "kit-file",
        segment=Segment("file", "A `file` from the kit's list.", "verge-player-aid.pdf"),
        downloads=(PDF, HTML),
    ),
    Route(
        "/v1/print/kit",
        "print_kit",
        "Print a handout with a logo",
        "One file of the kit, as GET /v1/kit/{file} gives it, with the logo that the body holds.",
        answers.own_kit_file,
        query=_QUERY + "own-kit-file",
        files=Files((prints.LOGO_BODY,), {}, required=False, any_format=False, parts=_LOGO),
        downloads=(PDF, HTML),
    ),
)

_SERVER = (
    Route(
        "/schemas/{name}.json",
        "schema",
        "Get a schema",
        "The JSON Schema of a kind of file, for an editor or a validator.",
        answers.schema,
        segment=Segment("name", "Such as upgrades, characters, network or pack.", "upgrades"),
        downloads=(answers.SCHEMA_TYPE,),
    ),
    Route(
        "/health",
        "health",
        "Health",
        "For a proxy or a monitor.",
        answers.health,
        reply=_REPLY + "health",
        gives=models.Health,
    ),
)

GROUPS: dict[str, tuple[Route, ...]] = {
    "Rules": _RULES,
    "Verge": VERGE,
    "Edgerunner": EDGERUNNER,
    "Files and printing": _PRINT,
    "Tables": TABLES,
    "Server": _SERVER,
}
ROUTES = tuple(route for group in GROUPS.values() for route in group)
STATELESS = tuple(route for route in ROUTES if not isinstance(route, TableRoute))
