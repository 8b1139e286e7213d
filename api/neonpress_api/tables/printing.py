"""A table's prints and files. Each is made of what the key may see, by the table's settings."""

from collections.abc import Callable
from dataclasses import replace

from neonpress.core.data import Data
from neonpress.core.limits import HTTP, TABLES
from neonpress.core.problems import InputError
from neonpress.reading.document import Document
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.kinds import FORMAT
from neonpress_api.jobs import prints
from neonpress_api.jobs.downloads import download
from neonpress_api.reading import Upload
from neonpress_api.replies import JSON, YAML, Reply, json_bytes
from neonpress_api.route import in_asked_language
from neonpress_api.tables.asking import Asking

# A table holds more than one upload can, and all that it holds must print.
_WHOLE = replace(
    HTTP,
    file_bytes=TABLES.state_bytes,
    with_pictures_bytes=TABLES.export_bytes,
    pictures_pixels=TABLES.pictures_pixels,
)
_FOR_ALL = ("paper", "theme", "campaign")


def cards(asking: Asking) -> Reply:
    deck = asking.tables.deck(asking.id, asking.key)
    if not deck["upgrades"]:
        raise InputError("This table has no cards yet.")
    used = ("size",) if asking.query.get("format") == "png" else ("size", "layout")
    return _printed(asking, prints.cards, deck, used)


def sheets(asking: Asking) -> Reply:
    return _printed(asking, prints.sheet, _crew(asking)[0], ())


def crew_cards(asking: Asking) -> Reply:
    crew, printed = _crew(asking)
    if not any(each.get("kind") or each["upgrades"] for each in crew["characters"]):
        raise InputError("There is no card to print: nobody has an upgrade yet.")
    since = {"since": printed} if asking.query.pop("changed", False) else {}
    return _printed(asking, prints.cards, crew, ("size", "layout"), since)


def crew_file(asking: Asking) -> Reply:
    text = to_yaml({"format": FORMAT, **_crew(asking)[0]})
    return download(text.encode(), YAML, "characters.yaml")


def _crew(asking: Asking) -> tuple[Data, dict[str, int]]:
    crew, printed = asking.tables.crew(asking.id, asking.key, asking.query.pop("character", ""))
    if not crew["characters"]:
        raise InputError("This table has no such character yet.")
    return crew, printed


def _printed(
    asking: Asking,
    job: Callable[..., Reply],
    file: Data,
    used: tuple[str, ...],
    more: Data | None = None,
) -> Reply:
    """The settings that are `used` hold wherever the query is silent."""
    tables, id, key, site = asking.tables, asking.id, asking.key, asking.site
    settings, logo = tables.view(site.content, id, key)["settings"], None
    if name := settings.get("logo"):
        logo, _ = tables.picture(id, key, name.removeprefix("picture:"))
    if "lang" not in asking.req.params and settings.get("lang") in site.content.languages:
        site = in_asked_language(site, asking.resp, Document("", {"lang": settings["lang"]}))
    usual = {name: settings[name] for name in (*_FOR_ALL, *used) if name in settings}
    upload = Upload(json_bytes(file), "table", JSON, logo=logo)
    return site.in_pool(job, upload, usual | asking.query | (more or {}), _WHOLE)
