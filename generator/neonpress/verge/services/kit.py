"""Verge's part of the kit, and the documents for a table's own network."""

from collections.abc import Iterator
from functools import cache, partial

from neonpress.core.problems import InputError
from neonpress.core.progress import Progress
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Item, item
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


def items(content: Content, size: str | None) -> Iterator[Item]:
    yield item(content, "verge-player-aid", player_aid.render, first=True)
    yield item(content, "verge-gm-sheet", gm_sheet.render, first=True)
    yield item(content, "verge-table-pack", table_pack.render, first=True)
    yield item(content, "verge-idea-tables", idea_tables.render)
    yield item(content, "verge-rules", reference.render)
    yield item(content, "verge-rules-booklet", reference.render_booklet)
    yield item(content, "verge-rules", reference.render_web, like="verge-rules-web", ending="html")
    yield from _posters(content, "verge-poster", None, size)
    for path in content.samples(NETWORK):
        name, game = f"verge-{path.stem}", load(path, content, NETWORK).value
        yield from _posters(content, name, game, size)
        yield item(
            content, f"{name}-handout", partial(make_handout, game=game), like="verge-handout"
        )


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


def _posters(content: Content, name: str, game: Game | None, size: str | None) -> Iterator[Item]:
    @cache
    def poster(content: Content, setup: PrintSetup) -> Poster:
        try:
            return make_poster(content, setup, game, PosterOptions(size=size))
        except InputError:
            # The shipped positions were found at the default size, and may not suit this one.
            return make_poster(content, setup, game, PosterOptions(size=size, afresh=True))

    def tiled(content: Content, setup: PrintSetup) -> bytes:
        return poster(content, setup).tiled_pdf()

    if game:
        title, seats = game.title, len(game.players)
        yield item(
            content, f"{name}-tiled", tiled, False, "verge-game-tiled", title=title, seats=seats
        )
    else:
        yield item(content, f"{name}-tiled", tiled, first=True)
    shop = (size or DEFAULT_SIZE).capitalize()
    yield item(content, name, lambda c, s: poster(c, s).pdf(), like="verge-poster", size=shop)
