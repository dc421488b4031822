"""A panel that opens over another scene."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.ui.app.menu_scene import MenuScene
from game.ui.art.canvas import box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, MUTED, PLUM_EDGE
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph


class Popup(MenuScene, ABC):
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
        """A footer with the back button, the help text of the control under the cursor, and any other buttons."""
        about = Paragraph(self.about(), 17, MUTED, centred=True, grow=1, height=50)
        return Row([self.back_button(back), about, *right])

    def controls(self) -> Sequence[Control]:
        parts = [Label(self.heading(), 36, CREAM, Font.DISPLAY, anchor="center"), self.body(), self.footer()]
        page = Column([part for part in parts if part], gap=18)
        sheet = Plate(page, edge=PLUM_EDGE, radius=24, margin=(30, 22), width=self.width)
        canvas = self.app.canvas
        if not canvas.is_compact:
            return self.scrolled(sheet, box(canvas.area.center, sheet.measure(canvas, canvas.area.w)))
        sheet.margin = (16, 14)
        return self.scrolled(sheet, box(canvas.area.center, (self.width, 1)))
