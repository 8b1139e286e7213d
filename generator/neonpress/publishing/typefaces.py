"""The fonts that a theme names, each for the faces that it stands in for."""

from pathlib import Path

from neonpress.core.problems import InputError, Problem
from neonpress.core.text import quoted
from neonpress.core.theme import FONT_FILES
from neonpress.press.engine import Font
from neonpress.press.type.families import cast, family_beside, installed_family
from neonpress.press.type.font_files import Face, whole_font
from neonpress.reading.document import Document
from neonpress.reading.pictures import file_beside

# The face that each key names, and then those that are sought in its family. A later key wins.
_FACES: dict[str, tuple[Face, ...]] = {
    "heading": ("display",),
    "body": ("regular", "narrow", "bold", "narrow-bold", "italic"),
    "bold": ("bold", "narrow-bold"),
    "italic": ("italic",),
}


def typefaces(theme: Document, problems: list[Problem], families: bool = True) -> dict[Face, Font]:
    """What is wrong is added to `problems`. A face that is not here is the bundled one."""
    given = theme.data.get("fonts", {})
    found: dict[Face, Font] = {}
    for key in (key for key in _FACES if key in given):
        if not (families or given[key].lower().endswith(FONT_FILES)):
            continue
        own, *others = _FACES[key]
        faces = [own, *(f for f in others if f.removeprefix("narrow-") not in given.keys() - {key})]
        place = theme.at("fonts", key)
        try:
            files = _files(given[key], theme.name, faces)
            found |= {face: whole_font(path) for face, path in files.items() if path}
        except InputError as error:
            fault = error.problems[0]
            file = f"{Path(fault.location.file).name}: " if fault.location.file else ""
            problems.append(Problem(file + fault.message, place))
            continue
        for face in (face for face in ("bold", "italic") if face in faces and not files[face]):
            message = (
                f"No {face} of {quoted(given[key])} was found, so the built-in one prints. "
                f'Give its file as "{face}".'
            )
            problems.append(Problem(message, place, "advice"))
    return found


def _files(given: str, pack: str, faces: list[Face]) -> dict[Face, Path | None]:
    if not given.lower().endswith(FONT_FILES):
        family = installed_family(given)
        return {face: cast(family, face) for face in faces}
    path = file_beside(given, pack, "font")
    family = family_beside(path)
    # The file's own weight holds for its narrow face too, which its family may not have.
    own = (faces[0], "narrow", f"narrow-{faces[0]}")
    return {face: path if face in own else cast(family, face) for face in faces}
