"""Where an earlier poster had its nodes, and which of today's nodes those are."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from neonpress.core.limits import Limits
from neonpress.press.geometry import Rect
from neonpress.press.sheets.poster_sizes import LONGEST_SIDE, SHORTEST_SIDE
from neonpress.press.units import Size
from neonpress.verge.documents.poster.plan import Plan, point_of
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Position, Sentence, name_key

# The share of its edges' words that a node must keep to be known under a name that it never had.
_SAME_TIES = 0.5


@dataclass(frozen=True, slots=True)
class Places:
    """`area` is the part of the `page` of which the positions are fractions."""

    nodes: Mapping[str, Position]
    edges: Sequence[Sentence] = ()
    inks: Mapping[str, int] = field(default_factory=dict)
    page: Size | None = None
    area: Rect | None = None

    def moved_to(self, page: Size, area: Rect) -> "Places":
        """On the same sheet, nodes keep their very spots, though its head or foot has grown."""
        if not (self.page and self.area):
            return self
        across, up = page.width / self.page.width, page.height / self.page.height
        old = Rect(*(a * b for a, b in zip(self.area, (across, up) * 2, strict=True)))
        same_sheet = max(abs(across - 1), abs(up - 1)) < 1e-4
        # Fractions of a whole page, as the first layout files gave, are of no use on any other.
        if not (same_sheet or self.area.x == 0) or math.dist(old, area) < 0.05:
            return self

        def moved(position: Position) -> Position:
            x, y = point_of(position, old)
            shares = (x - area.x) / area.width, (y - area.y) / area.height
            return Position(*(round(min(max(share, 0), 1), 5) for share in shares))

        return replace(self, nodes={name: moved(at) for name, at in self.nodes.items()})


def summary(plan: Plan, page: Size | None) -> dict[str, Any]:
    """What another poster needs to be like this one. All of it can be read off the print."""
    game, inks = plan.inked.game, plan.inked.inks
    sheet = {"page": page._asdict(), "area": plan.area._asdict()} if page else {}
    return {
        **{name: {k: round(n, 2) for k, n in box.items()} for name, box in sheet.items()},
        "seats": [{"name": name, "ink": ink.seat} for name, ink in inks.items()],
        "nodes": [
            {"name": node.name, "position": {"x": at.x, "y": at.y}}
            for node, at in zip(game.nodes, plan.positions(), strict=True)
        ],
        "edges": [{"from": e.source, "verb": e.verb, "to": e.target} for e in game.edges],
    }


def carried(plan: Plan, page: Size | None) -> str:
    return json.dumps(summary(plan, page), separators=(",", ":"))


def from_game(game: Game) -> Places:
    placed = {node.name: node.position for node in game.nodes if node.position}
    return Places(placed, [edge.sentence for edge in game.edges])


def from_layout(data: Any, limits: Limits) -> Places:
    """From a `summary` or a layout file. Anything amiss in it raises one of Python's own errors."""
    page = (
        Size(*_numbers(data["page"], Size._fields, SHORTEST_SIDE - 0.01, LONGEST_SIDE))
        if "page" in data
        else None
    )
    area = Rect(*_numbers(data["area"], Rect._fields, 0, LONGEST_SIDE)) if "area" in data else None
    nodes = {}
    for node in data["nodes"][: limits.nodes]:
        if "position" in node or not page:
            at = Position(*_numbers(node["position"], "xy", 0, 1))
        else:
            x, y = _numbers(node, "xy", 0, max(page))
            at, area = Position(x / page.width, y / page.height), Rect(0, 0, *page)
        nodes[str(node["name"])] = at
    edges = data.get("edges", [])[: limits.edges]
    inks = {str(seat["name"]): seat["ink"] for seat in data.get("seats", [])[: limits.seats]}
    usable = len({*inks.values()} & {*range(2 * limits.seats)}) == len(inks)
    return Places(
        nodes,
        [Sentence(str(edge["from"]), str(edge["verb"]), str(edge["to"])) for edge in edges],
        {name: int(ink) for name, ink in inks.items() if usable},
        page,
        area,
    )


def _numbers(data: Any, names: Iterable[str], low: float, high: float) -> list[float]:
    numbers = [float(data[name]) for name in names]
    if not all(low <= number <= high for number in numbers):
        raise ValueError
    return numbers


def matched(game: Game, places: Places) -> dict[str, Position]:
    """The old place of each node that had one: by its name, a former name, or its edges."""
    old_ties, new_ties = _ties(places.edges), _ties(edge.sentence for edge in game.edges)
    old = {name_key(name): at for name, at in places.nodes.items()}

    def likeness(now: str, then: str) -> float:
        mine, its = new_ties.get(name_key(now), set()), old_ties.get(then, set())
        return len(mine & its) / max(len(mine | its), 1)

    # A name may have passed to another node, and then the edges say which is the old one.
    claims = [
        (1 + likeness(node.name, then) - age / 100, node.name, then)
        for node in game.nodes
        for age, then in enumerate(map(name_key, (node.name, *reversed(node.formerly))))
        if then in old
    ]
    strangers = {node.name for node in game.nodes} - {name for _, name, _ in claims}
    unclaimed = old.keys() - {then for *_, then in claims}
    claims += [(likeness(now, then), now, then) for now in strangers for then in unclaimed]
    found: dict[str, Position] = {}
    for score, now, then in sorted(claims, reverse=True):
        if score >= _SAME_TIES and now not in found and then in old:
            found[now] = old.pop(then)
    return found


def _ties(edges: Iterable[Sentence]) -> dict[str, set[tuple[int, str]]]:
    ties: dict[str, set[tuple[int, str]]] = {}
    for source, verb, target in (edge.key for edge in edges):
        ties.setdefault(source, set()).update(enumerate((verb, target)))
        ties.setdefault(target, set()).update(enumerate((verb, source), 2))
    return ties
