"""What the phones show between games: a message, who is here, and perhaps a vote."""

from collections.abc import Callable, Hashable, Sequence

from game.engine.reasons import Reason
from game.phones.guest_book import Guest
from game.phones.phone_screen import PhoneScreen
from game.phones.requests import PhoneIntent
from game.phones.snapshots import PhoneButton, PlayerLine, Snapshot
from game.ui.night.game_night import GameNight
from game.ui.text.catalogue import TextCatalogue

Message = Callable[[Guest], Sequence[str]]  # a heading, and any notes


class WaitingPhones(PhoneScreen):
    def __init__(
        self, night: GameNight, say: TextCatalogue, message: Message, vote: Callable[[], str] | None = None
    ) -> None:
        """With `vote`, each phone has a button for playing again, whose label it gives."""
        self.votes: set[str] = set()  # names
        self._night = night
        self._say = say
        self._message = message
        self._vote = vote

    @property
    def voters(self) -> set[str]:
        """The names of the guests whose phones are awake."""
        night = self._night
        return {guest.name for guest in night.book.guests if not (guest.at_the_screen or night.is_missing(guest))}

    def state(self) -> Hashable:
        return tuple(tuple(self._message(guest)) for guest in self._night.book.guests)

    def snapshot(self, guest: Guest) -> Snapshot:
        say = self._say
        heading, *notes = self._message(guest)
        buttons = [PhoneButton("leave", say("phone.leave"))] if self._may_leave(guest) else []
        if self._vote:
            tally = say("night.votes", votes=len(self.votes & self.voters), voters=len(self.voters))
            waits = guest.name in self.votes or self.covered
            buttons.insert(0, PhoneButton("rematch", self._vote(), note=tally, enabled=not waits))
        players = tuple(map(self._line, self._night.book.guests))
        return Snapshot("waiting", heading, tuple(notes), players, tuple(buttons))

    def take(self, guest: Guest, intent: PhoneIntent) -> Reason | None:
        if intent.do == "rematch" and self._vote:
            self.votes.add(guest.name)
        elif intent.do == "leave" and self._may_leave(guest):
            self._night.book.remove(guest, for_good=False)
            self._night.guests_changed()
        return None

    def _may_leave(self, guest: Guest) -> bool:
        return guest.name.casefold() not in map(str.casefold, self._night.reserved_names())

    def _line(self, guest: Guest) -> PlayerLine:
        note = self._say("night.tag.ready") if guest.name in self.votes else ""
        note = self._say("night.tag.missing") if self._night.is_missing(guest) else note
        return PlayerLine(guest.name, guest.look, ", ".join(filter(None, (guest.name, note))), note=note)
