"""The table options that a request changes for itself."""

from dataclasses import fields, replace
from typing import Any

from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.rulebook import OptionValue
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.options import changed_option
from neonpress.reading.packs.wordlists import renewed_option


def changed_options(
    content: Content, game: str, request: Document, options: type[Any]
) -> dict[str, OptionValue]:
    """The request's `options`, given as `amplify_price` or by their ids, by name and checked.

    The dataclass `options` has a field for each that the game's rules use.
    """
    if not request.data.get("options"):
        return {}
    names = [field.name for field in fields(options)]
    entries = {entry.data["id"]: entry for entry in content.entries("options")}
    values: dict[str, OptionValue] = {}
    problems: list[Problem] = []
    for key, value in request.data.get("options", {}).items():
        id = f"{game}.{key.removeprefix(f'{game}.').replace('_', '-')}"
        setting = renewed_option(content.root, Document("", {"id": id, "value": value}))
        id, place = setting.data["id"], request.at("options", key)
        name = id.removeprefix(f"{game}.").replace("-", "_")
        if name not in names:
            message = f"{game.title()} has no option {quoted(key)}.{did_you_mean(name, names)}"
            problems.append(Problem(message, place))
            continue
        misfits: list[Problem] = []
        values[name] = changed_option(entries[id], setting, misfits).data["value"]
        problems += (replace(misfit, location=place) for misfit in misfits)
    raise_on_error(problems)
    return values
