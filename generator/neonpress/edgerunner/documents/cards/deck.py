"""A deck of upgrade cards, ready to print."""

from collections.abc import Iterator, Sequence

from neonpress.core.progress import Progress, quietly
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card, Imposition, impose
from neonpress.reading.packs.content import Content

NINE_A_SHEET = Imposition()


def render(
    content: Content,
    setup: PrintSetup,
    upgrades: Sequence[Upgrade],
    plan: Imposition = NINE_A_SHEET,
) -> bytes:
    pdf = new_pdf(content, setup, content.words("edgerunner.card.document"))
    impose(pdf, setup, plan, dealt(CardDesign(content, setup, plan.card, plan.bleed), upgrades))
    return pdf.finish()


def new_pdf(content: Content, setup: PrintSetup, title: str) -> Pdf:
    return Pdf(
        setup, content.words("sheet.title", game=content.credit("edgerunner").title, title=title)
    )


def dealt(
    design: CardDesign, upgrades: Sequence[Upgrade], progress: Progress = quietly
) -> Iterator[Card]:
    """Every card of every copy, each designed only when it is needed."""
    for done, upgrade in enumerate(upgrades):
        progress(done, len(upgrades))
        cards = design.cards(upgrade)
        for _ in range(upgrade.copies):
            yield from cards
