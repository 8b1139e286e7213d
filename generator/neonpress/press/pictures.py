"""Users' pictures in a PDF: upright, in proportion, no finer than print needs, and stored once."""

import math
import warnings
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from neonpress.core.pictures import Picture, opened, orientation
from neonpress.core.problems import InputError, Problem
from neonpress.press.engine import Canvas
from neonpress.press.geometry import Rect
from neonpress.press.setup import PrintSetup
from neonpress.press.units import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

FINEST, COARSEST = 300, 150  # dots to the inch
# The share of a crop that comes off the top: less than half, since heads are near the top.
_OFF_THE_TOP = 0.35
_JPEG_QUALITY = 90
# For each of Exif's orientations, the `Image.Transpose` that undoes it. Pillow's `exif_transpose`
# also rewrites the rest of the Exif, and fails on any odd field there.
_UPRIGHT: dict[object, int] = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}


def placed(picture: Picture, box: Rect, crop: bool) -> Rect:
    """Where the whole picture lies, if it is to cover the box or else to fit inside it."""
    scale = (max if crop else min)(box.width / picture.width, box.height / picture.height)
    whole = Rect.around(box.cx, box.cy, picture.width * scale, picture.height * scale)
    above = (whole.height - box.height) * (_OFF_THE_TOP if crop else 0.5)
    return whole._replace(y=box.top + above - whole.height)


@dataclass(slots=True)
class _Use:
    """The widest that a picture is drawn, and the bounds of all that shows, as shares of it."""

    picture: Picture
    name: str
    width: float = 0
    low: tuple[float, float] = (1, 1)
    high: tuple[float, float] = (0, 0)


class Album:
    """A document's pictures. Pages only refer to them, so one at a time is decoded, at the end."""

    def __init__(self, canvas: Canvas, setup: PrintSetup) -> None:
        self._canvas, self._setup = canvas, setup
        self._uses: dict[str, _Use] = {}

    def draw(self, picture: Picture, box: Rect, crop: bool) -> None:
        whole = placed(picture, box, crop)
        use = self._uses.setdefault(picture.digest, _Use(picture, f"P{len(self._uses)}"))
        x, y = (box.x - whole.x) / whole.width, (box.y - whole.y) / whole.height
        right, top = x + box.width / whole.width, y + box.height / whole.height
        use.width = max(use.width, whole.width)
        use.low = (max(0, min(use.low[0], x)), max(0, min(use.low[1], y)))
        use.high = (min(1, max(use.high[0], right)), min(1, max(use.high[1], top)))
        clip = " ".join(f"{number:.3f}" for number in box)
        matrix = f"{whole.width:.3f} 0 0 {whole.height:.3f} {whole.x:.3f} {whole.y:.3f}"
        self._canvas.addLiteral(f"q {clip} re W n {matrix} cm")
        self._canvas.doForm(use.name)
        self._canvas.addLiteral("Q")

    def store(self) -> None:
        """Each as a form on the unit square, which holds only the part that shows."""
        for use in self._uses.values():
            picture, dpi = use.picture, use.picture.width / use.width * INCH
            if round(dpi) < COARSEST:
                wide, tall = (math.ceil(n * FINEST / dpi) for n in (picture.width, picture.height))
                self._setup.warnings[picture.where] = Problem(
                    f"This picture prints at {dpi:.0f} dpi, and under {COARSEST} looks blurred. "
                    f"For {FINEST} dpi, give it {wide:,} x {tall:,} pixels.",
                    picture.where,
                    "advice",
                )
            image, jpeg = _prepared(use, min(1, FINEST / dpi), self._setup.theme.coloured)
            (x, y), (right, top) = use.low, use.high
            self._canvas.add_image(f"{use.name}.image", image, jpeg)
            self._canvas.beginForm(use.name, 0, 0, 1, 1)
            self._canvas.transform(right - x, 0, 0, top - y, x, y)
            self._canvas.doForm(f"{use.name}.image")
            self._canvas.endForm()


def data_uri(picture: Picture, width: float, coloured: bool) -> str:
    """The whole picture for an SVG or a web page, where it is so many points wide."""
    whole = _Use(picture, "", width, (0, 0), (1, 1))
    image, jpeg = _prepared(whole, min(1, FINEST * width / INCH / picture.width), coloured)
    form, data = ("jpeg", jpeg) if jpeg else ("png", _saved(image, "PNG", icc_profile=None))
    return f"data:image/{form};base64,{b64encode(data).decode()}"


def as_webp(picture: Picture, longest_side: int) -> bytes:
    """The whole picture, with no more pixels than so many on either side."""
    scale = min(1, longest_side / max(picture.width, picture.height))
    image, _ = _prepared(_Use(picture, "", low=(0, 0), high=(1, 1)), scale, coloured=True)
    return _saved(image, "WEBP")


def _prepared(use: _Use, scale: float, coloured: bool) -> tuple["Image", bytes | None]:
    """The pixels, and for a photo a JPEG of them. A PNG, or anything clear, loses nothing."""
    from PIL import Image

    if sha256(data := use.picture.read()).hexdigest() != use.picture.digest:
        message = "This picture changed while it was being printed. Try again."
        raise InputError(Problem(message, use.picture.where))
    (x, y), (right, top) = use.low, use.high
    with warnings.catch_warnings(action="ignore"):
        image = opened(data)
        lossless, profile = image.format == "PNG", image.info.get("icc_profile")
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        if (turn := _UPRIGHT.get(orientation(image))) is not None:
            image = image.transpose(Image.Transpose(turn))
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.convert("I").point(lambda shade: shade / 257).convert("L")
    clear = image.has_transparency_data
    if image.mode not in (("RGBA",) if clear else ("RGB", "L", "CMYK")):
        image = image.convert("RGBA" if clear else "RGB")
    part = (x * image.width, (1 - top) * image.height, right * image.width, (1 - y) * image.height)
    wide, tall = use.picture.width * (right - x), use.picture.height * (top - y)
    size = (max(1, round(wide * scale)), max(1, round(tall * scale)))
    image = _in_srgb(image.resize(size, Image.Resampling.LANCZOS, part, reducing_gap=3), profile)
    if not coloured:
        image = image.convert("LA").convert("RGBA") if clear else image.convert("L")
    if clear or lossless:
        return image, None
    return image, _saved(image, "JPEG", quality=_JPEG_QUALITY, comment=b"")


def _saved(image: "Image", form: str, **options: object) -> bytes:
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """Phones save wider colours, which would print dull if taken as they are."""
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
        except ImageCms.PyCMSError:
            pass  # a profile that is damaged, or for another kind of image, tells nothing
    return image.convert(mode)
