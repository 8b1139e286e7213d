"""The GM's corrections, which stand outside the order of play."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import listed, quoted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.catalog import LOAD_CHECK
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.marks import Marks, parse_marks
from neonpress.verge.rules.network import Element, Node
from neonpress.verge.rules.pending import Auction, Complications, Conflict, LoadTurn
from neonpress.verge.rules.play import keeping, link, load, renaming, seats, start
from neonpress.verge.rules.play.consistency import faults
from neonpress.verge.rules.play.draft import Draft

RULE = "verge.override"
Writing = do.AddNode | do.AddEdge | do.Mark


def decree(draft: Draft, action: do.Decree) -> None:
    if action.by is not None and draft.game.gm and action.by != draft.game.gm.name:
        raise Refusal("Only the GM may do that.", RULE)
    if did := _carry_out(draft, action):
        draft.say("override", f"The GM {did}.", RULE)
    if not (draft.game.players or draft.game.nodes):
        raise Refusal("A game needs a node or a player, and that is the last.", RULE)
    if faults(draft.game, draft.catalog):
        _mend(draft)


def _carry_out(draft: Draft, action: do.Decree) -> str | None:
    """What the GM did, unless that has been said on the way."""
    game = draft.game
    match action:
        case do.SetTokens(player, tokens):
            name = draft.seat(player).name
            draft.set_tokens(name, tokens, "by the GM's ruling", RULE)
            return f"sets {name}'s tokens to {draft.seat(name).purse}"
        case do.SetMarks(target, marks):
            element = scribe.find(game, target)
            _set_marks(draft, element, marks)
            return f"sets the marks of “{element}” to {marks}"
        case do.SetController(name, player):
            node, seat = scribe.find_node(game, name), draft.seat(player) if player else None
            draft.game = scribe.hand_over(game, node, seat)
            return f"gives {node.name} to {seat.name}" if seat else f"takes back {node.name}"
        case do.Erase(target):
            element = scribe.find(game, target)
            draft.game = game.without(element)
            if isinstance(done := game.pending, LoadTurn) and done.node == identity(element):
                draft.wait_for(LoadTurn(edges=done.edges - done.tied, points=done.points))
            return f"erases “{element}”"
        case do.WriteNode(name, kind, marks, author):
            load.write_node(draft, do.AddNode(name, kind), _author(draft, author))
            _set_marks(draft, draft.game.nodes[-1], marks)
        case do.WriteEdge(edge, marks, author):
            _set_marks(draft, draft.draw(edge, _author(draft, author), "verge.new-edges"), marks)
        case do.Rename():
            return f"renames “{_rename(draft, action)}” as “{action.name}”"
        case do.AddPlayer():
            seats.join(draft, action)
        case do.RemovePlayer(player):
            seats.leave(draft, player)
        case do.SetSeat():
            seats.change(draft, action)
        case do.SetCharacter():
            return _set_character(draft, action)
        case do.SetTurn(player):
            _set_turn(draft, draft.present_seat(player).name)
            return f"gives the turn to {draft.game.turn}"
        case do.AllowGoal():
            if game.goals_settled < draft.options.goals_per_scene:
                raise Refusal("No scene has used up its goals.", "verge.scene-details")
            draft.game = replace(game, lost=False, goals_settled=draft.options.goals_per_scene - 1)
            return f"allows {game.turn} another goal"
        case do.SetPhase():
            _set_phase(draft, action)
        case do.BeginEvening():
            draft.game = keeping.begin_evening(game, action)
            return f"begins the evening “{draft.game.evenings[-1].title}”"
        case do.RenameEvening(title):
            draft.game = keeping.rename_evening(game, action)
            return f"renames an evening as “{title}”"
        case do.RemoveEvening():
            draft.game = keeping.remove_evening(game, action)
            return "removes an evening"
        case do.SetStory(label):
            draft.game = keeping.set_story(game, action)
            return f"rewrites an evening's {label}"
        case do.SetSecret():
            # Everyone hears events, and even that there is a secret is one.
            draft.game = keeping.set_secret(game, action)
        case do.SetSize(size):
            draft.game = replace(game, size=size)
            return f"sets the poster's size to {size or 'the usual one'}"
        case _:
            if not isinstance(game.pending, Auction | Conflict):
                raise Refusal("No auction or conflict is open.", RULE)
            draft.wait_for(None)
            return "calls it off"
    return None


def _mend(draft: Draft) -> None:
    """Make the state of play fit the table as the GM has left it."""
    game = draft.game
    if game.turn is None:
        phase = game.phase if game.players else None
        draft.game = replace(game, phase=phase, step=None, round=None)
        return
    if not isinstance(game.pending, Complications):
        draft.call_off()
    elif game.phase == "run":
        link.owe(draft, game.pending.owed, game.turn)
    if game.phase == "link" and faults(draft.game, draft.catalog):
        link.resume(draft)


def _author(draft: Draft, name: str | None) -> str | None:
    seat = draft.seat(name) if name else draft.game.gm
    return seat.name if seat else None


def _set_marks(draft: Draft, element: Element, marks: Marks | None) -> None:
    if marks is not None:
        draft.game = draft.game.with_element(replace(element, marks=parse_marks(marks.text)))


def _rename(draft: Draft, action: do.Rename) -> str:
    """Returns the old name."""
    game = draft.game
    if sum(map(bool, (action.target, action.player, action.title))) != 1:
        raise Refusal("Rename one thing: a node, an edge, a player or the title.", RULE)
    if action.player:
        seat = draft.seat(action.player)
        draft.game = seats.rename(game, seat, action.name)
        return seat.name
    if not action.target:
        title = scribe.as_written(action.name, "A game needs a title", scribe.LONGEST_NAME, RULE)
        draft.game = replace(game, title=title)
        return game.title or "the game"
    element = scribe.find(game, action.target)
    if isinstance(element, Node):
        draft.game = renaming.rename_node(game, element, action.name)
        return element.name
    draft.game = renaming.rename_edge(game, element, action.name, draft.options)
    return element.verb


def _set_character(draft: Draft, action: do.SetCharacter) -> str:
    seat = draft.seat(action.player)
    if seat.gm:
        raise Refusal("The GM plays no character of her own.", "verge.gm-link")
    name = scribe.find_node(draft.game, action.node).name if action.node else None
    draft.game = scribe.cast(draft.game, seat, name)
    return f"gives {seat.name} {f'the character {name}' if name else 'no character'}"


def _set_turn(draft: Draft, name: str) -> None:
    if draft.game.turn is None:
        start.begin(draft, do.Start(first=name))
    game = draft.game
    if game.phase == "link" and isinstance(game.pending, Complications):
        owed = sorted(game.pending.owed, key=lambda debt: debt.by != name)
        draft.wait_for(Complications(tuple(owed)))
    else:
        draft.call_off()
    draft.game = replace(draft.game, turn=name, lost=False, goals_settled=0)
    if faults(draft.game, draft.catalog):
        raise Refusal(f"{name} has nothing to do in this step of Link.", "verge.link")


def _set_phase(draft: Draft, action: do.SetPhase) -> None:
    steps = [*(step.id for step in draft.catalog.steps), LOAD_CHECK]
    if action.step is not None and (action.phase != "load" or action.step not in steps):
        reason = f"{quoted(action.step)} is no step here. Load alone takes {listed(steps, 'or')}."
        raise Refusal(reason, "verge.phases")
    draft.call_off()
    draft.game = replace(draft.game, phase=action.phase, step=action.step, round=None, turn=None)
    start.begin(draft, do.Start(action.phase, action.first))


def write_freely(draft: Draft, action: Writing) -> None:
    """Write on the sheet out of turn. It counts towards nobody's tasks."""
    draft.say("override", "The GM allows this out of turn.", RULE)
    by = _author(draft, action.by)
    if isinstance(action, do.AddNode):
        load.write_node(draft, action, by)
    elif isinstance(action, do.AddEdge):
        draft.draw(action.edge, by, "verge.new-edges")
    else:
        load.write_mark(draft, action, by)
