import json

import pytest
from hypothesis import given

from neonpress.core.limits import HTTP
from neonpress.core.problems import InputError
from neonpress.edgerunner.services.forms import upgrade_data
from neonpress.reading.files import load_bytes
from tests.support.edgerunner import CATALOG, upgrade, upgrades


def entry(*lines):
    return "\n    ".join(["upgrades:\n  - aspect: Weave", *lines]).encode()


def problems(content, text, **options):
    with pytest.raises(InputError) as error:
        load_bytes(text, "u.yaml", content, **options)
    return [(problem.location.line, problem.message) for problem in error.value.problems]


@pytest.mark.parametrize(
    "lines",
    [
        ["effect: new severe slot vs Firearms, delayed"],
        ["effect: new severe slot, delayed", "constraints: [vs firearms]"],
        [
            "effect: {type: new-consequence, slot: Severe}",
            "constraints: [delayed, {type: opposing-skill, skill: firearms}]",
        ],
        ["effect: {type: New Consequence, slot: sev}", "constraints: ['vs. Firearms and delayed']"],
    ],
)
def test_every_way_of_writing_it_gives_the_same_upgrade(content, lines):
    loaded = load_bytes(entry(*lines), "u.yaml", content)
    assert loaded.value == (upgrade("new severe slot, vs Firearms, delayed", "Weave"),)
    assert loaded.warnings == ()


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (["effect: +2 stealth at night"], 3, '"at night" is not a constraint'),
        (["effect: 'Shadow: +2 stealth'"], 3, "Shadow"),
        (["effect:", "  type: boost-skil"], 4, 'Did you mean "boost-skill"?'),
        (["effect:", "  type: boost-skill", "  skill: Charm", "  boost: 5"], 6, "at most +4"),
        (["effect:", "  type: boost-skill", "  skill: Charm", "  bost: 2"], 6, 'mean "boost"?'),
        (["effect:", "  type: boost-skill", "  skill: Charm"], 4, "How large is the boost?"),
        (["effect: {type: new-consequence, slot: mild, capacity: 2}"], 3, "not both"),
        (["effect: {type: control-entity, entity: mob, level: high}"], 3, "a whole number"),
        (["effect: +2 Charm, attack", "constraints:", "  - defend"], 5, "appears twice"),
        (["effect: +2 Cool", "constraints:", "  - delayed", "  - on self"], 6, "its own character"),
        (["effect: +2 Charm", "constraints: [{type: action, action: continue}]"], 4, '"delayed"'),
        (["effect: +2 Charm", "constraints: [+1 Charm]"], 4, "is an effect, not a constraint"),
        (["effect: +2 Charm", "copies: 20001"], 4, "from 0 to 20,000"),
    ],
)
def test_an_error_is_placed_and_explained(content, lines, line, words):
    [(found_at, message)] = problems(content, entry(*lines))
    assert (found_at, words in message) == (line, True), message


def test_every_problem_comes_at_once(content):
    rows = ["{aspect: A, effect: +5 Charm}", "{aspect: B}", "{aspect: C, effect: +2 Humanity}"]
    text = "\n- ".join(["upgrades:", *rows]).encode()
    assert [line for line, _ in problems(content, text)] == [2, 3, 4]


def test_the_card_limit_counts_copies(content):
    assert load_bytes(entry("effect: +1 Charm", "copies: 500"), "u.yaml", content, limits=HTTP)
    assert (
        "at most 500"
        in problems(content, entry("effect: +1 Charm", "copies: 501"), limits=HTTP)[0][1]
    )


def test_a_stated_stress_or_track_that_differs_is_advice(content):
    loaded = load_bytes(
        entry("effect: +2 Charm, defend", "stress: 2", "track: cool"), "u.yaml", content
    )
    assert [(each.location.line, each.severity) for each in loaded.warnings] == [
        (4, "advice"),
        (5, "advice"),
    ]
    assert upgrade_data(loaded.value[0], CATALOG)["stress"] == 1


@given(upgrades())
def test_the_full_form_is_valid_input(content, original):
    text = json.dumps({"upgrades": [upgrade_data(original, CATALOG)]}).encode()
    assert load_bytes(text, "u.json", content).value == (original,)


@pytest.mark.parametrize("cell", ["delayed", "Delayed", "3 zones away", "Cool track only"])
def test_a_constraint_in_any_spelling_is_noticed_in_another_column(content, cell):
    rows = f"aspect,effect,category\nA,+3 Stealth,{cell}\nB,+2 Charm,Defense\n".encode()
    assert refused(rows, content) == [(2, True)]


def test_a_sheets_picture_that_cannot_be_printed_stops_it(content):
    rows = b"aspect,effect,picture\nA,+2 Stealth,ask Bo"
    assert refused(rows, content, "picture") == [(2, True)]


def test_no_copies_switches_a_row_off_even_if_it_is_unfinished(content):
    loaded = load_bytes(b"aspect,effect,copies\nA,to do,0\nB,+2 Charm,2", "a.csv", content)
    assert ([each.aspect for each in loaded.value], len(loaded.warnings)) == (["B"], 1)
    with pytest.raises(InputError, match="Every upgrade has 0 copies"):
        load_bytes(b"aspect,effect,copies\nA,+2 Charm,0", "a.csv", content)


def refused(rows, content, words="is a constraint"):
    with pytest.raises(InputError) as error:
        load_bytes(rows, "a.csv", content)
    return [(each.location.line, words in each.message) for each in error.value.problems]


def test_a_constraint_that_a_comma_pushed_into_the_next_column_stops(content):
    rows = b"aspect,effect,owner\nA,+2 Stealth, delayed\nB,+2 Charm,van Dyke\nC,+1 Charm,the crew\n"
    assert refused(rows, content, '"+2 Stealth, delayed"') == [(2, True)]


@pytest.mark.parametrize(
    ("effect", "note"),
    [
        ("+3 Stealth against the rain", "against the rain"),
        ("+2 Stealth, the battery dies in the cold", "the battery dies in the cold"),
        ("Costs a fate point: +2 Charm", "Costs a fate point"),
    ],
)
def test_words_that_no_card_would_show_stop_and_are_offered_as_a_note(content, effect, note):
    with pytest.raises(InputError) as error:
        load_bytes(f'aspect,effect\nA,"{effect}"'.encode(), "a.csv", content)
    mended = {"upgrades": [{"aspect": "A", "effect": error.value.problems[0].suggestions[0].line}]}
    [upgrade] = load_bytes(json.dumps(mended).encode(), "a.json", content).value
    assert (upgrade.note, upgrade.constraints) == (note, ())


def test_a_saved_doubt_and_an_unlisted_skill_in_full_form_keep_their_price(content):
    lines = ("effect: +2 Charm", "constraints: [{type: opposing-skill, skill: women}]", "doubt: x")
    data = upgrade_data(load_bytes(entry(*lines), "u.yaml", content).value[0], CATALOG)
    assert (data["stress"], "doubt" in data) == (1, False)


@pytest.mark.parametrize("skill", ["Persuasion", "Lock picking", "Dodge", "Firarms"])
def test_a_characters_own_skill_wins_and_earns_a_discount(content, skill):
    lines = [{"aspect": "A", "effect": f"+2 {skill.lower()} vs {skill}"}]
    file = {"characters": [{"name": "Mara", "skills": {skill: 4}, "upgrades": lines}]}
    [upgrade] = load_bytes(json.dumps(file).encode(), "c.json", content).value[0].upgrades
    assert [each.get("skill") for each in (upgrade.effect, *upgrade.constraints)] == [skill] * 2
