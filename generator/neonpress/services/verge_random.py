"""A generated game of Verge, ready to print and to play from the first scene."""

from dataclasses import replace
from typing import Any

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError
from neonpress.core.seeds import seeded
from neonpress.loading.content import Content
from neonpress.services.verge_forms import game_data
from neonpress.verge.autoplay import autoplay
from neonpress.verge.game import Game
from neonpress.verge.network import Player

FEWEST_SEATS = 2


def random_network(
    content: Content, seats: int, seed: int | None = None
) -> tuple[int, dict[str, Any]]:
    """The seed that replays it, and the game as a file holds it. The last seat is the GM's."""
    if not FEWEST_SEATS <= seats <= LOCAL.seats:
        raise InputError(f"A table has from {FEWEST_SEATS} to {LOCAL.seats} seats, with the GM's.")
    seed, rng = seeded(seed)
    players = (*(Player(f"Player {number}") for number in range(1, seats)), Player("GM", gm=True))
    game = autoplay(Game(players=players), content.verge, rng)
    favourite = max(game.nodes, key=lambda node: (node.kind != "person", node.power))
    return seed, game_data(replace(game, title=favourite.name), computed=False)
