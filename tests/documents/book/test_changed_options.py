"""A changed option changes every page that shows it."""

import pytest

from neonpress.documents.edgerunner import reference as edgerunner
from neonpress.documents.verge import gm_sheet, player_aid
from neonpress.documents.verge import reference as verge
from tests.support.packs import with_options
from tests.support.pdf import texts

CHANGES = {
    "verge.income": 17,
    "verge.amplify-price": 1,
    "verge.control-price": 23,
    "verge.max-amplifies": 2,
    "verge.people-rounds": 4,
    "verge.strengthen-marks": 5,
    "verge.use-points": True,
    "verge.weaken-uncontrolled": True,
    "edgerunner.base-threshold": 2,
    "edgerunner.constraint-discount": 2,
}
RULES = [
    ("Take 3 tokens from", "Take 17 tokens from"),
    ("amplify costs 2 tokens,", "amplify costs 1 token,"),
    ("control costs 1 token", "control costs 23 tokens"),
    ("Full turn, 2 rounds", "Full turn, 4 rounds"),
    ("Income 3 Tokens", "Income 17 Tokens"),
]
EFFECTS = [
    ("value 1 token Strengthen", "value 23 tokens Strengthen"),
    ("Weaken A node or edge that", "Weaken Any node or edge."),
    ("Add 1 bang", "Add 5 bangs"),
]
SHOWN = {
    verge.render: RULES + EFFECTS,
    verge.render_booklet: RULES,
    player_aid.render: [
        ("Get paid 3 tokens", "Get paid 17 tokens"),
        ("2 tokens, up to 3 times", "1 token, up to 2 times"),
        ("Place 3 bangs", "Spend 4 points"),
        ("Full turn, 2 rounds", "Full turn, 4 rounds"),
        *EFFECTS,
    ],
    gm_sheet.render: [
        ("focus player 3 tokens", "focus player 17 tokens"),
        ("2 tokens, up to 3 times", "1 token, up to 2 times"),
        *EFFECTS,
    ],
    edgerunner.render: [
        ("The base is 0", "The base is 2"),
        ("3 − 1 = 2", "3 − 2 = 1"),
        ("HIT 3", "HIT 2"),
        ("threshold of 2", "threshold of 4"),
        ("nothing, she is taken out", "nothing, she marks box 2"),
    ],
}


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    return with_options(tmp_path_factory.mktemp("pack"), CHANGES)


@pytest.mark.parametrize("render", SHOWN)
def test_the_new_value_replaces_the_old(content, changed, setup, render):
    before, after = (" ".join(texts(render(each, setup))) for each in (content, changed))
    for old, new in SHOWN[render]:
        assert old in before
        assert old not in after
        assert new in after
