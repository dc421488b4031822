"""Seating people round a table before the deal."""

from enum import auto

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
    """The seat of that opponent, or None if they are not at the table."""
    characters = [setup.character for setup in setups]
    return characters.index(character) if character in CAST and character in characters else None


def index_for(setups: SeatSetups, newcomer: SeatSetup) -> int | Reason:
    """The newcomer's seat. A friend or a character replaces the first opponent left to chance, or else is added."""
    if index_of(setups, newcomer.character) is not None:
        return NoRoom.ALREADY_SEATED(name=NAMES[newcomer.character])
    spare = [index for index, setup in enumerate(setups) if is_anyone(setup) and not is_anyone(newcomer)]
    if spare:
        return spare[0]
    return len(setups) if len(setups) < MOST_SEATS else NoRoom.TABLE_FULL()


def seated(setups: SeatSetups, newcomer: SeatSetup, index: int) -> SeatSetups:
    """The seats with the newcomer at `index`. A character who is already seated swaps seats."""
    if (before := index_of(setups, newcomer.character)) is not None:
        return with_setup(with_setup(setups, before, setups[index]), index, setups[before])
    return with_setup(setups, index, newcomer)


def with_setup(setups: SeatSetups, index: int, setup: SeatSetup) -> SeatSetups:
    return (*setups[:index], setup, *setups[index + 1 :])


def without_seat(setups: SeatSetups, index: int) -> SeatSetups:
    return (*setups[:index], *setups[index + 1 :])
