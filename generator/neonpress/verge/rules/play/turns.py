"""Whose scene it is in Run, and the income that opens it."""

from dataclasses import replace

from neonpress.verge.rules.play.draft import Draft


def begin_run(draft: Draft, first: str, *, linked: bool) -> None:
    """A typed network, which has not been `linked` here, keeps any tokens that it gives the GM."""
    game = draft.game
    draft.game = replace(game, phase="run", step=None, round=None, opener=None, pending=None)
    draft.say("phase", "Run begins.", "verge.turns")
    if game.gm and game.cast and (linked or game.gm.tokens is None):
        poorest = min(seat.purse for seat in game.cast)
        draft.set_tokens(game.gm.name, poorest, "to match the poorest player", "verge.gm-tokens")
    seats = tuple(replace(seat, tokens=seat.purse) for seat in draft.game.players)
    draft.game = replace(draft.game, players=seats)
    _begin_turn(draft, first)


def end_turn(draft: Draft) -> None:
    _begin_turn(draft, draft.game.following(draft.focus.name).name)


def collect_income(draft: Draft) -> None:
    draft.give(draft.focus.name, draft.options.income, "as income", "verge.income")


def _begin_turn(draft: Draft, name: str) -> None:
    draft.game = replace(
        draft.game, turn=name, pending=None, lost=False, goals_settled=0, up_next=None
    )
    draft.say("turn", f"It is {name}'s scene.", "verge.turns", name)
    # A late player's income waits until she has bought her character.
    if not draft.focus.arriving:
        collect_income(draft)
