"""Giving something a new name everywhere that the game mentions it, open business included."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from neonpress.verge.rules import scribe
from neonpress.verge.rules.evenings import Change
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Node, Player, Sentence, name_key
from neonpress.verge.rules.options import Options
from neonpress.verge.rules.recording import changes_between, recorded

MOST_FORMER_NAMES = 20

# The fields that hold a node's name, and those that hold a player's, by the name of their class.
_NODE_FIELDS = {
    "Node": "name",
    "Player": "character",
    "Edge": "source target",
    "Sentence": "source target",
    "LoadTurn": "node",
    "Auction": "character",
    "Goal": "through",
    "Helper": "node",
    **dict.fromkeys(("Control", "Strengthen", "Weaken", "Destroy"), "target"),
}
_PLAYER_FIELDS = {
    "Game": "opener turn up_next",
    "Player": "name",
    "Node": "by controller",
    "Edge": "by",
    "Auction": "bidder waiting",
    "Debt": "by to",
    "Hand": "name",
}


def rename_node(game: Game, node: Node, typed: str) -> Game:
    name = scribe.free_name(game, typed, node)
    if game.node(name) is None:
        formerly = (*node.formerly, node.name)[-MOST_FORMER_NAMES:]
        game = game.with_element(replace(node, formerly=formerly))
    changes = [Change("rename", name, was=node.name)] if name != node.name else []
    return recorded(with_name(game, node, name), changes)


def with_name(game: Game, node: Node, name: str) -> Game:
    return _renamed(game, _NODE_FIELDS, node.name, name)


def rename_edge(game: Game, edge: Edge, typed: str, options: Options) -> Game:
    drawn = scribe.add_edge(game.without(edge), replace(edge.sentence, verb=typed), None, options)
    verb = drawn.edges[-1].verb

    def change(item: Any) -> Any:
        sentence = item.sentence if isinstance(item, Edge) else item
        same = isinstance(sentence, Sentence) and sentence.key == edge.sentence.key
        return replace(item, verb=verb) if same else item

    after = _rewritten(game, change)
    return recorded(after, changes_between(game, after))


def rename_player(game: Game, seat: Player, name: str | None) -> Game:
    """With no name, what was hers is nobody's."""
    return _renamed(game, _PLAYER_FIELDS, seat.name, name)


def _renamed(game: Game, where: dict[str, str], old: str, new: str | None) -> Game:
    key = name_key(old)

    def swap(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(swap, value))
        return new if isinstance(value, str) and name_key(value) == key else value

    def change(item: Any) -> Any:
        for name in where.get(type(item).__name__, "").split():
            value = getattr(item, name)
            if (swapped := swap(value)) is not value:
                item = replace(item, **{name: swapped})
        return item

    return _rewritten(game, change)


def _rewritten(game: Game, change: Callable[[Any], Any]) -> Game:
    """The record of evenings keeps names as they were."""

    def deeply(item: Any) -> Any:
        if isinstance(item, tuple):
            return tuple(map(deeply, item))
        if not is_dataclass(item) or isinstance(item, type):
            return item
        parts = {each.name: deeply(getattr(item, each.name)) for each in fields(item)}
        return change(replace(item, **parts))

    framed: Game = change(game)
    return replace(
        framed,
        players=tuple(map(change, game.players)),
        nodes=tuple(map(change, game.nodes)),
        edges=tuple(map(change, game.edges)),
        pending=deeply(game.pending),
    )
