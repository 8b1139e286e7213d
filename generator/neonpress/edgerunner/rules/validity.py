"""Whether an effect and its constraints make a legal upgrade, however they were written."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from neonpress.core.problems import NOWHERE, Location, Problem, Severity, Suggestion
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.dice import hit_chance
from neonpress.edgerunner.rules.kinds import Parameter, PartKind, Value
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.edgerunner.rules.wording import placeholder

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_QUOTES = frozenset('"“”„')
LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Finding:
    """A problem, and the parameter's name or the constraint's index that it is about.

    The `hint` follows the message, unless there are suggestions to show the way.
    """

    message: str
    about: str | int | None = None
    severity: Severity = "error"
    suggestions: tuple[Suggestion, ...] = ()
    hint: str = ""

    def problem(self, location: Location = NOWHERE) -> Problem:
        message = self.message if self.suggestions else self.message + self.hint
        return Problem(message, location, self.severity, self.suggestions)


class _BadValue(Exception):
    pass


def make_clause(
    kind: PartKind, given: Mapping[str, Value], catalog: Catalog
) -> tuple[Clause | None, list[Finding]]:
    """The clause with each value in its one spelling; None if any finding is an error."""
    findings = [_unknown(name, kind) for name in given if name not in kind.parameters]
    values: dict[str, Value] = {}
    for name, parameter in kind.parameters.items():
        if name in given:
            try:
                values[name] = _read(given[name], parameter, catalog)
            except _BadValue as bad:
                findings.append(Finding(str(bad), name))
    # What is missing or surplus depends on the other values, so it waits until they are sound.
    findings = findings or list(_check_presence(kind, values, catalog))
    clause = None if findings else Clause(kind.id, tuple(values.items()))
    for name, value in values.items():
        if kind.parameters[name].type == "skill" and not catalog.skill(str(value)):
            findings.append(Finding(unlisted_skill(str(value), catalog), name, "advice"))
    return clause, findings


def unlisted_skill(name: str, catalog: Catalog) -> str:
    suggestion = did_you_mean(name, [skill.name for skill in catalog.skills.values()])
    advice = suggestion or " If your table uses it, a pack can add it."
    return f"{quoted(name)} is not on the skill list, so it is kept as typed.{advice}"


def check_constraints(
    effect: Clause, constraints: Sequence[Clause], catalog: Catalog
) -> list[Finding]:
    """Errors for a kind of constraint used twice, and for any that the effect cannot have."""
    findings = []
    seen = set()
    effect_kind = catalog.effects[effect.type]
    for index, constraint in enumerate(constraints):
        kind = catalog.constraints[constraint.type]
        if constraint.type in seen:
            message = (
                f"The constraint {quoted(kind.title)} appears twice, and each kind can appear "
                'once. Keep one: "A or B" is two upgrades.'
            )
            findings.append(Finding(message, index))
        seen.add(constraint.type)
        for rule in effect_kind.forbids:
            if rule.constraint == constraint.type and (
                rule.when is None
                or placeholder(rule.when, effect, effect_kind, catalog)
                or placeholder(rule.when, constraint, kind, catalog)
            ):
                fix = f"Remove the constraint {quoted(kind.title)}: it can earn no discount here."
                findings.append(Finding(rule.reason, index, hint=f" {fix}"))
    return findings


def in_order(constraints: Sequence[Clause], catalog: Catalog) -> tuple[Clause, ...]:
    if len(constraints) < 2:
        return tuple(constraints)
    order = list(catalog.constraints)
    return tuple(sorted(constraints, key=lambda each: order.index(each.type)))


def check_stress(upgrade: Upgrade, stated: int | None, catalog: Catalog) -> list[Finding]:
    """Advice on a stated stress that is not the rule's, and on an upgrade with no risk."""
    cost = price(upgrade, catalog)
    findings = []
    if stated is not None and stated != cost.stress:
        message = f"The stress is given as {stated}, but the rules make it {cost.working}."
        findings.append(Finding(f"{message} The rules' is used.", "stress", "advice"))
    if not hit_chance(cost.stress):
        message = f"At stress {cost.stress} this upgrade can never cause a hit."
        findings.append(Finding(f"{message} Check that your table allows that.", None, "advice"))
    return findings


def _unknown(name: str, kind: PartKind) -> Finding:
    names = list(kind.parameters)
    takes = f" It takes {listed(names)}." if names else " Remove it."
    return Finding(f"{kind.title} has no {quoted(name)}.{did_you_mean(name, names) or takes}", name)


