"""Counting both sides' dice, item by item."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from neonpress.core.problems import Refusal
from neonpress.core.text import quoted
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.effects import Attempt, identity
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Goal, Helper
from neonpress.verge.rules.network import Edge, Element, Node, Player, Reference
from neonpress.verge.rules.options import Options


@dataclass(frozen=True, slots=True)
class Part:
    """One source of dice."""

    name: Annotated[str, "The node or edge."]
    reason: Annotated[
        Literal["power", "value", "ally", "tool", "willing", "minimum"], "Why it counts."
    ]
    dice: Annotated[int, "How many it gives."]


@dataclass(frozen=True, slots=True)
class Pool:
    parts: tuple[Part, ...]

    @property
    def dice(self) -> int:
        return sum(part.dice for part in self.parts)


def in_words(goal: Goal, pool: Pool) -> str:
    """The goal, and whoever gives it dice besides the player's character."""
    through = [f"through {pool.parts[0].name}"] if goal.through else []
    roles = {"ally": "a willing ally", "tool": "a tool"}
    helper = [f"with {p.name} as {roles[p.reason]}" for p in pool.parts if p.reason in roles]
    return ", ".join([str(goal), *through, *helper])


def own_pool(
    game: Game, roller: Player, goal: Goal, targets: Container[Reference], options: Options
) -> tuple[Pool, tuple[Refusal, ...]]:
    """The roller's dice, and any rules that stand against how she gets them."""
    actor, objections = _actor(game, roller, goal)
    parts = [Part(actor.name, "power", max(0, actor.power))]
    if helper := goal.helper:
        node = scribe.find_node(game, helper.node)
        edge = _edge_between(game, actor, node, helper, targets)
        objections += _against_helper(game, roller, actor, node, edge, helper)
        if node.name in targets:
            reason = f"{quoted(node.name)} is a target, and cannot help against itself."
            objections.append(Refusal(reason, "verge.pool-details"))
        ally = helper.willing and node.may_be_person
        parts.append(Part(node.name, "ally" if ally else "tool", max(0, node.power)))
        if ally and edge and edge.sentence not in targets:
            parts.append(Part(str(edge), "willing", max(0, edge.power)))
    if (short := options.min_pool - sum(part.dice for part in parts)) > 0:
        parts.append(Part("Smallest pool", "minimum", short))
    return Pool(tuple(parts)), tuple(objections)


def opposing_pool(game: Game, attempts: Sequence[Attempt], catalog: Catalog) -> Pool:
    """Each target counts once, at its highest row, as it stands before the roll."""
    highest: dict[Reference, Part] = {}
    for tried in attempts:
        score = catalog.effect(tried.effect.type).opposed_by
        targets = [_as_it_stands(game, target) for target in tried.targets]
        dice = [max(0, target.value if score == "value" else target.power) for target in targets]
        short = max(0, catalog.options.min_opposing_dice - sum(dice))
        for target, count in zip(targets, dice, strict=True):
            part = Part(str(target), "minimum" if short else score, count + short)
            short = 0
            if part.dice >= highest.setdefault(identity(target), part).dice:
                highest[identity(target)] = part
    return Pool(tuple(highest.values()))


def opponent(game: Game, roller: Player, attempts: Sequence[Attempt]) -> str | None:
    """The first other controller of a target, else the GM. None: no seat opposes by right."""
    gm = game.gm.name if game.gm and not roller.gm else None
    away = {seat.name for seat in game.players if seat.absent}
    for tried in attempts:
        for target in tried.targets:
            # What this very goal creates has nobody yet to stand up for it.
            if _present(game, target):
                for name in game.controllers(_as_it_stands(game, target)):
                    if name != roller.name:
                        return gm if name in away else name
    return gm


def _present(game: Game, element: Element) -> Element | None:
    return game.node(element.name) if isinstance(element, Node) else game.edge(element.sentence)


def _as_it_stands(game: Game, element: Element) -> Element:
    return _present(game, element) or element


def _actor(game: Game, roller: Player, goal: Goal) -> tuple[Node, list[Refusal]]:
    name = goal.through or roller.character
    if name is None and roller.gm:
        raise Refusal("The GM acts through a node: name one that she controls.", "verge.gm-turn")
    if name is None:
        raise Refusal(f"{roller.name} has no character: bid for one.", "verge.change-character")
    node = scribe.find_node(game, name)
    if roller.gm and game.controller(node) != roller.name:
        return node, [Refusal(f"The GM does not control {quoted(node.name)}.", "verge.gm-turn")]
    if not roller.gm and node.name != roller.character:
        return node, [Refusal("A player acts through her own character.", "verge.pool")]
    return node, []


def _edge_between(
    game: Game, actor: Node, node: Node, helper: Helper, targets: Container[Reference]
) -> Edge | None:
    edges = [scribe.find_edge(game, helper.edge)] if helper.edge else game.edges
    joining = (edge for edge in edges if {*edge.ends} == {actor.name, node.name})
    return max(joining, key=lambda edge: (edge.sentence not in targets, edge.power), default=None)


def _against_helper(
    game: Game, roller: Player, actor: Node, node: Node, edge: Edge | None, helper: Helper
) -> Iterator[Refusal]:
    if edge is None:
        lacking = "That edge does not join" if helper.edge else "No edge joins"
        reason = f"{lacking} {quoted(actor.name)} and {quoted(node.name)}, so it cannot help."
        yield Refusal(reason, "verge.pool-details")
    holder = game.controller(node)
    if holder != roller.name and not helper.permission:
        reason = f"Using {quoted(node.name)} needs the permission of {holder or 'the GM'}."
        yield Refusal(reason, "verge.permission")
