"""What lies on the table in play: a sum with its dice, a track, and the ladder."""

from collections.abc import Sequence
from typing import NamedTuple

from neonpress.core.numbers import minus
from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect, chamfered, polyline
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.type.text import fit
from neonpress.publishing import frame
from neonpress.publishing.model import Figure

_DIE, _BOX, _FEWEST_BOXES = 17.0, 17.0, 5


class Line(NamedTuple):
    """One row of a figure, and the same in words."""

    strip: Strip
    alt: str


class Term(NamedTuple):
    name: str
    value: int


def figure(lines: Sequence[Line], caption: str = "") -> Figure:
    return Figure(" ".join(e.alt for e in lines), lambda _: [e.strip for e in lines], caption)


def sum_of(
    catalog: Catalog, faces: Sequence[int], terms: Sequence[Term], result: Term, harm: bool = False
) -> Line:
    """Any dice, and then each term over its name. A result that is `harm` takes the second ink."""
    say = catalog.words.under("figures")
    dice = say("dice", dice=plus_or_minus(sum(faces)))

    def draw(pen: Pen, box: Rect) -> None:
        ink, small = pen.theme.second if harm else pen.theme.accent, Style("narrow", 8)
        names, row = box.cut_bottom(9, 2)
        start = len(faces) * (_DIE + 2)
        for i, face in enumerate(faces):
            die = Rect(row.x + i * (_DIE + 2), row.y, _DIE, _DIE)
            symbols.fate_die(pen, die, face, pen.theme.accent, solid=True)
        if faces:
            pen.label(names.cut_left(start - 2)[0], dice, small)
        every = [*terms, result]
        shares = [max(24, small.width(each.name, pen.fonts)) + 6 for each in every]
        for i, cell in enumerate(row.cut_left(start + 6 * bool(faces))[1].columns(shares, 3)):
            name, value = every[i]
            pen.label(cell._replace(y=names.y, height=names.height), name, small)
            if i == len(terms):
                pen.shape(chamfered(Rect.around(cell.cx, cell.cy, 25, _DIE), 4), fill=ink)
            figures = Style("display", 13, WHITE if i == len(terms) else pen.theme.ink)
            signed = bool(i or faces) and i < len(terms)
            pen.label(cell, minus(abs(value) if signed else value), figures)
            if i or faces:
                sign = "=" if i == len(terms) else "−" if value < 0 else "+"
                pen.label(Rect.around(cell.x - 1.5, cell.cy, 12, _DIE), sign, Style("regular", 11))

    said = [dice] * bool(faces) + [f"{each.name} {plus_or_minus(each.value)}" for each in terms]
    alt = say("sum-alt", terms=say.listed(said), name=result.name, value=minus(result.value))
    return Line(Strip(_DIE + 11, draw, 6), alt)


def track(
    catalog: Catalog,
    name: str,
    marked: Sequence[int],
    before: Sequence[int] = (),
    threshold: int | None = None,
    beyond: int = 0,
) -> Line:
    """Marks that were there `before` are faint, and boxes past the threshold are dashed.

    `beyond` is the box that a hit would have marked, had it not taken its target out.
    """
    say = catalog.words.under("figures")
    count = max(_FEWEST_BOXES, (threshold or 0) + 1, beyond, *marked)

    def draw(pen: Pen, box: Rect) -> None:
        theme, (label, row) = pen.theme, box.cut_left(79, 2)
        fit(say.upper(name), label, frame.tag(theme), 6.5, pen.fonts).draw(pen, label, middle=True)
        step = min(_BOX + 4, row.width / count)
        for number in range(1, count + 1):
            cell = Rect(row.x + (number - 1) * step, row.y, step - 4, row.height)
            if number == beyond:
                pen.shape(chamfered(cell, (0, 0, cell.width / 4, 0)), fill=theme.accent)
                pen.label(cell, str(number), Style("narrow-bold", 9, WHITE))
                continue
            if threshold is None or number <= threshold:
                frame.checkbox(pen, cell)
            else:
                edge = chamfered(cell, (0, 0, cell.width / 4, 0))
                pen.shape(edge, stroke=theme.muted, weight=0.5, dash=(1.5, 1.5))
            if number not in marked:
                pen.label(cell, str(number), Style("narrow", 8, theme.muted))
                continue
            x, fresh = cell.inset(min(4, cell.width / 4), 4), number not in before
            cross = polyline([(x.x, x.y), (x.right, x.top)])
            cross += polyline([(x.x, x.top), (x.right, x.y)])
            ink = theme.accent if fresh else theme.muted
            pen.shape(cross, stroke=ink, weight=2 if fresh else 0.8, round_ends=True)
        if threshold is not None:
            bar = row.x + threshold * step - 2
            pen.line([(bar, row.y - 2), (bar, row.top + 2)], theme.ink, 1.6)

    facts = {"box": max(marked, default=0), "threshold": threshold}
    alt = say("track-alt", track=name, limited=threshold is not None, **facts)
    return Line(Strip(_BOX, draw, 6), alt)


def ladder(catalog: Catalog) -> Figure:
    """The rungs as steps, from the lowest."""
    rungs = catalog.ladder

    def draw(pen: Pen, box: Rect) -> None:
        theme, (names, steps) = pen.theme, box.cut_bottom(9, 2)
        small = Style("narrow", 8)
        shares = [max(30, small.width(rung.name, pen.fonts)) for rung in rungs]
        for i, (rung, cell) in enumerate(zip(rungs, steps.columns(shares, 3), strict=True)):
            step = cell._replace(height=14 + (cell.height - 14) * (i + 1) / len(rungs))
            above = rung.value > 0
            ground = theme.accent_tint if above else None
            pen.shape(chamfered(step, (4, 0, 0, 0)), ground, theme.accent if above else theme.line)
            style = Style("display", 10, theme.accent if above else theme.ink)
            pen.label(step._replace(height=15), plus_or_minus(rung.value), style)
            pen.label(cell._replace(y=names.y, height=names.height), rung.name, small)

    return Figure(catalog.facts["ladder"], lambda _: [Strip(40, draw, 6)], framed=False)
