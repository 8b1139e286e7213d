"""A generated game of Verge, ready to print and to play from the first scene."""

from dataclasses import replace

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError
from neonpress.core.seeds import seeded
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.hints.autoplay import autoplay
from neonpress.verge.rules.network import Player
from neonpress.verge.rules.play.draft import focus

FEWEST_SEATS = 2


def random_network(content: Content, seats: int, seed: int | None = None) -> tuple[int, Game]:
    """The seed that replays it, and the game. The last seat is the GM's."""
    if not FEWEST_SEATS <= seats <= LOCAL.seats:
        raise InputError(f"A table has from {FEWEST_SEATS} to {LOCAL.seats} seats, with the GM's.")
    seed, rng = seeded(seed)
    players = (*(Player(f"Player {number}") for number in range(1, seats)), Player("GM", gm=True))
    game = autoplay(Game(players=players), catalog_of(content), rng)
    favourite = max(game.nodes, key=lambda node: (node.kind != "person", node.power))
    return seed, replace(game, title=favourite.name)


def before_first_scene(game: Game, content: Content) -> Game:
    """A generated game with no turn, for the text form. Starting it gives the same first scene."""
    first = focus(game)
    game = game.with_player(replace(first, tokens=first.purse - catalog_of(content).options.income))
    return replace(
        game, players=game.clockwise(first.name), phase=None, turn=None, up_next=first.name
    )
