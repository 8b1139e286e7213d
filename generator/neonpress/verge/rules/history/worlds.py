"""Earlier worlds, found by undoing the record, last change first.

A record that was written by hand may not lead to its network. It is undone as far as it can be.
"""

from dataclasses import replace

from neonpress.verge.rules.evenings import Before, Change
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import Marks, parse_marks
from neonpress.verge.rules.network import Edge, Element, Node, Player, name_key, pen_named
from neonpress.verge.rules.play.renaming import with_name


def world_after(game: Game, number: int) -> Game:
    """The game as that evening left it, counting from 1. After evening 0, it is as it began."""
    kept, later = game.evenings[:number], game.evenings[number:]
    if not later:
        return game
    game = at_rest(game)
    for evening in reversed(later):
        for change in reversed(evening.changes):
            game = undone(game, change)
    due = [each.player for last in kept[-1:] for each in last.changes if each.type == "next"]
    return replace(game, evenings=kept, up_next=_seated(game, due[-1] if due else None))


def at_rest(game: Game) -> Game:
    """Without what is true of this evening only."""
    present = tuple(replace(seat, absent=False) for seat in game.players)
    return replace(game, players=present, up_next=None, turn=None, pending=None)


def element_of(game: Game, change: Change) -> Element | None:
    """What the change is about; if the game has no such thing, a bare one in its place."""
    if edge := change.edge:
        return game.edge(edge) or Edge(edge.source, edge.verb, edge.target)
    return (game.node(change.node) or Node(change.node)) if change.node else None


def undone(game: Game, change: Change) -> Game:
    if change.before:
        game = _restored(game, change.before)
    element, seat = element_of(game, change), game.player(change.player or "")
    if element and element not in game.elements:
        game = _with(game, element)
        element = element_of(game, change)
    match change.type:
        case "new-node" | "new-edge" if element:
            return game.without(element)
        case "marks" if element and change.was:
            return game.with_element(replace(element, marks=_marks(change.was, element)))
        case "control" if isinstance(element, Node):
            return game.with_element(replace(element, controller=_seated(game, change.was)))
        case "rename" if isinstance(element, Node) and change.was:
            return _named_again(game, element, change.was)
        case "tokens" if seat:
            count = int(change.was) if change.was and change.was.isdecimal() else None
            return game.with_player(replace(seat, tokens=count))
        case "character" if seat:
            return game.with_player(replace(seat, character=_drawn(game, change.was)))
        case "join" if seat:
            return replace(game, players=tuple(each for each in game.players if each is not seat))
        case "leave" if change.player and not seat:
            return replace(game, players=(*game.players, Player(change.player)))
    return game


def _marks(row: str, element: Element) -> Marks:
    return element.marks if row.strip("!?") else parse_marks(row)


def _named_again(game: Game, node: Node, name: str) -> Game:
    if game.node(name) not in (None, node):
        return game
    if node.formerly[-1:] == (name,):
        game = game.with_element(replace(node, formerly=node.formerly[:-1]))
    return with_name(game, node, name)


def _restored(game: Game, before: Before) -> Game:
    for seat in before.players:
        if not game.player(seat.name):
            seat = replace(seat, pen=pen_named(seat.pen or ""), absent=False)
            game = replace(game, players=(*game.players, seat))
    elements: tuple[Element, ...] = (*before.nodes, *before.edges)
    for element in elements:
        game = _with(game, element)
    for seat in before.players:
        character = _drawn(game, seat.character)
        game = game.with_player(replace(game.player(seat.name) or seat, character=character))
    return game


def _with(game: Game, element: Element) -> Game:
    """One that is there already only gets its maker and holder back. An edge brings its ends."""
    element = replace(element, by=_seated(game, element.by))
    if isinstance(element, Node):
        node = replace(element, controller=_seated(game, element.controller))
        if there := game.node(node.name):
            return game.with_element(replace(there, by=node.by, controller=node.controller))
        return replace(game, nodes=(*game.nodes, node))
    if name_key(element.source) == name_key(element.target):
        return game
    missing = (Node(end) for end in element.ends if not game.node(end))
    game = replace(game, nodes=(*game.nodes, *missing))
    source, target = (_drawn(game, end) or end for end in element.ends)
    edge = replace(element, source=source, target=target)
    if drawn := game.edge(edge.sentence):
        return game.with_element(replace(drawn, by=edge.by))
    return replace(game, edges=(*game.edges, edge))


def _seated(game: Game, name: str | None) -> str | None:
    """The name as its seat spells it, if there is such a seat."""
    return seat.name if name and (seat := game.player(name)) else None


def _drawn(game: Game, name: str | None) -> str | None:
    return node.name if name and (node := game.node(name)) else None
