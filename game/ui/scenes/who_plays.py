"""Whose stars, notebook and streak are in use."""

from functools import partial

from game.engine.reasons import Reason
from game.road.stops import most_stars, total_stars
from game.storage.journal import Traveller
from game.table.seats import LONGEST_NAME, is_nameless, person_id
from game.ui.app import App
from game.ui.scenes.screen import Sheet
from game.ui.scenes.spelling import spell
from game.ui.widgets.boxes import Column, Row, columns
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.text_field import TextField
from game.ui.wording import Who

_MOST_LISTED = 12  # anybody else can type their name


def _who(traveller: Traveller) -> Who:
    return Who(traveller.name, is_nameless(person_id(traveller.name)))


def once_known(app: App, then: Handler) -> None:
    """A name that was typed at set-up may be somebody new, and only they can say."""
    app.travellers.catch_up()
    if app.travellers.stranger:
        app.push(WhoPlays(app, then))
    else:
        app.travellers.settle()
        then()


def who_button(app: App) -> Button:
    label = app.say("road.who.button", who=_who(app.travellers.current))
    return Button(label, lambda: app.push(WhoPlays(app)), name="who", size=19, height=46, width=170)


class WhoPlays(Sheet):
    width = 780.0

    def __init__(self, app: App, then: Handler = lambda: None) -> None:
        super().__init__(app)
        self._then, self._typed = then, app.travellers.stranger
        self.tree.focus = "new" if self._typed else "name"

    def heading(self) -> str:
        return self.say("road.who.heading")

    def body(self) -> Control:
        say, travellers = self.say, self.app.travellers
        current = travellers.current
        if travellers.stranger:
            about = say("road.who.stranger", name=travellers.stranger, who=_who(current))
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
            for index, each in enumerate(travellers.everybody[:_MOST_LISTED])
        ]
        field = TextField(self._typed, say("road.who.placeholder"), self._type, LONGEST_NAME, name="name")
        field.spell = partial(spell, self.app)
        choices = [
            Button(say("road.who.new"), lambda: self._choose(self._typed), name="new", grow=1),
            Button(say("road.who.rename", who=_who(current)), self._rename, name="rename", grow=1),
        ]
        listed = [columns(people, min(2, len(people)), gap=6)] if people else []
        return Column([Paragraph(about, 20, centred=True), *listed, field, Row(choices)], gap=14)

    def _type(self, text: str) -> None:
        self._typed = text

    def _choose(self, name: str) -> Reason | None:
        return self.app.travellers.choose(name) or self._done()

    def _rename(self) -> Reason | None:
        return self.app.travellers.rename(self._typed) or self._done()

    def _done(self) -> Reason | None:
        self.app.save_settings()
        self.back()
        self._then()
        return None
