"""Choosing, adding or renaming the person who plays alone."""

from functools import partial
from itertools import islice

from game.engine.reasons import Reason
from game.road.stops import most_stars, total_stars
from game.table.seats import LONGEST_NAME
from game.ui.app.application import App
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row, columns
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.text_field import TextField

_MOST_LISTED = 12  # anybody else can type their name


def who_button(app: App) -> Button:
    label = app.say("road.who.button", who=app.players.current.name)
    return Button(label, lambda: app.push(PlayerChooser(app)), name="who", size=19, height=46, width=170)


class PlayerChooser(Popup):
    width = 780.0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._typed = ""
        self.tree.focus = "name"

    def heading(self) -> str:
        return self.say("road.who.heading")

    def body(self) -> Control:
        say = self.say
        players = self.app.players
        current = players.current
        people = [
            Button(
                say("road.who.person", who=each.name, stars=total_stars(each), most=most_stars()),
                partial(self._choose, each.name),
                MAIN if each is current else PLAIN,
                name=f"person.{index}",
                size=19,
                height=46,
            )
            for index, each in enumerate(islice(players.with_progress.values(), _MOST_LISTED))
        ]
        field = TextField(self._typed, say("road.who.placeholder"), self._type, LONGEST_NAME, name="name")
        field.open_keyboard = partial(open_keyboard, self.app)
        choices = [
            Button(say("road.who.new"), lambda: self._choose(self._typed), name="new", grow=1),
            Button(say("road.who.rename", who=current.name), self._rename, name="rename", grow=1),
        ]
        listed = [columns(people, min(2, len(people)), gap=6)] if people else []
        return Column([Paragraph(say("road.who.about"), 20, centred=True), *listed, field, Row(choices)], gap=14)

    def _type(self, text: str) -> None:
        self._typed = text

    def _choose(self, name: str) -> Reason | None:
        return self.app.players.choose(name) or self._done()

    def _rename(self) -> Reason | None:
        return self.app.players.rename(self.app.players.current_id, self._typed) or self._done()

    def _done(self) -> Reason | None:
        self.app.save_settings()
        self.back()
        return None
