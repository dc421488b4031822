"""A scene that fills the window."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.ui.app.menu_scene import MenuScene
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.rooms import backdrop
from game.ui.art.theme import CREAM
from game.ui.widgets.boxes import Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label

_WIDEST_PAGE = 1400
_TALLEST_PAGE = 860
_PAGE_MARGINS = (24, 16)
_USUAL_ROOM = "stockholm"


class Page(MenuScene, ABC):
    """The whole window, in one of the rooms with the lights down."""

    @abstractmethod
    def layout(self) -> Control:
        """The page's controls. They are laid out to fill it."""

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
