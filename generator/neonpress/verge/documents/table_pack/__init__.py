"""The table pack: the sheets that a group writes on, rolls on and cuts up, in order of play."""

from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup
from neonpress.reading.packs.content import Content
from neonpress.verge.documents.table_pack import (
    compile_sheet,
    counters,
    ledger,
    load_tracker,
    mat,
    record,
)
from neonpress.verge.documents.table_pack.forms import Pack


def render(content: Content, setup: PrintSetup) -> bytes:
    pack = Pack(Pdf(setup, f"{content.credit('verge').title}: table pack"), content, setup)
    for sheet in (compile_sheet, load_tracker, ledger, record, mat, counters):
        sheet.draw(pack)
    return pack.pdf.finish()
