"""Finished PDFs read back: as pictures, and for their page count."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL.Image import Image

from neonpress.press.units import INCH


def page_count(pdf: bytes) -> int:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def page_images(pdf: bytes, dpi: float, only: int | None = None) -> Iterator[Image]:
    """Each page, or the one at an index, as an RGB image, one at a time."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document if only is None else [document[only]]:
            with closing(page):
                # The renderer rounds sizes up, so float error alone would add a pixel.
                yield page.render(dpi / INCH * (1 - 1e-6)).to_pil().convert("RGB")


def png(image: Image, dpi: float) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


def page_png(pdf: bytes, dpi: float, index: int = 0) -> bytes:
    (image,) = page_images(pdf, dpi, only=index)
    return png(image, dpi)
