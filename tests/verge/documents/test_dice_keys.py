from collections import Counter
from itertools import product

import pytest

from neonpress.verge.documents.dice_keys import key_text, keyed_columns, needs_rerolls


def keys(count):
    return [column.lead + row for column in keyed_columns(count) for row in column.rows]


@pytest.mark.parametrize(
    "count", [*range(1, 37), 40, 71, 72, 79, 105, 108, 118, 216, 235, 433, 1297]
)
def test_every_entry_is_equally_likely_and_no_roll_picks_two(count):
    table = keys(count)
    picked = Counter(roll for key in table for roll in product(*key))
    assert len(table) == count
    assert set(picked.values()) == {1}
    assert len({len(list(product(*key))) for key in table}) == 1
    (dice,) = {len(key) for key in table}
    assert all(1 <= face <= 6 for roll in picked for face in roll)
    assert len(picked) >= 6**dice / 2
    assert needs_rerolls(keyed_columns(count)) == (len(picked) < 6**dice)


def test_the_first_die_is_grouped_to_save_rerolls():
    assert [key_text(column.lead) for column in keyed_columns(108)] == ["1–2", "3–4", "5–6"]
    assert [key_text(key) for key in keys(36)[5:7]] == ["16", "21"]
    assert key_text(keys(12)[-1]) == "4–6, 6"


@pytest.mark.parametrize(("usual", "more"), [(36, 1), (36, 3), (72, 2), (108, 2), (216, 18)])
def test_a_few_entries_more_keep_the_columns_and_the_dice(usual, more):
    columns = keyed_columns(usual + more)
    assert set(keys(usual + more)) == set(keys(usual))
    assert Counter(Counter(keys(usual + more)).values()) == {1: usual - more, 2: more}
    assert all(len(set(column.labels)) == len(column.rows) for column in columns)
    assert columns[0].labels[-2:] == ["66a", "66b"]
    assert not needs_rerolls(columns)


def test_a_longer_table_makes_no_stub_of_a_column():
    assert [len(column.rows) for column in keyed_columns(118)] == [30, 30, 29, 29]


def test_an_empty_list_has_no_columns():
    assert keyed_columns(0) == ()
