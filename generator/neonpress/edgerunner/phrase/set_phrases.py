"""The quick way to read a line: set phrases, such as a card's sentences, cover every word of it."""

from collections.abc import Sequence

from neonpress.core.text import quoted
from neonpress.edgerunner.phrase.drafts import Draft, Reading, judge, shared_out, text_of, values_of
from neonpress.edgerunner.phrase.grammar import grammar_of, kinds_meant
from neonpress.edgerunner.phrase.lexicon import Token
from neonpress.edgerunner.phrase.matcher import Cover
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Value
from neonpress.edgerunner.rules.validity import Finding

MOST_WORDS = 120


def read_set_phrases(line: str, catalog: Catalog, with_effect: bool = True) -> Reading | None:
    """The line's one sound reading, if it has one."""
    grammar = grammar_of(catalog)
    tokens = grammar.lexicon.tokens(line)
    if len(tokens) > MOST_WORDS + 1:
        return None
    symbols = tuple([meaning.symbol for meaning, _, _ in tokens])
    # Each card's flavor is tried as a constraint, and nearly all fail at their first words.
    if not with_effect and not grammar.matcher.reaches_end(symbols):
        return None
    covers = grammar.matcher.covers(symbols)
    readings = [_read(cover, tokens, line, catalog, with_effect) for cover in covers]
    if len(readings) == 1:
        return readings[0]
    # Of readings that agree, the last is kept: the one with the most cautions.
    by_cautions = sorted(filter(None, readings), key=lambda each: len(each.findings))
    distinct = {(each.effect, each.constraints): each for each in by_cautions}
    return distinct.popitem()[1] if len(distinct) == 1 else None


def _read(
    cover: Cover, tokens: Sequence[Token], line: str, catalog: Catalog, with_effect: bool
) -> Reading | None:
    effects: list[Draft] = []
    constraints: dict[str, Draft] = {}
    details, cautions = [], []
    stated, note, dangling = None, "", False
    for match in cover:
        entry = match.wordings
        if entry is None or entry.role == "refusal":
            return None
        if entry.caution:
            words = quoted(text_of(match.start, match.end, tokens, line))
            cautions.append(Finding(f"{words}: {entry.caution}", severity="warning"))
        if entry.role in ("lead", "joiner"):
            dangling = dangling or entry.role == "lead"
            continue
        values = values_of(match, tokens, line)
        if entry.role == "stated-stress":
            # "if stress is 0" is a condition, not a statement of the price.
            if dangling or stated is not None:
                return None
            stated = values.get("stress")
        elif entry.role == "detail":
            details.append(values)
        elif entry.role == "note":
            note = "; ".join(filter(None, (note, str(values.get("text", "")))))
        dangling = False
        for draft in shared_out(kinds_meant(entry, catalog), values):
            if isinstance(draft[0], EffectKind):
                effects.append(draft)
            elif constraints.setdefault(draft[0].id, draft) is not draft:
                return None
    effect = effects[0] if effects else None
    if dangling or len(effects) != with_effect or not all(_add(effect, each) for each in details):
        return None
    reading = judge(effect, list(constraints.values()), catalog)
    reading.stated_stress, reading.note = stated if isinstance(stated, int) else None, note
    reading.findings += cautions
    return reading if reading.sound else None


def _add(effect: Draft | None, detail: dict[str, Value]) -> bool:
    """False if the effect has no such parameter, or already has another value for it."""
    if effect is None:
        return False
    kind, values = effect
    return all(
        name in kind.parameters and values.setdefault(name, value) == value
        for name, value in detail.items()
    )
