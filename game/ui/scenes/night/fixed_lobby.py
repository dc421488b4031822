"""The lobby of `play --seats phone`: the seats are given, and the game starts once phones have filled them."""

from collections.abc import Callable, Sequence

from game.phones.guest_book import Guest
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.night.game_night import GameNight
from game.ui.night.waiting_phones import WaitingPhones
from game.ui.scenes.night.guest_page import GuestPage
from game.ui.scenes.night.night_flow import seat_of


class FixedLobby(GuestPage):
    def __init__(
        self, app: App, night: GameNight, game: str, seats: Sequence[Seat], start: Callable[[list[Seat]], object]
    ) -> None:
        super().__init__(app, night)
        self._game = game
        self._seats = seats
        self._start = start
        self._started = False
        night.reserved_names = lambda: [seat.name for seat in seats if not seat.phone]
        self.phone_screen = WaitingPhones(night, self.say, self._message)

    @property
    def _empty_seats(self) -> int:
        return max(0, sum(seat.phone for seat in self._seats) - len(self.night.book.guests))

    def scenery(self) -> str:
        return self._game

    def news(self) -> str:
        return self.say("night.empty_seats", count=self._empty_seats)

    def update(self, seconds: float) -> bool:
        if not (self._empty_seats or self._started):
            self._started = True
            guests = iter(self.night.book.guests)
            seats = [seat_of(self.app, next(guests)) if seat.phone else seat for seat in self._seats]
            self.night.add_guests_for(seats)
            self._start(seats)
        return super().update(seconds)

    def _message(self, guest: Guest) -> list[str]:
        return [self.say("phone.lobby.heading", who=guest.name), self.news()]
