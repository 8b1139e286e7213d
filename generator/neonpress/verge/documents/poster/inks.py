"""Each seat's ink: a colour, a symbol and a dash, so that none of them has to do the job alone."""

from dataclasses import dataclass

from neonpress.core.rulebook import Credit
from neonpress.core.text import counted
from neonpress.core.theme import Theme
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.pieces import Piece
from neonpress.press.setup import PrintSetup
from neonpress.press.symbols import seat_colour, seat_dash, seat_symbol
from neonpress.press.type.fonts import Fonts
from neonpress.reading.packs.content import Content
from neonpress.verge.rules.game import Game


@dataclass(frozen=True, slots=True)
class Ink:
    """With no seat, it is the plain ink of work that nobody has signed."""

    colour: str
    seat: int | None = None

    @classmethod
    def of(cls, theme: Theme, seat: int) -> "Ink":
        return cls(seat_colour(theme, seat), seat)

    def dash(self, weight: float) -> tuple[float, ...]:
        return () if self.seat is None else seat_dash(self.seat, weight)

    def symbol(self, size: float) -> list[Piece]:
        """The symbol if there is one, to spread into a row."""
        seat = self.seat
        if seat is None:
            return []
        return [Piece(size, size, lambda pen, box: seat_symbol(pen, box.cx, box.cy, size, seat))]

    def stroke(self, length: float, weight: float) -> Piece:
        def paint(pen: Pen, box: Rect) -> None:
            pen.line([(box.x, box.cy), (box.right, box.cy)], self.colour, weight, self.dash(weight))

        return Piece(length, weight, paint)


@dataclass(frozen=True, slots=True)
class Inked:
    """A game, and what it is being drawn with."""

    game: Game
    setup: PrintSetup
    content: Content

    def say(self, id: str, /, **values: object) -> str:
        return self.content.words(f"verge.poster.{id}", **values)

    def handout(self, id: str, /, **values: object) -> str:
        return self.content.words(f"verge.handout.{id}", **values)

    def brief(self, rule: str) -> str:
        return self.content.rulebook("verge").rule(rule).brief

    @property
    def title(self) -> str:
        return self.game.title or self.say("untitled")

    @property
    def credit(self) -> Credit:
        return self.content.credit("verge")

    @property
    def theme(self) -> Theme:
        return self.setup.theme

    @property
    def fonts(self) -> Fonts:
        return self.setup.fonts

    @property
    def has_positions(self) -> bool:
        return any(node.position for node in self.game.nodes)

    @property
    def is_large(self) -> bool:
        """Beyond any one table's game, so that each try at a layout is a noticeable wait."""
        return len(self.game.nodes) + len(self.game.edges) > 250

    @property
    def extent(self) -> str:
        return (
            f"{counted(len(self.game.nodes), 'node')} and {counted(len(self.game.edges), 'edge')}"
        )

    def ink(self, player: str | None) -> Ink:
        names = [seat.name for seat in self.game.players]
        return Ink.of(self.theme, names.index(player)) if player in names else Ink(self.theme.muted)
