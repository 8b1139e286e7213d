"""Verge's part of the kit, and the documents for a table's own network."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from neonpress.core.problems import Location, Problem
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Item, Order, item
from neonpress.reading.files import Loaded, holds, load_sample
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import (
    character_briefs,
    gm_sheet,
    idea_cards,
    idea_tables,
    load_example,
    player_aid,
    reference,
    table_pack,
)
from neonpress.verge.documents.poster.fitting import NoRoomError
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.services.positions import places_if_any
from neonpress.verge.services.posters import (
    DEFAULT_SIZE,
    Poster,
    PosterOptions,
    make_chronicle,
    make_handout,
    make_poster,
)


def items(content: Content, size: str | None, seats: int | None = None) -> Iterator[Item]:
    yield item(content, "verge-player-aid", player_aid.render, first=True)
    yield item(content, "verge-load-example", load_example.render, first=True)
    yield item(content, "verge-gm-sheet", gm_sheet.render, first=True)
    yield item(content, "verge-table-pack", table_pack.render, first=True)
    if not content.packs or idea_tables.any_entries(content):
        yield item(content, "verge-idea-tables", idea_tables.render, first=True)
    if not content.packs or idea_cards.any_ideas(content):
        yield item(content, "verge-idea-cards", idea_cards.render)
    say = content.words.under("verge.kit")
    book = partial(item, content, group=say("rules.group"))
    yield book("verge-rules", reference.render)
    yield book("verge-rules-booklet", reference.render_booklet)
    yield book("verge-rules", reference.render_web, like="verge-rules-web", ending="html")
    options = PosterOptions(size or DEFAULT_SIZE, seats=seats)
    blank = say("poster.group-for", seats=seats) if seats else say("poster.group")
    yield from _posters(content, "verge-poster", None, options, blank)
    for path in content.samples(NETWORK):
        name, game = f"verge-{path.stem}", load_sample(path, content, NETWORK).value
        group = say("game.group", title=game.title, seats=len(game.players))
        yield from _posters(content, name, game, replace(options, seats=None), group)
        handout = partial(make_handout, game=game)
        yield item(content, f"{name}-handout", handout, like="verge-handout", group=group)
        briefs = partial(character_briefs.render, game=game)
        yield item(content, f"{name}-briefs", briefs, like="verge-briefs", group=group)


def documents(loaded: Loaded[object], order: Order) -> Iterator[tuple[str, bytes]]:
    content, setup = order.content, order.setup
    assert holds(loaded, NETWORK)
    options = PosterOptions(order.size, earlier=places_if_any(order.earlier("poster"), content))
    poster = make_poster(content, setup, loaded.value, options)
    if poster.faults:
        here = Location(loaded.document.name)
        setup.warnings[here] = Problem(poster.faults[0], here, "advice")
    yield "poster", poster.pdf()
    yield "poster-tiled", poster.tiled_pdf()
    yield "handout", make_handout(content, setup, loaded.value, PosterOptions(like=poster.places))
    if loaded.value.evenings:
        yield "chronicle", make_chronicle(content, setup, loaded.value)
    if any(node.brief for node in loaded.value.nodes):
        yield "briefs", character_briefs.render(content, setup, loaded.value)


def _posters(
    content: Content, name: str, game: Game | None, options: PosterOptions, group: str
) -> Iterator[Item]:
    @cache
    def made(content: Content, setup: PrintSetup) -> tuple[Poster, str | None]:
        return _ready(content, setup, game, options)

    def described(file: str, like: str, render: Callable[[Poster], bytes]) -> Item:
        def at(size: str | None) -> Item:
            return item(
                content,
                file,
                lambda content, setup: render(made(content, setup)[0]),
                like=like,
                group=group,
                size=str(size).capitalize(),
            )

        def amended(content: Content, setup: PrintSetup) -> Item | None:
            if (given := made(content, setup)[1]) == options.size:
                return None
            true, size = at(given), str(given).capitalize()
            return replace(true, form=content.words("verge.kit.larger", title=true.form, size=size))

        return replace(at(options.size), amended=amended)

    yield described(f"{name}-tiled", "verge-poster-tiled", Poster.tiled_pdf)
    yield described(name, "verge-poster", Poster.pdf)


def _ready(
    content: Content, setup: PrintSetup, game: Game | None, options: PosterOptions
) -> tuple[Poster, str | None]:
    """At the size asked for, or else at the smallest that the game fits. Gives that size too."""
    size = options.size
    # The shipped positions were found at the default size, and may not suit this one.
    with suppress(NoRoomError):
        if not (poster := make_poster(content, setup, game, options)).faults:
            return poster, size
    try:
        return make_poster(content, setup, game, replace(options, afresh=True)), size
    except NoRoomError as error:
        if not (game and error.offer):
            raise
        larger = error.offer.name
    message = f"{game.title} does not fit {size}, so its poster is {larger}, its smallest size."
    setup.warnings[Location(game.title)] = Problem(message, severity="advice")
    return _ready(content, setup, game, replace(options, size=larger))
