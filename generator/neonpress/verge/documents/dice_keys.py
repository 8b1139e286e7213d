"""Which roll of six-sided dice picks which entry, from a list of any length."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, islice, product
from math import ceil, prod

SIDES = 6
COLUMN_LENGTH = SIDES**2
# So many rolls of a column may have two entries, rather than the table gain a column or a die.
MOST_SHARED = 3

# The faces that will do on each die, in the order the dice are read.
Key = tuple[range, ...]


@dataclass(frozen=True, slots=True)
class KeyedColumn:
    """The first dice match `lead` to pick the column, and the rest pick one of its `rows`.

    Two rows with one key are told apart by one more die.
    """

    lead: Key
    rows: tuple[Key, ...]

    @property
    def shares(self) -> bool:
        return len(set(self.rows)) < len(self.rows)

    @property
    def labels(self) -> list[str]:
        rows = self.rows
        return [
            key_text(key) + "ab"[rows.index(key) < i] * (rows.count(key) > 1)
            for i, key in enumerate(rows)
        ]


def keyed_columns(count: int) -> tuple[KeyedColumn, ...]:
    """A key for each of `count` entries. A roll that matches none is rerolled.

    All keys are equally likely. A table just too long for its dice keeps them, and shares keys.
    The entries are shared evenly between columns, so that one more never makes a stub of a column.
    """
    if count <= COLUMN_LENGTH:
        return (KeyedColumn((), _keys(count)),) if count else ()
    full, extra = divmod(count, COLUMN_LENGTH)
    sharing = SIDES % full == 0 and extra <= full * MOST_SHARED
    across = full if sharing else ceil(count / COLUMN_LENGTH)
    leads, rows = _keys(across) if across > 1 else ((),), _keys(COLUMN_LENGTH)
    each, over = divmod(count, across)

    def keys(length: int) -> tuple[Key, ...]:
        single = 2 * COLUMN_LENGTH - max(length, COLUMN_LENGTH)
        return (*rows[:single], *(key for key in rows[single:] for _ in "ab"))[:length]

    return tuple(KeyedColumn(lead, keys(each + (i < over))) for i, lead in enumerate(leads))


def needs_rerolls(columns: tuple[KeyedColumn, ...]) -> bool:
    keys = {column.lead + row for column in columns for row in column.rows}
    return bool(keys) and sum(prod(map(len, key)) for key in keys) < SIDES ** max(map(len, keys))


def key_text(key: Key) -> str:
    """`35`, or `1–3, 5` where a die has a choice of faces."""
    parts = [f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0]) for faces in key]
    return (", " if any(len(faces) > 1 for faces in key) else "").join(parts)


def _keys(count: int) -> tuple[Key, ...]:
    """On the fewest dice, with faces grouped where that saves rerolls."""
    dice = 1
    while SIDES**dice < count:
        dice += 1
    groupings = combinations_with_replacement((6, 3, 2, 1), dice)
    sizes = max((each for each in groupings if count * prod(each) <= SIDES**dice), key=prod)
    faces = [[range(low, low + size) for low in range(1, SIDES + 1, size)] for size in sizes]
    return tuple(islice(product(*faces), count))
