"""Whose stars, notebook and streak are in use."""

from functools import partial

from game.engine.reasons import Reason
from game.road.stops import most_stars, total_stars
from game.storage.journal import Progress
from game.table.seats import LONGEST_NAME, is_nameless, person_id
from game.ui.app.application import App
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.popups.popup import Popup
from game.ui.text.catalogue import Who
from game.ui.widgets.boxes import Column, Row, columns
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.text_field import TextField

_MOST_LISTED = 12  # anybody else can type their name


def _who(progress: Progress) -> Who:
    return Who(progress.name, is_nameless(person_id(progress.name)))


def once_known(app: App, then: Handler) -> None:
    """A name that was typed at set-up may be somebody new, and only they can say."""
    app.players.catch_up()
    if app.players.stranger:
        app.push(PlayerChooser(app, then))
    else:
        app.players.settle()
        then()


def who_button(app: App) -> Button:
    label = app.say("road.who.button", who=_who(app.players.current))
    return Button(label, lambda: app.push(PlayerChooser(app)), name="who", size=19, height=46, width=170)


class PlayerChooser(Popup):
    width = 780.0

    def __init__(self, app: App, then: Handler = lambda: None) -> None:
        super().__init__(app)
        self._then = then
        self._typed = app.players.stranger
        self.tree.focus = "new" if self._typed else "name"

    def heading(self) -> str:
        return self.say("road.who.heading")

    def body(self) -> Control:
        say = self.say
        players = self.app.players
        current = players.current
        if players.stranger:
            about = say("road.who.stranger", name=players.stranger, who=_who(current))
        else:
            about = say("road.who.about")
        people = [
            Button(
                say("road.who.person", who=each.name, stars=total_stars(each), most=most_stars()),
                partial(self._choose, each.name),
                MAIN if each is current else PLAIN,
                name=f"person.{index}",
                size=19,
                height=46,
            )
            for index, each in enumerate(players.everybody[:_MOST_LISTED])
        ]
        field = TextField(self._typed, say("road.who.placeholder"), self._type, LONGEST_NAME, name="name")
        field.open_keyboard = partial(open_keyboard, self.app)
        choices = [
            Button(say("road.who.new"), lambda: self._choose(self._typed), name="new", grow=1),
            Button(say("road.who.rename", who=_who(current)), self._rename, name="rename", grow=1),
        ]
        listed = [columns(people, min(2, len(people)), gap=6)] if people else []
        return Column([Paragraph(about, 20, centred=True), *listed, field, Row(choices)], gap=14)

    def _type(self, text: str) -> None:
        self._typed = text

    def _choose(self, name: str) -> Reason | None:
        return self.app.players.choose(name) or self._done()

    def _rename(self) -> Reason | None:
        return self.app.players.rename(self._typed) or self._done()

    def _done(self) -> Reason | None:
        self.app.save_settings()
        self.back()
        self._then()
        return None
