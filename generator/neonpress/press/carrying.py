"""A line of text that a PDF carries for a later run to read. It is not drawn."""

import re

from neonpress.press.pdf import Pdf

# It is found by its first line, so that reading an untrusted PDF takes no PDF parser.
_CARRIED = re.compile(rb"%Neonpress data\n([ -~]+)\n")


def carry(pdf: Pdf, text: str) -> None:
    """The text must be printable ASCII."""
    if text:
        pdf.canvas.add_plain("NeonpressData", f"%Neonpress data\n{text}\n".encode())


def carried_by(pdf: bytes) -> bytes | None:
    found = _CARRIED.search(pdf)
    return found[1] if found else None
