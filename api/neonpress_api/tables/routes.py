"""Every route of a table."""

from neonpress_api.replies import BYTES, PDF, PNG, WEBP, YAML
from neonpress_api.route import Segment, TableRoute
from neonpress_api.tables import answers, printing

PATH = "/v1/tables"
_REQUEST = "table-requests.json#/$defs/"
_CREW = "crew-requests.json#/$defs/"
_REPLY = "table-replies.json#/$defs/"
_PICTURES = (PNG, "image/jpeg", WEBP, "image/avif", "image/heic")
_KEYED = (401, 503)
_GUARDED = (*_KEYED, 403)
_WRITING = (*_GUARDED, 507)

TABLES = (
    TableRoute(
        PATH,
        "make_table",
        "Make a table",
        "Blank, with a game or a deck, or from an export. The GM's `key` is shown only this once. "
        "An Idempotency-Key gets it again, so here that is a secret: 32 random characters or more.",
        answers.make,
        verb="POST",
        body=_REQUEST + "table",
        headers=("Idempotency-Key",),
        reply=_REPLY + "made",
        status=201,
        refuses=True,
        fails=(403, 429, 503, 507),
    ),
    TableRoute(
        PATH + "/{id}",
        "view_table",
        "Look at a table",
        "All that this key may see, with the moves that it may make now.",
        answers.view,
        reply=_REPLY + "view",
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/invitations",
        "invite",
        "Invite",
        "The GM makes a key for a seat, for watchers or for another device of her own. A seat's "
        "new key ends its old one. With `again`, any key's link and code are shown once more.",
        answers.invite,
        verb="POST",
        body=_REQUEST + "invitation",
        reply=_REPLY + "invitation",
        status=201,
        fails=(*_WRITING, 409),
    ),
    TableRoute(
        PATH + "/{id}/actions",
        "act",
        "Act",
        "One step, whole or not at all: a move of play, a roll, an edit or an undo. The key says "
        "who acts, and the server throws the dice.",
        answers.act,
        verb="POST",
        body=_REQUEST + "action",
        headers=("Idempotency-Key",),
        reply=_REPLY + "acted",
        refuses=True,
        fails=(*_WRITING, 409),
    ),
    TableRoute(
        PATH + "/{id}/previews",
        "preview_roll",
        "Look at a roll before making it",
        "For an Edgerunner character: what the roll needs to know, which upgrades would fire, and "
        "the risk. Nothing is changed.",
        answers.preview,
        verb="POST",
        body=_CREW + "preview",
        reply=_REPLY + "prospect",
        refuses=True,
        fails=_GUARDED,
    ),
    TableRoute(
        PATH + "/{id}/events",
        "follow",
        "Follow a table",
        "The events since a revision. With `wait`, the reply is held until there is one, or "
        "someone comes or goes. If it has `Retry-After`, it could not be held: pause that long.",
        answers.events,
        query=_REQUEST + "events",
        reply=_REPLY + "events",
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/pictures",
        "keep_picture",
        "Keep a picture",
        "Its `name` can then stand as a card's `picture`, or as the table's `back` or `logo`.",
        answers.keep_picture,
        verb="POST",
        raw=(BYTES,),
        reply=_REPLY + "kept",
        status=201,
        fails=_WRITING,
    ),
    TableRoute(
        PATH + "/{id}/pictures/{digest}",
        "table_picture",
        "Get a picture",
        "As it was sent.",
        answers.picture,
        segment=Segment("digest", "What follows `picture:` in its name.", "DIGEST"),
        downloads=_PICTURES,
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/print/cards",
        "print_table_cards",
        "Print a table's cards",
        "Its deck, with its pictures. Its settings hold wherever the query is silent.",
        printing.cards,
        query="api-requests.json#/$defs/cards",
        downloads=(PDF, PNG),
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/print/sheets",
        "print_table_sheets",
        "Print a table's characters",
        "The sheets of those that this key sees, as they now stand.",
        printing.sheets,
        query=_CREW + "sheets",
        downloads=(PDF,),
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/print/crew-cards",
        "print_crew_cards",
        "Print the characters' cards",
        "Their upgrades, and the supporting cast that this key sees.",
        printing.crew_cards,
        query=_CREW + "cards",
        downloads=(PDF,),
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/crew",
        "table_crew",
        "Save a table's characters",
        "Those that this key sees, as a YAML file of characters with their pictures and wounds.",
        printing.crew_file,
        downloads=(YAML,),
        fails=_KEYED,
    ),
    TableRoute(
        PATH + "/{id}/export",
        "export_table",
        "Export a table",
        "For the GM: everything but the keys, secrets included. `POST /v1/tables` takes it back.",
        answers.export,
        reply=_REPLY + "export",
        fails=_GUARDED,
    ),
    TableRoute(
        PATH + "/{id}",
        "delete_table",
        "Delete a table",
        "For the GM. It cannot be undone, so export it first.",
        answers.delete,
        verb="DELETE",
        status=204,
        fails=_WRITING,
    ),
)
