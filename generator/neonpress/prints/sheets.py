"""Characters to sheets: a PDF, or a picture of one page."""

from collections.abc import Sequence
from pathlib import Path

from neonpress.edgerunner.reading.room import CHARACTERS
from neonpress.edgerunner.services.sheets import SheetOptions, sheets_pdf
from neonpress.prints.job import Job, Printed, Source, index_of, refuse_unused

_DPI = 100


def print_sheets(
    job: Job,
    files: Sequence[Source],
    output: Path,
    options: SheetOptions,
    page: int | None = None,
    dpi: int | None = None,
) -> Printed:
    picture = output.suffix.lower() == ".png"
    if not picture:
        refuse_unused({"page": page, "dpi": dpi}, (), "a PDF")
    party = [character for each in job.read(files, CHARACTERS) for character in each.value]
    with job.drawing():
        sheets = sheets_pdf(job.content, job.setup, party, options, job.limits, job.progress)
    if not picture:
        return Printed({output: sheets.pdf}, sheets.summary, "Print at 100% on one side.")
    from neonpress.press.raster import page_png

    png = page_png(sheets.pdf, dpi or _DPI, index_of("page", page, sheets.pages))
    return Printed({output: png}, "")
