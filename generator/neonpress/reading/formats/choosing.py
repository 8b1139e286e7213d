"""Which reader a file needs: by its first bytes, then by its name, then by how it starts."""

import re
from pathlib import PurePath

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.formats.decoding import check_size, decode
from neonpress.reading.formats.json_reader import read_json
from neonpress.reading.formats.yaml_reader import read_yaml
from neonpress.reading.tree import Tree, grow

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Notepad saves party.yaml as party.yaml.txt, so a name cannot be trusted alone.
_YAML_START = re.compile(r"^(?:upgrades|characters|nodes|edges|players|format):(?: |$)", re.M)
_FENCE = re.compile(r"(\n*+)```\w*(?=\n)")
_JSON_START = re.compile(r'\s*\{\s*["“]')
_TABLE_HEADER = re.compile(r'(?:^|[,;\t])[" ]*aspects?[" ]*(?:[,;\t]|$)', re.I | re.M)


def read_tree(data: bytes, name: str, wanted: str | None, limits: Limits) -> Tree:
    check_size(data, name, limits)
    if data.startswith(_OLD_OFFICE):
        message = "This is an old or password-protected Office file. Save it as .xlsx or CSV."
        raise InputError(Problem(message, Location(name)))
    if data.startswith(_ZIP):
        from neonpress.reading.formats.workbooks import read_workbook

        return read_workbook(data, name, limits)
    text = _unfenced(decode(data, name))
    match _format_of(text, name, wanted):
        case "json":
            return read_json(text, name, limits)
        case "table":
            from neonpress.reading.formats.csv_reader import read_csv

            return read_csv(text, name, limits)
        case "network":
            from neonpress.verge.reading.text_form import parse

            network, places, problems = parse(text, name)
            return Tree(name, grow(network, places), problems)
    return read_yaml(text, name, limits)


def _unfenced(text: str) -> str:
    """Without the code fence that text copied from a chat comes in. Lines keep their numbers."""
    opening, whole = _FENCE.match(text), text.rstrip()
    if not opening or not whole.endswith("\n```"):
        return text
    return opening[1] + whole[opening.end() :].removesuffix("```")


def _format_of(text: str, name: str, wanted: str | None) -> str:
    path = PurePath(name.lower())
    suffix = PurePath(path.stem).suffix if path.suffix == ".txt" else path.suffix
    if suffix in (".yaml", ".yml") or not text.strip():
        return "yaml"
    if suffix in (".csv", ".tsv", ".tab"):
        return "table"
    if suffix == ".json" or _JSON_START.match(text):
        return "json"
    if _YAML_START.search(text) or wanted in ("pack", "characters"):
        return "yaml"
    if wanted != "network" and _TABLE_HEADER.search(text, 0, 10_000):
        return "table"
    return "network" if path.suffix == ".txt" or wanted == "network" else "yaml"
