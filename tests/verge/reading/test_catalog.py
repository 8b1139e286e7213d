from dataclasses import fields

import pytest

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.verge.rules.options import Options


def packed(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text)
    return load_content([tmp_path / "pack.yaml"])


def test_the_code_and_the_content_have_the_same_options(content):
    assert [field.name for field in fields(Options)] == [o.name for o in content.options("verge")]


def test_the_ideas_are_read_only_when_asked_for(monkeypatch):
    content, asked = load_content(), []
    entries = content.entries
    monkeypatch.setattr(content, "entries", lambda *it: asked.append(it[0]) or entries(*it))
    assert content.verge.options.income == 3
    assert not {"ideas", "verbs", "prompts"} & set(asked)
    assert content.verge.ideas is content.verge.ideas


def test_a_packs_number_reaches_the_printed_words(tmp_path):
    options = "[{id: verge.mark-price, value: 2}, {id: verge.marks-per-turn, value: 5}]"
    book = packed(tmp_path, f"options: {options}").rulebook("verge")
    assert "Weakening costs 2 tokens a mark" in book.rule("price").text
    assert book.rule("bangs").brief == "Place 5 bangs."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("verbs: [{verb: remote-controls, class: dynamic}]", "form of “control”"),
        (
            "steps: [{id: check, title: T, text: T, rule: verge.load, source: house}]",
            "Load check",
        ),
        (
            "steps: [{id: places, title: T, text: T, rule: verge.lod, source: house}]",
            'Did you mean "verge.load"?',
        ),
        (
            "goals: [{id: weaken, title: T, needs: T, result: T, opposed_by: power, source: house,"
            " rule: verge.weaken, price: {option: mark-prise, per: mark}}]",
            'Did you mean "mark-price"?',
        ),
    ],
)
def test_a_pack_that_does_not_fit(tmp_path, text, words):
    with pytest.raises(InputError) as error:
        packed(tmp_path, text)
    assert "pack.yaml:1:" in str(error.value)
    assert words in str(error.value)
