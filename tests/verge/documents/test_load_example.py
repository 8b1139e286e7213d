import pytest

from neonpress.publishing.model import Figure
from neonpress.services.search import rule_reply, search
from neonpress.verge import cash_out
from neonpress.verge.documents import gm_sheet, load_example, load_script
from neonpress.verge.rules import actions as do
from tests.support.packs import with_options, with_pack
from tests.support.pdf import audit, texts


def printed(content, setup):
    pdf = load_example.render(content, setup)
    assert audit(pdf) == []
    return " ".join(texts(pdf))


def test_every_planned_move_is_legal_and_nothing_else_is_played(content):
    turns = list(load_script.play(content.verge))
    plans = [plan for row in load_script.ROWS for plan in row]
    game = turns[-1].after
    assert game.phase == "run"
    assert {node.name for node in game.nodes} == {plan.node for plan in plans}
    drawn = {str(edge) for edge in game.edges if not edge.complication}
    assert drawn == {edge for plan in plans for edge in plan.edges}
    marked = [turn.action.target for turn in turns if isinstance(turn.action, do.Mark)]
    liked = [each for plan in plans for each in plan.likes.split()]
    assert sorted(getattr(each, "verb", each) for each in marked) == sorted(liked)
    assert sum(share.tokens for share in cash_out(game, content.verge.options)) == 31 * 3


def test_it_is_printed_as_the_rules_play_it(content, setup):
    text = printed(content, setup)
    for words in (
        "The GM adds One Face for Life. Edges: One Face for Life forbids Printed Faces;",
        "18 nodes and 30 edges",
        "Bo: 15 for nodes + 19 for edges = 34 tokens",
        "opens on Juno Okafor at 3. Ada bids 5. Bo bids 6. Ada bids 8. Bo passes.",
        "Ada pays 8, and keeps 23",
        "Bo pays 2, and keeps 32",
        "Bo draws Vesper Quill hunts Juno Okafor",
    ):
        assert words in text
    assert "further" not in text


def test_the_sheet_grows(content):
    figures = [part for part in load_example.parts(content) if isinstance(part, Figure)]
    assert [figure.alt.count(", power") for figure in figures] == [3, 12, 48]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cash-out-rate": 2}, "= 68 tokens"),
        ({"cash-out-rate": 0}, "pays 0, and keeps 0"),
        ({"extra-edges": 0, "people-rounds": 1}, "15 nodes and 12 edges"),
        ({"people-rounds": 3}, "Not shown: 9 more nodes and edges"),
        ({"marks-per-turn": 0, "starting-marks": 2}, "12 for nodes + 20 for edges"),
        ({"use-points": True, "bang-points": 3, "drain-points": 1}, "Bangs: Memory Leasing. Ada"),
    ],
)
def test_it_follows_the_tables_options(tmp_path, setup, options, words):
    changed = with_options(tmp_path, {f"verge.{name}": value for name, value in options.items()})
    assert words in printed(changed, setup)


@pytest.mark.parametrize("bound", ["minimum", "maximum"])
def test_it_prints_with_every_option_at_its_bound(tmp_path, content, setup, bound):
    numbers = {o.id: getattr(o, bound) for o in content.options("verge") if o.minimum is not None}
    assert "Run begins" in printed(with_options(tmp_path, numbers), setup)


def test_steps_that_make_no_people_end_it_at_the_cash_out(tmp_path, content, setup):
    steps = [entry.data | {"kind": "place"} for entry in content.entries("steps")]
    text = printed(with_pack(tmp_path, steps=steps), setup)
    assert "Cashing out" in text
    assert "The auction" not in text


def test_a_beginner_finds_it(content):
    assert search(content, "example of an auction")[0].id == "verge.load-example"
    parts = rule_reply(content, "verge.load-example")["parts"]
    assert sum("figure" in part for part in parts) == 3


def test_the_gm_sheet_prices_an_unopposed_goal_by_the_rules(tmp_path, content, setup):
    dear = with_options(tmp_path, {"verge.mark-price": 5})
    for table, paid in ((content, 3), (dear, 5)):
        assert f"she pays {paid} tokens" in texts(gm_sheet.render(table, setup))[0]
