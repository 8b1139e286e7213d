"""The table pack: the sheets that a group writes on, rolls on and cuts up, in order of play."""

from neonpress.press.pdf import game_pdf
from neonpress.press.setup import PrintSetup
from neonpress.reading.packs.content import Content
from neonpress.verge.documents.table_pack import counters, load_tracker, mat, worksheets
from neonpress.verge.documents.table_pack.forms import Form


def render(content: Content, setup: PrintSetup) -> bytes:
    title = content.words("verge.pack.title")
    pdf = game_pdf(setup, content.credit("verge").title, title)
    spilled: dict[str, str] = {}
    for name, draw in (
        ("compile", worksheets.compile_sheet),
        ("load", load_tracker.draw),
        ("ledger", worksheets.ledger),
        ("record", worksheets.record),
        ("mat", mat.draw),
        ("counters", counters.draw),
        ("pack", Form.print_spilled),
    ):
        draw(Form(pdf, content, name, spilled))
    return pdf.finish()
