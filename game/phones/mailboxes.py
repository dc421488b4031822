"""Where the server's threads and the game's loop meet: intents go in, and snapshots come out."""

import hashlib
import time
from collections import deque
from collections.abc import Iterable, Sequence
from hmac import compare_digest
from http import HTTPStatus
from threading import Condition, Lock

from game.phones.rate_limit import RateLimit
from game.phones.requests import PhoneIntent

MOST_PHONES = 24  # guests, and those who have yet to join
POLLS_A_PHONE = 2  # a third releases the oldest, which is usually on a connection that has died
POLL_SECONDS = 5.0
SILENCE = 6.0  # seconds without a poll, after which a phone is missing

_REQUESTS = (120, 40)  # for each phone: at once, and then each second
_INTENTS = (30, 10)
_WRONG_CODES = (5, 0.2)  # for everybody together, since a tunnel hides who is asking
_IDS_REMEMBERED = 64


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


def phone_id(token: str) -> str:
    """What the game knows a phone by, and stores. It cannot be used as the token."""
    return _digest(token.encode(), 16)


def _digest(data: bytes, size: int) -> str:
    return hashlib.blake2b(data, digest_size=size).hexdigest()


class _Mailbox:
    def __init__(self, lock: Lock, heard: float) -> None:
        self.changed = Condition(lock)
        self.snapshot = b""
        self.version = ""  # a digest, since a counter would tell a phone how much has happened
        self.polls: deque[object] = deque(maxlen=POLLS_A_PHONE)
        self.heard = heard
        self.language = ""  # as the phone gave it
        self.taken: deque[str] = deque(maxlen=_IDS_REMEMBERED)
        self.requests = RateLimit(*_REQUESTS)
        self.intents = RateLimit(*_INTENTS)


class Mailboxes:
    def __init__(self, secret: str, code: str, guests: Iterable[str] = ()) -> None:
        """`guests` are the ids of phones that have joined before."""
        self._secret = secret
        self._code = code
        self._lock = Lock()
        self._guests = frozenset(guests)
        self._boxes = {phone: _Mailbox(self._lock, -SILENCE) for phone in self._guests}
        self._inbox: list[tuple[str, PhoneIntent]] = []
        self._wrong_codes = RateLimit(*_WRONG_CODES)
        self._closed = False
        self.has_news = False  # whether the game's loop should wake

    # For the server's threads. Each raises `RefusedError` at once.

    def enter(self, token: str, key: str, language: str = "") -> None:
        """Give a mailbox to a phone that has the secret or the code."""
        phone = phone_id(token)
        with self._lock:
            self._check_key(key)
            if phone not in self._boxes:
                self._make_room()
                self._boxes[phone] = _Mailbox(self._lock, time.monotonic())
                self.has_news = True
            self._boxes[phone].language = language

    def poll(
        self, token: str, seen: str, seconds: float = POLL_SECONDS, language: str = ""
    ) -> tuple[str, bytes] | None:
        """The phone's snapshot and its version, as soon as that is not `seen`. None if it still is after `seconds`."""
        with self._lock:
            box = self._box_of(token)
            self.has_news |= box.language != language
            box.language = language
            box.polls.append(poll := object())
            box.changed.notify_all()
            try:
                box.changed.wait_for(
                    lambda: box.version not in ("", seen) or poll not in box.polls or self._closed, seconds
                )
            finally:
                if poll in box.polls:
                    box.polls.remove(poll)
                box.heard = time.monotonic()
            if box.version not in ("", seen):
                return box.version, box.snapshot
            if self._closed:
                raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE)
            return None

    def send(self, token: str, intents: Sequence[PhoneIntent]) -> None:
        with self._lock:
            box = self._box_of(token)
            if self._closed:
                raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE)
            for intent in intents:
                if intent.id not in box.taken:
                    if not box.intents.take():
                        raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
                    box.taken.append(intent.id)
                    self._inbox.append((phone_id(token), intent))
                    self.has_news = True

    # For the game's loop.

    def take_intents(self) -> list[tuple[str, PhoneIntent]]:
        with self._lock:
            taken = self._inbox
            self._inbox = []
            self.has_news = False
        return taken

    def phones(self) -> dict[str, bool]:
        """Each phone that has a mailbox, and whether it is being heard from."""
        now = time.monotonic()
        with self._lock:
            return {phone: bool(box.polls) or now - box.heard < SILENCE for phone, box in self._boxes.items()}

    def languages(self) -> dict[str, str]:
        """The code of the language that each phone has asked for."""
        with self._lock:
            return {phone: box.language for phone, box in self._boxes.items()}

    def keep(self, guests: Iterable[str]) -> None:
        """Say whose mailboxes must never make way for a newcomer's."""
        self._guests = frozenset(guests)

    def publish(self, phone: str, snapshot: bytes) -> None:
        version = _digest(snapshot, 8)
        with self._lock:
            box = self._boxes.get(phone)
            if box and box.version != version:
                box.snapshot = snapshot
                box.version = version
                box.changed.notify_all()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for box in self._boxes.values():
                box.changed.notify_all()

    def _check_key(self, key: str) -> None:
        """The secret is too long to guess, so it is never slowed: wrong codes cannot keep out those who scan."""
        if compare_digest(key.encode(), self._secret.encode()):
            return
        if len(key) != len(self._secret):  # otherwise it is the secret of an earlier evening
            if self._wrong_codes.is_spent:
                raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
            if compare_digest("".join(filter(str.isalnum, key)).upper().encode(), self._code.encode()):
                return
            self._wrong_codes.take()
        raise RefusedError(HTTPStatus.FORBIDDEN)

    def _make_room(self) -> None:
        if len(self._boxes) >= MOST_PHONES:
            visitors = {phone: box for phone, box in self._boxes.items() if phone not in self._guests}
            box = self._boxes.pop(min(visitors, key=lambda phone: (bool(visitors[phone].polls), visitors[phone].heard)))
            box.polls.clear()
            box.changed.notify_all()

    def _box_of(self, token: str) -> _Mailbox:
        box = self._boxes.get(phone_id(token))
        if box is None:
            raise RefusedError(HTTPStatus.UNAUTHORIZED)
        if not box.requests.take():
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
        now = time.monotonic()
        self.has_news |= not box.polls and now - box.heard >= SILENCE
        box.heard = now
        return box
