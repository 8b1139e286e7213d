"""Where a saved game has got to: its phase, step, turn and open business."""

from dataclasses import replace

from neonpress.core.problems import InputError, Problem
from neonpress.core.text import slug
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.reading.names import Names
from neonpress.verge.rules.cashout import cash_out
from neonpress.verge.rules.catalog import LOAD_CHECK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.options import Options

_KEYS = ("phase", "step", "round", "opener", "turn", "pending", "lost", "goals_settled")


def with_state(
    game: Game,
    document: Document,
    seats: Names,
    names: Names,
    content: Content,
    problems: list[Problem],
) -> Game:
    """The game with its state of play. What a typed file leaves out is filled in if it is plain."""
    data = document.data
    stated = [key for key in _KEYS if key in data]
    if not stated or (stated == ["phase"] and game.players):
        return replace(game, phase=data.get("phase"))
    # A network that is only to be printed does not wait for the rules of play to be imported.
    from neonpress.verge.reading.pending import read_pending
    from neonpress.verge.rules.play.consistency import faults

    game = replace(
        game,
        phase=data.get("phase"),
        step=_step(data, content),
        opener=seats.find(document, "opener"),
        turn=seats.find(document, "turn"),
    )
    try:
        if "pending" in data:
            game = replace(game, pending=read_pending(document.part("pending"), seats, names))
    except InputError as error:
        problems += error.problems
    if all(problem.severity != "error" for problem in problems):
        catalog = catalog_of(content).with_options(**game.options)
        game = _filled_in(game, document, catalog.options, problems)
        problems += (Problem(text, document.at(*path)) for path, text in faults(game, catalog))
    # A lost goal is a settled one, whether or not the file counts it.
    return replace(game, goals_settled=max(game.goals_settled, int(game.lost)))


def _step(data: dict[str, object], content: Content) -> str | None:
    if "step" not in data:
        return None
    step = slug(str(data["step"])) or str(data["step"])
    if data.get("phase") == "load":
        return next(
            (each.id for each in catalog_of(content).steps if str(each.number) == step), step
        )
    return step


def _filled_in(game: Game, document: Document, options: Options, problems: list[Problem]) -> Game:
    from neonpress.verge.rules.pending import Complications
    from neonpress.verge.rules.play import complications, link

    if game.turn is None:
        return game
    if game.phase == "load":
        if game.opener is None and game.step != LOAD_CHECK:  # the check does not go round
            message = f'Say who went first in this round, in a line such as "opener: {game.turn}".'
            problems.append(Problem(message, document.at("turn")))
        return replace(game, round=game.round or 1, opener=game.opener or game.turn)
    if game.phase == "link":
        owed = complications.debts(game, game.turn)
        for seat, share in zip(game.players, cash_out(game, options), strict=True):
            if seat.tokens is None:
                game = game.with_player(replace(seat, tokens=share.tokens))
        chosen = all(seat.character for seat in game.troupe)
        game = replace(game, step=game.step or (link.COMPLICATIONS if chosen else link.AUCTION))
        if game.step == link.COMPLICATIONS and game.pending is None and owed:
            return replace(game, pending=Complications(owed))
    return game
