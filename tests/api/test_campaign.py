"""A table's own name, logo and supporting cast, over HTTP."""

import json
import os
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tests.support.pdf import texts

GOON = {"name": "Guard", "kind": "goon"}
PARTY = json.dumps({"characters": [{"name": "Mara"}, GOON]}).encode()


def form(**parts):
    head = b'--cut\r\nContent-Disposition: form-data; name="%s"\r\n\r\n'
    body = b"".join(head % name.encode() + data + b"\r\n" for name, data in parts.items())
    return {"body": body + b"--cut--\r\n", "content_type": "multipart/form-data; boundary=cut"}


@pytest.fixture(scope="module")
def logo():
    """Larger than a body's text may be."""
    Image.frombytes("RGB", (700, 700), os.urandom(700 * 700 * 3)).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("path", "parts"),
    [
        ("cards?", {"file": PARTY}),
        ("sheet?", {"file": PARTY}),
        ("poster?", {"network": b"Pim!! -owes-> Null"}),
        ("poster?", {}),
        ("kit?file=edgerunner-sheet.pdf&", {}),
    ],
)
def test_each_print_takes_a_name_and_a_logo(client, logo, path, parts):
    reply = client.post(f"/v1/print/{path}campaign=Tidewall", **form(**parts, logo=logo))
    assert reply.status_code == 200, reply.text
    assert all("Tidewall" in page for page in texts(reply.content))
    assert b"/Subtype /Image" in reply.content


def test_a_handouts_logo_may_come_as_json(client, logo):
    uri = f"data:image/png;base64,{b64encode(logo).decode()}"
    reply = client.post("/v1/print/kit?file=edgerunner-sheet.pdf", json={"logo": uri})
    assert b"/Subtype /Image" in reply.content


def test_a_logo_is_never_a_path(client):
    reply = client.post("/v1/print/kit?file=edgerunner-sheet.pdf", json={"logo": "docs/kit.jpg"})
    assert "cannot be a path" in reply.json["errors"][0]["message"]
    reply = client.post("/v1/print/poster", **form(logo=b"docs/kit.jpg"))
    assert reply.status_code == 400
    assert "not a PNG, JPEG, WebP" in reply.text


def test_one_tables_handout_is_not_served_to_the_next(client):
    path = "/v1/kit/verge-poster.pdf"
    ours, plain = (texts(client.get(path + q).content)[0] for q in ("?campaign=Ours&seats=3", ""))
    assert ("Ours" in ours, ours.count("PLAYS")) == (True, 3)
    assert ("Ours" in plain, plain.count("PLAYS")) == (False, 6)


def test_the_kits_list_counts_pages_when_asked(client):
    assert "pages" not in client.get("/v1/kit").json["items"][0]
    for item in client.get("/v1/kit?pages=true").json["items"]:
        data = client.get(item["url"]).content
        assert item["pages"] == (len(texts(data)) if item["file"].endswith(".pdf") else 0)


def test_a_goon_rolls_and_his_upgrade_hits_his_one_track(client):
    goon = GOON | {"skills": {"Combat": 3}, "upgrades": [{"aspect": "Arm", "effect": "+1 Combat"}]}
    asked = {"character": goon, "situation": {"skill": "Combat"}, "dice": 1}
    reply = client.post("/v1/edgerunner/rolls", json=asked).json
    assert reply["total"] == 5
    assert [(each["track"], each["hit"]) for each in reply["hits"]] == [("stress", 2)]


def test_a_chronicle_ends_at_any_evening_and_has_secrets_only_for_the_gm(client):
    text = "Pim -owes-> Null\nsecret about Pim: xyzzy\n" + "evening: Again\n" * 21

    def printed(query):
        url = f"/v1/print/poster?chronicle=true&{query}"
        return client.simulate_post(url, body=text, content_type="text/plain")

    (error,) = printed("gm=false").json["errors"]
    assert (error["parameter"], "at most 20" in error["message"]) == ("chronicle", True)
    assert "xyzzy" not in " ".join(texts(printed("evening=1").content))
    assert "xyzzy" in " ".join(texts(printed("evening=1&gm=true").content))
