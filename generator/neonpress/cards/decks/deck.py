"""What the deck flow needs to know of one sort of card."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from neonpress.cards.decks.counting import Tally
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.pictures import Picture
from neonpress.core.progress import Progress, quietly
from neonpress.core.rulebook import Credit
from neonpress.press.pdf import Pdf, game_pdf
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition, impose
from neonpress.press.units import Size
from neonpress.reading.packs.content import Content


class Dealt(Protocol):
    """One row of a deck. It is a frozen dataclass, so that its copies can be changed."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def name(self) -> str: ...

    @property
    def owner(self) -> str: ...

    @property
    def copies(self) -> int: ...


Item = TypeVar("Item", bound=Dealt)
_Drawn = TypeVar("_Drawn", contravariant=True)


class Design(Protocol[_Drawn]):
    def cards(self, item: _Drawn, /) -> list[Card]:
        """One copy: a single card, unless its text needs more."""

    def common_back(self, item: _Drawn, pen: Pen, /) -> None:
        """A back that gives nothing away."""


@dataclass(frozen=True)
class Deck(ABC, Generic[Item]):
    content: Content
    items: Sequence[Item]

    # What messages call an item, and the names of items.
    noun: ClassVar[str] = "card"
    names: ClassVar[str] = "names"

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def credits(self) -> Sequence[Credit]: ...

    @abstractmethod
    def design(
        self, setup: PrintSetup, size: Size, bleed: float = 0, back: Picture | None = None
    ) -> Design[Item]: ...

    @abstractmethod
    def said(self, item: Item) -> str:
        """What a tabletop shows beside the card."""

    @abstractmethod
    def face_of(self, item: Item) -> str:
        """The same for two that print alike, in any language and wherever their pictures lie."""

    @property
    def two_sided(self) -> bool:
        """Whether one back would not do for all."""
        return False

    def numbered(self, item: Item) -> Sequence[Item]:
        """Each copy, if they differ from one another."""
        return ()

    @property
    def credit(self) -> str:
        return " ".join(each.line for each in self.credits)

    def holding(self, items: Sequence[Item]) -> Self:
        return replace(self, items=items)

    def new_pdf(self, setup: PrintSetup, title: str = "") -> Pdf:
        games = setup.words.listed([each.title for each in self.credits])
        return game_pdf(setup, games, title or self.title)

    def dealt(self, design: Design[Item], progress: Progress = quietly) -> Iterator[Card]:
        """Every card of every copy, each designed only when it is needed."""
        for done, item in enumerate(self.items):
            progress(done, len(self.items))
            if copies := self.numbered(item):
                yield from (card for each in copies for card in design.cards(each))
            else:
                yield from design.cards(item) * item.copies

    def add_to(
        self,
        pdf: Pdf,
        plan: Imposition,
        limits: Limits = LOCAL,
        progress: Progress = quietly,
        back: Picture | None = None,
    ) -> int:
        """Gives the number of cards."""
        design, tally = self.design(pdf.setup, plan.card, plan.bleed, back), Tally(limits)
        impose(pdf, pdf.setup, plan, tally(self.dealt(design, progress)), self.credit)
        return tally.count

    def faces(self) -> Counter[str]:
        """How many copies there are of each."""
        found: Counter[str] = Counter()
        for item in self.items:
            found[self.face_of(item)] += item.copies
        return found

    def lacking(self, printed: Mapping[str, int]) -> Self:
        """The cards, and the copies of them, that are not among those `faces`."""
        spare, found = Counter(printed), []
        for item in self.items:
            had = min(spare[face := self.face_of(item)], item.copies)
            spare[face] -= had
            if had < item.copies:
                # Where copies are numbered, one more changes them all.
                found.append(
                    item if self.numbered(item) else replace(item, copies=item.copies - had)
                )
        return self.holding(found)
