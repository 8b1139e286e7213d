"""What is left of a file without its faulty parts, so that one fault does not hide the others."""

from dataclasses import dataclass, replace
from typing import Any

from neonpress.loading.explaining import MOST_FAULTS, Fault, explain
from neonpress.loading.tree import Node, Step, Steps

# Taking out a field can fail its entry, and that its list; real files settle in two or three.
_ROUNDS = 8


@dataclass(frozen=True, slots=True)
class Salvage:
    data: Any
    root: Node
    # The nodes that lost a part.
    gaps: list[Node]


def salvage(data: Any, root: Node, faults: list[Fault], schema: str) -> Salvage | None:
    gaps: list[Node] = []
    for _ in range(_ROUNDS):
        if not faults:
            return Salvage(data, root, gaps)
        paths = [_present(data, fault.path) for fault in faults]
        if not all(paths) or len(paths) > MOST_FAULTS:
            break
        data, root = _without(data, root, paths, gaps)
        faults = explain(data, schema)
    return None


def _present(data: Any, path: Steps) -> Steps:
    """The path; or for a field that is missing, the path of what lacks it."""
    for step in path[:-1]:
        data = data[step]
    return path[:-1] if path and isinstance(data, dict) and path[-1] not in data else path


def _without(data: Any, node: Node, paths: list[Steps], gaps: list[Node]) -> tuple[Any, Node]:
    below: dict[Step, list[Steps]] = {}
    for path in paths:
        below.setdefault(path[0], []).append(path[1:])
    kept: dict[Any, tuple[Any, Node]] = {}
    for step, item in data.items() if isinstance(data, dict) else enumerate(data):
        child = node.find([step])
        if step not in below:
            kept[step] = item, child
        elif all(below[step]):
            kept[step] = _without(item, child, below[step], gaps)
        elif isinstance(data, dict):
            gaps.append(node)
    if isinstance(data, dict):
        fields = {key: child for key, (_, child) in kept.items()}
        return {key: item for key, (item, _) in kept.items()}, replace(node, value=fields)
    items = [child for _, child in kept.values()]
    return [item for item, _ in kept.values()], replace(node, value=items)
