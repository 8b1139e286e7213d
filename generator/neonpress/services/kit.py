"""The print kit: every document made from the content alone, and the guide to them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from neonpress.core.problems import InputError
from neonpress.core.rulebook import GAMES
from neonpress.edgerunner.documents import reference as edgerunner_reference
from neonpress.edgerunner.documents.cards import blank_cards, deck
from neonpress.edgerunner.documents.cards.deck import Progress, quietly
from neonpress.edgerunner.documents.sheets import blank_sheet, worksheet
from neonpress.press.raster import page_count
from neonpress.press.setup import PrintSetup
from neonpress.publishing import guide
from neonpress.reading.files import load
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import gm_sheet, idea_tables, player_aid, table_pack
from neonpress.verge.documents import reference as verge_reference
from neonpress.verge.rules.game import Game
from neonpress.verge.services.posters import (
    DEFAULT_SIZE,
    Poster,
    PosterOptions,
    make_handout,
    make_poster,
)

GUIDE = "00-print-guide.pdf"


@dataclass(frozen=True, slots=True)
class Item:
    """One file of the kit, made on request. Its name starts with its game's id."""

    name: str
    title: str
    render: Callable[[Content, PrintSetup], bytes]
    copies: str
    how: str
    essential: bool = False

    @property
    def file(self) -> str:
        return f"{self.name}.pdf"

    @property
    def game(self) -> str:
        return self.name.partition("-")[0]


def _starter_deck(content: Content, setup: PrintSetup) -> bytes:
    return deck.render(content, setup, load(content.starter_upgrades, content).value)


_EACH, _CUT = "1 a player", "One-sided on card; cut out"
_HANDOUTS = (
    Item("verge-player-aid", "Player aid", player_aid.render, _EACH, "Two-sided", True),
    Item("verge-gm-sheet", "GM sheet", gm_sheet.render, "1", "Two-sided", True),
    Item(
        "verge-table-pack", "Table pack", table_pack.render, "1", "One-sided; tokens on card", True
    ),
    Item("verge-idea-tables", "Idea and verb tables", idea_tables.render, "1", "Two-sided"),
    Item(
        "verge-rules", "Rules reference", verge_reference.render, "1", "Two-sided, or on a screen"
    ),
    Item(
        "verge-rules-booklet",
        "The same, as a booklet",
        verge_reference.render_booklet,
        "1 instead",
        "Flip on the short edge; fold, staple",
    ),
    Item("edgerunner-starter-deck", "Starter deck", _starter_deck, "1", _CUT, True),
    Item("edgerunner-sheet", "Blank upgrade sheet", blank_sheet.render, _EACH, "One-sided", True),
    Item("edgerunner-worksheet", "Upgrade worksheet", worksheet.render, _EACH, "One-sided"),
    Item("edgerunner-blank-cards", "Blank cards", blank_cards.render, "As needed", _CUT),
    Item("edgerunner-rules", "Upgrade rules", edgerunner_reference.render, "1", "Two-sided"),
)


def kit_items(content: Content, size: str | None = None) -> list[Item]:
    """Everything but the guide, game by game. `size` is the posters'."""
    items = [*_HANDOUTS, *_posters("verge-poster", "Blank poster", None, size)]
    for path in content.starter_networks:
        items += _network(f"verge-{path.stem}", load(path, content).value, size)
    return sorted(items, key=lambda item: GAMES.index(item.game))


def build_kit(
    content: Content, setup: PrintSetup, size: str | None = None, progress: Progress = quietly
) -> dict[str, bytes]:
    """Every file by its name, the guide first."""
    items = kit_items(content, size)
    files = {}
    for done, item in enumerate(items):
        progress(done, len(items))
        files[item.file] = item.render(content, setup)

    def entry(item: Item) -> guide.Entry:
        pages = page_count(files[item.file])
        return guide.Entry(item.file, pages, item.title, item.copies, item.how, item.essential)

    sections = [
        (content.credit(game), [entry(item) for item in items if item.game == game])
        for game in GAMES
    ]
    return {GUIDE: guide.render(sections, setup), **files}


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
