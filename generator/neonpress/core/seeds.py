"""Seeds, so that any roll can be replayed."""

from random import Random, SystemRandom

# The largest whole number that JavaScript holds exactly.
_BITS = 53
LARGEST_SEED = 2**_BITS - 1
_SYSTEM = SystemRandom()


def seeded(seed: int | None = None) -> tuple[int, Random]:
    """A random source and the seed that replays it; with no seed, the system picks one."""
    if seed is None:
        seed = _SYSTEM.getrandbits(_BITS)
    return seed, Random(seed)


def branch(seed: int, purpose: str) -> Random:
    """A source that the same seed replays, unrelated to its main one or to any other purpose's."""
    return Random(f"{seed} {purpose}")
