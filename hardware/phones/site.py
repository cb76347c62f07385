"""What is served over plain HTTP: the pages' files, the QR code and the emblems. None of it is secret."""

import gzip
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Final

from hardware.phones import qr

PAGES: Final = Path(__file__).with_name("pages")

_SVG: Final = "image/svg+xml"
_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": _SVG,
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}
# A page is the same whatever code or token follows it, so that fetching one tests no guess.
_ROUTES: Final = (
    (re.compile(r"/|/j(/[^/]*)?/?", re.I), "seat.html"),
    (re.compile(r"/board(/[^/]*)?/?", re.I), "board.html"),
    (re.compile(r"/host(/[^/]*)?/?", re.I), "host.html"),
)
_EMBLEM: Final = re.compile(r"/art/([\w-]{1,64})\.svg")
_RANGE: Final = re.compile(r"bytes=([0-9]{1,9})-([0-9]{0,9})")


@dataclass(frozen=True)
class Reply:
    status: HTTPStatus
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)


def plain(status: HTTPStatus, text: str) -> Reply:
    return Reply(status, f"{text}\n".encode(), {"Content-Type": "text/plain; charset=utf-8"})


NOT_FOUND: Final = plain(HTTPStatus.NOT_FOUND, "There is no such page. Scan the table's QR code again.")


def guard_headers(host: str) -> dict[str, str]:
    """For all but a channel's replies. Safari before 15.4 needs the socket named: it is not 'self'."""
    sockets = f" ws://{host}" if host and "[" not in host else ""
    return {
        "Content-Security-Policy": (
            f"default-src 'self'; img-src 'self' data:; connect-src 'self'{sockets}; object-src 'none'; "
            "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        ),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
        "Cross-Origin-Resource-Policy": "same-origin",
    }


# For a channel's replies, which are many and small. No browser draws one, so they need no more than this.
DATA_GUARDS: Final = {"X-Content-Type-Options": "nosniff"}


class _File:
    def __init__(self, body: bytes, kind: str, caching: str = "no-cache") -> None:
        self._body = body
        self._zipped = gzip.compress(body, 6, mtime=0) if kind.startswith("text/") or kind == _SVG else None
        self._headers = {
            "Content-Type": kind,
            "Cache-Control": caching,
            "ETag": f'W/"{zlib.crc32(body):08x}-{len(body):x}"',
            "Vary": "Accept-Encoding",
        }

    def reply(self, asked: Mapping[str, str]) -> Reply:
        if asked.get("if-none-match") == self._headers["ETag"]:
            return Reply(HTTPStatus.NOT_MODIFIED, b"", self._headers)
        if self._zipped is not None and "gzip" in asked.get("accept-encoding", ""):
            return Reply(HTTPStatus.OK, self._zipped, {**self._headers, "Content-Encoding": "gzip"})
        # Safari plays a video only from a server that gives it in parts.
        if part := _RANGE.fullmatch(asked.get("range", "")):
            size = len(self._body)
            first, last = int(part[1]), min(int(part[2] or size), size - 1)
            if first <= last:
                headers = {**self._headers, "Content-Range": f"bytes {first}-{last}/{size}"}
                return Reply(HTTPStatus.PARTIAL_CONTENT, self._body[first : last + 1], headers)
        return Reply(HTTPStatus.OK, self._body, {**self._headers, "Accept-Ranges": "bytes"})


class Site:
    """`art` gives an emblem by its id. For an id that it does not know, it gives nothing or a LookupError."""

    def __init__(self, art: Callable[[str], bytes], folder: Path = PAGES) -> None:
        self._art = art
        # A path is looked up here and never joined to the folder, so none can lead out of it.
        self._paths = {
            path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _TYPES
        }
        self._file = lru_cache(maxsize=None)(self._read)
        self._emblem = lru_cache(maxsize=256)(self._draw)

    def get(self, path: str, asked: Mapping[str, str]) -> Reply:
        """`asked` has the request's headers, by their names in lower case."""
        name = next((page for route, page in _ROUTES if route.fullmatch(path)), path[1:])
        if name in self._paths:
            return self._file(name).reply(asked)
        if (match := _EMBLEM.fullmatch(path)) and (emblem := self._emblem(match[1])):
            return emblem.reply(asked)
        return NOT_FOUND

    def qr_code(self, text: str, asked: Mapping[str, str]) -> Reply:
        return _File(qr.svg(text), _SVG, "no-store").reply(asked)

    def _read(self, name: str) -> _File:
        path = self._paths[name]
        return _File(path.read_bytes(), _TYPES[path.suffix])

    def _draw(self, emblem: str) -> _File | None:
        try:
            drawn = self._art(emblem)
        except LookupError:
            return None
        return _File(drawn, _SVG, "max-age=86400") if drawn else None
