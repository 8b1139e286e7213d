"""A user's picture, as the rules carry it from reading to the press. No pixels are kept."""

from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING

from neonpress.core.problems import NOWHERE, Location

if TYPE_CHECKING:
    from PIL.Image import Image

# As Pillow names them. No other decoder but HEIC's ever sees a user's file.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF")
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
    from PIL import Image, PngImagePlugin, UnidentifiedImageError

    if data.startswith(b"\x89PNG") and (b"iTXt" in data or b"zTXt" in data):
        # Photoshop keeps a history of many megabytes in one such chunk, and Pillow's only limit on
        # that is for the whole process. Its limit on all the chunks together holds.
        PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
    try:
        return Image.open(BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        import pi_heif

        if not pi_heif.is_supported(data):
            raise
        # Not registered as a plugin, which would change what Pillow opens for the whole process.
        heic: Image.Image = pi_heif.HeifImageFile(BytesIO(data))
        return heic


def orientation(image: "Image") -> object:
    """Exif's number for how the camera was held. Viewers pass over damaged Exif, and so do we."""
    try:
        return image.getexif().get(_ORIENTATION)
    except Exception:  # Pillow has no one error for it
        return None
