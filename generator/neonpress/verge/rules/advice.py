"""What the rules allow but the book and its playtests warn against."""

from collections.abc import Iterator
from dataclasses import dataclass

from neonpress.core.text import listed, quoted
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Element, Node
from neonpress.verge.rules.wording import in_english, is_future, lacks_verb


@dataclass(frozen=True, slots=True)
class Advice:
    text: str
    rule: str
    about: Element


def advise(game: Game) -> tuple[Advice, ...]:
    # Technologies stand alone by rule until later steps tie them in.
    ties = () if game.phase == "load" and game.step != "check" else _islands(game)
    english = game.edges if in_english(edge.verb for edge in game.edges) else ()
    wording = (advice for edge in english for advice in advise_on_edge(edge))
    return (*ties, *_strangers(game), *wording)


def advise_on_edge(edge: Edge) -> Iterator[Advice]:
    sentence = quoted(str(edge), 120)
    if is_future(edge.verb):
        text = f"{sentence} is in the future. Unless it is a prophecy, say what is true now."
        yield Advice(text, "verge.tense", edge)
    if lacks_verb(edge.verb):
        text = f"{sentence} does not read as a sentence. Use a verb, such as “protects” or “owes”."
        yield Advice(text, "verge.edges", edge)


def islands(game: Game) -> list[list[Node]]:
    """The nodes in groups that no edge joins, the largest first."""
    group = {node.name: node.name for node in game.nodes}

    def root(name: str) -> str:
        while group[name] != name:
            name = group[name]
        return name

    for edge in game.edges:
        group[root(edge.source)] = root(edge.target)
    found: dict[str, list[Node]] = {}
    for node in game.nodes:
        found.setdefault(root(node.name), []).append(node)
    return sorted(found.values(), key=len, reverse=True)


def _islands(game: Game) -> Iterator[Advice]:
    for island in islands(game)[1:]:
        names = [quoted(node.name) for node in island[:3]]
        if len(island) > len(names):
            names.append(f"{len(island) - len(names)} more")
        verb = "is" if len(island) == 1 else "are"
        text = f"{listed(names)} {verb} cut off from the rest of the network. Draw an edge across."
        yield Advice(text, "verge.ties", island[0])


def _strangers(game: Game) -> Iterator[Advice]:
    cast = {seat.character for seat in game.players if seat.character}
    if len(cast) < 2:
        return
    tied = {end for edge in game.edges if cast.issuperset(edge.ends) for end in edge.ends}
    for node in game.nodes:
        if node.name in cast - tied:
            text = (
                f"{quoted(node.name)} has no tie to another player's character. "
                "An edge between them gives the two a reason to share a scene."
            )
            yield Advice(text, "verge.ties", node)
