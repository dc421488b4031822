"""Friends who have sat here before."""

from collections.abc import Callable
from functools import partial

from game.setup.seating import FRIEND
from game.storage.settings import SeatSetup
from game.table.guest_looks import look_for
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.popups.popup import Popup
from game.ui.scenes.setup.seating_plan import SeatingPlan
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.boxes import Column, Row, columns
from game.ui.widgets.buttons import MAIN, QUIET, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control

_DEEPEST = 8


class ReturningFriends(Popup):
    def __init__(self, app: App, plan: SeatingPlan, seat: Callable[[SeatSetup], object]) -> None:
        super().__init__(app)
        self._plan = plan
        self._seat = seat
        self._columns = max(1, -(-len(plan.absent) // _DEEPEST))
        self.width = max(560, 400 * self._columns)

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(friend.name for friend in self._plan.absent)
        super().draw(canvas)

    def heading(self) -> str:
        return self.say("setup.returning.heading")

    def body(self) -> Control:
        new = Button(self.say("setup.returning.new"), partial(self._choose, FRIEND), MAIN, name="new")
        rows = [self._row(index, friend) for index, friend in enumerate(self._plan.absent)]
        return Column([new, columns(rows, self._columns, gap=8)])

    def _row(self, index: int, friend: SeatSetup) -> Control:
        choose = Button(
            self.say.name(friend.name), partial(self._choose, friend), name=f"friend.{index}", meaning=friend, grow=1
        )
        forget = Button(self.say("setup.returning.forget"), partial(self._plan.forget, friend), QUIET, size=17)
        forget.name = f"forget.{index}"
        forget.meaning = friend
        forget.spoken = in_one_breath([forget.label, choose.label])
        look = self.app.players.look_in(friend, friend.name) or look_for(friend.name, ())
        return Row([Face(look, 50), choose, forget], gap=6)

    def _choose(self, friend: SeatSetup) -> None:
        self.back()
        self._seat(friend)
