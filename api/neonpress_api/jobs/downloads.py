"""What the pool's jobs share: a file as a reply, and problems as a client may see them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath
from textwrap import shorten

from neonpress.core.problems import Problem
from neonpress.reading.skipping import Skipped
from neonpress.services.skipping import MOST_NAMED, skipped_text
from neonpress_api.replies import HEADER_ROOM, Reply, header_text


def download(
    data: bytes,
    media_type: str,
    file: str,
    advice: Sequence[Problem] = (),
    summary: str = "",
    skipped: Sequence[Skipped] = (),
) -> Reply:
    headers = {
        "Content-Disposition": f'inline; filename="{file}"',
        "Neonpress-Warnings": str(len(advice)),
    }
    if summary:
        summary = summary[0].upper() + summary[1:]
        widths = range(min(len(summary), HEADER_ROOM), 0, -20)
        headers["Neonpress-Summary"] = header_text(shorten(summary, width) for width in widths)
    if skipped:
        fewer = (skipped_text(skipped, most) for most in range(MOST_NAMED, 0, -1))
        headers["Neonpress-Skipped"] = header_text(fewer)
    return Reply(data, media_type, headers)


def without_folders(problems: Iterable[Problem], upload_name: str) -> list[Problem]:
    """A pack can clash with the server's own files, and where those lie is nobody's business."""
    return [
        replace(each, location=replace(each.location, file=PurePath(file).name))
        if (file := each.location.file) and not file.startswith(upload_name)
        else each
        for each in problems
    ]
