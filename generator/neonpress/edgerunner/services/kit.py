"""Edgerunner's part of the kit, and the documents for a table's own upgrades and characters."""

from collections.abc import Iterator
from functools import partial

from neonpress.cards.decks.printing import CardOptions, back_in, cards_pdf
from neonpress.edgerunner.documents import player_aid, reference
from neonpress.edgerunner.documents.cards import blank_cards
from neonpress.edgerunner.documents.sheets import blank_sheet, worksheet
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.services.cards import UpgradeDeck, upgrades_in
from neonpress.edgerunner.services.crew import crew_pdf
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Item, Order, item
from neonpress.reading.files import Loaded, holds, load_sample
from neonpress.reading.packs.content import Content


def _starters(content: Content) -> tuple[Upgrade, ...]:
    (path,) = content.samples(UPGRADES)
    return content.kept(_starters, lambda: load_sample(path, content, UPGRADES).value)


def _starter_deck(content: Content, setup: PrintSetup) -> bytes:
    return cards_pdf(UpgradeDeck(content, _starters(content)), setup).pdf


def items(content: Content, size: str | None, seats: int | None = None) -> Iterator[Item]:
    yield item(content, "edgerunner-player-aid", player_aid.render, first=True)
    if not content.packs or _starters(content):
        yield item(content, "edgerunner-starter-deck", _starter_deck, first=True)
    yield item(content, "edgerunner-sheet", blank_sheet.render, first=True)
    yield item(content, "edgerunner-crew", crew_pdf, title=content.words("edgerunner.crew.title"))
    yield item(content, "edgerunner-worksheet", worksheet.render)
    blanks, rules = (content.words(f"edgerunner.kit.{id}.group") for id in ("blank-cards", "rules"))
    yield item(content, "edgerunner-blank-cards", blank_cards.render, group=blanks)
    yield item(content, "edgerunner-blank-cast", blank_cards.render_cast, group=blanks)
    book = partial(item, content, "edgerunner-rules", group=rules)
    yield book(reference.render)
    yield book(reference.render_web, like="edgerunner-rules-web", ending="html")


def documents(loaded: Loaded[object], order: Order) -> Iterator[tuple[str, bytes]]:
    content, setup = order.content, order.setup
    # The supporting cast are among the cards.
    if holds(loaded, CHARACTERS) and (party := [each for each in loaded.value if not each.kind]):
        yield "sheets", sheets_pdf(content, setup, party).pdf
    if upgrades := upgrades_in(loaded):
        options = CardOptions(back=back_in([loaded]))
        cards = UpgradeDeck(content, upgrades)
        yield "cards", cards_pdf(cards, setup, options, progress=order.progress).pdf
