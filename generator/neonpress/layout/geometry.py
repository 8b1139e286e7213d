"""What goes into a layout and what comes out. Lengths are points, with the origin bottom left."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Rect:
    """A rectangle by its bottom left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


@dataclass(frozen=True, slots=True)
class NodeBox:
    """All the room a node takes. Its centre stays at `pin`, unless the drawing is `yielding`."""

    width: float
    height: float
    pin: Point | None = None
    # The radius of the corners that edges stop at: half the height makes a pill.
    corner: float = 0.0
    # Where it should end up, give or take. Unlike a pin, it yields to what else the layout needs.
    near: Point | None = None


@dataclass(frozen=True, slots=True)
class Link:
    """An edge between two different nodes, given by index, and the size of its label.

    A label lies along a gentle edge, and stands level across a steep one. `stacked` is its width
    and height when level, if it takes more lines then.
    """

    source: int
    target: int
    label_width: float
    label_height: float
    stacked: Point | None = None

    @property
    def level_size(self) -> Point:
        return self.stacked or (self.label_width, self.label_height)

    def __post_init__(self) -> None:
        if self.source == self.target:
            raise ValueError(f"Node {self.source} cannot be linked to itself.")


@dataclass(frozen=True, slots=True)
class Drawing:
    """Boxes to arrange inside `area`."""

    area: Rect
    nodes: tuple[NodeBox, ...]
    links: tuple[Link, ...] = ()
    seed: int = 0
    # The length of an arrowhead. Labels leave it free, and other clearances scale with it.
    arrow: float = 12.0
    # An upright strip between two facing pages. Edges cross it, but nodes and labels keep off it.
    gutter: Rect | None = None
    # Whether to go on trying when it does not fit. A caller that can shrink the boxes need not.
    persist: bool = True
    # Whether pinned nodes that spoil the drawing may move, by as little as mends it.
    yielding: bool = False

    def bundles(self) -> dict[tuple[int, int], list[int]]:
        """The indexes of the links between each pair of nodes, the lower node first."""
        found: dict[tuple[int, int], list[int]] = {}
        for index, link in enumerate(self.links):
            pair = min(link.source, link.target), max(link.source, link.target)
            found.setdefault(pair, []).append(index)
        return found


@dataclass(frozen=True, slots=True)
class Route:
    """One drawn edge.

    `points` is its curve, flattened, from the source's outline to the target's. The label is
    centred on the curve and turned anticlockwise by `label_angle` degrees, from -90 to 90.
    """

    points: tuple[Point, ...]
    label_centre: Point
    label_angle: float
    stacked: bool = False


@dataclass(frozen=True, slots=True)
class Arrangement:
    """Node centres and routes, in the drawing's order.

    It `fits` when everything is inside the area, no boxes overlap and no edge runs through a
    node. One that does not fit is complete all the same, and lists the links that are `spoilt`.
    """

    centres: tuple[Point, ...]
    routes: tuple[Route, ...]
    fits: bool
    spoilt: tuple[int, ...] = ()
    # How many labels another edge runs through.
    struck: int = 0
