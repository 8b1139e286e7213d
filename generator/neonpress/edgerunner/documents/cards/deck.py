"""One design for upgrades and the supporting cast."""

from dataclasses import dataclass

from neonpress.core.pictures import Picture
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition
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
class DeckDesign:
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
