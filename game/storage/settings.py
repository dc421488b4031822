"""The player's settings, and the table that each game was last played at."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.storage.files import DamagedError, StorageError, read_json, set_aside, write_whole

FORMAT = 1

Clocks = Literal["normal", "longer", "untimed"]


class Key(Struct, frozen=True):
    scancode: int
    label: str


class Place(Struct, frozen=True, omit_defaults=True):
    """A seat, as it is set up."""

    player: str
    name: str = ""
    character: str = ""  # the opponent, or a person's face; empty leaves it to chance
    buzzer: Key | None = None


class Customs(Struct, frozen=True):
    """How a table spends its night."""

    match: Literal[1, 3, 5] = 1  # the wins that it takes
    party: Literal["off", "sips", "dares"] = "off"
    tod_aloud: bool = False


class LastTable(Struct, frozen=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=8)] = (Place("you"), *[Place("easy")] * 3)
    options: dict[str, bool] = {}
    customs: Customs = Customs()


Volume = Annotated[int, Meta(ge=0, le=10)]


class Settings(Struct):
    format: int = FORMAT
    tables: dict[str, LastTable] = {}
    clocks: Clocks = "normal"
    speed: Annotated[float, Meta(ge=0.25, le=10)] = 1.0
    muted: bool = False
    effects_volume: Volume = 8
    room_volume: Volume = 5
    family: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    four_colour: bool = False
    full_screen: bool = False
    window: tuple[int, int] = (1280, 800)
    keys: dict[str, Key] = {}  # only those that differ from the defaults
    has_missed_tod: bool = False
    forgotten_until: dict[str, str] = {}  # for each person, the last game that the opponents were made to forget


class SettingsFile:
    """Loads at once. What cannot be understood is never overwritten; `warning` says what became of it."""

    def __init__(self, path: Path) -> None:
        self.settings = Settings()
        self.warning: str | None = None
        self._path: Path | None = path
        try:
            if path.exists():
                self._load(path)
        except (StorageError, OSError) as error:
            self._leave_alone(f"Your settings were not loaded: {error}.")
        self._as_stored = msgspec.to_builtins(self.settings)

    def save(self) -> None:
        """Store what has changed here, over whatever another copy of the game has stored meanwhile."""
        if self._path and (latest := SettingsFile(self._path))._path:
            now = msgspec.to_builtins(self.settings)
            changes = {name: value for name, value in now.items() if value != self._as_stored[name]}
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(latest._as_stored | changes)) + b"\n")
            self._as_stored = now

    def _load(self, path: Path) -> None:
        try:
            raw = read_json(path)
            if isinstance(raw, dict) and isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
                self._leave_alone("Your settings are from a newer version of the game, so they are left untouched.")
            else:
                self.settings = msgspec.convert(raw, Settings)
        except (DamagedError, msgspec.ValidationError) as error:
            kept = set_aside(path)
            self.warning = f"Your settings were damaged ({error}) and are set aside as {kept.name}."

    def _leave_alone(self, warning: str) -> None:
        self._path, self.warning = None, warning
