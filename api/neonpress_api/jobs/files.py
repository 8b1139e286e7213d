"""POST /v1/files: any upload in its full form. It runs in the pool."""

from dataclasses import replace
from typing import Any, cast

from neonpress.core.limits import HTTP, LOCAL
from neonpress.core.problems import InputError, Location, Problem
from neonpress.games import Content
from neonpress.reading.copies import switched_on
from neonpress.reading.document import Document
from neonpress.reading.files import Loaded, file_kinds, holds, load_bytes
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.kinds import FORMAT
from neonpress.reading.skipping import Sifted, Skipped, sift
from neonpress.services.checking import full_form
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.services.text_form import as_text, lost_comments, with_remarks
from neonpress_api.jobs.downloads import download, without_folders
from neonpress_api.models import CheckedFile, Origin, Origins, SkippedRow
from neonpress_api.problems import parameter, problem_list
from neonpress_api.reading import Upload
from neonpress_api.replies import TEXT, YAML, Reply, json_bytes

# A deck that is too big to print here must still be saved, and opened again.
_UNPRINTED = replace(HTTP, cards=LOCAL.cards)


def check_file(content: Content, upload: Upload, query: dict[str, Any]) -> Reply:
    try:
        kind = file_kinds(content).get(query.get("kind", ""))
        if query.get("skip_bad"):
            limits = replace(_UNPRINTED, paths_left_off=True)
            sifted = sift(upload.data, upload.name, content, kind, limits)
        else:
            whole = load_bytes(upload.data, upload.name, content, kind, _UNPRINTED)
            sifted = Sifted(whole.kind, whole, ())
    except InputError as error:
        raise InputError(without_folders(error.problems, upload.name)) from None
    loaded, name = sifted.loaded, sifted.kind.name
    form = full_form(loaded, content) if loaded else {"format": FORMAT, name: []}
    if not str(form.get("back", "data:")).startswith("data:"):
        del form["back"]
    lost = lost_comments(upload.data) if sifted.kind is NETWORK else []
    advice = without_folders(loaded.warnings if loaded else (), upload.name)
    if query.get("format") == "yaml":
        data = with_remarks(to_yaml(form), lost).encode()
        return download(data, YAML, f"{name}.yaml", advice, skipped=sifted.skipped)
    if written := _as_text(loaded, content, query):
        written[1].extend(lost)
    if written and query.get("format") == "txt":
        return download(with_remarks(*written).encode(), TEXT, f"{name}.txt", advice)
    reply: CheckedFile = {"kind": name, "content": form, "warnings": problem_list(advice)}
    if written:
        reply["text"], reply["left_out"] = written
    if query.get("skip_bad"):
        reply["skipped"] = [_skipped_data(each, upload) for each in sifted.skipped]
        reply["origins"] = _origins(loaded.document, upload) if loaded else {"upgrades": []}
    return Reply(json_bytes(reply))


def _as_text(
    loaded: Loaded[object] | None, content: Content, query: dict[str, Any]
) -> tuple[str, list[str]] | None:
    if not (query.get("text") or query.get("format") == "txt"):
        return None
    if not (loaded and holds(loaded, NETWORK)):
        asker = parameter("text" if query.get("text") else "format")
        raise InputError(Problem("Only a network has a text form.", asker))
    return as_text(loaded.value, content)


def _origins(file: Document, upload: Upload) -> Origins:
    """Where each upgrade stood, and the pictures named, for a client that has those files."""
    holders = file.parts("characters") or [file]
    entries = (entry for each in holders for entry in switched_on(each.parts("upgrades"), []))
    origins: Origins = {"upgrades": [_origin(each, upload) for each in entries]}
    if back := _path(file, "back"):
        origins["back"] = back
    return origins


def _origin(entry: Document, upload: Upload) -> Origin:
    place, picture = entry.at(), _path(entry, "picture")
    parts = {
        "row": place.row,
        "line": place.line,
        "sheet": _sheet(place, upload),
        "picture": picture,
    }
    return cast(Origin, {key: value for key, value in parts.items() if value})


def _path(entry: Document, key: str) -> str:
    given: str = entry.data.get(key, "")
    return "" if given.startswith("data:") else given


def _sheet(place: Location, upload: Upload) -> str:
    return (place.file or "").removeprefix(upload.name)[1:-1]


def _skipped_data(skipped: Skipped, upload: Upload) -> SkippedRow:
    row: SkippedRow = {
        "row": skipped.row,
        "line": skipped.location.line or skipped.row,
        "title": skipped.title,
        "typed": ({"owner": skipped.holder} if skipped.holder else {}) | skipped.typed,
        "problems": problem_list(skipped.problems),
    }
    if sheet := _sheet(skipped.location, upload):
        row["sheet"] = sheet
    return row
