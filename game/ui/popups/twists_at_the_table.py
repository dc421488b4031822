"""Every twist at a table, with its sentence."""

from collections.abc import Sequence

from game.engine.twists.twist import Twist
from game.ui.app.application import App
from game.ui.art.theme import MUTED
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Gap, Row, columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.twist_badge import explained

_IN_ONE_COLUMN = 4
_ON_A_PAGE = 10


class TwistsAtTheTable(Popup):
    def __init__(self, app: App, twists: Sequence[Twist], names: Sequence[str]) -> None:
        super().__init__(app)
        self._twists = sorted(twists, key=lambda twist: -1 if twist.holder is None else twist.holder)
        self._names = names
        self._first = 0
        self.width = 720 if len(twists) <= _IN_ONE_COLUMN else 1140

    def heading(self) -> str:
        return self.say("twists.heading")

    def body(self) -> Control:
        rows = [explained(each.id, self.say, self._whose(each)) for each in self._twists[self._first :][:_ON_A_PAGE]]
        return columns(rows, 1 if len(self._twists) <= _IN_ONE_COLUMN else 2, gap=16)

    def footer(self) -> Control:
        more = Button(self.say("twists.more"), self._turn_the_page, name="more")
        odd = Paragraph(self.say("twists.odd_cards"), 17, MUTED, centred=True, grow=1)
        return Row([self.back_button(), odd, more if len(self._twists) > _ON_A_PAGE else Gap(grow=0)])

    def _whose(self, twist: Twist) -> str:
        if twist.holder is None:
            return self.say("twists.house")
        return self.say("twists.held", who=self._names[twist.holder])

    def _turn_the_page(self) -> None:
        self._first = self._first + _ON_A_PAGE if self._first + _ON_A_PAGE < len(self._twists) else 0
