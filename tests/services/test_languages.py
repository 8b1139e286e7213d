"""What changes with the language, and what must not."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import neonpress
from neonpress.edgerunner.phrase.parsing import parse_upgrade
from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.edgerunner.rules.wording import sentence
from neonpress.edgerunner.services.forms import upgrade_data
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.type.text import paragraph, wrap
from neonpress.reading.files import load_sample
from neonpress.services.checking import check_content
from neonpress.services.kit import build_kit
from neonpress.services.printing import print_setup
from neonpress.services.search import search
from neonpress.verge.services.generating import random_network
from tests.support import pdf, structure
from tests.support.languages import translated

LINES = [
    "+2 Humanity, stress goes to Cool",
    "+1 Reputation",
    "use Cool instead of Humanity, stress goes to Reputation",
    "new 3-shift consequence",
    "control a mob of level 3",
    'control a faction called "Kessler Recovery"',
    '+2 Charm, only to help "Mara"',
    "+2 Charm, on myself",
    "+2 Charm, if cool is overstressed",
    '+2 "Zero-g Ballet"',
]
LONG = "Die Spielleitung beschreibt Einschränkungen, Gegenfertigkeiten und Verschwörungstheorien."


@pytest.fixture(scope="module")
def german(content):
    return content.speaking("de")


def meaning(upgrade, content):
    data = upgrade_data(upgrade, content.edgerunner)
    return [data[key] for key in ("effect", "constraints", "stress", "track")]


def read(line, content):
    return parse_upgrade(line, content.edgerunner)[0]


def has_sentence(upgrade):
    """A custom effect prints the user's own words, which no language can read."""
    return upgrade.effect.type != "custom"


def examples(content):
    catalog = content.edgerunner
    limits = (
        f"+2 {catalog.skills['charm'].name}, {k.example}" for k in catalog.constraints.values()
    )
    return [*(kind.example for kind in catalog.effects.values()), *limits]


def test_german_is_whole_and_says_who_translated_it(german):
    assert [str(problem) for problem in check_content(german)] == []
    for game in german.games:
        assert "Modellübersetzung" in german.credit(game).line
        assert "Sprachmodell" in german.credit(game).text


def test_a_sentence_reads_back_and_means_the_same_in_both_languages(content, german):
    catalog = content.edgerunner
    starters = load_sample(content.samples(UPGRADES)[0], content, UPGRADES).value
    lines = [
        *LINES,
        *examples(content),
        *(sentence(each, catalog) for each in filter(has_sentence, starters)),
    ]
    lines += [f"+1 {skill.name}" for skill in catalog.skills.values() if skill.group != "track"]
    lines += [
        f"+1 Charm, only for {a.name} actions" for a in catalog.actions.values() if a.constrains
    ]
    lines += [f"{slot} heals faster" for slot in catalog.slots]
    wrong = []
    for line in lines:
        english = read(line, content)
        for typed in (line, sentence(english, catalog)) if has_sentence(english) else ():
            upgrade = read(typed, german)
            again = read(sentence(upgrade, german.edgerunner), german)
            if not meaning(english, content) == meaning(upgrade, german) == meaning(again, german):
                wrong.append(typed)
    assert wrong == []


def test_the_german_starters_and_examples_can_be_typed(content, german):
    starters = load_sample(german.samples(UPGRADES)[0], german, UPGRADES).value
    for upgrade in filter(has_sentence, starters):
        typed = read(sentence(upgrade, german.edgerunner), german)
        assert meaning(typed, german) == meaning(upgrade, german)
    for ours, theirs in zip(examples(german), examples(content), strict=True):
        assert (
            meaning(read(ours, german), german)[2:] == meaning(read(theirs, content), content)[2:]
        )


def test_a_saved_file_is_the_same_under_either_language(run, german):
    name = german.edgerunner.skills["close-combat"].name
    upgrades = [{"aspect": "Faust", "effect": f"+2 auf {name}"}]
    party = {"characters": [{"name": "Mara", "skills": {name: 3}, "upgrades": upgrades}]}
    Path("typed.json").write_text(json.dumps(party))
    saved = run("check", "typed.json", "--json", "--lang", "de").stdout
    Path("saved.json").write_text(saved, "utf-8")
    mara = json.loads(saved)["characters"][0]
    assert (mara["skills"], mara["upgrades"][0]["effect"]["skill"]) == (
        {"Close combat": 3},
        "Close combat",
    )
    english = run("check", "saved.json", "--json")
    Path("back.json").write_text(english.stdout, "utf-8")
    back = run("check", "back.json", "--json", "--lang", "de")
    assert back.stdout == saved
    assert "sentence" not in english.stderr + back.stderr


