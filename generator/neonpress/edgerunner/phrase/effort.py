"""A bound on the search of lines: a count, so the same on any machine."""

from dataclasses import dataclass

# A long sentence takes some 700 steps. A deck is allowed more for each of its upgrades.
_AT_FIRST, _FOR_A_CARD = 15_000, 2_000


class OutOfEffortError(Exception):
    pass


@dataclass(slots=True)
class Effort:
    """The steps that are left for one line, character or deck."""

    left: int = _AT_FIRST
    ran_out: bool = False

    def spend(self, steps: int) -> None:
        if steps > self.left:
            self.left, self.ran_out = 0, True
            raise OutOfEffortError
        self.left -= steps

    def for_another_card(self) -> "Effort":
        self.left, self.ran_out = self.left + _FOR_A_CARD, False
        return self
