"""Reads the characters' lines from assets/lines.toml and assets/lines/."""

import operator
import re
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

from game.ai.characters import CAST
from game.resources import read_toml

_ALWAYS = "any"
_CONDITION = re.compile(r"(\w+)(?:(>=|=)(\d+))?")
_COMMA_IN_A_BLANK = re.compile(r"(\{\w+), ")
_COMPARISONS = {">=": operator.ge, "=": operator.eq}


class Occasion(StrEnum):
    """When a line can be said. docs/banter.md lists who speaks on each occasion, and to whom."""

    GREET = auto()
    CLAIM = auto()
    BLIND = auto()
    PASS = auto()
    SHOW = auto()
    DOUBT = auto()
    VOUCH = auto()
    HOLDING = auto()
    DOUBTED = auto()
    BACKED = auto()
    HEARS_DOUBT = auto()
    HEARS_VOUCH = auto()
    HEARS_HOLDING = auto()
    DOUBTS_SELF = auto()
    BACKS_SELF = auto()
    ABOUT_NOTHING = auto()
    NOTICE = auto()
    ACTED = auto()
    NEARLY_OUT = auto()
    INCREDULOUS = auto()
    WATCHED = auto()
    TRIES_ANOTHER = auto()
    SAW_DUMP = auto()
    HOW_MANY = auto()
    HEEDED = auto()
    GOTCHA = auto()
    CAUGHT = auto()
    WRONG = auto()
    VINDICATED = auto()
    BURIED = auto()
    WARY = auto()
    TILTED = auto()
    MISLED = auto()
    SEES_LIE = auto()
    SEES_WRONG = auto()
    RETORT = auto()
    SPEND = auto()
    ROBBED = auto()
    CATCH = auto()
    FORGOT = auto()
    MAKE_IDLE_TOD = auto()
    MAKE_LATE_TOD = auto()
    MAKE_FALSE_CATCH = auto()
    IDLE_TOD = auto()
    LATE_TOD = auto()
    FALSE_CATCH = auto()
    WIN = auto()
    LOSE = auto()


class Condition(NamedTuple):
    fact: str
    comparison: str
    number: int

    def holds(self, value: int) -> bool:
        return bool(_COMPARISONS[self.comparison](value, self.number))


class BanterLine(NamedTuple):
    text: str
    conditions: tuple[Condition, ...] = ()
    comeback: str = ""  # the reply of the character that the line is said to
    author: str = ""  # the character that the line belongs to, or "" for a shared line

    @property
    def key(self) -> str:
        """A short hash of the text, which identifies the line in heard.json."""
        return _digest(self.text)


Lines = Mapping[Occasion, tuple[BanterLine, ...]]


@cache
def own_lines(character: str) -> Lines:
    return _read(read_toml(f"lines/{character}.toml"), character) if character in CAST else {}


@cache
def shared_lines() -> Lines:
    return _read(read_toml("lines.toml")["anyone"], author="")


def plain_line(occasion: Occasion) -> BanterLine | None:
    text = read_toml("lines.toml")["plain"].get(occasion)
    return BanterLine(text) if text else None


def _read(occasions: Mapping[str, Any], author: str) -> Lines:
    return {Occasion(name): tuple(_read_lines(groups, author)) for name, groups in occasions.items()}


def _read_lines(groups: Mapping[str, list[str | list[str]]], author: str) -> Iterator[BanterLine]:
    for heading, entries in groups.items():
        conditions = () if heading == _ALWAYS else tuple(map(_condition, heading.split()))
        for entry in entries:
            text, comeback = (entry, "") if isinstance(entry, str) else entry
            yield BanterLine(text, conditions, comeback, author)


def _condition(written: str) -> Condition:
    match = _CONDITION.fullmatch(written)
    assert match, f"not a condition: {written}"
    return Condition(match[1], match[2] or ">=", int(match[3] or 1))


@cache
def _digest(text: str) -> str:
    # Stored keys were made from blanks that were spelt with a colon.
    return blake2b(_COMMA_IN_A_BLANK.sub(r"\1:", text).encode(), digest_size=5).hexdigest()
