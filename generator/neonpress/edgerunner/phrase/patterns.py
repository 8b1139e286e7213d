"""The notation of the vocabulary: `[use] {skill} (instead of|in place of) {replaces}`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from neonpress.core.text import did_you_mean, fold, quoted
from neonpress.edgerunner.phrase.lexicon import Symbol
from neonpress.edgerunner.rules.kinds import Parameter, Value

_PIECE = re.compile(r"\{[^{}]*\}|<[a-z0-9-]+>|[()\[\]|]|[^\s()\[\]|{}<]+|\S")
_CLOSERS = {"(": ")", "[": "]"}
_DEEPEST = 20
_MOST_DESCRIBING = 8

# What a token must be to fill each type of blank, and the type of value that it then gives.
_KINDS = "number track slot entity action proper quoted unknown capital describing"
_ACCEPTS = {name: ({f"${name}"}, name) for name in _KINDS.split()} | {
    "skill": ({"$skill", "$quoted"}, "skill"),
    "any-skill": ({"$skill", "$quoted", "$unknown"}, "skill"),
    "listed": ({"$skill"}, "skill"),
    "everyday": ({"$everyday"}, "skill"),
    "untracked": ({"$untracked"}, "skill"),
    "negative": ({"$negative"}, "number"),
    "word": ({"$unknown"}, "word"),
    "name": ({"$quoted"}, ""),
    "text": ({"$quoted"}, ""),
}


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    """Matches one token. It fills the blank `name` with its value of `type`, or else its text."""

    accepts: Symbol
    name: str = ""
    type: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    options: tuple["Pattern", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """Matches nothing, and gives a parameter a fixed value."""

    name: str
    value: Value


class Joint:
    """Matches nothing, and lets no word be passed over before the next."""


Pattern = tuple[Term | Choice | Setting | Joint, ...]


_DESCRIBING = Term(frozenset({"$describing"}))
_DESCRIPTION: Pattern = (_DESCRIBING,)
for _ in range(_MOST_DESCRIBING):
    _DESCRIPTION = (_DESCRIBING, Choice(((), _DESCRIPTION)))
_SIGNS: dict[str, Pattern] = {"...": _DESCRIPTION, "_": (Joint(),)}


class PatternError(Exception):
    """A wording that is not well formed; the message is for its author."""


class PatternReader:
    """Reads wordings, and gathers the `words` that they use.

    `shared` gives the wordings that an `<id>` stands for, and `phrase` cuts plain text into words
    as a line would be cut.
    """

    def __init__(
        self, shared: Mapping[str, tuple[str, ...]], phrase: Callable[[str], list[str]]
    ) -> None:
        self._shared = shared
        self._phrase = phrase
        self._read_shared: dict[str, Pattern] = {}
        self._open: list[str] = []
        self.words: set[str] = set()

    def read(self, wordings: tuple[str, ...], parameters: Mapping[str, Parameter]) -> Pattern:
        """One pattern that matches whatever any of the wordings does."""
        options = [self._group(iter(_PIECE.findall(each)), "", parameters, 0) for each in wordings]
        return _either(options)

    def text(self, text: str) -> Pattern:
        """Plain text. People drop commas, so those are optional."""
        words = self._phrase(text)
        return tuple(
            Choice(((self._word(word),), ())) if word == "," else self._word(word) for word in words
        )

    def blank(self, name: str, value_type: str, parameters: Mapping[str, Parameter]) -> Pattern:
        parameter = parameters.get(name)
        declared = parameter.type if parameter else name
        if parameter and declared == "choice" and not value_type:
            return _either(
                [
                    (*self.text(words), Setting(name, value))
                    for value, label in parameter.choices.items()
                    for words in (value, label)
                ]
            )
        if value_type.startswith("<"):
            if accepted := single_words(self._reference(value_type[1:-1])):
                return (Term(accepted, name),)
            raise PatternError(f"To fill a parameter, {value_type} must be a list of single words.")
        value_type = value_type or declared
        if value_type not in _ACCEPTS:
            advice = did_you_mean(value_type, [*parameters, *_ACCEPTS]) or (
                " If a pack took it from an effect or a constraint, replace these wordings too."
            )
            raise PatternError(f"{quoted(value_type)} is not a parameter or a type here.{advice}")
        as_typed = parameter is not None and declared in ("name", "text")
        accepts, gives = _ACCEPTS[value_type]
        return (Term(frozenset(accepts), name, "" if as_typed else gives),)

    def _group(
        self, pieces: Iterator[str], closer: str, parameters: Mapping[str, Parameter], depth: int
    ) -> Pattern:
        if depth > _DEEPEST:
            raise PatternError(f"Brackets nest at most {_DEEPEST} deep.")
        options: list[Pattern] = [()]
        for piece in pieces:
            if piece == closer:
                return _either([*options, ()] if closer == "]" else options)
            if piece == "|":
                options.append(())
            elif piece in _CLOSERS:
                options[-1] += self._group(pieces, _CLOSERS[piece], parameters, depth + 1)
            else:
                options[-1] += self._piece(piece, parameters)
        if closer:
            raise PatternError(f"A bracket is never closed. Add {quoted(closer)}.")
        return _either(options)

    def _piece(self, piece: str, parameters: Mapping[str, Parameter]) -> Pattern:
        if piece in ")]{}<":
            raise PatternError(f"{quoted(piece)} has no partner. Remove it, or add the other.")
        if piece in _SIGNS:
            return _SIGNS[piece]
        if piece[0] == "<":
            return self._reference(piece[1:-1])
        if piece[0] == "{":
            name, equals, value = piece[1:-1].partition("=")
            if equals:
                return (Setting(name, value),)
            name, _, value_type = name.partition(":")
            return self.blank(name, value_type, parameters)
        return tuple(map(self._word, self._phrase(piece) if len(piece) > 1 else fold(piece)))

    def _reference(self, name: str) -> Pattern:
        if name not in self._read_shared:
            if name not in self._shared:
                advice = did_you_mean(name, self._shared)
                raise PatternError(f"No vocabulary entry has the id {quoted(name)}.{advice}")
            if name in self._open or len(self._open) > _DEEPEST:
                raise PatternError(f"The wordings of <{name}> lead back to themselves.")
            self._open.append(name)
            try:
                self._read_shared[name] = self.read(self._shared[name], {})
            finally:
                self._open.pop()
        return self._read_shared[name]

    def _word(self, word: str) -> Term:
        self.words.add(word)
        return Term(frozenset((word,)))


def single_words(pattern: Pattern) -> frozenset[str]:
    """The words that match the pattern by themselves."""
    words: set[str] = set()
    for part in [each for each in pattern if not _may_be_empty(each)] or pattern:
        if not all(_may_be_empty(each) for each in pattern if each is not part):
            break
        if isinstance(part, Term) and not part.name:
            words |= part.accepts
        elif isinstance(part, Choice):
            words = words.union(*map(single_words, part.options))
    return frozenset(words)


def _may_be_empty(part: Term | Choice | Setting | Joint) -> bool:
    return isinstance(part, Choice) and () in part.options


def _either(options: list[Pattern]) -> Pattern:
    """A choice, in which all the single words make one term: that keeps matching quick."""
    if len(options) == 1:
        return options[0]
    words: set[str] = set()
    others = []
    for option in options:
        if len(option) == 1 and isinstance(term := option[0], Term) and not term.name:
            words |= term.accepts
        else:
            others.append(option)
    if words:
        others.insert(0, (Term(frozenset(words)),))
    return others[0] if len(others) == 1 else (Choice(tuple(others)),)
