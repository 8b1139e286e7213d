"""The routes that go through the pool."""

import json
from io import BytesIO
from typing import get_args
from urllib.parse import unquote

import openpyxl
import pytest
from PIL import Image

from neonpress.core.problems import NOWHERE
from neonpress.press.paper import PAPERS
from neonpress.press.sheets.card_sheets import Layout
from neonpress.press.sheets.card_sizes import CARD_SIZES
from neonpress.press.sheets.poster_sizes import parse_size
from neonpress.reading.checking.schemas import bundle, validator
from neonpress.verge.services.posters import FORMATS
from neonpress_api.pool import Pool
from tests.support.api import places, problem
from tests.support.pdf import sizes, texts

UPGRADES = [
    {"aspect": "Cochlea", "effect": "+3 to Empathy vs. Deception", "owner": "Mara"},
    {"aspect": "Soft soles", "effect": "+2 to Stealth", "owner": "Juno"},
]
DECK = {"upgrades": UPGRADES}
PARTY = {"characters": [{"name": "Mara", "upgrades": UPGRADES[:1]}, {"name": "Juno"}]}
NETWORK = "Pim!! -owes-> Channel Null"
CARDS, SHEET, POSTER = (f"/v1/print/{name}" for name in ("cards", "sheet", "poster"))
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def table(separator):
    rows = [UPGRADES[0].keys(), *(each.values() for each in UPGRADES)]
    return "\n".join(map(separator.join, rows))


def workbook():
    book, file = openpyxl.Workbook(), BytesIO()
    for row in table("\t").splitlines():
        book.active.append(row.split("\t"))
    book.save(file)
    return file.getvalue()


def words(response):
    assert response.content_type == "application/pdf", response.text
    return " ".join(texts(response.content)).lower()


def picture(response):
    assert response.content_type == "image/png", response.text
    return Image.open(BytesIO(response.content))


