"""Evenings, their story and secrets, as actions and in every form."""

from contextlib import suppress
from dataclasses import astuple, replace
from pathlib import Path
from random import Random

import pytest

from neonpress import read_network, verge
from neonpress.core.problems import InputError, Refusal
from neonpress.verge import actions as do
from neonpress.verge.rules.game import without_secrets
from neonpress.verge.services.text_form import as_text
from tests.support.pdf import sizes
from tests.support.verge import SCENE, edge, scene, typed
from tests.verge.rules.play.test_random_games import any_action, make_a_move


def lines(table):
    return {each.title: [change.line for change in each.changes] for each in table.game.evenings}


def marks(target, row):
    return do.SetMarks(target, verge.parse_marks(row))


@pytest.fixture
def campaign(content):
    return scene(content).do(
        *(do.BeginEvening("One"), do.Rename("Pim Okoro", "Pim"), do.SetController("Deck", "Ada")),
        *(do.BeginEvening("Two"), marks("Pim Okoro", "!!!?"), do.SetController("Deck", "Bo")),
        *(do.BeginEvening("Three"), marks("Pim Okoro", "!!!??"), do.SetTokens("Ada", 3)),
    )


def test_the_engine_records_what_each_action_changes(content):
    table = scene(content).do(marks("Deck", "!"), do.BeginEvening("One"), do.BeginEvening("One"))
    table.do(marks("Pim", "!!!?"), do.SetTokens("Ada", 2), marks("Deck", "!!"), do.EndTurn())
    table.do(marks("Pim", "!!!??"), do.SetTokens("Ada", 1), marks("Deck", "!"), do.Erase("Ghost"))
    table.do(do.Rename("doubted", edge("Marrow doubts Pim")), do.SetController("Juno", "Ada"))
    assert lines(table) == {
        "One": [
            f"Bo has {table.tokens['Bo']} tokens",
            "Pim gains ??",
            "Ada has 1 tokens",
            "Ghost is destroyed",
            "Marrow -doubts-> Pim is destroyed",
            "Marrow -doubted!?-> Pim",
            "Bo has no character",
            "Ada takes Juno",
        ]
    }
    written = scene(content, text=as_text(table.game, content)[0])
    assert lines(written)["One"] == [*lines(table)["One"], "Bo is next"]


@pytest.mark.parametrize("seed", range(6))
def test_a_played_campaign_can_be_written_as_text(content, seed):
    table, rng = scene(content).do(do.Rename("Marlowe", "Marrow")), Random(seed)
    kinds = ("set-marks", "set-controller", "erase", "write-node", "rename", "set-character")
    for step in range(45):
        if step % 15 == 0:
            table.do(do.BeginEvening(f"Night {step}"))
        make_a_move(table, rng)
        with suppress(Refusal):
            if step % 3 == 0:
                table.do(any_action(table.game, verge.Move(rng.choice(kinds), ""), rng))
    read = typed(content, as_text(table.game, content)[0])
    assert [each.title for each in read.evenings] == ["Night 0", "Night 15", "Night 30"]


@pytest.mark.parametrize(
    ("number", "changed"),
    [
        (1, {}),
        (2, {"Three": ["Bo takes Deck", "Pim Okoro gains ??", "Ada has 3 tokens"]}),
        (3, {"Two": ["Bo takes Deck", "Pim Okoro gains ??", "Ada has 3 tokens"]}),
    ],
)
def test_a_removed_evening_hands_on_its_changes(content, campaign, number, changed):
    before, expected = campaign.game, lines(campaign) | changed
    del expected[before.evenings[number - 1].title]
    campaign.do(do.RemoveEvening(number))
    assert lines(campaign) == expected
    assert replace(campaign.game, evenings=before.evenings) == before
    read = typed(content, as_text(campaign.game, content)[0])
    assert [c.line for c in read.evenings[0].changes] == next(iter(expected.values()))
    assert not any("renamed" in change.line for change in read.evenings[-1].changes)


