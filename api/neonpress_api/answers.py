"""The few routes that are the API's own, rather than a game's service."""

import json
from importlib.metadata import version

from falcon import HTTPNotFound

from neonpress.core.data import SCHEMAS
from neonpress.core.problems import InputError, Problem, blaming
from neonpress.core.text import did_you_mean, quoted
from neonpress.games import GAMES
from neonpress.publishing.items import Item
from neonpress.reading.checking.schemas import schema_file
from neonpress.reading.document import Document
from neonpress.services.books import Chapters, chapters_reply
from neonpress.services.search import Match, Matches, rule_reply, search_reply
from neonpress_api.jobs import prints
from neonpress_api.jobs.kinds import listed_kinds
from neonpress_api.models import CardKinds, Health, Kit, KitFile, Options
from neonpress_api.problems import parameter
from neonpress_api.reading import Upload
from neonpress_api.replies import NEVER_KEEP, Reply, json_bytes
from neonpress_api.route import Site

VERSION = version("neonpress")
SCHEMA_TYPE = "application/schema+json"
_SCHEMA_NAMES = sorted(path.stem for path in SCHEMAS.glob("*.json"))


def rules(site: Site, query: Document) -> Matches:
    rest = {name: value for name, value in query.data.items() if name != "q"}
    return search_reply(site.content, query.data.get("q", ""), **rest)


def rule(site: Site, query: Document, id: str) -> Match:
    try:
        return rule_reply(site.content, id)
    except InputError as error:
        raise HTTPNotFound(description=str(error)) from None


def chapters(site: Site, query: Document) -> Chapters:
    return chapters_reply(site.content)


def options(site: Site, query: Document) -> Options:
    games = [game for game in GAMES if query.data.get("game", game) == game]
    items = [each for game in games for each in site.content.options(game)]
    return {"items": items, "total": len(items)}


def card_kinds(site: Site, query: Document) -> CardKinds:
    return site.content.kept(listed_kinds, lambda: listed_kinds(site.content))


def kit(site: Site, query: Document) -> Kit:
    content = site.content
    items = list(map(_listed, prints.kit(content).values()))
    for each in items if query.data.get("pages") else ():
        each["pages"] = int(_kit_file(site, each["file"], query.data).headers["Neonpress-Pages"])
    credits = {game: content.credit(game) for game in GAMES}
    return {
        "items": items,
        "total": len(items),
        "themes": [entry.data["id"] for entry in content.entries("themes")],
        "credits": [{"game": id, "title": by.title, "line": by.line} for id, by in credits.items()],
        "lang": content.language,
        "languages": [
            {"id": id, "name": content.speaking(id).words("common.language")}
            for id in content.languages
        ],
    }


def _listed(item: Item) -> KitFile:
    listed: KitFile = {
        "file": item.file,
        "url": f"/v1/kit/{item.file}",
        "game": item.game,
        "title": item.title,
        "copies": item.copies,
        "how": item.how,
        "essential": item.essential,
    }
    return listed | {"group": item.group, "form": item.form} if item.group else listed


def kit_file(site: Site, query: Document, file: str) -> Reply:
    if file not in (files := prints.kit(site.content)):
        raise HTTPNotFound(description=f"The kit has no {quoted(file)}.{did_you_mean(file, files)}")
    return _kit_file(site, file, query.data)


def own_kit_file(site: Site, query: Document, upload: Upload) -> Reply:
    files = prints.kit(site.content)
    if (file := query.data.get("file", next(iter(files)))) not in files:
        message = f"The kit has no {quoted(file)}.{did_you_mean(file, files)}"
        raise InputError(Problem(message, parameter("file")))
    return site.in_pool(prints.kit_file, file, query.data, upload)


def _kit_file(site: Site, file: str, query: prints.Query) -> Reply:
    if query.keys() & {"campaign", "seats"}:
        return site.in_pool(prints.kit_file, file, query)
    with blaming(parameter("theme")):
        theme = site.content.theme(query.get("theme", prints.THEME)).id
    # Files, papers, themes and languages are all few, so nothing needs ever to be dropped.
    key = (file, query.get("paper", prints.PAPER), theme, site.content.language)
    if key not in site.kit_files:
        site.kit_files[key] = site.in_pool(prints.kit_file, file, query)
    return site.kit_files[key]


def schema(site: Site, query: Document, name: str) -> Reply:
    if name not in _SCHEMA_NAMES:
        fix = did_you_mean(name, _SCHEMA_NAMES)
        raise HTTPNotFound(description=f"There is no schema {quoted(name)}.{fix}")
    text = json.dumps(schema_file(f"{name}.json"), indent=2, ensure_ascii=False)
    return Reply(text.encode(), SCHEMA_TYPE)


def health(site: Site, query: Document) -> Reply:
    alive: Health = {"status": "ok", "version": VERSION}
    return Reply(json_bytes(alive), caching=NEVER_KEEP)