def _read(value: Value, parameter: Parameter, catalog: Catalog) -> Value:
    if parameter.type == "number":
        return _read_number(value, parameter)
    if parameter.type == "text":
        return str(value)
    if parameter.choices:
        return _read_choice(str(value), parameter, catalog)
    if parameter.type == "skill" and (skill := catalog.skill(str(value))):
        return skill.name
    name = " ".join(str(value).split())
    if not name or len(name) > LONGEST_NAME or not _QUOTES.isdisjoint(name):
        rule = f"A name has 1 to {LONGEST_NAME} letters, and no quotation marks inside it."
        raise _BadValue(f"{parameter.question} {rule}")
    return name


def _read_number(value: Value, parameter: Parameter) -> int:
    title = parameter.title.lower()
    if isinstance(value, str) and not _WHOLE_NUMBER.fullmatch(value.strip()):
        raise _BadValue(f"The {title} is a whole number {_span(parameter)}, not {quoted(value)}.")
    number = int(value)
    if number > parameter.maximum:
        bound = f"at most {_shown(parameter.maximum, parameter)}"
    elif number < parameter.minimum:
        bound = f"at least {_shown(parameter.minimum, parameter)}"
    else:
        return number
    raise _BadValue(f"The {title} is {bound}. Choose a number {_span(parameter)}.")


def _read_choice(value: str, parameter: Parameter, catalog: Catalog) -> str:
    if value in parameter.choices:
        return value
    key = skill_key(value)
    terms = catalog.terms(parameter.type)
    for choice, label in parameter.choices.items():
        aliases = terms[choice].aliases if choice in terms else ()
        if key in map(skill_key, (choice, label, *aliases)):
            return choice
    if parameter.type == "action" and key in terms:
        raise _BadValue(
            f"An upgrade cannot be limited to the {key} action, which brings no roll and no "
            'stress of its own. For an effect that arrives then, write "delayed".'
        )
    suggestion = did_you_mean(value, parameter.choices)
    asked = parameter.question + _answers(parameter)
    raise _BadValue(f"{asked} {quoted(value)} is not one of those.{suggestion}")


def _is(value: Value | None, wanted: Value, catalog: Catalog) -> bool:
    """A skill also answers to its id, so that a pack can rename Humanity."""
    skill = catalog.skill(str(value))
    return skill_key(str(wanted)) in map(skill_key, (str(value), skill.id if skill else ""))


def _check_presence(
    kind: PartKind, values: Mapping[str, Value], catalog: Catalog
) -> Iterator[Finding]:
    stand_ins = {p.instead_of for p in kind.parameters.values() if p.name in values}
    for name, parameter in kind.parameters.items():
        wanted = not parameter.only_when or all(
            _is(values.get(other), value, catalog) for other, value in parameter.only_when.items()
        )
        if name not in values:
            if wanted and not (parameter.optional or parameter.instead_of or name in stand_ins):
                example = parameter.example or kind.example
                hint = f' For example: "{example}".' if example else ""
                yield Finding(parameter.question, name, hint=_answers(parameter) + hint)
        elif not wanted:
            case = listed(
                [
                    f"the {kind.parameters[o].title.lower()} is {v}"
                    for o, v in parameter.only_when.items()
                ]
            )
            yield Finding(
                f"The {parameter.title.lower()} is given only when {case}. Remove it.", name
            )
        elif parameter.instead_of in values:
            yield Finding(f"Give the {parameter.instead_of} or the {name}, not both.", name)
        elif parameter.differs_from and values.get(parameter.differs_from) == values[name]:
            other = kind.parameters[parameter.differs_from].title.lower()
            yield Finding(f"The {parameter.title.lower()} must differ from the {other}.", name)


def _answers(parameter: Parameter) -> str:
    if parameter.type == "number":
        return f" Give a number {_span(parameter)}."
    if parameter.choices:
        shown = parameter.choices if parameter.type == "choice" else parameter.choices.values()
        return f" Choose {listed(list(shown), 'or')}."
    return ""


def _span(parameter: Parameter) -> str:
    return f"from {_shown(parameter.minimum, parameter)} to {_shown(parameter.maximum, parameter)}"


def _shown(number: int, parameter: Parameter) -> str:
    return f"{number:+}" if parameter.name == "boost" else str(number)
