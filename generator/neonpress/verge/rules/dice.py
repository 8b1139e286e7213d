"""Signal and noise: reading a handful of dice, amplifying it, and setting it against another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Refusal
from neonpress.core.text import counted

FACES = (1, 2, 3, 4, 5, 6)
Side = Literal["player", "opponent"]
Winner = Annotated[Side, "Who gets her way."]
Narrator = Annotated[Side, "Who says how."]
Margin = Annotated[int, "The difference in strength."]


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice in rising order, and the face that is their signal."""

    dice: tuple[int, ...]
    frequency: int

    @property
    def strength(self) -> int:
        return self.dice.count(self.frequency)

    @property
    def signal(self) -> tuple[int, ...]:
        return (self.frequency,) * self.strength

    @property
    def noise(self) -> tuple[int, ...]:
        return tuple([die for die in self.dice if die != self.frequency])


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Winner
    narrator: Narrator
    margin: Margin


def digits(dice: Sequence[int]) -> str:
    """Dice as the book writes them: 11222346."""
    return "%d" * len(dice) % tuple(dice)


def faces_of(written: str | Sequence[int]) -> tuple[int, ...]:
    """Faces from a list, or from digits as the book writes them."""
    return tuple(map(int, written))


def check_pool(pool: int) -> None:
    if isinstance(pool, bool) or not 1 <= pool <= LOCAL.dice:
        raise InputError(f"A pool is a whole number of dice from 1 to {LOCAL.dice}.")


def read_roll(dice: Sequence[int], frequency: int | None = None) -> Roll:
    """The signal is the face chosen, or else the commonest, the higher on a tie."""
    check_pool(len(dice))
    _check_faces(dice)
    return _read(dice, frequency)


def roll(pool: int, rng: Random, frequency: int | None = None) -> Roll:
    check_pool(pool)
    return _read(throw(pool, rng), frequency)


def throw(count: int, rng: Random) -> list[int]:
    # Of Random's methods, only random() is promised to replay on every version of Python.
    draw, sides = rng.random, len(FACES)
    return [int(draw() * sides) + 1 for _ in range(count)]


def amplify(current: Roll, noise: Random | Sequence[int]) -> Roll:
    """Keep the signal and reroll the noise: `noise` is a random source, or the faces thrown."""
    count = len(current.dice) - current.strength
    faces = throw(count, noise) if isinstance(noise, Random) else noise
    if len(faces) != count:
        raise Refusal(
            f"The noise is {counted(count, 'die', 'dice')}, not {len(faces)}: "
            "reroll all of it and none of the signal.",
            "verge.amplify",
        )
    _check_faces(faces)
    return Roll(tuple(sorted((*current.signal, *faces))), current.frequency)


def against_times(times: int, players_times: int | None, most: int) -> Iterator[Refusal]:
    """`players_times` is given when it is the opponent who would amplify `times` times."""
    if times > most:
        reason = f"A side may amplify at most {counted(most, 'time')}."
        yield Refusal(reason, "verge.amplify-limits")
    if players_times is not None and times > players_times:
        reason = "The opponent may amplify no more often than the player has."
        yield Refusal(reason, "verge.amplify")


def check_amplifying(times: int, players_times: int | None, most: int) -> None:
    for refusal in against_times(times, players_times, most):
        raise refusal


def compare(player: Roll, opponent: Roll) -> Outcome:
    """Strength wins, then frequency, then the opponent. Frequency narrates, then the winner."""
    ahead = (player.strength, player.frequency) > (opponent.strength, opponent.frequency)
    winner: Side = "player" if ahead else "opponent"
    narrator = winner
    if player.frequency != opponent.frequency:
        narrator = "player" if player.frequency > opponent.frequency else "opponent"
    return Outcome(winner, narrator, abs(player.strength - opponent.strength))


def _read(dice: Sequence[int], frequency: int | None) -> Roll:
    ordered = tuple(sorted(dice))
    if frequency is None:
        frequency = max(reversed(FACES), key=ordered.count)
    elif frequency not in ordered:
        raise Refusal(
            f"No die in {digits(ordered)} shows {frequency}: choose a face that came up.",
            "verge.choose-signal",
        )
    return Roll(ordered, frequency)


def _check_faces(dice: Sequence[int]) -> None:
    if not all(die in FACES for die in dice):
        raise InputError(f"A die shows a number from {FACES[0]} to {FACES[-1]}.")


def victory(margin: int) -> str:
    """A win in words, after the winner's name."""
    return f"wins by {margin}" if margin else "wins the tie"
