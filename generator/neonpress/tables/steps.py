"""One step: a request checked and applied, giving the table after it and its entry in the log."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from time import time
from typing import cast

from neonpress.core.data import Data
from neonpress.core.problems import InputError, Problem, Refusal
from neonpress.reading.document import Document
from neonpress.tables import access, history, keys
from neonpress.tables.actions import characters, deck, dice, network, scene
from neonpress.tables.actions.draft import Draft
from neonpress.tables.errors import Forbidden, Stale
from neonpress.tables.history import Step
from neonpress.tables.models import Event
from neonpress.tables.patches import (
    RECORD,
    Patch,
    is_position,
    overlap,
    patch_between,
    reverted,
    topic_of,
)
from neonpress.tables.state import STATE, Part, Table, edited, iso
from neonpress.tables.views import with_events

HANDLERS = network.HANDLERS | deck.HANDLERS | dice.HANDLERS | characters.HANDLERS | scene.HANDLERS
_ALONE = ("undo", "redo", "batch", "roll-dice")
# Every undo and redo touches this, so that two at once do not take back two steps.
_TURNING = "history"
_RULE = "verge.override"
_LONGEST_WORDS = 200


@dataclass(frozen=True, repr=False)
class Taken:
    table: Table
    events: list[Event]
    topics: list[str]
    patch: Patch


def take(table: Table, draft: Draft, device: str, patch_at: Callable[[int], Patch]) -> Taken:
    """`patch_at` finds the patch of an earlier revision."""
    action, holder = draft.request.part("action"), draft.holder
    access.check_action(holder, action.data, draft.request.data)
    if draft.request.data["revision"] > table.revision:
        raise Stale("The table has not come as far as that revision. Look at it, and try again.")
    if action.data["type"] in ("undo", "redo"):
        return _turn(table, draft, device, patch_at)
    _apply(draft, action)
    patch = patch_between(table.parts, draft.parts)
    topics = list(dict.fromkeys(topic_of(path) for path, _ in patch))
    _check_unrelated(draft, topics)
    rolled = any("thrown_by" in event for event in draft.events)
    if not (topics or rolled):
        # It is logged all the same, so that it cannot apply if it is sent again later.
        return _logged(table, replace(draft, parts=dict(table.parts), events=[]), [], [], holder.gm)
    if topics and all(map(access.is_secret, topics)):
        draft.events = [{"type": "secret", "text": f"{holder} changes a secret.", "gm_only": True}]
    hidden = bool(draft.events) and all("gm_only" in event for event in draft.events)
    step: Step = {
        "revision": table.revision + 1,
        "origin": table.revision + 1,
        "hand": holder.hand,
        "device": device,
        "words": _words(draft, hidden),
        "topics": topics,
        "play": history.touches_play(topics),
        "rolled": rolled,
        "hidden": hidden,
        "renamed": draft.renamed,
    }
    draft.parts["history"] = history.with_step(table.parts["history"], step)
    return _logged(table, draft, topics, patch, hidden)


def _apply(draft: Draft, action: Document) -> None:
    if action.data["type"] != "batch":
        HANDLERS[action.data["type"]](draft, action)
        return
    entries = action.parts("actions")
    for entry in entries:
        if (type := entry.data["type"]) in _ALONE:
            raise InputError(Problem(f"Send {type} by itself, not in a batch.", entry.at("type")))
        access.check_action(draft.holder, entry.data, draft.request.data)
    for entry in entries:
        draft.last = entry is entries[-1]
        HANDLERS[entry.data["type"]](draft, entry)


def _check_unrelated(draft: Draft, topics: list[str]) -> None:
    """The last word on a node's place wins, and the evening's record only follows the rest."""

    def counts(topic: str) -> bool:
        return topic != RECORD and not is_position(topic)

    theirs = list(filter(counts, draft.unseen))
    if theirs and overlap(list(filter(counts, topics)), theirs):
        raise Stale("Somebody else has changed this since. Look at it, and try again.")


def _words(draft: Draft, hidden: bool) -> str:
    """Anyone who is told of the step may be shown these."""
    open = (event for event in draft.events if hidden or "gm_only" not in event)
    told = (event["text"] for event in open if event["type"] != "advice")
    words: str = next(told, f"{draft.holder} plays on.")
    return words if len(words) <= _LONGEST_WORDS else words[: _LONGEST_WORDS - 1] + "…"


def _turn(table: Table, draft: Draft, device: str, patch_at: Callable[[int], Patch]) -> Taken:
    """An undo reverts a step's patch, and a redo reverts the undo's, so no die is thrown again."""
    steps, type = table.parts["history"], draft.request.data["action"]["type"]
    draft.unless_changed(_TURNING.__eq__, "A step has been undone or redone since. Look again.")
    step = _to_undo(steps, draft, device) if type == "undo" else _to_redo(steps, draft)
    draft.parts |= reverted(table.parts, patch_at(step["revision"]), history.spared(steps, step))
    draft.renamed = [[new, old] for old, new in reversed(step["renamed"])]
    patch = patch_between(table.parts, draft.parts)
    topics = list(dict.fromkeys(topic_of(path) for path, _ in patch))
    now = {"revision": table.revision + 1, "device": device, "renamed": draft.renamed}
    undone_by = {"undone_by": draft.holder.hand if type == "undo" else None}
    turned = cast(Step, edited(dict(step), undone_by) | now)
    draft.parts["history"] = history.with_turned(steps, step, turned)
    text = f"{draft.holder} {'takes' if type == 'undo' else 'brings'} back: {step['words']}"
    draft.events.append({"type": type, "text": text, "step": step["origin"]})
    return _logged(table, draft, [*topics, _TURNING], patch, step["hidden"], step["revision"])


def _to_undo(steps: Part, draft: Draft, device: str) -> Step:
    holder, asked = draft.holder, draft.request.data

    def known(step: Step) -> bool:
        return step["revision"] <= asked["revision"] or bool(device and step["device"] == device)

    if "step" in asked["action"]:
        seen = (each for each in history.done(steps) if holder.gm or not each["hidden"])
        step = next((each for each in seen if each["origin"] == asked["action"]["step"]), None)
    else:
        step = history.to_undo(steps, holder, known)
    if step is None:
        raise Refusal("There is nothing to take back.", _RULE)
    if not access.may_take_back(holder, step["hand"], step["rolled"]):
        raise Forbidden("Only the GM may take back a roll, or another's step.")
    if later := history.in_the_way(step, history.done(steps)):
        words = "a step of the GM's." if later["hidden"] and not holder.gm else later["words"]
        reason = f"That cannot be taken back, since this came after it: {words}"
        raise Refusal(reason, _RULE) if known(later) else Stale(reason)
    return step


def _to_redo(steps: Part, draft: Draft) -> Step:
    step = history.to_redo(steps, draft.holder)
    if step is None or history.in_the_way(step, history.undone(steps)):
        raise Refusal("There is nothing to bring back.", _RULE)
    return step


def _logged(
    table: Table,
    draft: Draft,
    topics: list[str],
    patch: Patch,
    hidden: bool,
    undoing: int | None = None,
) -> Taken:
    revision, holder, parts = table.revision + 1, draft.holder, draft.parts
    # A part that came out the same need not be written, nor anything worked out from it again.
    parts |= {n: table.parts[n] for n in set(STATE) - {path[0] for path, _ in patch}}
    head: Data = {
        "revision": revision,
        "time": iso(time()),
        "seat": holder.seat,
        "role": holder.role,
    }
    tail = {"gm_only": True} if hidden else {}
    events = [cast(Event, head | event | tail) for event in draft.events]
    parts["recent"] = with_events(parts["recent"], events)
    parts["keys"] = keys.following(table.parts, parts, draft.renamed, revision, undoing)
    told = table.told if hidden else revision
    topics = access.veiled(topics) if hidden else topics
    return Taken(
        replace(table.with_parts(parts), revision=revision, told=told), events, topics, patch
    )
