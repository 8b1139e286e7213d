"""A line of text that a PDF carries for a later run to read. It is not drawn."""

import re

from reportlab.pdfbase import pdfdoc

from neonpress.press.pdf import Pdf

_KEY = "NeonpressData"
# It is found by its first line, so that reading an untrusted PDF takes no PDF parser.
_CARRIED = re.compile(rb"%Neonpress data\n([ -~]+)\n")


def carry(pdf: Pdf, text: str) -> None:
    """The text must be printable ASCII."""
    if text:
        catalog = pdf.canvas._doc.Catalog  # type: ignore[attr-defined]
        catalog.__NoDefault__ = [*catalog.__NoDefault__, _KEY]
        stream = pdfdoc.PDFStream(content=f"%Neonpress data\n{text}\n", filters=[])
        setattr(catalog, _KEY, pdf.canvas._doc.Reference(stream))  # type: ignore[attr-defined]


def carried_by(pdf: bytes) -> bytes | None:
    found = _CARRIED.search(pdf)
    return found[1] if found else None
