"""Seating people round a table before the deal."""

from enum import auto

from msgspec.structs import replace

from game.ai.cast import CAST, NAMES
from game.engine.reasons import Cause, Reason
from game.engine.rules import MOST_SEATS
from game.storage.settings import Place
from game.table.seats import PERSON

Places = tuple[Place, ...]

FRIEND = Place(PERSON)


class NoRoom(Cause):
    TABLE_FULL = auto()
    ALREADY_SEATED = auto()
    TOO_FEW = auto()


def regular(character: str) -> Place:
    return Place(CAST[character].level, character=character)


def anyone(places: Places) -> Place:
    """An opponent left to chance, at the level of the last such."""
    return Place(next((place.player for place in reversed(places) if is_anyone(place)), "easy"))


def is_anyone(place: Place) -> bool:
    return place.player != PERSON and not place.character


def chair_of(places: Places, character: str) -> int | None:
    """Where that opponent sits. A person who only wears their face does not count."""
    opponents = (index for index, place in enumerate(places) if place.player != PERSON)
    return next((index for index in opponents if character and places[index].character == character), None)


def chair_for(places: Places, newcomer: Place) -> int | Reason:
    """Somebody in particular takes over from the first opponent left to chance. Otherwise a chair is pulled up."""
    if chair_of(places, newcomer.character) is not None:
        return NoRoom.ALREADY_SEATED(name=NAMES[newcomer.character])
    spare = [index for index, place in enumerate(places) if is_anyone(place) and not is_anyone(newcomer)]
    if spare:
        return spare[0]
    return len(places) if len(places) < MOST_SEATS else NoRoom.TABLE_FULL()


def seated(places: Places, newcomer: Place, chair: int) -> Places:
    """One who has a chair already changes places. One whose face a person wears takes it back."""
    if (before := chair_of(places, newcomer.character)) is not None:
        return with_place(with_place(places, before, places[chair]), chair, places[before])
    others = (replace(place, character="") if place.character == newcomer.character else place for place in places)
    return with_place(tuple(others), chair, newcomer)


def with_place(places: Places, chair: int, place: Place) -> Places:
    return (*places[:chair], place, *places[chair + 1 :])


def without_chair(places: Places, chair: int) -> Places:
    return (*places[:chair], *places[chair + 1 :])


def faces_for(places: Places, chair: int) -> list[str]:
    """Those that nobody else has."""
    taken = {place.character for place in without_chair(places, chair)}
    return [character for character in CAST if character not in taken]
