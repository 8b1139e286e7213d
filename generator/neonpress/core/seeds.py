"""Seeds, so that any roll can be replayed."""

from random import Random, SystemRandom

# The largest whole number that JavaScript holds exactly.
LARGEST_SEED = 2**53 - 1


def seeded(seed: int | None = None) -> tuple[int, Random]:
    """A random source and the seed that replays it; with no seed, the system picks one."""
    if seed is None:
        seed = SystemRandom().randint(0, LARGEST_SEED)
    return seed, Random(seed)
