"""The reference's drawings: an upgrade's parts, its card, a hit, marked boxes and the dice."""

from collections.abc import Callable
from fractions import Fraction

from neonpress.core.numbers import minus, percent
from neonpress.edgerunner.documents import play_figures
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus, working
from neonpress.edgerunner.documents.rule_tables import examples
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules import dice, pricing, wording
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.description import describe
from neonpress.edgerunner.rules.play.absorbing import box_for, marked_up_to
from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.sheets.card_sizes import CARD_SIZES
from neonpress.press.type.text import fit
from neonpress.publishing.model import Column, Figure, Panel, Part, Row, Run, Table, prose
from neonpress.reading.packs.content import Content

_FACES = (1, 1, 0, -1)
_RATING = 2


def _figure(
    alt: str, height: float, draw: Callable[[Pen, Rect], None], caption: str = ""
) -> Figure:
    return Figure(alt, lambda measure: [Strip(height, draw)], caption)


def anatomy(catalog: Catalog) -> list[Part]:
    say, eyes = catalog.words.under("figures"), examples(catalog)[0]
    said = describe(eyes, catalog)
    paid = say("paid", working=working(said.price), track=said.price.track.name)
    lines = [("aspect", Run(eyes.aspect, "accent")), ("effect", Run(said.effect))]
    lines += [*(("constraint", Run(text)) for text in said.constraints), ("stress", Run(paid))]
    rows = [Row([[Run(say(id), "strong-second")], [run]], joined=True) for id, run in lines]
    return [Panel([Table([Column("", 0), Column("")], rows, "sheet")])]


def card(content: Content) -> list[Part]:
    """The running example as the deck would print it, and how to read the foot of a card."""
    size, catalog = CARD_SIZES["poker"], catalog_of(content)
    say, eyes = catalog.words.under("figures"), examples(catalog)[0]

    def draw(pen: Pen, box: Rect) -> None:
        with pen.moved(box.cx - size.width / 2, box.y):
            CardDesign(content, pen.setup, size).cards(eyes)[0].front(pen)
            pen.rect(Rect(0, 0, *size), stroke=pen.theme.line)

    alt = say("card-alt", aspect=eyes.aspect, effect=wording.sentence(eyes, catalog))
    return [Figure(alt, lambda measure: [Strip(size.height, draw, 8)], say("card"), framed=False)]


def hit(catalog: Catalog, roller: dice.Roller) -> list[Part]:
    say, own = catalog.words.under("figures"), roller == "self"
    stress, total = pricing.price(examples(catalog)[0], catalog).stress, sum(_FACES)
    result = say("hit", size=dice.hit(stress, total, roller))
    sums = say(f"hit-{roller}", stress=minus(stress), dice=total)

    def draw(pen: Pen, box: Rect) -> None:
        ink = pen.theme.accent if own else pen.theme.second
        for i, face in enumerate(_FACES):
            symbols.fate_die(pen, Rect(box.x + i * 22, box.y, 19, 19), face, ink, solid=own)
        width = pen.label(box, say.upper(result), Style("display", 13, ink), "right")
        room = box.cut_right(width, 6)[1].cut_left(len(_FACES) * 22)[1]
        fit(sums, room, Style("narrow", 9.5, leading=1), 7.5, pen.fonts).draw(
            pen, room, "right", True
        )

    return [_figure(f"{sums} {result}", 19, draw)]


def absorbing(catalog: Catalog) -> list[Part]:
    """The hit of the example above, and what each way of absorbing it would leave."""
    say, threshold = catalog.words.under("figures"), catalog.options.base_threshold + _RATING
    size = dice.hit(pricing.price(examples(catalog)[0], catalog).stress, sum(_FACES))
    slot = min(catalog.slots.values(), key=lambda each: each.shifts)
    ways = {"bare": 0, "slotted": slot.shifts, "invoked": catalog.options.invoke_bonus}
    left = {way: max(0, size - absorbed) for way, absorbed in ways.items()}
    ends = {way: say("left", box="out" if n > threshold else n) for way, n in left.items()}
    text = say("absorb", rating=_RATING, threshold=threshold, hit=size, slot=slot.name, **ends)
    return [Panel(prose(text))]


def marking(catalog: Catalog) -> list[Part]:
    say, size = catalog.words.under("figures"), 2
    first = marked_up_to(size, ())
    second = marked_up_to(box_for(size, first), first)
    lines = [
        play_figures.track(catalog, say("first-hit", hit=size), first),
        play_figures.track(catalog, say("second-hit"), second, first),
    ]
    alt, caption = (say(id, hit=size, next=second[-1]) for id in ("marking-alt", "marking"))
    return [play_figures.figure(lines, caption)._replace(alt=alt)]


def dice_totals(catalog: Catalog) -> list[Part]:
    odds = {total: percent(Fraction(ways, dice.OUTCOMES), 0) for total, ways in dice.WAYS.items()}

    def draw(pen: Pen, box: Rect) -> None:
        most, small = max(dice.WAYS.values()), Style("narrow", 8, pen.theme.muted)
        for total, cell in zip(odds, box.columns(len(odds), 4), strict=True):
            bar = Rect(
                cell.x, cell.y + 12, cell.width, (cell.height - 22) * dice.WAYS[total] / most
            )
            pen.rect(bar, pen.theme.accent_tint, pen.theme.accent, 0.7)
            pen.text(cell.cx, bar.top + 3, odds[total], small, "centre")
            pen.text(cell.cx, cell.y + 1, plus_or_minus(total), Style("display", 9), "centre")

    each = catalog.words.listed([f"{plus_or_minus(total)}: {odds[total]}" for total in odds])
    return [_figure(catalog.words("figures.dice-alt", chances=each), 58, draw)]
