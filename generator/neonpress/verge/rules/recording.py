"""Writing what an action changed into the record of the open evening, which is the last."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.verge.rules.evenings import Before, Change, ChangeType, Evening
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Element, Node, Player, Reference

MOST_CHANGES = 2000
# After one of these, a name may stand for something else.
_RENAMING = ("rename", "destroy", "join", "leave")


def recorded(game: Game, changes: Iterable[Change]) -> Game:
    if not game.evenings:
        return game
    return replace(game, evenings=(*game.evenings[:-1], extended(game.evenings[-1], changes)))


def extended(evening: Evening, changes: Iterable[Change]) -> Evening:
    """An evening tells only the last count of a purse, and one thing's marks as one change."""
    told = list(evening.changes)
    for change in changes:
        if (place := _superseded(told, change)) is not None:
            change = replace(change, was=told.pop(place).was)
        if change.type != "marks" or change.marks != change.was:
            told.append(change)
    if len(told) > MOST_CHANGES:
        reason = f"An evening holds at most {MOST_CHANGES:,} changes, so these need another."
        raise Refusal(reason, "verge.paper")
    return replace(evening, changes=tuple(told))


def _superseded(told: list[Change], change: Change) -> int | None:
    if change.type not in ("marks", "tokens"):
        return None
    for place, earlier in reversed(list(enumerate(told))):
        if earlier.type in _RENAMING:
            break
        if (earlier.type, earlier.about, earlier.player) == (
            change.type,
            change.about,
            change.player,
        ):
            return place
    return None


def changes_between(before: Game, after: Game) -> Iterator[Change]:
    """In an order in which each can be made. Nothing has been renamed in between."""
    seats = {seat.name: seat for seat in before.players}
    pairs = [(seats.get(seat.name, Player(seat.name)), seat) for seat in after.players]
    yield from (Change("join", player=s.name) for s in after.players if s.name not in seats)
    for old, seat in pairs:
        # One who loses her character with its node needs no word of it.
        if old.character and not seat.character and after.node(old.character):
            yield Change("character", player=seat.name, was=old.character)
    yield from _on_the_sheet(before, after)
    for old, seat in pairs:
        if seat.character and seat.character != old.character:
            yield Change("character", seat.character, player=seat.name, was=old.character)
        if seat.tokens is not None and seat.tokens != old.tokens:
            was = None if old.tokens is None else str(old.tokens)
            yield Change("tokens", player=seat.name, tokens=seat.tokens, was=was)
    for name, seat in seats.items():
        if not after.player(name):
            yield Change("leave", player=name, before=_left_by(before, seat))


def _left_by(game: Game, seat: Player) -> Before:
    nodes = tuple(node for node in game.nodes if seat.name in (node.by, node.controller))
    return Before((seat,), nodes, tuple(edge for edge in game.edges if edge.by == seat.name))


def _falling_with(game: Game, element: Element) -> Before:
    if not isinstance(element, Node):
        return Before(edges=(element,))
    seats = tuple(seat for seat in game.players if seat.character == element.name)
    return Before(seats, (element,), tuple(e for e in game.edges if element.name in e.ends))


def _on_the_sheet(before: Game, after: Game) -> Iterator[Change]:
    earlier, later = _by_reference(before), _by_reference(after)
    for reference, old in earlier.items():
        # An edge goes with either of its nodes, unsaid.
        if reference not in later and (isinstance(old, Node) or all(map(after.node, old.ends))):
            yield replace(_about("destroy", old), before=_falling_with(before, old))
    for reference, element in later.items():
        was, marks = earlier.get(reference), element.marks.text
        if was is None:
            yield _about("new-node" if isinstance(element, Node) else "new-edge", element, marks)
        elif was.marks != element.marks:
            yield _about("marks", element, marks, was.marks.text)
        holder = was.controller if isinstance(was, Node) else None
        if isinstance(element, Node) and element.controller != holder:
            yield Change("control", element.name, player=element.controller, was=holder)


def _by_reference(game: Game) -> dict[Reference, Element]:
    return {each.name if isinstance(each, Node) else each.sentence: each for each in game.elements}


def _about(
    type: ChangeType, element: Element, marks: str | None = None, was: str | None = None
) -> Change:
    if isinstance(element, Node):
        return Change(type, element.name, marks=marks, was=was)
    return Change(type, edge=element.sentence, marks=marks, was=was)
