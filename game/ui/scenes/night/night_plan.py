"""The next table of a game night, as the lobby sets it. Its people are whoever has joined."""

from msgspec.structs import replace

from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.setup.guest_list import people_at, table_of
from game.setup.night_seating import seat_guests
from game.setup.seating import SeatSetups, anyone, with_setup, without_seat
from game.storage.settings import SeatSetup, TableSetup
from game.table.live_game import LiveGame
from game.table.seats import PERSON
from game.ui.app.application import App
from game.ui.night.game_night import GameNight
from game.ui.scenes.setup.seating_plan import SeatingPlan


def with_the_guests(night: GameNight, game: str, table: TableSetup) -> TableSetup:
    guests = [SeatSetup(PERSON, guest.name, guest.look) for guest in night.book.guests]
    return replace(table, setups=seat_guests(table.setups, guests, GAMES[game].fewest_seats))


class NightPlan(SeatingPlan):
    """It is stored with the night, so the tables of the menu's tiles stay as they were."""

    def __init__(self, app: App, night: GameNight, after: LiveGame | None) -> None:
        super().__init__(app)
        self._night = night
        if after and not after.scoreboard.knockout.deal:  # which would forget the short deal and the match
            night.stored.game, night.stored.table = table_of(after)
        self.game = night.stored.game
        self.last_standing = night.stored.table.night.last_standing

    @property
    def table(self) -> TableSetup:
        return with_the_guests(self._night, self.game, self._night.stored.table)

    @property
    def rivals(self) -> SeatSetups:
        return tuple(setup for setup in self.setups if setup.player != PERSON)

    def choose_game(self, game: str) -> None:
        self.game = self._night.stored.game = game
        self._change()

    def add_rival(self) -> None:
        self._set_rivals((*self.rivals, anyone(self.rivals)))

    def remove_rival(self, index: int) -> None:
        self._set_rivals(without_seat(self.rivals, index))

    def step_level(self, index: int) -> None:
        rival = self.rivals[index]
        levels = list(LEVELS)
        level = levels[(levels.index(rival.player) + 1) % len(levels)]
        self._set_rivals(with_setup(self.rivals, index, replace(rival, player=level)))

    def _set_rivals(self, rivals: SeatSetups) -> None:
        self._change(setups=(*people_at(self._night.stored.table.setups), *rivals))

    def _change(self, **changes: object) -> None:
        self._night.stored.table = replace(self._night.stored.table, **changes)
        self.last_standing = self._night.stored.table.night.last_standing
        self._night.guests_changed()
