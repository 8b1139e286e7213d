"""A game of Verge: the network, the seats, and where play has got to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal

from neonpress.core.models import ALWAYS, Key
from neonpress.core.rulebook import OptionValue
from neonpress.verge.rules.evenings import Change, Evening
from neonpress.verge.rules.network import Edge, Element, Node, Player, Sentence, name_key
from neonpress.verge.rules.pending import Pending

Phase = Literal["load", "link", "run"]


@dataclass(frozen=True)
class Game:
    """Players sit clockwise in the order given. Until play starts, `turn` is None.

    In Load, `round` counts the rounds of the step from 1, and `opener` went first in this one.
    `options` are the table options that this game changes, by name. This scene has had
    `goals_settled` goals, and `lost` is whether the last of them was lost.
    `evenings` only record how the network came to be as it is. `up_next` has the next scene.
    `size` is the poster's, as `--size` takes it.
    """

    title: str | None = None
    players: Annotated[tuple[Player, ...], ALWAYS] = ()
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()
    description: str | None = None
    phase: Phase | None = None
    step: str | None = None
    round: int | None = None
    opener: str | None = None
    turn: str | None = None
    pending: Pending | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict, hash=False)
    lost: bool = False
    goals_settled: int = 0
    evenings: tuple[Evening, ...] = ()
    up_next: Annotated[str | None, Key("next")] = None
    size: str | None = None

    @cached_property
    def _nodes_by_name(self) -> dict[str, Node]:
        return {name_key(node.name): node for node in self.nodes}

    def node(self, name: str) -> Node | None:
        """The node of that name, in any case or spacing."""
        return self._nodes_by_name.get(name_key(name))

    def edge(self, sentence: Sentence) -> Edge | None:
        place = self._place(sentence)
        return None if place is None else self.edges[place]

    def _place(self, sentence: Sentence) -> int | None:
        # Most sentences are spelt as their edge is, and are found without folding any name.
        verb = sentence.verb
        for place, edge in enumerate(self.edges):
            if edge.verb == verb and edge.ends == (sentence.source, sentence.target):
                return place
        key = sentence.key
        for place, edge in enumerate(self.edges):
            if name_key(edge.source) == key[0] and edge.sentence.key == key:
                return place
        return None

    def player(self, name: str) -> Player | None:
        return next((seat for seat in self.players if name_key(seat.name) == name_key(name)), None)

    @property
    def elements(self) -> tuple[Element, ...]:
        return (*self.nodes, *self.edges)

    @cached_property
    def gm(self) -> Player | None:
        return next((seat for seat in self.players if seat.gm), None)

    @property
    def cast(self) -> tuple[Player, ...]:
        """Everyone who plays a character, or will: all but the GM."""
        return tuple(seat for seat in self.players if not seat.gm)

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(seat for seat in self.players if not seat.absent)

    @property
    def troupe(self) -> tuple[Player, ...]:
        """The cast who are here and have settled in: those who bid and complicate."""
        return tuple(seat for seat in self.cast if not (seat.absent or seat.arriving))

    def played_by(self, node: Node) -> Player | None:
        """The player whose character this is."""
        return next((seat for seat in self.players if seat.character == node.name), None)

    def controller(self, node: Node) -> str | None:
        """Its player, or whoever took it, or else the GM (None if she has no seat)."""
        if seat := self.played_by(node):
            return seat.name
        return node.controller or (self.gm.name if self.gm else None)

    def controllers(self, element: Element) -> tuple[str | None, ...]:
        """An edge belongs to whoever controls either end."""
        if isinstance(element, Node):
            return (self.controller(element),)
        return tuple(self.controller(self._nodes_by_name[name_key(end)]) for end in element.ends)

    def clockwise(self, first: str) -> tuple[Player, ...]:
        start = [seat.name for seat in self.players].index(first)
        return self.players[start:] + self.players[:start]

    def following(self, name: str) -> Player:
        """The next seat clockwise that is not empty; her own, if there is no other."""
        seat, *others = self.clockwise(name)
        return next((other for other in others if not other.absent), seat)

    def with_player(self, player: Player) -> "Game":
        seats = tuple(player if seat.name == player.name else seat for seat in self.players)
        return replace(self, players=seats)

    def with_element(self, element: Element) -> "Game":
        """The game with a changed node or edge in place of the old one."""
        if isinstance(element, Node):
            nodes = (element if node.name == element.name else node for node in self.nodes)
            return replace(self, nodes=tuple(nodes))
        edges = list(self.edges)
        if (place := self._place(element.sentence)) is not None:
            edges[place] = element
        return replace(self, edges=tuple(edges))

    def without(self, element: Element) -> "Game":
        """A node takes its edges with it, and leaves its player with no character."""
        if isinstance(element, Edge):
            return replace(self, edges=tuple(edge for edge in self.edges if edge != element))
        seat = self.played_by(element)
        return replace(
            self.with_player(replace(seat, character=None)) if seat else self,
            nodes=tuple(node for node in self.nodes if node.name != element.name),
            edges=tuple(edge for edge in self.edges if element.name not in edge.ends),
        )


def without_secrets(game: Game) -> Game:
    """The game as the players may see it."""

    def plain(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        return tuple(replace(node, secret=None) for node in nodes)

    def told(change: Change) -> Change:
        before = change.before
        return (
            replace(change, before=replace(before, nodes=plain(before.nodes))) if before else change
        )

    evenings = (replace(each, changes=tuple(map(told, each.changes))) for each in game.evenings)
    return replace(game, nodes=plain(game.nodes), evenings=tuple(evenings))
