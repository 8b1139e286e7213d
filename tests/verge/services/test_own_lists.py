import pytest
from falcon.testing import TestClient

from neonpress.core.problems import InputError
from neonpress_api.app import create_app
from tests.support.packs import with_pack

ENTRIES = [f"Rumour {number}" for number in range(8)]
LISTS = [{"name": "Bar Talk", "entries": ENTRIES}, {"name": "Weather", "entries": ["Smog", "Sun"]}]


def test_the_command_draws_from_a_list_by_its_name(run, tmp_path):
    with_pack(tmp_path, lists=LISTS)
    drawn = run("ideas", "bar talk", "-n", 3, "--seed", 1, "--pack", "pack.json").stdout
    assert len({line[2:] for line in drawn.splitlines()} & {*ENTRIES}) == 3
    assert run("ideas", "weather", "--all", "--pack", "pack.json").stdout == "- Smog\n- Sun\n"
    assert 'Did you mean "weather"?' in run("ideas", "wether", "--pack", "pack.json").output


def test_the_api_lists_them_and_draws(tmp_path):
    client = TestClient(create_app(with_pack(tmp_path, lists=LISTS)))
    assert client.get("/v1/verge/lists").json["items"][0] == {"id": "bar-talk", **LISTS[0]}
    path = "/v1/verge/lists?id=bar-talk&count=2&seed=5"
    (drawn,) = client.get(path).json["items"]
    assert len({*drawn["entries"]} & {*ENTRIES}) == 2
    assert client.get(path).json["items"] == [drawn]
    assert client.get("/v1/verge/lists?id=bar").json["errors"][0]["parameter"] == "id"


def test_a_list_cannot_hide_a_built_in_one(tmp_path):
    with pytest.raises(InputError, match='"camera" is a built-in list'):
        with_pack(tmp_path, lists=[{"name": "Camera", "entries": ["a", "b"]}])
