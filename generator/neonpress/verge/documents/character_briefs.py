"""A page for each person who has a brief, to hand to whoever plays them."""

from neonpress.core.numbers import minus
from neonpress.core.words import Words
from neonpress.press.setup import PrintSetup
from neonpress.publishing import aids
from neonpress.publishing.model import Column, Panel, Paragraph, Part, Row, Section, Table, prose
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Node


def render(content: Content, setup: PrintSetup, game: Game) -> bytes:
    """In seating order, and then those whom nobody plays."""
    say = content.words.under("verge.character-briefs")
    seats = {seat.character: number for number, seat in enumerate(game.players)}
    people = sorted(game.nodes, key=lambda node: seats.get(node.name, len(game.players)))
    aid = briefs.words(content, "aid")
    turn = Section(aid("turn"), prose(aid("turn-text")))
    pages = [_page(say, game, node, node.brief.parts(), turn) for node in people if node.brief]
    return aids.render(say("title"), pages, content.credit("verge"), setup)


def _page(say: Words, game: Game, node: Node, brief: dict[str, str], turn: Section) -> Section:
    def told(*parts: str) -> list[Part]:
        return [Paragraph(brief[id], title=say(id), as_typed=True) for id in parts if id in brief]

    found: list[Part] = []
    if game.description:
        premise = Paragraph(game.description, as_typed=True)
        found.append(Section(game.title or "", [premise]))
    if person := told("role", "aim", "pressure"):
        found.append(Section(say("you"), person))
    if opening := told("scene", "goal"):
        found.append(Section(say("opening"), [Panel(opening), Paragraph(f"*{say('free')}*")]))
    if (ties := _ties(say, game, node)).rows:
        found.append(Section(say("ties"), [ties]))
    seat = game.played_by(node)
    note = say(
        "note",
        seated=seat is not None,
        seat=seat and seat.name,
        power=minus(node.power),
        counted=seat is not None and seat.tokens is not None,
        tokens=seat and seat.tokens,
    )
    return Section(node.name, [*found, turn], lead=note)


def _ties(say: Words, game: Game, node: Node) -> Table:
    rows = []
    for edge in (edge for edge in game.edges if node.name in edge.ends):
        other = game.node(edge.target if edge.source == node.name else edge.source)
        assert other
        seat = game.played_by(other)
        name = say("played", name=other.name, seat=seat.name) if seat else other.name
        rows.append(Row([str(edge), edge.marks.text, name, minus(other.power), str(other.value)]))
    columns = [Column(say("edge"), 5.6), Column(say("marks"), 1), Column(say("other"), 3)]
    return Table([*columns, *(Column(say(id), 0.9, "centre") for id in ("power", "value"))], rows)
