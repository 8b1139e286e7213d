import re

import pytest

from neonpress.edgerunner.documents import player_aid
from neonpress.services.printing import print_setup
from tests.support.packs import with_options, with_pack
from tests.support.pdf import audit, texts


def printed(content):
    return " ".join(texts(player_aid.render(content, print_setup(content, "a4"))))


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_is_one_sheet(content, lang, paper):
    content = content.speaking(lang)
    pdf = player_aid.render(content, print_setup(content, paper))
    assert len(texts(pdf)) == 2
    assert audit(pdf) == []
    assert "{" not in " ".join(texts(pdf))


def test_its_numbers_follow_the_table(content, tmp_path):
    assert "the target takes a hit of 3." in printed(content)
    options = {"edgerunner.invoke-bonus": 3, "edgerunner.fate-points": 7}
    text = printed(with_options(tmp_path, options))
    assert "7 fate points a session" in text
    assert "the target takes a hit of 4." in text


def test_a_replaced_rule_is_stated_and_its_worked_figure_goes(content, tmp_path):
    source = (content.root / "edgerunner" / "words" / "aid.yaml").read_text(encoding="utf-8")
    names = set(re.findall(r"\{(?:brief|text)\.([a-z-]+)", source))
    assert {"compels", "turn-order", "maneuver", "taken-out", "invokes", "notes"} <= names
    rules = [
        {"id": each.id, "chapter": each.chapter, "title": each.title, "text": f"Our {each.id}."}
        for each in map(content.rulebook("edgerunner").rule, names)
    ]
    text = printed(with_pack(tmp_path, rules=rules))
    assert [rule["id"] for rule in rules if rule["text"] not in text] == []
    for caption in ("The same dice", "The bar is", "the target takes"):
        assert caption in printed(content)
        assert caption not in text


def test_a_packs_conflict_action_is_listed(tmp_path):
    assert "Taunt" in printed(with_pack(tmp_path, actions=[{"name": "taunt", "conflict": True}]))
