"""The scenes between tables, as assets/lock_in.toml writes them, and which of them can be had."""

from enum import auto
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.ai.characters import TOD
from game.engine.reasons import Cause, Reason
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS, ids_of
from game.lock_in.night_code import NightCode
from game.lock_in.tiers import most_lives
from game.lock_in.trophy_pool import things_of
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


class CannotChoose(Cause):
    LAST_LIFE = auto()
    LIVES_FULL = auto()
    NO_TROPHY = auto()
    NO_TAB = auto()
    HAS_THEM_ALL = auto()
    TOD_IS_DISARMED = auto()


def gift(code: NightCode, night: LockInNight, scene: str) -> str:
    """The host's thing that a scene gives, or "" if the person has them all. One for Tod's game comes first."""
    things = things_of(interludes()[scene].host)
    order = code.dice("gift", scene).sample(things, len(things))
    order.sort(key=lambda each: night.last_table.game not in TWISTS[each].games)
    return next((each for each in order if each not in night.trophies), "")


def why_not_answer(code: NightCode, night: LockInNight, scene: str, answer: Answer) -> Reason | None:
    for outcome in (answer.outcome, answer.or_outcome):
        refusals = {
            CannotChoose.LAST_LIFE: night.lives + outcome.lives < 1,
            CannotChoose.LIVES_FULL: outcome.lives > 0 and night.lives >= most_lives(code.tier),
            CannotChoose.NO_TROPHY: outcome.lose and not night.trophies,
            CannotChoose.NO_TAB: night.tab + outcome.tab < 0,
            CannotChoose.HAS_THEM_ALL: outcome.gain and not gift(code, night, scene),
            CannotChoose.TOD_IS_DISARMED: outcome.disarm and len(night.last_table.rivals[0].trophies) < 2,
        }
        if cause := next((cause for cause, applies in refusals.items() if applies), None):
            return cause()
    return None


def draw_scene(code: NightCode, night: LockInNight) -> str:
    """One that is new tonight, and has two answers that can be given.

    One whose gift is of no use against Tod comes last, since it is hardly a choice. Then a new host comes first.
    """
    scenes = interludes()

    def fits(name: str) -> bool:
        scene = scenes[name]
        choices = sum(not why_not_answer(code, night, name, each) for each in scene.answers.values())
        return name not in night.scenes and scene.host in (*night.regulars, TOD) and choices > 1

    def gives_little(name: str) -> bool:
        gives = any(each.outcome.gain for each in scenes[name].answers.values())
        return gives and gift(code, night, name) not in ids_of(TwistKind.TROPHY, night.last_table.game)

    hosted = [scenes[each].host for each in night.scenes]
    order = code.dice("scenes").sample(list(scenes), len(scenes))
    return min(filter(fits, order), key=lambda each: (gives_little(each), hosted.count(scenes[each].host)), default="")
