"""The order of play in pictures: the phases, Load's steps, and who opens each."""

from functools import partial

from neonpress.press import symbols
from neonpress.press.flow import Strip, beside, tagged
from neonpress.press.geometry import Rect, chamfered, polyline, regular
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.press.type.text import Block, fit
from neonpress.publishing import frame
from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import Figure, List, Paragraph
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Step

_PHASES = ("compile", "load", "link", "run")
_CARD_GAP = 5.0
_CARD_PADDING = 5.0
_NARROWEST_CARD = 88.0


def phases(content: Content) -> list[Figure]:
    """The strip gives way to a replaced rule, which is stated wherever the strip would be."""
    if overruled(content, "words", "verge.figures.compile.gist", "verge.phases"):
        return []
    say = briefs.words(content, "figures")

    def draw(pen: Pen, box: Rect) -> None:
        point, theme = 7, pen.theme
        cells = box._replace(width=box.width - point).columns(len(_PHASES), 3)
        for id, cell in zip(_PHASES, cells, strict=True):
            left = [(cell.x, cell.y), (cell.x + point, cell.cy), (cell.x, cell.top)]
            right = [(cell.right, cell.top), (cell.right + point, cell.cy), (cell.right, cell.y)]
            pen.shape(polyline(left + right, closed=True), fill=theme.accent_tint)
            (name, gist), wide = cell.cut_left(point + 2)[1].inset(0, 3.5).rows(2), cell.width > 115
            pen.label(
                name, say.upper(say(id)), Style("display", 10 if wide else 9, theme.accent, 0.3)
            )
            pen.label(gist, say(f"{id}.gist" if wide else f"{id}.word"), Style("narrow", 8.5))

    alt = " ".join(say("phase-alt", name=say(id), gist=say(f"{id}.gist")) for id in _PHASES)
    return [Figure(alt, lambda _: [Strip(27, draw, before=6)], framed=False)]


def turn_order(content: Content) -> Figure:
    say = briefs.words(content, "figures")
    rounds = {n + 1: [say(f"seat.{(place - n) % 4 + 1}") for place in range(4)] for n in range(3)}

    def draw(pen: Pen, box: Rect) -> None:
        for (number, (first, *others)), row in zip(rounds.items(), box.rows(3, 2), strict=True):
            name, seats = row.cut_left(40, 3)
            pen.label(name, say.upper(say("step", number=number)), frame.tag(pen.theme), "left")
            opener, *cells = seats.columns(4, 14)
            pen.shape(chamfered(opener, 3), fill=pen.theme.accent)
            pen.label(opener, first, Style("narrow-bold", 9, WHITE))
            for seat, cell in zip(others, cells, strict=True):
                symbols.arrow(pen, [(cell.x - 12, cell.cy), (cell.x - 2, cell.cy)], None, 0.6, 4)
                pen.label(cell, seat, Style("narrow", 9))

    alt = " ".join(say("order-alt", number=n, seats=say.listed(rounds[n])) for n in rounds)
    return Figure(alt, lambda _: [Strip(40, draw)])


def steps(content: Content) -> Figure:
    """A card for each step, each with its own emblem, in as many rows as the width needs."""
    say, catalog = briefs.words(content, "figures"), catalog_of(content)
    # A replaced rule may be far too long for a card, so it stands below them.
    ruled = {s: overruled(content, "steps", s.id, s.rule) for s in catalog.steps}
    words = {
        step: {
            "title": step.title,
            "text": "" if ruled[step] else step.text,
            "example": say(f"example.{step.kind or 'any'}"),
            "turn": say("turn", light=step.light, rounds=step.rounds(catalog.options)),
        }
        for step in catalog.steps
    }

    def make(measure: Measure) -> list[Strip]:
        count, strips = len(words), []
        most = max(1, int((measure.width + _CARD_GAP) / (_NARROWEST_CARD + _CARD_GAP)))
        across = -(-count // -(-count // most))
        for row in (catalog.steps[start : start + across] for start in range(0, count, across)):
            inner = measure.across(measure.divided(len(row), _CARD_GAP).width - 2 * _CARD_PADDING)
            blocks = {step: _blocks(inner, **words[step]) for step in row}
            height = max(sum(block.height for block in each) for each in blocks.values()) + 44
            drawn = (Strip(height, partial(_draw_card, *each)) for each in blocks.items())
            cards = [tagged([card], "LBody")[0] for card in drawn]
            strips.append(beside(cards, [1] * len(row), _CARD_GAP, before=_CARD_GAP))
        return tagged(strips, "L")

    told = [Paragraph(say("step-alt", **each)) for each in words.values()]
    below = [say("ruled", title=s.title, rule=t.strip()) for s, t in ruled.items() if t]
    alt, caption = " ".join(each.text for each in told), " ".join(below)
    return Figure(alt, make, caption, framed=False, wide=True, holds=[List(told, 1)])


def _blocks(measure: Measure, title: str, text: str, example: str, turn: str) -> tuple[Block, ...]:
    body, room = Style("narrow", 9, leading=1.15), Rect(0, 0, measure.width, 99)
    return (
        fit(
            measure.setup.words.upper(title),
            room,
            Style("display", 10, leading=1.2),
            6.5,
            measure.setup.fonts,
        ),
        measure.wrap(text, body),
        measure.wrap(example, body._replace(colour=measure.theme.second)),
        measure.wrap(turn, body._replace(face="narrow-bold", colour=measure.theme.accent)),
    )


def _draw_card(step: Step, words: tuple[Block, ...], pen: Pen, box: Rect) -> None:
    theme = pen.theme
    # The steps that break the pattern also look unlike the rest.
    tint = theme.second_tint if step.light else theme.accent_tint if step.repeated else None
    head, rest = frame.panel(pen, box, tint, padding=_CARD_PADDING).cut_top(26, 4)
    pen.label(head.inset(3, 0), str(step.number), Style("display", 24, theme.accent), "left")
    _emblem(pen, head.right - 15, head.cy, 23, step)
    title, text, example, turn = words
    example.draw(pen, text.draw(pen, title.draw(pen, rest)))
    turn.draw(pen, rest.cut_bottom(turn.height)[0])


def _emblem(pen: Pen, x: float, y: float, size: float, step: Step) -> None:
    """The icon that posters give this kind of node; for any kind, a knot of three."""
    ink = pen.theme.second
    if step.kind:
        kind_icon(step.kind, size, ink).centred(pen, x, y)
        return
    knot = regular(x, y - size * 0.1, [size * 0.44] * 3)
    pen.shape(knot, stroke=ink, weight=1.5)
    for _, (knot_x, knot_y) in knot[:-1]:
        pen.circle(knot_x, knot_y, size * 0.13, WHITE, ink, 1.5)
