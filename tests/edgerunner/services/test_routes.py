from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress.core.models import as_data
from neonpress.core.problems import InputError, Refusal
from neonpress.edgerunner.services import lists as edgerunner_lists
from neonpress.edgerunner.services import prices as edgerunner_prices
from neonpress.edgerunner.services import rolls as edgerunner_rolls
from neonpress.edgerunner.services.forms import upgrade_data
from neonpress.reading.checking.schemas import schema_file, validator
from neonpress.reading.document import from_data
from tests.support.edgerunner import CATALOG, upgrades

ROUTES = {
    name: getattr(module, name)
    for module, names in (
        (edgerunner_lists, ("effects", "constraints", "skills", "upgrades")),
        (edgerunner_prices, ("price", "hit", "odds")),
        (edgerunner_rolls, ("roll", "action")),
    )
    for name in names
}
DEFINITIONS = schema_file("edgerunner-requests.json")["$defs"]
MARA = DEFINITIONS["roll"]["examples"][0]["character"]


@pytest.fixture(scope="module")
def call(content):
    def send(route, **body):
        request = from_data(body, f"edgerunner-requests.json#/$defs/{route}")
        reply = as_data(ROUTES[route](content, request))
        validator(f"edgerunner-replies.json#/$defs/{route}").validate(reply)
        return reply

    return send


@pytest.mark.parametrize("route", ROUTES)
def test_the_schemas_examples_work(call, route):
    assert all(call(route, **example)["summary"] for example in DEFINITIONS[route]["examples"])


def test_the_lists_are_enough_to_build_an_upgrade_from_menus(call):
    def filled(kind):
        wanted = [
            each for each in kind["parameters"] if each["required"] and "only_when" not in each
        ]
        values = {
            each["name"]: each["choices"][index]["value"]
            if "choices" in each
            else each.get("maximum", "Fly")
            for index, each in enumerate(wanted)
        }
        return {"type": kind["id"], **values}

    assert [call("price", effect=filled(kind))["stress"] for kind in call("effects")["items"]] == [
        4,
        4,
        1,
        1,
        0,
        4,
        4,
        10,
    ]
    constraints = [filled(kind) for kind in call("constraints")["items"]]
    assert call("price", effect="+4 Charm", constraints=constraints)["stress"] == -4
    assert call("skills", limit=2, offset=1)["items"][0]["name"] == "Athletics"


def test_hits(call):
    assert call("hit", upgrade={"effect": "+3 Cool"}, roller="opponent", dice=4)["hit"] == 0
    reply = call("hit", upgrade="+2 Humanity, rep pays", dice=[1, 1, 0, -1])
    assert (reply["hit"], reply["track"]) == (3, "reputation")
    rolled = call("hit", upgrade="+2 Charm")
    assert call("hit", upgrade="+2 Charm", seed=rolled["seed"]) == rolled


def test_odds(call):
    reply = call("odds", stress=0)
    assert {each["hit"]: Fraction(each["fraction"]) * 81 for each in reply["hits"]} == {
        0: 50,
        1: 16,
        2: 10,
        3: 4,
        4: 1,
    }


def test_a_roll_and_then_its_hit(call):
    roll = call("roll", character=MARA, situation={"skill": "Research"}, dice=1)
    assert (
        roll["summary"] == "Mara, Research: +6, Fantastic (dice +1), with a hit of 3 to Humanity."
    )
    assert roll["risk"]["unaided"]["fraction"] == "50/81"
    absorb = {"type": "absorb", "pending": roll["pending"]}
    assert call("action", character=roll["character"], action=absorb)["taken_out"]
    after = call(
        "action", character=roll["character"], action=absorb | {"consequences": ["moderate"]}
    )
    assert (after["taken_out"], after["character"]["stress"]["humanity"]) == (False, [1])
    later = call(
        "action", character=after["character"], action={"type": "pass-time", "period": "refresh"}
    )
    assert (later["character"]["consequences"], later["character"]["stress"]["humanity"]) == (
        [],
        [],
    )


