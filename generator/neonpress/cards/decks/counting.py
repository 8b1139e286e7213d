"""The limit on the cards of one job."""

from collections.abc import Iterable, Iterator

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError
from neonpress.core.text import counted
from neonpress.press.sheets.card_sheets import Card


class Tally:
    """Counts cards as they pass, since only setting a text shows how many cards it runs on to."""

    def __init__(self, limits: Limits) -> None:
        self.count, self._limits = 0, limits

    def __call__(self, cards: Iterable[Card]) -> Iterator[Card]:
        for card in cards:
            self.count += 1
            if self.count > self._limits.cards:
                raise too_many("more", self._limits)
            yield card


def too_many(count: str, limits: Limits) -> InputError:
    return InputError(
        f"The limit is {counted(limits.cards, 'card')} in one job, copies counted, "
        f"and this has {count}. Print fewer at a time."
    )
