"""A deck of cards of users' own kinds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import sha256

from neonpress.cards.decks.deck import Deck
from neonpress.cards.model import OwnCard, Side
from neonpress.cards.own import OwnDesign
from neonpress.core.pictures import Picture
from neonpress.core.rulebook import Credit
from neonpress.press.setup import PrintSetup
from neonpress.press.units import Size


class OwnDeck(Deck[OwnCard]):
    @property
    def title(self) -> str:
        return self.content.words.listed([*dict.fromkeys(card.sort for card in self.items)])

    @property
    def credits(self) -> Sequence[Credit]:
        games = dict.fromkeys(card.game for card in self.items if card.game)
        return [self.content.credit(game) for game in games]

    @cached_property
    def two_sided(self) -> bool:
        sorts = {card.sort for card in self.items}
        return len(sorts) > 1 or any(card.back for card in self.items)

    def design(
        self, setup: PrintSetup, size: Size, bleed: float = 0, back: Picture | None = None
    ) -> OwnDesign:
        return OwnDesign(self.content, setup, size, bleed, back)

    def said(self, item: OwnCard) -> str:
        """Only the face: the back may hold an answer."""
        comma = self.content.words.text("common.comma")
        lines = ((line.label, line.text or comma.join(line.items)) for line in item.face.body)
        return "\n".join(f"{label}: {text}" if label else text for label, text in lines if text)

    def face_of(self, item: OwnCard) -> str:
        def seen(side: Side | None) -> object:
            return side and (replace(side, picture=None), side.picture and side.picture.digest)

        rest = replace(item, face=Side(), back=None, copies=1)
        return sha256(repr((rest, seen(item.face), seen(item.back))).encode()).hexdigest()[:16]
