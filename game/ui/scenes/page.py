"""A scene that fills the window."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.ui.app.menu_scene import MenuScene
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.rooms import backdrop_for
from game.ui.art.theme import CREAM
from game.ui.widgets.boxes import Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label

_WIDEST_PAGE = 1400
_TALLEST_PAGE = 860
_PAGE_MARGINS = (24, 16)
_LIGHTS_DOWN = 0.46  # enough for a gold heading to stand out against the brightest lamp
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
        room = canvas.area.inflate(0 if canvas.is_compact else -2 * _PAGE_MARGINS[0], -2 * _PAGE_MARGINS[1])
        return self.scrolled(self.layout(), box(room.center, (min(room.w, _WIDEST_PAGE), min(room.h, _TALLEST_PAGE))))

    def draw(self, canvas: Canvas) -> None:
        canvas.put(backdrop_for(canvas, self.scenery()), (0, 0), "topleft")
        canvas.dim(_LIGHTS_DOWN)
        super().draw(canvas)
