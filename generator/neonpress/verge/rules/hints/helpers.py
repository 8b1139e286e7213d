"""Who could help with a goal, and what the table would first have to agree to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from neonpress.core.limits import LOCAL
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.effects import fewest_drains, rehearse, targets_of
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Effect, Goal, Helper
from neonpress.verge.rules.network import Node, Player
from neonpress.verge.rules.pools import opponent


@dataclass(frozen=True, slots=True)
class Backing:
    """The node that she acts through, her helper, and the dice that they give together."""

    actor: Node
    dice: int
    helper: Helper | None = None

    @property
    def favours(self) -> int:
        return 1 + self.helper.willing + self.helper.permission if self.helper else 0


def backings(
    game: Game,
    roller: Player,
    actors: Sequence[Node],
    *,
    willing: bool = False,
    permission: bool = False,
) -> list[Backing]:
    """The most dice first, then the least asked. Only the table makes a node `willing` or lent."""
    alone = {node.name: Backing(node, max(0, node.power)) for node in actors}
    found = list(alone.values())
    for edge in game.edges:
        for here, there in (edge.ends, edge.ends[::-1]):
            if here not in alone:
                continue
            actor, node = alone[here].actor, scribe.find_node(game, there)
            lent = game.controller(node) != roller.name
            if lent and not permission:
                continue
            dice = alone[here].dice + max(0, node.power)
            if node.power > 0:
                found.append(Backing(actor, dice, Helper(there, permission=lent)))
            if willing and node.may_be_person and edge.power > 0:
                ally = Helper(there, True, lent, edge.sentence)
                found.append(Backing(actor, dice + edge.power, ally))
    rollable = (each for each in found if each.dice <= LOCAL.dice)
    return sorted(rollable, key=lambda each: (-each.dice, each.favours))


def suited(
    game: Game,
    roller: Player,
    effects: Sequence[Effect],
    among: Sequence[Backing],
    catalog: Catalog,
) -> Iterator[Backing]:
    """Those that lean neither on a target nor on the opponent's character."""
    attempts = rehearse(game, roller, effects, fewest_drains(effects), catalog)
    rival = opponent(game, roller, attempts)
    against = {*targets_of(attempts), *(s.character for s in game.players if s.name == rival)}
    against.discard(None)
    for each in among:
        if each.helper is None or against.isdisjoint((each.helper.node, each.helper.edge)):
            yield each


def candidates(game: Game, roller: Player, goal: Goal, catalog: Catalog) -> list[Backing]:
    """For a goal that has terms: nobody, and each helper as a tool and as an ally."""
    actor = scribe.find_node(game, goal.through or roller.character or "")
    everyone = backings(game, roller, [actor], willing=True, permission=True)
    best: dict[object, Backing] = {}
    for each in suited(game, roller, goal.effects, everyone, catalog):
        best.setdefault(each.helper and (each.helper.node, each.helper.willing), each)
    return list(best.values())
