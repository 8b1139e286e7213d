"""What surrounds a drawing: the title, the key to the seats, the legend and the credit.

Lengths are those of an A1 poster. Other sizes zoom them, but never below `SMALLEST_ZOOM`.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from neonpress.core.rulebook import Credit
from neonpress.press.geometry import Outline, Rect, chamfered, polyline
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.pieces import Piece, column, row, words
from neonpress.press.sheets.poster_sizes import A1
from neonpress.press.symbols import arrow
from neonpress.press.type.text import markup
from neonpress.press.units import MM, Size
from neonpress.publishing import campaign, frame
from neonpress.verge.documents.poster.elements import circled, mark_groups
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Ink, Inked
from neonpress.verge.rules.marks import BANG, DRAIN, Marks
from neonpress.verge.rules.network import KINDS, Player

TEXT = Style("narrow", 12, leading=1.2)
SMALLEST_ZOOM = frame.BODY.size / TEXT.size
_DOT_SPACING = 10 * MM
_EXAMPLE = Marks(BANG * 3 + DRAIN)


def zoom_for(size: Size, boldness: float = 1) -> float:
    """By area, except on a long strip, where the short side would run out."""
    by_area = math.sqrt(math.prod(size) / math.prod(A1))
    return max(SMALLEST_ZOOM, round(boldness * min(by_area, 1.2 * min(size) / A1.height), 3))


def prose(inked: Inked, text: str, width: float = math.inf) -> Piece:
    """Our own words, with `**bold**`. A user's text never comes through here."""
    return words(markup(text, TEXT), width, TEXT, inked.fonts)


def tagged(piece: Piece, role: str = "P") -> Piece:
    """The same, to be read out as one element."""

    def paint(pen: Pen, box: Rect) -> None:
        with pen.tagged(role):
            piece.paint(pen, box)

    return replace(piece, paint=paint)


def kicker(inked: Inked, text: str, size: float = 10) -> Piece:
    return words(inked.setup.words.upper(text), math.inf, frame.tag(inked.theme, size), inked.fonts)


def _headline(inked: Inked, text: str, width: float, size: float, floor: float) -> Piece:
    """One line, shrinking as far as the floor before it wraps."""
    style = Style("display", 1, leading=1.1)
    fitting = width / max(style.width(text, inked.fonts), 1)
    return words(text, width, style.at(max(floor, min(size, fitting))), inked.fonts)


def title_block(inked: Inked, over: str, title: str, width: float) -> Piece:
    """The kit's masthead, for a title that must print as typed and may be long."""
    stripes = Piece(28, 9, lambda pen, box: frame.hatch(pen, box.x, box.y, box.height))
    above = row([stripes, kicker(inked, over, 13)], 5)
    if logo := inked.setup.campaign.logo and campaign.logo(inked.setup, 56, width / 4):
        width -= logo.width + 12
    if inked.setup.campaign.name:
        above = row([above, campaign.name(inked.setup, width - above.width - 10, 13)], 10)
    block = column([above, tagged(_headline(inked, title, width, 40, 18), "H1")], 1)
    return row([logo, block], 12) if logo else block


def trace(pen: Pen, box: Rect, bend: float) -> None:
    """The line under a title, stepping up after `bend` to end in a contact."""
    accent, low, high = pen.theme.accent, box.y + 2, box.top - 4
    x = box.x + min(bend, box.width - 40)
    pen.line([(box.x, low), (x, low), (x + high - low, high), (box.right - 8, high)], accent, 1.4)
    pen.rect(Rect(box.x, box.y - 1, min(80, bend), 3.7), accent)
    pen.circle(box.right - 5, high, 4, WHITE, accent, 1.4)


def dots(pen: Pen, box: Rect) -> None:
    """Each row is one dashed line with round ends: a large sheet has too many dots to list."""
    across, down = int(box.width / _DOT_SPACING), int(box.height / _DOT_SPACING)
    grid = Rect.around(box.cx, box.cy, across * _DOT_SPACING, down * _DOT_SPACING)
    rows: Outline = []
    for y in (grid.y + line * _DOT_SPACING for line in range(down + 1)):
        rows += polyline([(grid.x, y), (grid.right + 1, y)])
    pen.shape(rows, None, pen.theme.line, 1.4, (0.05, _DOT_SPACING - 0.05), round_ends=True)


def credit_line(credit: Credit, width: float) -> Piece:
    zoom = 1 / SMALLEST_ZOOM
    line = Piece(
        width / zoom, frame.FOOTER_HEIGHT, lambda p, box: frame.footer(p, box, credit.line)
    )
    return line.zoomed(zoom)


def card(pen: Pen, box: Rect) -> None:
    pen.shape(chamfered(box.inset(0.5), 9), WHITE, pen.theme.line, 1)


