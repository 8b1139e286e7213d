"""Verge's dice for the command line and the API: rolls, conflicts and exact odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Annotated, NotRequired, TypedDict

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.models import as_data
from neonpress.core.numbers import Chance, chance_data, percent
from neonpress.core.problems import InputError, Problem, Refusal
from neonpress.core.replies import RuleId, Seed, Summary
from neonpress.core.seeds import seeded
from neonpress.core.text import counted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_for
from neonpress.verge.rules import dice
from neonpress.verge.rules.dice import Margin, Narrator, Roll, Winner, digits, victory
from neonpress.verge.rules.odds import conflict_odds, strength_odds

_Faces = Sequence[Annotated[int, "One die.", {"minimum": 1, "maximum": 6}]]


class Reason(TypedDict):
    """Why the rules forbid something."""

    reason: Annotated[str, "One sentence."]
    rule: RuleId


class Dice(TypedDict):
    dice: Annotated[_Faces, "Every die as it ends up, in rising order."]
    signal: Annotated[_Faces, "The matching dice."]
    noise: Annotated[_Faces, "The rest."]
    strength: Annotated[int, "How many dice are in the signal."]
    frequency: Annotated[int, "The face that they show."]


class _Barred(TypedDict, total=False):
    cannot_amplify: Annotated[
        Reason, "Why one more amplification is not open to this side. Left out if it is."
    ]


class SideRoll(Dice, _Barred):
    """One side's roll."""

    earlier: Annotated[Sequence[_Faces], "The dice before each amplification.", "One throw."]
    may_choose: Annotated[
        bool,
        "Whether another face may still be chosen as the signal: only until somebody amplifies.",
    ]


class Rolled(SideRoll):
    seed: Seed
    summary: Summary


class Settled(TypedDict):
    player: Annotated[SideRoll, "The player's roll."]
    opponent: Annotated[SideRoll, "The opponent's roll."]
    winner: Winner
    narrator: Narrator
    margin: Margin
    seed: Seed
    summary: Summary


class Strength(Chance):
    """One strength."""

    strength: Annotated[int, "Dice in the signal."]


class Odds(TypedDict):
    pool: Annotated[int, "The player's dice."]
    amplify: Annotated[int, "Times that she amplifies."]
    strengths: Annotated[list[Strength], "The chance of each strength, weakest first."]
    against: Annotated[NotRequired[int], "The opponent's dice."]
    opponent_amplify: Annotated[NotRequired[int], "Times that the opponent amplifies."]
    stronger: Annotated[NotRequired[Fraction], "The player's signal is the stronger."]
    tied: Annotated[NotRequired[Fraction], "The strengths are equal."]
    win: Annotated[NotRequired[Fraction], "The player wins, on strength or on frequency."]
    summary: Summary


def roll(content: Content, request: Document, limits: Limits = LOCAL) -> Rolled:
    """POST /v1/verge/rolls."""
    most = catalog_for(content, request).options.max_amplifies
    seed, rng = seeded(request.data.get("seed"))
    rolls = [_first_roll(request, rng)]
    if "amplify" in request.data or "rerolls" in request.data:
        rolls += _amplified(rolls[0], _rerolls(request, None, most), rng)
    side = _side(rolls, len(rolls) == 1, None, most)
    return {**side, "seed": seed, "summary": f"Rolled {_told(side)}."}


def conflict(content: Content, request: Document, limits: Limits = LOCAL) -> Settled:
    """POST /v1/verge/conflicts."""
    most = catalog_for(content, request).options.max_amplifies
    seed, rng = seeded(request.data.get("seed"))
    player, opponent = request.part("player"), request.part("opponent")
    ours, theirs = [_first_roll(player, rng)], [_first_roll(opponent, rng)]
    our_rerolls = _rerolls(player, None, most)
    their_rerolls = _rerolls(opponent, len(our_rerolls), most)
    # A source each, so that a replay with one more amplification leaves every other die alone.
    ours += _amplified(ours[0], our_rerolls, Random(rng.random()))
    theirs += _amplified(theirs[0], their_rerolls, Random(rng.random()))
    result = dice.compare(ours[-1], theirs[-1])
    also = "and" if result.narrator == result.winner else f"and the {result.narrator}"
    choosing = len(ours) == len(theirs) == 1
    return {
        "player": _side(ours, choosing, None, most),
        "opponent": _side(theirs, choosing, len(ours) - 1, most),
        "winner": result.winner,
        "narrator": result.narrator,
        "margin": result.margin,
        "seed": seed,
        "summary": (
            f"Signal {digits(ours[-1].signal)} against {digits(theirs[-1].signal)}: "
            f"the {result.winner} {victory(result.margin)} {also} narrates."
        ),
    }


