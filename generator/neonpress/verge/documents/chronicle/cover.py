"""A chronicle's cover: the title over the world as it stands, drawn as a constellation."""

import math
from collections.abc import Sequence

from neonpress.press.geometry import Point, Rect
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.text import fit
from neonpress.publishing import campaign, frame
from neonpress.verge.documents.chronicle.chapters import everyone, words_of
from neonpress.verge.documents.poster.inks import Inked, blend
from neonpress.verge.documents.poster.plan import Plan


def draw_cover(pen: Pen, box: Rect, worlds: Sequence[Inked], plan: Plan | None) -> None:
    last, theme = worlds[-1], pen.theme
    say, fonts = words_of(last), pen.fonts
    if pen.setup.campaign:
        ours = campaign.mark(pen.setup, box.width, 44, 18)
        ours.draw(pen, box.x, box.top - ours.height)
        box = box.cut_top(ours.height)[1]
    line, box = box.cut_top(24)[1].cut_top(12, 14)
    frame.hatch(pen, line.x, line.y, 9)
    kicker = pen.words.upper(say("kicker", game=last.credit.title))
    pen.text(line.x + 32, line.y, kicker, frame.tag(theme, 12)._replace(tracking=2))

    title = fit(last.title, box.cut_top(140)[0], Style("display", 62, leading=1.02), 16, fonts)
    with pen.tagged("H1"):
        box = title.draw(pen, box)
    line, box = box.cut_top(44, 24)
    style = Style("display", 18, theme.accent, 1.5)
    count = pen.words.upper(say("evenings", count=len(worlds) - 1))
    bend = line.x + pen.text(line.x, line.y + 11, count, style) + 10
    frame.trace(pen, line, bend, 18, 1.4)

    names = say.listed(everyone(worlds))
    told = say("told-by", players=names) if names else ""
    players = fit(told, box.cut_bottom(60)[0], Style("italic", 14), 7, fonts)
    foot, field = box.cut_bottom(players.height + 12, 24)
    if plan:
        with pen.decoration():
            _constellation(pen, field, plan)
    with pen.tagged("P"):
        players.draw(pen, foot, "centre")


def draw_back(pen: Pen, box: Rect, inked: Inked, plan: Plan | None) -> None:
    """It only repeats the front, so none of it is read out."""
    emblem, rest = box.inset(box.width / 5, box.height / 4).cut_top(box.height / 4, 24)
    title = fit(inked.title, rest, Style("display", 18), 9, pen.fonts)
    with pen.decoration():
        if plan:
            _constellation(pen, emblem.inset(emblem.width / 5, 0), plan)
        title.draw(pen, rest, "centre")


def _constellation(pen: Pen, box: Rect, plan: Plan) -> None:
    """A star for each node, as large as its value and in its holder's ink."""
    inked, centres = plan.inked, plan.arrangement.centres
    game = inked.game
    unit = min(9, math.sqrt(box.width * box.height / len(centres)) / 14)
    box = box.inset(4.5 * unit)

    def spread(values: Sequence[float], start: float, length: float) -> list[float]:
        low, span = min(values), max(values) - min(values)
        return [start + length * ((value - low) / span if span else 0.5) for value in values]

    xs, ys = zip(*centres, strict=True)
    spots = zip(spread(xs, box.x, box.width), spread(ys, box.y, box.height), strict=True)
    at: dict[str, Point] = {node.name: spot for node, spot in zip(game.nodes, spots, strict=True)}
    thread = blend(pen.theme.second, WHITE, 0.55)
    for edge in game.edges:
        pen.line([at[edge.source], at[edge.target]], thread, 0.6 * min(edge.value, 5))
    for node in game.nodes:
        (x, y), ink = at[node.name], inked.ink_of(node)
        radius = unit * math.sqrt(min(node.value, 10))
        colour = pen.theme.second if ink.seat is None else ink.colour
        if game.played_by(node):
            pen.circle(x, y, radius + unit * 0.7, WHITE, colour, unit * 0.3)
        pen.circle(x, y, radius, blend(colour, WHITE, 0.12 * inked.in_colour), colour, 1.2)
        for symbol in ink.symbol(radius * 1.05):
            symbol.centred(pen, x, y)
        if ink.seat is None:
            pen.circle(x, y, unit * 0.3, colour)
