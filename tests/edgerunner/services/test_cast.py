"""Extras, goons and mobs, with the author's numbers."""

import json

import pytest

from neonpress import edgerunner as rules
from neonpress import read_characters, save_characters
from neonpress.core.problems import InputError, Refusal
from neonpress.edgerunner.documents.cards import blank_cards
from neonpress.edgerunner.services.cards import CardOptions, cards_pdf, upgrades_in
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.games import load_content
from neonpress.reading.files import load_bytes
from neonpress.services.checking import full_form
from tests.support import structure
from tests.support.pdf import audit, texts

SKILLS = {"Medical": 3, "Biotech": 2, "Science": 2, "Charm": 1, "Empathy": 1, "Stealth": 1}
EXTRA = {"name": "Doc", "kind": "extra", "skills": SKILLS | {"Cool": 2}, "stress": {"cool": 2}}
GOON = {"name": "Guard", "kind": "goon", "skills": {"Combat": 3, "Net": 2, "Social": 1}}
MOB = {"name": "Rats", "kind": "mob", "level": 5, "skills": {"Combat": 2}, "aspects": ["Many"]}


def read(content, *characters):
    return load_bytes(json.dumps({"characters": characters}).encode(), "cast.json", content)


def test_each_kind_has_its_own_tracks(content):
    loaded = read(content, EXTRA, GOON, MOB, {"name": "Gang", "kind": "mob", "skills": {"Net": 3}})
    assert not loaded.warnings
    assert [each["thresholds"] for each in full_form(loaded, content)["characters"]] == [
        {"cool": 5, "humanity": 3},
        {"stress": 4},
        {"stress": 5},
        {"stress": 3},
    ]


def test_an_extra_with_a_role_and_lines_to_fill_is_one_card(content, setup):
    loaded = read(content, {"name": "Lu", "kind": "extra", "role": "Fixer"})
    deck = cards_pdf(content, setup, upgrades_in(loaded))
    assert deck.summary.startswith("1 poker card ")
    assert audit(deck.pdf) == []


def test_each_card_has_its_own_boxes_and_slots(content, setup):
    deck = cards_pdf(content, setup, upgrades_in(read(content, EXTRA, GOON | {"copies": 2}, MOB)))
    said = " ".join(structure.read(deck.pdf)[0].text.split())
    extra, goon, _, mob = [f"{part} " for part in said.replace("Rats", "Guard").split("Guard")]
    assert "Cool: threshold 5. Boxes 1 and 2 are marked. Humanity: threshold 3." in extra
    assert "Mild: absorbs 1. Moderate: absorbs 2. Severe: absorbs 4." in extra
    assert "Stress: threshold 4. No box is marked. Consequence: absorbs 3." in goon
    assert "Stress: threshold 5." in mob
    assert "absorbs" not in mob
    assert "Reputation" not in said
    assert audit(deck.pdf) == []


def test_the_sheets_end_with_the_cast_and_keep_it_off_the_referees_page(content, setup):
    printed = sheets_pdf(content, setup, read(content, GOON, {"name": "Mara"}).value)
    assert ["Guard" in page for page in texts(printed.pdf)] == [False, False, True]
    assert sheets_pdf(content, setup, read(content, GOON).value).summary == (
        "1 card for the supporting cast on 1 A4 page"
    )


@pytest.mark.parametrize("size", ["poker", "40x50mm", "4x6in"])
def test_a_long_text_runs_on_whole(content, setup, size):
    words = [f"W{number:03}" for number in range(300)]
    wordy = EXTRA | {"aspects": [" ".join(words[:100])], "notes": " ".join(words[100:])}
    cards = upgrades_in(read(content, wordy, GOON, MOB | {"level": 20}))
    pdf = cards_pdf(content, setup, cards, CardOptions(size=size)).pdf
    assert sorted(word for word in " ".join(texts(pdf)).split() if word in words) == words
    assert audit(pdf) == []


def test_the_blank_cards_fill_one_sheet(content, setup):
    (page,) = texts(pdf := blank_cards.render_cast(content, setup))
    assert [page.count(kind) for kind in ("EXTRA", "GOON", "MOB", "FACTION")] == [3, 2, 2, 2]
    assert audit(pdf) == []


@pytest.mark.parametrize(
    ("character", "message"),
    [
        ({"name": "X", "kind": "mob"}, "Give a mob its level"),
        (GOON | {"level": 2}, "Only a mob has a level"),
        ({"name": "X", "copies": 2}, '"copies" is only for the supporting cast'),
        (GOON | {"stress": {"cool": 1}}, 'not a track of this goon. Use "stress"'),
        (EXTRA | {"stress": {"reputation": 1}}, "not a track of this extra"),
        (MOB | {"consequences": {"mild": "Ow"}}, "A mob has no consequence slot"),
    ],
)
def test_what_a_kind_cannot_have_is_an_error(content, character, message):
    with pytest.raises(InputError, match=message):
        read(content, character)


@pytest.mark.parametrize(
    ("character", "message"),
    [
        (GOON | {"skills": {"Combat": 4}}, "but a goon has 3, 2, 1"),
        (GOON | {"aspects": list("abc")}, "a goon has 2 aspects"),
        (MOB | {"skills": {"Firearms": 2}}, "a mob has only Combat"),
        (MOB | {"skills": {"Net": 2, "Social": 1}}, "a mob has one category"),
        (EXTRA | {"skills": SKILLS | {"Cool": 2, "Humanity": 1}}, "2 points to share"),
        ({"name": "X", "skills": GOON["skills"]}, 'add "kind: goon"'),
    ],
)
def test_a_bent_rule_is_a_warning(content, character, message):
    (warning,) = read(content, character).warnings
    assert message in warning.message


def test_the_cast_is_saved_as_it_was_read(content, tmp_path):
    hurt = {"stress": {"stress": 2}, "consequences": {"consequence": "Limp"}, "copies": 3}
    party = read(content, EXTRA | {"role": "Surgeon", "notes": "Cheap"}, GOON | hurt, MOB).value
    save_characters(party, tmp_path / "cast.yaml", content)
    assert read_characters(tmp_path / "cast.yaml", content) == party


def test_the_rules_of_play_refuse_the_cast(content):
    (goon,), catalog = read(content, GOON).value, content.edgerunner
    for move in (
        lambda: rules.resolve_roll(goon, rules.Situation(skill="Combat"), 0, catalog),
        lambda: rules.track_threshold(goon, "cool", catalog),
        lambda: rules.defend(goon, "cool", 2, catalog),
        lambda: rules.pass_time(goon, "scene", catalog),
    ):
        with pytest.raises(Refusal, match=r"only for a full character.*supporting-cast"):
            move()


def test_a_pack_that_reprices_a_goon_keeps_its_profile_and_may_change_it(tmp_path):
    entities = [{"name": "goon", "base_stress": 2}]
    entities += [{"name": "extra", "base_stress": 2, "profile": {"aspects": 3, "threshold": 6}}]
    (tmp_path / "pack.json").write_text(json.dumps({"entities": entities}))
    content = load_content([tmp_path / "pack.json"])
    form = full_form(read(content, GOON, {"name": "Doc", "kind": "extra"}), content)
    assert [each["thresholds"] for each in form["characters"]] == [{"stress": 4}, {"stress": 6}]
    assert "**extra** has 3 aspects" in content.rulebook("edgerunner").rule("supporting-cast").text
