"""Edgerunner's part of the kit, and the documents for a table's own upgrades and characters."""

from collections.abc import Iterator

from neonpress.core.progress import Progress
from neonpress.edgerunner.documents import reference
from neonpress.edgerunner.documents.cards import blank_cards, deck
from neonpress.edgerunner.documents.sheets import blank_sheet, worksheet
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.services.cards import cards_pdf, upgrades_in
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Item
from neonpress.reading.files import Loaded, holds, load
from neonpress.reading.packs.content import Content


def _starter_deck(content: Content, setup: PrintSetup) -> bytes:
    return deck.render(content, setup, load(content.samples(UPGRADES)[0], content, UPGRADES).value)


_EACH, _CUT = "1 a player", "One-sided on card; cut out"
_HANDOUTS = (
    Item("edgerunner-starter-deck", "Starter deck", _starter_deck, "1", _CUT, True),
    Item("edgerunner-sheet", "Blank upgrade sheet", blank_sheet.render, _EACH, "One-sided", True),
    Item("edgerunner-worksheet", "Upgrade worksheet", worksheet.render, _EACH, "One-sided"),
    Item("edgerunner-blank-cards", "Blank cards", blank_cards.render, "As needed", _CUT),
    Item("edgerunner-rules", "Upgrade rules", reference.render, "1", "Two-sided"),
)


def items(content: Content, size: str | None) -> Iterator[Item]:
    yield from _HANDOUTS


def documents(
    loaded: Loaded[object],
    content: Content,
    setup: PrintSetup,
    size: str | None,
    progress: Progress,
) -> Iterator[tuple[str, bytes]]:
    if holds(loaded, CHARACTERS):
        yield "sheets", sheets_pdf(content, setup, loaded.value).pdf
    if upgrades := upgrades_in(loaded):
        yield "cards", cards_pdf(content, setup, upgrades, progress=progress).pdf
