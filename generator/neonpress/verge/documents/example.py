"""The example of play: one scene, played through the engine at this table's options."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import Beside, Figure, Panel, Paragraph, Part, prose
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs, dice_figures, network_figures
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import compare
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Control, Goal, Helper, Weaken
from neonpress.verge.rules.network import Player
from neonpress.verge.rules.pending import Conflict
from neonpress.verge.rules.play.engine import act, next_up
from neonpress.verge.rules.quotes import quote

_TARGET = "halcyon"
_GOAL = Goal((Control(_TARGET), Weaken(_TARGET)), Helper("static", willing=True))
# The faces that fall, for as many dice as there are. She starts behind, if she may amplify.
_BEHIND, _AHEAD = (4, 4, 4, 1, 2, 3, 5, 6), (4, 4, 4, 4, 4, 1, 2, 6)
_AGAINST = (5, 5, 5, 1, 3)
_REROLLED = {"player": (4, 4, 1, 3, 6), "opponent": (2, 6)}
_CHAPTERS = ("verge.chapter.run", "verge.chapter.resolution", "verge.chapter.small-print")


class Scene(NamedTuple):
    """The game at each stage's start, and the numbers that the words may name."""

    games: dict[str, Game]
    facts: dict[str, object]


def play(catalog: Catalog) -> Scene:
    def seated(tokens: int | None) -> Game:
        seats = Player("player", "juno", tokens), Player("opponent", tokens=tokens, gm=True)
        return replace(network_figures.SAMPLE, players=seats)

    options, terms = catalog.options, quote(seated(None), _GOAL, catalog).terms
    assert terms
    saved = 2 * terms.price + options.die_price + options.amplify_price
    game, games, action = seated(saved), dict[str, Game](), do.Start()
    games["before"], game = game, act(game, action, catalog, Random(0)).game
    games["paid"], game = game, act(game, do.Declare(_GOAL), catalog, Random(0)).game
    while isinstance(game.pending, Conflict):
        games.setdefault(game.pending.stage, game)
        game = act(game, _choice(game, game.pending, catalog), catalog, Random(0)).game
    games["after"] = game

    end: Any = games["apply"].pending
    result = compare(end.player.roll, end.opponent.roll)
    purse = {stage: each.players[0].purse for stage, each in games.items()}
    was, now = (games[stage].node(_TARGET) for stage in ("before", "after"))
    assert was and now
    facts: dict[str, object] = {
        **{f"tokens_{stage}": tokens for stage, tokens in purse.items()},
        "pool": terms.pool.dice,
        "opposing": terms.opposition.dice,
        "least": terms.price,
        "bought": end.player.bought,
        "amplified": end.player.amplified,
        "answered": end.opponent.amplified,
        "price": purse["apply"] - purse["after"],
        "winner": result.winner,
        "narrator": result.narrator,
        "margin": result.margin,
        "drains": now.value - was.value,
        "power": now.power,
        "value": now.value,
        "offered": "answer" in games,
    }
    return Scene(games, facts)


def _choice(game: Game, conflict: Conflict, catalog: Catalog) -> do.Action:
    """She buys one die, each side amplifies once, and she turns down a bribe, where they may."""
    hand, hers = conflict.hand(conflict.side), conflict.side == "player"
    open_now = {move.type for move in next_up(game, catalog).moves}
    match conflict.stage:
        case "buy" if hers and do.BuyDice.type in open_now:
            return do.BuyDice(1)
        case "roll":
            faces = (_BEHIND if catalog.options.max_amplifies else _AHEAD) if hers else _AGAINST
            return do.RollDice(tuple(islice(cycle(faces), hand.pool)))
        case "amplify" if hand.roll and not hand.amplified and do.Amplify.type in open_now:
            return do.Amplify(tuple(islice(cycle(_REROLLED[conflict.side]), len(hand.roll.noise))))
        case "bribe" if not hers and do.OfferBribe.type in open_now:
            return do.OfferBribe(1, effect=2)
        case "answer":
            return do.AnswerBribe(accept=False)
        case "apply":
            return do.Apply()
    return do.Pass()


def parts(content: Content) -> list[Part]:
    """The story on the left, and beside each beat of it what happens on the table."""
    say, (games, facts) = briefs.words(content, "example"), play(catalog_of(content))

    def network(stage: str) -> Figure:
        drawn = network_figures.sample(content, game=games[stage], largest=8.5)
        return drawn._replace(caption=say(stage, **facts))

    def dice(id: str, stage: str) -> Figure:
        lying: Any = games[stage].pending
        mine, theirs = lying.player.roll, lying.opponent.roll
        lead = {
            "leader": compare(mine, theirs).winner,
            "mine": mine.strength,
            "theirs": theirs.strength,
        }
        lead |= {"my_face": mine.frequency, "their_face": theirs.frequency}
        rows = [(say("player"), mine, False), (say("opponent"), theirs, True)]
        return dice_figures.rolls(content, rows, say(f"{id}-table", **facts, **lead))

    def beat(id: str, table: Part | None = None, story: str = "story") -> Beside:
        told = Paragraph(say(f"{id}-{story}", **facts), title=say(id))
        note = Panel([Paragraph(say(f"{id}-table", **facts), caption=True)])
        return Beside([told, table or note], (0.46, 0.54))

    used = [rule.id for rule in content.rulebook("verge").rules if rule.chapter in _CHAPTERS]
    ruled = overruled(content, "words", "verge.example.stale", *used)
    return [
        *prose(say("stale") if ruled else ""),
        network("before"),
        beat("camera"),
        beat("goal"),
        beat("roll", dice("roll", "amplify")),
        *([beat("amplify", dice("amplify", "bribe"))] if facts["amplified"] else []),
        beat("result", story=f"story-{facts['winner']}"),
        network("after"),
    ]
