"""The Lock-in's questions: what to stake, and whether to give a night up."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD
from game.ui.popups.popup import Popup
from game.ui.text.twist_text import games_of, title_of_twist
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import DANGER, MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.twist_badge import TwistBadge, explained


class StakePopup(Popup):
    width = 960.0

    def __init__(self, app: App, own: Sequence[str], theirs: Sequence[str], sit: Callable[[str, str], object]) -> None:
        super().__init__(app)
        self._options = {"own": own, "theirs": theirs}
        self._chosen = {side: options[0] for side, options in self._options.items()}
        self._sit = sit

    def heading(self) -> str:
        return self.say("lock_in.stake.heading")

    def body(self) -> Control:
        return Row(list(map(self._side, self._options)), gap=30, align="start")

    def footer(self) -> Control:
        sit = partial(self._sit, self._chosen["own"], self._chosen["theirs"])
        return Row([self.back_button(), Gap(), Button(self.say("lock_in.stake.sit"), sit, MAIN, name="sit")])

    def _side(self, side: str) -> Control:
        chosen = self._chosen[side]
        badges = [
            TwistBadge(
                each,
                76,
                partial(self._choose, side, each),
                name=f"{side}.{each}",
                spoken=title_of_twist(each, self.say),
                chosen=each == chosen,
                lit=each == chosen,
                faded=each != chosen,
            )
            for each in self._options[side]
        ]
        title = Label(self.say(f"lock_in.stake.{side}"), 23, CREAM, Font.DISPLAY)
        words = explained(chosen, self.say, games_of(chosen, self.say))
        words.height = 110
        return Column([title, Row(badges, gap=14), words], gap=14, grow=1, is_group=True)

    def _choose(self, side: str, trophy: str) -> None:
        self._chosen[side] = trophy


class GiveUp(Popup):
    width = 560.0

    def __init__(self, app: App, give_up: Handler) -> None:
        super().__init__(app)
        self._give_up = give_up

    def heading(self) -> str:
        return self.say("lock_in.give_up.heading")

    def body(self) -> Control:
        return Paragraph(self.say("lock_in.give_up.warning"), 21, GOLD, centred=True)

    def footer(self) -> Control:
        leave = Button(self.say("lock_in.give_up.button"), self._give_up, DANGER, name="give_up")
        return Row([self.back_button(self.say("lock_in.give_up.stay"), MAIN), Gap(), leave])
