"""The lines of a network's text form. Its evenings are written by undoing them, last first."""

from collections.abc import Iterator
from dataclasses import replace

from neonpress.verge.rules.evenings import Change, Evening
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.history.worlds import at_rest, element_of, undone
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import Edge, Node, Player


def start_blocks(game: Game) -> tuple[list[str], ...]:
    heading = {
        "title": game.title,
        "description": game.description,
        "phase": game.phase,
        "size": game.size,
    }
    seats = [_seat(seat, game) for seat in game.players]
    return (
        [f"{key}: {text}" for key, text in heading.items() if text],
        seats + [f"next: {game.up_next}"] * bool(game.up_next),
        [_node(node) for node in game.nodes],
        [_edge(edge) for edge in game.edges],
    )


def _seat(seat: Player, game: Game) -> str:
    role = " is the GM" if seat.gm else f" plays {seat.character}" if seat.character else ""
    clauses = (
        f"@{seat.name}{role}",
        seat.tokens is not None and f"{seat.tokens} tokens",
        seat.pen and f"{seat.pen} pen",
        seat.absent and "absent",
        *(f"holds {node.name}" for node in game.nodes if node.controller == seat.name),
    )
    return ", ".join(clause for clause in clauses if clause)


def _node(node: Node) -> str:
    return f"{node.name}{node.marks}{_tag(node.by, node.kind)}"


def _edge(edge: Edge) -> str:
    tag = _tag(edge.by, "complication" if edge.complication else None)
    return f"{edge.source} -{edge.verb}{edge.marks}{tag}-> {edge.target}"


def _tag(by: str | None, sort: str | None) -> str:
    parts = [part for part in (sort, by and f"by {by}") if part]
    return f" [{', '.join(parts)}]" if parts else ""


def change_line(change: Change, game: Game | None = None) -> str:
    """`game` is as the change left it, and knows more of what is new than the record does."""
    game, who = game or Game(), change.player
    match change.type, element_of(game, change):
        case "new-node", Node() as node:
            made = replace(node, marks=Marks(change.marks or node.marks.text))
            return f'new node: "{node.name}"{_node(made).removeprefix(node.name)}'
        case "new-edge", Edge() as drawn:
            return _edge(replace(drawn, marks=Marks(change.marks or drawn.marks.text)))
        case "join", _:
            seat = game.player(who or "") or Player(who or "")
            return _seat(Player(seat.name, gm=seat.gm, pen=seat.pen), Game())
    return change.line


def opening(evening: Evening) -> list[str]:
    return [f"evening: {evening.title}", *(f"{each.label}: {each.text}" for each in evening.story)]


def rewound(game: Game) -> tuple[Game, list[list[str]]]:
    """The network before its first evening, as far as the record tells, and their lines."""
    evenings: list[list[str]] = []
    game = at_rest(game)
    for evening in reversed(game.evenings):
        lines = []
        for change in reversed(evening.changes):
            lines.append(change_line(change, game))
            game = undone(game, change)
        evenings.insert(0, [*opening(evening), *reversed(lines)])
    return game, evenings


def catch_up(told: Game, game: Game) -> Iterator[str]:
    """Lines for what has happened in `game` since the evenings that lead to `told`."""
    for seat in game.players:
        before = told.player(seat.name) or seat
        if seat.character and seat.character != before.character:
            yield Change("character", seat.character, player=seat.name).line
        if seat.tokens is not None and seat.tokens != before.tokens:
            yield Change("tokens", player=seat.name, tokens=seat.tokens).line
        if seat.absent:
            yield f"{seat.name} is absent"
    for element in game.elements:
        about = Change("marks", marks=element.marks.text)
        if isinstance(element, Node):
            about = replace(about, node=element.name)
            if told.controller(told.node(element.name) or element) != game.controller(element):
                yield Change("control", element.name, player=element.controller).line
        else:
            about = replace(about, edge=element.sentence)
        if (was := element_of(told, about)) and was.marks != element.marks:
            yield replace(about, was=was.marks.text).line
    for gone in told.edges:
        if not game.edge(gone.sentence):
            yield Change("destroy", edge=gone.sentence).line
    yield from (f"{gone.name} is destroyed" for gone in told.nodes if not game.node(gone.name))
    if game.up_next and game.up_next != told.up_next:
        yield Change("next", player=game.up_next).line
