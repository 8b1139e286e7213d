"""ReportLab, which embeds our fonts and writes our files. No other module imports it.

Its canvas has no calls for tags, so this reaches into the document behind it. That ties us to the
versions in pyproject.toml, and CI tests both ends of that range. Only our own objects are touched:
a program that uses ReportLab as well finds its settings, classes and registered fonts unchanged.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from copy import copy
from io import BytesIO
from itertools import accumulate, chain
from pathlib import Path
from struct import pack
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen import canvas

from neonpress.press.geometry import Rect
from neonpress.press.structure import Structure, page_key

if TYPE_CHECKING:
    from PIL.Image import Image

_OBJECTS_A_STREAM = 500
_BEYOND_FFFF = re.compile("(?<=> <)[0-9A-F]{5,6}(?=>)")


class Font:
    """A TrueType file; of a collection, the first. A bad one can raise any exception."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._parsed: Any = _Embedded(path.stem, str(path), asciiReadable=True)
        face = self._parsed.face
        self.name: str = face.name.decode("latin-1")
        # Both by code point. Glyph 0 is the box for a missing letter. Widths are at 1,000 pt.
        self.glyphs: Mapping[int, int] = face.charToGlyph
        self.widths: Mapping[int, float] = face.charWidths

    def subset(self, codes: list[int]) -> bytes:
        """A font file of these characters alone, each keyed by its place in the list."""
        return bytes(copy(self._parsed.face).makeSubset(codes))

    def for_one_file(self, namesakes: int) -> Any:
        """Each file has its own, since making a subset moves a cursor that threads would share."""
        own = copy(self._parsed)
        own.face = copy(own.face)
        if namesakes:  # within a file, ReportLab tells fonts apart by name alone
            own.face.name += b"-%d" % namesakes
        own.fontName = own.face.name.decode("latin-1")
        return own


class _Embedded(TTFont):
    def addObjects(self, doc: Any) -> None:
        """The maps for copying text lack surrogate pairs, which PDF asks for beyond U+FFFF."""
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _BEYOND_FFFF.sub(
                    lambda code: chr(int(code[0], 16)).encode("utf-16-be").hex(), stream.content
                )


class _Deflate:
    """A stream filter twice as quick as zlib's usual level, for a few more bytes."""

    pdfname = "FlateDecode"

    def encode(self, data: str | bytes) -> bytes:
        return zlib.compress(data.encode() if isinstance(data, str) else data, 4)


class Canvas(canvas.Canvas):
    """The same drawing always gives the same bytes."""

    _doc: Any
    _code: list[str]

    def __init__(self, language: str) -> None:
        # Its own compression would add ASCII85 by a global setting: a quarter larger, and slow.
        super().__init__(
            BytesIO(), invariant=True, pageCompression=0, lang=language, pdfVersion=(1, 7)
        )
        self._doc.defaultStreamFilters = [_Deflate()]
        self._fonts: dict[Font, tuple[Any, str]] = {}

    def _make_preamble(self) -> None:
        """Its own selects a font on every page: Helvetica, or one in its global register."""
        self._preamble = ""

    @property
    def code(self) -> list[str]:
        """The operators of the page or form that is being drawn, to add to or to amend."""
        return self._code

    def encoded(self, font: Font, text: str) -> list[tuple[str, bytes]]:
        """The text as codes in subsets of the font, each with the name that selects the subset."""
        if font not in self._fonts:
            own = font.for_one_file(sum(other.name == font.name for other in self._fonts))
            self._fonts[font] = own, own.getSubsetInternalName(0, self._doc)
        own, first = self._fonts[font]
        if text.isascii():  # which is its own code in the first subset
            return [(first, text.encode())]
        pieces = own.splitString(text, self._doc)
        return [(own.getSubsetInternalName(subset, self._doc), codes) for subset, codes in pieces]

    def add_image(self, name: str, image: "Image", jpeg: bytes | None) -> None:
        """For `doForm`, on the unit square. `drawImage` too would add ASCII85."""
        self._doc.Reference(_image(image, jpeg), self._doc.getXObjectName(name))

    def add_link(self, box: Rect, anchor: str, alt: str, key: int) -> str:
        """A link that the structure knows by `key`. Gives its object's name."""
        inner: Any = self
        link = {
            "Type": "/Annot",
            "Subtype": "/Link",
            "Contents": PDFString(alt),
            "Rect": PDFArray([box.x, box.y, box.right, box.top]),
            "Border": "[0 0 0]",
            "Dest": inner._bookmarkReference(anchor),
            "StructParent": key,
        }
        inner._addAnnotation(PDFDictionary(link), f"link{key}")
        return str(self._doc.annotationName(f"link{key}"))

    def add_plain(self, key: str, data: bytes, **entries: str) -> None:
        """A stream in the file's catalog, uncompressed so that a search of the bytes finds it."""
        _extend(self._doc.Catalog, {key: PDFStream(PDFDictionary(entries), data, filters=[])})

    def finish(self, structure: Structure | None) -> bytes:
        """End the last page, and give the whole file."""
        self.showPage()
        document = self._doc
        if not structure:
            return bytes(document.GetPDFData(self))
        document.Catalog.MarkInfo = PDFDictionary({"Marked": "true"})
        document.Catalog.StructTreeRoot = document.Reference(PDFDictionary(), "structure")
        for index, page in enumerate(document.Pages.pages):
            _extend(page, {"StructParents": page_key(index), "Tabs": "/S"})
        file = document.GetPDFData(self)
        numbers = {name: n for name, (n, _) in document.idToObjectNumberAndVersion.items()}
        pages = [numbers[f"Page{index + 1}"] for index in range(len(document.Pages.pages))]
        more = structure.objects(numbers["structure"], len(numbers) + 1, pages, numbers)
        offsets = {numbers[name]: at for name, at in document.idToOffset.items()}
        return _with_objects(file, offsets, list(more))


