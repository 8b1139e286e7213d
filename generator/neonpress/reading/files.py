"""Any user's file to typed objects, with its schema's faults and the game's reported together."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeGuard, TypeVar, cast

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.text import slug
from neonpress.reading.computed import overruled
from neonpress.reading.document import Document, FaultyDocument, check_tree, in_order
from neonpress.reading.formats.choosing import read_tree
from neonpress.reading.formats.decoding import OnDisk, read_bytes
from neonpress.reading.kinds import kind_of
from neonpress.reading.packs.content import SETTINGS, Content, FileKind, Value
from neonpress.reading.packs.needs import unknown_sections, with_needs
from neonpress.reading.packs.references import check_sections
from neonpress.reading.pictures import PictureReader
from neonpress.reading.tree import Node, Tree

_Content = TypeVar("_Content", bound=Content)
# A kind of file, or its name. With none, the file says what it is.
Wanted = FileKind[object] | str | None


@dataclass(frozen=True, slots=True)
class Loaded(Generic[Value]):
    document: Document
    kind: FileKind[Value]
    value: Value
    warnings: tuple[Problem, ...]


def holds(loaded: Loaded[object], kind: FileKind[Value]) -> TypeGuard[Loaded[Value]]:
    return loaded.kind.name == kind.name


def file_kinds(content: Content) -> dict[str, FileKind[object]]:
    """Every game's kinds of file by name, and last the pack, whose value is a Content."""

    def listed() -> dict[str, FileKind[object]]:
        use = "Give it after --pack."
        keys = (*content.sections, *SETTINGS, "remove")
        pack = FileKind("pack", "a pack", keys, use=use, read=_read_pack)
        kinds = [*(kind for room in content.rooms for kind in room.files), pack]
        return {kind.name: kind for kind in kinds}

    return content.kept(file_kinds, listed)


def parse(
    data: bytes, name: str, content: Content, kind: Wanted = None, limits: Limits = LOCAL
) -> Document:
    """A user's file as plain data that has passed its schema."""
    tree, found = tree_of(data, name, content, kind, limits)
    return check_tree(tree, found.name)


def tree_of(
    data: bytes, name: str, content: Content, kind: Wanted, limits: Limits
) -> tuple[Tree, FileKind[object]]:
    """From any format. `name` only hints at the format and labels problems."""
    kinds = file_kinds(content)
    prepare = None
    if isinstance(kind, FileKind):
        kinds, prepare = kinds | {kind.name: kind}, kind.prepare
        kind = kind.name
    tree = read_tree(data, name, kind, limits, list(kinds.values()))
    if prepare:
        prepare(tree)
    return tree, kinds[kind_of(tree, kind, kinds)]


def parse_file(path: Path | str, content: Content, kind: Wanted = None) -> Document | InputError:
    return tried(lambda: parse(read_bytes(Path(path), LOCAL), OnDisk(path), content, kind))


def tried(read: Callable[[], Document]) -> Document | InputError:
    """The error is handed back, so that it can be reported with others."""
    try:
        return read()
    except InputError as error:
        return error


def load(path: Path | str, content: Content, kind: FileKind[Value] | None = None) -> Loaded[Value]:
    return load_parsed(parse_file(path, content, kind), content, kind)


def load_sample(path: Path, content: Content, kind: FileKind[Value]) -> Loaded[Value]:
    """One of the kit's own files, in the content's language."""
    parsed = parse_file(path, content, kind.name)
    if kind.starters in kind.keys and content.packs and isinstance(parsed, Document):
        parsed = _remaining(parsed, content, *kind.separable[0])
    if content.translation and isinstance(parsed, Document):
        parsed = content.translation.sample(parsed, kind.texts)
    return load_parsed(parsed, content, kind)


def _remaining(sample: Document, content: Content, key: str, name: str) -> Document:
    ids = [slug(entry[name]) for entry in sample.data[key]]
    gone = content.gone(key, ids)
    kept = [part for id, part in zip(ids, sample.parts(key), strict=True) if id not in gone]
    node = Node({key: Node([part.node for part in kept if part.node])})
    return replace(sample, data={**sample.data, key: [part.data for part in kept]}, node=node)


