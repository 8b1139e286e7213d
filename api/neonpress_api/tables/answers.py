"""What each route of a table does. Those that change it then wake whoever waits there."""

import time
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from neonpress.core.limits import HTTP, TABLES
from neonpress.core.problems import InputError
from neonpress.reading.document import Document
from neonpress.tables.models import Acted, Events, Export, Kept, Made, View
from neonpress.tables.places import laid_out
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Position
from neonpress_api.jobs import prints
from neonpress_api.jobs.downloads import download
from neonpress_api.pool import Unavailable
from neonpress_api.reading import Upload, read_bytes
from neonpress_api.replies import JSON, Reply, json_bytes
from neonpress_api.route import Site, in_asked_language
from neonpress_api.tables.asking import Asking
from neonpress_api.tables.invitations import Invitation, invitation
from neonpress_api.tables.origins import check_origin
from neonpress_api.tables.waiting import Crowded

_PAUSE_SECONDS = 1
# A table holds more than one upload can, and all that it holds must print.
_WHOLE_DECK = replace(
    HTTP,
    file_bytes=TABLES.state_bytes,
    with_pictures_bytes=TABLES.export_bytes,
    pictures_pixels=TABLES.pictures_pixels,
)
_PRINT_SETTINGS = ("paper", "theme", "size", "campaign")


def make(asking: Asking) -> Made:
    check_origin(asking.req, asking.hall.origins)
    # Anyone may send an export, and reading a large one takes several times its size in memory.
    large = (asking.req.content_length or inf) > HTTP.with_pictures_bytes
    with asking.hall.unpacking if large else nullcontext():
        request, once = asking.body(TABLES.export_bytes), asking.req.get_header("Idempotency-Key")
        lay_out = partial(_lay_out, asking.site)
        return asking.tables.create(asking.site.content, request, lay_out, idempotency_key=once)


def view(asking: Asking) -> View:
    return asking.tables.view(asking.site.content, asking.id, asking.key)


def act(asking: Asking) -> Acted:
    tables, id, key = asking.tables, asking.id, asking.key
    tables.allow(id, key, "play")
    request, once = asking.body(TABLES.state_bytes), asking.req.get_header("Idempotency-Key")
    acted = tables.act(asking.site.content, id, key, request, once, partial(_lay_out, asking.site))
    asking.hall.waiting.wake(id)
    return acted


def _lay_out(site: Site, game: Game) -> dict[str, Position]:
    """A move does not fail for want of a print process: the table then places nodes plainly."""
    try:
        return site.pool.run(laid_out, game)
    except Unavailable:
        return {}


def events(asking: Asking) -> Events:
    tables, id, key, query = asking.tables, asking.id, asking.key, asking.query
    after, device, seconds = query.get("after", 0), query.get("device", ""), query.get("wait", 0)
    look = partial(tables.events, asking.site.content, id, key, after, query.get("table", False))
    deadline, company = time.monotonic() + seconds, query.get("company")
    while True:
        # Taken first, so that no change can fall between the look and the wait.
        mark = tables.marks([id]).get(id) if seconds else None
        reply = look(device, seconds)
        company = company or reply["company"]
        if reply["revision"] != after or reply["company"] != company or not seconds:
            return reply
        try:
            if not asking.hall.waiting.wait(id, mark, deadline, asking.site.gone):
                break
        except Crowded:
            asking.resp.retry_after = _PAUSE_SECONDS
            break
    if asking.site.gone():
        tables.leave(id, key, device)
    return reply


def invite(asking: Asking) -> Invitation:
    tables, id, key = asking.tables, asking.id, asking.key
    tables.allow(id, key, "look")
    invited = tables.invite(id, key, asking.body())
    asking.hall.waiting.wake(id)
    return invitation(asking.req, id, invited)


def keep_picture(asking: Asking) -> Kept:
    asking.tables.allow(asking.id, asking.key, "play")
    data = read_bytes(asking.req, HTTP.picture_bytes)
    return asking.tables.keep_picture(asking.id, asking.key, data)


def picture(asking: Asking) -> Reply:
    data, media_type = asking.tables.picture(asking.id, asking.key, asking.digest)
    return download(data, media_type, f"picture.{media_type.removeprefix('image/')}")


def cards(asking: Asking) -> Reply:
    """The table's settings hold wherever the query is silent."""
    tables, id, key, query, site = asking.tables, asking.id, asking.key, asking.query, asking.site
    settings: dict[str, Any] = dict(view(asking)["settings"])
    deck, logo = tables.deck(id, key), None
    if not deck["upgrades"]:
        raise InputError("This table has no cards yet.")
    if name := settings.get("logo"):
        logo, _ = tables.picture(id, key, name.removeprefix("picture:"))
    if "lang" not in asking.req.params and settings.get("lang") in site.content.languages:
        site = in_asked_language(site, asking.resp, Document("", {"lang": settings["lang"]}))
    used = _PRINT_SETTINGS + ("layout",) * (query.get("format") != "png")
    choices = {name: settings[name] for name in used if settings.get(name) is not None} | query
    upload = Upload(json_bytes(deck), "table", JSON, logo=logo)
    return site.in_pool(prints.cards, upload, choices, _WHOLE_DECK)


def export(asking: Asking) -> Export:
    return asking.tables.export(asking.id, asking.key)


def delete(asking: Asking) -> None:
    asking.tables.delete(asking.id, asking.key)
    asking.hall.waiting.wake(asking.id)
