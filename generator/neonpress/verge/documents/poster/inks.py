"""Each seat's ink: a colour, a symbol and a dash, so that none of them has to do the job alone."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from neonpress.core.rulebook import Credit
from neonpress.core.text import counted
from neonpress.core.theme import Theme
from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Pen
from neonpress.press.pieces import Piece
from neonpress.press.setup import PrintSetup
from neonpress.press.symbols import seat_colour, seat_dash, seat_symbol
from neonpress.press.type.fonts import Fonts
from neonpress.reading.packs.content import Content
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.history.news import News, news_of
from neonpress.verge.rules.network import Element, Node

_PENS = {
    "black": "#000000",
    "blue": "#0058c8",
    "red": "#d0181c",
    "green": "#008a3c",
    "purple": "#6a3d9a",
    "orange": "#e06c00",
    "brown": "#7a4a21",
    "pink": "#e0529c",
    "teal": "#008c8c",
    "grey": "#767676",
    "yellow": "#c9a400",
}
# Distances between colours, as points in the RGB cube: too alike, and too faint on white.
_ALIKE, _FAINT = 80, 170


@dataclass(frozen=True, slots=True)
class Ink:
    """With no seat, it is the plain ink of unsigned work, and in Run of the GM and of edges."""

    colour: str
    seat: int | None = None

    @classmethod
    def of(cls, theme: Theme, seat: int) -> "Ink":
        return cls(seat_colour(theme, seat), seat)

    def dash(self, weight: float) -> tuple[float, ...]:
        return () if self.seat is None else seat_dash(self.seat, weight)

    def symbol(self, size: float) -> list[Piece]:
        """The symbol if there is one, to spread into a row."""
        seat, colour = self.seat, self.colour
        if seat is None:
            return []
        return [
            Piece(size, size, lambda p, box: seat_symbol(p, box.cx, box.cy, size, seat, colour))
        ]

    def stroke(self, length: float, weight: float) -> Piece:
        def paint(pen: Pen, box: Rect) -> None:
            pen.line([(box.x, box.cy), (box.right, box.cy)], self.colour, weight, self.dash(weight))

        return Piece(length, weight, paint)


@dataclass(frozen=True)
class Inked:
    """A game, and what it is being drawn with. `kept` are the seats' inks of last time."""

    game: Game
    setup: PrintSetup
    content: Content
    kept: Mapping[str, int] = field(default_factory=dict)
    for_gm: bool = False

    def say(self, id: str, /, **values: object) -> str:
        return self.content.words(f"verge.poster.{id}", **values)

    def handout(self, id: str, /, **values: object) -> str:
        return self.content.words(f"verge.handout.{id}", **values)

    def brief(self, rule: str) -> str:
        """Without the rest of the rulebook, which is slow to read beside a kept map."""
        data = next(
            e.data for e in self.content.entries("rules") if e.data["id"] == f"verge.{rule}"
        )
        return self.content.fill("verge", data.get("brief") or data["text"]).strip()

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
    def in_colour(self) -> bool:
        """A theme with one ink for all the seats is there to save the others."""
        return len(self.theme.seats) > 1

    @property
    def has_positions(self) -> bool:
        return any(node.position for node in self.game.nodes)

    @property
    def is_large(self) -> bool:
        """Beyond any one table's game, so that each try at a layout is a noticeable wait."""
        return len(self.game.elements) > 250

    @property
    def extent(self) -> str:
        return (
            f"{counted(len(self.game.nodes), 'node')} and {counted(len(self.game.edges), 'edge')}"
        )

    @cached_property
    def in_run(self) -> bool:
        """Notes seldom name a phase, but once there are characters the cash-out has been spent."""
        game = self.game
        return game.phase == "run" if game.phase else any(p.character for p in game.players)

    @cached_property
    def news(self) -> News:
        return news_of(self.game)

    def ink(self, player: str | None) -> Ink:
        """In Run the GM holds most of the sheet, and plain ink lets the players' gains show."""
        plain = self.in_run and self.game.gm and player == self.game.gm.name
        return Ink(self.theme.muted) if plain or player not in self.inks else self.inks[player]

    def ink_of(self, element: Element) -> Ink:
        """Its maker's until Run, and then a node's holder's. An edge may have two holders."""
        if not self.in_run:
            return self.ink(element.by)
        return self.ink(self.game.controller(element) if isinstance(element, Node) else None)

    @cached_property
    def inks(self) -> dict[str, Ink]:
        """A seat with no pen of its own takes the theme's colour, unless a pen is too like it."""
        players = self.game.players
        seats = {p.name: self.kept[p.name] for p in players if p.name in self.kept}
        free = (seat for seat in count() if seat not in seats.values())
        for player in players:
            seats[player.name] = seats[player.name] if player.name in seats else next(free)
        pens = {p.name: _seat_colour(p.pen) for p in players if p.pen and self.in_colour}
        colours = {name: seat_colour(self.theme, seat) for name, seat in seats.items()} | pens
        for name in (player.name for player in players if player.name not in pens):
            if any(_apart(colours[name], pen) < _ALIKE for pen in pens.values()):
                taken = [*colours.values()]
                colours[name] = max(
                    self.theme.seats, key=lambda each: min(_apart(each, to) for to in taken)
                )
        return {player.name: Ink(colours[player.name], seats[player.name]) for player in players}


def blend(colour: str, other: str, share: float) -> str:
    """So much of the one colour, and the rest of the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def _apart(one: str, other: str) -> float:
    return math.dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


def _seat_colour(name: str) -> str:
    colour = _PENS.get(name, name)
    while _apart(colour, WHITE) < _FAINT:
        colour = blend(colour, "#000000", 0.9)
    return colour
