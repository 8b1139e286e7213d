"""A line is read if exactly one legal upgrade explains all of it. Any other gets suggestions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from neonpress.core.text import quoted, slug
from neonpress.edgerunner.phrase.accounts import Account, search
from neonpress.edgerunner.phrase.drafts import Draft, Reading, judge, refused
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.phrase.lexicon import BREAK
from neonpress.edgerunner.phrase.pieces import (
    EFFECT,
    LINE,
    TYPE,
    Blank,
    Piece,
    covered,
    shape_of,
)
from neonpress.edgerunner.phrase.suggestions import Context, Offer
from neonpress.edgerunner.rules.kinds import PartKind, Value
from neonpress.edgerunner.rules.validity import Finding

# How much more than the likeliest an account may cost, to be accepted and to be its rival.
_SLACK, _CLOSE = 1, 2
# The search is bounded by a line's words, and by the numbers and names of the game among them.
_MOST_WORDS, _MOST_VALUES = 90, 20
_LETTERS_A_STEP = 2
# A middling price, to show where the table's own goes.
_CUSTOM_STRESS = 2


@dataclass(frozen=True, slots=True, eq=False)
class _Sense:
    """An account, with the line's own skills and numbers in its blanks."""

    account: Account
    effect: Draft | None
    constraints: list[Draft]
    reading: Reading

    @property
    def meaning(self) -> object:
        return self.reading.effect, self.reading.constraints


class TooLongError(Exception):
    pass


