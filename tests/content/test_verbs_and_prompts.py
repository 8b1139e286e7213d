import re
from collections import Counter
from itertools import product

from neonpress.verge.rules.network import KINDS
from neonpress.verge.rules.wording import is_control, is_future, lacks_verb


def test_each_class_of_verb_rolls_evenly_on_three_dice(content):
    counts = Counter(verb.verb_class for verb in content.verge.verbs)
    assert counts == {"stative": 108, "dynamic": 72, "past": 36}


def test_stative_verbs_alone_have_groups_and_each_fills_whole_rows_of_six(content):
    verbs = content.verge.verbs
    assert all(bool(verb.group) == (verb.verb_class == "stative") for verb in verbs)
    groups = Counter(verb.group for verb in verbs if verb.group)
    assert len(groups) >= 7
    assert all(count % 6 == 0 for count in groups.values()), groups


def test_any_two_kinds_of_node_have_several_verbs_in_either_direction(content):
    pairs = Counter(p for verb in content.verge.verbs for p in product(verb.subjects, verb.objects))
    assert [pair for pair in product(KINDS, repeat=2) if pairs[pair] < 5] == []


def test_every_verb_is_fit_for_an_edge(content):
    verbs = [verb.verb for verb in content.verge.verbs]
    assert [v for v in verbs if is_control(v) or is_future(v) or lacks_verb(v)] == []
    assert [v for v in verbs if not re.fullmatch("[a-z ]{3,24}", v)] == []


def test_there_is_a_different_prompt_of_each_kind_for_every_roll_of_two_dice(content):
    prompts = content.verge.prompts
    assert Counter(prompt.kind for prompt in prompts) == {"camera": 36, "complication": 36}
    assert len({prompt.text for prompt in prompts}) == len(prompts)


def test_a_complication_has_the_character_as_its_object(content):
    for prompt in content.verge.prompts:
        if prompt.kind == "complication":
            assert re.match(r"(Someone|An?) [^.]+ this character\b", prompt.text), prompt.text
