"""What each route of a table does. Those that change it then wake whoever waits there."""

import time
from contextlib import nullcontext
from functools import partial
from math import inf

from neonpress.core.limits import HTTP, TABLES
from neonpress.edgerunner.services.prospects import Prospect
from neonpress.tables.models import Acted, Events, Export, Kept, Made, View
from neonpress.tables.places import laid_out
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Position
from neonpress_api.jobs.downloads import download
from neonpress_api.pool import Unavailable
from neonpress_api.reading import read_bytes
from neonpress_api.replies import Reply
from neonpress_api.route import Site
from neonpress_api.tables.asking import Asking
from neonpress_api.tables.invitations import Invitation, invitation
from neonpress_api.tables.origins import check_origin
from neonpress_api.tables.waiting import Crowded

_PAUSE_SECONDS = 1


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


def preview(asking: Asking) -> Prospect:
    asking.tables.allow(asking.id, asking.key, "play")
    request = asking.body()
    return asking.tables.preview(asking.site.content, asking.id, asking.key, request)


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
        reply, mark = look(device, seconds)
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


def export(asking: Asking) -> Export:
    return asking.tables.export(asking.id, asking.key)


def delete(asking: Asking) -> None:
    asking.tables.delete(asking.id, asking.key)
    asking.hall.waiting.wake(asking.id)
