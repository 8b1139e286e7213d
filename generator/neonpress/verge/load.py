"""Load: building the network, a step and a turn at a time."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed, quoted
from neonpress.verge import actions as do
from neonpress.verge import link, pen
from neonpress.verge.advice import advise
from neonpress.verge.catalog import LOAD_CHECK, Catalog
from neonpress.verge.game import Game
from neonpress.verge.marks import BANG, DRAIN, MOST_MARKS
from neonpress.verge.pending import LoadTurn
from neonpress.verge.table import Move, Next, Table, called


def begin(table: Table, first: str) -> None:
    game = table.game
    table.game = replace(game, phase="load")
    table.say("phase", "Load begins.", "verge.load")
    _open_round(table, game.step or table.catalog.steps[0].id, game.round or 1, first)


def next_up(game: Game, catalog: Catalog) -> Next:
    everyone = tuple(seat.name for seat in game.players)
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
    moves = _tasks(game, catalog)
    if not _duties(moves):
        moves += (Move(do.EndTurn.type, "End the turn"),)
    text = f"{game.turn}'s turn in step {step.number}, {step.title}."
    return Next((game.turn,), text, "verge.turn-order", moves)


def play(table: Table, action: do.Action) -> bool:
    """Carry out the action, or return False if it has no place here."""
    game = table.game
    if game.step == LOAD_CHECK:
        return _check(table, action)
    if _undecided(game, table.catalog):
        return _decide(table, action)
    match action:
        case do.AddNode():
            _add_node(table, action)
        case do.AddEdge():
            _add_edge(table, action)
        case do.Mark():
            _mark(table, action)
        case do.EndTurn():
            left = [move.text.lower() for move in _duties(_tasks(game, table.catalog))]
            table.require(not left, f"{game.turn} has yet to {listed(left)}.", "verge.load-turn")
        case _:
            return False
    if isinstance(action, do.EndTurn) or not _tasks(table.game, table.catalog):
        _end_turn(table)
    return True


def write_node(table: Table, action: do.AddNode, by: str | None) -> str:
    table.game = pen.add_node(table.game, action.name, action.kind, by, table.options)
    name = table.game.nodes[-1].name
    table.say("node", f"{called(by)} adds {name}.", "verge.new-nodes", by)
    return name


def write_mark(table: Table, action: do.Mark, by: str | None) -> None:
    if action.mark not in (BANG, DRAIN):
        raise Refusal(f"A mark is one {BANG} or one {DRAIN}.", "verge.marks")
    target = pen.find(table.game, action.target)
    table.game = pen.add_marks(table.game, target, action.mark)
    table.say("mark", f"{called(by)} puts a {action.mark} on “{target}”.", "verge.bangs", by)


def _done(game: Game) -> LoadTurn:
    return game.pending if isinstance(game.pending, LoadTurn) else LoadTurn()


def _undecided(game: Game, catalog: Catalog) -> bool:
    optional = (game.round or 1) > catalog.step(game.step).rounds(catalog.options)
    return optional and game.turn == game.opener and game.pending is None


def _tasks(game: Game, catalog: Catalog) -> tuple[Move, ...]:
    """What is left of the turn. A task that nothing on the sheet allows is not asked for."""
    step, options, done = catalog.step(game.step), catalog.options, _done(game)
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
    with_room = [item for item in game.elements if item.value < MOST_MARKS]
    marks = []
    if points >= options.bang_cost and any(item.by != game.turn for item in with_room):
        marks.append(BANG)
    if options.use_points and points >= options.drain_points and with_room:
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


def _add_node(table: Table, action: do.AddNode) -> None:
    step, done = table.catalog.step(table.game.step), _done(table.game)
    table.require(done.node is None, "A turn adds one node.", "verge.load-turn")
    kind = action.kind or step.kind
    table.require(
        step.kind in (kind, None), f"Each node of this step is of the kind {step.kind}.", step.rule
    )
    name = write_node(table, replace(action, kind=kind), table.game.turn)
    table.wait_for(replace(done, node=done.node or name))


def _add_edge(table: Table, action: do.AddEdge) -> None:
    step, done = table.catalog.step(table.game.step), _done(table.game)
    left = step.edges(table.options) - done.edges
    if step.light:
        table.require(False, "No edges are drawn in this step.", step.rule)
    else:
        table.require(left > 0, "This turn's edges are all drawn.", "verge.load-turn")
    edge = table.draw(action.edge, table.game.turn, "verge.new-edges")
    tied = done.tied or done.node in edge.ends
    new = quoted(done.node) if done.node else "the new node: add that first"
    table.require(tied or left != 1, f"The turn's last edge must tie in {new}.", "verge.new-nodes")
    table.wait_for(replace(done, tied=tied, edges=done.edges + (left > 0)))


def _mark(table: Table, action: do.Mark) -> None:
    game, options = table.game, table.options
    step, done = table.catalog.step(game.step), _done(game)
    target = pen.find(game, action.target)
    table.require(not step.light, "No marks are placed in this step.", step.rule)
    if action.mark == DRAIN:
        reason = "Drains are placed in Load only if the table votes with points."
        table.require(options.use_points, reason, "verge.points")
    else:
        reason = f"{game.turn} made {quoted(str(target))}, so only others may give it a {BANG}."
        table.require(target.by != game.turn, reason, "verge.own-work")
    cost = (
        options.drain_points if action.mark == DRAIN and options.use_points else options.bang_cost
    )
    left = max(0, step.points(options) - done.points)
    if options.use_points:
        reason = f"That costs {counted(cost, 'point')}, and {game.turn} has {left} left."
        table.require(cost <= left, reason, "verge.points")
    else:
        table.require(cost <= left, "This turn's marks are all placed.", "verge.bangs")
    write_mark(table, action, game.turn)
    table.wait_for(replace(done, points=done.points + min(cost, left)))


def _end_turn(table: Table) -> None:
    game, options, last = table.game, table.options, table.focus.name
    following = game.clockwise(last)[1 % len(game.players)].name
    if following != game.opener:
        table.game = replace(game, turn=following, pending=None)
        table.say("turn", f"It is {following}'s turn.", "verge.turn-order", following)
        return
    step, played = table.catalog.step(game.step), game.round or 1
    if played < step.rounds(options) + step.optional_rounds(options):
        _open_round(table, step.id, played + 1, last)
    else:
        _next_step(table, last)


def _next_step(table: Table, opener: str) -> None:
    later = table.catalog.steps[table.catalog.step(table.game.step).number :]
    _open_round(table, later[0].id if later else LOAD_CHECK, 1, opener)


def _open_round(table: Table, step_id: str, number: int, opener: str) -> None:
    table.game = replace(
        table.game, step=step_id, round=number, opener=opener, turn=opener, pending=None
    )
    if step_id == LOAD_CHECK:
        table.say("step", "The network is built: time for the Load check.", "verge.load-check")
        for advice in advise(table.game):
            table.say("advice", advice.text, advice.rule)
        return
    step = table.catalog.step(step_id)
    if _undecided(table.game, table.catalog):
        table.say("step", f"The table may play one more round of {step.title}.", step.rule)
    else:
        again = f", round {number}" if number > 1 else ""
        text = f"{opener} opens step {step.number}, {step.title}{again}."
        table.say("step", text, step.rule, opener)


def _decide(table: Table, action: do.Action) -> bool:
    opener = table.focus.name
    if isinstance(action, do.ExtraRound):
        table.wait_for(LoadTurn())
        table.say("step", f"{opener} opens one more round.", "verge.people-rounds", opener)
    elif isinstance(action, do.SkipRound):
        _next_step(table, opener)
    return isinstance(action, do.ExtraRound | do.SkipRound)


def _check(table: Table, action: do.Action) -> bool:
    if isinstance(action, do.AcceptNetwork):
        link.pay_out(table, [seat.name for seat in table.game.players])
        link.begin(table)
    elif isinstance(action, do.Reload):
        first = table.focus.name
        seats = tuple(replace(seat, character=None) for seat in table.game.players)
        table.game = replace(table.game, players=seats, nodes=(), edges=(), step=None, round=None)
        begin(table, first)
    return isinstance(action, do.AcceptNetwork | do.Reload)
