from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.edgerunner import Hit, Pending, Situation, absorb, defend, pass_time, ways_to_survive
from neonpress.edgerunner.rules.play.hits import invokable
from neonpress.edgerunner.services.forms import character_data
from neonpress.reading.files import load_bytes
from neonpress.reading.formats.writing import to_yaml
from tests.support.edgerunner import CATALOG, character, upgrade, upgrades


def load(content, *lines):
    text = "\n    ".join(["characters:\n  - name: Mara", *lines])
    return load_bytes(text.encode(), "party.yaml", content)


def test_a_typed_character(content):
    [mara] = load(
        content,
        "skills: {research: 3, close-combat: 2, Rep: 1}",
        "upgrades: [{aspect: Weave, effect: new mild slot}]",
        "stress: {Humanity: [3, 1], cool: 2, reputation: 0}",
        "consequences: {Severe: One eye, weave: Torn}",
    ).value
    assert mara.skills == {"Research": 3, "Close combat": 2, "Reputation": 1}
    assert (mara.stress, mara.fate_points) == ({"humanity": (1, 3), "cool": (1, 2)}, 5)
    assert [(each.slot, each.aspect, len(each.waits)) for each in mara.consequences] == [
        ("severe", "One eye", 3),
        ("Weave", "Torn", 2),
    ]


def test_an_unknown_skill_and_a_broken_pyramid_are_warnings(content):
    pyramid, skill = load(content, "skills: {Reserch: 3}").warnings
    assert 'Did you mean "Research"?' in skill.message
    assert "4, 3, 3, 2, 2, 2, 1, 1, 1, 1" in pyramid.message
    names = [skill.name for skill in CATALOG.skills.values()]
    ratings = dict(zip(names, CATALOG.pyramid, strict=False))
    assert load(content, f"skills: {ratings}").warnings == ()


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (["stress: {humanty: 1}"], 3, 'Did you mean "humanity"?'),
        (["stress:", "  rep: 1", "  reputation: 2"], 5, "already given on line 4"),
        (["skills:", "  cc: 1", "  Close combat: 2"], 5, "already given on line 4"),
        (["consequences: {extreme: Lost a leg}"], 3, '"mild", "moderate" or "severe"'),
        (
            ["upgrades:", "- {aspect: A, effect: +1 Charm}", "- {aspect: a, effect: +1 Cool}"],
            5,
            "line 4",
        ),
        (["skills: {Charm: 1}", "upgrades: [{aspect: A, effect: use Cool for Charm}]"], 4, "lacks"),
        (["aspects: []\n  - name: MARA"], 4, "already given on line 2"),
    ],
)
def test_an_error_is_placed_and_explained(content, lines, line, words):
    with pytest.raises(InputError) as error:
        load(content, *lines)
    [problem] = [each for each in error.value.problems if each.severity == "error"]
    assert (problem.location.line, words in problem.message) == (line, True), problem


@settings(max_examples=40)
@given(st.lists(upgrades(most_constraints=1), max_size=4), st.randoms(use_true_random=False))
def test_a_character_saves_and_loads_at_every_step_of_play(content, drawn, random):
    owned = tuple(replace(each, aspect=f"No: {n}") for n, each in enumerate(drawn))
    mara = replace(character(Juggling=2), upgrades=owned, player="Ada")
    situation = Situation(borrowed=(upgrade("new mild slot for allies"),))
    for _ in range(5):
        track = random.choice(list(CATALOG.tracks))
        pending = Pending((Hit(track, random.randint(1, 5)),), random.randint(-4, 4), situation)
        if mara.taken_out or random.random() < 0.2:
            mara = pass_time(
                mara, random.choice(["scene", "session", "refresh"]), CATALOG
            ).character
        elif random.random() < 0.2:
            mara = defend(mara, track, 3, CATALOG).character
        elif ways := ways_to_survive(mara, pending, CATALOG):
            way = random.choice(ways)
            aspects, slots = invokable(mara, pending)[: way.invokes], dict.fromkeys(way.slots, "")
            outcome = absorb(mara, pending, CATALOG, invokes=aspects, consequences=slots)
            mara = outcome.character
            assert (mara.taken_out, outcome.pending.hits) == (False, way.hits)
        else:
            mara = absorb(mara, pending, CATALOG).character
            assert mara.taken_out
        text = to_yaml({"characters": [character_data(mara, CATALOG)]})
        assert load_bytes(text.encode(), "saved.yaml", content).value == (mara,)
