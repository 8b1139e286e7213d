"""What any route does: statuses, CORS, validators, and bodies that are not what they should be."""

import gzip
from typing import get_args

import pytest

from neonpress.core.data import SCHEMAS
from neonpress.core.limits import HTTP
from neonpress.press.type.font_files import Face
from neonpress_api import answers
from tests.support.api import places, problem

ROLLS = "/v1/verge/rolls"
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"a":' * 50_000,
        b'{"pool": NaN}',
        b'{"pool": 1e999}',
        b'{"pool": 1, "pool": 2}',
        b'{"\\ud800": 1}',
        b'{"pool": 1, "\\u0000": "\\udfff"}',
    ],
    ids=lambda body: repr(body[:20]),
)
@pytest.mark.parametrize("path", [ROLLS, "/v1/print/cards", "/v1/files"])
def test_a_senseless_body_is_400(client, path, body):
    assert problem(client.post(path, body=body, headers=JSON), 400)["errors"]


@pytest.mark.parametrize("pool", ["0", "9999999", "true", "9" * 5000], ids=lambda pool: pool[:7])
def test_a_bad_pool_is_told_the_limit(client, pool):
    in_body = client.post(ROLLS, body=f'{{"pool": {pool}}}', headers=JSON)
    in_query = client.get(f"/v1/verge/odds?pool={pool}")
    assert (places(in_body, "pointer"), places(in_query, "parameter")) == (["/pool"], ["pool"])
    assert "100" in in_body.json["detail"] and "100" in in_query.json["detail"]


def test_null_in_an_optional_field_is_told_to_go(client):
    response = client.post(ROLLS, json={"pool": 3, "seed": None})
    assert "leave it out" in problem(response, 400)["detail"]
    response = client.post("/v1/edgerunner/prices", json={"effect": None})
    assert "leave it out" not in problem(response, 400)["detail"]


def test_every_fault_comes_at_once(client):
    response = client.post(ROLLS, json={"pool": 0, "amplfy": 1, "dice": [1, 9]})
    assert sorted(places(response, "pointer")) == ["/amplfy", "/dice/1", "/pool"]
    response = client.get("/v1/rules?limt=1&game=chess&offset=1&offset=2")
    assert sorted(places(response, "parameter")) == ["game", "limt", "offset"]
    assert 'Did you mean "limit"?' in response.json["detail"]


def test_a_flood_of_faults_is_cut_short_and_its_size_told_truly(client):
    document = problem(client.post(ROLLS, json={"dice": [9] * 20_000}), 400)
    assert "20,000 entries" in document["detail"] and len(document["errors"]) <= 101


def test_a_missing_parameter_is_named(client):
    assert places(client.get("/v1/verge/odds"), "parameter") == ["pool"]


def test_a_services_own_fault_names_its_parameter(client):
    response = client.get("/v1/verge/odds?pool=3&opponent_amplify=1")
    assert places(response, "parameter") == ["opponent_amplify"]


@pytest.mark.parametrize("query", ["q=%00", "%ff=%ff", "&" * 500, "=", "limit=²", "limit="])
def test_a_senseless_query_is_400(client, query):
    problem(client.get("/v1/rules", query_string=query), 400)


def test_a_body_at_the_limit_is_read_and_one_past_it_is_413(client):
    body = b'{"pool": 3}'.ljust(HTTP.file_bytes)
    assert client.post(ROLLS, body=body, headers=JSON).status_code == 200
    for path in (ROLLS, "/v1/files"):
        assert "1 MB" in problem(client.post(path, body=body + b" ", headers=JSON), 413)["detail"]


@pytest.mark.parametrize("path", [ROLLS, "/v1/files"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Content-Type": "application/xml"},
        {"Content-Type": "multipart/form-data; boundary=x"},
        JSON | {"Content-Encoding": "gzip"},
    ],
)
def test_another_media_type_is_415(client, path, headers):
    problem(client.post(path, body="{}", headers=headers), 415)


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "Application/JSON; charset=utf-8"}])
def test_json_need_not_be_labelled_exactly(client, headers):
    assert client.post(ROLLS, body='{"pool": 3}', headers=headers).status_code == 200


