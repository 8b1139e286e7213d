import sys
from pathlib import Path

import pytest

from neonpress.core.problems import InputError
from neonpress.edgerunner.phrase.parsing import parse_upgrade, read_line
from neonpress.edgerunner.phrase.suggestions import Context
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.wording import sentence
from neonpress.games import load_content
from tests.support.edgerunner import CATALOG

ROWS = [
    row.rsplit(" => ", 1)
    for row in Path(__file__).with_name("own-words.txt").read_text("utf-8").splitlines()
    if row and not row.startswith("#")
]


def stress_of(line, catalog=CATALOG):
    return price(parse_upgrade(line, catalog)[0], catalog).stress


def refusal(line):
    with pytest.raises(InputError) as error:
        parse_upgrade(line, CATALOG)
    [problem] = error.value.problems
    return problem


def offered(problem):
    return [(each.line, each.stress) for each in problem.suggestions]


@pytest.mark.parametrize(("line", "expected"), ROWS)
def test_a_line_is_read_or_answered_with_suggestions(line, expected):
    if expected[0] not in "?!":
        assert stress_of(line) == int(expected)
        return
    problem = refusal(line)
    assert len(problem.message) <= 150
    assert len(problem.suggestions) <= 4
    assert all(stress_of(each.line) == each.stress and each.text for each in problem.suggestions)
    assert expected == "!" or int(expected[2:]) in [each.stress for each in problem.suggestions]


def test_a_limit_in_words_is_suggested_as_a_note():
    first = refusal("Owl eyes: +2 Stealth at night").suggestions[0]
    upgrade, warnings = parse_upgrade(first.line, CATALOG)
    assert (upgrade.aspect, upgrade.note, first.stress, warnings) == ("Owl eyes", "at night", 2, ())


def test_what_follows_a_denial_is_never_suggested_as_a_constraint():
    assert offered(refusal("+2 Firearms except when attacking")) == [
        ('+2 to Firearms, note "except when attacking"', 2)
    ]


def test_an_entity_keeps_its_name():
    upgrade, _ = parse_upgrade("Board seat: control Kessler Recovery (faction)", CATALOG)
    assert upgrade.aspect == "Board seat"
    assert "Kessler Recovery" in sentence(upgrade, CATALOG)
    lines = [each.line for each in refusal("Control the Harbour Guard").suggestions]
    effects = [parse_upgrade(line, CATALOG)[0].effect for line in lines]
    assert [(each.get("name"), each.get("entity")) for each in effects] == [
        ("Harbour Guard", entity) for entity in ("faction", "extra", "goon", "mob")
    ]


def test_helping_and_acting_on_are_both_suggested():
    lines = [each.line for each in refusal("+2 Piloting of other people").suggestions[:2]]
    kinds = {parse_upgrade(line, CATALOG)[0].constraints[0].type for line in lines}
    assert kinds == {"external", "target"}


@pytest.mark.parametrize(
    "name", ["Cool under fire:", "Slow burn virus:", "Smartgun link -", "Attack dog —"]
)
def test_a_name_may_hold_words_of_the_game(name):
    upgrade, _ = parse_upgrade(f"{name} +2 Firearms", CATALOG)
    assert (upgrade.aspect, upgrade.constraints) == (name[:-1].strip(), ())


@pytest.mark.parametrize("typed", ["shooting", "Firarms"])
def test_a_skill_is_known_by_a_slip_or_an_everyday_word_unless_it_is_in_quotes(typed):
    upgrade, advice = parse_upgrade(f"+2 {typed}", CATALOG)
    assert (upgrade.effect.get("skill"), advice) == ("Firearms", ())
    assert parse_upgrade(f'+2 "{typed}"', CATALOG)[0].effect.get("skill") == typed


def test_words_that_may_be_a_name_or_a_limit_are_suggested_as_each():
    assert offered(refusal("Dodge: +2 Athletics")) == [
        ("+2 to Athletics, only for defend actions", 1),
        ('"Dodge": +2 to Athletics', 2),
    ]


def test_suggestions_for_a_constraint_have_the_whole_upgrades_stress():
    upgrade, _ = parse_upgrade("+3 Firearms, delayed", CATALOG)
    [finding] = read_line("within 2 zones", Context(CATALOG, False, upgrade=upgrade)).findings
    assert offered(finding) == [("Only at range 2", 1), ('note "within 2 zones"', 2)]


def test_a_packs_sentences_wordings_and_cues_are_found_among_other_words(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        """
skills: [{id: stealth, name: Heimlichkeit}]
constraints: [{id: weather, sentence: Nur bei Regen}]
vocabulary: [{id: volley, constraints: [action], wordings: ["volleys {action=attack}"]}]
cues: [{id: soaked, constraints: [weather], wordings: [soaking wet]}]
"""
    )
    catalog = catalog_of(load_content([tmp_path / "pack.yaml"]))
    assert stress_of("My cloak gives me +3 stealth for volleys, nur bei Regen", catalog) == 1
    assert stress_of("I want +3 Heimlichkeit if I am soaking wet", catalog) == 2


def test_a_packs_faulty_cue_is_reported_when_it_is_loaded(tmp_path):
    (tmp_path / "pack.yaml").write_text("cues: [{id: odd, role: harmless, wordings: ['(a|b']}]")
    with pytest.raises(InputError, match=r"pack\.yaml:1.*never closed"):
        load_content([tmp_path / "pack.yaml"])


def test_a_line_with_more_telling_words_than_any_upgrade_is_not_searched():
    assert "says too much" in refusal("+2 cool charm mild vs move range 2 " * 4).message


def lines_run(job):
    """How many lines of Python it takes: unlike time, the same on any machine."""
    count, before = 0, sys.gettrace()

    def tracer(*_):
        nonlocal count
        count += 1
        return tracer

    sys.settrace(tracer)
    try:
        job()
    finally:
        sys.settrace(before)
    return count


def test_a_line_twice_as_long_is_about_twice_the_work():
    # A catalog of its own, since what has been read with one is remembered.
    catalog = load_content().edgerunner

    def work(line):
        done = lines_run(lambda: read_line(line, Context(catalog)))
        assert "says too much" not in str(read_line(line, Context(catalog)).findings)
        return done

    units = {"delayed ": 40, "cool track ": 10, "when I attack my ally ": 8, "+2 rain, ": 5}
    for unit, times in units.items():
        work(unit * (times - 1))  # builds what is built only once
        short, long = work(unit * times), work(unit * times * 2)
        assert short < long < 2.5 * short, unit


def test_a_translation_may_add_to_the_vocabulary_under_either_name(tmp_path):
    (tmp_path / "fr.yaml").write_text(
        """
language: fr
translation:
  vocabulary/against/wordings: [contre]
  cues/for-stealth/wordings: [furtif]
  cues/another/wordings: [autre]
"""
    )
    assert (
        stress_of("+2 furtif contre Hacking", load_content([tmp_path / "fr.yaml"], "fr").edgerunner)
        == 1
    )
