"""Who is at a game night, which phone is whose, and who may join."""

from collections.abc import Iterable
from enum import auto

from msgspec import Struct

from game.engine.reasons import Cause, Reason
from game.storage.salvage import Text
from game.table.guest_looks import is_look, look_for
from game.table.seats import clean_name, is_no_name

MOST_GUESTS = 12  # those without a seat watch, and take turns
_MOST_TURNED_AWAY = 100


class NoEntry(Cause):
    NO_NAME = auto()
    NAME_TAKEN = auto()
    TABLE_LOCKED = auto()
    ROOM_FULL = auto()
    TURNED_AWAY = auto()
    ROOM_IS_BUSY = auto()


class Guest(Struct):
    name: Text
    look: Text = ""
    at_the_screen: bool = False
    phone: Text = ""  # its id. It is empty at the screen, and for a seat whose phone is not known


class GuestBook(Struct):
    guests: list[Guest] = []  # in the order of joining
    locked: bool = False
    turned_away: list[Text] = []  # phones

    @property
    def phones(self) -> list[str]:
        return [guest.phone for guest in self.guests if guest.phone]

    def holder_of(self, phone: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.phone == phone), None)

    def named(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.name.casefold() == name.casefold()), None)

    def why_not_join(self, typed: str, names_in_use: Iterable[str] = ()) -> Reason | None:
        name = clean_name(typed)
        if not name:
            return NoEntry.NO_NAME()
        if self.named(name) or is_no_name(name) or name.casefold() in map(str.casefold, names_in_use):
            return NoEntry.NAME_TAKEN(name=name)
        return NoEntry.ROOM_FULL(most=MOST_GUESTS) if len(self.guests) >= MOST_GUESTS else None

    def add(self, guest: Guest) -> None:
        guest.name = clean_name(guest.name)
        guest.look = guest.look if is_look(guest.look) else self.look_for(guest.name)
        self.guests.append(guest)

    def remove(self, guest: Guest, for_good: bool) -> None:
        self.guests.remove(guest)
        if for_good and guest.phone:
            self.turned_away = [*self.turned_away, guest.phone][-_MOST_TURNED_AWAY:]

    def look_for(self, name: str) -> str:
        return look_for(name, [guest.look for guest in self.guests])
