import re
from html.parser import HTMLParser

import schemathesis
from falcon.testing import TestClient
from jsonschema_rs import Draft202012Validator

from neonpress_api.app import create_app
from neonpress_api.routes import ROUTES, STATELESS
from tests.support.devices import png


def operations(openapi):
    return [each for methods in openapi["paths"].values() for each in methods.values()]


def test_the_document_is_valid_openapi_3_1(openapi):
    assert openapi["openapi"].startswith("3.1")
    schemathesis.openapi.from_dict(openapi).validate()
    assert len({each["operationId"] for each in operations(openapi)}) == len(ROUTES)


def test_every_reference_leads_somewhere(client, openapi):
    references = set(re.findall(r'"\$ref":"([^"]+)"', client.get("/openapi.json").text))
    known = {
        f"#/components/{k}/{name}" for k, part in openapi["components"].items() for name in part
    }
    assert references and references <= known


def test_every_example_fits_its_schema(openapi):
    def check(schema, value):
        Draft202012Validator(schema | {"components": openapi["components"]}).validate(value)

    for route in ROUTES:
        operation = openapi["paths"][route.path][route.method.lower()]
        for parameter in operation["parameters"]:
            if "example" in parameter:
                check(parameter["schema"], parameter["example"])
        if route.body or route.files:
            body = operation["requestBody"]["content"]["application/json"]
            assert body["examples"]
            for example in body["examples"].values():
                check(body["schema"], example["value"])
        if route.reply and not route.pooled and route in STATELESS:
            reply = operation["responses"]["200"]["content"]["application/json"]
            check(reply["schema"], reply["example"])


def test_what_only_saved_files_hold_is_taken_but_not_published(client, openapi):
    old = {"doubt": "Perhaps.", "suggestions": [{"line": "+1 Charm", "stress": 1, "text": "Less."}]}
    reply = client.post("/v1/edgerunner/prices", json={"effect": "+2 Charm", **old}).json
    published = openapi["components"]["schemas"]["edgerunner-replies.price"]["properties"]
    assert reply["stress"] == 2 and reply.keys() <= published.keys()
    assert published.keys().isdisjoint(old)


def test_every_copy_gives_the_same_document(content, openapi):
    assert TestClient(create_app(content)).get("/openapi.json").json == openapi


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.bodies = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.tags and self.tags[-1][0] == "textarea" and data.strip():
            self.bodies.append(data)

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


def test_the_docs_page_links_only_to_itself_and_this_server(client):
    page = Page(client.get("/docs").text)
    ids = page.values("id")
    assert len(ids) == len(set(ids)) and {route.name for route in ROUTES} <= set(ids)
    in_styles = re.findall(r'url\("(.+?)"\)', client.get("/docs/docs.css").text)
    for link in {*page.values("href"), *page.values("src"), *in_styles}:
        assert link[1:] in ids if link.startswith("#") else client.get(link).status_code == 200
    assert not page.values("style")


def test_every_form_on_the_docs_page_works_as_it_stands(client):
    page = Page(client.get("/docs").text)
    bodies, made = iter(page.bodies), {"id": "", "key": "", "name": ""}
    forms = zip(page.values("data-method"), page.values("value"), strict=True)
    routes = {(route.method, re.sub("{.*?}", "[^/?]+", route.path)): route for route in ROUTES}
    # The page sets a path's methods together, so deleting the table must wait.
    for method, address in sorted(forms, key=lambda form: form[0] == "DELETE"):
        route = next(
            routes.pop(each)
            for each in routes
            if each[0] == method and re.fullmatch(rf"{each[1]}(\?.*)?", address)
        )
        body = next(bodies) if route.body or route.files else png() if method == "POST" else None
        # A table's forms are filled in from the replies before them.
        address = address.replace("/ID", f"/{made['id']}").replace("DIGEST", made["name"][8:])
        headers = {"Authorization": f"Bearer {made['key']}", "Content-Type": "application/json"}
        response = client.request(method, address, body=body, headers=headers)
        assert response.status_code == route.status, (address, response.text)
        made |= response.json if route.name in ("make_table", "keep_picture") else {}
    assert routes == {}
