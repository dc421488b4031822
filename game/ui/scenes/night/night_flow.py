"""Dealing for a game night's guests, and going from one of its games to the next."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.history.evening import tonight
from game.phones.guest_book import Guest
from game.setup.guest_list import people_at, table_of
from game.setup.new_game import deal_new_game, with_the_score
from game.storage.record_copy import RecordCopy
from game.storage.settings import SeatSetup, TableSetup
from game.table.live_game import LiveGame
from game.table.seats import PERSON, Seat
from game.ui.app.application import App
from game.ui.modes.mode import TableContext
from game.ui.night.game_night import GameNight
from game.ui.night.waiting_phones import WaitingPhones
from game.ui.scenes.night.night_plan import with_the_guests
from game.ui.scenes.table.game_flow import GameFlow, open_table
from game.ui.scenes.table.game_over import GameOver
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control, flatten

OpenLobby = Callable[[App, GameNight, LiveGame], object]


class NightFlow(GameFlow):
    def __init__(self, app: App, night: GameNight, open_lobby: OpenLobby, remembers: bool = True) -> None:
        super().__init__(app, remembers)
        self.night = night
        self._open_lobby = open_lobby

    def buttons(self, live_game: LiveGame) -> list[Button]:
        words = self.app.say("evening.change") if live_game.between_games else self.app.say("night.guests")
        lobby = Button(words, partial(self._open_lobby, self.app, self.night, live_game), name="guests")
        return [lobby, *(button for button in super().buttons(live_game) if button.name != "change")]

    def rematch(self, live_game: LiveGame) -> None:
        """Late arrivals are dealt in, and leavers are not."""
        game, table = table_of(live_game)
        following = with_the_guests(self.night, game, table)
        if not people_at(following.setups):
            self._open_lobby(self.app, self.night, live_game)
        elif _seating(following) == _seating(table):
            super().rematch(live_game)
        else:
            self.deal(game, following, live_game, live_game.rematch()[1])

    def start_again(self, live_game: LiveGame) -> None:
        self._open_lobby(self.app, self.night, live_game)

    def next_flow(self) -> GameFlow:
        return self

    def game_over(self, table: TableContext, again: Callable[[], None]) -> None:
        self.app.push(NightResult(self, table, again))

    def deal(self, game: str, table: TableSetup, after: LiveGame | None, copies: Sequence[RecordCopy] = ()) -> None:
        """Call this once History has been refreshed. Those at the table that it comes `after` keep their score."""
        app = self.app
        guests = (self.night.book.named(setup.name) if setup.player == PERSON else None for setup in table.setups)
        setups = tuple(
            _setup_of(app, guest) if guest else setup for setup, guest in zip(table.setups, guests, strict=True)
        )
        runner = deal_new_game(
            game, replace(table, setups=setups), app.history, tonight(app.history, app.settings), app.tells
        )
        if after:
            runner.scoreboard = with_the_score(runner, after.seats, after.score_for_the_next_game)
        self.night.guests_changed()
        speed = after.pace.speed if after else None
        open_table(
            app, runner, self, speed=speed, copies=copies, replaces=after.save_of_the_next_game if after else None
        )


class NightResult(GameOver):
    """The next game is dealt when the host says so, or when every phone that is awake has voted for it."""

    def __init__(self, flow: NightFlow, table: TableContext, again: Callable[[], None]) -> None:
        game = table.live_game
        view = table.board.view
        scoreboard = game.scoreboard.after(view)
        super().__init__(flow.app, view, game.revealed(), scoreboard, again, partial(flow.buttons, game))
        self._phones = self.phone_screen = WaitingPhones(flow.night, self.say, self._message, self.playing_again)

    def layout(self) -> Control:
        page = super().layout()
        voters = self._phones.voters
        again = next(each for each in flatten([page]) if each.name == "again")
        if isinstance(again, Button) and voters:
            again.note = self.say("night.votes", votes=len(self._phones.votes & voters), voters=len(voters))
            again.size = 24
            again.height = 66
        return page

    def update(self, seconds: float) -> bool:
        voters = self._phones.voters
        if voters and voters <= self._phones.votes and not self.app.loader.busy:
            self._phones.votes.clear()
            self._rematch()
        return super().update(seconds)

    def _message(self, guest: Guest) -> list[str]:
        needed = self._scoreboard.night.match
        wins = {self._game.seats[seat].name: self._scoreboard.wins.get(seat, 0) for seat in self._order}
        score = (self.say("phone.match", who=name, wins=count, needed=needed) for name, count in wins.items() if count)
        return [self.heading(), *(score if needed > 1 else ())]


def seat_of(app: App, guest: Guest) -> Seat:
    """A guest as a person whom the journal knows, with their look remembered."""
    person = app.players.id_in(SeatSetup(PERSON), guest.name)
    seat = Seat(PERSON, person, guest.name, portrait=guest.look, phone=not guest.at_the_screen)
    if app.players.progress_of(seat).look != guest.look:
        app.players.remember_look(person, guest.look)
        app.save_settings()  # the look is on their stored seats too
    return seat


def _setup_of(app: App, guest: Guest) -> SeatSetup:
    return SeatSetup(PERSON, guest.name, guest.look, person=seat_of(app, guest).id)


def _seating(table: TableSetup) -> list[tuple[str, str, str]]:
    return [(setup.player, setup.name.casefold(), setup.character) for setup in table.setups]
