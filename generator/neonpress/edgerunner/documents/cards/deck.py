"""Upgrades and the supporting cast, as the deck flow knows them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from neonpress.cards.decks.deck import Deck
from neonpress.core.pictures import Picture
from neonpress.core.rulebook import Credit
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition
from neonpress.press.units import Size
from neonpress.reading.packs.content import Content

NINE_A_SHEET = Imposition()


@dataclass(frozen=True, slots=True)
class CastMember:
    """One of the supporting cast in a deck."""

    character: Character
    name: str
    owner: str
    copies: int
    picture: Picture | None

    @classmethod
    def of(cls, who: Character) -> "CastMember":
        return cls(who, who.name, who.player or who.name, who.copies, who.picture)


Dealt = Upgrade | CastMember


@dataclass(frozen=True, slots=True)
class _Design:
    content: Content
    setup: PrintSetup
    upgrades: CardDesign
    back: Picture | None

    def cards(self, item: Dealt) -> list[Card]:
        if isinstance(item, Upgrade):
            return self.upgrades.cards(item)
        from neonpress.edgerunner.documents.cards.cast_card import cast_cards

        frame, common = self.upgrades.frame, self.upgrades.common_back
        cards = cast_cards(item.character, frame, catalog_of(self.content), self.setup)
        return [card._replace(back=common) for card in cards] if self.back else cards

    def common_back(self, item: Dealt, pen: Pen) -> None:
        self.upgrades.common_back(pen)


class UpgradeDeck(Deck[Dealt]):
    noun, names = "upgrade", "aspects"

    @property
    def title(self) -> str:
        return self.content.words("edgerunner.card.document")

    @property
    def credits(self) -> Sequence[Credit]:
        return [self.content.credit("edgerunner")]

    def design(
        self, setup: PrintSetup, size: Size, bleed: float = 0, back: Picture | None = None
    ) -> _Design:
        return _Design(
            self.content, setup, CardDesign(self.content, setup, size, bleed, back), back
        )

    def said(self, item: Dealt) -> str:
        if isinstance(item, CastMember):
            return "\n".join(item.character.aspects)
        catalog = catalog_of(self.content)
        return with_note(sentence(item, catalog), item, catalog)

    def numbered(self, item: Dealt) -> Sequence[Dealt]:
        """Each of the cast takes its own hits."""
        if isinstance(item, Upgrade) or item.copies == 1:
            return ()
        say, numbers = catalog_of(self.content).words, range(1, item.copies + 1)
        names = (say("cast.copy", name=item.name, number=number) for number in numbers)
        return [CastMember.of(replace(item.character, name=name)) for name in names]


def render(
    content: Content,
    setup: PrintSetup,
    upgrades: Sequence[Dealt],
    plan: Imposition = NINE_A_SHEET,
) -> bytes:
    deck = UpgradeDeck(content, upgrades)
    deck.add_to(pdf := deck.new_pdf(setup), setup, plan)
    return pdf.finish()


def new_pdf(content: Content, setup: PrintSetup, title: str) -> Pdf:
    return UpgradeDeck(content, ()).new_pdf(setup, title)
