"""The story of the game, how everybody stands, and what next."""

from collections.abc import Callable

from pygame import FRect

from game.ai.decision import Mood
from game.engine.views import View
from game.table.hindsight import Hindsight
from game.table.scoreboard import Scoreboard
from game.ui import wording
from game.ui.app import App
from game.ui.art import faces
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_cards
from game.ui.inputs import Input, KeyPress, Press
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.xray import XRay
from game.ui.story import highlights
from game.ui.theme import CREAM, GOLD, MUTED, PLUM, SLATE
from game.ui.tween import Countdown
from game.ui.widgets.controls import MAIN, Button, Control

_ROW = 36
_STORY = 190


class GameOver(Sheet):
    def __init__(
        self, app: App, view: View, hindsight: Hindsight, scoreboard: Scoreboard, rematch: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._view, self._hindsight, self._scoreboard, self._rematch = view, hindsight, scoreboard, rematch
        self._story = highlights(hindsight)
        self._deaf = Countdown()  # a click that was meant to skip the win must not start another game
        self._deaf.start(0.4)
        self._table_top = 92 + _STORY if self._story else 92
        self.size = (1000, self._table_top + 120 + max(170, _ROW * len(view.seats)))
        name = "Nobody" if view.winner is None else hindsight.seats[view.winner].name
        match = " the match" if scoreboard.customs.match > 1 and scoreboard.champion is not None else ""
        self.heading = f"{wording.does(name, 'win', 'wins')}{match}!"

    def controls(self) -> list[Control]:
        top, right = self.sheet.bottom - 76, self.sheet.right
        again = "Next game" if self._scoreboard.match_goes_on else "Rematch"
        return [
            Button(FRect(right - 252, top, 220, 48), again, self._rematch, MAIN),
            self.back_button("Menu"),
            Button(FRect(right - 534, top, 270, 48), "X-ray: see every lie", self._open_xray),
        ]

    def handle(self, event: Input) -> None:
        if not (self._deaf and isinstance(event, Press | KeyPress)):
            super().handle(event)

    def update(self, seconds: float) -> bool:
        self._deaf.update(seconds)
        return False

    def back(self) -> None:
        self.app.go_home()

    def draw_contents(self, canvas: Canvas) -> None:
        sheet, winner = self.sheet, self._view.winner
        for index, (title, text, deed) in enumerate(self._story):
            width = (sheet.w - 52) / len(self._story)
            cell = FRect(sheet.x + 32 + index * width, sheet.y + 88, width - 12, _STORY - 14)
            canvas.panel(cell, SLATE, 14)
            canvas.text(title, (cell.centerx, cell.y + 22), 21, GOLD, Font.DISPLAY)
            draw_cards(
                canvas,
                deed.play.cards,
                FRect(cell.x + 14, cell.y + 42, cell.w - 28, 64),
                self.app.settings.four_colour,
                True,
            )
            canvas.put(canvas.paragraph(text, 17, CREAM, cell.w - 20, centred=True), (cell.centerx, cell.y + 140))
        if winner is not None:
            bust = faces.bust(self._hindsight.seats[winner].face, canvas.px(150), Mood.GLEEFUL)
            canvas.put(bust, (sheet.x + 122, sheet.y + self._table_top + 4), "midtop")
        self._draw_standings(canvas, FRect(sheet.x + 230, sheet.y + self._table_top, sheet.w - 262, _ROW - 4))

    def _draw_standings(self, canvas: Canvas, row: FRect) -> None:
        view, scoreboard = self._view, self._scoreboard
        order = sorted(view.seats, key=lambda seat: (-scoreboard.wins.get(seat, 0), view.hand_sizes[seat]))
        for line, seat in enumerate(order):
            figures, place = self._figures(seat), row.move(0, 26 + line * _ROW)
            colour = GOLD if seat == view.winner else CREAM
            canvas.panel(place, PLUM, 9)
            canvas.text(
                self._hindsight.seats[seat].name, (place.x + 14, place.centery), 20, colour, Font.BOLD, "midleft", 170
            )
            for back, (title, figure) in enumerate(reversed(figures.items())):
                x = row.right - 58 - 108 * back
                canvas.text(figure, (x, place.centery), 20, colour, widest=100)
                if not line:
                    canvas.text(title.upper(), (x, row.y + 10), 14, MUTED, Font.BOLD, widest=102)

    def _figures(self, seat: int) -> dict[str, str]:
        deeds, scoreboard = self._hindsight.deeds, self._scoreboard
        lies = [deed for deed in deeds if deed.play.seat == seat and deed.faults]
        calls = [deed for deed in deeds if deed.caller == seat]
        figures = {
            "cards left": str(len(self._hindsight.view(-1).hands[seat])),
            "lies through": f"{sum(deed.got_away for deed in lies)} of {len(lies)}",
            "calls right": f"{sum(bool(deed.faults) for deed in calls)} of {len(calls)}",
        }
        if scoreboard.customs.match > 1:
            figures["wins"] = f"{scoreboard.wins.get(seat, 0)} of {scoreboard.customs.match}"
        if scoreboard.customs.party != "off":
            figures[scoreboard.customs.party] = (
                str(scoreboard.forfeits.get(seat, 0)) if self._hindsight.seats[seat].is_person else "–"
            )
        return figures

    def _open_xray(self) -> None:
        self.app.push(XRay(self.app, self._hindsight))
