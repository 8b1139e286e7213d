"""A game to keep in hand: the story and the ledger on the front, and the map overleaf."""

from collections.abc import Sequence

from neonpress.press.carrying import carry
from neonpress.press.flow import Band, Page, Strip, draw_all, foot, paginate
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pieces import Piece, column, words
from neonpress.press.type.prose import Measure
from neonpress.publishing import campaign, frame, typeset
from neonpress.publishing.model import Paragraph, Part, Section
from neonpress.verge.documents.poster import furniture, retelling, secrets
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.ledger import ledger
from neonpress.verge.documents.poster.page_map import PageMap, page_map
from neonpress.verge.documents.poster.places import carried

_GAP = 12.0
# The first that fits is printed: so many pages, with verbs or with bare arrows.
_MAPS = ((1, True), (2, True), (2, False))


def handout_pdf(inked: Inked, seed: int) -> bytes:
    """The map starts on page 2, so that its halves face when the sheets are printed two-sided."""
    setup, say = inked.setup, inked.handout
    sheet = setup.printable(at_least=frame.PAGE_MARGIN)
    footer, body = secrets.below_mark(inked, sheet).cut_bottom(frame.FOOTER_HEIGHT, 8)
    box, width = body.cut_top(frame.HEADING_HEIGHT)[1], setup.paper.size.width
    tries = (page_map(inked, [box] * pages, width, seed, verbs) for pages, verbs in _MAPS)
    drawn = next(filter(None, tries), None)
    parts = [*_advice(inked, drawn), *_previously(inked), *secrets.listed(inked, inked.game.nodes)]
    parts += ledger(inked, edges_shown=bool(drawn and drawn.verbs))
    front, *rest = paginate(_bands(inked, parts, body.width), body, frame.GUTTER)
    house = any(isinstance(part, Section) and part.source == "house" for part in parts)
    pdf = Pdf(setup, secrets.titled(inked, say("title", title=inked.title)))

    def text_page(page: Page, bookmark: str | None) -> None:
        pdf.page(bookmark)
        secrets.mark(pdf, inked, sheet)
        draw_all(pdf, page)
        _room_to_write(pdf, inked, body.cut_top(body.top - foot(page), _GAP)[1])
        _footer(pdf, inked, footer, house)

    text_page(front, say("ledger"))
    if drawn:
        for side, title in enumerate(("left", "right") if drawn.boxes[1:] else ("network",)):
            pdf.page(None if side else say("network"))
            secrets.mark(pdf, inked, sheet)
            frame.heading(pdf, body, say(title))
            drawn.draw(pdf, side)
            _footer(pdf, inked, footer, house=False)
    for number, page in enumerate(rest):
        text_page(page, None if number else say("ledger-more"))
    if drawn:
        carry(pdf, carried(drawn.plan, None))
    return pdf.finish()


def _footer(pdf: Pdf, inked: Inked, box: Rect, house: bool) -> None:
    """Pages come apart, so those without the head have the campaign's name here."""
    if inked.setup.campaign and pdf.pages > 1:
        ours = campaign.mark(inked.setup, box.width / 2, 9, 7)
        with pdf.decoration():
            ours.draw(pdf, box.x, box.y)
        box = box.cut_left(ours.width, 10)[1]
    frame.footer(pdf, box, inked.credit.line, str(pdf.pages), house)


def _advice(inked: Inked, drawn: PageMap | None) -> list[Part]:
    if drawn and not drawn.boxes[1:]:
        return []
    return [Paragraph(inked.handout("facing" if drawn else "no-map"))]


def _previously(inked: Inked) -> list[Part]:
    if not inked.game.evenings:
        return []
    return [Section(inked.handout("previously"), retelling.previously(inked), columns=2)]


def _bands(inked: Inked, parts: Sequence[Part], width: float) -> list[Band]:
    head = _head(inked, width)
    first, *rest = typeset.bands(parts, Measure(inked.setup, width, frame.BODY), _GAP)
    return [Band([Strip(head.height, head.paint)]), first._replace(before=_GAP), *rest]


def _head(inked: Inked, width: float) -> Piece:
    zoom = furniture.SMALLEST_ZOOM * 0.9
    name = furniture.title_block(inked, inked.credit.title, inked.title, width / zoom)
    line = Piece(width / zoom, 14, lambda pen, box: furniture.trace(pen, box, name.width + 12))
    head = column([name, line]).zoomed(zoom)
    if not inked.game.description:
        return head
    style = frame.BODY._replace(size=10, leading=1.3)
    return column([head, words(inked.game.description, width, style, inked.fonts)], 7)


def _room_to_write(pdf: Pdf, inked: Inked, free: Rect) -> None:
    free = free.cut_bottom(_GAP)[1]
    if free.height > 3 * frame.HEADING_HEIGHT:
        frame.ruled(pdf, frame.heading(pdf, free, inked.handout("changes")))
