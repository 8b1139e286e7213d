"""A deck of cards, ready to print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from neonpress.core.pictures import Picture
from neonpress.core.progress import Progress, quietly
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition, impose
from neonpress.reading.packs.content import Content

NINE_A_SHEET = Imposition()


@dataclass(frozen=True, slots=True)
class CastMember:
    """One of the supporting cast in a deck, where it is chosen and counted as an upgrade is."""

    character: Character
    aspect: str
    owner: str
    copies: int
    picture: Picture | None

    @classmethod
    def of(cls, who: Character) -> "CastMember":
        return cls(who, who.name, who.player or who.name, who.copies, who.picture)


Dealt = Upgrade | CastMember


class DeckDesign(CardDesign):
    """Makes the cards of the supporting cast as well."""

    def cards(self, upgrade: Dealt) -> list[Card]:
        if isinstance(upgrade, Upgrade):
            return super().cards(upgrade)
        from neonpress.edgerunner.documents.cards.cast_card import cast_cards

        cards = cast_cards(upgrade.character, self.frame, self._catalog, self._setup)
        return [card._replace(back=self.common_back) for card in cards] if self._back else cards

    def copies(self, upgrade: Dealt) -> Iterator[Card]:
        """Those of the cast are numbered, since each takes its own hits."""
        if isinstance(upgrade, Upgrade) or upgrade.copies == 1:
            yield from self.cards(upgrade) * upgrade.copies
            return
        for number in range(1, upgrade.copies + 1):
            name = self._catalog.words("cast.copy", name=upgrade.character.name, number=number)
            yield from self.cards(CastMember.of(replace(upgrade.character, name=name)))


def render(
    content: Content,
    setup: PrintSetup,
    upgrades: Sequence[Dealt],
    plan: Imposition = NINE_A_SHEET,
) -> bytes:
    pdf = new_pdf(content, setup, content.words("edgerunner.card.document"))
    impose(pdf, setup, plan, dealt(DeckDesign(content, setup, plan.card, plan.bleed), upgrades))
    return pdf.finish()


def new_pdf(content: Content, setup: PrintSetup, title: str) -> Pdf:
    return Pdf(
        setup, content.words("sheet.title", game=content.credit("edgerunner").title, title=title)
    )


def dealt(
    design: DeckDesign, upgrades: Sequence[Dealt], progress: Progress = quietly
) -> Iterator[Card]:
    """Every card of every copy, each designed only when it is needed."""
    for done, upgrade in enumerate(upgrades):
        progress(done, len(upgrades))
        yield from design.copies(upgrade)