def seat_key(inked: Inked, width: float) -> Piece:
    """A card for each seat, in as few rows as the width allows."""
    players, gap = inked.game.players, 10
    if not players:
        return Piece(0, 0)
    lines = math.ceil(len(players) / max(1, int((width + gap) / (235 + gap))))
    across = math.ceil(len(players) / lines)
    each = min(400, (width - gap * (across - 1)) / across)
    insides = [_seat(inked, player, each - 24) for player in players]
    height = max(inside.height for inside in insides)
    cards = [
        inside.framed(12, 8 + (height - inside.height) / 2, partial(_seat_card, inked, player))
        for player, inside in zip(players, insides, strict=True)
    ]
    return column([row(cards[at : at + across], gap) for at in range(0, len(cards), across)], gap)


def _seat_card(inked: Inked, player: Player, pen: Pen, box: Rect) -> None:
    """The seat whose turn is next has a heavy frame, and a tab that says so."""
    if player.name != (inked.game.turn or inked.game.up_next):
        card(pen, box)
        return
    theme, text = pen.theme, inked.setup.words.upper(inked.say("next"))
    style = Style("display", 15, WHITE, 1)
    pen.shape(chamfered(box.inset(1.5), 9), theme.accent_tint, theme.accent, 3)
    tab = Rect(box.x + 60, box.top - 7, style.width(text, pen.fonts) + 20, 19)
    pen.shape(chamfered(tab, 5), theme.accent)
    pen.label(tab, text, style)


def _seat(inked: Inked, player: Player, width: float) -> Piece:
    ink, fonts = inked.ink(player.name), inked.fonts
    purse = tokens_box(inked, player.tokens, min(96, width * 0.3))
    badge = holder_badge(ink, 24) if inked.in_run else seat_badge(ink)
    room = width - purse.width - badge.width - 20
    about = [_headline(inked, player.name, room, 20, TEXT.size)]
    if player.gm or player.character:
        role = inked.say("gm" if player.gm else "plays", character=player.character)
        about.append(words(role, room, TEXT, fonts))
    return tagged(row([badge, column(about).widened(room), purse], 10))


def seat_badge(ink: Ink) -> Piece:
    return column([*ink.symbol(21), ink.stroke(44, 2)], 7, "centre")


def holder_badge(ink: Ink, size: float) -> Piece:
    """A seat's symbol, or for the GM a plain node."""

    def plain(pen: Pen, box: Rect) -> None:
        pen.rect(box.inset(size / 20), WHITE, ink.colour, size / 12, size / 6)

    return row(ink.symbol(size) or [Piece(size, size * 0.8, plain)])


def tokens_box(inked: Inked, tokens: int | None, width: float) -> Piece:
    """The count so far, if there is one, and room to write the next."""
    style, tag = Style("display", 17), kicker(inked, inked.say("tokens"), 9)
    count = "" if tokens is None else str(tokens)

    def paint(pen: Pen, box: Rect) -> None:
        pen.shape(chamfered(box, (0, 0, 6, 0)), pen.theme.second_tint)
        tag.draw(pen, box.x + 6, box.top - 14.2)
        pen.text(box.x + 6, box.y + 7, count, style)

    return Piece(max(width, tag.width + 12, style.width(count, inked.fonts) + 12), 38, paint)


def kinds_legend(inked: Inked, size: float = 18) -> list[Piece]:
    used = {node.kind for node in inked.game.nodes}
    return [
        row([kind_icon(kind, size, inked.theme.ink), prose(inked, inked.say(f"kind.{kind}"))], 5)
        for kind in KINDS
        if kind in used
    ]


def marks_legend(inked: Inked) -> list[tuple[Piece, str]]:
    """Samples, each with what it means."""
    scores = {_EXAMPLE: f"{inked.brief('power')} {inked.brief('value')}"}
    meanings = {Marks(BANG): inked.brief("marks"), Marks(DRAIN): inked.brief("drain")} | scores
    return [(mark_groups(inked, marks, 16, math.inf), text) for marks, text in meanings.items()]


def shapes_legend(inked: Inked) -> list[tuple[Piece, str]]:
    ink = inked.theme.ink
    edge = Piece(34, 12, lambda pen, b: arrow(pen, [(b.x, b.cy), (b.right, b.cy)], ink, 1.6, 10))
    return [
        (circled(Piece(20, 9), ink, 1.8, 5).piece, inked.say("circled")),
        (edge, inked.say("arrow")),
    ]


def explained(inked: Inked, entries: Sequence[tuple[Piece, str]], width: float) -> list[Piece]:
    return [
        tagged(row([sample, prose(inked, text, width - sample.width - 6)], 6))
        for sample, text in entries
    ]
