"""A changed option changes every page that shows it."""

import re

import pytest

from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.edgerunner.documents.cards import blank_cards
from neonpress.edgerunner.documents.sheets import blank_sheet, worksheet
from neonpress.games import GAMES
from neonpress.verge.documents import gm_sheet, player_aid, table_pack
from neonpress.verge.documents import reference as verge
from tests.support.packs import with_options, with_pack
from tests.support.pdf import audit, texts

CHANGES = {
    "verge.income": 17,
    "verge.amplify-price": 1,
    "verge.control-price": 23,
    "verge.max-amplifies": 2,
    "verge.people-rounds": 4,
    "verge.strengthen-marks": 5,
    "verge.starting-marks": 2,
    "verge.min-pool": 6,
    "verge.cash-out-counts": "bangs",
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
    ("and 5 if he is not", "and 6 if he is not"),
    ("Add up their power", "Add up their bangs"),
]
EFFECTS = [
    ("value 1 token Strengthen", "value 23 tokens Strengthen"),
    ("Weaken A node or edge under", "Weaken Any node or edge."),
    ("Add 1 bang", "Add 5 bangs"),
    ("its verb and 1 bang", "its verb and 2 bangs"),
]
SHOWN = {
    verge.render: RULES + EFFECTS,
    verge.render_booklet: RULES,
    player_aid.render: [
        ("Income is 3 tokens", "Income is 17 tokens"),
        ("2 tokens, up to 3 times", "1 token, up to 2 times"),
        ("Place 3 bangs", "Spend 4 points"),
        ("Full turn, 2 rounds", "Full turn, 4 rounds"),
        *EFFECTS,
    ],
    gm_sheet.render: [
        ("Income is 3 tokens", "Income is 17 tokens"),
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


def numeric(content):
    return [each for game in GAMES for each in content.options(game) if each.minimum is not None]


@pytest.mark.parametrize("bound", ["minimum", "maximum"])
def test_sheets_keep_their_pages_at_the_options_bounds(tmp_path, content, setup, bound):
    extreme = with_options(tmp_path, {each.id: getattr(each, bound) for each in numeric(content)})
    pages = {
        player_aid: 2,
        gm_sheet: 2,
        table_pack: 7,
        worksheet: 1,
        blank_sheet: 1,
        blank_cards: 1,
    }
    for document, count in pages.items():
        pdf = document.render(extreme, setup)
        assert (len(texts(pdf)), audit(pdf)) == (count, [])
        assert not re.search("(Draw|Place|Put) 0", " ".join(texts(pdf)))


def test_changed_slots_entities_and_effects_reach_every_page(tmp_path, content, setup):
    effects = {each.data["id"]: each.data for each in content.entries("effects")}
    boosting = effects["boost-skill"]
    narrower = [p | {"maximum": 2} if p["name"] == "boost" else p for p in boosting["parameters"]]
    changed = with_pack(
        tmp_path,
        slots=[{"name": "severe", "shifts": 7, "recovery": {"text": "never", "waits": ["scene"]}}],
        entities=[{"name": "faction", "base_stress": 9}],
        effects=[
            effects["extra-action"] | {"base_stress": 6},
            boosting | {"parameters": narrower},
        ],
    )
    shown = {
        edgerunner: [
            ("4 for severe", "7 for severe"),
            ("after the next whole session", "severe one never"),
            ("faction 4", "faction 9"),
            ("base stress is 4", "base stress is 6"),
            ("4 − 1 − 1 = 2", "6 − 1 − 1 = 4"),
            ("+1 to +4", "+1 to +2"),
            ("+3 to Firearms", "+2 to Firearms"),
        ],
        worksheet: [("severe (4)", "severe (7)"), ("faction (4)", "faction (9)")],
        blank_sheet: [("4 Severe", "7 Severe"), ("next whole session", "Clears never")],
    }
    for document, pairs in shown.items():
        before, after = (" ".join(texts(document.render(c, setup))) for c in (content, changed))
        for old, new in pairs:
            assert (old in before, old in after, new in after) == (True, False, True), old
