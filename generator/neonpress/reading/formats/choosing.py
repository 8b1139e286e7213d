"""Which reader a file needs: by its first bytes, then by its name, then by how it starts."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from neonpress.core.limits import Limits
from neonpress.core.tidying import untied
from neonpress.reading.formats.decoding import check_size, decode
from neonpress.reading.formats.json_reader import read_json
from neonpress.reading.formats.yaml_reader import read_yaml
from neonpress.reading.kinds import FileForm
from neonpress.reading.tree import Tree

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FENCE = re.compile(r"(\n*+)```\w*(?=\n)")
_JSON_START = re.compile(r'\s*\{\s*["“]')
_LIST_START = re.compile(r"(?:\s|#.*+|---)*+(?:-\s|\[)")
_TABLE_HEAD = 10_000


def read_tree(
    data: bytes, name: str, wanted: str | None, limits: Limits, forms: Sequence[FileForm]
) -> Tree:
    check_size(data, name, limits)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        from neonpress.reading.formats.workbooks import read_workbook

        return read_workbook(data, name, wanted, limits, forms)
    text = _unfenced(decode(data, name))
    possible = [form for form in forms if wanted in (None, form.name)]
    own_form = next((form.text for form in possible if form.text), None)
    match _format_of(text, name, forms, possible):
        case "json":
            return read_json(text, name, limits)
        case "table":
            from neonpress.reading.formats.csv_reader import read_csv

            return read_csv(text, name, wanted, limits, forms)
        case "text" if own_form:
            return own_form(untied(text), name)
    return read_yaml(text, name, limits)


def _unfenced(text: str) -> str:
    """Without the code fence that text copied from a chat comes in. Lines keep their numbers."""
    opening, whole = _FENCE.match(text), text.rstrip()
    if not opening or not whole.endswith("\n```"):
        return text
    return opening[1] + whole[opening.end() :].removesuffix("```")


def _format_of(
    text: str, name: str, forms: Sequence[FileForm], possible: Sequence[FileForm]
) -> str:
    path = PurePath(name.lower())
    suffix = PurePath(path.stem).suffix if path.suffix == ".txt" else path.suffix
    if suffix in (".yaml", ".yml") or not text.strip():
        return "yaml"
    if suffix in (".csv", ".tsv", ".tab"):
        return "table"
    if suffix == ".json" or _JSON_START.match(text):
        return "json"
    # Notepad saves party.yaml as party.yaml.txt, so a name cannot be trusted alone.
    keys = "|".join(key for form in forms if form.name != "pack" for key in form.keys)
    if re.search(rf"^(?:{keys}|format):(?: |$)", text, re.M):
        return "yaml"
    if _has_headings(text[:_TABLE_HEAD], possible):
        return "table"
    return "text" if path.suffix == ".txt" or len(possible) == 1 else "yaml"


def _has_headings(head: str, forms: Sequence[FileForm]) -> bool:
    """With no name to go by: all the needed headings, or the first where there is no text form."""
    from neonpress.reading.formats.csv_reader import find_header

    for form in forms:
        if form.rows and form.rows.own:  # whatever is not a list of entries
            return not _LIST_START.match(head)
        if form.rows and not form.text:
            first = rf'(?:^|[,;\t])[" ]*{form.rows.needed[0]}s?[" ]*(?:[,;\t]|$)'
            if re.search(first, head, re.I | re.M):
                return True
    found = find_header(head, None, forms)
    return found is not None and found[0].complete
