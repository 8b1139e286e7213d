"""The goals that a player could declare: each effect on each target, and the usual bundles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from neonpress.core.limits import LOCAL, Limits
from neonpress.verge.rules import effects, scribe
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import (
    Control,
    CreateEdge,
    CreateNode,
    Destroy,
    Effect,
    Goal,
    Strengthen,
    Weaken,
)
from neonpress.verge.rules.hints import ideas
from neonpress.verge.rules.hints.helpers import Backing, suited
from neonpress.verge.rules.marks import DRAIN, MOST_MARKS
from neonpress.verge.rules.network import Element, Node, Player, Sentence
from neonpress.verge.rules.quotes import barred, tokens_for

# A goal's effects. What it would create is not yet named: that is left to `worded`.
Plan = tuple[Effect, ...]


def actors(game: Game, roller: Player) -> list[Node]:
    hers = (node for node in game.nodes if game.controller(node) == roller.name)
    able = (node for node in hers if roller.gm or node.name == roller.character)
    return [node for node in able if node.power <= LOCAL.dice]


def plans(
    game: Game, roller: Player, targets: Sequence[Element], catalog: Catalog, limits: Limits
) -> Iterator[tuple[Element, Plan]]:
    """Those that a quote would find legal, judged without the cost of writing each one out."""
    options, tokens = catalog.options, tokens_for(game, roller)
    if any(barred(game, roller, options)) or not actors(game, roller):
        return
    hers = [node for node in game.nodes if game.controller(node) == roller.name]
    hers.sort(key=lambda node: (node.name != roller.character, node.power))

    # Each effect's opposing score and its marks, looked up once for hundreds of targets.
    rows = {
        rule.id: (attrgetter(rule.opposed_by), effects.marks_written(rule.id, 1, options))
        for rule in catalog.effects
    }

    def allowed(effect: Effect, *aims: Element) -> bool:
        return not any(effects.objections(game, roller, effect, aims, options))

    def feasible(plan: Plan, aims: tuple[Element, ...]) -> bool:
        price, now = 0, aims
        for effect in plan:
            score, marks = rows[effect.type]
            price += effects.price_of(effect.type, now, marks, catalog)
            needs = max(marks, aims[0].power) if isinstance(plan[-1], Destroy) and marks else marks
            if sum([max(0, score(aim)) for aim in aims]) > LOCAL.dice or (
                isinstance(effect, Strengthen | Weaken) and aims[0].value + needs > MOST_MARKS
            ):
                return False
            if isinstance(effect, Weaken) and effect is not plan[-1]:
                now = (replace(aims[0], marks=aims[0].marks.plus(DRAIN)),)
        return tokens is None or price <= tokens

    def about(target: Element) -> Iterator[tuple[Plan, tuple[Element, ...]]]:
        reference, aim = effects.identity(target), (target,)
        weaken = Weaken(reference)
        weakening: Plan = (weaken,) if allowed(weaken, target) else ()
        if isinstance(target, Node) and allowed(take := Control(target.name), target):
            yield (take,), aim
            weakening = weakening or (take, weaken)
        if allowed(Strengthen(reference), target):
            yield (Strengthen(reference),), aim
        if weakening:
            yield weakening, aim
        if not isinstance(target, Node):
            return
        name = target.name
        if allowed(Destroy(name), target):
            yield (Destroy(name),), aim
        elif weakening and game.played_by(target) in (None, roller):
            yield (*weakening, Destroy(name)), aim
        if game.controller(target) == roller.name and len(game.edges) < limits.edges:
            if len(game.nodes) < limits.nodes:
                yield (CreateNode("", Sentence(name, "", "")),), aim
            if other := next((node for node in hers if node is not target), None):
                yield (CreateEdge(Sentence(name, "", other.name)),), (target, other)

    for target in targets:
        yield from ((target, plan) for plan, aims in about(target) if feasible(plan, aims))


def worded(
    game: Game, roller: Player, plan: Plan, granted: Sequence[Backing], catalog: Catalog
) -> Goal:
    """The plan as a goal, best backed, with a name and a verb from the lists for anything new."""
    if isinstance(effect := plan[0], CreateNode | CreateEdge):
        rng = ideas.source_for(game, f"{effect.type} {effect.edge.source}")
        anchor = scribe.find_node(game, effect.edge.source)
        if isinstance(effect, CreateEdge):
            other = scribe.find_node(game, effect.edge.target)
        else:
            kind = ideas.pick(rng, ("person", *ideas.TIE_INS))
            other = Node(ideas.any_name(game, kind, catalog, rng), kind)
        edge = ideas.any_sentence(game, ideas.both_ways([(anchor, other)]), catalog, rng)
        new = isinstance(effect, CreateNode)
        plan = (CreateNode(other.name, edge, other.kind) if new else CreateEdge(edge),)
    backing = next(suited(game, roller, plan, granted, catalog))
    return Goal(plan, backing.helper, backing.actor.name if roller.gm else None)
