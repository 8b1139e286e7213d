"""A game of Verge as plain data, which reads back as the same game."""

from typing import Annotated

from neonpress.core.chat import safe
from neonpress.core.data import Data
from neonpress.core.models import as_data, fields_data
from neonpress.core.text import counted
from neonpress.reading.checking.schemas import in_schema_order
from neonpress.reading.files import Loaded, holds
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Element
from neonpress.verge.rules.pending import Hand

GameData = Annotated[Data, {"$ref": "network.json"}]


def game_data(game: Game, computed: bool = True) -> GameData:
    """With `computed`, each node and edge has its power and value, and the game a summary."""
    write = scored if computed else fields_data
    data = fields_data(game, nodes=list(map(write, game.nodes)), edges=list(map(write, game.edges)))
    if computed:
        data["summary"] = game_summary(game)
    return in_schema_order(data, "network.json")


def scored(element: Element) -> Data:
    return fields_data(element) | {"power": element.power, "value": element.value}


def game_summary(game: Game) -> str:
    sizes = (("seat", game.players), ("node", game.nodes), ("edge", game.edges))
    text = ", ".join(counted(len(items), noun) for noun, items in sizes)
    if game.phase and game.turn:
        text += f"; {game.phase.title()}, {game.turn}'s turn"
    return safe(f"{game.title or 'A network'}: {text}.")


@as_data.register
def _hand_data(hand: Hand) -> Data:
    """The roll's fields stand among the hand's own."""
    return fields_data(hand, roll=None) | (fields_data(hand.roll) if hand.roll else {})


def counts(loaded: Loaded[object]) -> list[str]:
    assert holds(loaded, NETWORK)
    return [counted(len(loaded.value.nodes), "node"), counted(len(loaded.value.edges), "edge")]


def full_form(loaded: Loaded[object], content: Content) -> Data:
    assert holds(loaded, NETWORK)
    return game_data(loaded.value)


computed = full_form