def odds(content: Content, request: Document, limits: Limits = LOCAL) -> Odds:
    """GET /v1/verge/odds."""
    data, most = request.data, catalog_for(content, request).options.max_amplifies
    pool, against = data["pool"], data.get("against")
    times, their_times = int(data.get("amplify", 0)), data.get("opponent_amplify", 0)
    if their_times and against is None:
        message = "There is no opponent to amplify: give the pool to roll against."
        raise InputError(Problem(message, request.at("opponent_amplify")))
    dice.check_amplifying(times, None, most)
    dice.check_amplifying(their_times, times, most)
    strengths = strength_odds(pool, times)
    rows: list[Strength] = [{"strength": n, **chance_data(each)} for n, each in strengths.items()]
    ours = _pool_text(pool, times)
    if against is None:
        likeliest = max(strengths, key=strengths.__getitem__)
        summary = f"{ours}: most often strength {likeliest} ({percent(strengths[likeliest])})."
        return {"pool": pool, "amplify": times, "strengths": rows, "summary": summary}
    chances = conflict_odds(pool, against, times, their_times)
    return {
        "pool": pool,
        "amplify": times,
        "strengths": rows,
        "against": against,
        "opponent_amplify": their_times,
        "stronger": chances.stronger,
        "tied": chances.tied,
        "win": chances.win,
        "summary": f"{ours} against {_pool_text(against, their_times)}: "
        f"{percent(chances.win)} to win.",
    }


def reason_of(refusal: Refusal) -> Reason:
    return {"reason": refusal.reason, "rule": refusal.rule}


@as_data.register
def _dice_data(lying: Roll) -> Dice:
    return {
        "dice": list(lying.dice),
        "signal": list(lying.signal),
        "noise": list(lying.noise),
        "strength": lying.strength,
        "frequency": lying.frequency,
    }


def _first_roll(side: Document, rng: Random) -> Roll:
    data = side.data
    if "dice" not in data:
        return dice.roll(data["pool"], rng, data.get("frequency"))
    faces = dice.faces_of(data["dice"])
    if data.get("pool", len(faces)) != len(faces):
        message = f"The pool is {data['pool']}, but {len(faces)} are given. Send pool or dice."
        raise InputError(Problem(message, side.at("dice")))
    return dice.read_roll(faces, data.get("frequency"))


def _rerolls(side: Document, players_times: int | None, most: int) -> list[Sequence[int] | None]:
    """For each amplification, the faces thrown at the table, or None to roll them here."""
    thrown: list[Sequence[int] | None] = list(map(dice.faces_of, side.data.get("rerolls", ())))
    times = int(side.data.get("amplify", len(thrown)))
    if times < len(thrown):
        message = f"There are more rerolls than the {times} that amplify asks for."
        raise InputError(Problem(message, side.at("rerolls")))
    dice.check_amplifying(times, players_times, most)
    return thrown + [None] * (times - len(thrown))


def _amplified(lying: Roll, rerolls: list[Sequence[int] | None], rng: Random) -> Iterator[Roll]:
    for faces in rerolls:
        if faces is None and not lying.noise:
            return
        lying = dice.amplify(lying, rng if faces is None else faces)
        yield lying


def _side(rolls: list[Roll], choosing: bool, players_times: int | None, most: int) -> SideRoll:
    dice_data, earlier = _dice_data(rolls[-1]), [lying.dice for lying in rolls[:-1]]
    refusal = next(dice.against_times(len(rolls), players_times, most), None)
    if not dice_data["noise"]:
        refusal = Refusal("Every die is signal: there is no noise to reroll.", "verge.amplify")
    barred: _Barred = {"cannot_amplify": reason_of(refusal)} if refusal else {}
    return {**dice_data, "earlier": earlier, "may_choose": choosing, **barred}


def _told(side: SideRoll) -> str:
    story = ", amplified to ".join(map(digits, [*side["earlier"], side["dice"]]))
    scores = f"strength {side['strength']}, frequency {side['frequency']}"
    return f"{story}: signal {digits(side['signal'])}, {scores}"


def _pool_text(pool: int, times: int) -> str:
    return counted(pool, "die", "dice") + (f" amplified {counted(times, 'time')}" if times else "")
