"""The table pack: the sheets that a group writes on, rolls on and cuts up, in order of play."""

from neonpress.documents.verge.table_pack import (
    compile_sheet,
    counters,
    ledger,
    load_tracker,
    mat,
    record,
)
from neonpress.documents.verge.table_pack.forms import Pack
from neonpress.loading.content import Content
from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup


def render(content: Content, setup: PrintSetup) -> bytes:
    pack = Pack(Pdf(setup, f"{content.credit('verge').title}: table pack"), content, setup)
    for sheet in (compile_sheet, load_tracker, ledger, record, mat, counters):
        sheet.draw(pack)
    return pack.pdf.finish()
