"""How much room a drawing needs, from its sizes alone."""

from math import sqrt

from neonpress.layout.geometry import Drawing


def area_needed(drawing: Drawing) -> float:
    """An instant estimate of the `area`, in square points, in which the drawing should fit.

    Somewhat less often still fits, with more crossings.
    """
    lost = drawing.gutter.width * drawing.gutter.height if drawing.gutter else 0
    return max(_ink(drawing) * _air(drawing), _fan(drawing)) + lost


def is_hopeless(drawing: Drawing) -> bool:
    """Whether the area is so far short that searching would only waste time."""
    area = drawing.area
    too_big = any(node.width > area.width or node.height > area.height for node in drawing.nodes)
    return too_big or area.width * area.height < 0.55 * area_needed(drawing)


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
