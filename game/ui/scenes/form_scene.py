"""What the screens of buttons share."""

from abc import ABC, abstractmethod
from functools import partial

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.inputs import Input, KeyPress
from game.ui.keys import Command
from game.ui.theme import CREAM, INK, MUTED, PLUM_EDGE
from game.ui.widgets.controls import Button, Control, TextField
from game.ui.widgets.form import Form


class FormScene(Scene, ABC):
    closing_key = Command.PAUSE  # the key that opened it closes it, as Pause always does

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = Form(self.controls, partial(app.sounds.play, "pick"))

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @property
    def typing(self) -> bool:
        return isinstance(self.form.focused, TextField)

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyPress) and event.command in (Command.PAUSE, self.closing_key):
            self.back()
        else:
            self.form.handle(event)

    def back(self) -> None:
        self.app.pop()


class Sheet(FormScene):
    """A panel with a heading, over whatever was on screen."""

    opaque = False
    heading = ""
    size = (460, 400)

    @property
    def sheet(self) -> FRect:
        return box(self.app.canvas.area.center, self.size)

    def back_button(self, label: str = "Back") -> Button:
        rect = FRect(self.sheet.x + 32, self.sheet.bottom - 76, 190, 48)
        return Button(rect, label, self.back, key=self.app.keymap.label(Command.PAUSE))

    def draw(self, canvas: Canvas) -> None:
        sheet = self.sheet
        canvas.panel(sheet, INK, 24, edge=PLUM_EDGE)
        canvas.text(self.heading, (sheet.centerx, sheet.y + 46), 36, CREAM, Font.DISPLAY, widest=sheet.w - 60)
        self.draw_contents(canvas)
        self.form.draw(canvas)
        if about := self.about():
            canvas.put(
                canvas.paragraph(about, 18, MUTED, sheet.w - 520, centred=True), (sheet.centerx, sheet.bottom - 52)
            )

    def about(self) -> str:
        return self.form.focused.about

    def draw_contents(self, canvas: Canvas) -> None:
        """Whatever is not a control."""
