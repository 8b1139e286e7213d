"""A sheet of cards to fill in by hand, laid out as the printed ones are."""

from functools import partial

from neonpress.cards.back import draw_back
from neonpress.cards.frame import HEAD, CardFrame, draw_ribbon
from neonpress.core.numbers import minus
from neonpress.edgerunner.documents.cards.cast_card import cast_cards
from neonpress.edgerunner.documents.cards.deck import NINE_A_SHEET
from neonpress.edgerunner.documents.cards.stress_panel import StressPanel, discount_chip
from neonpress.edgerunner.documents.signs import sign_of
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import KINDS, Character
from neonpress.press.geometry import Rect
from neonpress.press.pdf import game_pdf
from neonpress.press.pen import Pen
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition, impose
from neonpress.publishing.frame import field
from neonpress.reading.packs.content import Content


def render(content: Content, setup: PrintSetup, plan: Imposition = NINE_A_SHEET) -> bytes:
    title, credit = content.words("edgerunner.card.blank"), content.credit("edgerunner")
    pdf = game_pdf(setup, credit.title, title)
    frame = CardFrame(setup, plan.card, plan.bleed, credit)

    def front(pen: Pen) -> None:
        with pen.figure(content.words("edgerunner.card.blank-alt")):
            pen.stamp("blank", partial(_front, pen, frame, catalog_of(content)))

    sort = content.words("edgerunner.card.upgrade")
    card = Card(
        title, front, lambda pen: draw_back(pen, frame, frame.look(), sign_of(""), sort, "")
    )
    count = 1 if plan.layout == "single" else len(plan.grid(setup).fronts)
    impose(pdf, setup, plan, [card] * count, credit.line)
    return pdf.finish()


def render_cast(content: Content, setup: PrintSetup) -> bytes:
    """One sheet, shared among the kinds."""
    plan, catalog = NINE_A_SHEET, catalog_of(content)
    credit, count = content.credit("edgerunner"), len(plan.grid(setup).fronts)
    pdf = game_pdf(setup, credit.title, content.words("edgerunner.cast.blank"))
    frame = CardFrame(setup, plan.card, 0, credit)
    blanks = [Character("", kind=KINDS[place * len(KINDS) // count]) for place in range(count)]
    cards = (card for each in blanks for card in cast_cards(each, frame, catalog, setup))
    impose(pdf, setup, plan, cards, credit.line)
    return pdf.finish()


def _front(pen: Pen, frame: CardFrame, catalog: Catalog) -> None:
    say, edge = catalog.words.under("card"), frame.card.top - HEAD
    frame.draw_art(pen, frame.look(), sign_of(""), edge, None)
    pen = frame.zoomed(pen, frame.look())
    frame.draw_trim(pen, edge, say.upper(say("upgrade")))
    draw_ribbon(pen, frame, "", say.upper(say("ribbon")))
    long, short = "_" * 12, "_" * 4
    panel = StressPanel.saying(long, short, long, f"{short}%", frame.body, pen.setup)
    panel.draw(pen)
    rest = frame.body.cut_top(frame.body.top - edge)[1].cut_bottom(panel.height, 2)[1]
    lines = ("aspect", "", "owner", "effect", "", "only", "only", "in-use", "")
    for row, id in zip(rest.rows(len(lines)), lines, strict=True):
        if id == "only":
            chip, row = row.cut_left(20, 3)
            off = minus(-catalog.options.constraint_discount)
            discount_chip(pen, Rect(chip.x, chip.y, chip.width, 8.4), off)
        field(pen, row, say(id) if id else "")
