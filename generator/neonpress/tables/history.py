"""Which step an undo or a redo is about. The log holds the patches; this holds only the order.

A step can be taken back unless a later one that still stands builds on it. All of play builds on
what was played before, but nothing builds on where a node lies, or on its secret.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NotRequired, TypedDict

from neonpress.tables.access import Holder, is_secret, may_take_back
from neonpress.tables.patches import is_play, is_position, overlap
from neonpress.tables.state import Part

DEPTH = 100
# The history is written at every step, and one step can touch every card of a deck.
_MOST_TOPICS = 20_000


class Step(TypedDict):
    """`revision` is that of the patch that turns it over, and `origin` where it was first taken."""

    revision: int
    origin: int
    hand: str
    device: str
    words: str
    topics: list[str]
    play: bool
    rolled: bool
    hidden: bool
    renamed: list[list[str]]
    undone_by: NotRequired[str]


def done(history: Part) -> list[Step]:
    return list(history.data.get("done", ()))


def undone(history: Part) -> list[Step]:
    return list(history.data.get("undone", ()))


def touches_play(topics: Iterable[str]) -> bool:
    return any(map(is_play, topics))


def to_undo(history: Part, holder: Holder, known: Callable[[Step], bool] = bool) -> Step | None:
    """Of the steps that she has `known` of, her own last. For the GM, anyone's play counts too.

    If that is built on, the GM gets what is in its way, and a player still gets her own.
    """
    steps = list(filter(known, done(history)))[::-1]
    hers = (s for s in steps if s["hand"] == holder.hand or (holder.gm and s["play"]))
    step = next(hers, steps[0] if steps and holder.gm else None)
    while holder.gm and step and (later := in_the_way(step, done(history))) and known(later):
        step = later
    return step


def to_redo(history: Part, holder: Holder) -> Step | None:
    return next((s for s in reversed(undone(history)) if s["undone_by"] == holder.hand), None)


def offered(history: Part, holder: Holder) -> dict[str, str]:
    """The words of what her undo and her redo would do."""
    words = {}
    back, again = to_undo(history, holder), to_redo(history, holder)
    mine = back and may_take_back(holder, back["hand"], back["rolled"])
    if back and mine and not in_the_way(back, done(history)):
        words["undo"] = back["words"]
    if again and not in_the_way(again, undone(history)):
        words["redo"] = again["words"]
    return words


def in_the_way(step: Step, stack: Sequence[Step]) -> Step | None:
    """The last one above it in its stack that has to be turned over first."""
    above = (each for each in reversed(stack) if each["revision"] > step["revision"])
    return next((each for each in above if _related(step, each)), None)


def _related(step: Step, later: Step) -> bool:
    if step["play"] and later["play"]:
        return True
    topics = [each for each in later["topics"] if not (step["play"] and _yields(each))]
    return overlap(step["topics"], topics)


def _yields(topic: str) -> bool:
    return is_position(topic) or is_secret(topic)


def spared(history: Part, step: Step) -> set[str]:
    """Places and secrets that were set after the step stay when it is turned over."""
    later = (each for each in done(history) if each["revision"] > step["revision"])
    fresh = (each for each in later if each["origin"] > step["revision"])
    return {topic for each in fresh for topic in each["topics"] if _yields(topic)}


def with_step(history: Part, step: Step) -> Part:
    """A new step ends its own hand's redos, and any that it leaves without their ground."""
    ending, lasting = [step], []
    for each in reversed(undone(history)):
        if each["undone_by"] == step["hand"] or any(_related(each, other) for other in ending):
            ending.append(each)
        else:
            lasting.append(each)
    return _trimmed([*done(history), step], lasting[::-1])


def with_turned(history: Part, step: Step, turned: Step) -> Part:
    """The step leaves its stack, and tops the other as `turned`."""
    stacks = [[each for each in stack(history) if each is not step] for stack in (done, undone)]
    stacks["undone_by" in turned].append(turned)
    return _trimmed(*stacks)


def _trimmed(standing: list[Step], taken_back: list[Step]) -> Part:
    standing = standing[-DEPTH:]
    while standing[1:] and sum(len(each["topics"]) for each in standing[:-1]) > _MOST_TOPICS:
        del standing[0]
    return Part({"done": standing, "undone": taken_back[-DEPTH:]})
