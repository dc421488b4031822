"""What a phone is shown before it has joined, and how it joins or gets a seat back."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.reasons import Reason
from game.phones.guest_book import Guest, GuestBook, NoEntry
from game.phones.requests import PhoneIntent
from game.phones.snapshots import PhoneButton, Snapshot
from game.setup.players import Players
from game.table.guest_looks import is_look
from game.table.seats import clean_name
from game.ui.text.catalogue import TextCatalogue

_CLAIM_LASTS = 60.0  # seconds
_QUIET_AFTER_A_NO = 20.0  # for everybody, since a claim pauses the game and a new token costs nothing


class SeatClaim(NamedTuple):
    """A new phone says that it is a guest's. Only the room can tell."""

    phone: str
    guest: Guest
    made: float


class Admission:
    def __init__(
        self, book: GuestBook, players: Players, say: TextCatalogue, is_missing: Callable[[Guest], bool]
    ) -> None:
        self._book = book
        self._players = players
        self._say = say
        self._is_missing = is_missing
        self._claim: SeatClaim | None = None
        self._quiet_until = 0.0

    @property
    def claim(self) -> SeatClaim | None:
        return self._claim if self._claim and time.monotonic() - self._claim.made < _CLAIM_LASTS else None

    def join(self, phone: str, intent: PhoneIntent, names_in_use: Sequence[str]) -> Reason | None:
        """The name of a guest who has a phone makes a claim to their seat."""
        book = self._book
        namesake = book.named(clean_name(intent.value))
        if phone in book.turned_away:
            return NoEntry.TURNED_AWAY()
        if book.locked and not (namesake and self._is_missing(namesake)):
            return NoEntry.TABLE_LOCKED()
        if namesake and not namesake.at_the_screen:
            if self.claim or time.monotonic() < self._quiet_until:
                return NoEntry.ROOM_IS_BUSY()
            self._claim = SeatClaim(phone, namesake, time.monotonic())
            return None
        if refusal := book.why_not_join(intent.value, names_in_use):
            return refusal
        chosen = intent.look if is_look(intent.look) else ""
        look = chosen or self._players.look_of(clean_name(intent.value)) or book.look_for(phone)
        book.add(Guest(intent.value, look, phone=phone))
        return None

    def answer(self, claim: SeatClaim, granted: bool) -> None:
        """Once it is granted, the old phone is nobody's."""
        self._claim = None
        self._quiet_until = 0.0 if granted else time.monotonic() + _QUIET_AFTER_A_NO
        if granted and not self._book.holder_of(claim.phone):
            claim.guest.phone = claim.phone

    def snapshot(self, phone: str) -> Snapshot:
        say = self._say
        book = self._book
        if phone in book.turned_away:
            return Snapshot("waiting", say.reason(NoEntry.TURNED_AWAY()), (say("phone.join.ask_the_host"),))
        if (claim := self.claim) and claim.phone == phone:
            return Snapshot("waiting", say("phone.join.asking"), (say("phone.join.claimed", who=claim.guest.name),))
        names = [guest.name for guest in book.guests]
        note = (
            say.reason(NoEntry.TABLE_LOCKED())
            if book.locked
            else say("phone.join.company", names=names, count=len(names))
        )
        missing = [guest.name for guest in book.guests if self._is_missing(guest)]
        returns = tuple(PhoneButton("return", say("phone.join.i_am", who=name), value=name) for name in missing)
        return Snapshot("join", "", (note,), buttons=returns, look=book.look_for(phone))
