"""Which roll of six-sided dice picks which entry, fairly, from a list of any length."""

from dataclasses import dataclass
from itertools import islice, product
from math import ceil, prod

SIDES = 6
COLUMN_LENGTH = SIDES**2

# The faces that will do on each die, in the order the dice are read.
Key = tuple[range, ...]


@dataclass(frozen=True, slots=True)
class KeyedColumn:
    """The first dice match `lead` to pick the column, and the rest pick one of its `rows`."""

    lead: Key
    rows: tuple[Key, ...]


def keyed_columns(count: int) -> tuple[KeyedColumn, ...]:
    """A key for each of `count` entries, all equally likely. A roll that matches none is rerolled.

    The entries are shared evenly between columns, so that one more never makes a stub of a column.
    """
    if count <= COLUMN_LENGTH:
        return (KeyedColumn((), _keys(count)),) if count else ()
    leads, rows = _keys(ceil(count / COLUMN_LENGTH)), _keys(COLUMN_LENGTH)
    each, over = divmod(count, len(leads))
    return tuple(KeyedColumn(lead, rows[: each + (i < over)]) for i, lead in enumerate(leads))


def needs_rerolls(columns: tuple[KeyedColumn, ...]) -> bool:
    keys = [column.lead + row for column in columns for row in column.rows]
    return bool(keys) and sum(prod(map(len, key)) for key in keys) < SIDES ** len(keys[0])


def key_text(key: Key) -> str:
    """`35`, or `1–3 5` where a die has a choice of faces."""
    parts = [f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0]) for faces in key]
    return (" " if any(len(faces) > 1 for faces in key) else "").join(parts)


def _keys(count: int) -> tuple[Key, ...]:
    """On the fewest dice, with the first die's faces grouped where that saves rerolls."""
    dice = 1
    while SIDES**dice < count:
        dice += 1
    group = next(size for size in (6, 3, 2, 1) if count * size <= SIDES**dice)
    faces = [
        [range(low, low + size) for low in range(1, SIDES + 1, size)]
        for size in (group, *[1] * (dice - 1))
    ]
    return tuple(islice(product(*faces), count))
