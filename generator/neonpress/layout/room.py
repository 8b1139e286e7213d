"""How much room a drawing needs, from its sizes alone."""

from math import sqrt

from neonpress.layout.geometry import Drawing, Rect


def area_needed(drawing: Drawing) -> float:
    """An instant estimate of the `area`, in square points, in which the drawing should fit.

    It includes the keep-outs. Somewhat less often still fits, with more crossings.
    """
    return _wanted(drawing) + _kept_out(drawing)


def free_area(drawing: Drawing) -> float:
    return max(drawing.area.width * drawing.area.height - _kept_out(drawing), 0.0)


def is_hopeless(drawing: Drawing) -> bool:
    """Whether the area is so far short that searching would only waste time."""
    area = drawing.area
    too_big = any(node.width > area.width or node.height > area.height for node in drawing.nodes)
    return too_big or free_area(drawing) < 0.55 * _wanted(drawing)


def _wanted(drawing: Drawing) -> float:
    return max(_ink(drawing) * _air(drawing), _fan(drawing))


def _fan(drawing: Drawing) -> float:
    """The square that the most edges at one node, or between one pair, need to lie side by side."""
    around = [0.0] * len(drawing.nodes)
    side = 0.0
    for pair, bundle in drawing.bundles().items():
        width = sum(drawing.links[index].label_height + drawing.arrow for index in bundle)
        side = max(side, 1.5 * width)
        for node, other in (pair, pair[::-1]):
            around[node] += width + drawing.nodes[other].height
    return max(side, max(around, default=0) / 2.5) ** 2


def _ink(drawing: Drawing) -> float:
    """The area of every box, with the clearance that goes round it."""
    gap = drawing.arrow
    nodes = sum((node.width + gap) * (node.height + gap) for node in drawing.nodes)
    labels = sum((link.label_width + 2 * gap) * (link.label_height + gap) for link in drawing.links)
    return nodes + labels


def _air(drawing: Drawing) -> float:
    """Area for each unit of ink. Every cycle adds an edge that has to find a way across."""
    cycles = max(len(drawing.links) - len(drawing.nodes), 0)
    # Fitted to trial layouts of 5 to 300 nodes.
    return 2.3 + 0.05 * sqrt(cycles) + 0.015 * cycles + 0.12 * sqrt(max(cycles - 50, 0))


def _kept_out(drawing: Drawing) -> float:
    return sum(_shared_area(drawing.area, rect) for rect in drawing.keep_out)


def _shared_area(a: Rect, b: Rect) -> float:
    width = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    height = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return max(width, 0.0) * max(height, 0.0)
