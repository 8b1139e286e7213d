import pytest

from neonpress.core.problems import InputError
from neonpress.edgerunner import (
    Character,
    Situation,
    parse_upgrade,
    resolve_roll,
    sentence,
)
from neonpress.edgerunner.rules.description import describe
from neonpress.games import load_content

PACK = """
effects:
  - id: reroll
    parameters:
      - {name: skill, type: skill}
      - {name: dice, type: number, minimum: 1, maximum: 3}
    sentence: Reroll {dice} dice, or fewer, on any {skill} roll
    base_stress: dice
    wordings: ["reroll {dice} {skill}"]
constraints:
  - id: weather
    parameters: [{name: sky, type: choice, choices: [rain, acid-fog], labels: {acid-fog: acid fog}}]
    sentence: Only in {sky}
    discount: 2
skills:
  - {name: Lock picking, aliases: [locks]}
vocabulary:
  - {id: shooting, constraints: [action], wordings: ["shooting {action=attack}"]}
"""


@pytest.fixture
def catalog_with(tmp_path):
    def read(text):
        (tmp_path / "pack.yaml").write_text(text)
        return load_content([tmp_path / "pack.yaml"]).edgerunner

    return read


def test_a_packs_effect_and_constraint_need_no_code(catalog_with):
    catalog = catalog_with(PACK)
    upgrade, warnings = parse_upgrade("reroll three locks in acid fog when shooting", catalog)
    card = describe(upgrade, catalog)
    assert (card.title, card.effect) == (
        "Reroll",
        "Reroll 3 dice, or fewer, on any Lock picking roll",
    )
    assert card.constraints == ("Only for attack actions", "Only in acid fog")
    assert (card.price.working, warnings) == ("3 - 1 - 2 = 0", ())
    again, _ = parse_upgrade(sentence(upgrade, catalog), catalog)
    assert (again.effect, again.constraints) == (upgrade.effect, upgrade.constraints)
    assert catalog.effects["reroll"].base_stress_text == "Dice"
    with pytest.raises(InputError, match="at most 3"):
        parse_upgrade("reroll 4 Charm", catalog)


def test_the_table_says_whether_a_packs_constraint_holds(catalog_with):
    catalog = catalog_with(PACK)
    mara = Character("Mara", upgrades=(parse_upgrade("+2 Stealth in rain", catalog)[0],))
    situations = (Situation(skill="Stealth"), Situation(skill="Stealth", holds=("weather",)))
    assert [resolve_roll(mara, each, 0, catalog).total for each in situations] == [0, 2]


@pytest.mark.parametrize(
    ("pack", "lost"),
    [
        ("effects: [{id: extra-action, sentence: Juggle, base_stress: 1}]", "skill, type: skill"),
        ("constraints: [{id: range, sentence: Only up close}]", "zones, type: number"),
        (
            "constraints: [{id: range, sentence: '{zones}', "
            "parameters: [{name: zones, type: skill}]}]",
            "zones, type: number",
        ),
    ],
)
def test_a_replacement_must_keep_the_built_ins_parameters(catalog_with, pack, lost):
    with pytest.raises(InputError) as error:
        catalog_with(pack)
    [problem] = error.value.problems
    assert (problem.location.line, lost in problem.message) == (1, True)


def test_a_replacement_keeps_the_built_in_wordings(catalog_with):
    catalog = catalog_with(
        "effects: [{id: extra-action, sentence: 'Act again with {skill}', base_stress: 3, "
        "parameters: [{name: skill, type: skill}]}]"
    )
    card = describe(parse_upgrade("extra Hacking attack", catalog)[0], catalog)
    assert (card.effect, card.price.stress) == ("Act again with Hacking", 2)
    assert catalog.effects["extra-action"].text == "Act again with (Skill)"


@pytest.mark.parametrize(
    "pack",
    [
        "skills: [{id: sneaking, name: stealth}]",
        "skills: [{name: Cool}]",
        "tracks: [{id: cool, name: Reputation}]",
        "slots: [{id: big, name: Severe, shifts: 6, recovery: {text: later, waits: [session]}}]",
    ],
)
def test_two_entries_cannot_share_a_name(catalog_with, pack):
    with pytest.raises(InputError, match="already the name of") as error:
        catalog_with(pack)
    assert [problem.location.line for problem in error.value.problems] == [1]


def test_a_renamed_humanity_still_cannot_pay_for_itself(catalog_with):
    catalog = catalog_with("tracks: [{id: humanity, name: Soul, pays: true}]")
    with pytest.raises(InputError, match="Which track pays"):
        parse_upgrade("+2 Soul", catalog)
    card = describe(parse_upgrade("+2 Soul, Cool pays", catalog)[0], catalog)
    assert card.price.track.name == "Cool"


def test_a_sentence_must_show_every_parameter(catalog_with):
    with pytest.raises(InputError, match=r"No card would show \{skill\}"):
        catalog_with(
            "effects: [{id: zap, sentence: Zap, base_stress: size, "
            "parameters: [{name: size, type: number}, {name: skill, type: skill}]}]"
        )


def test_a_packs_numbers_reach_prices_and_rule_texts(catalog_with):
    catalog = catalog_with(
        "entities: [{name: goon, base_stress: 3}, {name: drone, base_stress: 2}]"
    )
    prices = [
        describe(parse_upgrade(f"control a {each}", catalog)[0], catalog).price
        for each in ("goon", "drone")
    ]
    assert [each.stress for each in prices] == [3, 2]
    assert catalog.facts["entity_stress"] == "faction 4, extra 2, goon 3, mob its level, drone 2"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("base_stress: dice", "base_stress: dise", 8, 'Did you mean "dice"?'),
        ("base_stress: dice", "base_stress: skill", 8, "a number, slot or entity parameter"),
        ("Reroll {dice}", "Reroll {die}", 7, 'Did you mean "dice"?'),
        ("minimum: 1", "minimum: 5", 6, "above the maximum"),
        ("reroll {dice} {skill}", "reroll (a|b {skill}", 9, "never closed"),
        ("reroll {dice} {skill}", "reroll <againts> {skill}", 9, 'Did you mean "against"?'),
        ("constraints: [action]", "constraints: [actoin]", 18, 'Did you mean "action"?'),
        ("choices: [rain, acid-fog], ", "", 12, "go together"),
    ],
)
def test_a_fault_in_a_pack_is_placed(catalog_with, old, new, line, words):
    with pytest.raises(InputError) as error:
        catalog_with(PACK.replace(old, new))
    [problem] = error.value.problems
    assert (problem.location.line, words in problem.message) == (line, True), problem