def test_an_evening_is_renamed_and_told(campaign):
    campaign.do(do.RenameEvening("Flood", 2), do.SetStory("loose end", ("Who?", " ", "Why?"), 2))
    campaign.do(do.SetStory("recap", ("Dry.",), 2), do.SetStory("recap", ("Wet.",), 2))
    told = campaign.game.evenings[1]
    assert (told.title, [line.text for line in told.story]) == ("Flood", ["Wet.", "Who?", "Why?"])
    assert "3 evenings" in campaign.refuses(do.RemoveEvening(4), "override")
    campaign.refuses(do.BeginEvening(" "), "override")


def test_a_renamed_seat_keeps_her_history(content, campaign):
    text, _ = as_text(campaign.do(do.WriteNode("Vex", author="Ada")).game, content)
    campaign.do(do.Rename("Ava", player="Ada"))
    assert campaign.game.evenings[1].changes[-1].was == "Ava"
    assert "Ada" not in repr(campaign.game)
    assert typed(content, f"{text}Ada is renamed Ava") == typed(content, text.replace("Ada", "Ava"))
    campaign.do(do.RemovePlayer("Bo")).refuses(do.Rename("Bo", player="Ava"), "friends")
    campaign.do(do.AddPlayer("Boo"), do.Rename("Bo", player="Boo"))


def test_story_is_typed_in_yaml_under_its_labels(run):
    Path("a.yaml").write_text(
        "nodes: [{name: Pim}]\nevenings:\n  - title: 1\n    recap: >\n      The wall\n      fell.\n"
        "    loose end: [Who paid?, No]\n    opening shot: 1984\n    note:\n"
    )
    assert [astuple(line) for line in read_network("a.yaml").evenings[0].story] == [
        ("recap", "The wall fell."),
        ("loose end", "Who paid?"),
        ("loose end", "No"),
        ("opening shot", "1984"),
    ]


def test_a_secret_outlasts_renames_and_conversions_and_is_never_told(content, campaign):
    secret = "She -betrays-> Juno!\nrecap: twice"
    assert campaign.do(do.SetSecret("deck", secret)).events == ()
    game = campaign.do(do.Rename("Rig", "Deck")).game
    assert typed(content, as_text(game, content)[0]).node("Rig").secret == secret
    assert "betrays" not in as_text(without_secrets(game), content)[0]
    text = f"Secret about Pim:spy\n{SCENE}evening: 1\nPim is renamed Vex\nsecret about Vex: thief"
    assert typed(content, text).node("Vex").secret == "spy\nthief"


@pytest.mark.parametrize("evening", ["", "evening: 1\n"])
@pytest.mark.parametrize(
    "line",
    [
        "secret about Pimm: a mole",
        "secret about Pim is a mole",
        "secret about Pim the mole: truly",
        "secret abuot Pim: a mole",
        "Secret: Pim is a mole",
        "GM secret: a mole",
        "secret: Pim -is the mole of-> Juno",
    ],
)
def test_a_mistyped_secret_stops_and_is_not_repeated(content, evening, line):
    with pytest.raises(InputError) as error:
        typed(content, f"{SCENE}{evening}{line}")
    assert "secret" in str(error.value) and "mole" not in str(error.value)


def test_a_name_may_begin_like_a_secret_or_a_setting(content):
    text = "Secret Police: HQ!\nSecret: The Club -funds-> Phase: Two\nevening: 1\n"
    game = typed(content, f"{text}Secret: The Club gains ?\nPhase: Two gains !")
    assert [node.marks.text for node in game.nodes] == ["!", "!?", "!!"]


def test_size_and_phase_travel_and_the_size_is_printed(run):
    Path("a.txt").write_text("Size: A3\nphase: Link\n@Ada\nPim -owes-> Vex")
    run("convert", "a.txt", "-o", "b.yaml")
    run("convert", "b.yaml", "-o", "c.txt")
    assert (read_network("c.txt").size, read_network("c.txt").phase) == ("A3", "link")
    for more, width in (((), 420), (("--size", "a2"), 594)):
        run("poster", "c.txt", "-o", f"{width}.pdf", *more)
        assert sizes(Path(f"{width}.pdf").read_bytes())[0][0] == pytest.approx(width * 72 / 25.4)
    Path("a.txt").write_text("Pim\nsize: huge")
    assert 'a.txt:2:1: There is no poster size "huge"' in run("check", "a.txt").output
