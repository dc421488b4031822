"""The web application: the page's own files, portraits, and three requests."""

import gzip
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec

from game.phones.mailboxes import Mailboxes, RefusedError
from game.phones.rate_limit import RateLimit
from game.phones.requests import EnterRequest, PollRequest, SendRequest
from game.resources import ASSETS
from game.storage.background import let_the_frame_end

T = TypeVar("T")
# A file that is slow to make is given as a function, so that the lobby opens at once. It is called on any thread.
PageFile = bytes | Callable[[], bytes]

_JSON = "application/json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": _JSON,
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = [
    ("content-security-policy", _POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
]
_FACES_KEPT = 64
_NEW_FACES = (60, 10)  # drawn at once, and then each second


class _Reply(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = _JSON
    cache: str = "no-store"
    zipped: bool = False


def page_files(**others: Path) -> dict[str, bytes]:
    """Reads the disk. Only these are ever served, so no path in a request reaches a file."""
    files = {path.name: path for path in (ASSETS / "phone").iterdir() if path.suffix in _TYPES}
    files |= {name + path.suffix: path for name, path in others.items()}
    return {name: path.read_bytes() for name, path in files.items()}


class WebApp:
    def __init__(
        self, mailboxes: Mailboxes, files: Mapping[str, PageFile], draw_face: Callable[[str], str | None]
    ) -> None:
        """`draw_face` gives a portrait as SVG, or None if there is no such face. It is called on any thread."""
        self._mailboxes = mailboxes
        self._files = {name: cache(partial(_zipped, file)) for name, file in files.items()}
        self._draw_face = draw_face
        self._new_faces = RateLimit(*_NEW_FACES)
        self._face = lru_cache(_FACES_KEPT)(self._new_face)

    def prepare_files(self) -> None:
        """Otherwise each is made when a phone first asks for it."""
        for make in self._files.values():
            make()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        let_the_frame_end()
        try:
            reply = self._reply(environ)
        except RefusedError as refused:
            reply = _Reply(refused.status)
        let_the_frame_end()  # again, since a poll may have waited for many frames
        headers = [*_HEADERS, ("content-type", reply.kind), ("cache-control", reply.cache)]
        body = reply.body
        if reply.zipped and "gzip" in environ.get("HTTP_ACCEPT_ENCODING", ""):
            headers += [("content-encoding", "gzip"), ("vary", "accept-encoding")]
        elif reply.zipped:
            body = gzip.decompress(body)
        start_response(f"{reply.status.value} {reply.status.phrase}", headers)
        return [body]

    def _reply(self, environ: WSGIEnvironment) -> _Reply:
        path = environ["PATH_INFO"].removeprefix("/") or "index.html"
        if environ["REQUEST_METHOD"] == "POST":
            return self._post(path, environ)
        if environ["REQUEST_METHOD"] != "GET":
            raise RefusedError(HTTPStatus.METHOD_NOT_ALLOWED)
        if path.startswith("face/"):
            return _Reply(HTTPStatus.OK, self._face(path.removeprefix("face/")), _TYPES[".svg"], "max-age=21600", True)
        if path not in self._files:
            raise RefusedError(HTTPStatus.NOT_FOUND)
        return _Reply(HTTPStatus.OK, self._files[path](), _TYPES[PurePosixPath(path).suffix], "no-cache", True)

    def _post(self, path: str, environ: WSGIEnvironment) -> _Reply:
        # A page of another site cannot send JSON without asking first, and asking is refused. There are no cookies.
        if environ.get("CONTENT_TYPE") != _JSON or environ.get("HTTP_SEC_FETCH_SITE", "same-origin") != "same-origin":
            raise RefusedError(HTTPStatus.FORBIDDEN)
        body = environ["wsgi.input"].read()
        match path:
            case "enter":
                entry = _decode(body, EnterRequest)
                self._mailboxes.enter(entry.token, entry.key, entry.language)
            case "send":
                sent = _decode(body, SendRequest)
                self._mailboxes.send(sent.token, sent.intents)
            case "poll":
                poll = _decode(body, PollRequest)
                if news := self._mailboxes.poll(poll.token, poll.seen, language=poll.language):
                    reply = {"version": news[0], "snapshot": msgspec.Raw(news[1])}
                    return _Reply(HTTPStatus.OK, msgspec.json.encode(reply))
            case _:
                raise RefusedError(HTTPStatus.NOT_FOUND)
        return _Reply(HTTPStatus.OK, b"{}")

    def _new_face(self, face: str) -> bytes:
        if not self._new_faces.take():
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
        if picture := self._draw_face(face):
            return gzip.compress(picture.encode())
        raise RefusedError(HTTPStatus.NOT_FOUND)


def _zipped(file: PageFile) -> bytes:
    return gzip.compress(file if isinstance(file, bytes) else file())


def _decode(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise RefusedError(HTTPStatus.BAD_REQUEST) from None
