"""Checking users' files and the content, so that every problem comes in one go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Required, TypedDict

from neonpress.cards.kinds.room import CARDS, form_of
from neonpress.core.data import Data
from neonpress.core.models import as_data
from neonpress.core.problems import InputError, Problem, Severity, Suggestion, raise_on_error
from neonpress.core.text import counted, listed
from neonpress.games import Content, game_of, load_content
from neonpress.reading.document import in_order
from neonpress.reading.files import Loaded, holds, load, parse_file, sample_problems
from neonpress.reading.kinds import FORMAT
from neonpress.reading.packs.content import SETTINGS


@dataclass(frozen=True, slots=True)
class Checked:
    content: Content
    loaded: tuple[Loaded[object], ...]
    problems: tuple[Problem, ...]
    # A line for each thing that had no error.
    passed: tuple[str, ...]

    @property
    def failed(self) -> bool:
        return _has_error(self.problems)


def check_all(
    files: Sequence[Path],
    packs: Sequence[Path] = (),
    lang: str | None = None,
    kind: str | None = None,
) -> Checked:
    """The files; or with none, all the content. Nothing is raised."""
    try:
        content = load_content(packs, lang)
        form = form_of(content, kind) if kind else None
    except InputError as error:
        # The files may lean on the packs, so only what needs no content can be said of them.
        problems = [
            *error.problems,
            *(p for path in files if not kind for p in _form_problems(path)),
        ]
        return Checked(Content(), (), in_order(problems), ())
    if not files:
        found = check_content(content)
        return Checked(content, (), found, () if _has_error(found) else (_contents(content),))
    loaded: list[Loaded[object]] = []
    problems = list(content.warnings)
    for path in dict.fromkeys(files):
        try:
            file: Loaded[object] = load(path, content, form)
            # A pack that passes must also build, and it can break the kit's own upgrades.
            more = (
                raise_on_error(check_content(file.value)) if isinstance(file.value, Content) else ()
            )
            loaded.append(file)
            problems += (*file.warnings, *more)
        except InputError as error:
            problems += error.problems
    return Checked(content, tuple(loaded), in_order(problems), tuple(map(_summary, loaded)))


def check_content(content: Content, starters: bool = True) -> tuple[Problem, ...]:
    """All that is wrong in the built-in content, its starters and the packs over it."""
    problems = [*content.warnings, *content.problems(content.sections)]
    if content.translation:
        from neonpress.reading.packs.translating import translation_problems

        problems += translation_problems(content, content.translation)
    if not _has_error(problems):
        problems += sample_problems(content)
        # These are not printed, so a pack need not agree with them.
        for path in (
            sorted((content.root / "starters").glob("*")) if starters and not content.packs else ()
        ):
            problems += _problems_of(partial(load, path, content))
    return in_order(problems)


def _problems_of(read: Callable[[], Loaded[object]]) -> tuple[Problem, ...]:
    try:
        return read().warnings
    except InputError as error:
        return error.problems


def _form_problems(path: Path) -> tuple[Problem, ...]:
    parsed = parse_file(path, Content())
    return parsed.problems if isinstance(parsed, InputError) else parsed.warnings


def _has_error(problems: Sequence[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _contents(content: Content) -> str:
    entries = counted(
        sum(len(content.entries(each)) for each in content.sections), "entry", "entries"
    )
    packs = f" with {counted(len(content.packs), 'pack')}" if content.packs else ""
    language = f" in {content.language}" if content.translation else ""
    return f"The built-in content{language}{packs}: OK, {entries}."


def _summary(loaded: Loaded[object]) -> str:
    if game := game_of(loaded):
        parts = game.forms().counts(loaded)
    elif holds(loaded, CARDS):
        cards = counted(sum(card.copies for card in loaded.value), "card")
        parts = [f"{cards} of the kind {loaded.document.data['kind']}"]
    else:
        data = dict(loaded.document.data)
        gone = sum(map(len, data.pop("remove", {}).values()))
        entries = sum(len(each) for each in data.values() if isinstance(each, dict | list))
        parts = [f"a pack of {counted(entries, 'entry', 'entries')}"]
        parts += [counted(gone, "removal")] if gone else []
        parts += [f"a {key}" for key in SETTINGS if key in data]
    return f"{loaded.document.name}: OK, {listed(parts)}."


def full_form(loaded: Loaded[object], content: Content) -> Data:
    """The file with what the rules compute added: plain data that is valid input again."""
    game = game_of(loaded)
    return {"format": FORMAT} | (
        game.forms().full_form(loaded, content) if game else loaded.document.data
    )


class Fault(TypedDict, total=False):
    """One thing that is wrong, and where: a pointer, a parameter, or a place in a file."""

    message: Annotated[Required[str], "What is wrong, and the fix."]
    severity: Annotated[Required[Severity], "Only an error stops a job."]
    suggestions: Annotated[
        Sequence[Suggestion],
        "Lines to send instead, likeliest first. Each is read without error.",
        {"$ref": "upgrades.json#/$defs/suggestions"},
    ]
    pointer: Annotated[str, "A JSON pointer into the body. Empty means the whole body."]
    parameter: Annotated[str, "The query parameter."]
    file: Annotated[str, "The file's name, as the request gave it."]
    line: Annotated[int, "The line, or a spreadsheet's row, counting from 1.", {"minimum": 1}]
    column: Annotated[int, "The column, counting from 1.", {"minimum": 1}]
    row: Annotated[
        int,
        "In a spreadsheet, the row. In CSV it differs from the line after a cell with a line "
        "break.",
    ]
    title: Annotated[str, "In a spreadsheet, the name of what is in that row."]


def problem_data(problem: Problem) -> Fault:
    fault: Fault = as_data(problem.location)
    fault |= {"severity": problem.severity, "message": problem.message}
    if problem.suggestions:
        fault["suggestions"] = problem.suggestions
    return fault
