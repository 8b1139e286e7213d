import json

from neonpress.reading.checking.schemas import validator
from tests.support.api import places, problem

ROWS = 'aspect,effect\n"Sharp\nears",+2 Stealth\nEye,+9 Firearms\n'


def post(client, path, body, media_type="text/csv", **params):
    return client.post(path, body=body, content_type=media_type, params=params)


def checked(client, body, media_type="text/csv", **params):
    reply = post(client, "/v1/files", body, media_type, **params).json
    validator("api-replies.json#/$defs/file").validate(reply)
    return reply


def test_a_fault_names_its_row(client):
    (fault,) = problem(post(client, "/v1/files", ROWS), 400)["errors"]
    assert (fault["line"], fault["row"], fault["title"]) == (4, 3, "Eye")


def test_the_sound_rows_come_with_the_others_as_typed(client):
    reply = checked(client, ROWS, skip_bad=True)
    assert [each["aspect"] for each in reply["content"]["upgrades"]] == ["Sharp\nears"]
    (skipped,) = reply["skipped"]
    assert (skipped["row"], skipped["title"], len(skipped["problems"])) == (3, "Eye", 1)
    assert skipped["typed"] == {"aspect": "Eye", "effect": "+9 Firearms"}


def test_a_skipped_entry_keeps_its_text_and_its_owner(client):
    (bare,) = checked(client, "upgrades: [Glass eye]", "application/yaml", skip_bad=True)["skipped"]
    assert bare["typed"] == {"aspect": "Glass eye"}
    crew = "characters: [{name: Mara, upgrades: [{aspect: Eye, effect: +9 Firearms}]}]"
    (owned,) = checked(client, crew, "application/yaml", skip_bad=True)["skipped"]
    assert owned["typed"] == {"owner": "Mara", "aspect": "Eye", "effect": "+9 Firearms"}


def test_no_row_may_be_sound(client):
    reply = checked(client, "aspect,effect\nEye,+9 Firearms", skip_bad=True)
    assert (reply["content"]["upgrades"], len(reply["skipped"])) == ([], 1)


def test_a_deck_names_the_rows_that_it_left_out(client):
    response = post(client, "/v1/print/cards", ROWS, skip_bad=True)
    assert response.content.startswith(b"%PDF")
    assert response.headers["Neonpress-Skipped"] == "Skipped row 3 (%22Eye%22)."


def test_an_option_with_no_name(client):
    response = client.post("/v1/verge/rolls", json={"options": {"": 1001}})
    assert "/options/" in places(response, "pointer")


def test_a_network_goes_from_text_to_json_and_back(client):
    typed = "Pim -owes-> Moon\nevening: one\nPim gains ?\n"
    game = checked(client, typed, "text/plain")["content"] | {"options": {"income": 4}}
    reply = checked(client, json.dumps(game), "application/json", text=True)
    assert reply["text"].endswith("evening: one\nPim gains ?\n")
    assert reply["left_out"] == ["Text cannot hold the table options: income."]
    alone = post(client, "/v1/files", json.dumps(game), "application/json", format="txt")
    assert alone.text == f"# {reply['left_out'][0]}\n{reply['text']}"
    assert places(post(client, "/v1/files", typed + "Pim flies", "text/plain"), "line") == [4]


def test_a_converted_network_names_the_comments_that_it_has_lost(client):
    typed, lost = "Pim -owes-> Moon\n# still", "Comments are not carried over: see line 2."
    assert checked(client, typed, "text/plain", text=True)["left_out"] == [lost]
    assert post(client, "/v1/files", typed, "text/plain", format="yaml").text.startswith(
        f"# {lost}"
    )


def test_only_a_network_has_a_text_form(client):
    response = post(client, "/v1/files", "aspect,effect\nA,+2 Cool", text=True)
    assert places(response, "parameter") == ["text"]


def test_story_goes_through_the_api_and_a_move_and_back_to_text(client):
    text = "Pim -owes-> Juno\nevening: 12 March\nloose end: who paid?\nPim gains !"
    game = client.post("/v1/files", body=text, content_type="text/plain").json["content"]
    action = {"type": "rename", "node": "Pim", "name": "Vex"}
    moved = client.post("/v1/verge/actions", json={"game": game, "action": action}).json["game"]
    assert moved["evenings"][0]["story"] == [{"label": "loose end", "text": "who paid?"}]
    written = client.post("/v1/files", json=moved, params={"text": True}).json
    assert "evening: 12 March\nloose end: who paid?\n" in written["text"]