def test_a_ready_game_and_a_generated_one_are_german_and_open_in_english(run, content, german):
    run("new", "network", "--ready", "dead-hand", "--lang", "de", "-o", "hand.yaml")
    assert neonpress.read_network("hand.yaml").title == "Die Tote Hand"
    verbs = {form for verb in german.verge.verbs for form in (verb.verb, verb.plural)}
    game = random_network(german, 4, 1)[1]
    assert {edge.verb for edge in game.edges} <= verbs
    assert len(verbs & {verb.verb for verb in content.verge.verbs}) == 0


def test_a_german_question_finds_its_rule(german):
    assert "verge.pool" in [rule.id for rule in search(german, "wie viele Würfel werfe ich")[:3]]


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("en", ["1 a", "2 c", "5 c", "21 c", "1,000 c"]),
        ("de", ["1 a", "2 c", "5 c", "21 c", "1.000 c"]),
        ("uk", ["1 a", "2 b", "5 c", "21 a", "1\u00a0000 c"]),
        ("qps", ["1 a", "2 c", "5 c", "21 c", "1,000 c"]),
    ],
)
def test_plurals_and_numbers_follow_the_language(content, language, shown):
    words = replace(content.words, language=language)
    text = "{n:a/b/c}" if language in ("en", "uk") else "{n:a/c}"
    assert [words.fill("", text, n=n) for n in (1, 2, 5, 21, 1000)] == shown


def test_capitals_follow_the_language(content, tmp_path):
    texts = {"words/edgerunner.sheet.skills": "beceri", "words/edgerunner.card.in-use": "etkin"}
    turkish = translated(tmp_path, texts, "tr")

    files = build_kit(
        turkish, print_setup(turkish, "a4"), only=["edgerunner-sheet", "edgerunner-starter-deck"]
    )
    assert "BECERİ" in pdf.texts(files["edgerunner-sheet.pdf"])[0]
    assert "ETKİN" in pdf.texts(files["edgerunner-starter-deck.pdf"])[0]
    assert turkish.words.run_on("İyi") + turkish.words.run_on("Irk") == "iyi\u0131rk"
    assert content.words.upper("beceri") == "BECERI"
    assert replace(content.words, language="el").upper("ζάρι") == "\u0396\u0391\u03a1\u0399"


def test_nothing_that_prints_makes_its_own_capitals():
    root = Path(neonpress.__file__).parent
    folders = ("press", "publishing", "*/documents")
    files = [file for folder in folders for file in root.glob(f"{folder}/**/*.py")]
    assert len(files) > 50
    assert [file.name for file in files if ".upper()" in file.read_text("utf-8")] == []


@pytest.mark.parametrize("width", [30, 55, 70, 90, 120])
def test_hyphenation_loses_nothing_and_overflows_nothing(german, width):
    fonts, style = print_setup(german).fonts, Style()
    lines = wrap(LONG, width, style, fonts).texts
    assert any(line.endswith("\u00ad") for line in lines)
    assert max(style.width(line, fonts) for line in lines) <= width + 0.01
    assert re.sub(r"[\s\u00ad]", "", "".join(lines)) == LONG.replace(" ", "")


def test_only_running_german_is_hyphenated_and_it_is_read_out_whole(german, setup):
    ours = print_setup(german)
    assert "\u00ad" not in "".join(wrap(LONG, 110, Style(), setup.fonts).texts)
    assert "\u00ad" not in "".join(wrap(LONG, 120, Style("display"), ours.fonts).texts)
    page = Pdf(ours, "Probe")
    page.page()
    paragraph(page, Rect(50, 50, 70, 500), LONG, Style())
    said = structure.read(page.finish())[0].text
    assert "\u00ad" in said
    assert said.replace("\u00ad", "").strip() == LONG
