"""The poster of a game in progress: its network, between a title band and the seats' band."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from neonpress.layout.geometry import Drawing, NodeBox
from neonpress.press.artwork import Artwork
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.units import Size
from neonpress.verge.documents.poster import furniture, news
from neonpress.verge.documents.poster.bands import Bands, bands_for
from neonpress.verge.documents.poster.elements import (
    NAME_WIDTH,
    NodeShape,
    Setting,
    edge_shape,
    node_shape,
)
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.places import carried
from neonpress.verge.documents.poster.plan import (
    Figure,
    Plan,
    clashes,
    drawing_for,
    plan_network,
    point_of,
    room,
    scales,
)

# A handful of nodes is set larger, but must leave room for the ones to come.
_LARGEST_GROWTH = 2.0
_SPARSE = 2.5
# Larger type is welcome while the network has this much more room than it needs.
_AIR = 1.0
_YIELD = 0.94


def plan_poster(inked: Inked, bands: Bands, seed: int) -> Plan | None:
    settings, figure_at = _settings(bands.size), cache(partial(_figure, inked))

    def held_at(setting: Setting) -> Figure:
        nodes = _held(inked, bands.area, settings[-1].scale, setting, figure_at(setting).nodes)
        return replace(figure_at(setting), nodes=nodes)

    return plan_network(inked, bands.area, figure_at, settings, seed, _AIR, held_at)


def tightest(inked: Inked, size: Size) -> Drawing:
    """The network in the smallest type that this size of poster allows."""
    return drawing_for(inked, _figure(inked, _settings(size)[-1]), bands_for(inked, size).area)


def network_poster(plan: Plan, bands: Bands) -> Artwork:
    # Dots invite more drawing, but among many edges they would only be noise.
    sparse = room(drawing_for(plan.inked, plan.figure, plan.area)) > _SPARSE

    def draw(pen: Pen) -> None:
        bands.draw(pen)
        if sparse:
            furniture.dots(pen, bands.area)
        plan.draw(pen)

    return Artwork(plan.inked.title, bands.size, draw, carried(plan, bands.size))


def _settings(size: Size) -> list[Setting]:
    """Largest first. Once the smallest type is at its floor, the rest comes down to meet it."""
    zoom = furniture.zoom_for(size)
    sizes = scales(_LARGEST_GROWTH * zoom, min(zoom, 1))
    fading = (Setting(sizes[-1], boldness) for boldness in (0.85, 0.7, 0.55, 0.4, 0.2, 0))
    return [*map(Setting, sizes), *fading]


def _figure(inked: Inked, setting: Setting) -> Figure:
    game, flags = inked.game, news.flags(inked)
    return Figure(
        tuple(
            node_shape(inked, n, setting.node(n.value), flags.get(n.name, "")) for n in game.nodes
        ),
        tuple(edge_shape(inked, e, setting, flags.get(e.sentence, "")) for e in game.edges),
        setting.arrow,
    )


def _held(
    inked: Inked, area: Rect, least: float, setting: Setting, grown: Sequence[NodeShape]
) -> tuple[NodeShape, ...]:
    """A node with a position grows only as far as the border and its neighbours let it."""
    nodes, flags, shapes = inked.game.nodes, news.flags(inked), list(grown)
    zooms, widths = [setting.node(node.value) for node in nodes], [NAME_WIDTH] * len(nodes)
    pins = [point_of(node.position, area) if node.position else None for node in nodes]

    def overhangs(box: NodeBox) -> bool:
        inside = area.inset(box.width / 2, box.height / 2)
        x, y = box.pin or (area.cx, area.cy)
        return not (inside.x <= x <= inside.right and inside.y <= y <= inside.top)

    while True:
        boxes = [
            NodeBox(s.piece.width, s.piece.height, p) for s, p in zip(shapes, pins, strict=True)
        ]
        tight = {index for index, box in enumerate(boxes) if box.pin and overhangs(box)}
        for pair in clashes(boxes, gap=4 * least):
            tight.add(max(pair, key=lambda index: (zooms[index], widths[index])))
        if not (able := [index for index in tight if zooms[index] > least or widths[index]]):
            # Nodes that lie on one another however small will be moved apart, so need not shrink.
            heaped = {index for pair in clashes(boxes) for index in pair}
            return tuple(grown[n] if n in heaped else shape for n, shape in enumerate(shapes))
        for index in able:
            # In the smallest type, the name takes more lines instead.
            widths[index] = widths[index] if zooms[index] > least else 0
            zooms[index] = max(least, zooms[index] * _YIELD)
            flag = flags.get(nodes[index].name, "")
            shapes[index] = node_shape(inked, nodes[index], zooms[index], flag, widths[index])
