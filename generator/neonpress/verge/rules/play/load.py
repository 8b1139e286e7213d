"""Load: building the network, a step and a turn at a time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed, quoted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.advice import advise
from neonpress.verge.rules.catalog import LOAD_CHECK, Catalog, Step
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import BANG, DRAIN, MOST_MARKS
from neonpress.verge.rules.network import Element
from neonpress.verge.rules.pending import LoadTurn
from neonpress.verge.rules.play import link
from neonpress.verge.rules.play.draft import Draft, Move, Next, called


def begin(draft: Draft, first: str) -> None:
    game = draft.game
    draft.game = replace(game, phase="load")
    draft.say("phase", "Load begins.", "verge.load")
    _open_round(draft, game.step or draft.catalog.steps[0].id, game.round or 1, first)


def next_up(game: Game, catalog: Catalog) -> Next:
    everyone = tuple(seat.name for seat in game.present)
    if game.step == LOAD_CHECK:
        verdicts = (
            Move(do.AcceptNetwork.type, "Keep this world, and cash out"),
            Move(do.Reload.type, "Scrap it and begin again"),
        )
        return Next(everyone, "Does everyone want to play here?", "verge.load-check", verdicts)
    step = catalog.step(game.step)
    if _undecided(game, catalog):
        choices = (Move(do.ExtraRound.type, "Go round again"), Move(do.SkipRound.type, "Move on"))
        return Next(everyone, f"Is there room for more {step.title}?", step.rule, choices)
    text = f"{game.turn}'s turn in step {step.number}, {step.title}."
    end = (Move(do.EndTurn.type, "End the turn"),)
    return Next((game.turn,), text, "verge.turn-order", turn_moves(game, catalog, end))


def turn_moves(game: Game, catalog: Catalog, afterwards: tuple[Move, ...]) -> tuple[Move, ...]:
    """What is left of the turn, and once nothing more must be done, what comes `afterwards`."""
    moves = _tasks(game, catalog)
    return moves if _duties(moves) else moves + afterwards


def play(draft: Draft, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place here."""
    game = draft.game
    if game.step == LOAD_CHECK:
        return _check(draft, action)
    if _undecided(game, draft.catalog):
        return _decide(draft, action)
    if isinstance(action, do.EndTurn):
        require_done(draft, "verge.load-turn")
    elif not write(draft, action):
        return False
    if isinstance(action, do.EndTurn) or not _tasks(draft.game, draft.catalog):
        end_turn(draft)
    return True


def require_done(draft: Draft, rule: str) -> None:
    left = [move.text.lower() for move in _duties(_tasks(draft.game, draft.catalog))]
    draft.require(not left, f"{draft.game.turn} has yet to {listed(left)}.", rule)


def write(draft: Draft, action: do.Action) -> bool:
    """Carry out one of the turn's tasks, or return False if the action is none."""
    match action:
        case do.AddNode():
            _add_node(draft, action)
        case do.AddEdge():
            _add_edge(draft, action)
        case do.Mark():
            _mark(draft, action)
        case _:
            return False
    return True


def vacate(draft: Draft) -> None:
    """Go on without the seat whose turn it is."""
    game = draft.game
    if game.step == LOAD_CHECK or _undecided(game, draft.catalog):
        following = game.following(draft.focus.name).name
        draft.game = replace(game, turn=following, opener=following)
    else:
        end_turn(draft)


def write_node(draft: Draft, action: do.AddNode, by: str | None) -> str:
    draft.game = scribe.add_node(draft.game, action.name, action.kind, by, draft.options)
    name = draft.game.nodes[-1].name
    draft.say("node", f"{called(by)} adds {name}.", "verge.new-nodes", by)
    return name


def write_mark(draft: Draft, action: do.Mark, by: str | None) -> None:
    if action.mark not in (BANG, DRAIN):
        raise Refusal(f"A mark is one {BANG} or one {DRAIN}.", "verge.marks")
    target = scribe.find(draft.game, action.target)
    draft.game = scribe.add_marks(draft.game, target, action.mark)
    draft.say("mark", f"{called(by)} puts a {action.mark} on “{target}”.", "verge.bangs", by)


def step_of(game: Game, catalog: Catalog) -> Step:
    """A late player, in Run, takes a turn of the last step."""
    return catalog.step(game.step) if game.phase == "load" else catalog.steps[-1]


def done_so_far(game: Game) -> LoadTurn:
    return game.pending if isinstance(game.pending, LoadTurn) else LoadTurn()


def _undecided(game: Game, catalog: Catalog) -> bool:
    optional = (game.round or 1) > catalog.step(game.step).rounds(catalog.options)
    return optional and game.turn == game.opener and game.pending is None


def _tasks(game: Game, catalog: Catalog) -> tuple[Move, ...]:
    """What is left of the turn. A task that nothing on the sheet allows is not asked for."""
    step, options, done = step_of(game, catalog), catalog.options, done_so_far(game)
    moves = []
    if done.node is None:
        kinds = (step.kind,) if step.kind else ()
        moves.append(Move(do.AddNode.type, f"Add one {step.kind or 'node'}", kinds))
    edges = step.edges(options) - done.edges
    only_tie_left = edges == 1 and not done.tied
    if edges > 0 and len(game.nodes) > 1 and not (only_tie_left and done.node is None):
        text = "Tie in the new node" if only_tie_left else f"Draw {counted(edges, 'edge')}"
        moves.append(Move(do.AddEdge.type, text, maximum=edges))
    points = step.points(options) - done.points

    def with_room() -> Iterator[Element]:
        return (item for item in game.elements if item.value < MOST_MARKS)

    marks = []
    if points >= options.bang_cost and any(item.by != game.turn for item in with_room()):
        marks.append(BANG)
    if options.use_points and points >= options.drain_points and any(with_room()):
        marks.append(DRAIN)
    if marks:
        text = f"Place {counted(points, 'mark')}"
        if options.use_points:
            text = f"Spend {counted(points, 'point')} on marks"
        moves.append(Move(do.Mark.type, text, tuple(marks), maximum=points))
    return tuple(moves)


