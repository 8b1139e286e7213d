"""A network for other programs: where the poster put everything, and Graphviz's DOT language."""

import json
import re
from collections.abc import Sequence
from typing import Any

from neonpress.press.geometry import Point
from neonpress.press.pieces import Piece
from neonpress.press.recording import recorded
from neonpress.press.sheets.poster_sizes import Sheets
from neonpress.press.units import Size
from neonpress.verge.documents.poster.bands import Bands
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.places import summary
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


def layout_json(
    size: Size, sheets: Sheets, plan: Plan | None, bands: Bands | None, faults: Sequence[str]
) -> bytes:
    """The poster as drawn, in points from the bottom left. A blank one has only its size."""
    page = {"width": round(size.width, 2), "height": round(size.height, 2)}
    data: dict[str, Any] = {"page": page, "nodes": [], "edges": []}
    if plan and bands:
        data = summary(plan, size) | {"faults": faults}
        _describe(data, plan)
        data["drawing"] = recorded(plan.inked.setup, bands.draw)
    count = sheets.across * sheets.down
    data["tiles"] = {"count": count, **sheets._asdict(), "pages": count + 1}
    return (json.dumps(data, ensure_ascii=False) + "\n").encode()


def _describe(data: dict[str, Any], plan: Plan) -> None:
    inked, figure, placed = plan.inked, plan.figure, plan.arrangement

    def box(piece: Piece, centre: Point) -> dict[str, Any]:
        numbers = {"x": centre[0], "y": centre[1], "width": piece.width, "height": piece.height}
        drawing = recorded(inked.setup, lambda pen: piece.centred(pen, 0, 0))
        return {name: round(number, 2) for name, number in numbers.items()} | {"drawing": drawing}

    for seat in data["seats"]:
        seat["colour"] = inked.ink(seat["name"]).colour
    for node, shape, centre in zip(data["nodes"], figure.nodes, placed.centres, strict=True):
        node |= {"corner": round(shape.corner, 2)} | box(shape.piece, centre)
    edges = zip(inked.game.edges, figure.edges, plan.labels, placed.routes, strict=True)
    for entry, (edge, line, label, route) in zip(data["edges"], edges, strict=True):
        ink = inked.ink(edge.by)
        entry |= {
            "points": route.points,
            "colour": ink.colour,
            "weight": round(line.weight, 2),
            "dash": [round(length, 2) for length in ink.dash(line.weight)],
            "head": round(line.head, 2),
            "label": {"angle": route.label_angle} | box(label, route.label_centre),
        }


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
