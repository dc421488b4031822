"""Asks whether a name that was typed over somebody's at set-up is a new person, or the same one renamed."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.reasons import Reason
from game.setup.players import ChangedName
from game.setup.seating import SeatSetups, with_setup
from game.ui.app.application import App
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph


def identify(app: App, setups: SeatSetups, then: Callable[[SeatSetups], object]) -> None:
    """Pass the seats to `then` with each person's id, once every such question has been answered."""
    if changed := app.players.changed_name(setups):
        app.push(NewOrRenamed(app, setups, changed, then))
    else:
        then(app.players.identified(setups))


def identify_lone_player(app: App, then: Handler) -> None:
    """Before a screen that shows one person's stars, notebook or daily deals."""

    def known(setups: SeatSetups) -> None:
        app.save_settings()
        then()

    app.loader.refresh(lambda: identify(app, (app.players.lone_setup,), known))


class NewOrRenamed(Popup):
    width = 780.0

    def __init__(
        self, app: App, setups: SeatSetups, changed: ChangedName, then: Callable[[SeatSetups], object]
    ) -> None:
        super().__init__(app)
        self._setups = setups
        self._changed = changed
        self._then = then
        self._before = changed.old
        self.tree.focus = "new"

    def heading(self) -> str:
        return self.say("road.changed_name.heading", name=self._changed.new)

    def body(self) -> Control:
        say = self.say
        name = self._changed.new
        answers = [
            Button(say("road.who.new"), self._somebody_new, MAIN, name="new", grow=1),
            Button(say("road.who.rename", who=self._before), self._rename, name="rename", grow=1),
        ]
        question = Paragraph(say("road.changed_name.question", name=name, who=self._before), 21, centred=True)
        return Column([question, Row(answers)], gap=18)

    def _somebody_new(self) -> None:
        seat = self._changed.seat
        self._go_on(with_setup(self._setups, seat, replace(self._setups[seat], person="")))

    def _rename(self) -> Reason | None:
        if refusal := self.app.players.rename(self._changed.person, self._changed.new):
            return refusal
        self.app.save_settings()
        self._go_on(self._setups)
        return None

    def _go_on(self, setups: SeatSetups) -> None:
        self.back()
        identify(self.app, setups, self._then)
