"""What happened on the last evening of play: flags for the drawing, and sentences to read out."""

from collections.abc import Iterator

from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.rules.evenings import Change, Evening, renamed
from neonpress.verge.rules.network import Reference

HIGHLIGHT = "#fff3a8"
_MOST_GAINED = 6
# The word on a flag, by the type of change. Of several, the first here is shown.
_FLAGS = {
    "new-node": "new",
    "new-edge": "new",
    "control": "taken",
    "rename": "renamed",
    "character": "played",
    "marks": "marked",
}


def flags(inked: Inked) -> dict[Reference, str]:
    """A word for each node and edge that the last evening changed, or the few marks it gained."""
    if not inked.game.evenings:
        return {}
    evening, found = inked.game.evenings[-1], {}
    gains = _gains(evening)
    for about, types in evening.touched().items():
        word = next(word for type, word in _FLAGS.items() if type in types)
        few = word == "marked" and 0 < len(gains[about]) <= _MOST_GAINED
        found[about] = inked.say("flag.gained" if few else f"flag.{word}", marks=gains.get(about))
    return found


def _gains(evening: Evening) -> dict[Reference, str]:
    gains: dict[Reference, str] = {}
    for change in evening.changes:
        if change.type == "rename" and change.was and change.node:
            gains = {renamed(key, change.was, change.node): each for key, each in gains.items()}
        elif change.type == "marks" and change.about:
            gains[change.about] = change.gained and gains.get(change.about, "") + change.gained
    return gains


def flag(inked: Inked, word: str, size: float) -> Piece:
    """White on solid ink, which nothing else in a drawing is: it needs no colour to be seen."""
    style, word = Style("display", size, WHITE, size * 0.05), inked.setup.words.upper(word)

    def paint(pen: Pen, box: Rect) -> None:
        pen.shape(chamfered(box, size * 0.3), pen.theme.ink)
        pen.label(box, word, style)

    return Piece(style.width(word, inked.fonts) + size * 0.7, size * 1.3, paint)


def destroyed(evening: Evening) -> list[str]:
    return [str(change.about) for change in evening.changes if change.type == "destroy"]


def previously(inked: Inked) -> Iterator[str]:
    """A sentence for each change of the last evening, in order."""
    for change in inked.game.evenings[-1].changes if inked.game.evenings else ():
        yield inked.handout(
            f"told.{_telling(change)}",
            what=change.about,
            player=change.player,
            was=change.was,
            marks=change.gained if change.type == "marks" and change.gained else change.marks or "",
            tokens=change.tokens,
        ).strip()


def _telling(change: Change) -> str:
    if change.type == "marks" and change.gained:
        return "edge-gained" if change.edge else "gained"
    if change.type == "control" and not change.player:
        return "released"
    if change.edge and change.type in ("marks", "destroy"):
        return f"edge-{change.type}"
    return change.type
