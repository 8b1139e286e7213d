"""Kinds of card over HTTP."""

from io import BytesIO

import pytest
from PIL import Image

from tests.cards.test_decks import QUIZ
from tests.support.api import places, problem
from tests.support.pdf import texts

ROWS = b"front,back\nWho?,Pim\nWhere?,Harbour\n"


def post(client, query, *parts):
    head = '--cut\r\nContent-Disposition: form-data; name="{}"; filename="{}"\r\n\r\n'
    body = b"".join(head.format(*names).encode() + data + b"\r\n" for *names, data in parts)
    form = "multipart/form-data; boundary=cut"
    return client.post(f"/v1/print/cards?{query}", body=body + b"--cut--\r\n", content_type=form)


def quiz(client, query="", rows=ROWS, kinds=QUIZ, more=()):
    return post(client, query, ("file", "q.csv", rows), ("kinds", "k", kinds.encode()), *more)


def test_each_listed_kind_prints_its_sample_by_id_and_from_its_source(client):
    for kind in client.get("/v1/card-kinds").json["items"]:
        path, rows = f"/v1/print/cards?kind={kind['id']}", kind["sample"].encode()
        by_id = client.post(path, body=rows, content_type="text/csv")
        assert by_id.status_code == 200
        assert quiz(client, f"kind={kind['id']}", rows, kind["source"]).content == by_id.content


def test_a_requests_kinds_count_for_it_alone(client):
    front, back = texts(quiz(client).content)
    assert ("Who?" in front, "Pim" in back) == (True, True)
    assert places(quiz(client, "kind=quiz", kinds=""), "parameter") == ["kind"]


def test_a_picture_is_of_one_side_of_one_card_among_so_many(client):
    replies = [quiz(client, f"format=png&dpi=40&{q}") for q in ("card=1", "card=2", "side=back")]
    assert [each.headers["Neonpress-Cards"] for each in replies] == ["2"] * 3
    assert len({each.content for each in replies}) == 3
    assert places(quiz(client, "side=back"), "parameter") == ["side"]


@pytest.mark.parametrize(
    ("kinds", "line"),
    [
        (QUIZ.replace("{back}", "{bakc}"), 6),
        (f"{QUIZ}logo: logo.png\n", 7),
        ("card-kinds: []", 1),
        ("# nothing", 1),
        ("card-kinds: [\n", 1),
        (QUIZ + "#" * 100_000, 1),
    ],
    ids=range(6),
)
def test_a_bad_kind_is_refused_at_its_line(client, kinds, line):
    (error,) = problem(quiz(client, kinds=kinds), 400)["errors"]
    assert (error["file"], error["line"]) == ("kinds", line)


def test_pictures_come_as_parts_under_their_names(client):
    Image.new("RGB", (900, 700), "red").save(png := BytesIO(), "PNG")
    rows = b"front,art\nWho?,art/Pim.png\n"
    sent = quiz(client, rows=rows, more=[("picture", "pim.png", png.getvalue())])
    assert b"/Subtype /Image" in sent.content
    for more in ([], [("picture", "vex.png", png.getvalue())]):
        assert places(quiz(client, rows=rows, more=more), "line") == [2]


def test_two_pictures_of_one_name_are_not_taken_for_each_other(client):
    Image.new("RGB", (900, 700), "red").save(png := BytesIO(), "PNG")
    rows = b"front,art\nWho?,a/x.png\nWhere?,b/x.png\n"
    sent = quiz(client, rows=rows, more=[("picture", "x.png", png.getvalue())])
    assert "share a name" in problem(sent, 400)["detail"]


@pytest.mark.parametrize("face", ["{front}", "{front} by {owner}"])
def test_the_owner_is_named_once(client, face):
    printed = quiz(client, rows=b"front,owner\nWho?,Vex\n", kinds=QUIZ.replace("{front}", face))
    assert texts(printed.content)[0].count("Vex") == 1


def test_json_keeps_its_numbers_as_typed(client):
    body = b'{"kind": "plain", "cards": [{"name": "Rope", "cost": 2.50}]}'
    sent = client.post("/v1/print/cards", body=body, content_type="application/json")
    assert "2.50" in texts(sent.content)[0]
