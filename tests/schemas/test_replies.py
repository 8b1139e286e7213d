import pytest

from neonpress.core.data import SCHEMAS
from neonpress.reading.checking.schemas import schema_file
from tests.schemas.replies import FILES, text_of


def test_every_file_of_replies_is_generated():
    assert {path.name for path in SCHEMAS.glob("*-replies.json")} == set(FILES)


@pytest.mark.parametrize("file", FILES)
def test_the_schema_is_current(file):
    assert (SCHEMAS / file).read_text("utf-8") == text_of(file), "python -m tests.schemas.replies"


def undescribed(schema, path):
    if not schema.keys() & {"description", "$ref"}:
        yield path
    inside = {key: schema.get(key) for key in ("items", "additionalProperties")}
    for key, each in (*inside.items(), *schema.get("properties", {}).items()):
        if isinstance(each, dict):
            yield from undescribed(each, f"{path}.{key}")


@pytest.mark.parametrize("file", FILES)
def test_every_field_is_described(file):
    definitions = schema_file(file)["$defs"].items()
    assert [path for name, schema in definitions for path in undescribed(schema, name)] == []
