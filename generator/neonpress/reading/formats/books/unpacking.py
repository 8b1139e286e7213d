"""A workbook's parts, weighed before a parser, which sets no limits, is given any of them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.formats.decoding import megabytes

# A format takes openpyxl some ten times as long to read as a cell does.
_FORMAT_WEIGHT = 10
_PICTURES = ("xl/media/", "Pictures/", "Thumbnails/")


def unpacked(data: bytes, name: str, limits: Limits) -> dict[str, bytes]:
    """Each part by its name, none of them larger than it says."""
    parts, values = {}, 0
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.workbook_bytes:
            size = megabytes(limits.workbook_bytes)
            message = f"This workbook unpacks to more than the limit of {size}. Save it as CSV."
            raise InputError(Problem(message, Location(name)))
        for part in archive.infolist():
            xml = b"" if part.filename.startswith(_PICTURES) else _read(archive, part)
            weight = _FORMAT_WEIGHT if b"styleSheet" in xml[:1000] else 1
            values += weight * (xml.count(b"<") - xml.count(b"</"))
            if values > limits.values:
                message = (
                    f"This workbook holds more than the limit of {limits.values:,} values and "
                    "formats. Save it as CSV."
                )
                raise InputError(Problem(message, Location(name)))
            parts[part.filename] = xml
    return parts


def _read(archive: ZipFile, part: ZipInfo) -> bytes:
    # zipfile stops at the stated size only when asked for that much, and only in these two methods.
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile("not packed as workbooks are")
    with archive.open(part) as file:
        xml = file.read(part.file_size)
    if b"<!ENTITY" in xml.replace(b"\0", b""):  # in UTF-16 too
        raise BadZipFile("entities can repeat text without limit, and no workbook has them")
    return xml
