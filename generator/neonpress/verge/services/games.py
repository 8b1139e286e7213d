"""Games of Verge to start from: the ready ones, and a random one."""

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError
from neonpress.core.replies import Page, page_of
from neonpress.core.text import counted, did_you_mean, quoted
from neonpress.reading.document import Document
from neonpress.reading.files import load_sample
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.hints.examples import next_in_full
from neonpress.verge.services.forms import game_data, game_summary
from neonpress.verge.services.generating import random_network
from neonpress.verge.services.replies import Listed, RandomGame, ReadyGame

USUAL_SEATS = 4


def games(content: Content, request: Document, limits: Limits = LOCAL) -> Page[Listed]:
    """GET /v1/verge/games."""
    items: list[Listed] = [
        {
            "id": name,
            "title": game.title or name,
            "description": game.description or "",
            "seats": len(game.players),
        }
        for name, game in _ready(content).items()
    ]
    page = page_of(items, request.data)
    return {"items": page, "total": len(items), "summary": f"{counted(len(items), 'ready game')}."}


def ready_game(content: Content, name: str, limits: Limits = LOCAL) -> ReadyGame:
    """GET /v1/verge/games/{id}."""
    if name not in (ready := _ready(content)):
        raise InputError(f"There is no ready game {quoted(name)}.{did_you_mean(name, ready)}")
    return _offered(content, ready[name], limits)


def random_game(content: Content, request: Document, limits: Limits = LOCAL) -> RandomGame:
    """GET /v1/verge/random-game."""
    data = request.data
    seed, game = random_network(content, data.get("seats", USUAL_SEATS), data.get("seed"))
    return {**_offered(content, game, limits), "seed": seed}


def _ready(content: Content) -> dict[str, Game]:
    def read() -> dict[str, Game]:
        return {
            path.stem: load_sample(path, content, NETWORK).value
            for path in content.samples(NETWORK)
        }

    return content.kept(_ready, read)


def _offered(content: Content, game: Game, limits: Limits) -> ReadyGame:
    due = next_in_full(game, catalog_of(content), limits)
    summary = safe(f"{game_summary(game)} {due.text}")
    return {"game": game_data(game), "next": due, "summary": summary}
