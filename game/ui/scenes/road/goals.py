"""A stop's three stars, in words."""

from collections.abc import Collection, Sequence

from game.engine.games import GAMES
from game.road.stops import Stop, stars_at, words_for
from game.storage.journal import Progress
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import INK, RED
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.stars import Star
from game.ui.widgets.ticket import FADED_PRINT, ticket


def goal_rows(
    app: App, stop: Stop, held: Collection[str], explained: bool = False, new: Collection[str] = ()
) -> list[Control]:
    rows: list[Control] = []
    for star in stop.stars:
        words = words_for(stop, star)
        lines: list[Control] = [Label(app.say.fill(words.goal), 20 if explained else 23, INK, Font.BOLD)]
        if explained:
            lines.append(Paragraph(app.say.with_keys(words.how, GAMES[stop.games[0]]()), 16, FADED_PRINT))
        badge = Plate(Label(app.say("road.result.new"), 17, "#ffffff", Font.DISPLAY), fill=RED, margin=(10, 2))
        cells: Sequence[Control] = [
            Star(star in held, 44 if explained else 38, is_a_goal=True),
            Column(lines, gap=0, grow=1),
        ]
        rows.append(Row([*cells, *[badge] * (star in new)], gap=10, announced=True))
    return rows


class Goals(Popup):
    width = 780.0

    def __init__(self, app: App, stop: Stop, progress: Progress) -> None:
        super().__init__(app)
        self._stop = stop
        self._progress = progress

    def heading(self) -> str:
        return self.say.fill(self._stop.name)

    def body(self) -> Control:
        stop = self._stop
        rows = goal_rows(self.app, stop, stars_at(self._progress, stop), explained=True)
        return ticket(self.say.fill(stop.twist), stop.colour, Column(rows, gap=14))

    def footer(self) -> Control:
        return self.back_button(style=MAIN)
