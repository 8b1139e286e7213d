"""A line in a player's own words: read if exactly one legal upgrade explains it, else answered
with suggestions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neonpress.core.text import quoted
from neonpress.edgerunner.phrase.accounts import Account, accounts
from neonpress.edgerunner.phrase.drafts import Reading
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.phrase.pieces import EFFECT, LINE, Line, Piece, covered
from neonpress.edgerunner.phrase.suggestions import Context, Offer, offer_of
from neonpress.edgerunner.rules.validity import Finding

# How much more than the likeliest an account may cost, to be accepted, to be its rival, and to be
# suggested.
_SLACK, _CLOSE, _NEARLY = 1, 2, 8
# The search is bounded by a line's words, and by the numbers and names of the game among them.
_MOST, _MOST_FOR_CONSTRAINTS = (70, 16), (30, 8)
_LETTERS_A_STEP = 2
# A middling price, to show where the table's own goes.
_CUSTOM_STRESS = 2


def read_own_words(text: str, context: Context) -> Reading:
    catalog = context.catalog
    context.effort.spend(len(text) // _LETTERS_A_STEP)
    tokens = grammar_of(catalog).lexicon.tokens(text)[1:]
    most_words, most_values = _MOST if context.with_effect else _MOST_FOR_CONSTRAINTS
    if len(tokens) > most_words or sum(bool(each.values) for each, _, _ in tokens) > most_values:
        return refused(f"{quoted(text)} says too much to be read, so write it more briefly.")
    line = Line(text, catalog, context.effort)
    found: list[Account] = []
    for account in accounts(line, catalog, context.effort):
        if found and account.cost > found[0].cost + _NEARLY:
            break
        if bool(account.effect) == context.with_effect:
            found.append(account)
        elif account.effect and not found:
            return refused(f"{quoted(text)} is an effect, not a constraint.")
    if not found:
        return _no_effect(text, context)
    legal = [each for each in found if each.reading.sound]
    # If the plain sense of the words breaks a rule, a far-fetched one will not do instead.
    plain = next((each for each in found if not each.doubts), found[0])
    most = min(plain.cost + _SLACK, found[0].cost + _CLOSE)
    tied = [each for each in legal if each.cost == legal[0].cost <= most]
    tied.sort(key=lambda each: (len(each.unexplained), len(each.doubts)))
    sure = {_meaning(each) for each in tied if not each.doubts}
    doubted = {_meaning(each) for each in tied if each.doubts}
    alone = len(sure) == 1 and (not doubted or sure <= doubted)
    if alone and not tied[0].unexplained and not _has_a_rival(tied[0], legal):
        reading = tied[0].reading
        if context.with_effect or reading.constraints or reading.note:
            reading.findings += _warnings(tied[0], line, context)
            return reading
        return refused(f"{quoted(text)} names no constraint.")
    near = sorted(found, key=lambda each: (each not in tied, each.cost, not each.reading.sound))
    offers = [_offer(each, line) for each in near if _as_full(each, near[0])]
    offers += _other_offers(near[0], line)
    return Reading(findings=[replace(_fault(near, line), suggestions=context.suggest(offers))])


def refused(message: str) -> Reading:
    return Reading(findings=[Finding(message)])


def _meaning(account: Account) -> object:
    return account.reading.effect, account.reading.constraints


def _has_a_rival(account: Account, legal: Sequence[Account]) -> bool:
    """Whether no whole word speaks for it over another reading, such as the skills swapped."""
    return any(
        each.cost <= account.cost + _CLOSE
        and len(each.constraints) == len(account.constraints)
        and (each.effect and each.effect[0]) == (account.effect and account.effect[0])
        and _meaning(each) != _meaning(account)
        and (not each.doubts or any(one.gaps for one in {*account.pieces} - {*each.pieces}))
        for each in legal
    )


def _as_full(account: Account, likeliest: Account) -> bool:
    return account.reading.sound or account.cost == likeliest.cost


def _no_effect(text: str, context: Context) -> Reading:
    if not text.strip():
        return refused("The line is empty.")
    offers = []
    if context.with_effect and (custom := context.catalog.effects.get("custom")):
        why = "As a custom effect: change the base stress to what your table agrees."
        offers = [
            Offer((custom, {"text": text.strip(), "base_stress": _CUSTOM_STRESS}), (), "", why)
        ]
    lacks = "does not say what the upgrade does" if context.with_effect else "names no constraint"
    message = f"{quoted(text.strip())} {lacks}."
    return Reading(findings=[Finding(message, "effect", suggestions=context.suggest(offers))])


def _fault(near: Sequence[Account], line: Line) -> Finding:
    """One sentence on the words at fault."""
    first = near[0]
    if doubts := next(
        (each.doubts for each in near if each.doubts and each.cost == first.cost), []
    ):
        reason = doubts[0].entry.refusal.replace("{constraints}", "").strip()
        return Finding(f"{quoted(_words(doubts[0], line))}: {reason}")
    if first.unexplained:
        words = quoted(line.stretches(first.unexplained, first.pieces)[0])
        if _is_second(first, line):
            return Finding(f"{words} is a second effect, or a second constraint of one kind.")
        return Finding(f"{words} is not a constraint, so it can earn no discount.")
    if not first.reading.sound:
        return next(each for each in first.reading.findings if each.severity == "error")
    shared = set(first.pieces).intersection(*(each.pieces for each in near[1:2]))
    differing = (piece for each in near[:2] for piece in each.pieces if piece not in shared)
    words = next((_words(piece, line) for piece in differing), line.text)
    return Finding(f"{quoted(words)} could be meant in more than one way.")


def _is_second(account: Account, line: Line) -> bool:
    """Whether the unexplained words are a second effect or limit, which a note must not grant."""
    left = set(account.unexplained)
    rivals = (*line.limits, *(each for each in line.effects if each.start in line.firm))
    return any(
        all(index in left or line.is_harmless(index) for index in range(each.start, each.end))
        and left.intersection(range(each.start, each.end))
        for each in rivals
        if not each.entry.refusal
    )


def _offer(account: Account, line: Line, noted: Sequence[Piece] = ()) -> Offer:
    noted = [*noted, *(each for each in account.doubts if not each.facts)]
    places = [index for each in noted for index in range(each.start, each.end)]
    used = [each for each in account.pieces if each not in noted]
    why = ""
    if _is_second(account, line):
        why = f"Without {quoted(line.stretches(account.unexplained, used)[0])}."
    else:
        places += account.unexplained
    note = "; ".join(filter(None, (account.reading.note, *line.stretches(places, used))))
    kept = {part for each in used for part, _ in each.facts}
    constraints = [each for each in account.constraints if each[0].id in kept]
    return Offer(account.effect, constraints, note, why)


def _other_offers(account: Account, line: Line) -> Iterator[Offer]:
    """With the doubtful limits as a note, and with the unexplained words as mere description."""
    shaky = {line.clause_of(index) for index in account.unexplained}
    limits = [
        each
        for each in account.pieces
        if all(part not in (EFFECT, LINE) for part, _ in each.facts)
        and (each.entry.refusal or (each.facts and line.clause_of(each.start) in shaky))
    ]
    yield _offer(account, line, limits)
    if account.unexplained and not account.doubts:
        words = quoted("; ".join(line.stretches(account.unexplained, account.pieces)))
        yield Offer(account.effect, account.constraints, account.reading.note, f"Without {words}.")


def _warnings(account: Account, line: Line, context: Context) -> Iterator[Finding]:
    used = covered(account.pieces)
    for piece in account.pieces:
        if piece.entry.caution:
            yield Finding(f"{quoted(_words(piece, line))}: {piece.entry.caution}", None, "warning")
        for index in range(piece.start, piece.end) if piece.facts else ():
            if guess := line.tokens[index][0].guess:
                typed = line.words(index, index + 1)
                yield Finding(f"{quoted(typed)} is read as {quoted(guess)}.", None, "warning")
    # Description that runs into the effect is the usual way to talk. Any other could be a limit.
    effect = min((each.start for each in account.pieces if each in line.effects), default=0)
    own = range(line.clause_of(effect), effect)
    if apart := [i for i in sorted(line.aside - used) if not (i in own or line.is_harmless(i))]:
        words = "; ".join(line.stretches(apart, account.pieces))
        offer = replace(offer_of(account.reading, context.catalog), note=words)
        message = f"{quoted(words)} is taken for description, and does not change the price."
        yield Finding(message, None, "warning", context.suggest([offer]))


def _words(piece: Piece, line: Line) -> str:
    return line.words(piece.start, piece.end)
