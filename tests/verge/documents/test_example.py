import re

import pytest

from neonpress.publishing.model import Beside, Figure
from neonpress.verge.documents import example, reference
from tests.support.packs import with_options, with_pack
from tests.support.pdf import audit, texts


def scene(content, setup):
    pdf = reference.render(content, setup)
    whole = " ".join(texts(pdf))
    return pdf, whole[whole.index("Before. Ada") : whole.rindex("Each number is the page")]


def test_the_scene_is_printed_as_the_rules_play_it(content, setup):
    _, text = scene(content, setup)
    # 7 + 3 income - 1 for a die - 2 to amplify - 1 for control - 2 for the drains.
    for words in (
        "had 7 tokens, and takes 3 more",
        "Juno has 7 dice",
        "opposes with 5 dice",
        "Strength 3 to 3, frequency 4 to 5: the GM is ahead",
        "Ada wins, by a margin of 2",
        "the GM narrates",
        "pays 3 tokens for control and 2 drains, and is left with 4",
        "Halcyon Mutual !!!!???",
        "power is down to 1",
    ):
        assert words in text


def test_it_follows_the_tables_options(tmp_path, setup):
    options = {"income": 0, "max-amplifies": 0, "max-bought-dice": 0, "mark-price": 10}
    changed = with_options(tmp_path, {f"verge.{name}": value for name, value in options.items()})
    _, text = scene(changed, setup)
    for words in ("pays no income", "Nobody buys dice", "keep 11 tokens", "pays 21 tokens"):
        assert words in text
    assert "rerolls" not in text


def test_a_table_at_which_she_loses_says_so(tmp_path, setup):
    pdf, text = scene(with_options(tmp_path, {"verge.min-opposing-dice": 20}), setup)
    assert "The GM wins" in text
    assert "The network stays as it was" in text
    assert "!!!!??" not in text
    assert audit(pdf) == []


def test_it_can_be_played_at_each_bound_of_each_option(content):
    for option in content.options("verge"):
        for value in {option.minimum, option.maximum} - {None}:
            catalog = content.verge.with_options(**{option.name: value})
            facts, options = example.play(catalog).facts, catalog.options
            spent = facts["bought"] * options.die_price + facts["amplified"] * options.amplify_price
            kept = facts["tokens_before"] + options.income - spent - facts["price"]
            assert kept == facts["tokens_after"] >= 0, option.id


def test_it_owns_up_when_a_pack_has_replaced_its_rules(tmp_path, content):
    rule = {"id": "verge.winner", "chapter": "verge.chapter.run", "title": "T", "text": "Lowest."}
    assert "usual" not in str(example.parts(content))
    assert "played by the usual ones" in str(example.parts(with_pack(tmp_path, rules=[rule])))


@pytest.mark.parametrize("name", ["network", "steps", "pool", "signal", "conflict", "example"])
def test_figures_say_what_they_show(content, name):
    parts = reference.figures(content)[name]
    parts = [
        each for part in parts for each in (part.parts if isinstance(part, Beside) else [part])
    ]
    alts = " ".join(part.alt for part in parts if isinstance(part, Figure))
    shown = {
        "network": "Juno Okafor owes Halcyon Mutual, power 3.",
        "steps": "People. Name someone who matters.",
        "pool": "Her power gives 3 dice, the edge 2 and his power 2.",
        "signal": "the signal is 4, 4 and 4; the noise is 1, 2, 5 and 6.",
        "conflict": "Opponent: the signal is 6 and 6",
        "example": "a token lies on Halcyon Mutual and Brother Static",
    }
    assert shown[name] in alts
    assert not re.search("[{}*]", alts)
