"""The ledger: from the end of Load to the start of Run, every token accounted for."""

from neonpress.core.text import counted
from neonpress.press import symbols
from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Style
from neonpress.verge.documents.table_pack import forms
from neonpress.verge.documents.table_pack.forms import SEATS, SPACE, Pack
from neonpress.verge.reading.catalog import catalog_of

_PLAYERS = SEATS - 1  # the GM buys no character


def draw(pack: Pack) -> None:
    note = "From Load to the start of Run."
    body = pack.page("Cash-out and auction", note, house=True)
    cash, auction, trouble = body.rows((36, 34, 30), SPACE)
    _cash_out(pack, cash)
    _auction(pack, auction)
    _complications(pack, trouble)


def _cash_out(pack: Pack, box: Rect) -> None:
    pen, options = pack.pdf, catalog_of(pack.content).options
    unit = "**!**" if options.cash_out_counts == "bangs" else "point of power"
    text = (
        f"Take **{counted(options.cash_out_rate, 'token')}** for each {unit} on the nodes and "
        f"edges that you created, and never less than none.{pack.mark('cash-out-total')} "
        f"The GM starts Run with as many as the poorest player.{pack.mark('gm-tokens')}"
    )
    shares = {"Name": 2.6, "Nodes": 1, "Edges": 1, "Cash-out": 1, "Paid": 1, "Into Run": 1}
    cells = forms.grid(pen, forms.part(pen, box, "Cash out", text, "1"), shares, SEATS, "Into Run")
    forms.seat_badges(pen, cells)
    signs = ("+", "=" if options.cash_out_rate == 1 else f"×{options.cash_out_rate}", "−", "=")
    for row in cells:
        for sign, cell in zip(signs, row[2:], strict=True):
            pen.circle(cell.x, cell.cy, 5, WHITE, pen.theme.line, 0.4)
            pen.label(Rect.around(cell.x, cell.cy, 10), sign, Style("bold", 8, pen.theme.muted))


def _auction(pack: Pack, box: Rect) -> None:
    text = (
        "The richest player without a character names a person and bids at least their power, the "
        "**reserve**. Raise or pass, clockwise; a pass is final."
        f"{pack.mark('auction-details')} Only the winner pays, and circles their character."
    )
    shares = {"Person": 2.6, "Reserve": 0.8, "Bids": 1.9, "Won by": 1.3, "Paid": 1}
    forms.grid(pack.pdf, forms.part(pack.pdf, box, "Auction", text, "2"), shares, _PLAYERS, "Paid")


def _complications(pack: Pack, box: Rect) -> None:
    pen = pack.pdf
    text = (
        "Give each neighbour’s character a troublesome edge that points **at** them. "
        f"The last buyer starts.{pack.mark('complication-details')}"
    )
    shares = {"From the left-hand neighbour": 3, "Character": 2, "From the right-hand neighbour": 3}
    room = forms.part(pen, box, "Complications", text, "3")
    for left, middle, right in forms.grid(pen, room, shares, _PLAYERS, "Character"):
        for start, end in ((left.right - 14, middle.x + 5), (right.x + 14, middle.right - 5)):
            symbols.arrow(pen, [(start, middle.cy), (end, middle.cy)], pen.theme.accent, 1, 5)
