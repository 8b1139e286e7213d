"""The page's files and the fonts. A request picks from a list of them, and names no path."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from falcon import HTTPNotFound, Request, Response

from neonpress.core.text import quoted
from neonpress.press.type.font_files import Face, bundled_file
from neonpress_api.replies import HTML, REVALIDATE, Reply, send

WEB = Path(__file__).with_name("web")
DOCS = Path(__file__).with_name("docs")

PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    # Under no-referrer, some browsers would send the page's own requests with `Origin: null`.
    "Referrer-Policy": "same-origin",
}
# Not `mimetypes`: Windows' registry often calls a script text/plain, and modules then fail.
_MEDIA_TYPES = {
    ".html": HTML,
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_PART = re.compile(rb"<!-- (parts/\w+\.html) -->")
_A_WEEK = "public, max-age=604800"


class Asset:
    """A resource for browsers, which add queries of their own: any is let by."""

    def __init__(self, reply: Callable[..., Reply]) -> None:
        self._reply = reply

    def on_get(self, req: Request, resp: Response, **segment: str) -> None:
        send(self._reply(*segment.values()), req, resp)

    on_head = on_get


def in_folder(folder: Path, name: str) -> Reply:
    return _pick(_listed(folder), name, REVALIDATE)


@cache
def _listed(folder: Path) -> dict[str, Path]:
    files = (path for path in folder.rglob("*.*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(folder).as_posix(): path for path in files}


def font(name: str) -> Reply:
    return _pick({f"{face}.ttf": bundled_file(face) for face in get_args(Face)}, name, _A_WEEK)


def _pick(files: dict[str, Path], name: str, caching: str) -> Reply:
    if name not in files:
        raise HTTPNotFound(description=f"There is no file {quoted(name)} here.")
    path = files[name]
    parts = path.parent.glob("parts/*.html") if path.suffix == ".html" else ()
    return _read(path, max(each.stat().st_mtime_ns for each in (path, *parts)), caching)


@lru_cache(maxsize=256)
def _read(path: Path, changed: int, caching: str) -> Reply:
    """`changed` is only a key, so that an edited file shows without a restart."""
    data = path.read_bytes()
    if path.suffix == ".html":
        data = _PART.sub(lambda part: (path.parent / part[1].decode()).read_bytes(), data)
    return Reply(data, _MEDIA_TYPES[path.suffix], PAGE_HEADERS, caching)
