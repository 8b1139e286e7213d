"""The page at /docs: the OpenAPI document as HTML, which reads well with no script."""

import json
import shlex
from html import escape
from string import Template
from typing import Any
from urllib.parse import urlencode

from neonpress_api.assets import DOCS
from neonpress_api.field_lists import MARKDOWN, Fields, inline
from neonpress_api.replies import BYTES, JSON

_Json = dict[str, Any]
# The page's script puts the server's real address in place of this one.
_ORIGIN = "http://127.0.0.1:8000"
_LINE = 58


def docs_page(document: _Json) -> str:
    fields = Fields(document["components"]["schemas"])
    menu, sections = [], []
    for tag in document["tags"]:
        menu.append(f"<h2>{escape(tag['name'])}</h2>")
        sections.append(f'<h2 class="group">{escape(tag["name"])}</h2>')
        for path, methods in document["paths"].items():
            for method, operation in methods.items():
                if tag["name"] in operation["tags"]:
                    label = f"{_badge(method)}{escape(operation['summary'])}"
                    menu.append(f'<a href="#{operation["operationId"]}">{label}</a>')
                    sections.append(_operation(method, path, operation, fields))
    failures = document["components"]["responses"]
    problem = next(iter(failures["400"]["content"].values()))["schema"]
    # A paragraph, and then a heading and a paragraph for each topic.
    introduction = MARKDOWN.parse(document["info"]["description"])
    lead, *topics = (token.content for token in introduction if token.type == "inline")
    return Template((DOCS / "page.template").read_text("utf-8")).substitute(
        version=escape(document["info"]["version"]),
        lead=inline(lead),
        topics="".join(_topic(*each) for each in zip(topics[::2], topics[1::2], strict=True)),
        menu="\n".join(menu),
        operations="\n".join(sections),
        statuses="".join(
            f'<dt id="status-{status}"><code>{status}</code></dt>'
            f"<dd>{inline(failure['description'])}</dd>"
            for status, failure in failures.items()
        ),
        problem=fields.of(problem),
        shapes=fields.linked_shapes(),
    )


def _topic(title: str, text: str) -> str:
    return f"<div><h2>{escape(title)}</h2><p>{inline(text)}</p></div>"


def _badge(method: str) -> str:
    return f'<span class="method {method}">{method.upper()}</span>'


def _operation(method: str, path: str, operation: _Json, fields: Fields) -> str:
    parameters = operation["parameters"]
    takes = operation.get("requestBody", {}).get("content", {})
    status, done = min(operation["responses"].items())
    gives, keyed = done.get("content", {}), "security" in operation
    about = [f"<p>{inline(operation['description'])}</p>"]
    if parameters:
        schema = {
            "properties": {
                p["name"]: p["schema"] | {"description": p["description"]} for p in parameters
            },
            "required": [p["name"] for p in parameters if p["required"]],
        }
        about += ["<h4>Parameters</h4>", fields.of(schema)]
    if takes:
        about += ["<h4>Body</h4>", _media_types(takes)]
    if JSON in takes:
        about.append(fields.of(takes[JSON]["schema"]))
    about += ["<h4>Reply</h4>" if status == "200" else f"<h4>Reply: {status}</h4>"]
    about.append(_media_types(gives))
    if JSON in gives:
        listed = fields.of(gives[JSON]["schema"])
        about.append(f"<details><summary>Fields of the JSON</summary>{listed}</details>")
    failures = [status for status in operation["responses"] if status >= "400"]
    links = " ".join(f'<a href="#status-{status}">{status}</a>' for status in failures)
    return f"""<section class="operation" id="{operation["operationId"]}">
<header><h3>{escape(operation["summary"])}</h3>
<p class="path">{_badge(method)}<code>{escape(path)}</code></p></header>
<div class="about">{"".join(about)}<p class="note">Can fail with {links}</p></div>
{_trial(method, _address(path, parameters), takes, gives, keyed)}
</section>"""


def _media_types(content: _Json) -> str:
    if content.keys() <= {JSON}:
        return ""
    return f'<p class="note">{" ".join(f"<code>{escape(each)}</code>" for each in content)}</p>'


def _address(path: str, parameters: list[_Json]) -> str:
    examples = {p["name"]: p["example"] for p in parameters if "example" in p}
    query = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in examples.items()
        if f"{{{name}}}" not in path
    }
    return path.format_map(examples) + (f"?{urlencode(query)}" if query else "")


def _trial(method: str, address: str, takes: _Json, gives: _Json, keyed: bool) -> str:
    """The example as a form to change and send, and as a command to copy."""
    command, editor = f"curl {shlex.quote(_ORIGIN + address)}", ""
    if method == "delete":
        command += " \\\n  -X DELETE"
    if keyed:
        command += " \\\n  -H 'Authorization: Bearer KEY'"
        editor = '<label>Key<input name="key" spellcheck="false" autocomplete="off"></label>'
    if takes and JSON not in takes:
        command += f" \\\n  -H 'Content-Type: {BYTES}' \\\n  --data-binary @FILE"
        editor += '<label>Body<input name="file" type="file"></label>'
    elif takes:
        body = _pretty(next(iter(takes[JSON]["examples"].values()))["value"])
        command += f" \\\n  -H 'Content-Type: {JSON}' \\\n  -d {shlex.quote(body)}"
        rows = min(body.count("\n") + 2, 14)
        editor += (
            f'<label>Body<textarea name="body" rows="{rows}" spellcheck="false">'
            f"{escape(body)}</textarea></label>"
        )
    if "application/pdf" in gives:
        command += " \\\n  -o out.pdf"
    example = gives.get(JSON, {}).get("example")
    reply = f'<p>Example reply</p><pre tabindex="0">{escape(_pretty(example))}</pre>'
    return f"""<form class="trial" data-method="{method.upper()}">
<label>Address<input name="address" value="{escape(address)}" spellcheck="false"></label>
{editor}
<details><summary>As a curl command</summary><pre class="curl">{escape(command)}</pre></details>
<button hidden>Send</button>
<div class="reply" aria-live="polite">{reply if example else ""}</div>
</form>"""


def _pretty(value: Any, indent: str = "") -> str:
    """JSON in which whatever is short stays on one line."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(indent + flat) <= _LINE or not isinstance(value, dict | list):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _pretty(item, inner) for item in value) + f"\n{indent}]"
    lines = (f"{inner}{json.dumps(key)}: {_pretty(item, inner)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
