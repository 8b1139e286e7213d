import json
import re
from dataclasses import replace
from itertools import product

import pytest
from PIL import Image

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError
from neonpress.edgerunner.documents.sheets import blank_sheet, worksheet
from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.edgerunner.rules.character import Character, Consequence
from neonpress.edgerunner.services.sheets import SheetOptions, sheets_pdf
from neonpress.games import load_content
from neonpress.reading.files import load
from neonpress.services.printing import print_setup
from tests.support import structure
from tests.support.cards import EVERY_CONSTRAINT, clause, numbered_words, upgrade
from tests.support.edgerunner import upgrade as typed
from tests.support.pdf import audit, bookmarks, glyphs_by_page, texts

PAPERS = [*product(("a4", "letter"), (6.35, 20))]
AGAINST_FIREARMS = (clause("opposing-skill", skill="Firearms"),)
MARA = Character(
    "Mara",
    aspects=("Owes R&D <x>",),
    skills={"Research": 3, "Humanity": 1, "Cool": 2},
    upgrades=(
        upgrade(),
        upgrade("Ice", effect=clause("boost-skill", skill="Cool", boost=3)),
        upgrade("Hide", effect=clause("boost-consequence", slot="mild", boost=2), constraints=()),
        upgrade(
            "Weave", effect=clause("new-consequence", capacity=3), constraints=AGAINST_FIREARMS
        ),
    ),
    consequences=(Consequence("mild", "Ringing ears", ("scene",)),),
)
ZHANNA = Character("Жанна", upgrades=(upgrade("Reads the room"),), player="Łucja")


def with_pack(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text)
    return load_content([tmp_path / "pack.yaml"])


def test_a_sheet_says_what_a_character_can_take_and_risks(content, setup):
    mara, zhanna, _ = texts(sheets_pdf(content, setup, [MARA, ZHANNA]).pdf)
    for words in (
        "Owes R&D <x>",
        "+3 Good Research",
        "Base 0 + skill 2",
        "5 only against Deception · Ice",
        "Absorbs 2 more · Hide",
        "Ringing ears",
        "3-shift Clears after the next whole session",
        "Only against Firearms · Weave",
        # Stress 2 against a threshold of 1: out on dice of 0 or better, 50 in 81.
        "Humanity 3 − 1 = 2 81% hit chance 62% taken out 0 0 0 1 2 3 4 5 6",
        "House ruling",
        "Mert Torun",
    ):
        assert words in mara
    assert "Жанна" in zhanna
    assert "Played by Łucja" in zhanna


def test_the_referees_page_groups_the_party_by_trigger(content, setup):
    pdf = sheets_pdf(content, setup, [MARA, ZHANNA], SheetOptions(names=("жанна",))).pdf
    assert bookmarks(pdf) == ["Жанна", "Referee’s page"]
    found = re.findall(
        "Empathy is rolled|cochlea|Reads the room|Cool track takes|Ice:|slot is|Hide|Weave",
        texts(pdf)[-1].partition("WHAT SETS OFF")[2],
    )
    assert found == [
        *("Empathy is rolled", "cochlea", "Reads the room"),
        *("Cool track takes", "Ice:"),
        *("slot is", "Hide", "Weave"),
    ]


@pytest.mark.parametrize(("paper", "margin"), PAPERS)
def test_sheets_are_fit_to_print(content, paper, margin):
    setup = print_setup(content, paper, "mono", f"{margin}mm")
    for blank in (worksheet.render(content, setup), blank_sheet.render(content, setup)):
        assert len(texts(blank)) == 1
        assert audit(blank, margin=margin - 0.3) == []
    assert audit(sheets_pdf(content, setup, [MARA]).pdf, margin=margin - 0.3) == []


def test_a_character_with_too_much_of_everything_runs_on_and_loses_nothing(content):
    setup, long = print_setup(content, "letter", margin="20mm"), numbered_words(2400)
    boost = clause("boost-skill", skill="Cool", boost=4)
    crowded = Character(
        "W" * 200,
        player="M" * 200,
        aspects=(numbered_words(996).replace("w", "a"), "Q" * 60),
        skills={f"Skill number {n}": n % 13 for n in range(40)},
        stress={"cool": tuple(range(1, 46))},
        fate_points=100,
        upgrades=(
            upgrade(long, constraints=EVERY_CONSTRAINT),
            *(upgrade(f"Ice {n}", effect=boost) for n in range(12)),
        ),
    )
    pdf = sheets_pdf(content, setup, [crowded]).pdf
    assert audit(pdf, margin=19.7) == []
    pages = texts(pdf)
    assert re.findall(r"w\d{4}", " ".join(pages)) == long.split() * 2  # the referee's too
    assert len(re.findall(r"a\d{4}", " ".join(pages))) == 166 * 2
    assert "UPGRADES, CONTINUED" in " ".join(pages)
    footer_top = setup.margin + 12
    for page in glyphs_by_page(pdf):
        assert not [glyph for glyph in page if footer_top - 2 < glyph.y < footer_top + 8]


def test_the_worksheet_offers_every_effect_and_constraint(content, setup):
    (page,) = texts(worksheet.render(content, setup))
    catalog = content.edgerunner
    for kind in (*catalog.effects.values(), *catalog.constraints.values()):
        assert kind.title in page
    assert "mild (1) / moderate (2) / severe (4)" in page
    assert "Stress 2 0 0 0 1 2 3 4 5 6 81%" in page


