import json
import re
from dataclasses import astuple
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.reading.files import load_bytes
from neonpress.verge.reading.text import form
from neonpress.verge.services.text_form import as_text
from tests.support.verge import reloaded, typed

START = """\
@Ada plays Pim, 12 tokens
@Bo plays Juno-9, 9 tokens, holds Old Marrow
@Cy is the GM
Pim!!? [person] -owes [by Bo]-> Channel Null!!!
Juno-9 -still loves-> Pim
Old Marrow!! [by Bo] -mends-> The Sea Wall
evening: 12 March
"""
LINES = [
    [part.strip() for part in line.split("==")]
    for line in Path(__file__).with_name("evening-lines.txt").read_text("utf-8").splitlines()
    if not line.startswith("# ")
]


def told(change):
    parts = (change.type, change.about, change.player, change.marks, change.tokens)
    return " ".join(str(part) for part in parts if part is not None)


def outcome(content, lines):
    lines = lines.replace("\\n", "\n")
    try:
        loaded = load_bytes((START + lines).encode(), "game.txt", content)
    except InputError as error:
        places = {each.location.line for each in error.problems if each.severity == "error"}
        assert places == {8 + lines.count("\n")}
        return "no"
    return "; ".join(map(told, loaded.value.evenings[-1].changes))


@pytest.mark.parametrize(("line", "right"), LINES, ids=[line for line, _ in LINES])
def test_a_note_makes_its_changes_or_is_an_error_at_its_line(content, line, right):
    assert outcome(content, line) == right


def test_evenings_apply_in_order(content):
    game = typed(
        content,
        START
        + """Pim -owes-> Channel Null gains !
        Pim is renamed Pim Okoro
        Bo is absent
        next: Ada
        Session 2: the flood
        Pim Okoro -fears-> Vex
        Pim Okoro is renamed Okoro
        Old Marrow is destroyed
        Channel Null gains ?
        position: Pim 0.25 0.8
        position: Old Marrow 0.5 0.5
        """,
    )
    assert [str(edge) for edge in game.edges] == [
        "Okoro owes Channel Null",
        "Juno-9 still loves Okoro",
        "Okoro fears Vex",
    ]
    okoro = game.node("Okoro")
    assert (okoro.formerly, okoro.position.y) == (("Pim", "Pim Okoro"), 0.8)
    assert (game.players[0].character, game.players[1].absent, game.up_next) == (
        "Okoro",
        False,
        None,
    )
    assert [evening.title for evening in game.evenings] == ["12 March", "the flood"]
    assert reloaded(game, content) == game


