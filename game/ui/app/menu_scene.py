"""The base of every scene but the table: it has the app, and a way back."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.banter.spoken import phrases
from game.ui.app.application import App
from game.ui.app.scene import Scene
from game.ui.art.canvas import box
from game.ui.audio.voices import Saying
from game.ui.figures.figure import Figure
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import Command
from game.ui.text.catalogue import for_audience
from game.ui.widgets.buttons import PLAIN, Button, Style
from game.ui.widgets.control import Control
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollPosition

_COMPACT_MARGIN = 8


class _Back(Button):
    def takes(self, pressed: ButtonDown) -> bool:
        return super().takes(pressed) or (pressed.pad is not None and pressed.cancels)


class MenuScene(Scene):
    closing_keys: Sequence[Command] = (Command.PAUSE,)  # the key that opened it should be among them

    def __init__(self, app: App) -> None:
        super().__init__(app.sounds.play)
        self.app = app
        self.say = app.say
        self._scrolling = ScrollPosition()

    def back(self) -> None:
        self.app.pop()

    def back_button(self, label: str = "", style: Style = PLAIN) -> Button:
        key = self.app.pads.label_of_cancel() or self.app.keymap.label(Command.PAUSE)
        return _Back(
            label or self.say("common.back"), self.back, style, name="back", key=key, commands=self.closing_keys
        )

    def scrolled(self, page: Control, rect: FRect) -> list[Control]:
        """Place a page in `rect`, which grows if the page needs it to. One that outgrows the window scrolls."""
        canvas = self.app.canvas
        if canvas.is_compact:
            rect = rect.clip(FRect(_COMPACT_MARGIN, rect.y, canvas.area.w - 2 * _COMPACT_MARGIN - BAR_WIDTH, rect.h))
        needed = page.measure(canvas, rect.w).y
        if needed > (rect.h if canvas.is_compact else canvas.area.h):
            rect = box((rect.centerx, canvas.area.centery), (rect.w, needed))
        return self._scrolling.place(canvas, page, rect, self.tree.focus, self.tree.cursor_shown)

    def speak(self, character: str, line: str) -> bool:
        """Say a line aloud, given its English. Returns False if voices are off, or there is no sound."""
        return self.app.speak(Saying(character, phrases(for_audience(line, self.app.settings))), self.say.fill(line))

    def move_mouths(self, figures: Iterable[Figure]) -> None:
        for figure in figures:
            figure.mouth = self.app.sounds.voices.mouth_of(figure.character)

    def about(self) -> str:
        """The help text of the control under the cursor or the pointer."""
        return hot.about if (hot := self.tree.hot) else ""
