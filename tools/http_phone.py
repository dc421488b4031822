"""A phone with no browser: it makes the page's requests itself."""

import http.client
import secrets
import time
from contextlib import closing
from urllib.parse import urlsplit

import msgspec

from game.phones.snapshots import Snapshot
from tools.scripted_phone import ScriptedPhone
from tools.served_game import PATIENCE


class _News(msgspec.Struct):
    version: str = ""
    snapshot: Snapshot | None = None


class HttpPhone(ScriptedPhone):
    def __init__(self, invitation: str) -> None:
        super().__init__()
        self._url = urlsplit(invitation)
        self._token = secrets.token_hex(16)
        self._version = ""

    def get(self, path: str) -> bytes:
        return self._request("GET", path)

    def join(self, name: str) -> None:
        self._post("enter", key=self._url.fragment)
        self.send("join", value=name)

    def send(self, do: str, **details: object) -> None:
        """The intent answers what the phone now shows."""
        button = self.button(do)
        intent = {"id": secrets.token_hex(6), "do": do, "answers": button.meaning if button else "", **details}
        self._post("send", intents=[intent])

    def poll(self) -> None:
        """Wait for the next snapshot, or for as long as the game holds a poll."""
        news = msgspec.json.decode(self._post("poll", seen=self._version), type=_News)
        if news.snapshot:
            self._version = news.version
            self.snapshot = news.snapshot

    def wait_until_it_may(self, do: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.may(do):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The phone was not offered {do}: {self.snapshot}")
            self.poll()

    def _post(self, path: str, **body: object) -> bytes:
        return self._request("POST", path, msgspec.json.encode({"token": self._token, **body}))

    def _request(self, method: str, path: str, body: bytes | None = None) -> bytes:
        """Each has a connection of its own, so one thread may send while another polls."""
        with closing(http.client.HTTPConnection(self._url.netloc, timeout=PATIENCE)) as connection:
            connection.request(method, self._url.path + path, body, {"content-type": "application/json"})
            response = connection.getresponse()
            if response.status != http.HTTPStatus.OK:
                raise http.client.HTTPException(f"{path}: {response.status} {response.reason}")
            return response.read()
