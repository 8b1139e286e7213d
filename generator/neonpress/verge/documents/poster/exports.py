"""A network for other programs: where the poster put everything, and Graphviz's DOT language."""

import json
import re
from typing import Any

from neonpress.press.geometry import Point
from neonpress.press.pieces import Piece
from neonpress.press.units import Size
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.plan import Plan
from neonpress.verge.rules.network import NodeKind

_SHAPES: dict[NodeKind | None, str] = {
    "technology": "component",
    "ideology": "hexagon",
    "organization": "box3d",
    "person": "ellipse",
    "place": "house",
    "thing": "note",
    None: "box",
}
# Graphviz reads `&amp;` in a label as `&`, but leaves the ampersand of `R&D` alone.
_ENTITY = re.compile(r"&(?=#?\w+;)")


def layout_json(size: Size, plan: Plan | None) -> bytes:
    """The boxes and curves as drawn, in points from the bottom left. A blank poster has none."""
    data = {"page": {"width": round(size.width, 2), "height": round(size.height, 2)}}
    parts = _parts(plan) if plan else {"nodes": [], "edges": []}
    return (json.dumps(data | parts, ensure_ascii=False) + "\n").encode()


def _parts(plan: Plan) -> dict[str, Any]:
    game, figure, placed = plan.inked.game, plan.figure, plan.arrangement
    return {
        "nodes": [
            {"name": node.name} | _box(shape.piece, centre)
            for node, shape, centre in zip(game.nodes, figure.nodes, placed.centres, strict=True)
        ],
        "edges": [
            {
                "from": edge.source,
                "verb": edge.verb,
                "to": edge.target,
                "points": route.points,
                "label": _box(label, route.label_centre) | {"angle": route.label_angle},
            }
            for edge, label, route in zip(game.edges, figure.labels, placed.routes, strict=True)
        ],
    }


def _box(piece: Piece, centre: Point) -> dict[str, Any]:
    numbers = {"x": centre[0], "y": centre[1], "width": piece.width, "height": piece.height}
    return {name: round(number, 2) for name, number in numbers.items()}


def dot(inked: Inked) -> bytes:
    """The network, not laid out. Names are only ever labels, so none can be taken for syntax."""
    import graphviz

    def label(*lines: str) -> Any:
        typed = (graphviz.escape(_ENTITY.sub("&amp;", line)) for line in lines)
        return graphviz.nohtml("\\n".join(typed))

    game = inked.game
    graph = graphviz.Digraph("network", graph_attr={"overlap": "false", "splines": "true"})
    if game.title:
        graph.attr(label=label(game.title), labelloc="t")
    ids = {node.name: f"n{number}" for number, node in enumerate(game.nodes)}
    for node in game.nodes:
        player = game.played_by(node)
        held = [inked.say("held-by", player=node.controller)] if node.controller else []
        held = [inked.say("played-by", player=player.name)] if player else held
        graph.node(
            ids[node.name],
            label(node.name, node.marks.text, *held),
            shape=_SHAPES["person" if player else node.kind],
            color=inked.ink(node.by).colour,
            peripheries="2" if player else None,
        )
    for edge in game.edges:
        verb = label(f"{edge.verb} {edge.marks}")
        graph.edge(ids[edge.source], ids[edge.target], verb, color=inked.ink(edge.by).colour)
    return str(graph.source).encode()
