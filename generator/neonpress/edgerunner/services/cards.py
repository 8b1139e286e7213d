"""The cards that a file of upgrades or characters deals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from neonpress.cards.decks.deck import Deck
from neonpress.core.pictures import Picture
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.rulebook import Credit
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.documents.cards.deck import CastMember, Dealt, DeckDesign
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.press.setup import PrintSetup
from neonpress.press.units import Size
from neonpress.reading.files import Loaded, holds
from neonpress.reading.kinds import mistaken
from neonpress.reading.packs.content import Content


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
    ) -> DeckDesign:
        return DeckDesign(
            self.content, setup, CardDesign(self.content, setup, size, bleed, back), back
        )

    def said(self, item: Dealt) -> str:
        if isinstance(item, CastMember):
            return "\n".join(item.character.aspects)
        catalog = catalog_of(self.content)
        return with_note(sentence(item, catalog), item, catalog)

    def face_of(self, item: Dealt) -> str:
        from neonpress.edgerunner.services.reprints import face_of

        return face_of(item, catalog_of(self.content))

    def numbered(self, item: Dealt) -> Sequence[Dealt]:
        """Each of the cast takes its own hits."""
        if isinstance(item, Upgrade) or item.copies == 1:
            return ()
        say, numbers = catalog_of(self.content).words, range(1, item.copies + 1)
        names = (say("cast.copy", name=item.name, number=number) for number in numbers)
        return [CastMember.of(replace(item.character, name=name)) for name in names]


def deck_of(content: Content, characters: Iterable[Character]) -> UpgradeDeck:
    return UpgradeDeck(content, [card for each in characters for card in _cards_of(each)])


def upgrades_in(loaded: Loaded[object]) -> tuple[Dealt, ...]:
    """What a file deals: its upgrades, or each character's cards."""
    if holds(loaded, UPGRADES):
        return loaded.value
    if holds(loaded, CHARACTERS):
        return tuple(card for character in loaded.value for card in _cards_of(character))
    message = mistaken(loaded.kind, "upgrades or characters")
    raise InputError(Problem(message, Location(loaded.document.name)))


def _cards_of(character: Character) -> Iterator[Dealt]:
    """Their own card, if they are of the supporting cast, and their upgrades under their name."""
    if character.kind:
        yield CastMember.of(character)
    for upgrade in character.upgrades:
        yield replace(upgrade, owner=upgrade.owner or character.name)
