"""A network file as a Game, refusing what the book forbids and advising on the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.models import as_typed
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.rulebook import OptionValue
from neonpress.core.text import did_you_mean, fold, listed, quoted
from neonpress.press.sheets.poster_sizes import parse_size
from neonpress.reading.document import Document, in_order
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import read_options
from neonpress.verge.reading.names import Names, first_seen
from neonpress.verge.reading.record import read_evenings
from neonpress.verge.reading.state import with_state
from neonpress.verge.rules.advice import advise
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import BANG, DRAIN
from neonpress.verge.rules.network import PENS, Edge, Node, Player, name_key, pen_named
from neonpress.verge.rules.scribe import NO_CONTROL
from neonpress.verge.rules.wording import is_control


def read_network(
    document: Document, content: Content, limits: Limits = LOCAL, advising: bool = True
) -> tuple[Game, tuple[Problem, ...]]:
    raise_on_error(_size(document, limits))
    problems: list[Problem] = []
    seat_entries, node_entries = document.parts("players"), document.parts("nodes")
    seats = Names("player", seat_entries, problems)
    names = Names("node", node_entries, problems)
    players = tuple(_players(seats.entries, names, problems))
    nodes = {_node(entry, seats, players, problems): entry for entry in names.entries}
    edges = _edges(document.parts("edges"), names, seats, problems)
    _check_poster_size(document, problems)
    game = as_typed(
        Game,
        document.data,
        players=players,
        nodes=tuple(nodes),
        edges=tuple(edges),
        options=_options(document, content, problems),
        evenings=read_evenings(document, problems),
        up_next=seats.find(document, "next"),
        # The state of play comes after the advice, which is on the network alone.
        phase=None,
        pending=None,
    )
    # Advice on ties would mislead while an edge is missing because of an error.
    sound = all(problem.severity != "error" for problem in problems)
    for advice in advise(game) if advising else ():
        if sound or isinstance(advice.about, Edge):
            about = advice.about
            entry = edges[about] if isinstance(about, Edge) else nodes[about]
            problems.append(Problem(advice.text, entry.at(), "advice"))
    game = with_state(game, document, seats, names, content, problems)
    return game, raise_on_error(in_order(problems))


def _options(
    document: Document, content: Content, problems: list[Problem]
) -> dict[str, OptionValue]:
    try:
        return read_options(content, document)
    except InputError as error:
        problems += error.problems
        return {}


def _check_poster_size(document: Document, problems: list[Problem]) -> None:
    try:
        if "size" in document.data:
            parse_size(document.data["size"], document.at("size"))
    except InputError as error:
        problems += error.problems


def _size(document: Document, limits: Limits) -> Iterator[Problem]:
    for key, most in (("players", limits.seats), ("nodes", limits.nodes), ("edges", limits.edges)):
        if (count := len(document.data.get(key, ()))) > most:
            message = f"This network has {count:,} {key}, and the limit is {most:,}."
            yield Problem(message, document.at(key))
    if not any(document.data.get(key) for key in ("players", "nodes", "edges")):
        yield Problem("This network is empty. Give it some nodes, or some players.", document.at())


def _check_marks(entry: Document, label: str, problems: list[Problem]) -> None:
    if "marks" not in entry.data and (text := entry.data[label]).endswith((BANG, DRAIN)):
        plain = text.rstrip(f"{BANG}{DRAIN} ")
        message = (
            f"{quoted(text)} may end in its marks. If so, write {label}: {quoted(plain, 80)} and "
            f'marks: {quoted(text[len(plain) :].strip())}. To print it as typed, add marks: "!".'
        )
        problems.append(Problem(message, entry.at(label)))


def _players(
    entries: Iterable[Document], names: Names, problems: list[Problem]
) -> Iterator[Player]:
    earlier: list[Player] = []
    for entry in entries:
        character, pen = names.find(entry, "character"), _seat_colour(entry, problems)
        seat = as_typed(Player, entry.data, character=character, pen=pen)
        rival = next((other for other in earlier if other.character == seat.character), None)
        if seat.gm and (gm := next((other for other in earlier if other.gm), None)):
            problems.append(Problem(f"A table has one GM, and it is {gm.name}.", entry.at("gm")))
        if seat.character and (seat.gm or rival):
            message = "The GM plays everyone else, and has no character. Remove it."
            if rival and not seat.gm:
                message = f"{quoted(seat.character)} is already {rival.name}'s character."
            problems.append(Problem(message, entry.at("character")))
            seat = replace(seat, character=None)
        earlier.append(seat)
        yield seat


def _seat_colour(entry: Document, problems: list[Problem]) -> str | None:
    if "pen" not in entry.data:
        return None
    if known := pen_named(entry.data["pen"]):
        return known
    pen = fold(entry.data["pen"])
    fix = did_you_mean(pen, PENS) or f" Use {listed([*PENS, 'a code such as #c02040'], 'or')}."
    problems.append(Problem(f"There is no {quoted(pen)} pen.{fix}", entry.at("pen")))
    return None


def _node(
    entry: Document, seats: Names, players: tuple[Player, ...], problems: list[Problem]
) -> Node:
    _check_marks(entry, "name", problems)
    by, controller = seats.find(entry, "by"), seats.find(entry, "controller")
    node = as_typed(Node, entry.data, by=by, controller=controller)
    if seat := next((seat for seat in players if seat.character == node.name), None):
        whose = f"{quoted(node.name)} is {seat.name}'s character"
        if node.controller not in (None, seat.name):
            problems.append(Problem(f"{whose}, so nobody else holds it.", entry.at("controller")))
        if not node.may_be_person:
            problems.append(Problem(f"{whose}, but not a person.", entry.at("kind"), "advice"))
    return node


def _edges(
    entries: Iterable[Document], names: Names, seats: Names, problems: list[Problem]
) -> dict[Edge, Document]:
    edges: dict[Edge, Document] = {}
    drawn: dict[tuple[str, str, str], Document] = {}
    for entry in entries:
        source, target = names.find(entry, "from"), names.find(entry, "to")
        _check_marks(entry, "verb", problems)
        verb, by = entry.data["verb"], seats.find(entry, "by")
        if not name_key(verb):
            problems.append(Problem("An edge needs a verb.", entry.at("verb")))
        elif is_control(verb):
            problems.append(Problem(NO_CONTROL, entry.at("verb")))
        if source is None or target is None:
            continue
        edge = as_typed(Edge, entry.data, source=source, target=target, by=by)
        if source == target:
            message = f"An edge cannot join {quoted(source)} to itself. Point it at another node."
            problems.append(Problem(message, entry.at("to")))
        elif (twin := drawn.setdefault(edge.sentence.key, entry)) is not entry:
            message = (
                f"{quoted(str(edge), 120)} is already drawn {first_seen(twin.at())}. "
                "Remove one, or give it another verb."
            )
            problems.append(Problem(message, entry.at()))
        else:
            edges[edge] = entry
    return edges
