"""Giving every node a place, so that all devices show one map."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import hypot

from neonpress.core.limits import HTTP
from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Position

LayOut = Callable[[Game], Mapping[str, Position]]

_MIDDLE = Position(0.5, 0.5)
# A sequence that covers the sheet evenly and makes no rows, in which edges would hide each other.
_SPOTS = [
    Position(*(round(0.08 + 0.84 * ((0.5 + n * stride) % 1), 3) for stride in (0.754878, 0.56984)))
    for n in range(250)
]
_ROOM_ENOUGH, _PULL = 0.3, 0.15


def laid_out(content: Content, game: Game) -> dict[str, Position]:
    """The places that the game's poster would have. It is slow, and no job for a thread."""
    from neonpress.services.printing import print_setup
    from neonpress.verge.services.posters import make_poster

    try:
        plan = make_poster(content, print_setup(content, "a4"), game, limits=HTTP).plan
    except InputError:  # too crowded for its poster, which is no reason not to play it
        return {}
    assert plan
    return {node.name: at for node, at in zip(game.nodes, plan.positions(), strict=True)}


def placed(game: Game, given: Mapping[str, Position]) -> Game:
    """Each node with no place takes its `given` one, or else a free spot by its neighbours."""
    if all(node.position for node in game.nodes):
        return game
    places = {n.name: at for n in game.nodes if (at := n.position or given.get(n.name))}
    room: list[float] = []
    for name in (node.name for node in game.nodes if node.name not in places):
        room = room or [
            min([_ROOM_ENOUGH, *(_apart(s, at) for at in places.values())]) for s in _SPOTS
        ]
        near = [
            places[e] for edge in game.edges if name in edge.ends for e in edge.ends if e in places
        ]
        places[name] = spot = _best(room, near or [_MIDDLE])
        room = [min(free, _apart(each, spot)) for free, each in zip(room, _SPOTS, strict=True)]
    nodes = (
        node if node.position else replace(node, position=places[node.name]) for node in game.nodes
    )
    return replace(game, nodes=tuple(nodes))


def _best(room: list[float], near: list[Position]) -> Position:
    middle = Position(sum(at.x for at in near) / len(near), sum(at.y for at in near) / len(near))
    scores = [free - _PULL * _apart(spot, middle) for free, spot in zip(room, _SPOTS, strict=True)]
    return _SPOTS[scores.index(max(scores))]


def _apart(one: Position, other: Position) -> float:
    # Names are wider than they are tall.
    return hypot(one.x - other.x, 1.3 * (one.y - other.y))