@pytest.mark.parametrize(
    ("media_type", "query", "body"),
    [
        ("application/yaml", "", f"upgrades: {json.dumps(UPGRADES)}"),
        ("text/csv", "", table(",")),
        ("text/tab-separated-values", "", table("\t")),
        ("application/vnd.ms-excel", "?name=deck.csv", table(";").encode("utf-16")),
        ("text/plain", "", table(",")),
        (XLSX, "", workbook()),
        ("application/octet-stream", "", workbook()),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_every_format_reads_and_prints_as_json_does(client, media_type, query, body):
    for path in ("/v1/files", CARDS):
        response = client.post(path + query, body=body, content_type=media_type)
        assert response.status_code == 200, response.text
        assert response.content == client.post(path, json=DECK).content


@pytest.mark.parametrize("body", [json.dumps(DECK), json.dumps(PARTY), NETWORK])
def test_a_files_full_form_is_valid_input_again(client, body):
    first = client.post("/v1/files", body=body, content_type="text/plain").json
    validator("api-replies.json#/$defs/file").validate(first)
    saved = client.post("/v1/files?format=yaml", json=first["content"])
    assert saved.content_type == "application/yaml"
    again = client.post("/v1/files", body=saved.content, content_type=saved.content_type).json
    for reply in (first, again):  # the same advice stands at other lines
        reply["warnings"] = [each["message"] for each in reply["warnings"]]
    assert again == first


def test_a_files_problems_have_lines_and_jsons_have_pointers(client):
    body = "upgrades:\n  - aspect: A\n    effect: fly\n  - aspect: B\n    efect: +2 to Stealth\n"
    for path in ("/v1/files", CARDS):
        response = client.post(f"{path}?name=my.yaml", body=body)
        assert places(response, "line") == [3, 5]
        assert set(places(response, "file")) == {"my.yaml"} and all(places(response, "column"))
    response = client.post(
        CARDS, json={"upgrades": [UPGRADES[0], {"aspect": "B", "effect": "fly"}]}
    )
    assert places(response, "pointer") == ["/upgrades/1/effect"]


def test_advice_is_not_lost(client):
    deck = {"upgrades": [UPGRADES[0] | {"stress": 9}]}
    (warning,) = client.post("/v1/files", json=deck).json["warnings"]
    assert (warning["severity"], warning["line"]) == ("advice", 1)
    assert client.post(CARDS, json=deck).headers["Neonpress-Warnings"] == "1"


def test_a_pack_is_checked_but_not_taken_on(client):
    reply = client.post("/v1/files", json={"skills": [{"name": "Juggling"}]}).json
    validator("api-replies.json#/$defs/file").validate(reply)
    assert reply["kind"] == "pack"
    deck = {"upgrades": [{"aspect": "Third arm", "effect": "+2 to Juggling"}]}
    assert "Juggling" in client.post("/v1/files", json=deck).json["warnings"][0]["message"]


def test_a_packs_problems_do_not_show_the_servers_folders(client):
    no_track_pays = {"tracks": [{"id": "humanity", "name": "Humanity"}]}
    assert places(client.post("/v1/files", json=no_track_pays), "file") == ["tracks.yaml"]


def test_a_name_is_only_a_label(client, tmp_path):
    path = tmp_path / "deck.json"
    path.write_text(json.dumps(DECK))
    assert "empty" in problem(client.post("/v1/files", params={"name": path}), 400)["detail"]


def test_cards_are_those_that_the_command_prints(client, run, tmp_path):
    (tmp_path / "deck.json").write_text(json.dumps(DECK))
    run("cards", "deck.json", "--layout", "duplex", "--paper", "letter", "--theme", "mono")
    response = client.post(f"{CARDS}?layout=duplex&paper=letter&theme=mono", json=DECK)
    assert response.content == (tmp_path / "cards.pdf").read_bytes()
    assert unquote(response.headers["Neonpress-Summary"]).startswith("2 poker cards on 2 Letter")


def test_cards_can_be_chosen(client):
    for query, body in (("owner=mara", DECK), ("aspect=coch", DECK), ("", PARTY)):
        printed = words(client.post(f"{CARDS}?{query}", json=body))
        assert "cochlea" in printed and "soles" not in printed
    assert "offset" in words(client.post(f"{CARDS}?calibration"))


def test_one_card_comes_as_a_picture(client):
    second = client.post(f"{CARDS}?format=png&dpi=40&card=2", json=DECK)
    assert picture(second).size == (100, 140)
    alone = client.post(f"{CARDS}?format=png&dpi=40", json={"upgrades": UPGRADES[1:]})
    assert second.content == alone.content


def test_no_more_than_500_cards_are_printed(client):
    assert client.post(f"{CARDS}?copies=250", json=DECK).status_code == 200
    assert "500" in problem(client.post(f"{CARDS}?copies=251", json=DECK), 400)["detail"]


def test_a_deck_too_big_to_print_is_saved_and_opened_again(client):
    deck = {"upgrades": [{"aspect": f"No. {n}", "effect": "+1 to Charm"} for n in range(501)]}
    saved = client.post("/v1/files?format=yaml", json=deck).content
    opened = client.post("/v1/files?name=deck.yaml", body=saved).json
    assert len(opened["content"]["upgrades"]) == 501
    assert "500" in problem(client.post(CARDS, json=deck), 400)["detail"]


def test_text_that_cannot_be_printed_is_pointed_at(client):
    response = client.post(CARDS, json={"upgrades": [UPGRADES[0] | {"flavor": "שלום"}]})
    assert places(response, "pointer") == ["/upgrades/0/flavor"]


def test_sheets(client):
    printed = words(client.post(f"{SHEET}?character=juno&referee=false", json=PARTY))
    assert "juno" in printed and "mara" not in printed
    pages = [client.post(f"{SHEET}?format=png&dpi=20&page={n}", json=PARTY) for n in (1, 2)]
    assert picture(pages[0]).size == picture(pages[1]).size
    assert pages[0].content != pages[1].content


def form(client, query="format=json", **parts):
    head = b'--cut\r\nContent-Disposition: form-data; name="%s"\r\n\r\n'
    body = b"".join(head % name.encode() + data + b"\r\n" for name, data in parts.items())
    kind = "multipart/form-data; boundary=cut"
    return client.post(f"{POSTER}?{query}", body=body + b"--cut--\r\n", content_type=kind)


def test_a_poster_keeps_the_map_of_a_pdf_or_of_positions_sent_back(client):
    week1 = b"Pim -owes-> Bank"
    pdf, first = (
        form(client, "seed=4", network=week1),
        form(client, "seed=4&format=json", network=week1),
    )
    old = [{"name": node["name"], "position": node["position"]} for node in first.json["nodes"]]
    for reply in (
        form(client, network=week1 + b"\nVex -hunts-> Pim", like=pdf.content),
        client.post(f"{POSTER}?format=json", json={"nodes": [*old, {"name": "Vex"}]}),
    ):
        assert [n["position"] for n in reply.json["nodes"][:2]] == [n["position"] for n in old]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"network": b"A -owes-> B", "like": b"last-week.pdf"}, "No node here has a position"),
        ({"network": b"A -owes-> B", "lik": b""}, "at most one of each"),
        ({"like": b"A [at 0.5 0.5]"}, "This is for a network"),
    ],
)
def test_a_form_that_gives_no_map_is_refused(client, parts, message):
    reply = form(client, **parts)
    assert (reply.status_code, message in reply.text) == (400, True)