def test_what_a_player_leaves_is_the_gms(content):
    game = typed(content, START + "Bo is next\nBo leaves")
    assert {game.controller(game.node(name)) for name in ("Juno-9", "Old Marrow")} == {"Cy"}
    assert (game.edges[0].by, game.up_next) == (None, None)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Chanel Null gains !", 'Did you mean "Channel Null"?'),
        ("Old Marrow dies\nAda takes Old Marrow", "was destroyed on line 8"),
        ("Great Session!!", "“new: Great Session!!”. To keep it as story"),
        ("Pim gains !\nAda has 2000000 tokens", '9:1: "tokens" must be from 0 to 1,000,000'),
        (f"Pim gains !\nnew: V{'e' * 200}\nV{'e' * 200} dies", '9:1: "node" has 201 characters'),
        ("Moon!!?", "“new: Moon!!?”"),
        ("Eve has 9 tokens", "“Eve joins”"),
        ("Pim now fears Old Marrow", "“Pim -fears-> Old Marrow”"),
        ("Marrow gains !", "“Old Marrow gains !”"),
        ("Channel Null got stronger, one bang", "Write “Channel Null gains !”."),
        ("added Vex (person), who hunts Pim", "“new: Vex [person]” or “Vex -hunts-> Pim”"),
        ("new org Guard, Old Marrow leads them", "“Old Marrow -leads-> Guard”"),
        ("Ada takes Channel Null, Old Marrow and Pim gain !", "more than one way"),
        ("Old Marrow is not destroyed", "used. To keep it as story, write “note: Old Marrow is"),
        ("Ada has 9 tokens\n" * 6000, "limit of 5,000 lines"),
        ("Pim " * 200, "at most 400 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_says_what_to_write(content, lines, words):
    with pytest.raises(InputError) as error:
        typed(content, START + lines)
    assert words in str(error.value)


def offered(content, line):
    with pytest.raises(InputError) as error:
        typed(content, START + line)
    (message,) = (each.message for each in error.value.problems if each.severity == "error")
    return re.findall("“(.+?)”", re.split(" Write (?=“)| To keep it", message, maxsplit=1)[1])


def test_each_line_that_a_refusal_offers_is_accepted_in_its_place(content):
    refused = [line for line, right in LINES if right == "no" and not re.search(r"\\n|:$", line)]
    assert len(refused) > 100
    for line in refused:
        offers = offered(content, line)
        assert 1 <= len(offers) <= 4
        assert [each for each in offers if outcome(content, each) == "no"] == []


def test_a_refused_line_changes_nothing(content):
    assert outcome(content, "Old Marrow dies and then some") == "no"
    with pytest.raises(InputError) as error:
        typed(content, START + "Old Marrow dies and then some\nOld Marrow gains !")
    assert [each.location.line for each in error.value.problems if each.severity == "error"] == [8]


def test_story_is_kept_on_its_evening_in_every_form(content):
    lines = "Recap: Pim dies -or not-> Vex\nPim gains !\nLoose ends: who? \ndate: 12 March\n"
    game = typed(content, f"{START}{lines}evening: later\n- opening shot: rain.")
    assert [[astuple(each) for each in evening.story] for evening in game.evenings] == [
        [("recap", "Pim dies -or not-> Vex"), ("loose end", "who?"), ("note", "date: 12 March")],
        [("opening shot", "rain.")],
    ]
    assert reloaded(game, content) == game
    text, left_out = as_text(game, content)
    assert (typed(content, text), left_out) == (game, [])


def test_each_line_that_the_manual_shows(content):
    page = (Path(__file__).parents[4] / "docs" / "networks.md").read_text("utf-8")
    lines = re.findall("`(.+?)`", page.partition("| To record |")[2].partition("\n\n")[0])
    assert len(lines) > 25
    assert [line for line in lines if outcome(content, line) == "no"] == []


def test_the_lines_that_the_end_of_evening_sheet_shows(content):
    start = "@Ada plays Juno\n@Bo\nJuno -owes-> Halcyon Mutual\nBrother Static\nVesper Quill\n"
    say = content.words.under("verge.record")
    lines = "\n".join(say(f"typed-{part}") for part in ("top", "seats", "changes"))
    assert len(typed(content, start + lines).evenings[0].changes) == lines.count("\n")


WORDS = sorted({word for line, _ in LINES for word in line.replace("\\n", " ").split()})


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7).map(" ".join))
def test_any_note_gives_a_game_or_a_located_error(content, line):
    outcome(content, line)


def test_changes_of_name_have_a_limit(content):
    with pytest.raises(InputError, match=r":508:1: .* limit of 1,000 changes to names and seats"):
        typed(content, START + "Pim aka Vex; Vex aka Pim\n" * 600)


def test_the_ways_to_read_have_a_limit(content, monkeypatch):
    monkeypatch.setattr(form, "_MOST_READINGS", 100)
    with pytest.raises(InputError, match="limit of 100 ways to read"):
        typed(content, START + "Ada has 9 tokens, Bo has 4 tokens\n" * 50)


def test_a_record_with_no_end_of_faults_is_cut_short(content):
    evening = {"title": "x", "changes": [{"type": "marks"}] * 100}
    data = json.dumps({"nodes": [{"name": "Pim"}], "evenings": [evening]}).encode()
    with pytest.raises(InputError, match="more than 100 problems") as refused:
        load_bytes(data, "a.json", content)
    assert len(refused.value.problems) <= 101
