"""Starting a game night's server, and moving it to another address."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.errors import GameError
from game.phones.addresses import Serving, listen, private_addresses
from game.phones.night_file import StoredNight, read_night
from game.storage import background
from game.ui.app.application import App
from game.ui.art.qr_code import qr_modules
from game.ui.night.game_night import GameNight
from game.ui.scenes.night.seat_claim import SeatClaimPopup


def open_night(app: App, then: Callable[[GameNight], object], at: Serving | None = None, resume: bool = False) -> None:
    """A night that has not ended goes on, with its address, secret and guests. One `at` a given place is always new.

    To `resume` a game, it goes on however long ago it was left.
    """
    ended = app.settings.evening_ended

    def start() -> GameNight | None:
        stored = read_night()
        goes_on = stored.is_still_on(ended) or (resume and stored.after_evening == ended)
        stored = stored if goes_on and not at else stored.begun_again(ended)
        try:
            serving = at or _as_before(stored)
        except GameError as error:
            background.notices.append(error.reason)
            return None
        night = GameNight(stored, app.settings, app.players, app.say)
        _serve(night, serving)
        return night

    def started(night: GameNight | None) -> None:
        if night:
            app.night = night
            night.ask_the_room = lambda claim: app.push(SeatClaimPopup(app, night, claim))
            night.guests_changed()
            then(night)
            background.later(night.prepare_for_phones)

    app.loader.read(start, started)


def try_another_address(app: App, night: GameNight) -> None:
    """Move to the next of this computer's addresses. Phones that had joined must scan again."""

    def move() -> bool:
        addresses = private_addresses()
        here = night.stored.host
        following = addresses[(addresses.index(here) + 1) % len(addresses)] if here in addresses else addresses[0]
        if following == here:
            return False
        try:
            _serve(night, Serving(listen(following)))
        except GameError as error:
            background.notices.append(error.reason)
        return True

    def moved(there_was_another: bool) -> None:
        night.guests_changed()
        if not there_was_another:
            app.notify(app.say("night.help.only_address"))

    app.loader.read(move, moved)


def _as_before(stored: StoredNight) -> Serving:
    if stored.host:
        with suppress(GameError):  # the computer is on another network now, or the port is taken
            return Serving(listen(stored.host, stored.port), stored.public_url)
    return Serving(listen())


def _serve(night: GameNight, serving: Serving) -> None:
    night.serve(*serving)
    qr_modules(night.invitation)
