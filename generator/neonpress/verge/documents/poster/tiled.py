"""A poster for a home printer: the map of its sheets, then the sheets."""

from neonpress.core.rulebook import Credit
from neonpress.press.artwork import Artwork
from neonpress.press.carrying import carry
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pdf import Pdf
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.poster_sizes import measure
from neonpress.press.sheets.tiling import OVERLAP, Tiling, draw_tiles
from neonpress.press.symbols import RULER_HEIGHT, ruler
from neonpress.press.type.text import paragraph
from neonpress.press.units import MM
from neonpress.press.zoom import Thumbnail
from neonpress.publishing import frame

_STEPS = ("print", "cut", "lay", "fix")
_STEPS_HEIGHT = 66.0
_NAME = Style("display", 11, WHITE)


def tiled_pdf(artwork: Artwork, tiling: Tiling, credit: Credit, setup: PrintSetup) -> bytes:
    say, (across, down) = setup.words.under("tiles"), tiling.sheets
    pdf = Pdf(setup, say("title", title=artwork.title), tiling.page, tagged=False)
    pdf.page(say("map"))
    paper, size = setup.paper.name, measure(artwork.size)
    note = say("count", sheets=across * down, across=across, down=down, paper=paper, size=size)
    body = frame.sheet(pdf, setup, credit, say("map"), note, size=tiling.page)
    scale, body = body.cut_bottom(RULER_HEIGHT, 8)
    ruler(pdf, scale.x, scale.y)
    if body.width > body.height:
        steps, body = body.cut_right(150, frame.GUTTER)
        boxes = steps.cut_top(len(_STEPS) * 96)[0].rows(len(_STEPS))
    else:
        steps, body = body.cut_bottom(2 * _STEPS_HEIGHT, frame.GUTTER)
        boxes = [box for strip in steps.rows(2) for box in strip.columns(2, frame.GUTTER)]
    for number, (box, step) in enumerate(zip(boxes, _STEPS, strict=True), 1):
        below = frame.heading(pdf, box, say(f"{step}.title"), str(number))
        paragraph(pdf, below, say(f"{step}.text", overlap=round(OVERLAP / MM)), frame.BODY)
    _map(pdf, body.inset(1), artwork, tiling)
    draw_tiles(pdf, artwork, tiling, setup)
    carry(pdf, artwork.carried)
    return pdf.finish()


def _map(pen: Pen, box: Rect, artwork: Artwork, tiling: Tiling) -> None:
    scale = min(box.width / artwork.size.width, box.height / artwork.size.height)
    whole = Rect(0, 0, artwork.size.width * scale, artwork.size.height * scale)
    with pen.moved(box.cx - whole.cx, box.cy - whole.cy):
        artwork.draw(Thumbnail(pen, scale))
        pen.rect(whole, stroke=pen.theme.line)
        for tile in tiling.tiles:
            cell = Rect(*(number * scale for number in tile.cell))
            pen.rect(cell, stroke=pen.theme.second, weight=0.8)
            if cell.width >= 36 and cell.height >= 22:
                chip = Rect.around(cell.cx, cell.cy, _NAME.width(tile.name, pen.fonts) + 10, 17)
                pen.shape(chamfered(chip, 4), pen.theme.second, WHITE, 1)
                pen.label(chip, tile.name, _NAME)
            elif not (tile.row and tile.column):
                # Too many sheets to name them all: the first row and column give the pattern.
                pen.label(cell, tile.name, Style("narrow-bold", 6.5))
