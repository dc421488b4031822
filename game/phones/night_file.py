"""What is stored of a game night, so that the same phones come back after a restart. No record holds any of it."""

import secrets
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.rules import MOST_SEATS
from game.phones.guest_book import GuestBook
from game.storage import background, timestamps
from game.storage.file_errors import FileNotice, StorageError
from game.storage.files import home, write_whole
from game.storage.json_files import read_json
from game.storage.salvage import Text, salvage
from game.storage.settings import SeatSetup, TableSetup

_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"  # with no vowel, a code spells nothing. The font's Q looks like an O
_CODE_LENGTH = 5


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


class StoredNight(Struct):
    format: Literal[1] = 1
    game: Text = "psycho"
    table: TableSetup = TableSetup(setups=())  # the options, and the opponents
    secret: Annotated[str, Meta(pattern=r"\A[0-9a-f]{20}\Z")] = field(default_factory=partial(secrets.token_hex, 10))
    code: Annotated[str, Meta(pattern=r"\A[A-Z]{5}\Z")] = field(default_factory=_new_code)
    host: Annotated[str, Meta(pattern=r"\A[0-9a-f.:]*\Z")] = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    public_url: Text = ""
    book: GuestBook = field(default_factory=GuestBook)
    after_evening: Text = ""  # the settings' `evening_ended` when this night began
    used: Text = ""  # a timestamp

    def is_still_on(self, evening_ended: str) -> bool:
        recent = timestamps.is_stamp(self.used) and (
            abs(timestamps.time_of(timestamps.now()) - timestamps.time_of(self.used)) < timestamps.LONGEST_BREAK
        )
        return recent and self.after_evening == evening_ended

    def begun_again(self, evening_ended: str) -> "StoredNight":
        """The same game and options, with a new secret and no guests."""
        return StoredNight(game=self.game, table=self.table, after_evening=evening_ended)


def night_path() -> Path:
    return home() / "game-night.json"


def read_night() -> StoredNight:
    """Reads the disk. What cannot be read is left at its default, which at worst means scanning again."""
    try:
        raw = read_json(night_path()) if night_path().exists() else {}
    except StorageError as error:
        background.notices.append(FileNotice.CANNOT_OPEN(path=night_path().name, cause=error.reason))
        raw = {}
    night, _ = salvage(raw if isinstance(raw, dict) else {}, StoredNight)
    night.game = night.game if night.game in GAMES else StoredNight().game
    rivals = [SeatSetup(setup.player) for setup in night.table.setups if setup.player in LEVELS]
    night.table = replace(night.table, setups=tuple(rivals[:MOST_SEATS]))
    stored = night.book.guests
    night.book.guests = []
    for guest in stored:
        if not night.book.why_not_join(guest.name):
            night.book.add(guest)
    return night


def store_night(night: StoredNight) -> None:
    night.used = timestamps.now()
    background.later(partial(write_whole, night_path(), msgspec.json.encode(night)))
