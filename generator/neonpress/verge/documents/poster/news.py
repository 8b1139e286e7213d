"""Flags for the drawing, on what the last evening of play changed."""

from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.rules.history.news import trend
from neonpress.verge.rules.network import Element, Node, Reference

HIGHLIGHT = "#fff3a8"


def flags(inked: Inked) -> dict[Reference, str]:
    """A word for each node and edge that has changed. Of several, the last here is shown."""
    news, game = inked.news, inked.game
    played = {seat.character for seat in news.recast}
    words: list[tuple[Element, str]] = [
        *((now, trend(was, now)) for was, now in news.marked),
        *((node, "played") for node in game.nodes if node.name in played),
        *((now, "renamed") for _, now in news.renamed),
        *((each.node, "taken" if each.taker else "lost") for each in news.handovers),
        *((node, "new") for node in news.new_nodes),
        *((edge, "new") for edge in news.new_edges),
    ]
    return {
        each.name if isinstance(each, Node) else each.sentence: inked.say(f"flag.{word}")
        for each, word in words
    }


def ground(inked: Inked, flagged: bool, usual: str) -> str:
    return WHITE if not inked.in_colour else HIGHLIGHT if flagged else usual


def flag(inked: Inked, word: str, size: float) -> Piece:
    """White on solid ink, which nothing else in a drawing is: it needs no colour to be seen."""
    style, word = Style("display", size, WHITE, size * 0.05), inked.setup.words.upper(word)

    def paint(pen: Pen, box: Rect) -> None:
        pen.shape(chamfered(box, size * 0.3), pen.theme.ink)
        pen.label(box, word, style)

    return Piece(style.width(word, inked.fonts) + size * 0.7, size * 1.3, paint)
