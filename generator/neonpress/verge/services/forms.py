"""A game of Verge as plain data, which reads back as the same game."""

from dataclasses import asdict
from typing import Any

from neonpress.core.chat import safe
from neonpress.core.data import Data
from neonpress.core.text import counted
from neonpress.reading.files import Loaded, holds
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.evenings import Evening
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import CreateEdge, CreateNode, Destroy, Effect, Goal
from neonpress.verge.rules.network import Edge, Element, Node, Reference, Sentence
from neonpress.verge.rules.pending import Auction, Complications, Hand, LoadTurn, Pending


def game_data(game: Game, computed: bool = True) -> Data:
    """With `computed`, each node and edge has its power and value, and the game a summary."""
    return _given(
        title=game.title,
        description=game.description,
        options=dict(game.options) or None,
        players=[_given(**asdict(seat)) for seat in game.players],
        nodes=[node_data(node, computed) for node in game.nodes],
        edges=[edge_data(edge, computed) for edge in game.edges],
        phase=game.phase,
        step=game.step,
        round=game.round,
        opener=game.opener,
        turn=game.turn,
        pending=game.pending and _pending(game.pending),
        next=game.up_next,
        evenings=[_evening(each) for each in game.evenings] or None,
        lost=game.lost,
        summary=game_summary(game) if computed else None,
    )


def game_summary(game: Game) -> str:
    sizes = (("seat", game.players), ("node", game.nodes), ("edge", game.edges))
    text = ", ".join(counted(len(items), noun) for noun, items in sizes)
    if game.phase and game.turn:
        text += f"; {game.phase.title()}, {game.turn}'s turn"
    return safe(f"{game.title or 'A network'}: {text}.")


def node_data(node: Node, computed: bool = True) -> Data:
    return _given(
        name=node.name,
        kind=node.kind,
        marks=node.marks.text,
        by=node.by,
        controller=node.controller,
        position=node.position and asdict(node.position),
        note=node.note,
        formerly=list(node.formerly) or None,
    ) | _scores(node, computed)


def edge_data(edge: Edge, computed: bool = True) -> Data:
    own = _given(marks=edge.marks.text, by=edge.by, complication=edge.complication)
    return sentence_data(edge.sentence) | own | _scores(edge, computed)


def reference_data(reference: Reference) -> Data:
    return {"node": reference} if isinstance(reference, str) else {"edge": sentence_data(reference)}


def _given(**fields: Any) -> Data:
    return {key: value for key, value in fields.items() if value is not None and value is not False}


def _scores(element: Element, computed: bool) -> Data:
    return {"power": element.power, "value": element.value} if computed else {}


def _evening(evening: Evening) -> Data:
    changes = [
        _given(
            type=each.type,
            node=each.node,
            edge=each.edge and sentence_data(each.edge),
            player=each.player,
            marks=each.marks,
            tokens=each.tokens,
            was=each.was,
        )
        for each in evening.changes
    ]
    return _given(title=evening.title, changes=changes, story=[*map(asdict, evening.story)] or None)


def sentence_data(sentence: Sentence) -> Data:
    return {"from": sentence.source, "verb": sentence.verb, "to": sentence.target}


def effect_data(effect: Effect) -> Data:
    match effect:
        case CreateNode(name, edge, kind):
            return _given(type=effect.type, node=name, kind=kind, edge=sentence_data(edge))
        case CreateEdge(edge):
            return {"type": effect.type, "edge": sentence_data(edge)}
        case Destroy(name, consent):
            return _given(type=effect.type, node=name, consent=consent)
        case _:
            return {"type": effect.type} | reference_data(effect.target)


def goal_data(goal: Goal) -> Data:
    helper = goal.helper and _given(
        node=goal.helper.node,
        willing=goal.helper.willing,
        permission=goal.helper.permission,
        edge=goal.helper.edge and sentence_data(goal.helper.edge),
    )
    return _given(effects=list(map(effect_data, goal.effects)), helper=helper, through=goal.through)


def _hand(hand: Hand) -> Data:
    return _given(
        name=hand.name,
        pool=hand.pool,
        bought=hand.bought or None,
        dice=hand.roll and list(hand.roll.dice),
        frequency=hand.roll and hand.roll.frequency,
        amplified=hand.amplified or None,
    )


def _pending(pending: Pending) -> Data:
    match pending:
        case LoadTurn():
            return _given(type="load-turn", **asdict(pending))
        case Auction():
            return {"type": "auction", **asdict(pending), "waiting": list(pending.waiting)}
        case Complications(owed):
            return {"type": "complications", "owed": list(map(asdict, owed))}
        case _:
            return _given(
                type="conflict",
                goal=goal_data(pending.goal),
                stage=pending.stage,
                side=pending.side,
                player=_hand(pending.player),
                opponent=_hand(pending.opponent),
                passed=pending.passed,
                bribe=pending.bribe and asdict(pending.bribe),
                waived=list(pending.waived) or None,
            )


def counts(loaded: Loaded[object]) -> list[str]:
    assert holds(loaded, NETWORK)
    return [counted(len(loaded.value.nodes), "node"), counted(len(loaded.value.edges), "edge")]


def full_form(loaded: Loaded[object], content: Content) -> Data:
    assert holds(loaded, NETWORK)
    return game_data(loaded.value)


computed = full_form
