"""Extras, goons, mobs and factions, with the author's numbers."""

import json
import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from neonpress import edgerunner as rules
from neonpress import read_characters, save_characters
from neonpress.cards.decks.printing import CardOptions
from neonpress.core.problems import InputError, Refusal
from neonpress.edgerunner.documents.cards import blank_cards
from neonpress.edgerunner.services.cards import upgrades_in
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.games import load_content
from neonpress.reading.files import load, load_bytes
from neonpress.services.checking import full_form
from tests.edgerunner.decks import card_pngs, cards_pdf, tabletop_deck
from tests.support import structure
from tests.support.pdf import audit, texts

SKILLS = {"Medical": 3, "Biotech": 2, "Science": 2, "Charm": 1, "Empathy": 1, "Stealth": 1}
EXTRA = {"name": "Doc", "kind": "extra", "skills": SKILLS | {"Cool": 2}, "stress": {"cool": 2}}
GOON = {"name": "Guard", "kind": "goon", "skills": {"Combat": 3, "Net": 2, "Social": 1}}
MOB = {"name": "Rats", "kind": "mob", "level": 5, "skills": {"Combat": 2}, "aspects": ["Many"]}
FACTION = {
    "name": "Tide",
    "kind": "faction",
    "aspects": [f"Aspect number {number}" for number in range(6)],
    "traits": {"disposition": 2, "focus": -2},
    "skills": {"Strategy": 3, "Logistics": 2},
}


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


def test_a_goons_one_track_takes_any_hit(content):
    wired = {"upgrades": [{"aspect": "Wired", "effect": "+2 Combat"}]}
    (goon,), catalog = read(content, GOON | wired).value, content.edgerunner
    assert [rules.track_threshold(goon, id, catalog) for id in ("cool", "reputation")] == [4, 4]
    roll = rules.resolve_roll(goon, rules.Situation(skill="Combat"), 1, catalog)
    assert (roll.total, roll.pending.hits) == (6, (rules.Hit("stress", 3, "Wired"),))
    hurt = rules.absorb(goon, roll.pending, catalog).character
    assert hurt.stress == {"stress": (1, 2, 3)}
    assert rules.defend(goon, "cool", 2, catalog).character.defenses == {"stress": 2}
    assert rules.pass_time(hurt, "scene", catalog).character.stress == {}


def test_a_factions_upgrade_stress_goes_to_the_track_that_it_chooses(content):
    spies = {"upgrades": [{"aspect": "Spies", "effect": "+2 Strategy"}]}
    (faction,), catalog = read(content, FACTION | spies).value, content.edgerunner

    def hits(pays):
        situation = rules.Situation(skill="Strategy", pays=pays)
        return rules.resolve_roll(faction, situation, 0, catalog).pending.hits

    assert hits("") == (rules.Hit("leverage", 2, "Spies"),)
    assert hits("Prestige") == (rules.Hit("prestige", 2, "Spies"),)
    with pytest.raises(Refusal, match="has no Cool track, only Leverage and Prestige"):
        hits("cool")


def test_a_faction_is_one_card_with_all_that_it_has(content, setup):
    hurt = {"stress": {"prestige": 1}, "consequences": {"mild": "Leak"}, "hidden": True}
    deck = cards_pdf(content, setup, upgrades_in(read(content, FACTION | hurt)))
    assert deck.summary.startswith("1 poker card ")
    said = " ".join(structure.read(deck.pdf)[0].text.split())
    assert "+2 Disposition −2 Focus 0 Influence +3 Strategy +2 Logistics" in said
    assert "Leverage: threshold 3. No box is marked. Prestige: threshold 3. Box 1 is" in said
    assert "Mild: absorbs 1. Leak (clears after the next scene) Moderate" in said
    assert audit(deck.pdf) == []


