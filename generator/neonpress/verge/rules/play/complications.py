"""Complications: each player draws trouble for the characters of her two neighbours."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import listed, quoted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.pending import Complications, Debt
from neonpress.verge.rules.play.draft import Draft, Move, Next


def debts(game: Game, first: str) -> tuple[Debt, ...]:
    """Clockwise from `first`, skipping the GM and absentees. Of two, one neighbour is both."""
    ring = [seat for seat in game.clockwise(first) if seat in game.troupe]
    owed = (
        Debt(seat.name, neighbour.name)
        for index, seat in enumerate(ring)
        for neighbour in (ring[index - 1], ring[(index + 1) % len(ring)])
        if neighbour is not seat and neighbour.character
    )
    return tuple(dict.fromkeys(owed))


def next_up(game: Game, pending: Complications) -> Next:
    by, characters = pending.owed[0].by, tuple(_due(game, pending))
    move = Move(do.Complicate.type, "Draw an edge that points at the character", characters)
    text = f"{by} complicates {listed(characters)}."
    return Next((by,), text, "verge.complications", (move,))


def complicate(draft: Draft, pending: Complications, action: do.Complicate) -> tuple[Debt, ...]:
    """Draw the edge, and return what is still owed."""
    due = _due(draft.game, pending)
    edge = draft.draw(action.edge, pending.owed[0].by, "verge.complications")
    draft.game = draft.game.with_element(replace(edge, complication=True))
    debt = due.get(edge.target) or due.get(edge.source)
    if debt is None:
        reason = f"The edge must reach {listed([quoted(name) for name in due], 'or')}."
        draft.require(False, reason, "verge.complications")
        return pending.owed[1:]
    draft.require(
        edge.target in due or action.permission,
        f"The arrow must point at {quoted(edge.source)}, unless {debt.to} gives permission.",
        "verge.complication-arrow",
    )
    return tuple(other for other in pending.owed if other != debt)


def excuse(draft: Draft, pending: Complications) -> tuple[Debt, ...]:
    if not draft.override:
        raise Refusal("A complication cannot be passed up.", "verge.complications")
    by = pending.owed[0].by
    draft.say("override", f"The GM excuses {by} a complication.", "verge.complications", by)
    return pending.owed[1:]


def _due(game: Game, pending: Complications) -> dict[str, Debt]:
    """What the player who is to act owes, by the name of the character."""
    hers = (debt for debt in pending.owed if debt.by == pending.owed[0].by)
    return {scribe.find_player(game, debt.to).character or "": debt for debt in hers}
