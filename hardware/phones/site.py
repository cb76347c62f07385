"""What is served over plain HTTP: the pages' files, the QR code and the emblems. None of it is secret."""

import gettext
import gzip
import html
import json
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from string import Template
from typing import Final

from hardware.phones import qr
from hardware.phones.page_kinds import PAGE_KINDS, PageKind
from hardware.phones.translations import N_, ONLY_ENGLISH, PageLanguages

PAGES: Final = Path(__file__).with_name("pages")

_SVG: Final = "image/svg+xml"
_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": _SVG,
    ".mp4": "video/mp4",
}
_EMBLEM: Final = re.compile(r"/art/([\w-]{1,64})\.svg")
_RANGE: Final = re.compile(r"bytes=([0-9]{1,9})-([0-9]{0,9})")

_NO_SCRIPT: Final = N_("Wolfmoot needs JavaScript. Turn it on for this page, and load it again.")
_TOO_OLD: Final = N_(
    "This browser is too old for Wolfmoot, which needs iOS 14.5 or Chrome 88, or anything newer. "
    "Update it, try another browser, or borrow a phone."
)


@dataclass(frozen=True)
class Reply:
    status: HTTPStatus
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)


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
    """`art` gives an emblem by its id."""

    def __init__(
        self,
        art: Callable[[str], bytes] | None = None,
        languages: PageLanguages = ONLY_ENGLISH,
        folder: Path = PAGES,
    ) -> None:
        self._art = art
        self._languages = languages
        self._template = folder / "page.html"
        # A path is looked up here and never joined to the folder, so none can lead out of it.
        self._paths = {f"/{path.name}": path for path in folder.iterdir() if path.suffix in _TYPES}
        self._page = lru_cache(maxsize=None)(self._fill_template)
        self._file = lru_cache(maxsize=None)(self._read)
        self._emblem = lru_cache(maxsize=256)(self._draw)

    def get(self, path: str, asked: Mapping[str, str]) -> Reply:
        """`asked` has the request's headers, by their names in lower case."""
        for kind in PAGE_KINDS.values():
            if re.fullmatch(kind.route, path, re.I):
                language = self._languages.wanted_by({} if kind.is_for_the_room else asked)
                return self._page(kind, language).reply(asked)
        if path in self._paths:
            return self._file(self._paths[path]).reply(asked)
        if (match := _EMBLEM.fullmatch(path)) and (emblem := self._emblem(match[1])):
            return emblem.reply(asked)
        unknown = N_("There is no such page. Scan the table's QR code again.")
        return self.error(HTTPStatus.NOT_FOUND, unknown, asked)

    def qr_code(self, text: str, asked: Mapping[str, str]) -> Reply:
        return _File(qr.svg(text), _SVG, "no-store").reply(asked)

    def error(self, status: HTTPStatus, message: str, asked: Mapping[str, str]) -> Reply:
        words = self._languages.words(self._languages.wanted_by(asked))
        text = f"{words.of(message)}\n"
        return Reply(status, text.encode(), {"Content-Type": "text/plain; charset=utf-8"})

    def _fill_template(self, kind: PageKind, language: str) -> _File:
        words = self._languages.words(language)
        # The pages' policy lets them run no expression, so they get the form for each count. Past 200, the
        # last two digits decide it.
        forms = list(map(gettext.c2py(words.plural), range(200)))
        data = {
            "messages": words.messages,
            "forms": forms,
            "language": language,
            "languages": self._languages.names,
        }
        page = Template(self._template.read_text(encoding="utf-8")).substitute(
            language=html.escape(language),
            title=html.escape(words.of(kind.title)),
            styles="".join(f'<link rel="stylesheet" href="/{name}">' for name in kind.styles),
            # No translation may end the element that holds it.
            translations=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
            script=kind.script,
            no_script=html.escape(words.of(_NO_SCRIPT)),
            too_old=html.escape(words.of(_TOO_OLD)),
        )
        return _File(page.encode(), "text/html; charset=utf-8")

    def _read(self, path: Path) -> _File:
        return _File(path.read_bytes(), _TYPES[path.suffix])

    def _draw(self, emblem: str) -> _File | None:
        try:
            drawn = self._art(emblem) if self._art else b""
        except LookupError:
            return None
        return _File(drawn, _SVG, "max-age=86400") if drawn else None