@pytest.mark.parametrize("start", ["", "\n ", "\ufeff"])
def test_json_that_curl_calls_a_form_is_read_and_a_real_form_is_not(client, start):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    network = start + '{"nodes": [{"name": "Pim"}]}'
    assert len(client.post(ROLLS, body=start + '{"pool": 3}', headers=form).json["dice"]) == 3
    assert client.post("/v1/files", body=network, headers=form).status_code == 200
    assert (
        "application/json" in problem(client.post(ROLLS, body="a=3", headers=form), 415)["detail"]
    )
    problem(client.post("/v1/files", body="Pim -owes-> Null", headers=form), 415)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/docs/", "/docs"),
        ("/v1/rules/", "/v1/rules"),
        ("/v1/kit/", "/v1/kit"),
        ("/v1/rules?game=Verge", "/v1/rules?game=verge"),
        ("/v1/edgerunner/odds?stress=+2", "/v1/edgerunner/odds?stress=2"),
        ("/v1/edgerunner/odds?stress=%2B2", "/v1/edgerunner/odds?stress=2"),
        ("/v1/verge/odds?pool=6&amplify=true", "/v1/verge/odds?pool=6&amplify=1"),
    ],
)
def test_an_address_is_read_as_it_was_meant(client, typed, meant):
    response = client.get(typed)
    assert (response.status_code, response.content) == (200, client.get(meant).content)


def test_a_wrong_path_or_method_says_what_is_right(client):
    assert ROLLS in problem(client.post("/v1/verge/roll"), 404)["detail"]
    response = client.get(ROLLS)
    assert "POST" in problem(response, 405)["detail"]
    assert response.headers["Allow"] == "POST, OPTIONS"


def test_a_bug_of_ours_is_logged_and_not_shown(client, monkeypatch, caplog):
    monkeypatch.setattr(answers, "search_reply", lambda *_: {}["secret"])
    response = client.get("/v1/rules")
    problem(response, 500)
    assert "secret" in caplog.text and "secret" not in response.text


@pytest.mark.parametrize("path", [ROLLS, "/v1/rules", "/v1/nothing"])
def test_a_preflight_passes(client, path):
    asked = {
        "Origin": "https://table.example",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type,if-none-match",
    }
    response = client.options(path, headers=asked)
    assert (response.status_code, response.content) == (204, b"")
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert response.headers["Access-Control-Allow-Headers"] == "content-type,if-none-match"


@pytest.mark.parametrize(
    ("path", "header"), [("/v1/rules?limit=1", "Link"), ("/v1/nothing", "Retry-After")]
)
def test_a_page_on_another_site_may_read_our_headers(client, path, header):
    assert header in client.get(path).headers["Access-Control-Expose-Headers"].split(", ")


@pytest.mark.parametrize(
    "path",
    [
        "/v1/rules?q=tie",
        "/v1/verge/ideas?count=2&seed=1",
        "/v1/edgerunner/effects",
        "/schemas/network.json",
        "/openapi.json",
        "/docs",
        "/fonts/display.ttf",
    ],
)
def test_content_has_an_etag_and_a_head(client, path):
    first = client.get(path)
    tag = first.headers["ETag"]
    for known in (tag, f'"other", W/{tag}', "*"):
        again = client.get(path, headers={"If-None-Match": known})
        assert (again.status_code, again.content, again.headers["ETag"]) == (304, b"", tag)
        assert again.headers["Access-Control-Allow-Origin"] == "*"
    assert client.get(path, headers={"If-None-Match": '"other"'}).content == first.content
    head = client.head(path)
    assert (head.content, head.headers) == (b"", first.headers)


def test_different_content_has_a_different_etag(client):
    assert len({client.get(f"/v1/rules?offset={n}").headers["ETag"] for n in (0, 1)}) == 2


def test_a_fresh_draw_is_never_kept(client):
    response = client.get("/v1/verge/ideas?count=3", headers={"If-None-Match": "*"})
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
    assert "ETag" not in response.headers


def test_a_large_reply_is_packed_for_those_who_ask(client):
    plain = client.get("/docs", headers={"Accept-Encoding": "br, gzip;q=0"})
    packed = client.get("/docs", headers={"Accept-Encoding": "gzip;q=0.5, br"})
    assert gzip.decompress(packed.content) == plain.content
    assert packed.headers["ETag"] != plain.headers["ETag"]
    assert plain.headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize("path", ["/", "/?fbclid=1", "/docs"])
def test_pages_come_under_a_strict_policy(client, path):
    response = client.get(path)
    assert (response.status_code, response.content_type) == (200, "text/html; charset=utf-8")
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy


def test_every_font_and_schema_is_served(client):
    for face in get_args(Face):
        assert client.get(f"/fonts/{face}.ttf").content.startswith(b"\0\1\0\0")
    for path in SCHEMAS.glob("*.json"):
        assert client.get(f"/schemas/{path.name}").json["$id"] == path.name


@pytest.mark.parametrize(
    "path",
    ["/web/1/../docs/docs.css", "/web/", "/docs/page.template", "/fonts/%00", "/schemas/x.json"],
)
def test_only_listed_files_are_served(client, path):
    problem(client.get(path), 404)
