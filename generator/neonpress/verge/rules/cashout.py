"""Cashing out: tokens for what you made, by how much the others liked it."""

from dataclasses import dataclass, replace
from typing import Any

from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Element
from neonpress.verge.rules.options import Options


@dataclass(frozen=True, slots=True)
class CashOut:
    """`items` pairs each thing that the player made with the tokens it brings, or loses."""

    player: str
    items: tuple[tuple[Element, int], ...]
    from_nodes: int
    from_edges: int

    @property
    def tokens(self) -> int:
        return max(0, self.from_nodes + self.from_edges)


def cash_out(game: Game, options: Options) -> tuple[CashOut, ...]:
    """What each seat would collect now, in seating order. The game's own options come first."""
    options = replace(options, **dict[str, Any](game.options))
    paid_edges = [edge for edge in game.edges if not edge.complication]

    def worth(element: Element) -> int:
        marks = element.marks
        count = marks.bangs if options.cash_out_counts == "bangs" else marks.power
        return count * options.cash_out_rate

    def of(name: str) -> CashOut:
        nodes = [(node, worth(node)) for node in game.nodes if node.by == name]
        edges = [(edge, worth(edge)) for edge in paid_edges if edge.by == name]
        return CashOut(name, (*nodes, *edges), sum(n for _, n in nodes), sum(n for _, n in edges))

    return tuple(of(seat.name) for seat in game.players)
