"""Who won, and what next."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ai.decision import Mood
from game.engine.events import Called
from game.engine.views import View
from game.table.seats import Seat
from game.ui.app import App
from game.ui.art import emblems, faces
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.portraits import PORTRAITS
from game.ui.art.svg import place
from game.ui.inputs import Input, KeyPress, Press
from game.ui.scenes.form_scene import Sheet
from game.ui.theme import CREAM, GOLD, MUTED, PLUM
from game.ui.tween import Countdown
from game.ui.widgets.controls import MAIN, Button, Control

_ROW = 38
_COLUMNS = (("CARDS LEFT", 250), ("CAUGHT LYING", 150), ("CALLS RIGHT", 50))


class GameOver(Sheet):
    def __init__(self, app: App, view: View, seats: Sequence[Seat], rematch: Callable[[], None]) -> None:
        super().__init__(app)
        self._view, self._seats, self._rematch = view, seats, rematch
        self._calls = [event for event in view.events if isinstance(event, Called)]
        self._deaf = Countdown()  # a click that was meant to skip the win must not start another game
        self._deaf.start(0.4)
        self.size = (760, 230 + max(200, _ROW * len(seats)))
        name = "Nobody" if view.winner is None else seats[view.winner].name
        self.heading = f"{name} {'win' if name == 'You' else 'wins'}!"

    def controls(self) -> list[Control]:
        rematch = FRect(self.sheet.right - 252, self.sheet.bottom - 76, 220, 48)
        return [Button(rematch, "Rematch", self._rematch, MAIN), self.back_button("Menu")]

    def handle(self, event: Input) -> None:
        if not (self._deaf and isinstance(event, Press | KeyPress)):
            super().handle(event)

    def update(self, seconds: float) -> bool:
        self._deaf.update(seconds)
        return False

    def back(self) -> None:
        self.app.go_home()

    def draw_contents(self, canvas: Canvas) -> None:
        sheet, view = self.sheet, self._view
        portrait = (sheet.x + 130, sheet.centery - 4)
        if view.winner is not None and self._seats[view.winner].id in PORTRAITS:
            canvas.put(faces.bust(self._seats[view.winner].id, canvas.px(180), Mood.GLEEFUL), portrait)
        elif view.winner is not None:
            canvas.shape(place(emblems.crown(), 60, 50), (120, 100), portrait, 180)
        for title, inset in _COLUMNS:
            canvas.text(title, (sheet.right - 30 - inset, sheet.y + 104), 14, MUTED, Font.BOLD, widest=96)
        for index, seat in enumerate(sorted(view.seats, key=lambda seat: view.hand_sizes[seat])):
            row = FRect(sheet.x + 250, sheet.y + 122 + index * _ROW, sheet.w - 282, _ROW - 4)
            colour = GOLD if seat == view.winner else CREAM
            made = [call for call in self._calls if call.seat == seat]
            caught = sum(call.accused == seat and bool(call.faults) for call in self._calls)
            right = f"{sum(bool(call.faults) for call in made)} of {len(made)}"
            canvas.panel(row, PLUM, 9)
            canvas.text(self._seats[seat].name, (row.x + 14, row.centery), 20, colour, Font.BOLD, "midleft", 170)
            for figure, (_, inset) in zip((view.hand_sizes[seat], caught, right), _COLUMNS, strict=True):
                canvas.text(str(figure), (sheet.right - 30 - inset, row.centery), 20, colour)
