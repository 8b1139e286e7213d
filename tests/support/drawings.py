"""Made-up drawings with the shape and sizes of a played game, for the layout's tests."""

from dataclasses import replace
from math import sqrt
from random import Random

from neonpress.layout import area_needed
from neonpress.layout.geometry import Drawing, Link, NodeBox, Rect

A1 = Rect(37, 170, 2310, 1410)
SPREAD, GUTTER = Rect(34, 90, 1122, 680), Rect(561, 90, 68, 680)


def table_pairs(seats, seed):
    """Six nodes and twelve edges a seat: early nodes become hubs, and characters are tied last."""
    random = Random(seed)
    pairs, weighted = [], list(range(seats))

    def join(a, b):
        pairs.append((a, b) if random.random() < 0.5 else (b, a))
        weighted.extend((a, b))

    def partner(node):
        return random.choice([other for other in weighted if other != node])

    for node in range(seats, 6 * seats):
        join(node, partner(node))
        first = random.randrange(node + 1)
        join(first, partner(first))
    for character in random.sample(range(3 * seats, 5 * seats), seats):
        for _ in range(2):
            join(character, random.choice([n for n in range(6 * seats) if n != character]))
    return pairs


def poster(nodes, pairs, area=A1, seed=0):
    random = Random(seed)
    return Drawing(
        area,
        tuple(
            NodeBox(random.uniform(125, 205), random.uniform(52, 84), corner=8)
            for _ in range(nodes)
        ),
        tuple(Link(a, b, random.triangular(60, 170, 85), 18) for a, b in pairs),
        arrow=13,
    )


def table(seats, seed=0, area=A1):
    return poster(6 * seats, table_pairs(seats, seed), area, seed)


def with_room(drawing, share):
    """The drawing on a landscape area that is this share of its estimated need."""
    width = sqrt(area_needed(drawing) * share * 1.5)
    return replace(drawing, area=Rect(0, 0, width, width / 1.5))


def handout(seats, seed=0):
    """Small boxes, over two facing pages."""
    random = Random(seed)
    return Drawing(
        SPREAD,
        tuple(NodeBox(random.uniform(45, 80), random.choice((24, 36))) for _ in range(6 * seats)),
        tuple(Link(a, b, random.uniform(30, 65), 11) for a, b in table_pairs(seats, seed)),
        arrow=5,
        gutter=GUTTER,
    )