def test_the_numbers_come_from_content(setup, tmp_path):
    content = with_pack(
        tmp_path,
        "options:\n"
        "  - {id: edgerunner.track-boxes, value: 13}\n"
        "  - {id: edgerunner.base-threshold, value: 2}\n"
        "  - {id: edgerunner.constraint-discount, value: 3}\n"
        "effects:\n"
        "  - {id: ghost, title: Ghost, text: Unseen., source: house, base_stress: 5,\n"
        "     sentence: Cameras forget you, in_use: Whenever you are filmed}\n",
    )
    (blank,), (work,) = (
        texts(blank_sheet.render(content, setup)),
        texts(worksheet.render(content, setup)),
    )
    assert blank.count("11 12 13") == blank.count("Base 2 + skill") == 3
    assert "Ghost Unseen. 5" in work
    assert work.count("−3") >= 8


def test_a_party_that_is_empty_or_too_large_is_refused(content, setup):
    with pytest.raises(InputError, match="no sheet to print"):
        sheets_pdf(content, setup, [])
    assert sheets_pdf(content, setup, [MARA], limits=Limits(cards=5)).pages == 2
    with pytest.raises(InputError, match="limit is 4 characters and upgrades"):
        sheets_pdf(content, setup, [MARA], limits=Limits(cards=4))


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_wounded_character_with_six_upgrades_fits_one_side(lang, tmp_path):
    Image.new("RGB", (600, 800), "grey").save(tmp_path / "face.png")
    skills = "Empathy Research Streetwise Cool Deception Hacking Athletics Humanity Intimidation"
    given = {
        "name": "Mara Voss",
        "role": "Fixer",
        "picture": "face.png",
        "aspects": ["Owes the wrong people"] * 5 + ["My sister is still inside the old arcology"],
        "skills": dict(zip([*skills.split(), "Stealth"], map(int, "4332221111"), strict=True)),
        "stress": {"cool": 2},
        "consequences": {"mild": "Ringing ears", "moderate": "Cracked ribs"},
        "notes": "Keeps a room above the noodle bar.",
    }
    (tmp_path / "crew.json").write_text(json.dumps({"characters": [given]}))
    content = load_content(lang=lang)
    (mara,) = load(tmp_path / "crew.json", content).value
    deck = load(content.samples(UPGRADES)[0], content, UPGRADES).value
    party = [replace(mara, upgrades=deck[at : at + 6]) for at in range(0, len(deck), 6)]
    for paper in ("a4", "letter"):
        setup = print_setup(content, paper)
        printed = sheets_pdf(content, setup, party, SheetOptions(referee=False))
        assert printed.pages == len(party)
        assert audit(printed.pdf) == []
        for page, each in zip(texts(printed.pdf), party, strict=True):
            assert page.count("−4 −3 −2 −1 0 +1 +2 +3 +4") == 1
            assert all(one.aspect in page for one in (*each.upgrades, *each.consequences))
        (blank,) = texts(blank_sheet.render(content, setup))
        assert blank.count("% " + content.words("edgerunner.sheet.chance-out")) == 5


def test_empty_rows_come_only_where_they_cost_no_paper(content, setup):
    def empty_rows(character):
        pdf = sheets_pdf(content, setup, [character], SheetOptions(referee=False)).pdf
        return [page.count("Working") for page in texts(pdf)]

    assert empty_rows(ZHANNA) == [5]
    assert empty_rows(replace(ZHANNA, notes="Line\n" * 30)) == [0, 0]


def test_wounds_are_on_the_sheet_and_the_referees_page(content, setup):
    wounds = (
        Consequence("severe", "Lost an eye", ("session",)),
        Consequence("moderate", "", ("session", "refresh")),
        Consequence("Medic’s patch", "Stitched up", ("scene",)),
    )
    hurt = replace(MARA, consequences=wounds, stress={"cool": (1, 3)}, fate_points=2, hidden=True)
    pdf = sheets_pdf(content, setup, [hurt]).pdf
    sheet, referee = texts(pdf)
    assert "Severe Clears when this session ends Lost an eye" in sheet
    assert "Moderate Clears at the next refresh Filled" in sheet
    assert "Medic’s patch Clears when this scene ends Stitched up" in sheet
    said = " ".join(figure.alt for figure in structure.read(pdf)[0].all("Figure"))
    assert "Boxes 1 and 3 are marked" in said
    assert "2 fate points in hand" in said
    assert "Owes R&D <x> Lost an eye (Severe, clears when this session ends)" in referee
    assert "Stitched up (Medic’s patch, clears when this scene ends)" in referee


@pytest.mark.parametrize(
    ("line", "times"),
    [("+2 Stealth", 2), ("+1 Cool", 4), ("+1 mild", 3), ("new mild slot", 3)],
)
def test_a_note_goes_wherever_its_upgrade_does(content, setup, line, times):
    noted = Character("Mara", upgrades=(replace(typed(line, "Skin"), note="in rain"),))
    printed = " ".join(texts(sheets_pdf(content, setup, [noted]).pdf))
    assert printed.count("in rain") == times
    assert "Whenever" not in printed
    assert "Always" not in printed
