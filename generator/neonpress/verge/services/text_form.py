"""A network written in the text form, a line at a time."""

from contextlib import suppress
from dataclasses import replace

from neonpress.core.problems import InputError
from neonpress.reading.files import load_bytes
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Node, Player


def network_text(game: Game, content: Content) -> str:
    """Notes become comments. Anything else that the form cannot hold is an InputError."""
    blocks = (
        [f"title: {game.title}"] if game.title else [],
        [_seat(seat) for seat in game.players],
        [_node(node) for node in game.nodes],
        [_edge(edge) for edge in game.edges],
    )
    text = "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
    # The form has no quoting, so only reading it back shows that every name survived.
    expected = replace(game, nodes=tuple(replace(node, note=None) for node in game.nodes))
    with suppress(InputError):
        if load_bytes(text.encode(), "network.txt", content, NETWORK).value == expected:
            return text
    raise InputError("The text form cannot hold one of this network's names. Write it as .yaml.")


def _seat(seat: Player) -> str:
    role = " is the GM" if seat.gm else f" plays {seat.character}" if seat.character else ""
    return f"@{seat.name}{role}" + ("" if seat.tokens is None else f", {seat.tokens} tokens")


def _node(node: Node) -> str:
    # A digit straight after the sign would make it part of the name.
    note = f"  # ({' '.join(node.note.split())})" if node.note else ""
    return f"{node.name}{node.marks}{_tag(node.by, node.kind)}{note}"


def _edge(edge: Edge) -> str:
    tag = _tag(edge.by, "complication" if edge.complication else None)
    return f"{edge.source} -{edge.verb}{edge.marks}{tag}-> {edge.target}"


def _tag(by: str | None, sort: str | None) -> str:
    parts = [part for part in (sort, by and f"by {by}") if part]
    return f" [{', '.join(parts)}]" if parts else ""
