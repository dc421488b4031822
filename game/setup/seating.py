"""Seating people round a table before the deal."""

from enum import auto

from msgspec.structs import replace

from game.ai.characters import CAST, NAMES
from game.engine.reasons import Cause, Reason
from game.engine.rules import MOST_SEATS
from game.storage.settings import SeatSetup
from game.table.seats import PERSON

SeatSetups = tuple[SeatSetup, ...]

FRIEND = SeatSetup(PERSON)


class NoRoom(Cause):
    TABLE_FULL = auto()
    ALREADY_SEATED = auto()
    TOO_FEW = auto()


def regular(character: str) -> SeatSetup:
    return SeatSetup(CAST[character].level, character=character)


def anyone(setups: SeatSetups) -> SeatSetup:
    """An opponent left to chance, at the level of the last one that is."""
    return SeatSetup(next((setup.player for setup in reversed(setups) if is_anyone(setup)), "easy"))


def is_anyone(setup: SeatSetup) -> bool:
    return setup.player != PERSON and not setup.character


def index_of(setups: SeatSetups, character: str) -> int | None:
    """The seat of that opponent. A person who only wears their face does not count."""
    opponents = (index for index, setup in enumerate(setups) if setup.player != PERSON)
    return next((index for index in opponents if character and setups[index].character == character), None)


def index_for(setups: SeatSetups, newcomer: SeatSetup) -> int | Reason:
    """A friend or a character replaces the first opponent left to chance. Otherwise a seat is added."""
    if index_of(setups, newcomer.character) is not None:
        return NoRoom.ALREADY_SEATED(name=NAMES[newcomer.character])
    spare = [index for index, setup in enumerate(setups) if is_anyone(setup) and not is_anyone(newcomer)]
    if spare:
        return spare[0]
    return len(setups) if len(setups) < MOST_SEATS else NoRoom.TABLE_FULL()


def seated(setups: SeatSetups, newcomer: SeatSetup, index: int) -> SeatSetups:
    """A character who is already seated swaps seats. A person who wore the newcomer's face loses it."""
    if (before := index_of(setups, newcomer.character)) is not None:
        return with_setup(with_setup(setups, before, setups[index]), index, setups[before])
    others = (replace(setup, character="") if setup.character == newcomer.character else setup for setup in setups)
    return with_setup(tuple(others), index, newcomer)


def with_setup(setups: SeatSetups, index: int, setup: SeatSetup) -> SeatSetups:
    return (*setups[:index], setup, *setups[index + 1 :])


def without_seat(setups: SeatSetups, index: int) -> SeatSetups:
    return (*setups[:index], *setups[index + 1 :])


def faces_for(setups: SeatSetups, index: int) -> list[str]:
    """The faces that no other seat has."""
    taken = {setup.character for setup in without_seat(setups, index)}
    return [character for character in CAST if character not in taken]
