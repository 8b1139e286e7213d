"""A table's game as it is stored: seats, nodes and edges by id. A renamed node keeps its id.

It was checked on its way in, so it is not checked on its way out.
"""

from dataclasses import replace

from neonpress.core.data import Data
from neonpress.core.models import as_data, as_typed
from neonpress.core.problems import InputError
from neonpress.reading.checking.schemas import in_schema_order
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.tables.state import Part, in_order, keyed, new_id
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.reading.names import Names
from neonpress.verge.reading.pending import read_pending
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Node, name_key
from neonpress.verge.rules.play.consistency import faults
from neonpress.verge.services.forms import game_data, game_summary


def game_of(part: Part) -> Game:
    """With no game, a blank one."""

    def read() -> Game:
        file, pending = Document("", file_form(part)), None
        if "pending" in file.data:
            seats, names = (Names(key, file.parts(key), []) for key in ("players", "nodes"))
            pending = read_pending(file.part("pending"), seats, names)
        return as_typed(Game, file.data, pending=pending)

    return part.kept(Game, read)


def file_form(part: Part) -> Data:
    def listed() -> Data:
        keys = ("players", "nodes", "edges")
        lists = {key: list(in_order(part.data.get(key, {})).values()) for key in keys}
        return in_schema_order(part.data | lists, "network.json")

    return part.kept(file_form, listed)


def full_form(part: Part) -> Data:
    """As `game_data` gives it, without writing out every evening again."""

    def scored() -> Data:
        game, data = game_of(part), file_form(part)
        lists = {
            key: [
                entry | {"power": each.power, "value": each.value}
                for entry, each in zip(data[key], getattr(game, key), strict=True)
            ]
            for key in ("nodes", "edges")
        }
        return data | lists | {"summary": game_summary(game)}

    return part.kept(full_form, scored)


def stored(game: Game, earlier: Part) -> Part:
    old, before = earlier.data, game_of(earlier)
    data = game_data(replace(game, evenings=()), computed=False)
    old_ids = {node["name"]: key for key, node in old.get("nodes", {}).items()}
    ids = {name: old_ids[node.name] for name, node in forebears(game, before).items()}
    ids |= {node.name: new_id() for node in game.nodes if node.name not in ids}
    keys = {
        "players": [seat.name for seat in game.players],
        "nodes": [ids[node.name] for node in game.nodes],
        "edges": [f"{ids[edge.source]} {edge.verb} {ids[edge.target]}" for edge in game.edges],
    }
    for key, each in keys.items():
        data[key] = keyed(zip(each, data[key], strict=True), old.get(key, {}))
    if game.evenings:
        written = dict(zip(map(id, before.evenings), old.get("evenings", ()), strict=True))
        data["evenings"] = [written.get(id(each)) or as_data(each) for each in game.evenings]
    part = Part(data)
    part.kept(Game, lambda: game)
    return part


def forebears(game: Game, before: Game) -> dict[str, Node]:
    """By each node's name, the node that it was: its namesake, or one of a name that it has had."""
    unclaimed = {name_key(node.name): node for node in before.nodes}
    found = {n.name: was for n in game.nodes if (was := unclaimed.pop(name_key(n.name), None))}
    for node in game.nodes:
        for name in reversed(node.formerly):
            if node.name not in found and name_key(name) in unclaimed:
                found[node.name] = unclaimed.pop(name_key(name))
    return found


def hindrance(part: Part, content: Content) -> str | None:
    """Why play cannot go on: the server's packs may have changed since the game was stored."""

    def find() -> str | None:
        game = game_of(part)
        try:
            found = faults(game, catalog_of(content).with_options(**game.options))
        except InputError as error:
            return error.problems[0].message
        return found[0][1] if found else None

    return part.kept((hindrance, content), find)
