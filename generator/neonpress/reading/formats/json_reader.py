"""JSON files to a tree, with the lines and columns that the standard parser does not keep."""

import json
import re

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.tree import Builder, Node, Tree

_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}\n]|[^\s\[\]{},:"]+')


def read_json(text: str, name: str, limits: Limits) -> Tree:
    tree = Tree(name)
    if not text.strip():
        return tree
    try:
        text = _valid(text)
    except json.JSONDecodeError as error:
        place = Location(name, error.lineno, error.colno)
        raise InputError(Problem(why_not_json(error), place)) from None
    except RecursionError:
        pass  # valid as far as it was read, which is past the depth at which the builder stops
    builder = Builder(tree, limits)
    line, line_start = 1, 0
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line, line_start = line + 1, found.end()
            continue
        node = Node(None, line, found.start() - line_start + 1)
        if token in "]}":
            builder.open.pop()
        elif token in "[{":
            node.value = [] if token == "[" else {}
            builder.begin(node)
        else:
            if token[0] == '"':
                node.value, node.bare = json.loads(token, strict=False), False
            elif token != "null":
                node.value = token
            builder.add(node)
    return tree


def _valid(text: str) -> str:
    """The text, with curly quotes made straight only if they stand where JSON needs quotes."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    try:
        decoder.decode(text)
    except json.JSONDecodeError as error:
        if text[error.pos : error.pos + 1] not in ("“", "”", "„"):
            raise
        text = _CURLY_STRING.sub(lambda found: f'"{found[1]}"' if found[2] else found[0], text)
        try:
            decoder.decode(text)
        except RecursionError:
            return text
    return text


_CURLY_STRING = re.compile(
    r'"(?:[^"\\\n]++|\\.)*+"?|[“„”]([^\n]*?)(?:([”“])(?=\s*[:,\]}])|$)', re.M
)


def why_not_json(error: json.JSONDecodeError) -> str:
    before, here = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :].lstrip()
    if not here:
        return "The JSON ends too soon. Close every bracket and brace."
    if (before == "," and here[0] in "]}") or re.match(r",\s*[\]}]", here):
        return "JSON allows no comma after the last item. Remove it."
    if here[0] in "#/":
        return "JSON allows no comments. Remove this one, or use YAML."
    return "This is not valid JSON. Check the commas, colons, brackets and double quotes here."
