"""The reference's drawings: an upgrade's parts, its card, a hit, marked boxes and the dice."""

from fractions import Fraction

from neonpress.core.numbers import percent
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.documents.cards.stress_panel import minus, plus_or_minus
from neonpress.edgerunner.documents.rule_tables import sniper_eyes
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules import dice, pricing
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.description import describe
from neonpress.press import symbols
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect, polyline
from neonpress.press.pen import Pen, Style
from neonpress.press.sheets.card_sizes import CARD_SIZES
from neonpress.press.type.prose import Measure, prose
from neonpress.publishing import frame
from neonpress.publishing.book import blocks
from neonpress.reading.packs.content import Content

_FACES = (1, 1, 0, -1)
_HUMANITY = 2
_LABEL_WIDTH = 62.0


def anatomy(catalog: Catalog, measure: Measure) -> list[Strip]:
    eyes = sniper_eyes(catalog)
    said, inner = describe(eyes, catalog), blocks.inside(measure)

    def row(label: str, text: str, style: Style) -> Strip:
        block = inner.wrap(text, style, _LABEL_WIDTH)

        def draw(pen: Pen, box: Rect) -> None:
            name, rest = box.cut_left(_LABEL_WIDTH)
            first_line = name.cut_top(style.size * style.leading)[0]
            pen.label(first_line, label.upper(), frame.tag(pen.theme), "left")
            block.draw(pen, rest)

        return Strip(block.height, draw, before=2)

    stress = f"{said.price.working.replace('-', '−')}, paid in {said.price.track.name}"
    rows = [
        row("Aspect", eyes.aspect, Style("display", 10, measure.theme.accent)),
        row("Effect", said.effect, measure.body),
        *(row("Constraint", text, measure.body) for text in said.constraints),
        row("Stress", stress, measure.body),
    ]
    return [blocks.panelled(rows)]


def card(content: Content, measure: Measure) -> list[Strip]:
    """The running example as the deck would print it, and how to read the foot of a card."""
    size = CARD_SIZES["poker"]
    first, *_ = CardDesign(content, measure.setup, size).cards(sniper_eyes(catalog_of(content)))

    def draw(pen: Pen, box: Rect) -> None:
        with pen.moved(box.cx - size.width / 2, box.y):
            first.front(pen)
            pen.rect(Rect(0, 0, *size), stroke=pen.theme.line)

    words = (
        "A card does the sums. Find the total that the **dice show**, and read the hit under it: "
        "the upper row if you rolled, the lower if your opponent did."
    )
    return [Strip(size.height, draw, before=8), *blocks.caption(words, measure, before=6)]


def hit(catalog: Catalog, roller: dice.Roller, measure: Measure) -> list[Strip]:
    stress, total = pricing.price(sniper_eyes(catalog), catalog).stress, sum(_FACES)
    own = roller == "self"
    size = dice.hit(stress, total, roller)
    working = f"stress {minus(stress)} {'+' if own else '−'} dice {total}:"

    def draw(pen: Pen, box: Rect) -> None:
        ink = pen.theme.accent if own else pen.theme.second
        for i, face in enumerate(_FACES):
            symbols.fate_die(pen, Rect(box.x + i * 22, box.y, 19, 19), face, ink, solid=own)
        width = pen.label(box, f"HIT {size}", Style("display", 13, ink), "right")
        pen.label(box.cut_right(width, 6)[1], working, Style("narrow", 9.5), "right")

    return [blocks.panelled([Strip(19, draw)])]


def absorbing(catalog: Catalog, measure: Measure) -> list[Strip]:
    """The hit of the example above, and what each way of absorbing it would leave."""
    size = dice.hit(pricing.price(sniper_eyes(catalog), catalog).stress, sum(_FACES))
    threshold = catalog.options.base_threshold + _HUMANITY
    slot = min(catalog.slots.values(), key=lambda each: each.shifts)

    def outcome(absorbed: int) -> str:
        left = size - absorbed
        if left > threshold:
            return "she is taken out"
        return f"she marks box {left}" if left > 0 else "nothing is left"

    text = (
        f"A sniper with {catalog.paying_track.name} {_HUMANITY} and a clean track has a threshold "
        f"of {threshold}. Her eyes hit her for {size}:\n\n"
        f"- If she does nothing, {outcome(0)}.\n"
        f"- With a {slot.name} consequence, {outcome(slot.shifts)}.\n"
        f"- With one invoke, {outcome(catalog.options.invoke_bonus)}."
    )
    return [blocks.panelled(prose(text, blocks.inside(measure)))]


def marking(measure: Measure) -> list[Strip]:
    hit_size, boxes = 2, 5
    rows = ((f"A hit of {hit_size}", 0, hit_size), ("Then another", hit_size, hit_size + 1))

    def draw(pen: Pen, box: Rect) -> None:
        for (name, old, new), row in zip(rows, box.rows(len(rows), 5), strict=True):
            pen.label(row, name.upper(), frame.tag(pen.theme), "left")
            for number in range(1, boxes + 1):
                cell = Rect(row.x + 60 + number * 21, row.y, row.height, row.height)
                frame.checkbox(pen, cell)
                if number > new:
                    pen.label(cell, str(number), Style("narrow", 8, pen.theme.muted))
                    continue
                x = cell.inset(4)
                cross = polyline([(x.x, x.y), (x.right, x.top)])
                cross += polyline([(x.x, x.top), (x.right, x.y)])
                fresh = number > old
                ink = pen.theme.accent if fresh else pen.theme.muted
                pen.shape(cross, stroke=ink, weight=2 if fresh else 0.8, round_ends=True)

    words = f"Box {hit_size} is taken, so a second hit of {hit_size} climbs to box {hit_size + 1}."
    return blocks.figure(39, draw, words, measure)


def dice_totals(measure: Measure) -> list[Strip]:
    def draw(pen: Pen, box: Rect) -> None:
        most = max(dice.WAYS.values())
        for (total, ways), cell in zip(
            dice.WAYS.items(), box.columns(len(dice.WAYS), 4), strict=True
        ):
            bar = Rect(cell.x, cell.y + 12, cell.width, (cell.height - 22) * ways / most)
            pen.rect(bar, pen.theme.accent_tint, pen.theme.accent, 0.7)
            chance = percent(Fraction(ways, dice.OUTCOMES), 0)
            pen.text(cell.cx, bar.top + 3, chance, Style("narrow", 8, pen.theme.muted), "centre")
            pen.text(cell.cx, cell.y + 1, plus_or_minus(total), Style("display", 9), "centre")

    return [blocks.panelled([Strip(58, draw)])]
