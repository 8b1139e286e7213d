from tests.support import pdf

LINE = {"effect": "+3 to Empathy vs. Deception"}


def test_the_query_or_the_body_chooses_the_language_and_the_price_stays(client):
    english = client.simulate_post("/v1/edgerunner/prices", json=LINE)
    by_query = client.simulate_post("/v1/edgerunner/prices?lang=de", json=LINE)
    by_body = client.simulate_post("/v1/edgerunner/prices?lang=en", json=LINE | {"lang": "de"})
    assert by_query.json == by_body.json
    assert by_body.json["sentence"].startswith("+3 auf Empathie")
    assert [each.headers["Content-Language"] for each in (english, by_body)] == ["en", "de"]
    for key in ("effect", "constraints", "stress", "track", "hits"):
        assert english.json[key] == by_body.json[key]


def test_the_ready_crew_comes_in_either_language_with_the_same_numbers(client):
    english, german = (
        client.simulate_get(f"/v1/edgerunner/crew?lang={lang}").json for lang in ("en", "de")
    )
    assert (english["title"], german["title"]) == ("The Last Instalment", "Die letzte Rate")
    assert "\n\nDer Tresor. Unter" in german["job"]
    assert len(english["characters"]) == 9
    for ours, theirs in zip(english["characters"], german["characters"], strict=True):
        assert (ours["skills"], ours["thresholds"]) == (theirs["skills"], theirs["thresholds"])
        assert not {*ours["aspects"]} & {*theirs["aspects"]}


def test_the_next_page_keeps_the_language(client):
    assert "lang=de" in client.simulate_get("/v1/rules?limit=1&lang=de").headers["Link"]


def test_each_language_has_its_own_kit_file_and_tag(client):
    path = "/v1/kit/edgerunner-sheet.pdf"
    english, german = client.simulate_get(path), client.simulate_get(f"{path}?lang=de-AT")
    assert english.headers["ETag"] != german.headers["ETag"]
    assert b"/Lang (de)" in german.content
    assert "CHARAKTERBOGEN" in pdf.texts(german.content)[0]
    assert client.simulate_get(path).content == english.content


def test_an_unknown_language_is_a_located_error(client):
    by_query = client.simulate_get("/v1/rules?lang=" + "x" * 999)
    by_body = client.simulate_post("/v1/edgerunner/prices", json=LINE | {"lang": "xx"})
    twice = client.simulate_get("/v1/rules?lang=de&lang=en")
    assert [each.status_code for each in (by_query, by_body, twice)] == [400] * 3
    assert by_query.json["errors"][0]["parameter"] == "lang"
    assert len(by_query.json["errors"][0]["message"]) < 200
    assert by_body.json["errors"][0]["pointer"] == "/lang"
