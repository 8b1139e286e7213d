"""A workbook's parts, weighed before openpyxl, which sets no limits, is given any of them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.formats.decoding import megabytes

# A format takes openpyxl some ten times as long to read as a cell does.
_FORMAT_WEIGHT = 10


def unpacked(data: bytes, name: str, limits: Limits) -> bytes:
    """The same archive with nothing compressed, so that no part is larger than it says."""
    copy, values = BytesIO(), 0
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in archive.infolist()) > limits.workbook_bytes:
            size = megabytes(limits.workbook_bytes)
            message = f"This workbook unpacks to more than the limit of {size}. Save it as CSV."
            raise InputError(Problem(message, Location(name)))
        for part in archive.infolist():
            xml = b"" if part.filename.startswith("xl/media/") else _read(archive, part)
            weight = _FORMAT_WEIGHT if part.filename == "xl/styles.xml" else 1
            values += weight * (xml.count(b"<") - xml.count(b"</"))
            if values > limits.values:
                message = (
                    f"This workbook holds more than the limit of {limits.values:,} values and "
                    "formats. Save it as CSV."
                )
                raise InputError(Problem(message, Location(name)))
            plain.writestr(part.filename, xml)
    return copy.getvalue()


def _read(archive: ZipFile, part: ZipInfo) -> bytes:
    # zipfile stops at the stated size only when asked for that much, and only in these two methods.
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile("not packed as workbooks are")
    with archive.open(part) as file:
        xml = file.read(part.file_size)
    if b"<!ENTITY" in xml.replace(b"\0", b""):  # in UTF-16 too
        raise BadZipFile("entities can repeat text without limit, and no workbook has them")
    return xml
