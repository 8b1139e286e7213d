"""The end-of-evening record: all that is lost when the tokens are swept off the network."""

from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.publishing import frame
from neonpress.verge.documents.table_pack import forms
from neonpress.verge.documents.table_pack.forms import SEATS, SPACE, Pack

_PACKING = ("Tokens counted", "Control noted", "Network photographed", "Limits still right")
_CHANGES = 6


def draw(pack: Pack) -> None:
    pen = pack.pdf
    body = pack.page("End of evening", "Fill this in before anyone lifts a token off the network.")
    top, body = body.cut_top(18, SPACE)
    forms.fields(pen, top, {"Game": 3, "Date": 1.3, "Next turn": 2})
    packing, body = body.cut_bottom(26, SPACE)
    seats, changes, story = body.rows((41, 31, 28), SPACE)
    shares = {"Name": 1.9, "Character": 2, "Tokens": 0.85, "Nodes they control": 4}
    cells = forms.grid(pen, forms.part(pen, seats, "Who holds what"), shares, SEATS, "Tokens")
    forms.seat_badges(pen, cells)
    shares = {"Node or edge": 3, "Marks now": 1.3, "What happened to it, and who did it": 4.45}
    forms.grid(pen, forms.part(pen, changes, "How the world changed"), shares, _CHANGES)
    threads, shot = story.columns(2, frame.GUTTER)
    frame.ruled(pen, forms.part(pen, threads, "Loose ends", "Debts, threats and promises."))
    _viewfinder(pen, forms.part(pen, shot, "Opening shot", "What do we see first, next time?"))
    forms.ticks(pen, frame.panel(pen, packing, pen.theme.second_tint), _PACKING)


def _viewfinder(pen: Pen, box: Rect) -> None:
    box, arm = box.inset(0.6), 14
    for x, across in ((box.x, arm), (box.right, -arm)):
        for y, up in ((box.y, arm), (box.top, -arm)):
            pen.line([(x + across, y), (x, y), (x, y + up)], pen.theme.ink, 1.2)
    pen.line([(box.cx - 5, box.cy), (box.cx + 5, box.cy)])
    pen.line([(box.cx, box.cy - 5), (box.cx, box.cy + 5)])
    pen.circle(box.x + 11, box.top - 11, 2.8, fill=pen.theme.accent)
    pen.text(box.x + 17, box.top - 13.5, "REC", frame.tag(pen.theme))
