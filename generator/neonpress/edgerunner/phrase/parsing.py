"""The one-line form: `+3 to Empathy vs. Deception`. No word is ever dropped."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from neonpress.core.problems import InputError, Problem
from neonpress.core.text import quoted
from neonpress.edgerunner.phrase import errors
from neonpress.edgerunner.phrase.grammar import grammar_of, kinds_meant
from neonpress.edgerunner.phrase.lexicon import Token
from neonpress.edgerunner.phrase.matcher import Cover, Match
from neonpress.edgerunner.phrase.patterns import Setting
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, PartKind, Value
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.edgerunner.rules.validity import (
    Finding,
    check_constraints,
    check_stress,
    in_order,
    make_clause,
)

LONGEST_LINE = 2500
MOST_WORDS = 120
_IN_QUOTES = re.compile(r'^["“]([^"“”]+)["”]$')

_Draft = tuple[PartKind, dict[str, Value]]


@dataclass(slots=True)
class Reading:
    """What a line says. It is sound unless one of the findings is an error."""

    effect: Clause | None = None
    constraints: tuple[Clause, ...] = ()
    stated_stress: int | None = None
    note: str = ""
    findings: list[Finding] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return not self.findings or all(each.severity != "error" for each in self.findings)


def parse_upgrade(line: str, catalog: Catalog) -> tuple[Upgrade, tuple[Problem, ...]]:
    """The upgrade and any warnings; raises InputError.

    The aspect is the line, unless the line starts with one and a colon.
    """
    aspect, reading = read_named_line(line, catalog)
    upgrade = None
    if reading.effect and reading.sound:
        upgrade = Upgrade(aspect, reading.effect, reading.constraints, note=reading.note)
        reading.findings += check_stress(upgrade, reading.stated_stress, catalog)
    problems = tuple(each.problem() for each in reading.findings)
    if upgrade is None:
        raise InputError(problems)
    return upgrade, problems


def read_named_line(line: str, catalog: Catalog) -> tuple[str, Reading]:
    """The aspect and the reading of a line that may be `Aspect: effect`."""
    reading = read_line(line, catalog)
    name, colon, rest = line.partition(":")
    if not reading.sound and colon and (name := name.strip()):
        if _is_only_a_name(name, catalog):
            return _IN_QUOTES.sub(r"\1", name), read_line(rest, catalog)
        if "+" not in name and read_line(rest, catalog).sound:
            reading = _refused(errors.doubtful_aspect(name))
    return " ".join(line.split()), reading


def read_line(line: str, catalog: Catalog, *, with_effect: bool = True) -> Reading:
    """Read an effect and its constraints or, without `with_effect`, constraints alone."""
    if len(line) > LONGEST_LINE:
        return _refused(f"The one-line form holds at most {LONGEST_LINE:,} characters.")
    line = line if line.isascii() else unicodedata.normalize("NFC", line)
    grammar = grammar_of(catalog)
    tokens = grammar.lexicon.tokens(line)
    if len(tokens) > MOST_WORDS + 1:
        return _refused(f"The one-line form holds at most {MOST_WORDS} words and signs.")
    covers = grammar.matcher.covers(tuple([meaning.symbol for meaning, _, _ in tokens]))
    reader = _Reader(line, tokens, catalog, with_effect)
    if len(covers) == 1:
        return reader.read(covers[0])
    readings = [reader.read(cover) for cover in covers]
    # Of readings that agree, the last is kept: the one with the most cautions.
    by_cautions = sorted(readings, key=lambda each: len(each.findings))
    sound = {(each.effect, each.constraints): each for each in by_cautions if each.sound}
    if len(sound) > 1:
        return _refused(errors.ambiguous(list(sound), catalog))
    return next(iter(sound.values()), readings[0])


def _is_only_a_name(text: str, catalog: Catalog) -> bool:
    """Whether no word of it could change the price."""
    grammar = grammar_of(catalog)
    tokens = grammar.lexicon.tokens(text[:LONGEST_LINE])
    if len(tokens) > MOST_WORDS or "+" in text or read_line(text, catalog).sound:
        return False
    cover = grammar.matcher.covers(tuple(meaning.symbol for meaning, _, _ in tokens))[0]
    return not any(
        match.wordings and (match.wordings.constraints or match.wordings.role == "refusal")
        for match in cover
    )


def _refused(message: str) -> Reading:
    return Reading(findings=[Finding(message)])


@dataclass(slots=True)
class _Reader:
    line: str
    tokens: Sequence[Token]
    catalog: Catalog
    with_effect: bool

    def read(self, cover: Cover) -> Reading:
        effects: list[tuple[Match, _Draft]] = []
        constraints: list[_Draft] = []
        details, unplaced, dangling = [], [], []
        refusals: dict[str, Finding] = {}
        stated, note = None, ""
        for match in cover:
            entry = match.wordings
            if entry is None:
                unplaced.append(match)
            elif entry.role == "lead":
                dangling.append(match)
            elif entry.role == "refusal":
                message = errors.refusal(self._text(match), entry.refusal, self.catalog)
                refusals.setdefault(entry.id, Finding(message))
            elif entry.role == "stated-stress" and (dangling or stated is not None):
                # "if stress is 0" is a condition, not a statement of the price.
                unplaced.append(match)
            elif entry.role != "joiner":
                dangling.clear()
                values = self._values(match)
                if entry.role == "detail":
                    details.append((match, values))
                elif entry.role == "note":
                    note = str(values["text"])
                elif entry.role == "stated-stress":
                    stated = values.get("stress")
                for draft in _drafts(kinds_meant(entry, self.catalog), values):
                    if isinstance(draft[0], EffectKind):
                        effects.append((match, draft))
                    else:
                        constraints.append(draft)

        if refusals:
            return Reading(findings=list(refusals.values()))
        effect = effects[0][1] if effects else None
        unplaced += [match for match, values in details if not _add_detail(effect, values)]
        if complaint := self._complaint([match for match, _ in effects], unplaced, dangling, cover):
            return _refused(complaint)
        reading = self._reading(effect, constraints, stated if isinstance(stated, int) else None)
        reading.note = note
        reading.findings += [
            Finding(f"{quoted(self._text(match))}: {match.wordings.caution}", severity="warning")
            for match in cover
            if match.wordings and match.wordings.caution and reading.sound
        ]
        return reading

    def _complaint(
        self, effects: list[Match], unplaced: list[Match], dangling: list[Match], cover: Cover
    ) -> str | None:
        if self.with_effect and not effects:
            return errors.no_effect(self.line, self._free_words(unplaced), self.catalog)
        if effects and not self.with_effect:
            return (
                f"{quoted(self._text(effects[0]))} is an effect, not a constraint. Move it there."
            )
        if unplaced:
            run = _first_run(unplaced, cover)
            text = self._text(Match(None, run[0].start, run[-1].end))
            around = self.tokens[max(run[0].start - 1, 0) : run[-1].end + 1]
            return errors.unplaced(text, self._free_words(run), around, self.catalog)
        if len(effects) > 1:
            return errors.two_effects(self._text(effects[0]), self._text(effects[1]))
        if dangling:
            return f"The line stops short after {quoted(self._text(dangling[-1]))}. Finish it."
        return None

    def _reading(
        self, effect: _Draft | None, constraints: list[_Draft], stated: int | None
    ) -> Reading:
        reading = Reading(stated_stress=stated)
        if effect:
            reading.effect, findings = _clause(effect[0], tuple(effect[1].items()), self.catalog)
            reading.findings += findings
        clauses = []
        for kind, values in constraints:
            clause, findings = _clause(kind, tuple(values.items()), self.catalog)
            reading.findings += findings
            if clause:
                clauses.append(clause)
        if reading.effect:
            reading.findings += check_constraints(reading.effect, clauses, self.catalog)
        reading.constraints = in_order(clauses, self.catalog)
        return reading

    def _values(self, match: Match) -> dict[str, Value]:
        values: dict[str, Value] = {}
        for blank, offset in match.captures:
            if isinstance(blank, Setting):
                values[blank.name] = blank.value
                continue
            meaning, start, end = self.tokens[match.start + offset]
            if blank.type in meaning.values:
                values[blank.name] = meaning.values[blank.type]
            elif "$quoted" in meaning.symbol:
                values[blank.name] = self.line[start + 1 : end - 1]
            else:
                values[blank.name] = self.line[start:end]
        return values

    def _text(self, match: Match) -> str:
        (_, start, _), (_, _, end) = self.tokens[match.start], self.tokens[match.end - 1]
        return self.line[start:end]

    def _free_words(self, matches: Sequence[Match]) -> list[str]:
        tokens = (token for match in matches for token in self.tokens[match.start : match.end])
        return [self.line[start:end] for meaning, start, end in tokens if "$word" in meaning.symbol]


def _drafts(kinds: Sequence[PartKind], values: dict[str, Value]) -> list[_Draft]:
    """Each kind with its own values. One that no kind takes stays with them, to be refused."""
    if len(kinds) == 1:
        return [(kinds[0], values)]
    taken = {name for kind in kinds for name in kind.parameters}
    return [
        (kind, {k: v for k, v in values.items() if k in kind.parameters or k not in taken})
        for kind in kinds
    ]


@lru_cache(maxsize=1024)
def _clause(
    kind: PartKind, values: tuple[tuple[str, Value], ...], catalog: Catalog
) -> tuple[Clause | None, Sequence[Finding]]:
    """Cached, because the lines of a deck differ mostly in how they combine the same clauses."""
    return make_clause(kind, dict(values), catalog)


def _add_detail(effect: _Draft | None, detail: dict[str, Value]) -> bool:
    """False if the effect has no such parameter, or already has another value for it."""
    if effect is None:
        return False
    kind, values = effect
    return all(
        name in kind.parameters and values.setdefault(name, value) == value
        for name, value in detail.items()
    )


def _first_run(unplaced: list[Match], cover: Cover) -> list[Match]:
    """The first stretch of words that could not be placed, with the small words among them."""
    run: list[Match] = []
    for match in cover:
        if match in unplaced or (match.wordings and match.wordings.role == "lead"):
            run.append(match)
        elif any(each in unplaced for each in run):
            break
        else:
            run = []
    while run[-1] not in unplaced:
        run.pop()
    return run
