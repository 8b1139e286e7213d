import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.reading.checking.schemas import validator
from neonpress.services.search import rule_reply, search, search_reply


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("how do I amplify", "verge.amplify"),
        ("amplfy", "verge.amplify"),
        ("who narrates?", "verge.narrator"),
        ("who wins a tie", "verge.winner-tie"),
        ("how many tokens do I get each turn", "verge.income"),
        ("how many players", "verge.friends"),
        ("can I mark my own node", "verge.own-work"),
        ("take control of a node", "verge.control"),
        ("bidding for characters", "verge.auction"),
        ("what does ? mean", "verge.drain"),
        ("buy more dice", "verge.buy-dice"),
        ("what happens if I lose", "verge.loss"),
        ("GM’s turn", "verge.gm-turn"),
        ("freq", "verge.frequency"),
        ("verge dice", "verge.dice"),
        ("edgerunner dice", "edgerunner.dice"),
        ("verge.signl", "verge.signal"),
        ("How many dice do I roll", "verge.pool"),
        ("who tells the story", "verge.narrator"),
        ("when does my stress go away", "edgerunner.clearing"),
        ("aution", "verge.auction"),
        ("can I nerf a bubble", "verge.weaken"),
        ("TAKEN OUT", "edgerunner.taken-out"),
        ("conséquences", "edgerunner.consequences"),
        ("do upgrades stack", "edgerunner.stacking"),
        ("how is stress calculated", "edgerunner.stress"),
        ("boost humanity", "edgerunner.boost-humanity"),
    ],
)
def test_plain_questions_find_their_rule_first(content, query, best):
    assert search(content, query)[0].id == best


def test_endings_accents_and_quotes_are_folded(content):
    assert {rule.id for rule in search(content, "ideologie")[:2]} == {
        "verge.ideologies",
        "verge.term.ideology",
    }
    assert search(content, "Opponent’s") == search(content, "opponent's")
    assert search(content, "opponent's") == search(content, "opponent") != []


def test_every_entry_is_among_the_first_for_its_own_title(content):
    for rule in search(content):
        assert rule in search(content, rule.title, rule.game)[:3], rule.id


def test_an_exact_id_finds_only_its_rule_and_nonsense_nothing(content):
    assert [rule.id for rule in search(content, " Verge.Signal ")] == ["verge.signal"]
    assert search(content, "xyzzy") == []


def test_a_game_narrows_the_search(content):
    assert {rule.game for rule in search(content, "dice")} == {"verge", "edgerunner"}
    assert {rule.game for rule in search(content, "dice", "verge")} == {"verge"}


def test_replies_page_and_fit_their_schemas(content):
    everything = search_reply(content, limit=10_000)
    validator("rule-replies.json#/$defs/rules").validate(everything)
    page = search_reply(content, limit=3, offset=2)
    assert (page["items"], page["total"]) == (everything["items"][2:5], len(everything["items"]))
    assert rule_reply(content, page["items"][0]["id"]) == page["items"][0]
    with pytest.raises(InputError, match=r'Did you mean "verge\.signal"'):
        rule_reply(content, "verge.signl")


@given(st.text(max_size=30))
def test_any_query_gives_each_rule_at_most_once(content, query):
    found = search(content, query)
    assert len({rule.id for rule in found}) == len(found)


def with_questions(folder, questions):
    """The content, with other questions on these rules."""
    fields = ("id", "chapter", "title", "text", "keywords")
    rules = [
        {field: getattr(rule, field) for field in fields} | {"questions": asked}
        for rule, asked in questions
    ]
    (folder / "pack.json").write_text(json.dumps({"rules": rules}))
    return load_content([folder / "pack.json"])


def test_a_question_leads_to_its_rule_in_words_that_no_text_has(content, tmp_path):
    (income,) = search(content, "verge.income")
    ours = with_questions(tmp_path, [(income, ["when is the zloty jamboree"])])
    assert search(content, "jamboree zlotys") == []
    assert [rule.id for rule in search(ours, "jamboree zlotys")] == ["verge.income"]


def test_most_rules_are_found_by_a_question_that_is_left_out_of_the_index(content, tmp_path):
    rules = [rule for rule in search(content) if rule.chapter and rule.questions]
    rest = with_questions(tmp_path, [(rule, rule.questions[1:]) for rule in rules])
    found = [
        rule.id in [each.id for each in search(rest, rule.questions[0], rule.game)[:3]]
        for rule in rules
    ]
    assert len(found) > 150 and sum(found) >= 0.72 * len(found)


def test_questions_written_blind_find_an_answer_in_the_first_three(content):
    lines = Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()
    asked = [line.split("\t") for line in lines if not line.startswith("# ")]
    found = [
        any(rule.id in ids.replace(" ", "").split(",") for rule in search(content, question)[:3])
        for question, _, ids in asked
    ]
    assert len(found) == 220 and sum(found) >= 0.9 * len(found)
