"""Verge at a table: its moves and decrees, and the edits that no rule governs."""

from dataclasses import replace
from random import SystemRandom

from neonpress.core.data import Data
from neonpress.core.limits import HTTP
from neonpress.core.models import as_data, as_typed
from neonpress.core.problems import InputError, Problem, Refusal
from neonpress.core.text import counted
from neonpress.reading.document import Document
from neonpress.tables import access
from neonpress.tables.actions.draft import Draft, Handler
from neonpress.tables.cards import only
from neonpress.tables.keys import same_seat
from neonpress.tables.patches import is_play, is_position
from neonpress.tables.places import placed
from neonpress.tables.sheet import forebears, game_of, hindrance, stored
from neonpress.tables.state import Part, edited
from neonpress.verge.reading.actions import read_action, read_target
from neonpress.verge.reading.catalog import catalog_of, read_options
from neonpress.verge.reading.networks import read_network
from neonpress.verge.reading.record import read_evenings
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.evenings import Change
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Node, Position
from neonpress.verge.rules.play.consistency import faults
from neonpress.verge.rules.play.onward import Pace, act_all
from neonpress.verge.rules.play.renaming import with_name
from neonpress.verge.rules.recording import changes_between, recorded
from neonpress.verge.services.play import check_room

_DICE = SystemRandom()
_RULE = "verge.override"
# So few newcomers are put by their neighbours, without a layout.
_FEW = 2


def play(draft: Draft, entry: Document) -> None:
    if "by" in entry.data:
        message = 'The key says who acts. Remove "by"; the GM acts for another with "for".'
        raise InputError(Problem(message, entry.at("by")))
    if "dice" in entry.data:
        access.check_typed_dice(draft.parts)
    action, game, asked = read_action(entry), _game(draft), draft.request.data
    if not isinstance(action, do.Decree):
        _check_move(draft)
        seat = asked.get("for") if draft.holder.gm else draft.holder.seat
        # The engine takes an override from nobody but the GM, and makes it for whoever is due.
        action = replace(action, by=None if action.override else seat)
    elif not isinstance(action, do.SetPhase):
        _check_packs(draft)
    onward = draft.last and asked.get("play_on", "pass_at" in asked or "stop_at" in asked)
    pace = Pace(asked.get("pass_at", ()), asked.get("stop_at", ())) if onward else None
    played = act_all(game, [action], catalog_of(draft.content), lambda _: _DICE, pace)
    check_room(played.game, HTTP)
    newcomers = [node.name for node in played.game.nodes if not node.position]
    wanted = as_typed(Position, asked["position"]) if "position" in asked else None
    free = wanted and all(node.position != wanted for node in played.game.nodes)
    _keep(
        draft, placed(played.game, {newcomers[0]: wanted} if wanted and free and newcomers else {})
    )
    draft.events += as_data(played.events)
    if isinstance(action, do.Rename) and action.player:
        index = game.players.index(scribe.find_player(game, action.player))
        _rename_seat(draft, game.players[index].name, played.game.players[index].name)


def _check_move(draft: Draft) -> None:
    draft.unless_changed(
        lambda topic: is_play(topic) and not topic.startswith("game/evenings"),
        "Play has gone on since you chose this. Look at the table, and choose again.",
    )
    if not draft.parts["game"].data:
        raise Refusal("This table has no game yet.", "verge.friends")
    _check_packs(draft)


def _check_packs(draft: Draft) -> None:
    if problem := hindrance(draft.parts["game"], draft.content):
        raise Refusal(f"This game does not fit the server's packs. {problem}", "verge.phases")


def _rename_seat(draft: Draft, old: str, new: str) -> None:
    draft.renamed.append([old, new])
    for name, key in (("upgrades", "seat"), ("upgrades", "owner"), ("characters", "player")):
        entries = draft.parts[name].data
        if hers := {id: e | {key: new} for id, e in entries.items() if same_seat(e.get(key), old)}:
            draft.parts[name] = Part(entries | hers)


