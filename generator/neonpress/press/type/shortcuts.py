"""Quicker forms, with the same results, of the calls that ReportLab makes most."""

from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc, ttfonts


def _encoded(text: Any, slowly: Any = pdfdoc.pdfdocEnc) -> Any:
    """Its codec is written in Python, and nearly all that it is given is ASCII."""
    return text.encode() if isinstance(text, str) and text.isascii() else slowly(text)


def _read_ushort(font: Any) -> Any:
    """Opening our six fonts reads thirty thousand of these."""
    at, data = font._pos, font._ttf_data
    font._pos = at + 2
    return data[at] << 8 | data[at + 1]


def take_shortcuts() -> None:
    for owner, name, quicker in (
        (pdfdoc, "pdfdocEnc", _encoded),
        (pdfdoc, "PDFName", lru_cache(maxsize=4096)(pdfdoc.PDFName)),
        (ttfonts.TTFontParser, "read_ushort", _read_ushort),
    ):
        setattr(owner, name, quicker)
