"""A sheet of cards to fill in by hand, laid out as the printed ones are."""

from functools import partial

from neonpress.edgerunner.documents.cards.card_frame import CardFrame
from neonpress.edgerunner.documents.cards.card_text import CAPTION, HANG
from neonpress.edgerunner.documents.cards.deck import NINE_A_SHEET, new_pdf
from neonpress.edgerunner.documents.cards.stress_panel import (
    CHANCE_WIDTH,
    CHIP,
    discount_chip,
    hit_strip,
    minus,
    stress_chip,
)
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition, impose
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content


def render(content: Content, setup: PrintSetup, plan: Imposition = NINE_A_SHEET) -> bytes:
    pdf = new_pdf(content, setup, content.words("edgerunner.card.blank"))
    count = 1 if plan.layout == "single" else len(plan.grid(setup).fronts)
    impose(pdf, setup, plan, [blank_card(content, setup, plan)] * count)
    return pdf.finish()


def blank_card(content: Content, setup: PrintSetup, plan: Imposition) -> Card:
    credit = content.credit("edgerunner")
    card = CardFrame.of(plan.card, plan.bleed, credit, setup.theme.muted, setup.fonts)
    return Card(
        content.words("edgerunner.card.blank"),
        lambda pen: pen.stamp("blank", partial(_front, pen, card, catalog_of(content))),
        lambda pen: pen.stamp("blank back", partial(_back, pen, card)),
    )


def _back(pen: Pen, card: CardFrame) -> None:
    card.draw_back(pen, "")
    frame.ruled(pen, card.name_plate.inset(0, 4), 18)


def _front(pen: Pen, card: CardFrame, catalog: Catalog) -> None:
    say = catalog.words.under("card")
    card.draw_credit(pen)
    panel, rest = card.above_credit.cut_bottom(66 * card.scale, 6)
    _panel(pen, panel, card.scale)
    owner, aspect, more, _, *body = rest.rows((0.6, 1, 1, 0.5, *[1] * 6))
    card.draw_head(pen, more.y - 9)
    frame.field(pen, aspect, say("aspect"))
    frame.field(pen, more, "")
    frame.field(pen, owner, say("owner"))
    effect, more, *limits, in_use = body
    frame.field(pen, effect, say("effect"))
    frame.field(pen, more, "")
    for row in limits:
        chip = Rect(row.x, row.y, HANG - 4, 9)
        discount_chip(pen, chip, minus(-catalog.options.constraint_discount))
        frame.field(pen, row.cut_left(HANG)[1], say("only"))
    frame.field(pen, in_use, say("in-use"))


def _panel(pen: Pen, box: Rect, scale: float) -> None:
    top, table = box.cut_top(CHIP * scale, 5)
    hit_strip(pen, table, None, scale)
    chip, rest = top.cut_left(CHIP * scale, 4)
    stress_chip(pen, chip, None)
    caption = Style("narrow", CAPTION * scale, pen.theme.muted)
    shares = (rest.width - CHANCE_WIDTH * scale - 8) / 2
    fields = rest.columns((shares, shares, CHANCE_WIDTH * scale), 4)
    for field, id in zip(fields, ("working", "track", "hit-chance"), strict=True):
        line = field.y + CAPTION * scale + 1
        pen.line([(field.x, line), (field.right, line)], weight=0.5)
        pen.text(field.x, field.y + 0.5, pen.words(f"edgerunner.card.{id}"), caption)
