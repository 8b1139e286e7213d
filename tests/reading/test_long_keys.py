import json

import pytest

from neonpress.core import text
from neonpress.core.problems import InputError
from neonpress.reading.document import from_data
from tests.support.reading import problem

PARTY = {"characters": [{"name": "Mara", "skills": {"ﷺ" * 1001: 1}}]}


def test_a_long_key_in_a_request_is_refused_and_not_echoed():
    with pytest.raises(InputError, match="has 1,001 characters, and the limit is 1,000") as refused:
        from_data(PARTY, "characters.json")
    assert refused.value.problems[0].location.pointer == "/characters/0/skills"
    assert len(str(refused.value)) < 200


def test_a_long_key_in_a_file_is_refused_at_its_place():
    said = problem(json.dumps(PARTY, indent=1), "party.json")
    assert said.startswith("party.json:6:6: ") and said.endswith("the limit is 1,000.")


def test_long_texts_are_folded_but_not_remembered():
    text._folded_name.cache_clear()
    assert text.fold("É" * 1000) == "e" * 1000
    assert text._folded_name.cache_info().currsize == 0
