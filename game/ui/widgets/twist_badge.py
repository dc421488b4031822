"""A twist's picture as a control, and a row that explains one."""

from dataclasses import KW_ONLY, dataclass

from pygame import Vector2

from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MUTED
from game.ui.art.twist_pictures import twist_picture
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.twist_text import text_of_twist, title_of_twist
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph

_COUNT = 19


@dataclass(eq=False)
class TwistBadge(Control):
    twist: str
    size: float
    action: Handler = lambda: None
    _: KW_ONLY
    faded: bool = False
    lit: bool = False
    count: int | None = None

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2(self.size, self.size)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = box(self.rect.center, (self.size, self.size))
        if self.lit or (hot and self.name):
            canvas.panel(rect.inflate(7, 7), GOLD if self.lit else CREAM, self.size * 0.36)
        canvas.put(twist_picture(self.twist, canvas.px(self.size), self.faded), rect.center)
        if self.count:
            pip = box(rect.bottomright, (_COUNT, _COUNT)).move(-_COUNT / 2, -_COUNT / 2)
            canvas.panel(pip, CREAM, _COUNT / 2, INK)
            canvas.text(str(self.count), pip.center, 16, INK, Font.DISPLAY, widest=_COUNT - 4)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def explained(
    twist: str, say: TextCatalogue, note: str = "", inks: tuple[str, str, str] = (GOLD, CREAM, MUTED), size: float = 54
) -> Control:
    """The badge, beside the title and the sentence. `inks` are for those two and the `note`."""
    title = Row([Label(title_of_twist(twist, say), 19, inks[0], Font.DISPLAY), Label(note, 16, inks[2], grow=1)], gap=8)
    words = Column([title, Paragraph(text_of_twist(twist, say), 17, inks[1])], gap=0, grow=1)
    return Row([TwistBadge(twist, size), words], gap=10)
