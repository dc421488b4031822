"""Play from here: practice from any moment of a game. Nothing about it is stored."""

from collections.abc import Sequence
from functools import partial

from game.road.dealing import rivals_at
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.revealed_game import RevealedGame
from game.ui.app.application import App
from game.ui.app.scene import Scene
from game.ui.art.fonts import Font
from game.ui.art.theme import TEAL
from game.ui.art.tween import Countdown
from game.ui.modes.mode import TableContext
from game.ui.modes.solo_mode import SoloMode
from game.ui.popups.popup import Popup
from game.ui.scenes.table.table_scene import TableScene
from game.ui.widgets.boxes import Plate
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph

_TIME_TO_LOOK = 1.5


class PracticeMode(SoloMode):
    """The clocks wait a moment at first, so that the person can take in the position."""

    def __init__(self, table: TableContext) -> None:
        super().__init__(table)
        self._looking = Countdown()
        self._looking.start(_TIME_TO_LOOK)

    def standings(self) -> list[Control]:
        badge = Label(self.table.app.say("xray.practice.badge"), 16, "#ffffff", Font.BOLD)
        return [Plate(badge, fill=TEAL, margin=(10, 3))]

    def update(self, seconds: float) -> bool:
        self._looking.update(seconds)
        return super().update(seconds)

    @property
    def holds_the_clocks(self) -> bool:
        return bool(self._looking) or super().holds_the_clocks


def practise(app: App, game: RevealedGame, step: int, seat: int, came_from: Sequence[Scene]) -> None:
    again = partial(practise, app, game, step, seat, came_from)
    back = partial(app.return_to, came_from)

    def ending(table: TableContext) -> None:
        winner = table.board.view.winner
        lost = "" if winner in (seat, None) else app.say("xray.practice.lost", who=table.board.names[winner or 0])
        app.push(PracticeOver(app, lost or app.say("xray.practice.won"), again, back))

    def ways_out() -> list[Button]:
        return [
            Button(app.say("xray.practice.again"), again, name="again"),
            Button(app.say("xray.practice.back"), back, name="xray"),
        ]

    live_game = LiveGame(
        game.taken_up(step, seat, rivals_at(game.origin)), Pace(app.settings.speed, app.settings.clocks)
    )
    app.open(TableScene(app, live_game, PracticeMode, ending, extra_buttons=ways_out))


class PracticeOver(Popup):
    width = 720.0

    def __init__(self, app: App, outcome: str, again: Handler, back: Handler) -> None:
        super().__init__(app)
        self._outcome = outcome
        self._again = again
        self._back = back

    def heading(self) -> str:
        return self._outcome

    def body(self) -> Control:
        return Paragraph(self.say("xray.practice.moral"), 21, centred=True)

    def footer(self) -> Control:
        again = Button(self.say("xray.practice.again"), self._again, MAIN, name="again")
        return self.foot(again, back=self.say("xray.practice.back"))

    def back(self) -> None:
        self._back()