def test_every_card_bears_her_name_and_copies_are_numbered(content, setup):
    wordy = GOON | {"copies": 2, "notes": "Lorem ipsum. " * 45}
    cards, one_a_page = upgrades_in(read(content, wordy, MOB)), CardOptions(layout="single")
    fronts = texts(cards_pdf(content, setup, cards, one_a_page).pdf)[::2]
    names = [re.findall(r"Guard #\d|Rats.*#|Rats|CARD 2", page) for page in fronts]
    assert [sorted(each) for each in names] == [
        *(["Guard #1"], ["CARD 2", "Guard #1"]),
        *(["Guard #2"], ["CARD 2", "Guard #2"]),
        ["Rats"],
    ]
    deck = tabletop_deck(content, setup, upgrades_in(read(content, GOON | {"copies": 2})))
    dealt = json.loads(deck["deck.json"])["ObjectStates"][0]["ContainedObjects"]
    assert [each["Nickname"] for each in dealt] == ["Guard #1", "Guard #2"]
    assert dealt[0]["CardID"] != dealt[1]["CardID"]


@pytest.mark.parametrize("size", ["poker", "40x50mm"])
def test_nothing_covers_a_portrait(content, setup, tmp_path, size):
    Image.new("RGB", (600, 800), "#00ff00").save(tmp_path / "face.png")
    cast = [each | {"picture": "face.png"} for each in (EXTRA | {"notes": "Lorem. " * 40}, MOB)]
    (tmp_path / "cast.json").write_text(json.dumps({"characters": cast}))
    cards = upgrades_in(load(tmp_path / "cast.json", content))
    *fronts, _ = card_pngs(content, setup, cards, CardOptions(size=size)).values()
    assert len(fronts) > 2
    for png in fronts:
        green = (np.asarray(Image.open(BytesIO(png)).convert("RGB")) == (0, 255, 0)).all(axis=2)
        rows, columns = np.nonzero(green)
        assert green[rows.min() + 1 : rows.max(), columns.min() + 1 : columns.max()].all()


def test_an_upgrades_note_is_on_the_card_in_its_summary_and_in_a_deck(content, setup):
    skin = {"aspect": "Skin", "effect": "+2 Stealth", "note": "when standing still"}
    loaded, noted = (
        read(content, GOON | {"upgrades": [skin]}),
        "+2 to Stealth (when standing still)",
    )
    (page,) = texts(cards_pdf(content, setup, upgrades_in(loaded)).pdf)
    assert f"Skin: {noted}. Stress 2." in page
    assert "Every time Stealth is rolled, if its note holds" in page
    (data,) = full_form(loaded, content)["characters"][0]["upgrades"]
    assert data["summary"] == f"{noted}: stress 2, on Stress."
    assert noted.encode() in tabletop_deck(content, setup, upgrades_in(loaded))["deck.json"]


def test_a_pack_that_reprices_a_goon_keeps_its_profile_and_may_change_it(tmp_path):
    entities = [{"name": "goon", "base_stress": 2}]
    entities += [{"name": "extra", "base_stress": 2, "profile": {"aspects": 3, "threshold": 6}}]
    (tmp_path / "pack.json").write_text(json.dumps({"entities": entities}))
    content = load_content([tmp_path / "pack.json"])
    form = full_form(read(content, GOON, {"name": "Doc", "kind": "extra"}), content)
    assert [each["thresholds"] for each in form["characters"]] == [{"stress": 4}, {"stress": 6}]
    assert "**extra** has 3 aspects" in content.rulebook("edgerunner").rule("supporting-cast").text


def test_an_extras_hit_goes_to_the_track_that_its_card_names(content):
    calm = {"upgrades": [{"aspect": "Calm", "effect": "+2 Humanity, Cool pays"}]}
    (extra,), catalog = read(content, EXTRA | calm).value, content.edgerunner
    assert rules.price(extra.upgrades[0], catalog).track.id == "cool"
    roll = rules.resolve_roll(extra, rules.Situation(skill="Humanity"), 0, catalog)
    assert roll.pending.hits == (rules.Hit("cool", 2, "Calm"),)