class Reader:
    def __init__(self, text: str, context: Context) -> None:
        self.text, self._context = text, context
        context.effort.spend(len(text) // _LETTERS_A_STEP)
        self.tokens = grammar_of(context.catalog).lexicon.tokens(text, context.skills)
        values = sum(bool(each.values) for each, _, _ in self.tokens)
        if len(self.tokens) > _MOST_WORDS or values > _MOST_VALUES:
            raise TooLongError
        self.line, found = search(shape_of(self.tokens, context.catalog), context.catalog)
        context.effort.spend(self.line.steps)
        self._has_effect = bool(found) and EFFECT in found[0].parts
        self._senses = [self._sense(e) for e in found if (EFFECT in e.parts) == context.with_effect]

    def sure(self) -> Reading | None:
        """The line's one legal reading, if it has one."""
        tied = self._tied()
        if not tied or (self._has_effect and not self._context.with_effect):
            return None
        first, reading = tied[0], tied[0].reading
        if first.account.unexplained or first.account.unsure or self._has_a_rival(first, tied):
            return None
        return reading if reading.effect or reading.constraints or reading.note else None

    def is_plainly_a_limit(self) -> bool:
        """Not so words that could as well be a name, such as "Party" or "Defense"."""
        if not (reading := self.sure()) or self.line.aside:
            return False
        words = [each for each, _, _ in self.tokens[1:-1]]
        telling = len(words) > 1 and any(each.values or "$opening" in each.symbol for each in words)
        return any(telling or slug(self.text).startswith(each.type) for each in reading.constraints)

    def refusal(self) -> Reading:
        """Why the line is not read, and what it may mean."""
        text, context = self.text.strip(), self._context
        if not text:
            return refused("The line is empty.")
        if self._has_effect and not context.with_effect:
            return refused(f"{quoted(text)} is an effect, not a constraint.")
        tied = self._tied()
        near = sorted(
            self._senses, key=lambda e: (e not in tied, e.account.cost, not e.reading.sound)
        )
        if not near or not (near[0].account.parts or near[0].account.unexplained):
            lacks = (
                "does not say what the upgrade does"
                if context.with_effect
                else "names no constraint"
            )
            fault = self._barred(range(len(self.tokens)), "custom")
            fault = fault or Finding(f"{quoted(text)} {lacks}.", "effect")
            return Reading(findings=[replace(fault, suggestions=context.suggest(self._custom()))])
        suggestions = context.suggest(self._offers(near)) or context.suggest(self._custom())
        return Reading(findings=[replace(self._fault(near), suggestions=suggestions)])

    def _sense(self, account: Account) -> _Sense:
        catalog = self._context.catalog
        drafts: dict[str, Draft] = {}
        parts = {
            part: {name: self._filled(value) for name, value in values.items()}
            for part, values in account.parts.items()
        }
        extras = parts.pop(LINE, {})
        for part, values in parts.items():
            name = str(values.pop(TYPE))
            kind = catalog.effects[name] if part == EFFECT else catalog.constraints[name]
            drafts[part] = kind, self._without_repeats(kind, values)
        effect, constraints = drafts.pop(EFFECT, None), list(drafts.values())
        reading = judge(effect, constraints, catalog)
        stress, reading.note = extras.get("stress"), str(extras.get("text", ""))
        reading.stated_stress = stress if isinstance(stress, int) else None
        return _Sense(account, effect, constraints, reading)

    def _filled(self, value: Value | Blank) -> Value:
        if not isinstance(value, Blank):
            return value
        meaning = self.tokens[value.start][0]
        if value.type in meaning.values and value.end - value.start == 1:
            return meaning.values[value.type]
        words = self._words(value.start, value.end)
        return words[1:-1] if "$quoted" in meaning.symbol else words

    def _without_repeats(self, kind: PartKind, values: dict[str, Value]) -> dict[str, Value]:
        """`a new severe slot that absorbs 4 shifts` says one thing twice."""

        def repeats(name: str) -> bool:
            other = values.get(kind.parameters[name].instead_of or "")
            slot = self._context.catalog.slots.get(str(other))
            return slot is not None and slot.shifts == values[name]

        return {name: values[name] for name in values if not repeats(name)}

    def _tied(self) -> list[_Sense]:
        """If the plain sense of the words breaks a rule, a far-fetched one will not do instead."""
        if not (legal := [each for each in self._senses if each.reading.sound]):
            return []
        first = self._senses[0].account
        plain = next((each.account for each in self._senses if not each.account.unsure), first)
        most = min(plain.cost + _SLACK, first.cost + _CLOSE)
        tied = [each for each in legal if each.account.cost == legal[0].account.cost <= most]
        return sorted(tied, key=lambda e: (len(e.account.unexplained), len(e.account.unsure)))

    def _has_a_rival(self, sense: _Sense, tied: list[_Sense]) -> bool:
        """Whether no whole word speaks for it over another reading, such as the skills swapped."""
        own = sense.account
        if others := [each.account.unsure for each in tied if each.meaning != sense.meaning]:
            # Words that are unsure by themselves may be made sure by the rest of the line.
            settled = any(each.account.unsure and each.meaning == sense.meaning for each in tied)
            if not (settled and all(others)):
                return True
        return any(
            each.account.cost <= own.cost + _CLOSE
            and each.reading.sound
            and each.meaning != sense.meaning
            and len(each.constraints) == len(sense.constraints)
            and (each.effect and each.effect[0]) == (sense.effect and sense.effect[0])
            and (
                not each.account.unsure
                or any(p.gaps for p in {*own.pieces} - {*each.account.pieces})
            )
            for each in self._senses
        )

    def _fault(self, near: Sequence[_Sense]) -> Finding:
        """One sentence on the words at fault."""
        first = near[0].account
        if barred := self._barred(first.unexplained):
            return barred
        if first.unexplained:
            words = quoted(self._stretches(first.unexplained, first.pieces)[0])
            if self._is_second(first):
                return Finding(f"{words} is a second effect, or a second constraint of one kind.")
            return Finding(f"{words} is not a constraint, so it can earn no discount.")
        for each in near:
            if each.account.unsure and each.account.cost == first.cost:
                piece = each.account.unsure[0]
                return Finding(
                    f"{quoted(self._words(piece.start, piece.end))}: {piece.entry.refusal}"
                )
        if not near[0].reading.sound:
            return next(each for each in near[0].reading.findings if each.severity == "error")
        return Finding(f"{quoted(self.text.strip())} could be meant in more than one way.")

    def _barred(self, places: Sequence[int], effect: str | None = None) -> Finding | None:
        """The reason of the first refusal at these places; with `effect`, of one that names it."""
        for each in self.line.refusals:
            if each.start in places and effect in (None, each.entry.effect):
                end = next(
                    i for i in range(each.end, len(self.tokens)) if i not in self.line.barred
                )
                return Finding(f"{quoted(self._words(each.start, end))}: {each.entry.refusal}")
        return None

    def _is_second(self, account: Account) -> bool:
        """Whether the unexplained words are a second effect or limit, which no note may grant."""
        left, line = set(account.unexplained), self.line
        effects = [e for e in line.pieces if e.entry.effect and e.entry.role == "clause"]
        return any(
            all(index in left or line.is_harmless(index) for index in range(each.start, each.end))
            and left.intersection(range(each.start, each.end))
            for each in (*line.limits, *(e for e in effects if e.end - e.start > 1))
            if not each.entry.refusal
        )

    def _offers(self, near: Sequence[_Sense]) -> Iterator[Offer]:
        """None if the effect is itself in question, since no note would mend that."""
        first, line = near[0], self.line
        left, pieces = first.account.unexplained, first.account.pieces
        effect = sorted(covered(e for e in pieces if any(part == EFFECT for part, _ in e.facts)))
        within = [i for i in left if effect and line.clause_of(effect[0]) < i < effect[-1]]
        # As in "my enemies get +2", but not in "when my enemies run I get +2".
        turned = any(line.has(i, "$weighty") for i in within) and not any(
            line.has(i, "$opening") for i in range(line.clause_of(within[0]), within[0] + 1)
        )
        lacking = effect and left and not first.reading.effect
        if turned or self._barred(left, "custom"):
            return
        if lacking and not any(line.has(i, "$number") for i in effect):
            return
        limits = [e for e in pieces if e.facts and all(p not in (EFFECT, LINE) for p, _ in e.facts)]
        # What follows an unexplained word may depend on it: "when they move".
        doubtful = [each for each in limits if line.word_before(each.start) in left]
        yield self._offer(first, doubtful)
        for each in near[1:]:
            twin = each.effect == first.effect or any(e.entry.effect for e in each.account.unsure)
            fits = each.reading.sound or each.account.cost == first.account.cost
            if twin and fits and each.account.unexplained == left and not doubtful:
                yield self._offer(each)
        shaky = {line.clause_of(index) for index in left}
        noted = [e for e in limits if e.entry.refusal or line.clause_of(e.start) in shaky]
        yield self._offer(first, noted)
        if within or (effect and not first.reading.effect):
            yield from self._custom()

    def _offer(self, sense: _Sense, noted: Sequence[Piece] = ()) -> Offer:
        """With the unexplained words, and those of the `noted` pieces, as a note."""
        account, places, why = sense.account, covered(noted), ""
        used = [each for each in account.pieces if each not in noted]
        if self._is_second(account):
            why = f"Without {quoted(self._stretches(account.unexplained, used)[0])}."
        else:
            places.update(account.unexplained)
        note = "; ".join(filter(None, (sense.reading.note, *self._stretches([*places], used))))
        kept = {part for each in used for part, _ in each.facts}
        return Offer(sense.effect, [e for e in sense.constraints if e[0].id in kept], note, why)

    def _custom(self) -> list[Offer]:
        text, custom = self.text.strip(), self._context.catalog.effects["custom"]
        if not self._context.with_effect:
            return [Offer(None, (), text)]
        why = "As a custom effect: change the base stress to what your table agrees."
        return [Offer((custom, {"text": text, "base_stress": _CUSTOM_STRESS}), (), "", why)]

    def _words(self, start: int, end: int) -> str:
        """The tokens from `start` to before `end`, as they were typed."""
        return self.text[self.tokens[start][1] : self.tokens[end - 1][2]]

    def _stretches(self, places: Sequence[int], used: Sequence[Piece]) -> list[str]:
        """The words at these places, with the small words that belong to them: `at night`."""
        line, taken = self.line, covered(each for each in used if each.facts) - {*places}
        stops = [i for i in range(len(self.tokens)) if i in taken or line.has(i, BREAK)]
        found = []
        for before, after in pairwise(stops):
            if inside := [i for i in range(before + 1, after) if i in places]:
                own = (i for i in range(before + 1, inside[0]) if line.has(i, "$opening"))
                start = before + 1 if line.has(before, BREAK) else next(own, inside[0])
                end = after if line.has(after, BREAK) else inside[-1] + 1
                found.append(
                    self.text[self.tokens[start - 1][2] : self.tokens[end - 1][2]].strip(" -'")
                )
        return found or [self.text.strip()] * bool(places)
