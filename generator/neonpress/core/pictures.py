"""A user's picture, as the rules carry it from reading to the press. No pixels are kept."""

from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING

from neonpress.core.problems import NOWHERE, Location

if TYPE_CHECKING:
    from PIL.Image import Image

# As Pillow names them. No other decoder ever sees a user's file.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "HEIF")
_ORIENTATION = 0x0112


@dataclass(frozen=True, slots=True)
class Picture:
    """`given` is a path or a data: URI, as it was written. The size is in pixels, upright.

    One that is only passing through, as in a request for a roll, has nothing but `given`.
    """

    given: str = field(repr=False)
    width: int = 0
    height: int = 0
    digest: str = ""
    where: Location = field(default=NOWHERE, compare=False)
    read: Callable[[], bytes] = field(default=bytes, compare=False, repr=False)


def opened(data: bytes) -> "Image":
    """With only its header read."""
    from pi_heif import register_heif_opener
    from PIL import Image, PngImagePlugin

    register_heif_opener()
    # Photoshop keeps a history of many megabytes in one chunk. The limit on all of them holds.
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
    return Image.open(BytesIO(data), formats=_FORMATS)


def orientation(image: "Image") -> object:
    """Exif's number for how the camera was held. Viewers pass over damaged Exif, and so do we."""
    try:
        return image.getexif().get(_ORIENTATION)
    except Exception:  # Pillow has no one error for it
        return None
