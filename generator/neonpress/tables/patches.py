"""What a step changed: a patch that takes it back, and the topics that it touched.

A topic is a path such as `upgrades/ID/flavor`. Two steps are unrelated if no topic of one is, or
lies inside, a topic of the other.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import Any

from neonpress.tables.state import STATE, Part, Parts

# Each path, with what was there: None for nothing. A path may end in a list's [start, stop].
Patch = list[tuple[list[Any], Any]]

RECORD = "game/evenings/changes"
_DEPTHS = {"game": 4, "upgrades": 3, "characters": 3, "play": 4}
_KEYED = ("players", "nodes", "edges")
# No rule reads these.
_BESIDE_PLAY = re.compile(
    "game/(title|description|size|evenings/story|players/[^/]*/pen"
    "|nodes/[^/]*/(position|note|secret|brief))"
)


def patch_between(before: Parts, after: Parts) -> Patch:
    return [each for n in STATE for each in _changes(before[n].data, after[n].data, [n])]


def _changes(old: Any, new: Any, path: list[Any]) -> Iterator[tuple[list[Any], Any]]:
    if old is new or old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), [*path, key])
    elif isinstance(old, list) and isinstance(new, list):
        for old_start, old_stop, start, stop in _stretches(old, new):
            if old_stop - old_start != stop - start:
                yield [*path, [start, stop]], old[old_start:old_stop]
                continue
            for index, was in enumerate(old[old_start:old_stop], start):
                yield from _changes(was, new[index], [*path, index])
    else:
        yield path, old


def _stretches(old: list[Any], new: list[Any]) -> Iterator[list[int]]:
    # Most changes are to the end of a long record.
    shorter = min(len(old), len(new))
    same = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    matcher = SequenceMatcher(None, list(map(repr, old[same:])), list(map(repr, new[same:])))
    for tag, *ends in matcher.get_opcodes():
        if tag != "equal":
            yield [same + end for end in ends]


def reverted(parts: Parts, patch: Patch, spared: Collection[str]) -> Parts:
    """The parts that the patch changes back. It leaves the `spared` topics as they are."""
    data = {name: json.loads(parts[name].text) for name in {path[0] for path, _ in patch}}
    for path, was in reversed(patch):
        holder: Any = data
        for step in path[:-1]:
            holder = holder[step] if isinstance(holder, list) else holder and holder.get(step)
        # A node that was moved may itself have been taken back since.
        if holder is None or topic_of(path) in spared:
            continue
        if isinstance(last := path[-1], list):
            holder[slice(*last)] = was
        elif was is None:
            holder.pop(last, None)
        else:
            holder[last] = was
    return {name: Part(each) for name, each in data.items()}


def topic_of(path: list[Any]) -> str:
    depth = _DEPTHS.get(path[0], 2)
    if path[:2] == ["game", "evenings"] and path[3:4] in (["changes"], ["story"]):
        return f"game/evenings/{path[3]}"
    if path[0] == "game" and path[1] not in _KEYED:
        depth = 2
    return "/".join(step.replace("/", "~") for step in path[:depth])


def is_play(topic: str) -> bool:
    return topic.startswith("game/") and not _BESIDE_PLAY.fullmatch(topic)


def is_position(topic: str) -> bool:
    return topic.startswith("game/nodes/") and topic.endswith("/position")


def overlap(ours: Collection[str], theirs: Collection[str]) -> bool:
    return not (_with_parents(ours).isdisjoint(theirs) and _with_parents(theirs).isdisjoint(ours))


def _with_parents(topics: Iterable[str]) -> set[str]:
    return {each for topic in topics for each in accumulate(topic.split("/"), "{}/{}".format)}
