"""What is left of a file without its faulty parts, so that one fault does not hide the others."""

from dataclasses import replace
from typing import Any

from neonpress.reading.checking.explaining import Fault, explain
from neonpress.reading.checking.shapes import shape_of, typed
from neonpress.reading.tree import MOST_FAULTS, Node, Step, Steps, Tree

# Taking out a field can fail its entry, and that its list; real files settle in two or three.
_ROUNDS = 6


def salvage(root: Node, faults: list[Fault], schema: str) -> tuple[Any, Node, list[Node]] | None:
    """Misspelt fields are read as meant, and other faulty parts are taken out.

    Gives the data, its tree, and the nodes that lost a field.
    """
    gaps: list[Node] = []
    for _ in range(_ROUNDS):
        mends = {_present(root, fault.path): fault.meant for fault in faults}
        if len(faults) > MOST_FAULTS or any(_is_vital(root, *mend) for mend in mends.items()):
            break
        root = _mended(root, mends, gaps)
        data = typed(root, shape_of(schema), Tree(""))
        if not (faults := explain(data, schema)):
            return data, root, gaps
    return None


def _present(root: Node, path: Steps) -> Steps:
    """The path; or for a field that is missing, the path of what lacks it."""
    return path[:-1] if root.find(path) is root.find(path[:-1]) else path


def _is_vital(root: Node, path: Steps, meant: str | None) -> bool:
    """Without all its nodes, every edge of a network would be reported as dangling."""
    whole_list = len(path) == 1 and isinstance(root.find(path).value, list | dict)
    return not path or (whole_list and not meant)


def _mended(node: Node, mends: dict[Steps, str | None], gaps: list[Node]) -> Node:
    below: dict[Step, dict[Steps, str | None]] = {}
    for path, meant in mends.items():
        below.setdefault(path[0], {})[path[1:]] = meant
    parts = enumerate(node.value) if isinstance(node.value, list) else node.fields.items()
    kept: dict[Any, Node] = {}
    for step, part in parts:
        if step not in below:
            kept[step] = part
        elif () not in below[step]:
            kept[step] = _mended(part, below[step], gaps)
        elif (meant := below[step][()]) and meant not in node.fields:
            kept[meant] = part
        elif node.fields:
            gaps.append(node)
    return replace(node, value=kept if isinstance(node.value, dict) else list(kept.values()))
