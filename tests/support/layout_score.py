"""Score a layout with shapely, sharing no code with the layout, and beside Graphviz's engines.

A layout here is plain data in the form that `neonpress poster -o FILE.json` writes.
"""

from itertools import combinations

import pygraphviz
from shapely import LineString, affinity, box

# fdp and sfdp vary from call to call; dot and neato repeat.
ENGINES = {
    "dot": {},
    "neato": {"overlap": "false", "splines": "true"},
    "fdp": {"splines": "true"},
    "sfdp": {"overlap": "false", "splines": "true"},
}
FAULTS = ("overlaps", "through_nodes", "struck_labels", "stray_labels")


def as_layout(drawing, arrangement):
    """The plain form of an arrangement, with the nodes named by their indexes."""
    nodes = [
        {"name": index, "x": x, "y": y, "width": node.width, "height": node.height}
        for index, (node, (x, y)) in enumerate(zip(drawing.nodes, arrangement.centres, strict=True))
    ]
    edges = [
        {
            "from": link.source,
            "to": link.target,
            "points": route.points,
            "label": {
                "x": route.label_centre[0],
                "y": route.label_centre[1],
                "width": link.label_width,
                "height": link.label_height,
                "angle": route.label_angle,
            },
        }
        for link, route in zip(drawing.links, arrangement.routes, strict=True)
    ]
    return {"nodes": nodes, "edges": edges}


def outline(item):
    """A node's or label's box, half a point smaller so that touching is not overlapping."""
    x, y, w, h = item["x"], item["y"], item["width"] / 2, item["height"] / 2
    return affinity.rotate(box(x - w, y - h, x + w, y + h), item.get("angle", 0)).buffer(-0.5)


def score(layout):
    """How many of each fault the layout has, and how many crossings."""
    nodes = {node["name"]: outline(node) for node in layout["nodes"]}
    ends = [{edge["from"], edge["to"]} for edge in layout["edges"]]
    lines = [LineString(edge["points"]) for edge in layout["edges"]]
    labels = [outline(edge["label"]) for edge in layout["edges"]]
    edges = range(len(lines))
    return {
        "overlaps": sum(a.intersects(b) for a, b in combinations([*nodes.values(), *labels], 2)),
        "through_nodes": sum(
            lines[i].intersects(shape)
            for i in edges
            for name, shape in nodes.items()
            if name not in ends[i]
        ),
        "struck_labels": sum(
            any(i != j and labels[i].intersects(lines[j]) for j in edges) for i in edges
        ),
        "stray_labels": sum(labels[i].distance(lines[i]) > 12 for i in edges),
        "crossings": sum(
            not ends[i] & ends[j] and lines[i].intersects(lines[j])
            for i, j in combinations(edges, 2)
        ),
    }


def faults(layout):
    """The faults that the layout has, by name: empty when it is clean."""
    return {name: count for name, count in score(layout).items() if count and name in FAULTS}


def graphviz_layout(layout, engine):
    """The same nodes and labels, at the same sizes, placed and routed by one engine alone."""
    graph = pygraphviz.AGraph(directed=True, strict=False, **ENGINES[engine])
    ids = {node["name"]: f"n{i}" for i, node in enumerate(layout["nodes"])}
    for node in layout["nodes"]:
        size = {"width": node["width"] / 72, "height": node["height"] / 72}
        graph.add_node(ids[node["name"]], label="", shape="box", fixedsize="true", **size)
    for i, edge in enumerate(layout["edges"]):
        w, h = round(edge["label"]["width"]), round(edge["label"]["height"])
        table = f'<table border="0" fixedsize="true" width="{w}" height="{h}">'
        cell = f"<{table}<tr><td></td></tr></table>>"
        graph.add_edge(ids[edge["from"]], ids[edge["to"]], key=f"e{i}", label=cell)
    graph.layout(engine)
    nodes, edges = [], []
    for node in layout["nodes"]:
        x, y = _point(graph.get_node(ids[node["name"]]).attr["pos"])
        nodes.append(node | {"x": x, "y": y})
    for i, edge in enumerate(layout["edges"]):
        drawn = graph.get_edge(ids[edge["from"]], ids[edge["to"]], f"e{i}").attr
        x, y = _point(drawn["lp"])
        label = edge["label"] | {"x": x, "y": y, "angle": 0}
        edges.append(edge | {"points": _flatten(drawn["pos"]), "label": label})
    return {"nodes": nodes, "edges": edges}


def graphviz_scores(layout, engines=tuple(ENGINES)):
    return {engine: score(graphviz_layout(layout, engine)) for engine in engines}


def _point(text):
    x, y = text.split(",")
    return float(x), float(y)


def _flatten(spline):
    knots = [_point(word) for word in spline.split() if word[0] not in "es"]
    return [
        tuple(
            (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t * t * (1 - t) * c + t**3 * d
            for a, b, c, d in zip(*knots[i : i + 4], strict=True)
        )
        for i in range(0, len(knots) - 1, 3)
        for t in (step / 8 for step in range(9))
    ]
