"""A network for other programs: where the poster put everything, and Graphviz's DOT language."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any, NotRequired, TypedDict

from neonpress.press.geometry import Point
from neonpress.press.pieces import Piece
from neonpress.press.recording import Dash, Stroke, recorded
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


class Extent(TypedDict):
    width: Annotated[float, "Its width."]
    height: Annotated[float, "Its height."]


class Area(Extent):
    x: Annotated[float, "Its left."]
    y: Annotated[float, "Its bottom."]


class Box(Extent):
    x: Annotated[float, "Its centre, from the left."]
    y: Annotated[float, "Its centre, from the bottom."]
    drawing: Annotated[list[Stroke], "How it looks, about its centre and before any turn."]


class Place(TypedDict):
    x: Annotated[float, "From 0 at the left of the area to 1 at the right."]
    y: Annotated[float, "From 0 at its bottom to 1 at its top."]


class NodeBox(Box):
    """A node."""

    name: Annotated[str, "Its name."]
    position: Annotated[Place, "Its place, to send back as the node's position."]
    corner: Annotated[float, "The radius of its corners."]


class LabelBox(Box):
    angle: Annotated[float, "How far it is turned, in degrees."]


_From = TypedDict("_From", {"from": Annotated[str, "Where it starts."]})
_Pair = Annotated[Sequence[float], "x and y.", "A distance.", {"minItems": 2, "maxItems": 2}]


class Curve(_From):
    """An edge."""

    verb: Annotated[str, "Its verb."]
    to: Annotated[str, "Where it ends."]
    points: Annotated[Sequence[_Pair], "The curve, flattened."]
    colour: Annotated[str, "Its maker's ink; in Run, the plain one."]
    weight: Annotated[float, "The line's width."]
    dash: Dash
    head: Annotated[float, "The arrowhead's length."]
    label: Annotated[LabelBox, "Its label's box."]


class SeatInk(TypedDict):
    """A seat."""

    name: Annotated[str, "The player."]
    ink: Annotated[int, "Which symbol and dash, from 0."]
    colour: Annotated[str, "Its colour."]


class Tiles(TypedDict):
    count: Annotated[int, "Sheets."]
    across: Annotated[int, "Sheets across."]
    down: Annotated[int, "Sheets down."]
    pages: Annotated[int, "Pages, with the assembly map."]


class Layout(TypedDict):
    """With format=json: where everything lies, in points from the bottom left."""

    page: Annotated[Extent, "The sheet."]
    area: Annotated[
        NotRequired[Area],
        "The part of the sheet of which positions are fractions. A blank poster has none.",
    ]
    seats: Annotated[NotRequired[list[SeatInk]], "The seats' inks."]
    nodes: Annotated[list[NodeBox], "The nodes' boxes."]
    edges: Annotated[list[Curve], "The edges' curves."]
    faults: Annotated[
        NotRequired[Sequence[str]],
        "Advice: which nodes had to leave their positions, so that nothing is covered.",
        "A sentence.",
    ]
    drawing: Annotated[NotRequired[list[Stroke]], "The title, the legend and the seats' key."]
    tiles: Annotated[Tiles, "What it takes on the paper asked for, when tiled."]


def layout_json(
    size: Size, sheets: Sheets, plan: Plan | None, bands: Bands | None, faults: Sequence[str]
) -> bytes:
    """The poster as drawn. A blank one has only its size."""
    count = sheets.across * sheets.down
    layout: Layout = {
        "page": {"width": round(size.width, 2), "height": round(size.height, 2)},
        "nodes": [],
        "edges": [],
        "tiles": {"count": count, "across": sheets.across, "down": sheets.down, "pages": count + 1},
    }
    if plan and bands:
        _describe(layout, plan, size)
        layout |= {"faults": faults, "drawing": recorded(plan.inked.setup, bands.draw)}
    return (json.dumps(layout, ensure_ascii=False) + "\n").encode()


def _describe(layout: Layout, plan: Plan, size: Size) -> None:
    """It extends what a PDF carries, so that either can be read back."""
    inked, figure, placed, carried = plan.inked, plan.figure, plan.arrangement, summary(plan, size)

    def box(piece: Piece, centre: Point) -> Box:
        x, y, width, height = (round(n, 2) for n in (*centre, piece.width, piece.height))
        drawing = recorded(inked.setup, lambda pen: piece.centred(pen, 0, 0))
        return {"x": x, "y": y, "width": width, "height": height, "drawing": drawing}

    layout["area"] = carried["area"]
    layout["seats"] = [
        each | {"colour": inked.ink(each["name"]).colour} for each in carried["seats"]
    ]
    for node, shape, centre in zip(carried["nodes"], figure.nodes, placed.centres, strict=True):
        layout["nodes"].append(node | {"corner": round(shape.corner, 2)} | box(shape.piece, centre))
    edges = zip(inked.game.edges, figure.edges, plan.labels, placed.routes, strict=True)
    for edge, line, label, route in edges:
        ink = inked.ink_of(edge)
        curve: Curve = {
            "from": edge.source,
            "verb": edge.verb,
            "to": edge.target,
            "points": route.points,
            "colour": ink.colour,
            "weight": round(line.weight, 2),
            "dash": [round(length, 2) for length in ink.dash(line.weight)],
            "head": round(line.head, 2),
            "label": {"angle": route.label_angle, **box(label, route.label_centre)},
        }
        layout["edges"].append(curve)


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
            color=inked.ink_of(node).colour,
            peripheries="2" if player else None,
        )
    for edge in game.edges:
        verb = label(f"{edge.verb} {edge.marks}")
        graph.edge(ids[edge.source], ids[edge.target], verb, color=inked.ink_of(edge).colour)
    return str(graph.source).encode()
