"""Verge's part of the kit, and the documents for a table's own network."""

from collections.abc import Iterator
from functools import cache

from neonpress.core.problems import InputError
from neonpress.core.progress import Progress
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Item
from neonpress.reading.files import Loaded, holds, load
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import gm_sheet, idea_tables, player_aid, reference, table_pack
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.services.posters import (
    DEFAULT_SIZE,
    Poster,
    PosterOptions,
    make_handout,
    make_poster,
)

_EACH = "1 a player"
_HANDOUTS = (
    Item("verge-player-aid", "Player aid", player_aid.render, _EACH, "Two-sided", True),
    Item("verge-gm-sheet", "GM sheet", gm_sheet.render, "1", "Two-sided", True),
    Item(
        "verge-table-pack", "Table pack", table_pack.render, "1", "One-sided; tokens on card", True
    ),
    Item("verge-idea-tables", "Idea and verb tables", idea_tables.render, "1", "Two-sided"),
    Item("verge-rules", "Rules reference", reference.render, "1", "Two-sided, or on a screen"),
    Item(
        "verge-rules-booklet",
        "The same, as a booklet",
        reference.render_booklet,
        "1 instead",
        "Flip on the short edge; fold, staple",
    ),
)


def items(content: Content, size: str | None) -> Iterator[Item]:
    yield from _HANDOUTS
    yield from _posters("verge-poster", "Blank poster", None, size)
    for path in content.samples(NETWORK):
        yield from _network(f"verge-{path.stem}", load(path, content, NETWORK).value, size)


def documents(
    loaded: Loaded[object],
    content: Content,
    setup: PrintSetup,
    size: str | None,
    progress: Progress,
) -> Iterator[tuple[str, bytes]]:
    assert holds(loaded, NETWORK)
    poster = make_poster(content, setup, loaded.value, PosterOptions(size=size))
    yield "poster", poster.pdf()
    yield "poster-tiled", poster.tiled_pdf()
    yield "handout", make_handout(content, setup, loaded.value)


def _posters(name: str, title: str, game: Game | None, size: str | None) -> Iterator[Item]:
    @cache
    def poster(content: Content, setup: PrintSetup) -> Poster:
        try:
            return make_poster(content, setup, game, PosterOptions(size=size))
        except InputError:
            # The shipped positions were found at the default size, and may not suit this one.
            return make_poster(content, setup, game, PosterOptions(size=size, afresh=True))

    shop = f"At a print shop: {(size or DEFAULT_SIZE).capitalize()}"
    yield Item(
        f"{name}-tiled",
        title,
        lambda content, setup: poster(content, setup).tiled_pdf(),
        "1",
        "One-sided; trim and tape by the map",
        essential=game is None,
    )
    yield Item(
        name,
        "The same, in one piece",
        lambda content, setup: poster(content, setup).pdf(),
        "1 instead",
        shop,
    )


def _network(name: str, game: Game, size: str | None) -> Iterator[Item]:
    yield from _posters(name, f"{game.title}: a game for {len(game.players)}", game, size)
    yield Item(
        f"{name}-handout",
        "Its handout and ledger",
        lambda content, setup: make_handout(content, setup, game),
        _EACH,
        "Two-sided",
    )