def test_options_hold_for_one_request(call):
    hit = {"character": MARA, "action": {"type": "absorb", "hit": 3}}
    assert not call("action", **hit, options={"base_threshold": 2})["taken_out"]
    assert call("action", **hit)["taken_out"]


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        (
            "price",
            {"effect": {"type": "boost-skill", "skill": "Charm", "boost": 9}},
            "/effect/boost",
        ),
        (
            "price",
            {"effect": "+1 Charm", "options": {"base_treshold": 1}},
            "/options/base_treshold",
        ),
        ("hit", {"upgrade": "+9 Charm"}, "/upgrade"),
        ("roll", {"character": MARA, "situation": {"continuing": True}}, "/dice"),
        ("action", {"character": MARA, "action": {"type": "absorb"}}, "/action/hit"),
        (
            "action",
            {"character": {"name": "A", "stress": {"hp": 1}}, "action": {"type": "kill"}},
            "/character/stress/hp",
        ),
    ],
)
def test_an_error_points_to_its_field(call, route, body, pointer):
    with pytest.raises(InputError) as error:
        call(route, **body)
    assert [problem.location.pointer for problem in error.value.problems] == [pointer]


def test_a_summary_cannot_ping_anybody(call):
    loud = {"name": "@everyone <b>", "aspects": ["@here"]}
    summaries = [
        call("roll", character=loud, situation={"skill": "@here"})["summary"],
        call("action", character=loud, action={"type": "absorb", "hit": 1, "invokes": ["@here"]})[
            "summary"
        ],
        call("price", effect='+1 "@here <b>"')["summary"],
    ]
    assert not set("".join(summaries)) & set("@<>")


def test_a_plain_roll(content):
    reply = edgerunner_rolls.plain_roll(content, skill=3, stress=2, seed=7)
    assert (reply["total"], reply["hit"]) == (
        sum(reply["dice"]) + 3,
        max(0, sum(reply["dice"]) + 2),
    )
    assert edgerunner_rolls.plain_roll(content, seed=7)["dice"] == reply["dice"]


SKILLS = st.sampled_from(["Assets", "Cool", "Humanity", "Tactics"])
SITUATIONS = st.fixed_dictionaries(
    {},
    optional={
        "skill": SKILLS,
        "opposing_skill": SKILLS,
        "action": st.sampled_from(list(CATALOG.actions)),
        "track": st.sampled_from(list(CATALOG.tracks)),
        "roller": st.sampled_from(["self", "opponent", "ally", "entity", "nobody"]),
        "using": st.lists(st.sampled_from(["0", "1"]), max_size=2),
        "borrowed": st.just([{"aspect": "Lent", "effect": "+2 mild for allies"}]),
    }
    | dict.fromkeys(("range", "opposition", "continuing"), st.integers(0, 2))
    | dict.fromkeys(("consent", "joining", "hurried"), st.booleans()),
)


@settings(max_examples=120)
@given(
    st.lists(upgrades(most_constraints=1), min_size=2, max_size=5), SITUATIONS, st.integers(-4, 4)
)
def test_any_roll_is_refused_or_can_be_absorbed_to_the_end(call, drawn, situation, dice):
    owned = [upgrade_data(each, CATALOG) | {"aspect": str(n)} for n, each in enumerate(drawn)]
    try:
        reply = call(
            "roll", character={"name": "Mara", "upgrades": owned}, situation=situation, dice=dice
        )
    except Refusal:
        return
    assert len(reply["fired"] + reply["skipped"]) == len(owned) + len(situation.get("borrowed", ()))
    for _ in range(len(owned) + 1):
        if reply["hits"]:
            way = next((each for each in reply["ways"] if not each["invokes"]), None)
            slots = way["consequences"] if way else []
            action = {"type": "absorb", "pending": reply["pending"], "consequences": slots}
            reply = call("action", character=reply["character"], action=action)
            assert reply["taken_out"] == (way is None)
    assert reply["hits"] == []
