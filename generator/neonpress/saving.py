"""A network or a crew saved as a new file, in the form that its name asks for."""

from collections.abc import Sequence
from os.path import relpath
from pathlib import Path
from typing import Any

from neonpress.core.data import Data
from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, listed, quoted, slug
from neonpress.edgerunner.reading.room import CHARACTERS
from neonpress.reading.files import load_sample
from neonpress.reading.formats.decoding import read_bytes
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.packs.content import Content
from neonpress.services.starters import write_file, write_yaml
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.services.forms import game_data
from neonpress.verge.services.text_form import as_text, lost_comments, with_remarks

_CREW = "A ready crew and its opposition. This file is the referee's, since it holds the secrets."


def save_network(
    game: Game, content: Content, target: Path, remark: str, lost: Sequence[str] = ()
) -> list[Problem]:
    """Says what the new file lacks, there and in what it hands back. `lost` is known already."""
    left_out = list(lost)

    def text() -> str:
        lines, more = as_text(game, content)
        left_out.extend(more)
        return with_remarks(lines, more)

    remarks = "\n# ".join([remark, *lost])
    write_file(NETWORK.name, target, game_data(game, computed=False), remarks, text)
    return [Problem(each, Location(str(target)), "advice") for each in left_out]


def save_crew(data: Data, source: Path, target: Path, remark: str) -> list[Problem]:
    """A picture's path is from its file's folder, so it follows a file that goes elsewhere."""

    def moved(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(moved, value))
        if not isinstance(value, dict):
            return value
        paths = {
            key: Path(relpath(source.parent / given, target.parent)).as_posix()
            for key in ("picture", "back")
            if isinstance(given := value.get(key), str) and given
            if not given.startswith("data:") and not Path(given).is_absolute()
        }
        return {key: moved(each) for key, each in value.items()} | paths

    same_folder = source.parent.resolve() == target.parent.resolve()
    write_file(CHARACTERS.name, target, data if same_folder else moved(data), remark, str)
    lost = lost_comments(read_bytes(source, LOCAL))
    return [Problem(each, Location(str(target)), "advice") for each in lost]


def ready_game(content: Content, name: str) -> Path:
    """By its file's name or its title."""
    games = {path.stem: path for path in content.samples(NETWORK)}
    if path := games.get(slug(name).removeprefix("the-")):
        return path
    fix = did_you_mean(name, games) or f" Use {listed(list(games), 'or')}." * bool(games)
    raise InputError(f"There is no ready game called {quoted(name)}.{fix}")


def ready_game_text(content: Content, name: str) -> str:
    path = ready_game(content, name)
    if not content.translation:
        return path.read_text(encoding="utf-8")
    return to_yaml(game_data(load_sample(path, content, NETWORK).value, computed=False))


def save_ready_game(content: Content, name: str, target: Path) -> list[Problem]:
    if target.suffix.lower() in (".yaml", ".yml"):
        write_yaml(NETWORK.name, target, ready_game_text(content, name))
        return []
    remark = "A ready game. Put your own names on the seats, all through the file."
    game = load_sample(ready_game(content, name), content, NETWORK).value
    return save_network(game, content, target, remark)


def ready_crew_text(content: Content) -> str:
    (path,) = content.samples(CHARACTERS)
    if not content.translation:
        return path.read_text(encoding="utf-8")
    return f"# {_CREW}\n{to_yaml(load_sample(path, content, CHARACTERS).document.data)}"


def save_ready_crew(content: Content, target: Path) -> None:
    if target.suffix.lower() in (".yaml", ".yml"):
        write_yaml(CHARACTERS.name, target, ready_crew_text(content))
    else:
        crew = load_sample(content.samples(CHARACTERS)[0], content, CHARACTERS)
        write_file(CHARACTERS.name, target, crew.document.data, _CREW, str)
