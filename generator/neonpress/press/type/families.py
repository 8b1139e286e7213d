"""A font's family: found by its name or by one of its files, and cast in our faces."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from neonpress.core.problems import InputError
from neonpress.core.text import did_you_mean, quoted
from neonpress.core.theme import FONT_FILES
from neonpress.press.type import font_files
from neonpress.press.type.font_files import Face

_NORMAL_WIDTH, _NARROW_WIDTH = 5, 3  # of OpenType's nine
_REGULAR, _SEMIBOLD, _BOLD = 400, 600, 700
# What each face is, at best: its weight, its slant and its width.
_IDEALS: dict[Face, tuple[int, bool, int]] = {
    "regular": (_REGULAR, False, _NORMAL_WIDTH),
    "bold": (_BOLD, False, _NORMAL_WIDTH),
    "italic": (_REGULAR, True, _NORMAL_WIDTH),
    "narrow": (_REGULAR, False, _NARROW_WIDTH),
    "narrow-bold": (_BOLD, False, _NARROW_WIDTH),
    "display": (_BOLD, False, _NORMAL_WIDTH),
}


class Member(NamedTuple):
    path: Path
    # The family, and then any part of it that has a name of its own, as in "Ubuntu Light".
    names: tuple[str, ...]
    weight: int
    italic: bool
    width: int


def installed_family(name: str) -> list[Member]:
    files = font_files.installed_files()
    # Opening every font of a machine takes seconds, and most are named like their family.
    likely = [path for path in files if _plain(path.name).startswith(_plain(name)[:3])]
    if found := _called(name, likely) or _called(name, files):
        return found
    names = sorted({each for member in _members(files) for each in member.names})
    fix = did_you_mean(name, names) or " Install it, or name a .ttf file beside the pack."
    raise InputError(f"No font called {quoted(name)} is installed.{fix}")


def family_beside(path: Path) -> list[Member]:
    """Those of the file's family that lie in its folder."""
    beside = sorted(each for each in path.parent.iterdir() if each.suffix.lower() in FONT_FILES)
    return [found for own in _members([path]) for found in _called(own.names[0], beside)]


def cast(family: Sequence[Member], face: Face) -> Path | None:
    """The member that is most like the face. Nothing else stands in for a bold or an italic."""
    weight, italic, width = _IDEALS[face]

    def unlike(each: Member) -> tuple[bool, bool, int, int, bool]:
        apart = abs(each.weight - weight)
        postscript = each.path.suffix.lower() == ".otf"
        return each.italic != italic, apart > 150, abs(each.width - width), apart, postscript

    if "bold" in face:
        family = [each for each in family if each.weight >= _SEMIBOLD and not each.italic]
    elif italic:
        family = [each for each in family if each.italic]
    return min(family, key=unlike).path if family else None


def _called(name: str, files: Iterable[Path]) -> list[Member]:
    return [each for each in _members(files) if _plain(name) in map(_plain, each.names)]


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _members(files: Iterable[Path]) -> list[Member]:
    return [found for path in files if (found := _member(path, font_files.version_of(path)))]


@lru_cache(maxsize=1 << 14)
def _member(path: Path, version: object) -> Member | None:
    from fontTools.ttLib import TTFont

    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            names = tuple(filter(None, map(font["name"].getDebugName, (16, 1))))
            about = font["OS/2"]
            slanted = bool(about.fsSelection & 0x201)  # italic or oblique
    except Exception:  # fontTools has no one error for damage
        return None
    return Member(path, names, about.usWeightClass, slanted, about.usWidthClass) if names else None
