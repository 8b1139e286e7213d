"""Finished PDFs read back: their text, sizes and pictures, and what would spoil a print."""

import math
import re
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import numpy as np
import pypdfium2
import shapely
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import MATRIX_IDENTITY, mult_matrix

# A string, which stays, or a piece of a path or a colour.
_NOT_TEXT = re.compile(
    rb"(\((?:\\.|[^\\)])*\))|(?<!\S)(?:[-\d.]++\s)++(?:[mlc]|re|rg|RG)(?!\S)", re.S
)


class Glyph(NamedTuple):
    text: str
    x: float  # centre, in points
    y: float
    width: float
    size: float
    angle: float
    embedded: bool
    missing: bool


class _Collector(PDFTextDevice):
    """`drawn` has each glyph's matrix and the rest of `_placed`'s arguments."""

    def __init__(self):
        super().__init__(PDFResourceManager())
        self.drawn, self.by_streams = [], {}

    def render_char(self, matrix, font, fontsize, scaling, rise, cid, *rest):
        advance = font.char_width(cid) * fontsize * scaling
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = "?"
        if advance and not text.isspace():
            embedded = any(key.startswith("FontFile") for key in font.descriptor)
            self.drawn.append((matrix, (text, advance, fontsize, rise, embedded, cid == 0)))
        return advance


class TextInterpreter(PDFPageInterpreter):
    def execute(self, streams):
        """Parsing is most of the cost, so paths are skipped."""
        for stream in streams:
            stream.data = _NOT_TEXT.sub(rb"\1", stream.get_data())
        super().execute(streams)


class _Interpreter(TextInterpreter):
    def render_contents(self, resources, streams, ctm=MATRIX_IDENTITY):
        """Each form is parsed only once."""
        device, key = self.device, tuple(stream.objid for stream in streams)
        if key not in device.by_streams:
            around, device.drawn = device.drawn, []
            super().render_contents(resources, streams)
            device.by_streams[key], device.drawn = device.drawn, around
        device.drawn += [(mult_matrix(own, ctm), rest) for own, rest in device.by_streams[key]]


def _placed(matrix, text, advance, fontsize, rise, embedded, missing):
    a, b, c, d, e, f = matrix
    u, v = advance / 2, rise + 0.3 * fontsize
    x, y = a * u + c * v + e, b * u + d * v + f
    width, size = advance * math.hypot(a, b), fontsize * math.hypot(c, d)
    return Glyph(text, x, y, width, size, math.atan2(b, a), embedded, missing)


# A test often audits a PDF and then looks at its glyphs.
@lru_cache(maxsize=1)
def glyphs_by_page(pdf: bytes) -> list[list[Glyph]]:
    collector, pages = _Collector(), []
    for page in PDFPage.get_pages(BytesIO(pdf)):
        collector.drawn = []
        _Interpreter(collector.rsrcmgr, collector).process_page(page)
        pages.append([_placed(matrix, *rest) for matrix, rest in collector.drawn])
    return pages


def overprinted(glyphs: list[Glyph]) -> list[Glyph]:
    """Those that lie on an earlier one."""
    x, y, width, size, angle = np.array([glyph[1:6] for glyph in glyphs]).T
    reach = 0.3 * width + 0.27 * size
    boxes = shapely.box(x - reach, y - reach, x + reach, y + reach)
    near = shapely.STRtree(boxes).query(boxes)
    a, b = near[:, near[0] < near[1]]
    dx, dy, cos, sin = x[b] - x[a], y[b] - y[a], np.cos(angle[a]), np.sin(angle[a])
    along = abs(dx * cos + dy * sin) < 0.3 * (width[a] + width[b])
    across = abs(dy * cos - dx * sin) < 0.27 * (size[a] + size[b])
    return [glyphs[index] for index in np.unique(b[along & across])]


def clear_margin_mm(page: pypdfium2.PdfPage) -> float | None:
    """The distance from the paper's edge to the nearest ink; None for a blank page."""
    scale = min(2.0, 3000 / max(page.get_size()))
    image = page.render(scale, grayscale=True).to_pil()
    ink = image.point(lambda shade: 255 * (shade < 240)).getbbox()
    if ink is None:
        return None
    pixels = min(ink[0], ink[1], image.width - ink[2], image.height - ink[3])
    return pixels / scale * 25.4 / 72


def audit(pdf: bytes, tiled: bool = False, margin: float = 5.0, smallest: float = 6.5) -> list[str]:
    faults = []
    document = pypdfium2.PdfDocument(pdf)
    for number, glyphs in enumerate(glyphs_by_page(pdf), 1):
        where, page = f"page {number}", document[number - 1]
        clear = clear_margin_mm(page)
        if clear is None:
            faults.append(f"{where}: blank")
        elif clear < margin:
            faults.append(f"{where}: ink {clear:.1f} mm from the edge")
        width, height = page.get_size()
        checks = {
            "font not embedded": [g for g in glyphs if not g.embedded],
            "glyph missing from its font": [g for g in glyphs if g.missing],
            f"text under {smallest} pt": [g for g in glyphs if g.size < smallest - 0.01],
        }
        if glyphs and not tiled:  # a tile holds clipped text that never prints
            checks["text printed over text"] = overprinted(glyphs)
            checks["text off the page"] = [
                g for g in glyphs if not (0 < g.x < width and 0 < g.y < height)
            ]
        for name, hits in checks.items():
            if hits:
                sample = "".join(g.text for g in hits[:24])
                faults.append(f"{where}: {name} at ({hits[0].x:.0f}, {hits[0].y:.0f}): {sample!r}")
    return faults


def texts(pdf):
    """Each page's text, with all white space as single spaces."""
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def sizes(pdf):
    return [page.get_size() for page in pypdfium2.PdfDocument(pdf)]


def bookmarks(pdf):
    return [mark.get_title() for mark in pypdfium2.PdfDocument(pdf).get_toc()]


def raster(pdf, page=0, scale=1.0):
    return pypdfium2.PdfDocument(pdf)[page].render(scale).to_pil().convert("RGB")
