"""Clients generated from /openapi.json, type-checked and run against a real server."""

import json
import os
import re
import subprocess
import sys
from urllib.parse import parse_qsl

import pytest

from neonpress_api.routes import ROUTES
from tests.support.programs import node_package, program
from tests.support.server import ROOT

MANUAL = (ROOT / "docs" / "api.md").read_text("utf-8")
HERE = "http://127.0.0.1:8000"
_WRONG = [
    ("/v1/verge/rolls", {"pool": "eight"}),
    ("/v1/verge/rolls", {"seed": 7}),
    ("/v1/verge/actions", {"game": {}, "action": {"type": "add-node"}}),
    ("/v1/verge/actions", {"game": {}, "action": {"type": "add-node", "name": 7}}),
    ("/v1/edgerunner/hits", {"upgrade": "+2 Stealth", "dice": ["+"]}),
]
# Each example goes through the generated classes and back, and so does its reply.
_EVERY_CALL = """
import importlib, json, re, sys, typing
from neonpress_api_client import Client
client = Client(sys.argv[1], raise_on_unexpected_status=True)
for module, body in json.load(sys.stdin):
    call = importlib.import_module(f"neonpress_api_client.api.{module}").sync_detailed
    hint = typing.get_type_hints(call)["body"]
    for model in typing.get_args(hint) or [hint]:
        try:
            sent = model.from_dict(body)
        except (AttributeError, KeyError):
            continue
        if sent.to_dict() == body:
            break
    else:
        sys.exit(f"No class holds {body}")
    reply = call(client=client, body=sent)
    assert reply.status_code == 200 and reply.parsed, (module, reply.content)
    if hasattr(reply.parsed, "to_dict"):
        assert reply.parsed.to_dict() == json.loads(reply.content), module
"""


def shell(folder, *command, **more):
    environment = os.environ | {"no_proxy": "*"}
    done = subprocess.run(
        list(map(str, command)), cwd=folder, env=environment, capture_output=True, text=True, **more
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def listing(language, server):
    (code,) = re.findall(rf"## Generated clients.*?```{language}\n(.*?)```", MANUAL, re.S)
    return code.replace(HERE, server.url)


@pytest.fixture(scope="module")
def posts(openapi):
    """Every JSON body in the manual that is meant to succeed, and every one in the document."""
    shown = re.findall(rf"^\$ curl {HERE}(\S+) .*-d '(.*)'\n(?!.*\"status\":4)", MANUAL, re.M)
    assert len(shown) >= 3
    return [(path, json.loads(body)) for path, body in shown] + [
        (path, example["value"])
        for path, methods in openapi["paths"].items()
        if "post" in methods and not path.startswith("/v1/tables")
        for example in methods["post"]["requestBody"]["content"]["application/json"][
            "examples"
        ].values()
    ]


def module_of(operation):
    return f"{operation['tags'][0].lower().replace(' ', '_')}.{operation['operationId']}"


def test_python(server, openapi, posts, tmp_path):
    (tmp_path / "quick.yaml").write_text("post_hooks: []")
    generate = ("generate", "--url", f"{server.url}/openapi.json", "--meta", "none")
    said = shell(
        tmp_path, sys.executable, "-m", "openapi_python_client", *generate, "--config", "quick.yaml"
    )
    assert said.count("WARNING") == said.count("Unsupported content type"), said
    made = tmp_path / "neonpress_api_client" / "api"
    assert {path.stem for path in made.glob("*/[a-z]*.py")} == {route.name for route in ROUTES}

    manual = listing("python", server)
    (tmp_path / "manual.py").write_text(manual)
    # Strict mypy reports an ignore that is not needed.
    (tmp_path / "wrong.py").write_text(
        manual + 'VergeRequestsRollWithPool(pool="eight")  # type: ignore[arg-type]\n'
    )
    strictly = ("--strict", "--follow-imports", "silent", "manual.py", "wrong.py")
    shell(tmp_path, sys.executable, "-m", "mypy", *strictly)
    assert re.match(r"Rolled .*\nb'%PDF'\n", shell(tmp_path, sys.executable, "manual.py"))
    calls = [(module_of(openapi["paths"][path]["post"]), body) for path, body in posts]
    shell(tmp_path, sys.executable, "-c", _EVERY_CALL, server.url, input=json.dumps(calls))


def test_typescript(server, openapi, posts, tmp_path):
    node, packages = program("node"), node_package("openapi-fetch").parent
    (tmp_path / "node_modules").symlink_to(packages)
    (tmp_path / "openapi.json").write_text(json.dumps(openapi))
    generator = node_package("openapi-typescript") / "bin" / "cli.js"
    shell(tmp_path, node, generator, "openapi.json", "-o", "neonpress.d.ts")
    types = (tmp_path / "neonpress.d.ts").read_text("utf-8")
    assert [route.path for route in ROUTES if f'"{route.path}": {{' not in types] == []

    def post(path, body):
        return f'api.POST("{path}", {{ body: {json.dumps(body)}, parseAs: "blob" }})'

    def get(path, query):
        asked = {key: int(text) if text.isdigit() else text for key, text in parse_qsl(query)}
        return f'api.GET("{path}", {{ params: {{ query: {json.dumps(asked)} }} }})'

    gets = re.findall(rf"^\$ curl (?:-I )?'{HERE}([\w/]+)\?(\S+)'$", MANUAL, re.M)
    calls = [*(post(*each) for each in posts), *(get(*each) for each in gets)]
    lines = [
        listing("typescript", server),
        *(f"console.log((await {call}).response.status);" for call in calls),
        *(f"// @ts-expect-error\n() => {post(*each)};" for each in _WRONG),
    ]
    (tmp_path / "calls.mts").write_text("\n".join(lines))
    strictly = ("--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext")
    shell(tmp_path, node, node_package("typescript") / "bin" / "tsc", *strictly, "calls.mts")
    summary, *statuses = shell(tmp_path, node, "calls.mjs").splitlines()
    assert summary.startswith("Rolled ") and gets
    assert statuses == ["200"] * len(calls)
