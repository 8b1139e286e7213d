import pytest

from neonpress.edgerunner.documents import example, example_play
from neonpress.edgerunner.reading.crew import ready_crew
from neonpress.edgerunner.rules.scene import fate, turns
from neonpress.edgerunner.rules.scene.state import Compel
from neonpress.publishing.model import Beside, Figure, Paragraph
from tests.support.packs import with_options, with_pack


def said(part):
    if isinstance(part, Beside):
        return " ".join(map(said, part.parts))
    if isinstance(part, Paragraph):
        return f"{part.title} {part.text}"
    return part.alt if isinstance(part, Figure) else ""


def told(content):
    return " ".join(map(said, example.parts(content)))


def test_it_is_told_as_the_rules_play_it(content):
    rest = told(content)
    for words in (
        "Exchange 1",
        "3 shifts, so it is placed, with 2 free invokes",
        "The hit is 4, against a threshold of 3. He takes a consequence",
        "Cool: marked up to box 3",
        "Knows every bailiff by name",
        "in hand 6",
        "Exchange 2",
        "which is free",
        "dice +1, Close combat +4, boost +2 and invoke +2: Legendary 9",
        "dice +1 and upgrade’s stress +1: hit 2",
        "Humanity: marked up to box 2",
        "The hit is 9, against a threshold of 4",
        "**taken out**",
        "Anton sleeps",
    ):
        _, found, rest = rest.partition(words)
        assert found, words


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("base-threshold", 2, "threshold of 5. He marks up to box 4"),
        ("invoke-bonus", 1, "The hit is 8"),
        ("fate-points", 0, "in hand 1"),
        ("constraint-discount", 4, "upgrade’s stress −2: hit 0"),
        ("constraint-discount", 0, "The hit is 3, against a threshold of 2. He takes"),
    ],
)
def test_it_follows_the_tables_options(tmp_path, option, value, words):
    assert words in told(with_options(tmp_path, {f"edgerunner.{option}": value}))


def test_it_says_so_when_a_rule_is_replaced(content, tmp_path):
    rule = content.rulebook("edgerunner").rule("compels")
    ours = {"id": rule.id, "chapter": rule.chapter, "title": rule.title, "text": "Never."}
    assert "usual rules" in told(with_pack(tmp_path, rules=[ours]))
    assert "usual rules" not in told(content)


def test_a_tougher_goon_stays_in_and_the_ending_is_not_told(tmp_path):
    profile = {"aspects": 2, "ratings": [3, 2, 1], "categories": True, "threshold": 9}
    text = told(
        with_pack(tmp_path, entities=[{"name": "goon", "base_stress": 1, "profile": profile}])
    )
    assert "He marks up to box 9" in text
    assert text.endswith("The conflict goes on from there.")


def test_a_pack_that_forbids_the_crew_leaves_the_book_whole(content, tmp_path):
    boost = next(e.data for e in content.entries("effects") if e.data["id"] == "boost-skill")
    parameters = [e | {"maximum": 1} if e["name"] == "boost" else e for e in boost["parameters"]]
    ours = boost | {"parameters": parameters, "example": "+1 to Empathy"}
    assert "cannot be played" in told(with_pack(tmp_path, effects=[ours]))


def test_a_compel_after_everyone_has_gone_costs_the_next_exchanges_action(content):
    compelled = example_play.play(ready_crew(content), content.edgerunner)[2]
    assert (compelled.after.exchange, turns.yet_to_act(compelled.after)) == (1, [])
    offered = fate.compel(compelled.after, "bruno", Compel(compelled.aspect)).scene
    after = fate.answer(offered, "bruno", True).scene
    assert (after.exchange, turns.yet_to_act(after)) == (2, ["pim", "bailiff"])
