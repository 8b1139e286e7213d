"""Free dice: rolls that change nothing, and that the whole table sees."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from neonpress.core.data import Data
from neonpress.core.models import as_data
from neonpress.core.problems import InputError, Problem, Refusal
from neonpress.core.text import counted
from neonpress.edgerunner.services.rolls import throw
from neonpress.reading.document import Document
from neonpress.tables import access, history
from neonpress.tables.actions.draft import Draft, Handler
from neonpress.tables.cards import only
from neonpress.tables.errors import Forbidden, Stale
from neonpress.tables.sheet import game_of
from neonpress.tables.state import edited
from neonpress.tables.views import recent
from neonpress.verge.services.dice import conflict, roll

_FIELDS = {
    "verge": ("pool", "dice", "frequency", "amplify", "rerolls", "against", "roll", "side"),
    "edgerunner": ("skill", "stress"),
}
_LYING = ("dice", "signal", "noise", "strength", "frequency")


def roll_dice(draft: Draft, entry: Document) -> None:
    game = entry.data["game"]
    for key in entry.data.keys() - {"type", "game", *_FIELDS[game]}:
        raise InputError(Problem(f'A roll for {game.title()} has no "{key}".', entry.at(key)))
    if typed := bool(entry.data.get("dice") or entry.data.get("rerolls")):
        access.check_typed_dice(draft.parts)
    event = {"type": "roll", "game": game, "thrown_by": "table" if typed else "server"}
    if game == "verge":
        event |= _signal(draft, entry)
    else:
        event["result"] = as_data(throw(draft.content, entry))
        event["dice"] = event["result"]["dice"]
    del event["result"]["seed"]
    told = event["result"]["summary"].removeprefix("Rolled ")
    if "against" in event:
        ours, theirs = (len(event[side]["dice"]) for side in ("roll", "against"))
        going_on = "on with " if "step" in event else ""
        told = f"{going_on}{counted(ours, 'die', 'dice')} against {theirs}. {told}"
    draft.events.append(event | {"text": f"{draft.holder} rolls {told}"})


def _signal(draft: Draft, entry: Document) -> Data:
    asked, event = entry.data, {}
    if "roll" in asked:
        earlier = _earlier(draft, entry)
        asked = _either_going_on(earlier["result"], entry)
        event["step"] = entry.data["roll"]
        if earlier["thrown_by"] == "table":
            event["thrown_by"] = "table"
    elif not asked.keys() & {"pool", "dice"}:
        raise InputError(Problem('Give a "pool" to roll, or the "dice" thrown.', entry.at()))
    elif "side" in asked:
        raise InputError(Problem('A "side" goes on with a "roll".', entry.at("side")))
    elif "against" in asked:
        asked = {"player": asked, "opponent": {"pool": asked["against"]}}
    options = dict(game_of(draft.parts["game"]).options)
    request = replace(entry, data=asked | {"options": options})
    if "opponent" in asked:
        result = as_data(conflict(draft.content, request))
        event["against"] = only(result["opponent"], *_LYING)
    else:
        result = as_data(roll(draft.content, request))
    lying = only(result.get("player", result), *_LYING)
    return event | {"rule": "verge.signal", "roll": lying, "result": result}


def _earlier(draft: Draft, entry: Document) -> Data:
    """A roll goes on only once, or its noise could be thrown until it pleased."""
    wanted = entry.data["roll"]
    steps = {step["origin"]: step for step in history.done(draft.parts["history"])}
    events = recent(draft.parts["recent"])
    rolls = {
        e["revision"]: e for e in events if e.get("game") == "verge" and e["revision"] in steps
    }
    if wanted not in rolls:
        raise InputError(Problem("There is no such roll among the last few.", entry.at("roll")))
    if not access.may_roll_on(draft.holder, steps[wanted]["hand"]):
        raise Forbidden("A player may go on only with her own roll.")
    if any(each.get("step") == wanted for each in rolls.values()):
        raise Stale("That roll has gone on since. Look at the dice, and choose again.")
    return dict(rolls[wanted])


def _either_going_on(result: Data, entry: Document) -> Data:
    """Of a roll against another, one side goes on, and the other stays as it lies."""
    side, idle = entry.data.get("side", "player"), replace(entry, data={})
    if "opponent" in result:
        both = ("player", "opponent")
        return {each: _going_on(result[each], entry if each == side else idle) for each in both}
    if side == "opponent":
        raise InputError(Problem("That roll has no opponent.", entry.at("side")))
    return _going_on(result, entry)


def _going_on(lying: Data, entry: Document) -> Data:
    """The request that replays a roll as it lies, and then does what the entry asks."""
    asked, signal = entry.data, lying["frequency"]
    if asked.keys() & {"pool", "dice", "against"}:
        raise InputError(Problem("A roll that goes on has its dice already.", entry.at("roll")))
    if asked.get("frequency", signal) != signal and not lying["may_choose"]:
        raise Refusal("The signal cannot change once it is amplified.", "verge.choose-signal")
    throws = [*lying["earlier"], lying["dice"]]
    noises = [
        list((Counter(after) - Counter({signal: before.count(signal)})).elements())
        for before, after in pairwise(throws)
    ]
    typed = asked.get("rerolls", [])
    times = len(noises) + int(asked.get("amplify", len(typed)))
    replay = {"dice": throws[0], "frequency": signal, "rerolls": noises + typed, "amplify": times}
    return edited(replay, only(asked, "frequency"))


HANDLERS: dict[str, Handler] = {"roll-dice": roll_dice}
