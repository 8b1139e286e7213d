import pytest

from neonpress.verge import advise
from neonpress.verge.rules.wording import is_control, is_future, lacks_verb
from tests.support.verge import typed


@pytest.mark.parametrize(
    "verb",
    ["controls", "Control", "is controlled by", "mind-controls", "is CONTROLLING", "controled"],
)
def test_every_form_of_control_is_banned(verb):
    assert is_control(verb)


@pytest.mark.parametrize("verb", ["is uncontrollably drawn to", "contradicts", "patrols"])
def test_other_words_are_not(verb):
    assert not is_control(verb)


@pytest.mark.parametrize("verb", ["will kill", "won’t forgive", "is going to buy", "soon will own"])
def test_the_future(verb):
    assert is_future(verb)


@pytest.mark.parametrize("verb", ["forged the will of", "is willing to kill", "wills"])
def test_not_the_future(verb):
    assert not is_future(verb)


@pytest.mark.parametrize(
    "verb", ["friend of", "loving", "owned by", "in debt to", "Wife", "the boss of"]
)
def test_what_does_not_read_as_a_sentence(verb):
    assert lacks_verb(verb)


def test_no_listed_verb_draws_advice(content):
    verbs = [verb.verb for verb in content.verge.verbs] + ["bring", "sting", "stands by"]
    assert [verb for verb in verbs if lacks_verb(verb) or is_future(verb)] == []


def test_islands_and_strangers(content):
    text = "@A plays Pim\n@B plays Juno\nPim -owes-> Vale\nVale -hunts-> Juno\nMoon"
    found = advise(typed(content, text))
    assert [str(advice.about) for advice in found] == ["Moon", "Pim", "Juno"]
    assert advise(typed(content, text + " -guides-> Pim\nJuno -hates-> Pim")) == ()


def test_islands_are_expected_during_load(content):
    assert advise(typed(content, "Moon\nTide", phase="load", step="ideologies")) == ()


@pytest.mark.parametrize(
    "verbs", [["will Rache an"], ["will töten"], ["an der Seite von"], ["will besitzen", "hasst"]]
)
def test_wording_advice_is_for_english_only(content, verbs):
    assert advise(typed(content, "\n".join(f"Pim -{verb}-> Juno" for verb in verbs))) == ()
    assert len(advise(typed(content, "Pim -will betray-> Juno\nPim -owes-> Juno"))) == 1
