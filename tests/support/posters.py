"""Games to print, and posters of them that tests share because a layout takes seconds."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from neonpress.games import load_content
from neonpress.reading.files import load
from neonpress.services.printing import print_setup
from neonpress.verge.rules.evenings import Change, Evening
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import KINDS, Edge, Node, Player
from neonpress.verge.services.posters import PosterOptions, make_poster

NETWORKS = Path(__file__).parents[1] / "networks"

SMALL = Game(
    "Tidewall",
    (Player("Ada", "Pim", 12), Player("Bo", "Łucja Wren", 7), Player("Cy", gm=True)),
    (
        Node("Pim", "person", Marks("!!?"), "Bo"),
        Node("Łucja Wren", "person", Marks("!!"), "Ada"),
        Node("Channel Null", "organization", Marks("!!!!"), "Ada", controller="Bo"),
        Node("R&D <x>", "technology", Marks("!???"), "Cy"),
        Node("The Sea Wall", "place", by="Cy", note="It is leaking."),
    ),
    (
        Edge("Pim", "owes", "Channel Null", Marks("!!"), "Bo"),
        Edge("Channel Null", "hunts", "Pim", by="Ada"),
        Edge("Łucja Wren", "loves", "Pim", Marks("!!!"), "Ada"),
        Edge("Channel Null", "secretly funds", "R&D <x>", by="Cy"),
        Edge("R&D <x>", "undermines", "The Sea Wall", by="Bo"),
    ),
)

_CHANGES = (
    Change("marks", "Channel Null", marks="!!!!", was="!!"),
    Change("control", "Channel Null", player="Bo"),
    Change("destroy", "Old Marrow"),
    Change("rename", "Łucja Wren", was="Wren"),
    Change("new-node", "The Sea Wall", marks="!"),
    Change("marks", edge=SMALL.edges[0].sentence, marks="!!", was="!"),
    Change("tokens", player="Ada", tokens=12),
)
CAMPAIGN = replace(
    SMALL,
    evenings=(Evening("12 March", (Change("new-node", "Pim"),)), Evening("19 March", _CHANGES)),
    up_next="Bo",
)

BARE = Game(nodes=(Node("Pim"), Node("Juno-9")), edges=(Edge("Pim", "owes", "Juno-9"),))

# Every text as long as a file may make it.
_LONG = ("Жанна of the very long name " * 8)[:200].strip()
EXTREME = Game(
    _LONG,
    (Player("W" * 80, _LONG, 1_000_000), *(Player(f"Seat {n}") for n in range(2, 9))),
    (
        Node(_LONG, "person", Marks("!?" * 100), "Seat 2", note="word " * 80),
        Node("M" * 200, "thing", Marks("?" * 200), "W" * 80, "W" * 80),
        Node("x"),
    ),
    (Edge(_LONG, ("goes on and on " * 8).strip(), "M" * 200, Marks("!" * 200), "Seat 8"),),
    "Much has happened. " * 105,
)


def sprawl(nodes, edges):
    """A connected game of any size, most of whose edges join near neighbours."""
    random = Random(nodes)
    names = [f"{random.choice(['Old', 'Deep', 'Halcyon'])} Sector {n}" for n in range(nodes)]
    seats = [Player(f"Seat {n + 1}", names[3 + 6 * n]) for n in range(min(8, nodes // 6))]
    pairs = {(n, random.randrange(max(0, n - 9), n)) for n in range(1, nodes)}
    while len(pairs) < edges:
        n = random.randrange(1, nodes)
        pairs.add((random.randrange(max(0, n - 12), n), n))

    def maker():
        return random.choice(seats).name if seats else None

    verbs = ["owes", "hunts", "depends on", "secretly funds"]
    return Game(
        f"Sprawl of {nodes}",
        tuple(seats),
        tuple(Node(name, KINDS[n % 6], by=maker()) for n, name in enumerate(names)),
        tuple(Edge(names[a], random.choice(verbs), names[b], by=maker()) for a, b in sorted(pairs)),
    )


_content = cache(load_content)


@cache
def table_game(seats):
    return load(NETWORKS / f"{seats}-seats.yaml", _content()).value


@cache
def poster_of(game, size=None, paper="a4", theme="neon", margin=None, **options):
    setup = print_setup(_content(), paper, theme, margin)
    return make_poster(_content(), setup, game, PosterOptions(size, **options))