def _extend(owner: Any, entries: Mapping[str, object]) -> None:
    """A page or a catalog writes only the keys that it lists, so this one gets a longer list."""
    vars(owner).update(entries, __NoDefault__=[*owner.__NoDefault__, *entries])


def _image(image: "Image", jpeg: bytes | None = None) -> PDFStream:
    """Grey, RGB or RGBA, of 8 bits."""
    entries: dict[str, object] = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if image.mode == "L" else "/DeviceRGB",
        "Filter": "/DCTDecode" if jpeg else "/FlateDecode",
    }
    if image.mode == "RGBA":
        entries["SMask"], image = _image(image.getchannel("A")), image.convert("RGB")
    return PDFStream(PDFDictionary(entries), jpeg or zlib.compress(image.tobytes()))


def _with_objects(
    file: bytes, offsets: Mapping[int, int], more: Sequence[tuple[int, str]]
) -> bytes:
    """The file with objects added or replaced, and its table of them made a stream.

    A deck's structure has tens of thousands, which ReportLab would write slowly and uncompressed.
    """
    start = int(file[file.rindex(b"startxref") :].split()[1])
    trailer = file[file.rindex(b"trailer") :].partition(b"<<")[2].partition(b"/Size")[0]
    places = {0: (0, 0, 65535)} | {number: (1, at, 0) for number, at in offsets.items()}
    parts, at, number = [file[:start]], start, max(chain(offsets, (n for n, _ in more)))

    def add(entries: bytes, data: bytes) -> int:
        data = zlib.compress(data, 3)
        head = b"%d 0 obj\n<<%s/Filter/FlateDecode/Length %d>>" % (number, entries, len(data))
        parts.append(b"%s\nstream\n%s\nendstream\nendobj\n" % (head, data))
        return len(parts[-1])

    for skipped in range(0, len(more), _OBJECTS_A_STREAM):
        batch, number = more[skipped : skipped + _OBJECTS_A_STREAM], number + 1
        starts = accumulate((len(text) for _, text in batch), initial=0)
        index = "".join([f"{n} {begins} " for (n, _), begins in zip(batch, starts, strict=False)])
        places |= {n: (2, number, i) for i, (n, _) in enumerate(batch)} | {number: (1, at, 0)}
        data = (index + "".join([text for _, text in batch])).encode()
        at += add(b"/Type/ObjStm/N %d/First %d" % (len(batch), len(index)), data)
    places[number := number + 1] = (1, at, 0)
    table = b"".join([pack(">BLH", *places[n]) for n in range(number + 1)])
    add(b"/Type/XRef/W[1 4 2]%s/Size %d" % (trailer, number + 1), table)
    return b"".join([*parts, b"startxref\n%d\n%%%%EOF\n" % at])
