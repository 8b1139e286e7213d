"""Whatever the bytes, a reader gives a result or located problems."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.reading.document import parse_json, read_document
from neonpress.reading.files import load_bytes
from neonpress.services.starters import STARTERS
from tests.frozen.promises import HERE
from tests.support.reading import workbook

SAVED = ("game-load.yaml", "game-bribe.json")
SAMPLES = {path.name: path.read_bytes() for path in sorted(STARTERS.iterdir())}
SAMPLES["upgrades.json"] = json.dumps(
    read_document(STARTERS / "upgrades.yaml", "upgrades").data
).encode()
# Saved games have fields that no starter has.
SAMPLES |= {name: (HERE / "files" / name).read_bytes() for name in SAVED}
SAMPLES |= {
    name: b"\n".join(line for line in data.split(b"\n") if not line.strip().startswith(b"#"))
    for name, data in SAMPLES.items()
}
FILES_EACH = 60
PIECES = [
    *"\n\t\r :,;-?!&*#|>'\"%@`[]{}\\“”‘’\0\ufeff\u2028\ufdd0é龍²",
    *[": ", "\n- ", "\n---\n", "&a ", "*a", "<<: ", "!!set ", "null", "9" * 30, "\\ud800", " #1"],
]
PIECE = st.sampled_from([piece.encode() for piece in PIECES]) | st.binary(max_size=2)
EDITS = st.lists(st.tuples(st.integers(0, 9973), st.integers(0, 12), PIECE), min_size=1, max_size=4)
FIELDS = st.sampled_from(["nodes", "players", "name", "marks", "position", "x", "pending", "0"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=8,
)


def edited(data, edits):
    for where, cut, piece in edits:
        start = where * 7919 % (len(data) + 1)
        data = data[:start] + piece + data[start + cut :]
    return data


def assert_read_or_located(data, name, content):
    try:
        load_bytes(data, name, content)
    except InputError as error:
        assert any(problem.severity == "error" for problem in error.problems)
        for problem in error.problems:
            assert problem.location.file, problem
            assert "\n" not in problem.message
            str(problem).encode()


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=FILES_EACH)
@given(edits=EDITS)
def test_damaged_text_files(content, name, edits):
    assert_read_or_located(edited(SAMPLES[name], edits), name, content)


@settings(max_examples=40)
@given(edits=EDITS, inside=st.booleans())
def test_damaged_workbooks(content, edits, inside):
    data = workbook([["aspect", "effect", "copies"], ["A", "+2 Stealth", 2]])
    packed = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(packed, "w") as new:
        for name in old.namelist():
            new.writestr(name, edited(old.read(name), edits if "sheet1" in name else []))
    assert_read_or_located(packed.getvalue() if inside else edited(data, edits), "a.xlsx", content)


@given(value=JSON, edits=st.just([]) | EDITS)
def test_any_request_body(value, edits):
    try:
        document = parse_json(edited(json.dumps(value).encode(), edits), "network.json")
    except InputError as error:
        assert all(problem.location.pointer is not None for problem in error.problems)
        str(error).encode()
    else:
        assert isinstance(document.data, dict)
