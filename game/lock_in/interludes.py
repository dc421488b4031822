"""The scenes between tables, as assets/lock_in.toml writes them."""

from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.lock_in.night_code import NightCode
from game.resources import read_toml
from game.storage.lock_in_progress import LockInNight


class Outcome(Struct, frozen=True, forbid_unknown_fields=True):
    """What a choice does. The screen words it from these, so that it always says what happens."""

    lives: int = 0
    tab: int = 0
    cards: int = 0  # for the person, at the next table
    gain: bool = False  # one of the host's things
    lose: bool = False  # the trophy that has been carried longest
    tells: int = 0  # of so many rivals
    forget: bool = False  # the rivals forget how the person has played
    new_cheat: bool = False
    disarm: bool = False  # Tod loses his trophies, but not his cheat


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    reply: str
    outcome: Outcome = Outcome()
    # For a gamble, what is said and done the other half of the time:
    or_reply: str = ""
    or_outcome: Outcome = Outcome()


class SceneLine(NamedTuple):
    speaker: str
    act: str
    words: str


class Interlude(Struct, frozen=True, forbid_unknown_fields=True):
    host: str
    lines: tuple[SceneLine, ...]
    answers: dict[str, Answer]
    story: str


@cache
def interludes() -> dict[str, Interlude]:
    return msgspec.convert(read_toml("lock_in.toml")["scenes"], dict[str, Interlude])


def draw_scene(code: NightCode, night: LockInNight) -> str:
    """One that has not been seen tonight. A regular who has not had one comes first."""
    scenes = interludes()
    hosted = [scenes[each].host for each in night.scenes]
    order = code.dice("scenes").sample(list(scenes), len(scenes))
    fresh = (each for each in order if each not in night.scenes and scenes[each].host in (*night.regulars, "tod"))
    return min(fresh, key=lambda each: hosted.count(scenes[each].host), default="")
