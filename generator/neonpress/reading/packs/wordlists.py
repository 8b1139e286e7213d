"""The built-in words, a file at a time, so that printing a card reads only a card's.

`GAME.mat.title` stands in content/GAME/words/mat.yaml, and `guide.title` in
content/words/guide.yaml.
"""

import json
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from zlib import crc32

from neonpress.reading.checking.shapes import switch
from neonpress.reading.document import Document
from neonpress.reading.packs.merging import own_file

RETIRED = "Nothing in this version prints {}, so you can remove it."


def words_file(root: Path, first: str, second: str) -> Document:
    """The file of the ids that start with these two parts. If there is none, an empty one."""
    for path in (root / "words" / f"{first}.yaml", root / first / "words" / f"{second}.yaml"):
        if path.is_file():
            return own_file(path, "words")
    return Document("", {"words": {}})


def is_retired(root: Path, key: str) -> bool:
    """Whether an earlier version had this text, so that it is no slip for a pack to name it."""
    return any(fnmatchcase(key, line) for line in retired(root))


def is_old_copy(root: Path, section: str, entry: Document) -> bool:
    """Whether a pack copied this, unchanged, from what an earlier version had built in."""
    checksum = f"{crc32(json.dumps([section, entry.data], sort_keys=True).encode()):08x}"
    return any(checksum in line for line in retired(root) if line.startswith("="))


def renewed_option(root: Path, entry: Document) -> Document:
    """A setting of a switch that has gone, as one of the option that took its place."""
    for line in retired(root):
        if line.startswith(f"> {entry.data['id']} "):
            _, _, id, off, on = line.split()
            if (said := switch(str(entry.data["value"]))) is not None:
                return replace(entry, data={"id": id, "value": int(on if said else off)})
    return entry


@cache
def retired(root: Path) -> list[str]:
    return (root / "retired.txt").read_text("utf-8").splitlines()
