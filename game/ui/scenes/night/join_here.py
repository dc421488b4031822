"""Joining a game night without a phone."""

from functools import partial

from game.engine.reasons import Reason
from game.phones.guest_book import Guest
from game.table.seats import LONGEST_NAME, clean_name, default_name
from game.ui.app.application import App
from game.ui.art.theme import MUTED
from game.ui.night.game_night import GameNight
from game.ui.popups.choose_look import ChooseLook
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.popups.popup import Popup
from game.ui.scenes.night.night_flow import seat_of
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.text_field import TextField


class JoinHere(Popup):
    width = 680.0

    def __init__(self, app: App, night: GameNight, pad: int | None) -> None:
        """A `pad` that asked becomes the newcomer's own."""
        super().__init__(app)
        self._night = night
        self._pad = pad
        self._typed = ""
        self._chosen_look = ""
        self.tree.focus = "name"

    def heading(self) -> str:
        return self.say("night.here.heading")

    def body(self) -> Control:
        field = TextField(
            self._typed, self.say.name(self._name), self._type, LONGEST_NAME, name="name", enter=self._sit_down
        )
        field.open_keyboard = partial(open_keyboard, self.app)
        about = Paragraph(self.say("night.here.about"), 19, MUTED)
        change = Button(self.say("night.here.look"), self._choose_look, name="look", size=18, height=42)
        return Row([Column([Face(self._look, 140), change], gap=4), Column([field, about], grow=1)], gap=20)

    def footer(self) -> Control:
        refusal = self._night.book.why_not_join(self._name, self._night.reserved_names())
        sit = Button(self.say("phone.page.sit_down"), self._sit_down, MAIN, name="sit", refusal=refusal, grow=1)
        return Row([self.back_button(), sit])

    @property
    def _name(self) -> str:
        book = self._night.book
        defaults = (default_name(number, alone=False) for number in range(len(book.guests) + 1, 99))
        return clean_name(self._typed) or next(name for name in defaults if not book.named(name))

    @property
    def _look(self) -> str:
        return self._chosen_look or self.app.players.look_of(self._name) or self._night.book.look_for("")

    def _choose_look(self) -> None:
        self.app.push(ChooseLook(self.app, self._name, self._look, partial(setattr, self, "_chosen_look")))

    def _type(self, text: str) -> None:
        self._typed = text

    def _sit_down(self) -> Reason | None:
        book = self._night.book
        if refusal := book.why_not_join(self._name, self._night.reserved_names()):
            return refusal
        book.add(guest := Guest(self._name, self._look, at_the_screen=True))
        self._night.guests_changed()
        if self._pad is not None:
            self.app.pads.give(self._pad, seat_of(self.app, guest))
        self.back()
        return None