def set_game(draft: Draft, entry: Document) -> None:
    draft.unless_changed(
        lambda topic: topic.startswith("game/") and not is_position(topic),
        "The game has changed since you began this. Look at it, and try again.",
    )
    if entry.data["game"] is None:
        draft.parts["game"] = Part({})
        draft.tell("game", "clears the sheet")
        return
    before, game = _game(draft), _read_game(draft, entry.part("game"))
    earlier = forebears(game, before)
    if "since" in entry.data:
        if entry.data["since"]:
            game = recorded(game, changes_between(_read_game(draft, entry.part("since")), game))
    elif _same_evening(game, before):
        renamed = [(was, name) for name, was in earlier.items() if was.name != name]
        for was, name in renamed:
            before = with_name(before, was, name)
        changes = [Change("rename", name, was=was.name) for was, name in renamed]
        game = recorded(game, [*changes, *changes_between(before, game)])
    places = {name: was.position for name, was in earlier.items() if was.position}
    homeless = sum(not (node.position or node.name in places) for node in game.nodes)
    if homeless > max(_FEW, len(game.nodes) // 2):
        places = {**places, **draft.lay_out(game)}
    draft.tell("game", "rewrites the game" if draft.parts["game"].data else "sets out a game")
    _keep(draft, placed(game, places))


def _read_game(draft: Draft, file: Document) -> Game:
    if any(file.data.get(key) for key in ("players", "nodes", "edges")):
        return read_network(file, draft.content, HTTP, advising=False)[0]
    # A file may not be empty, but a table's sheet starts so.
    problems: list[Problem] = []
    evenings, options = read_evenings(file, problems), read_options(draft.content, file)
    if problems:
        raise InputError(problems)
    heading = only(file.data, "title", "description", "size")
    return Game(**heading, options=options, evenings=evenings)


def _same_evening(game: Game, before: Game) -> bool:
    """Whether it is the same game on the same evening, whose record tells of no difference yet."""

    def mark(each: Game) -> object:
        return each.title, len(each.evenings), each.evenings[-1].changes

    return bool(game.evenings and before.evenings) and mark(game) == mark(before)


def edit_game(draft: Draft, entry: Document) -> None:
    game = _game(draft)
    if "description" in entry.data:
        game = replace(game, description=entry.data["description"] or None)
        draft.tell("game", "changes the setting's description")
    if "options" in entry.data:
        game = replace(game, options=read_options(draft.content, entry))
        if found := faults(game, catalog_of(draft.content).with_options(**game.options)):
            raise Refusal(f"Play could not go on after that. {found[0][1]}", _RULE)
        draft.tell("game", "changes the table's options")
    _keep(draft, game)


def edit_node(draft: Draft, entry: Document) -> None:
    game, fields = _game(draft), only(entry.data, "kind", "note", "brief", "secret", "by")
    element = scribe.find(game, read_target(entry))
    if not isinstance(element, Node) and fields.keys() - {"by"}:
        raise InputError(Problem('Of an edge, only "by" can be changed here.', entry.at("edge")))
    if fields.get("by"):
        fields["by"] = scribe.find_player(game, fields["by"]).name
    fields = {key: each.strip() if isinstance(each, str) else each for key, each in fields.items()}
    _keep(draft, game.with_element(as_typed(type(element), edited(as_data(element), fields))))
    draft.tell("game", f"edits “{element}”")


def edit_seat(draft: Draft, entry: Document) -> None:
    game = _game(draft)
    seat = scribe.find_player(game, entry.data["player"])
    _keep(draft, game.with_player(replace(seat, pen=entry.data["pen"])))
    draft.tell("game", f"changes {seat.name}'s pen")


def place(draft: Draft, entry: Document) -> None:
    """A node may have gone while the request was on its way, and then it needs no place."""
    game, given = _game(draft), entry.data["positions"]
    places: Data = {node.name: at for name, at in given.items() if (node := game.node(name))}
    if not places:
        return
    nodes = (
        replace(node, position=as_typed(Position, places[node.name]))
        if node.name in places
        else node
        for node in game.nodes
    )
    _keep(draft, replace(game, nodes=tuple(nodes)))
    moved = counted(len(places), "node") if len(places) > 1 else f"“{next(iter(places))}”"
    draft.tell("place", f"moves {moved}")


def _game(draft: Draft) -> Game:
    return game_of(draft.parts["game"])


def _keep(draft: Draft, game: Game) -> None:
    draft.parts["game"] = stored(game, draft.parts["game"])


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(do.ACTIONS, play),
    "set-game": set_game,
    "edit-game": edit_game,
    "edit-node": edit_node,
    "edit-seat": edit_seat,
    "place": place,
}
