"""The page's files and the fonts. A request picks from a list of them, and names no path."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import blake2b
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
_FOR_GOOD = "public, max-age=31536000, immutable"


class Asset:
    """A resource for browsers, which add queries of their own: any is let by."""

    def __init__(self, reply: Callable[..., Reply]) -> None:
        self._reply = reply

    def on_get(self, req: Request, resp: Response, **segment: str) -> None:
        send(self._reply(*segment.values()), req, resp)

    on_head = on_get


@dataclass(frozen=True, slots=True)
class _Edition:
    """The page's files at one time. Its name is in their addresses, so that a phone keeps them
    and need not ask after a hundred modules at each visit."""

    name: str
    page: Reply
    files: dict[str, Reply]


def page() -> Reply:
    return _latest().page


def page_file(edition: str, name: str) -> Reply:
    """A tab that was opened before an upgrade gets today's file, but may not keep it."""
    return _files_of(edition).get(name) or _pick(_listed(WEB), name, REVALIDATE)


def docs_file(name: str) -> Reply:
    return _pick(_listed(DOCS), name, REVALIDATE)


@lru_cache(maxsize=4)
def _files_of(edition: str) -> dict[str, Reply]:
    latest = _latest()
    return latest.files if edition == latest.name else {}


def _latest() -> _Edition:
    there = sorted((name, path) for name, path in _listed(WEB).items() if path.exists())
    return _edition(tuple((name, path, path.stat().st_mtime_ns) for name, path in there))


@lru_cache(maxsize=1)
def _edition(dated: tuple[tuple[str, Path, int], ...]) -> _Edition:
    files = {name: _read(path, changed, _FOR_GOOD) for name, path, changed in dated}
    # From the bytes alone, so that every copy of the server agrees.
    name = blake2b(b"\0".join(each.data for each in files.values()), digest_size=6).hexdigest()
    frame = files["index.html"].data.replace(b'"/web/', f'"/web/{name}/'.encode())
    whole = _PART.sub(lambda part: files[part[1].decode()].data, frame)
    return _Edition(name, Reply(whole, HTML, PAGE_HEADERS), files)


@cache
def _listed(folder: Path) -> dict[str, Path]:
    files = (path for path in folder.rglob("*.*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(folder).as_posix(): path for path in files}


def font(name: str) -> Reply:
    return _pick({f"{face}.ttf": bundled_file(face) for face in get_args(Face)}, name, _A_WEEK)


def _pick(files: dict[str, Path], name: str, caching: str) -> Reply:
    if name not in files:
        raise HTTPNotFound(description=f"There is no file {quoted(name)} here.")
    return _read(files[name], files[name].stat().st_mtime_ns, caching)


@lru_cache(maxsize=256)
def _read(path: Path, changed: int, caching: str) -> Reply:
    """`changed` is only a key, so that an edited file shows without a restart."""
    return Reply(path.read_bytes(), _MEDIA_TYPES[path.suffix], PAGE_HEADERS, caching)
