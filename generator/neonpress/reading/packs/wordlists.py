"""The built-in words, a file at a time, so that printing a card reads only a card's.

`GAME.mat.title` stands in content/GAME/words/mat.yaml, and `guide.title` in
content/words/guide.yaml.
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from neonpress.reading.document import read_document

RETIRED = "Nothing in this version prints {}, so you can remove it."


def own_words(root: Path, id: str) -> Mapping[str, str]:
    """The words of the file in which this id would stand."""
    path = words_file(root, id)
    return _file(path) if path else {}


def words_file(root: Path, id: str) -> Path | None:
    first, second, *_ = f"{id}.".split(".")
    return _find(root, first, second)


def is_retired(root: Path, key: str) -> bool:
    """Whether an earlier version had this text, so that it is no slip for a pack to name it."""
    lines = (root / "retired.txt").read_text("utf-8").splitlines()
    return any(fnmatchcase(key, line) for line in lines)


def forget_words() -> None:
    _find.cache_clear()
    _file.cache_clear()


@cache
def _find(root: Path, first: str, second: str) -> Path | None:
    for path in (root / "words" / f"{first}.yaml", root / first / "words" / f"{second}.yaml"):
        if path.is_file():
            return path
    return None


@cache
def _file(path: Path) -> Mapping[str, str]:
    words: Mapping[str, str] = read_document(path, "words").data["words"]
    return words
