"""What an evening came to: the world that it left, beside the world that it found.

Whatever was put right or taken back on the same evening is in neither, and so is no news.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from neonpress.verge.rules.game import Game
from neonpress.verge.rules.history.worlds import world_after
from neonpress.verge.rules.network import Edge, Element, Node, Player, name_key

_Thing = TypeVar("_Thing", bound=Element)


class Lasting(NamedTuple, Generic[_Thing]):
    was: _Thing
    now: _Thing


class Handover(NamedTuple):
    """None is the GM."""

    node: Node
    giver: str | None
    taker: str | None


@dataclass(frozen=True, slots=True)
class News:
    """What is gone has the name that it had when the evening began, and all else its last."""

    joined: tuple[Player, ...] = ()
    left: tuple[Player, ...] = ()
    # Those who have another character than they had, or none.
    recast: tuple[Player, ...] = ()
    new_nodes: tuple[Node, ...] = ()
    new_edges: tuple[Edge, ...] = ()
    destroyed: tuple[Node, ...] = ()
    # Not the edges that fell with a node.
    cut: tuple[Edge, ...] = ()
    nodes: tuple[Lasting[Node], ...] = ()
    edges: tuple[Lasting[Edge], ...] = ()
    handovers: tuple[Handover, ...] = ()

    @property
    def renamed(self) -> list[Lasting[Node]]:
        """A capital or an accent that was put right makes no new name."""
        return [each for each in self.nodes if name_key(each.was.name) != name_key(each.now.name)]

    @property
    def marked(self) -> list[tuple[Element, Element]]:
        """Marks that were struck out, and left the power as it was, only mended a slip."""
        pairs: tuple[tuple[Element, Element], ...] = (*self.nodes, *self.edges)
        return [(was, now) for was, now in pairs if now.power != was.power or now.value > was.value]


def trend(was: Element, now: Element) -> str:
    return "stronger" if now.power > was.power else "weaker" if now.power < was.power else "marked"


def news_of(game: Game) -> News:
    """Of its last evening."""
    if not game.evenings:
        return News()
    before = world_after(game, len(game.evenings) - 1)
    origins = _origins(before, game)
    nodes = [Lasting(origins[node.name], node) for node in game.nodes if node.name in origins]
    last_names = {was.name: now.name for was, now in nodes}
    # Each edge whose ends both lasted, as it would be read today.
    standing = {
        (
            now := replace(e, source=last_names[e.source], target=last_names[e.target])
        ).sentence.key: now
        for e in before.edges
        if e.source in last_names and e.target in last_names
    }
    drawn = {edge.sentence.key: edge for edge in game.edges}
    played = {seat.name: last_names.get(seat.character or "") for seat in before.players}
    return News(
        joined=tuple(seat for seat in game.players if not before.player(seat.name)),
        left=tuple(seat for seat in before.players if not game.player(seat.name)),
        recast=tuple(seat for seat in game.players if seat.character != played.get(seat.name)),
        new_nodes=tuple(node for node in game.nodes if node.name not in origins),
        new_edges=tuple(edge for key, edge in drawn.items() if key not in standing),
        destroyed=tuple(node for node in before.nodes if node.name not in last_names),
        cut=tuple(edge for key, edge in standing.items() if key not in drawn),
        nodes=tuple(nodes),
        edges=tuple(Lasting(standing[key], edge) for key, edge in drawn.items() if key in standing),
        handovers=tuple(_handovers(before, game, origins)),
    )


def _origins(before: Game, game: Game) -> dict[str, Node]:
    """What each node was, by its last name. One that was erased and written again is the same."""
    found = {name_key(node.name): node for node in before.nodes}
    for change in game.evenings[-1].changes:
        if change.type == "rename" and (node := found.pop(name_key(change.was or ""), None)):
            found[name_key(change.node or "")] = node
    return {node.name: found[key] for node in game.nodes if (key := name_key(node.name)) in found}


def _handovers(before: Game, game: Game, origins: dict[str, Node]) -> Iterator[Handover]:
    """To take up a character, or to give one up, is other news."""

    def holder(world: Game, node: Node | None) -> str | None:
        seat = world.player(node.controller) if node and node.controller else None
        return seat.name if seat and not seat.gm else None

    for node in game.nodes:
        giver, taker = holder(before, origins.get(node.name)), holder(game, node)
        if giver != taker and not game.played_by(node):
            yield Handover(node, giver, taker)
