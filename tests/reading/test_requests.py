import pytest

from neonpress.core.problems import InputError
from neonpress.reading.document import from_data, parse_json


def refused(body):
    with pytest.raises(InputError) as caught:
        parse_json(body.encode() if isinstance(body, str) else body, "network.json")
    return [(problem.location.pointer, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("tokens", "said"),
    [
        ("NaN", "NaN is not a number"),
        ("-Infinity", "must be from 0 to"),
        ("1e999", "must be from 0 to"),
        ("9" * 5000, "must be from 0 to"),
        ("2.5", "must be a whole number"),
        ("true", "must be a whole number"),
        ('"2"', "must be a whole number"),
    ],
)
def test_odd_numbers_have_a_pointer(tokens, said):
    ((pointer, message),) = refused(f'{{"players": [{{"name": "A", "tokens": {tokens}}}]}}')
    assert pointer == "/players/0/tokens"
    assert said in message


def test_a_whole_float_is_an_integer_and_text_is_tidied():
    body = b'\xef\xbb\xbf{"players": [{"name": "e\\u0301\\u00a0x", "tokens": 2.0}]}'
    (player,) = parse_json(body, "network.json").data["players"]
    assert player == {"name": "é\u00a0x", "tokens": 2}
    assert type(player["tokens"]) is int


@pytest.mark.parametrize(
    ("body", "pointer", "said"),
    [
        ('{"title": "\\ud800"}', "/title", "U+D800"),
        ('{"title": "a\\u0000"}', "/title", "U+0000"),
        ('{"\\udfff": 1}', "", "U+DFFF"),
        ('{"title": "a", "title": "b"}', "/title", "given twice"),
        ('{"a/b~": 1}', "/a~1b~0", "no field"),
        ('{"nodes": [{}]}', "/nodes/0/name", 'needs "name"'),
        ("[]", "", "must be a set of fields"),
        ("", "", "is empty"),
        ('{"title": }', "", "Line 1, column 11"),
        (b'{"title": "\xe9"}', "", "not UTF-8"),
        ("[" * 65 + "]" * 65, "/0" * 64, "limit of 64"),
        ("[" * 500_000, "", "limit of 64"),
        (" " * 2**20 + "{}", "", "limit of 1 MB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_odd_bodies_have_a_pointer(body, pointer, said):
    ((found, message),) = refused(body)
    assert found == pointer
    assert said in message
    message.encode()


def test_the_callers_data_is_left_alone():
    data = {"players": [{"name": "A", "tokens": 2.0}]}
    from_data(data, "network.json")
    assert type(data["players"][0]["tokens"]) is float