def _duties(tasks: tuple[Move, ...]) -> list[Move]:
    """Points that can buy no bang need not be spent on drains."""
    return [move for move in tasks if move.choices != (DRAIN,)]


def _add_node(draft: Draft, action: do.AddNode) -> None:
    step, done = step_of(draft.game, draft.catalog), done_so_far(draft.game)
    draft.require(done.node is None, "A turn adds one node.", "verge.load-turn")
    kind = action.kind or step.kind
    draft.require(
        step.kind in (kind, None), f"Each node of this step is of the kind {step.kind}.", step.rule
    )
    name = write_node(draft, replace(action, kind=kind), draft.game.turn)
    draft.wait_for(replace(done, node=done.node or name))


def _add_edge(draft: Draft, action: do.AddEdge) -> None:
    step, done = step_of(draft.game, draft.catalog), done_so_far(draft.game)
    left = step.edges(draft.options) - done.edges
    if step.light:
        draft.require(False, "No edges are drawn in this step.", step.rule)
    else:
        draft.require(left > 0, "This turn's edges are all drawn.", "verge.load-turn")
    edge = draft.draw(action.edge, draft.game.turn, "verge.new-edges")
    tied = done.tied or done.node in edge.ends
    new = quoted(done.node) if done.node else "the new node: add that first"
    draft.require(tied or left != 1, f"The turn's last edge must tie in {new}.", "verge.new-nodes")
    draft.wait_for(replace(done, tied=tied, edges=done.edges + (left > 0)))


def _mark(draft: Draft, action: do.Mark) -> None:
    game, options = draft.game, draft.options
    step, done = step_of(game, draft.catalog), done_so_far(game)
    target = scribe.find(game, action.target)
    draft.require(not step.light, "No marks are placed in this step.", step.rule)
    if action.mark == DRAIN:
        reason = "Drains are placed in Load only if the table votes with points."
        draft.require(options.use_points, reason, "verge.points")
    else:
        reason = f"{game.turn} made {quoted(str(target))}, so only others may give it a {BANG}."
        draft.require(target.by != game.turn, reason, "verge.own-work")
    cost = (
        options.drain_points if action.mark == DRAIN and options.use_points else options.bang_cost
    )
    left = max(0, step.points(options) - done.points)
    if options.use_points:
        reason = f"That costs {counted(cost, 'point')}, and {game.turn} has {left} left."
        draft.require(cost <= left, reason, "verge.points")
    else:
        draft.require(cost <= left, "This turn's marks are all placed.", "verge.bangs")
    write_mark(draft, action, game.turn)
    draft.wait_for(replace(done, points=done.points + min(cost, left)))


def end_turn(draft: Draft) -> None:
    game, options, last = draft.game, draft.options, draft.focus.name
    yet_to_go = takewhile(lambda seat: seat.name != game.opener, game.clockwise(last)[1:])
    if following := next((seat.name for seat in yet_to_go if not seat.absent), None):
        draft.game = replace(game, turn=following, pending=None)
        draft.say("turn", f"It is {following}'s turn.", "verge.turn-order", following)
        return
    step, played = draft.catalog.step(game.step), game.round or 1
    if played < step.rounds(options) + step.optional_rounds(options):
        _open_round(draft, step.id, played + 1, last)
    else:
        _next_step(draft, last)


def _next_step(draft: Draft, opener: str) -> None:
    later = draft.catalog.steps[draft.catalog.step(draft.game.step).number :]
    _open_round(draft, later[0].id if later else LOAD_CHECK, 1, opener)


def _open_round(draft: Draft, step_id: str, number: int, opener: str) -> None:
    if draft.seat(opener).absent:
        opener = draft.game.following(opener).name
    draft.game = replace(
        draft.game, step=step_id, round=number, opener=opener, turn=opener, pending=None
    )
    if step_id == LOAD_CHECK:
        draft.say("step", "The network is built: time for the Load check.", "verge.load-check")
        for advice in advise(draft.game):
            draft.say("advice", advice.text, advice.rule)
        return
    step = draft.catalog.step(step_id)
    if _undecided(draft.game, draft.catalog):
        draft.say("step", f"The table may play one more round of {step.title}.", step.rule)
    else:
        again = f", round {number}" if number > 1 else ""
        text = f"{opener} opens step {step.number}, {step.title}{again}."
        draft.say("step", text, step.rule, opener)


def _decide(draft: Draft, action: do.Action) -> bool:
    opener = draft.focus.name
    if isinstance(action, do.ExtraRound):
        draft.wait_for(LoadTurn())
        draft.say("step", f"{opener} opens one more round.", "verge.people-rounds", opener)
    elif isinstance(action, do.SkipRound):
        _next_step(draft, opener)
    return isinstance(action, do.ExtraRound | do.SkipRound)


def _check(draft: Draft, action: do.Action) -> bool:
    if isinstance(action, do.AcceptNetwork):
        link.pay_out(draft, [seat.name for seat in draft.game.players])
        link.begin(draft)
    elif isinstance(action, do.Reload):
        first = draft.focus.name
        seats = tuple(replace(seat, character=None) for seat in draft.game.players)
        draft.game = replace(draft.game, players=seats, nodes=(), edges=(), step=None, round=None)
        begin(draft, first)
    return isinstance(action, do.AcceptNetwork | do.Reload)
