"""A file's upgrades as typed, legal upgrades, with every problem at its place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from neonpress.core.caches import cached_in
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.text import did_you_mean, listed, quoted, slug
from neonpress.edgerunner.phrase.drafts import Reading
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.phrase.parsing import is_constraint, read_line, read_named_line
from neonpress.edgerunner.phrase.suggestions import Context
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import PartKind
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.edgerunner.rules.validity import (
    Finding,
    check_constraints,
    check_stress,
    in_order,
    make_clause,
)
from neonpress.edgerunner.rules.wording import sentence
from neonpress.reading.copies import check_card_limit, switched_on
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.pictures import PictureReader
from neonpress.reading.tree import MOST_FAULTS, Step, too_many_faults

# Longer text is prose, and reading it as a constraint would be most of a large file's time.
_LONGEST_STRAY = 60
# An upgrade with so many is not read further.
_MOST_FAULTS_EACH = 5


def read_upgrades(
    document: Document, content: Content, limits: Limits = LOCAL
) -> tuple[tuple[Upgrade, ...], tuple[Problem, ...]]:
    problems: list[Problem] = []
    entries = switched_on(document.parts("upgrades"), problems, "aspect")
    if not entries and document.data["upgrades"] and document.whole:
        problems.append(Problem("Every upgrade has 0 copies. Give one a copy.", document.at()))
    pictures = PictureReader(limits)
    pictures.read(document, problems, "back")
    catalog, effort = catalog_of(content), Effort()
    upgrades = [
        read_upgrade(entry, catalog, problems, pictures, effort.for_another_card())
        for entry in entries
    ]
    problems += check_card_limit(entries, limits, "upgrade")
    return tuple(filter(None, upgrades)), raise_on_error(problems)


def read_upgrade(
    entry: Document,
    catalog: Catalog,
    problems: list[Problem],
    pictures: PictureReader | None = None,
    effort: Effort | None = None,
    skills: tuple[str, ...] = (),
) -> Upgrade | None:
    """One upgrade, or None if it has an error. What is wrong is added to `problems`.

    `skills` are those of its character that are not on the list.
    """
    reader = _EntryReader(entry, Context(catalog, skills=skills, effort=effort or Effort()))
    upgrade = reader.read(pictures or PictureReader())
    if upgrade is None and sum(each.severity == "error" for each in problems) >= MOST_FAULTS:
        raise InputError([*problems, Problem(too_many_faults(MOST_FAULTS), entry.at())])
    problems += reader.problems
    return upgrade


# The same few owners and categories come in row after row.
_is_constraint = cached_in("catalog", maxsize=256)(is_constraint)


class _EntryReader:
    def __init__(self, entry: Document, context: Context) -> None:
        self._entry = entry
        self._context = context
        self._catalog = context.catalog
        self._notes: list[str] = []
        self._refused_a_line = False
        self.problems: list[Problem] = []

    def read(self, pictures: PictureReader) -> Upgrade | None:
        data, catalog = self._entry.data, self._catalog
        picture = pictures.read(self._entry, self.problems)
        aspect, reading = self._effect(data.get("aspect", ""))
        constraints = list(reading.constraints)
        for index, given in enumerate(data.get("constraints", ())):
            if isinstance(given, str) and self._refused_a_line:
                continue  # each refusal costs a search for suggestions
            if self._errors() >= (1 if self._context.effort.ran_out else _MOST_FAULTS_EACH):
                break
            so_far = Upgrade("", reading.effect, tuple(constraints)) if reading.effect else None
            for clause in self._constraints(given, index, so_far):
                constraints.append(clause)
                if reading.effect:
                    findings = check_constraints(reading.effect, constraints, catalog)
                    latest = [each for each in findings if each.about == len(constraints) - 1]
                    self._note(latest, "constraints", index)
        if isinstance(data["effect"], str) and self._entry.at().row:
            self._check_strays()
        if not reading.effect or self._errors():
            return None

        ordered = in_order(constraints, catalog)
        upgrade = Upgrade(
            aspect or sentence(Upgrade("", reading.effect, ordered), catalog),
            reading.effect,
            ordered,
            data.get("copies", 1),
            data.get("owner", ""),
            data.get("flavor", ""),
            data.get("category", ""),
            "; ".join(filter(None, (reading.note, *self._notes, data.get("note")))),
            picture,
        )
        for finding in check_stress(upgrade, data.get("stress", reading.stated_stress), catalog):
            stated_apart = finding.about == "stress" and "stress" in data
            self._note([finding], "stress" if stated_apart else "effect")
        if "track" in data:
            self._check_track(upgrade, data["track"])
        return upgrade

    def _errors(self) -> int:
        return sum(each.severity == "error" for each in self.problems)

    def _effect(self, aspect: str) -> tuple[str, Reading]:
        given = self._entry.data["effect"]
        if not isinstance(given, str):
            return aspect, Reading(self._clause(self._catalog.effects, "effect", "effect"))
        if aspect:
            reading = read_line(given, self._context, aspect)
        else:
            aspect, reading = read_named_line(given, self._context)
        self._note(reading.findings, "effect")
        return aspect, reading

    def _constraints(self, given: object, index: int, so_far: Upgrade | None) -> tuple[Clause, ...]:
        if not isinstance(given, str):
            clause = self._clause(self._catalog.constraints, "constraint", "constraints", index)
            return (clause,) if clause else ()
        reading = read_line(given, replace(self._context, with_effect=False, upgrade=so_far))
        if reading.stated_stress is not None:
            reading.findings.append(Finding("The stress is not a constraint. Give it as `stress`."))
        self._note(reading.findings, "constraints", index)
        self._notes.append(reading.note)
        self._refused_a_line = any(each.severity == "error" for each in reading.findings)
        return reading.constraints

    def _clause(self, kinds: Mapping[str, PartKind], noun: str, *path: Step) -> Clause | None:
        values = dict(self._entry.part(*path).data)
        name = values.pop("type")
        kind = kinds.get(name) or kinds.get(slug(name))
        if kind is None:
            choices = f" The {noun}s are {listed(list(kinds))}; --pack adds your own."
            message = f"There is no {noun} {quoted(name)}.{did_you_mean(name, kinds) or choices}"
            self._note([Finding(message)], *path, "type")
            return None
        clause, findings = make_clause(kind, values, self._catalog)
        for finding in findings:
            self._note([finding], *path, *([str(finding.about)] if finding.about in values else []))
        return clause

    def _check_strays(self) -> None:
        """In a hand-typed CSV, a comma in the effect pushes its constraint into the next column."""
        for key in ("owner", "category", "flavor"):
            text = self._entry.data.get(key, "")
            if 0 < len(text) <= _LONGEST_STRAY and _is_constraint(text, self._catalog):
                whole = f"{self._entry.data['effect']}, {text}"
                message = (
                    f"The {key} {quoted(text)} is a constraint, and would earn no discount here. "
                    f"Write the effect as {quoted(whole)}, with the quotes if this is a CSV file."
                )
                self._note([Finding(message)], key)

    def _check_track(self, upgrade: Upgrade, stated: str) -> None:
        """`track` is computed, but somebody may have set it, hoping to move the stress."""
        paying = price(upgrade, self._catalog).track
        if self._catalog.track_of(stated) != paying:
            message = (
                f"The track is given as {quoted(stated)}, but by the rules {paying.name} pays."
            )
            self._note([Finding(f"{message} The rules' is used.", severity="advice")], "track")

    def _note(self, findings: Iterable[Finding], *path: Step) -> None:
        for finding in findings:
            self.problems.append(finding.problem(self._entry.at(*path)))
