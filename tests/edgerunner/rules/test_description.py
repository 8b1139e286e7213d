import pytest

from neonpress.edgerunner.rules.description import house_rulings
from tests.support.edgerunner import CATALOG, upgrade


@pytest.mark.parametrize(
    ("line", "ours"),
    [
        ("+3 Empathy vs Deception, attack only", []),
        ("use Charm instead of Composition", []),
        ("+2 Humanity, Cool pays", []),
        ("use Cool instead of Humanity, rep pays", ["the track that pays"]),
        ("severe heals faster", ["when it is in use"]),
        ("+2 Business in contests", ["the contest action"]),
    ],
)
def test_what_is_not_the_authors_is_named(line, ours):
    assert house_rulings(upgrade(line), CATALOG) == ours
