"""The six effects: when each is allowed, what it writes, what it costs and what opposes it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, quoted
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import Catalog, EffectId
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import (
    Control,
    CreateEdge,
    CreateNode,
    Destroy,
    Effect,
    Strengthen,
    Weaken,
)
from neonpress.verge.rules.marks import BANG, DRAIN
from neonpress.verge.rules.network import Element, Node, Player, Reference, Sentence, name_key
from neonpress.verge.rules.options import Options


@dataclass(frozen=True, slots=True)
class Attempt:
    """One effect tried on a game: the game it would leave, and the rules that stand against it."""

    effect: Effect
    targets: tuple[Element, ...]
    marks: int
    price: int
    objections: tuple[Refusal, ...]
    after: Game


def attempt(game: Game, roller: Player, effect: Effect, drains: int, catalog: Catalog) -> Attempt:
    """`drains` is for a weakening. An effect that cannot be written at all raises a Refusal."""
    options, targets = catalog.options, _targets(game, effect)
    marks = marks_written(effect.type, drains, options)
    after = _write(game, roller, effect, targets[0], marks, options)
    against = tuple(objections(game, roller, effect, targets, options))
    price = price_of(effect.type, targets, marks, catalog)
    return Attempt(effect, targets, marks, price, against, after)


def marks_written(effect: EffectId, drains: int, options: Options) -> int:
    return {
        "strengthen": options.strengthen_marks,
        "weaken": drains,
        "create-node": 2 * options.starting_marks,
        "create-edge": options.starting_marks,
    }.get(effect, 0)


def price_of(effect: EffectId, targets: Sequence[Element], marks: int, catalog: Catalog) -> int:
    rule = catalog.effect(effect)
    if rule.price_per == "value":
        return rule.rate(catalog.options) * sum(target.value for target in targets)
    return rule.rate(catalog.options) * (marks if rule.price_per == "mark" else 1)


def rehearse(
    game: Game, roller: Player, effects: Sequence[Effect], drains: Sequence[int], catalog: Catalog
) -> tuple[Attempt, ...]:
    """Try the effects in order, each on what the last one left."""
    attempts: list[Attempt] = []
    for effect, share in zip(effects, drains, strict=True):
        attempts.append(attempt(game, roller, effect, share, catalog))
        game = attempts[-1].after
    return tuple(attempts)


def fewest_drains(effects: Sequence[Effect]) -> list[int]:
    return [int(isinstance(effect, Weaken)) for effect in effects]


def drains_to_finish(game: Game, effects: Sequence[Effect], options: Options) -> list[int]:
    """The drains that each weakening must write for every later destruction to be allowed."""
    drains = fewest_drains(effects)
    for last, doomed in enumerate(effects):
        if not isinstance(doomed, Destroy):
            continue
        node = game.node(doomed.target)
        power = node.power if node else options.starting_marks
        earlier = list(enumerate(effects[:last]))
        if any(isinstance(e, Strengthen) and _same(e.target, doomed.target) for _, e in earlier):
            power += options.strengthen_marks
        for index, effect in earlier:
            if isinstance(effect, Weaken) and _same(effect.target, doomed.target):
                drains[index] = max(1, power)
    return drains


def identity(element: Element) -> Reference:
    return element.name if isinstance(element, Node) else element.sentence


def targets_of(attempts: Sequence[Attempt]) -> frozenset[Reference]:
    return frozenset(identity(target) for tried in attempts for target in tried.targets)


def _same(reference: Reference, name: str) -> bool:
    return isinstance(reference, str) and name_key(reference) == name_key(name)


def _targets(game: Game, effect: Effect) -> tuple[Element, ...]:
    match effect:
        case CreateNode(name, Sentence(source, _, target)):
            if not (_same(source, name) or _same(target, name)):
                reason = f"The edge must have the new node, {quoted(name)}, at one end."
                raise Refusal(reason, "verge.create-node")
            return (scribe.find_node(game, target if _same(source, name) else source),)
        case CreateEdge(edge):
            return scribe.find_node(game, edge.source), scribe.find_node(game, edge.target)
        case _:
            return (scribe.find(game, effect.target),)


def _write(
    game: Game, roller: Player, effect: Effect, target: Element, marks: int, options: Options
) -> Game:
    match effect:
        case Control(name):
            return scribe.hand_over(game, scribe.find_node(game, name), roller)
        case Strengthen():
            return scribe.add_marks(game, target, BANG, marks)
        case Weaken():
            return scribe.add_marks(game, target, DRAIN, marks)
        case CreateNode(name, edge, kind):
            game = scribe.add_node(game, name, kind, roller.name, options)
            return scribe.add_edge(game, edge, roller.name, options)
        case CreateEdge(edge):
            return scribe.add_edge(game, edge, roller.name, options)
        case Destroy():
            return game.without(target)


def objections(
    game: Game, roller: Player, effect: Effect, targets: tuple[Element, ...], options: Options
) -> Iterator[Refusal]:
    target = targets[0]
    name = quoted(str(target))
    seat = game.played_by(target) if isinstance(target, Node) else None
    others = seat if seat and seat.name != roller.name else None
    if isinstance(effect, Control):
        if others:
            reason = f"{name} is {others.name}'s character, and cannot be taken."
            yield Refusal(reason, "verge.control-details")
        elif roller.name in game.controllers(target):
            yield Refusal(f"{roller.name} already controls {name}.", "verge.control")
    elif isinstance(effect, Destroy):
        if target.power > 0:
            drains = counted(target.power, "more drain")
            yield Refusal(f"{name} still has power: it needs {drains} first.", "verge.destroy")
        if others and not effect.consent:
            reason = f"{name} is a character, and dies only if {others.name} consents."
            yield Refusal(reason, "verge.destroy-details")
    elif not (isinstance(effect, Weaken) and options.weaken_uncontrolled):
        for element in targets:
            if roller.name not in game.controllers(element):
                what = "" if isinstance(element, Node) else "either end of "
                reason = f"{roller.name} does not control {what}{quoted(str(element))}."
                yield Refusal(reason, f"verge.{effect.type}")
