from hypothesis import given
from hypothesis import strategies as st

from neonpress.verge.documents.sharing import even_parts


def test_one_too_many_is_shared_out():
    assert even_parts([10] * 6, 50) == [slice(0, 3), slice(3, 6)]


@given(st.lists(st.integers(1, 50), min_size=1, max_size=30), st.integers(50, 200))
def test_everything_is_kept_in_order_and_fits(sizes, room):
    parts = [sizes[part] for part in even_parts(sizes, room)]
    assert [size for part in parts for size in part] == sizes
    assert all(0 < sum(part) <= room for part in parts)
