"""Whose scene it is in Run, and the income that opens it."""

from dataclasses import replace

from neonpress.verge.table import Table


def begin_run(table: Table, first: str, *, linked: bool) -> None:
    """A typed network, which has not been `linked` here, keeps any tokens that it gives the GM."""
    game = table.game
    table.game = replace(game, phase="run", step=None, round=None, opener=None, pending=None)
    table.say("phase", "Run begins.", "verge.turns")
    if game.gm and game.cast and (linked or game.gm.tokens is None):
        poorest = min(seat.purse for seat in game.cast)
        table.set_tokens(game.gm.name, poorest, "to match the poorest player", "verge.gm-tokens")
    seats = tuple(replace(seat, tokens=seat.purse) for seat in table.game.players)
    table.game = replace(table.game, players=seats)
    _begin_turn(table, first)


def end_turn(table: Table) -> None:
    seats = table.game.clockwise(table.focus.name)
    _begin_turn(table, seats[1 % len(seats)].name)


def _begin_turn(table: Table, name: str) -> None:
    table.game = replace(table.game, turn=name)
    table.say("turn", f"It is {name}'s scene.", "verge.turns", name)
    table.give(name, table.options.income, "as income", "verge.income")