def load_bytes(
    data: bytes,
    name: str,
    content: Content,
    kind: FileKind[Value] | None = None,
    limits: Limits = LOCAL,
) -> Loaded[Value]:
    parsed = tried(lambda: parse(data, name, content, kind, limits))
    return load_parsed(parsed, content, kind, limits)


def load_parsed(
    parsed: Document | InputError,
    content: Content,
    kind: FileKind[Value] | None = None,
    limits: Limits = LOCAL,
) -> Loaded[Value]:
    """With no kind, the value is an object of whichever kind the file is."""
    if isinstance(parsed, FaultyDocument) and parsed.rest:
        try:
            more = load_parsed(parsed.rest, content, kind, limits).warnings
        except InputError as error:
            more = error.problems
        raise InputError(in_order(parsed.problems + parsed.besides(more)))
    if isinstance(parsed, InputError):
        raise parsed
    kind = kind or cast("FileKind[Value]", file_kinds(content)[str(parsed.kind)])
    try:
        value, warnings = kind.read(parsed, content, limits)
    except InputError as error:
        raise InputError(in_order(parsed.warnings + error.problems)) from None
    loaded = Loaded(parsed, kind, value, (*parsed.warnings, *warnings))
    told = {problem.location for problem in loaded.warnings}
    ignored = overruled(
        parsed, lambda: content.computed(loaded), _translated(loaded, content, limits)
    )
    more = tuple(problem for problem in ignored if problem.location not in told)
    return replace(loaded, warnings=in_order(loaded.warnings + more))


def _translated(
    loaded: Loaded[object], content: Content, limits: Limits
) -> Iterator[dict[str, Any]]:
    """What is computed for the file in each other language in which it can be read."""
    for other in (content.speaking(each) for each in content.languages if each != content.language):
        with suppress(InputError):
            value = loaded.kind.read(loaded.document, other, limits)[0]
            yield other.computed(replace(loaded, value=value))


def with_packs(content: _Content, packs: Sequence[Document | InputError]) -> _Content:
    """The content under more packs; an InputError with all that is wrong in them."""
    problems = [each for pack in packs if isinstance(pack, InputError) for each in pack.problems]
    faulty = [pack for pack in packs if isinstance(pack, FaultyDocument) and pack.rest]
    sound = (pack.rest if isinstance(pack, FaultyDocument) else pack for pack in packs)
    content = content.under([pack for pack in sound if isinstance(pack, Document)])
    keys = [key for pack in content.packs for key in (*pack.data, *pack.data.get("remove", ()))]
    touched = dict.fromkeys(key for key in keys if key in content.sections)
    changed = check_sections(content, touched) if touched else ()
    if not problems:
        changed = (*with_needs(content, changed, _all_problems),)
    if not any(each.severity == "error" for each in changed) and {*keys} & {*content.starters}:
        changed += (*sample_problems(content),)
    found = (*changed, *unknown_sections(content), *_mistranslated(content))
    for each in content.packs:
        if "translation" in each.data and "language" not in each.data:
            message = 'Say which language this is, in a line such as "language: fr".'
            problems.append(Problem(message, each.at("translation")))
        PictureReader(LOCAL).read(each, problems, "logo")
    for pack in faulty:
        found = pack.besides(found)
    content.warnings = raise_on_error(in_order([*problems, *content.warnings, *found]))
    return content


def _all_problems(content: Content) -> Sequence[Problem]:
    found = check_sections(content, content.sections)
    return found if any(p.severity == "error" for p in found) else [*sample_problems(content)]


def sample_problems(content: Content) -> Iterator[Problem]:
    """What is wrong in the kit's own files, as the packs leave them."""
    for kind in file_kinds(content).values():
        try:
            for path in content.samples(kind):
                yield from load_sample(path, content, kind).warnings
        except InputError as error:
            yield from error.problems


def _mistranslated(content: Content) -> Iterator[Problem]:
    """What a translation has yet to give is for `check` to list."""
    for language in dict.fromkeys(pack.data.get("language") for pack in content.packs):
        if language and (translation := content.speaking(language).translation):
            from neonpress.reading.packs.translating import translation_problems

            found = translation_problems(content, translation)
            yield from (problem for problem in found if problem.severity == "error")


def _read_pack(
    document: Document, content: Content, limits: Limits
) -> tuple[Content, tuple[Problem, ...]]:
    packed = with_packs(content, [document])
    return packed, tuple(each for each in packed.warnings if each not in content.warnings)
