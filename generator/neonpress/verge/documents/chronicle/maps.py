"""A map of each world of a campaign, on which every node stays where it is from one to the next.

All that any of the worlds holds is laid out once. Each world then routes its own edges.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from neonpress.press.geometry import Rect, rounded
from neonpress.press.pen import Pen, Style
from neonpress.press.pieces import Piece, column
from neonpress.verge.documents.chronicle.chapters import words_of
from neonpress.verge.documents.poster import news
from neonpress.verge.documents.poster import page_map as page
from neonpress.verge.documents.poster.elements import EdgeShape, NodeShape, balanced
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.page_map import PageMap
from neonpress.verge.documents.poster.plan import Figure, Plan, plan_network, scales
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Node, Position

# A map that faces its story is worth smaller type: down to a card's, of 7.5 pt.
_FACING_SIZES = scales(1.4, 7.5 / 9)


@dataclass(frozen=True, slots=True)
class _World:
    """`ids` are by name, and stay with a node through every new name."""

    inked: Inked
    ids: dict[str, str]

    def near(self, places: dict[str, Position]) -> "_World":
        game = self.inked.game
        nodes = tuple(
            replace(node, position=places.get(self.ids[node.name])) for node in game.nodes
        )
        return replace(self, inked=replace(self.inked, game=replace(game, nodes=nodes)))


def steady_maps(
    worlds: Sequence[Inked], left: Rect, right: Rect, seed: int
) -> list[PageMap | None]:
    """Each is on the right-hand page, or on both. A world that is empty or too large has none."""
    traced = [_World(worlds[0], {node.name: f"0 {node.name}" for node in worlds[0].game.nodes})]
    for number, inked in enumerate(worlds[1:], 1):
        ids = {node.name: f"{number} {node.name}" for node in inked.game.nodes}
        ids |= {now.name: traced[-1].ids[was.name] for was, now in inked.news.nodes}
        traced.append(_World(inked, ids))
    drawn = iter(_maps([world for world in traced if world.ids], left, right, seed))
    return [next(drawn) if world.ids else None for world in traced]


def draw_fallen(pen: Pen, drawn: PageMap, side: int, earlier: PageMap) -> None:
    """The outline of each node that the evening destroyed, unless something has taken its place."""
    plan, inked = drawn.plan, drawn.plan.inked
    gone = {node.name for node in inked.news.destroyed}
    taken = _boxes(plan) + [
        Rect.around(*route.label_centre, label.width, label.height)
        for label, route in zip(plan.labels, plan.arrangement.routes, strict=True)
    ]
    style = Style("narrow", 7.5, pen.theme.muted, leading=1.05)
    flag = news.flag(inked, words_of(inked)("gone"), page.FLAG)

    def outline(pen: Pen, box: Rect) -> None:
        pen.shape(rounded(box, 3), None, pen.theme.muted, 0.7, (2, 2))

    for node, was in zip(earlier.plan.inked.game.nodes, _boxes(earlier.plan), strict=True):
        x = was.cx - side * drawn.page_width
        if node.name not in gone or earlier.plan.area != plan.area or not 0 < x < drawn.page_width:
            continue
        name = balanced(node.name, was.width, style, pen.fonts, "centre")
        ghost = column([flag, name], 1, "centre").framed(3, 3, outline)
        box = Rect.around(was.cx, was.cy, ghost.width, ghost.height)
        if not any(_meet(box, other) for other in taken):
            with pen.decoration():
                ghost.centred(pen, x, was.cy)


def _boxes(plan: Plan) -> list[Rect]:
    placed = zip(plan.figure.nodes, plan.arrangement.centres, strict=True)
    return [Rect.around(*at, shape.piece.width, shape.piece.height) for shape, at in placed]


def _meet(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.top and other.y < one.top


def _maps(worlds: Sequence[_World], left: Rect, right: Rect, seed: int) -> list[PageMap | None]:
    """Where too much has come and gone for one layout, each half has its own."""
    for boxes in ([right], [left, right]):
        if found := _together(worlds, boxes, seed, verbs=True):
            return [*found]
    if len(worlds) == 1 or not any(_has_room(world.inked, [left, right]) for world in worlds):
        if found := _together(worlds, [left, right], seed, verbs=False):
            return [*found]
        if len(worlds) == 1:
            return [None]
    middle = len(worlds) // 2
    earlier, later = _maps(worlds[:middle], left, right, seed), worlds[middle:]
    if last := earlier[-1]:
        places = dict(zip(worlds[middle - 1].ids.values(), last.plan.positions(), strict=True))
        later = [world.near(places) for world in later]
    return earlier + _maps(later, left, right, seed)


def _has_room(inked: Inked, boxes: Sequence[Rect]) -> bool:
    area, gutter = page.map_area(boxes, inked.setup.paper.size.width, page.keys(inked, boxes, True))
    return page.has_room(inked, page.figure(inked, True, gutter, news.flags(inked), 1), area)


def _together(
    worlds: Sequence[_World], boxes: Sequence[Rect], seed: int, verbs: bool
) -> list[PageMap]:
    """A map of every world, or else of none."""
    width = worlds[0].inked.setup.paper.size.width
    keys = [page.keys(world.inked, boxes, verbs) for world in worlds]
    area, gutter = page.map_area(boxes, width, [key for each in keys for key in each])

    @cache
    def figures_at(scale: float) -> list[Figure]:
        return [page.figure(w.inked, verbs, gutter, news.flags(w.inked), scale) for w in worlds]

    whole, figure_at = _overlaid(worlds, figures_at)
    sizes = page.SIZES if gutter else _FACING_SIZES
    if not (plan := page.plan_map(whole, area, figure_at, seed, sizes)):
        return []
    places = dict(zip((node.name for node in whole.game.nodes), plan.positions(), strict=True))
    scale = next(scale for scale in sizes if page.ARROW * scale == plan.figure.arrow)
    maps = []
    for world, figure, key in zip(worlds, figures_at(scale), keys, strict=True):
        if not (own := _pinned(world.near(places).inked, figure, area, seed)):
            return []
        maps.append(PageMap(own, boxes, key, width, verbs))
    return maps


def _pinned(inked: Inked, figure: Figure, area: Rect, seed: int) -> Plan | None:
    plan = plan_network(inked, area, lambda _: replace(figure, for_play=True), [1], seed, 0)
    return plan if plan and plan.arrangement.fits else None


def _overlaid(
    worlds: Sequence[_World], figures_at: Callable[[float], list[Figure]]
) -> tuple[Inked, Callable[[float], Figure]]:
    """One network of every node and edge, each with the most room that it ever takes."""
    nodes: dict[str, Node] = {}
    edges: list[list[Edge]] = []
    for world in worlds:
        game, ids = world.inked.game, world.ids
        nodes |= {ids[n.name]: Node(ids[n.name], position=n.position) for n in game.nodes}
        edges.append([Edge(ids[e.source], e.verb, ids[e.target]) for e in game.edges])
    every = tuple(dict.fromkeys(edge for each in edges for edge in each))

    @cache
    def figure_at(scale: float) -> Figure:
        figures = figures_at(scale)
        boxes: dict[str, NodeShape] = {}
        lines: dict[Edge, EdgeShape] = {}
        for world, own, figure in zip(worlds, edges, figures, strict=True):
            for id, box in zip(world.ids.values(), figure.nodes, strict=True):
                boxes[id] = replace(box, piece=_round_both(box.piece, boxes.get(id, box).piece))
            for edge, line in zip(own, figure.edges, strict=True):
                other = lines.get(edge, line)
                lines[edge] = line._replace(
                    label=_round_both(line.label, other.label),
                    stacked=_round_both(line.stacked, other.stacked),
                )
        return replace(figures[0], nodes=(*boxes.values(),), edges=(*lines.values(),))

    return replace(worlds[0].inked, game=Game(nodes=(*nodes.values(),), edges=every)), figure_at


def _round_both(one: Piece, other: Piece) -> Piece:
    return Piece(max(one.width, other.width), max(one.height, other.height))
