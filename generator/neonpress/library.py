"""Files to typed objects and back, for programs. The package exports these names."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.tidying import UNPRINTABLE, unprintable
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.games import Content, load_content
from neonpress.reading.document import Document
from neonpress.reading.files import load
from neonpress.reading.formats.writing import to_json, to_yaml
from neonpress.reading.packs.content import FileKind, Value
from neonpress.services.output import write_files
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.services.forms import game_data

Warn = Callable[[Problem], object] | None


def read_network(path: Path | str, content: Content | None = None, *, warn: Warn = None) -> Game:
    """A network or saved game. Errors raise InputError; `warn` is called with any advice."""
    return _read(NETWORK, path, content, warn)


def read_upgrades(
    path: Path | str, content: Content | None = None, *, warn: Warn = None
) -> tuple[Upgrade, ...]:
    """The upgrades in a YAML or JSON file, or a spreadsheet."""
    return _read(UPGRADES, path, content, warn)


def read_characters(
    path: Path | str, content: Content | None = None, *, warn: Warn = None
) -> tuple[Character, ...]:
    """The characters in a YAML or JSON file."""
    return _read(CHARACTERS, path, content, warn)


def save_game(game: Game, path: Path | str, *, replace: bool = False) -> None:
    """Write YAML or JSON, by the name's ending, that `read_network` reads as the same game."""
    _save(game_data(game, computed=False), Path(path), replace)


def save_characters(
    characters: Iterable[Character],
    path: Path | str,
    content: Content | None = None,
    *,
    replace: bool = False,
) -> None:
    """Write YAML or JSON that `read_characters` reads as the same characters."""
    from neonpress.edgerunner.services.forms import character_data

    catalog = (content or load_content()).edgerunner
    data = [character_data(each, catalog, computed=False) for each in characters]
    _save({"characters": data}, Path(path), replace)


def _read(kind: FileKind[Value], path: Path | str, content: Content | None, warn: Warn) -> Value:
    loaded = load(path, content or load_content(), kind)
    if warn:
        for problem in loaded.warnings:
            warn(problem)
    return loaded.value


def _save(data: dict[str, Any], path: Path, replace: bool) -> None:
    write = {".yaml": to_yaml, ".yml": to_yaml, ".json": to_json}.get(path.suffix.lower())
    if write is None:
        raise InputError(Problem("End the name in .yaml or .json.", Location(str(path))))
    if path.exists() and not replace:
        message = "This file already exists. Choose another name, or pass replace=True."
        raise InputError(Problem(message, Location(str(path))))
    for text, place in Document("", data).texts():
        if found := UNPRINTABLE.search(text):
            raise InputError(Problem(unprintable(found[0]), place))
    write_files({path: write(data).encode()})
