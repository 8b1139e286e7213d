"""Lines to offer in place of one that is not read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from neonpress.core.problems import Suggestion
from neonpress.core.text import listed, quoted
from neonpress.edgerunner.phrase.drafts import Draft, Reading, draft_of, judge
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import Value
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.validity import check_constraints, make_clause
from neonpress.edgerunner.rules.wording import constraint_sentence, sentence

MOST = 4
_MOST_TRIED = 12
_STEPS_A_TRY = 40
_NO_QUOTES = str.maketrans(dict.fromkeys('"“”„', "'"))


@dataclass(frozen=True, slots=True)
class Offer:
    """What a line may mean. It need not be legal yet."""

    effect: Draft | None
    constraints: Sequence[Draft]
    note: str = ""
    why: str = ""


@dataclass(frozen=True, slots=True)
class Context:
    """What is around a line: the `name` before it or, if it holds constraints alone, the
    `upgrade` that they are for; and the `skills` of its character that are not on the list."""

    catalog: Catalog
    with_effect: bool = True
    name: str = ""
    upgrade: Upgrade | None = None
    skills: tuple[str, ...] = ()
    effort: Effort = field(default_factory=Effort)

    def suggest(self, offers: Iterable[Offer]) -> tuple[Suggestion, ...]:
        found: dict[str, Suggestion] = {}
        mended = (each for offer in offers for each in _mended(offer, self.catalog))
        for offer in islice(mended, _MOST_TRIED):
            if len(found) == MOST or self.effort.left < _STEPS_A_TRY:
                break
            self.effort.spend(_STEPS_A_TRY)
            if suggestion := self._suggestion(offer):
                found.setdefault(suggestion.line, suggestion)
        return tuple(found.values())

    def _suggestion(self, offer: Offer) -> Suggestion | None:
        catalog = self.catalog
        meant = judge(offer.effect, offer.constraints, catalog)
        if not meant.sound or bool(meant.effect) != self.with_effect:
            return None
        line = self._written(meant, offer)
        if meant.effect:
            upgrade = Upgrade("", meant.effect, meant.constraints)
        elif self.upgrade and line:
            constraints = (*self.upgrade.constraints, *meant.constraints)
            upgrade = replace(self.upgrade, constraints=constraints)
            if check_constraints(upgrade.effect, constraints, catalog):
                return None
        else:
            return None
        titles = [catalog.constraints[each.type].title.lower() for each in meant.constraints]
        why = offer.why or (f"Read as {listed(titles)}." if titles else "With no constraint.")
        if offer.note:
            why = f"{offer.why} {quoted(offer.note)} is a note on the card, with no discount."
        named = f"{self.name}: {line}" if self.name else line
        return Suggestion(named, price(upgrade, catalog).stress, why.strip())

    def _written(self, meant: Reading, offer: Offer) -> str:
        catalog, forms = self.catalog, grammar_of(self.catalog).forms
        parts = [constraint_sentence(each, catalog).rstrip(".") for each in meant.constraints]
        if meant.effect and meant.effect.type in forms:
            parts.insert(0, _filled(forms[meant.effect.type], dict(meant.effect.values)))
        elif meant.effect:
            parts = [sentence(Upgrade("", meant.effect, meant.constraints), catalog).rstrip(".")]
        if offer.note:
            parts.append(_filled(forms["note"], {"text": offer.note}))
        return ", ".join(parts)


def offer_of(reading: Reading, catalog: Catalog) -> Offer:
    effect = draft_of(reading.effect, catalog, effect=True) if reading.effect else None
    return Offer(effect, [draft_of(each, catalog) for each in reading.constraints], reading.note)


def in_quotes(text: str) -> str:
    return f'"{text.translate(_NO_QUOTES)}"'


def _filled(form: str, values: dict[str, Value]) -> str:
    for name, value in values.items():
        form = form.replace(f"{{{name}}}", str(value).translate(_NO_QUOTES))
    return form


def _mended(offer: Offer, catalog: Catalog) -> Iterator[Offer]:
    """The offer with each way to fill what it lacks, and without what the rules forbid."""
    effects: Iterable[tuple[Draft | None, str]] = [(None, "")]
    if offer.effect:
        effects = _completed(offer.effect, catalog)
    for effect, why in effects:
        ways = [Offer(effect, (), offer.note, f"{offer.why} {why}".strip())]
        for draft in offer.constraints:
            legal: list[tuple[Draft | None, str]] = [
                (each, why)
                for each, why in _completed(draft, catalog)
                if judge(effect, [each], catalog).sound
            ]
            dropped = f"Without the constraint {quoted(draft[0].title)}."
            ways = [
                replace(
                    way,
                    constraints=(*way.constraints, each) if each else way.constraints,
                    why=f"{way.why} {why}".strip(),
                )
                for way in ways
                for each, why in legal or [(None, dropped)]
            ][:MOST]
        yield from ways


def _completed(draft: Draft, catalog: Catalog, why: str = "") -> Iterator[tuple[Draft, str]]:
    """Each sound clause that differs from the draft only where that is at fault, and how."""
    kind, values = draft
    clause, findings = make_clause(kind, values, catalog)
    if clause:
        yield draft, why.strip()
        return
    parameter = kind.parameters.get(str(findings[0].about))
    if parameter is None:
        return
    name, given = parameter.name, values.get(parameter.name)
    options: list[Value] = list(parameter.choices)
    if parameter.type == "number":
        span = range(parameter.minimum, parameter.maximum + 1)
        # After one question has been answered, the least number stands for them all.
        options = list(span[: 1 if why else MOST - 1])
        if isinstance(given, int):
            # Too much may be meant as the most; less than nothing is no boost at all.
            options = [span[-1]] if given > span[-1] else []
    if given is not None and (given in options or not options):
        rest = {key: value for key, value in values.items() if key != name}
        if make_clause(kind, rest, catalog)[0]:
            yield (kind, rest), f"Without the {parameter.title.lower()}."
        return
    for option in options:
        told = f"{why} {parameter.title}: {parameter.choices.get(str(option), option)}."
        yield from _completed((kind, values | {name: option}), catalog, told)
