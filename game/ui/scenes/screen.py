"""What the scenes share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from game.banter.spoken import phrases
from game.ui.app import App
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.rooms import backdrop
from game.ui.audio.voices import Saying
from game.ui.cast.figure import Figure
from game.ui.inputs import Order
from game.ui.keys import Command
from game.ui.scene import Scene
from game.ui.theme import CREAM, MUTED, PLUM_EDGE
from game.ui.widgets.boxes import Column, Plate, Row, pin
from game.ui.widgets.buttons import PLAIN, Button, Style
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph

_WIDEST_PAGE, _TALLEST_PAGE = 1400, 860
_PAGE_MARGINS = (24, 16)
_USUAL_ROOM = "stockholm"


class _Back(Button):
    def takes(self, order: Order) -> bool:
        return super().takes(order) or (order.pad is not None and order.cancels)


class Screen(Scene):
    closing_keys: Sequence[Command] = (Command.PAUSE,)  # the key that opened it should be among them

    def __init__(self, app: App) -> None:
        super().__init__(app.sounds.play)
        self.app, self.say = app, app.say

    def back(self) -> None:
        self.app.pop()

    def back_button(self, label: str = "", style: Style = PLAIN) -> Button:
        key = self.app.pads.label_of_cancel() or self.app.keymap.label(Command.PAUSE)
        return _Back(
            label or self.say("common.back"), self.back, style, name="back", key=key, commands=self.closing_keys
        )

    def speak(self, character: str, line: str) -> bool:
        """Whether it is to be heard."""
        return self.app.sounds.speak(Saying(character, phrases(self.say.fill(line))))

    def move_mouths(self, figures: Iterable[Figure]) -> None:
        for figure in figures:
            figure.mouth = self.app.sounds.voices.mouth_of(figure.character)

    def about(self) -> str:
        """Of the control that the player is attending to."""
        return hot.about if (hot := self.tree.hot) else ""


class Sheet(Screen, ABC):
    """A panel with a heading, over whatever was on screen. It is as tall as what is in it."""

    opaque = False
    width = 460.0

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def body(self) -> Control: ...

    def footer(self) -> Control | None:
        return self.foot()

    def foot(self, *right: Control, back: str = "") -> Row:
        """The way back, a word on whatever is being attended to, and any other buttons."""
        about = Paragraph(self.about(), 17, MUTED, centred=True, grow=1, height=50)
        return Row([self.back_button(back), about, *right])

    def controls(self) -> Sequence[Control]:
        parts = [Label(self.heading(), 36, CREAM, Font.DISPLAY, anchor="center"), self.body(), self.footer()]
        page = Column([part for part in parts if part], gap=18)
        sheet = Plate(page, edge=PLUM_EDGE, radius=24, margin=(30, 22), width=self.width)
        return [pin(self.app.canvas, sheet, self.app.canvas.area.center)]


class Page(Screen, ABC):
    """The whole window, in one of the rooms with the lights down."""

    @abstractmethod
    def layout(self) -> Control:
        """It is given the whole page."""

    def scenery(self) -> str:
        """The game whose room is behind it."""
        return next((scene.room for scene in reversed(self.app.scenes) if scene.room), _USUAL_ROOM)

    def header(self, heading: str, *right: Control) -> Row:
        return Row([self.back_button(), Label(heading, 38, CREAM, Font.DISPLAY, grow=1), *right], gap=16)

    def controls(self) -> Sequence[Control]:
        canvas = self.app.canvas
        room = canvas.area.inflate(-2 * _PAGE_MARGINS[0], -2 * _PAGE_MARGINS[1])
        return [self.layout().place(canvas, box(room.center, (min(room.w, _WIDEST_PAGE), min(room.h, _TALLEST_PAGE))))]

    def draw(self, canvas: Canvas) -> None:
        canvas.put(backdrop(self.scenery(), canvas.area.size, canvas.pixels), (0, 0), "topleft")
        canvas.dim(0.25)
        super().draw(canvas)
