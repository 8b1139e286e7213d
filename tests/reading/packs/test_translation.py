import json
from pathlib import Path

import pytest
import yaml

from neonpress.core.problems import InputError
from neonpress.core.words import names_in
from neonpress.games import load_content
from neonpress.publishing.briefs import overruled
from neonpress.reading.packs.translating import units_by_file
from neonpress.reading.packs.translation import Unit
from neonpress.services.checking import check_content
from tests.support.languages import translated, translation_file


def test_what_is_missing_falls_back_to_english(content, tmp_path):
    french = translated(tmp_path, {"rules/verge.signal/title": "Signal et bruit", "words/a.b": ""})
    rule, english = (each.rulebook("verge").rule("signal") for each in (french, content))
    assert (french.language, rule.title, rule.text) == ("fr", "Signal et bruit", english.text)
    assert french.speaking("EN_gb").rulebook("verge").rule("signal") == english


def test_a_packs_entry_wins_over_the_translation(tmp_path):
    rule = {"id": "verge.pool", "chapter": "verge.chapter.run", "title": "Ours", "text": "Ours."}
    pack = {"rules": [rule], "words": {"common.and": "{first} & {last}"}}
    (path := tmp_path / "pack.json").write_text(json.dumps(pack))
    later = translation_file(tmp_path, {"rules/verge.pool/title": "Vorrat"}, "de")
    german = load_content([path, later], "de")
    assert german.rulebook("verge").rule("pool").title == "Ours"
    assert german.words.listed(["a", "b"]) == "a & b"
    assert "Ours." in overruled(german, "words", "verge.figures.pool", "verge.pool")


def test_a_regions_translation_lies_over_its_languages(tmp_path):
    swiss = translated(tmp_path, {"words/common.and": "{first} u. {last}"}, "de-CH")
    assert swiss.words.listed(["a", "b"]) == "a u. b"
    assert swiss.words.listed(["a", "b"], "or") == "a oder b"


def test_an_unknown_language_names_the_known_ones(content):
    with pytest.raises(InputError, match=r'no translation into "\.\./x"\. Use en or de'):
        content.speaking("../x")


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("{n:die/dice}", "{n} Würfel", None),
        ("It {n|is/are} here", "Hier", None),
        ("{n|# die/# dice}", "Würfel", "lacks {n}"),
        ("{on|on={a}/off=no}", "{on|on=ja/off=nein}", "lacks {a}"),
        ("Dice", "{n} Würfel", "adds {n}"),
        ("{n} dice", "{n} {Würfel", "has a brace that belongs to no placeholder"),
        ("Dice", "x" * 93, "is longer than 92 characters"),
        ("Dice", ["Würfel"], "must be one text, not a list"),
    ],
)
def test_placeholders_must_agree(english, text, fault):
    assert Unit("key", english).misfit(text) == fault


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("words/common.or: '{first} ou {dernier}'", "lacks {last} and adds {dernier}. Mend it"),
        ("effects/boost-skill/in_use/1: À chaque jet de {compétence}", "lacks {skill}"),
        ("words/common.coma: ', '", 'Did you mean "words/common.comma"?'),
    ],
)
def test_a_text_that_cannot_be_printed_stops_the_print(run, line, said):
    Path("fr.yaml").write_text(f"language: fr\ntranslation:\n  {line}\n", "utf-8")
    Path("one.csv").write_text("aspect,effect\nSilver tongue,Charm +2\n")
    result = run("cards", "one.csv", "--pack", "fr.yaml", "-o", "out.pdf")
    assert result.exit_code == 1 and result.output.startswith("fr.yaml:3:")
    assert said in result.output and not Path("out.pdf").exists()


def test_a_text_that_only_an_earlier_version_had_is_let_by(tmp_path):
    french = translated(tmp_path, {"synonyms/verge.gone/term@123456": "parti"})
    assert [each.severity for each in check_content(french) if "gone" in each.message] == ["advice"]


@pytest.mark.parametrize("language", ["ja", "lv", "fr", "uk"])
def test_english_that_stands_in_keeps_its_own_plurals(content, tmp_path, language):
    partial = translated(tmp_path, {"skills/charm/name": "Charm"}, language)
    for unit in (unit for units in units_by_file(content).values() for unit in units):
        if unit.key.startswith("words/") and "{" in unit.english:
            for count in (0, 1, 3, 21):
                values = dict.fromkeys(names_in(unit.english), count)
                id = unit.key.removeprefix("words/")
                assert partial.words(id, **values) == content.words(id, **values)
    for game in content.games:
        assert partial.rulebook(game) == content.rulebook(game)


def test_check_lists_what_is_missing_or_stale(run):
    Path("fr.yaml").write_text(
        "language: fr\ntranslation:\n"
        "  words/common.and@000000: '{first} et {last}'\n"
        "  words/common.or: '{first} ou {last}'\n"
    )
    output = run("check", "fr.yaml").output
    assert "fr.yaml:3:28: advice: words/common.and is stale" in output
    assert "of words/common.yaml: words/common.language and words/common.comma." in output
    assert load_content(["fr.yaml"]).words.listed("ab") == "a et b"

    again = run("new", "translation", "--pack", "fr.yaml", "-o", "-").output
    assert "  # {first} and {last}\n  # STALE: revise it, and end its key in @da9dbf.\n" in again
    assert yaml.load(again, yaml.CSafeLoader)["translation"]["words/common.and@000000"]


def test_a_new_translation_is_empty_and_one_from_the_german_is_whole(run):
    assert run("new", "translation", "--lang", "fr").exit_code == 0
    assert "  # Empathy\n  skills/empathy/name@" in Path("translation.yaml").read_text("utf-8")
    assert load_content(["translation.yaml"]).edgerunner.skills["empathy"].name == "Empathy"

    text = run("new", "translation", "--lang", "de", "-o", "-").output
    Path("copy.yaml").write_text(text.replace('language: "de"', "language: lb"), "utf-8")
    copy = load_content(["copy.yaml"])
    assert check_content(copy) == ()
    assert copy.rulebook("verge") == load_content(lang="de").rulebook("verge")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Say which language"),
        (("--lang", "French"), "such as fr or pt-BR"),
        (("--lang", "en"), "neonpress new pack"),
        (("--lang", "fr", "-o", "fr.json"), "must end in .yaml"),
    ],
)
def test_a_new_translation_is_refused_with_a_fix(run, arguments, message):
    result = run("new", "translation", *arguments)
    assert result.exit_code and message in result.output
    assert not list(Path().iterdir())
