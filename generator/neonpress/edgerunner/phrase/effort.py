"""A bound on the search of lines in players' own words: a count, so the same on any machine."""

from dataclasses import dataclass

# An everyday line takes some 400 steps. A deck is allowed more for each of its upgrades.
_AT_FIRST, _FOR_A_CARD = 10_000, 1_000


class OutOfEffortError(Exception):
    pass


@dataclass(slots=True)
class Effort:
    """The steps that are left for one line, character or deck."""

    left: int = _AT_FIRST

    def spend(self, steps: int) -> None:
        if steps > self.left:
            self.left = 0
            raise OutOfEffortError
        self.left -= steps

    def for_another_card(self) -> "Effort":
        self.left += _FOR_A_CARD
        return self
