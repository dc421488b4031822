"""How to join, and who has: the part of the lobby that can also be opened during a game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.banter.host_lines import HOST, HostCue
from game.phones.guest_book import MOST_GUESTS, Guest
from game.table.live_game import LiveGame
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.qr_code import qr_picture
from game.ui.art.theme import CREAM, GLASS, GOLD, INK, MINT, MUTED, RED, ROSE
from game.ui.art.tween import Countdown
from game.ui.board.host_panel import host_says
from game.ui.figures.figure import Act
from game.ui.night.game_night import GameNight
from game.ui.scenes.night.joining_help import JoiningHelp, advice
from game.ui.scenes.page import Page
from game.ui.scenes.setup.chairs import Dismissal
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.character_widgets import Cameo, Face, quote
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.paper import FADED_INK, paper

_CARD_WIDTH = 420
_TILES_IN_A_ROW = 4
_TILE_FACES = {1: 120, 2: 120, 3: 80}  # by the number of rows
_OPTIONS_IN_A_ROW = 5
_CROSS = 30
_JOKE_LASTS = 4.0
_HELP_AFTER = 30.0  # seconds with no phone


class GuestPage(Page):
    def __init__(self, app: App, night: GameNight, live_game: LiveGame | None = None) -> None:
        super().__init__(app)
        self.night = night
        self.live_game = live_game
        self._waited = 0.0
        self._joke = ""
        self._joking = Countdown()
        self._guests = len(night.book.guests)

    def entered(self) -> None:
        if self.live_game is None and self.night.is_on_a_network:
            self._have_tod_say(HostCue.LOBBY)

    def update(self, seconds: float) -> bool:
        before = (self._needs_help, bool(self._joking))
        self._waited += seconds
        self._joking.update(seconds)
        if len(self.night.book.guests) > self._guests:
            self.app.sounds.play("chime")
            self._have_tod_say(HostCue.ARRIVAL)
        self._guests = len(self.night.book.guests)
        return before != (self._needs_help, bool(self._joking))

    def layout(self) -> Control:
        room = self._help() if self._needs_help else self._tiles_and_host()
        middle = Row([self._invitation(), room], gap=16, align="fill", grow=1)
        options = self.options()
        slots = [*options, *(Gap() for _ in range(_OPTIONS_IN_A_ROW - len(options)))]
        foot = Row([*slots, Gap(width=8, grow=0), *self.main_buttons()], gap=6)
        heading = self.say("night.heading")
        if self.app.canvas.is_compact:  # the QR code must show without scrolling
            return Column([self.header(heading), middle, *self.tabs(), foot], gap=10)
        return Column([self.header(heading, *self.tabs()), middle, foot], gap=10)

    def tabs(self) -> list[Control]:
        return []

    def options(self) -> list[Control]:
        book = self.night.book
        lock = self.small_button(
            self.say("night.unlock") if book.locked else self.say("night.lock"), self._flip_lock, "lock"
        )
        lock.style = MAIN if book.locked else PLAIN
        lock.meaning = book.locked
        help_popup = partial(JoiningHelp, self.app, self.night)
        buttons = [lock, self.small_button(self.say("night.help.button"), lambda: self.app.push(help_popup()), "help")]
        return [
            *buttons,
            *([self.small_button(self.say("night.forgive"), self._let_back_in, "forgive")] if book.turned_away else []),
        ]

    def main_buttons(self) -> list[Control]:
        return []

    def other_tiles(self, face: float) -> list[Control]:
        return []

    def count_of_other_tiles(self) -> int:
        return 0

    def is_watching(self, guest: Guest) -> bool:
        seats = self.live_game.seats if self.live_game else ()
        return bool(seats) and guest.name.casefold() not in (seat.name.casefold() for seat in seats)

    def news(self) -> str:
        """What Tod has to say about the room."""
        return self.say("night.news.locked") if self.night.book.locked else self.say("night.news.late")

    def small_button(self, words: str, action: Handler, name: str) -> Button:
        return Button(words, action, name=name, size=18, height=46, grow=1)

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(guest.name for guest in self.night.book.guests)
        super().draw(canvas)

    def tile(self, picture: Control, name: str, note: Control, cross: Dismissal) -> Control:
        cross.width = cross.height = _CROSS
        cross.spoken = self.say("narrator.remove", who=name)
        top = Row([Gap(width=_CROSS, grow=0), Gap(), picture, Gap(), cross], gap=0, align="start")
        rows = [top, Label(self.say.name(name), 24, CREAM, Font.DISPLAY, anchor="center", height=28), note]
        return Plate(Column(rows, gap=3), fill=GLASS, radius=18, margin=(6, 6), grow=1, announced=True)

    @property
    def _needs_help(self) -> bool:
        night = self.night
        nobody = not (night.anybody_came or night.book.guests or self.live_game)
        return nobody and (self._waited > _HELP_AFTER or not night.is_on_a_network)

    def _have_tod_say(self, cue: HostCue) -> None:
        """His joke takes the place of the news for a while. Guests who come together get one between them."""
        if not self._joking:
            self._joke = host_says(self.app, cue)
            self._joking.start(_JOKE_LASTS)

    def _invitation(self) -> Control:
        def draw(canvas: Canvas, rect: FRect) -> None:
            canvas.put(qr_picture(self.night.invitation, canvas.px(min(rect.size))), rect.center)

        say = self.say
        night = self.night
        rows = [
            Label(say("night.scan"), 28, RED, Font.DISPLAY, anchor="center"),
            Drawing(draw, grow=1, least=(200, 200)),
            Label(say("night.or_type"), 19, FADED_INK, anchor="center"),
            Label(night.address_to_type, 34, INK, Font.BOLD, anchor="center"),
            Row(
                [Gap(), Label(say("night.code"), 19, FADED_INK), Label(night.stored.code, 46, INK, Font.DISPLAY), Gap()]
            ),
        ]
        return paper(Column(rows, gap=2), _CARD_WIDTH)

    def _help(self) -> Control:
        heading = Label(self.say("night.help.heading"), 34, GOLD, Font.DISPLAY)
        return Plate(Column([Gap(), heading, advice(self.app, self.night), Gap()]), fill=GLASS, margin=(30, 10), grow=1)

    def _tiles_and_host(self) -> Control:
        guests = self.night.book.guests
        count = min(MOST_GUESTS, len(guests) + self.count_of_other_tiles())
        face = _TILE_FACES.get(-(-count // _TILES_IN_A_ROW), 0)
        tiles = [*(self._guest_tile(guest, face) for guest in guests), *self.other_tiles(face)][:count]
        rows = [_row(tiles[first : first + _TILES_IN_A_ROW]) for first in range(0, count, _TILES_IN_A_ROW)]
        tall = {0: 400, 1: 330, 2: 190}.get(len(rows), 110)
        tod = Cameo(HOST, Act.GLOATING if self._joking else Act.TALKING, shown=0.8, width=tall * 0.95, height=tall)
        host = Row(
            [tod, quote(self._joke if self._joking else self.news(), 26 if len(rows) < 3 else 21, grow=1)], gap=20
        )
        return Column([*rows, Gap(), host], gap=8, grow=1)

    def _guest_tile(self, guest: Guest, face: float) -> Control:
        say = self.say
        missing = self.night.is_missing(guest)
        note = say("night.tag.at_the_screen") if guest.at_the_screen else say("night.tag.on_a_phone")
        note = say("night.tag.missing") if missing else say("night.tag.watching") if self.is_watching(guest) else note
        cross = Dismissal(partial(self._remove, guest), name=f"remove.{guest.name}", meaning=guest.name)
        colour = ROSE if missing else MUTED if guest.at_the_screen else MINT
        return self.tile(Face(guest.look, face), guest.name, Label(note, 17, colour, anchor="center"), cross)

    def _remove(self, guest: Guest) -> None:
        """In the middle of a game the computer takes over their hand, unless they were the last person in it."""
        game = self.live_game
        if game and not game.finished:
            for seat in game.present:
                if self.night.book.named(game.seats[seat].name) is guest:
                    game.set_away(seat, True)
        self.night.book.remove(guest, for_good=True)
        self.night.guests_changed()

    def _flip_lock(self) -> None:
        self.night.book.locked = not self.night.book.locked
        self.night.guests_changed()

    def _let_back_in(self) -> None:
        self.night.book.turned_away = []
        self.night.guests_changed()


def _row(tiles: Sequence[Control]) -> Control:
    return Row([*tiles, *(Gap() for _ in range(_TILES_IN_A_ROW - len(tiles)))], gap=8, align="fill")