def test_a_broken_form_is_the_clients_fault(client):
    for kind in ("multipart/form-data", "multipart/form-data; boundary=cut"):
        assert client.post(POSTER, body=b"--cut\r\nrubbish", content_type=kind).status_code == 400


def test_positions_that_overlap_are_moved_apart_with_advice(client):
    reply = form(client, "", network=b"A [at 0.5 0.5]\nB [at 0.5 0.5]\nA -owes-> B")
    assert reply.headers["Neonpress-Warnings"] == "1"
    assert "had to move" in reply.headers["Neonpress-Summary"]


def test_a_poster_comes_in_every_form(client):
    def poster(query):
        return client.post(f"{POSTER}?{query}", body=NETWORK, content_type="text/plain")

    assert [round(side) for side in sizes(poster("size=a3").content)[0]] == [1191, 842]
    assert len(sizes(poster("sheets=2x2").content)) == 5
    assert "tiled" in poster("size=a3&tile").headers["Content-Disposition"]
    assert "channel null" in words(poster("handout=true"))
    assert picture(poster("format=png&size=20x15in&dpi=10")).size == (200, 150)
    assert "<svg" in poster("format=svg").text and "digraph" in poster("format=dot").text
    layout = poster("format=json").json
    validator("api-replies.json#/$defs/layout").validate(layout)
    assert [node["name"] for node in layout["nodes"]] == ["Pim", "Channel Null"]
    assert "blank poster" in client.post(f"{POSTER}?size=a3").headers["Neonpress-Summary"]


@pytest.mark.parametrize(
    ("address", "name"),
    [
        (f"{CARDS}?theme=neno", "theme"),
        (f"{CARDS}?margin=wide", "margin"),
        (f"{CARDS}?offset=9,9", "offset"),
        (f"{CARDS}?layout=fold&flip=short", "layout"),
        (f"{CARDS}?owner=Bo", "owner"),
        (f"{CARDS}?aspect=wings", "aspect"),
        (f"{CARDS}?bleed=perhaps", "bleed"),
        (f"{CARDS}?dpi=100", "dpi"),
        (f"{CARDS}?format=png&layout=fold", "layout"),
        (f"{CARDS}?format=png&card=2", "card"),
        (f"{SHEET}?character=Bo", "character"),
        (f"{SHEET}?format=png&page=9", "page"),
        (f"{POSTER}?size=a9", "size"),
        (f"{POSTER}?format=svg&tile=true", "tile"),
        (f"{POSTER}?format=png&dpi=600", "dpi"),
    ],
)
def test_a_bad_option_is_named(client, address, name):
    body = {"nodes": [{"name": "Pim"}]} if address.startswith(POSTER) else PARTY
    assert places(client.post(address, json=body), "parameter") == [name]


def test_the_queries_offer_what_the_press_does():
    def choices(route, name):
        return bundle(f"api-requests.json#/$defs/{route}")["properties"][name]["enum"]

    size = bundle("api-requests.json#/$defs/cards")["properties"]["size"]
    assert size["else"]["enum"] == list(CARD_SIZES)
    assert choices("cards", "layout") == list(get_args(Layout))
    assert choices("poster", "format") == list(FORMATS)
    assert bundle("api-requests.json#/$defs/paper")["enum"] == list(PAPERS)
    for size in bundle("api-requests.json#/$defs/poster")["properties"]["size"]["examples"]:
        assert parse_size(size, NOWHERE)


def test_a_handout_is_printed_once_for_each_paper_and_theme(client, monkeypatch):
    kit = client.get("/v1/kit").json
    assert {"neon", "mono"} <= set(kit["themes"])
    url = next(item["url"] for item in kit["items"] if "blank-cards" in item["file"])
    plain, letter, mono = (client.get(url + q) for q in ("", "?paper=letter", "?theme=mono"))
    assert sorted(sizes(letter.content)[0]) == [612, 792]
    assert len({plain.content, letter.content, mono.content}) == 3
    monkeypatch.delattr(Pool, "run")
    assert client.get(f"{url}?paper=a4&theme=NEON").content == plain.content
    assert client.get(url, headers={"If-None-Match": plain.headers["ETag"]}).status_code == 304
    assert places(client.get(f"{url}?theme=gold"), "parameter") == ["theme"]
    assert "verge-rules.pdf" in problem(client.get("/v1/kit/verge-rule.pdf"), 404)["detail"]
