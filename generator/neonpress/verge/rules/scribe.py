"""Finding and writing things on the sheet.

What is refused here cannot be drawn or saved at all, so not even the GM can override it.
"""

from dataclasses import replace

from neonpress.core.limits import LOCAL
from neonpress.core.problems import Refusal
from neonpress.core.text import did_you_mean, fold, listed, quoted
from neonpress.core.tidying import UNPRINTABLE, tidy, unprintable
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import BANG, MOST_MARKS, Marks
from neonpress.verge.rules.network import (
    KINDS,
    Edge,
    Element,
    Node,
    NodeKind,
    Player,
    Reference,
    Sentence,
)
from neonpress.verge.rules.options import Options
from neonpress.verge.rules.wording import is_control

LONGEST_NAME, LONGEST_VERB, LONGEST_PLAYER = 200, 120, 80
NO_CONTROL = (
    "No edge may use a form of “control”, which is a term of the rules. "
    "Try “runs”, “owns” or “commands”."
)


def find_player(game: Game, name: str) -> Player:
    if seat := game.player(name):
        return seat
    hint = did_you_mean(name, (seat.name for seat in game.players))
    raise Refusal(f"Nobody at the table is called {quoted(name)}.{hint}", "verge.friends")


def find_node(game: Game, name: str) -> Node:
    if node := game.node(name):
        return node
    hint = did_you_mean(name, (node.name for node in game.nodes))
    raise Refusal(f"There is no node called {quoted(name)}.{hint}", "verge.nodes")


def find_edge(game: Game, sentence: Sentence) -> Edge:
    if edge := game.edge(sentence):
        return edge
    hint = did_you_mean(str(sentence), map(str, game.edges))
    raise Refusal(f"There is no edge {quoted(str(sentence))}.{hint}", "verge.edges")


def find(game: Game, reference: Reference) -> Element:
    return find_node(game, reference) if isinstance(reference, str) else find_edge(game, reference)


def as_written(typed: str, need: str, longest: int, rule: str) -> str:
    """A name or a verb as a saved game will give it back."""
    text = tidy(typed).strip()
    if not fold(text) or len(text) > longest:
        raise Refusal(f"{need}, of at most {longest} letters.", rule)
    if found := UNPRINTABLE.search(text):
        raise Refusal(unprintable(found[0]), rule)
    return text


def free_name(game: Game, typed: str, own: Node | None = None) -> str:
    name = as_written(typed, "A node needs a name", LONGEST_NAME, "verge.nodes")
    if (twin := game.node(name)) and twin is not own:
        raise Refusal(f"{quoted(twin.name)} is already on the network.", "verge.unique-nodes")
    return name


def add_node(
    game: Game, name: str, kind: NodeKind | None, by: str | None, options: Options
) -> Game:
    name = free_name(game, name)
    if kind not in (None, *KINDS):
        raise Refusal(f"A node's kind is one of {listed(KINDS, 'or')}.", "verge.nodes")
    if len(game.nodes) >= LOCAL.nodes:
        raise Refusal(f"The sheet is full: the limit is {LOCAL.nodes} nodes.", "verge.paper")
    node = Node(name, kind, Marks(BANG * options.starting_marks), by)
    return replace(game, nodes=(*game.nodes, node))


def add_edge(game: Game, sentence: Sentence, by: str | None, options: Options) -> Game:
    source, target = find_node(game, sentence.source), find_node(game, sentence.target)
    verb = as_written(sentence.verb, "An edge needs a verb", LONGEST_VERB, "verge.edges")
    if is_control(verb):
        raise Refusal(NO_CONTROL, "verge.no-control-verb")
    if source is target:
        raise Refusal(f"An edge cannot join {quoted(source.name)} to itself.", "verge.edge-limits")
    if twin := game.edge(sentence):
        reason = f"{quoted(str(twin))} is already drawn. A second edge needs another verb."
        raise Refusal(reason, "verge.edge-limits")
    if len(game.edges) >= LOCAL.edges:
        raise Refusal(f"The sheet is full: the limit is {LOCAL.edges} edges.", "verge.paper")
    marks = Marks(BANG * options.starting_marks)
    edge = Edge(source.name, verb, target.name, marks, by)
    return replace(game, edges=(*game.edges, edge))


def add_marks(game: Game, element: Element, mark: str, times: int = 1) -> Game:
    if element.value + times > MOST_MARKS:
        reason = f"{quoted(str(element))} has no room: the limit is {MOST_MARKS} marks."
        raise Refusal(reason, "verge.marks")
    return game.with_element(replace(element, marks=element.marks.plus(mark, times)))


def hand_over(game: Game, node: Node, to: Player | None) -> Game:
    """Give a node to a player, or back to the GM. It stops being anyone's character."""
    if seat := game.played_by(node):
        game = game.with_player(replace(seat, character=None))
    return game.with_element(replace(node, controller=to.name if to and not to.gm else None))


def cast(game: Game, seat: Player, name: str | None) -> Game:
    """Her former character returns to the GM. The nodes that she holds stay hers."""
    for each in filter(None, (seat.character, name)):
        game = hand_over(game, find_node(game, each), None)
    return game.with_player(replace(seat, character=name, late=False))
