from io import BytesIO

from PIL import Image

from tests.support.devices import CARD, done, new_table, png
from tests.support.pdf import texts


def test_a_table_prints_by_its_settings_unless_the_query_says_otherwise(server):
    gm = new_table(server, upgrades=[CARD, CARD | {"id": "b", "aspect": "Claws", "owner": "Mara"}])
    logo = done(gm.ask("POST", "/pictures", data=png(size=(400, 300))))["name"]
    settings = {"layout": "duplex", "campaign": "Tidewall", "lang": "de", "logo": logo}
    gm.act({"type": "set-settings", **settings})

    def printed(**query):
        response = gm.ask("GET", "/print/cards", params=query)
        assert response.ok, response.text
        return response

    usual, plain = printed(), printed(layout="grid", owner="", lang="en")
    assert (len(texts(usual.content)), len(texts(plain.content))) == (2, 1)
    assert [each.headers["Content-Language"] for each in (usual, plain)] == ["de", "en"]
    assert "tidewall" in " ".join(texts(usual.content)).lower() and b"/Image" in usual.content
    [page] = map(str.lower, texts(plain.content))
    assert "soft soles" in page and "claws" not in page
    assert Image.open(BytesIO(printed(format="png", dpi=50).content)).width == 125


def test_a_deck_too_heavy_for_one_upload_is_printed_exported_and_taken_back(server):
    gm, cards = new_table(server, upgrades=[]), []
    for number in range(3):
        photo = BytesIO()
        Image.new("RGB", (1200, 1200), (number, 0, 0)).save(photo, "PNG", compress_level=0)
        name = done(gm.ask("POST", "/pictures", data=photo.getvalue()))["name"]
        cards.append(CARD | {"id": f"card-{number}", "picture": name})
    gm.act({"type": "put-upgrades", "upgrades": cards})
    exported = gm.ask("GET", "/export")
    assert len(exported.content) > 16_000_000
    copy = new_table(server, **exported.json())
    assert copy.get()["upgrades"] == gm.get()["upgrades"]
    assert copy.ask("GET", "/print/cards").content.startswith(b"%PDF")
