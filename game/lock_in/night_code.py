"""A night's seed as people type it, such as 1A-7KQ2M: its tier, its pool of trophies, and five letters of chance."""

import re
import unicodedata
from enum import auto
from random import Random
from typing import NamedTuple

from game.engine.errors import GameError
from game.engine.reasons import Cause
from game.lock_in.tiers import TIERS
from game.table import chance

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which leave out those that are mistaken for others
_MISTAKEN = str.maketrans("OIL", "011")
_POOLS = "ABCDEFGH"
_LENGTH = 5
_CODE = re.compile(f"([1-{TIERS}])([{_POOLS}])([{_LETTERS}]{{{_LENGTH}}})")

LAST_POOL = len(_POOLS) - 1


class BadCode(Cause):
    NOT_A_CODE = auto()


class NightCode(NamedTuple):
    tier: int  # from 1
    pool: int  # how many times the pool of trophies has grown
    letters: str

    def __str__(self) -> str:
        return f"{self.tier}{_POOLS[self.pool]}-{self.letters}"

    def seed(self, *purpose: str | int) -> int:
        return chance.derive(0, "lock-in", self.letters, *purpose)

    def dice(self, *purpose: str | int) -> Random:
        return Random(self.seed(*purpose))


def new_code(tier: int, pool: int, seed: int) -> NightCode:
    return NightCode(tier, pool, "".join(Random(seed).choices(_LETTERS, k=_LENGTH)))


def read_code(typed: str) -> NightCode:
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().translate(_MISTAKEN)
    if not (match := _CODE.fullmatch(plain)):
        raise GameError(BadCode.NOT_A_CODE())
    return NightCode(int(match[1]), _POOLS.index(match[2]), match[3])
