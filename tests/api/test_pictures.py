"""Pictures and card sizes over HTTP."""

from base64 import b64encode

from PIL import Image

from tests.support.api import places


def test_a_request_carries_its_pictures_and_names_none(client, tmp_path):
    def post(picture, query=""):
        upgrade = {"aspect": "Eyes", "effect": "+2 Firearms", "picture": picture}
        return client.post(f"/v1/print/cards{query}", json={"upgrades": [upgrade]})

    def data(side):
        Image.effect_noise((side, side), 90).save(tmp_path / "art.png")
        return "data:image/png;base64," + b64encode((tmp_path / "art.png").read_bytes()).decode()

    large = post(data(1100), "?size=4x6in")
    assert (large.status_code, large.headers["Neonpress-Warnings"]) == (200, "0")
    assert b"/Subtype /Image" in large.content
    coarse = post(data(50)).headers
    assert (coarse["Neonpress-Warnings"], "20 dpi" in coarse["Neonpress-Summary"]) == ("1", True)
    for named in (str(tmp_path / "art.png"), (tmp_path / "art.png").as_uri()):
        assert places(post(named), "pointer") == ["/upgrades/0/picture"]
    for size in ("9x12in", "4x6", "huge"):
        assert places(post("", f"?size={size}"), "parameter") == ["size"]


def test_a_sheets_named_picture_stops_a_print_and_is_left_to_an_importer(client):
    def post(path):
        rows = b"aspect,effect,picture\nEyes,+2 Firearms,eyes.png\nEars,+1 Charm,\n"
        return client.post(path, body=rows, content_type="text/csv")

    assert post("/v1/print/cards").status_code == 400
    assert "Eyes" in post("/v1/print/cards?skip_bad=true").headers["Neonpress-Skipped"]
    read = post("/v1/files?skip_bad=true").json
    assert [each.get("picture") for each in read["origins"]["upgrades"]] == ["eyes.png", None]
    assert [each["severity"] for each in read["warnings"]] == ["advice"]
