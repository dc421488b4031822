"""Scrolls a page that is taller than the window. The whole window moves, so nothing needs clipping."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.input.keymap import Command
from game.ui.widgets.control import Control, flatten

BAR_WIDTH = 16
_MARGIN = 12  # above the page, and below it
_WHEEL_STEP = 60
_PAGE_STEP = 0.7  # of the window's height


class ScrollPosition:
    """It belongs to the scene, since controls hold no state."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._focus: str | None = None

    def place(self, canvas: Canvas, page: Control, rect: FRect, focus: str, by_key: bool) -> list[Control]:
        """The page in `rect`, or if that is too tall for the window, scrolled and with a bar. It follows the focus."""
        area = canvas.area
        moved = by_key and self._focus not in (None, focus)
        self._focus = focus
        if rect.h <= area.h:
            return [page.place(canvas, rect)]
        furthest = rect.h + 2 * _MARGIN - area.h
        self.offset = max(0.0, min(furthest, self.offset))
        page.place(canvas, rect.move_to(top=_MARGIN - self.offset))
        if moved and (focused := next((each for each in flatten([page]) if each.name == focus), None)):
            wanted = focused.rect.inflate(0, area.h / 3)
            self.offset = max(0.0, min(furthest, self.offset + wanted.top - wanted.clamp(area).top))
            page.place(canvas, rect.move_to(top=_MARGIN - self.offset))
        bar = _ScrollBar(self, furthest, rect=FRect(area.w - BAR_WIDTH, 0, BAR_WIDTH, area.h))
        return [bar, page]  # the bar is first, so that the page's own use of its keys comes before it


@dataclass(eq=False)
class _ScrollBar(Control):
    where: ScrollPosition
    furthest: float
    _: KW_ONLY
    name: str = "scroll bar"
    guarded: bool = False
    focusable: bool = False

    def takes(self, pressed: ButtonDown) -> bool:
        return pressed.command in (Command.LOG_BACK, Command.LOG_ON)

    def activate(self, by: ButtonDown | PointerDown) -> None:
        if isinstance(by, PointerDown):
            self.drag(by.at)
        else:
            self.where.offset += self.rect.h * _PAGE_STEP * (1 if by.command is Command.LOG_ON else -1)

    def drag(self, to: Vector2) -> None:
        self.where.offset = self.furthest * (to.y - self._thumb / 2) / (self.rect.h - self._thumb)

    def scroll(self, steps: int) -> bool:
        self.where.offset -= steps * _WHEEL_STEP
        return True

    def draw(self, canvas: Canvas, hot: bool) -> None:
        top = (self.rect.h - self._thumb) * self.where.offset / self.furthest
        canvas.fill(self.rect, INK)
        canvas.panel(FRect(self.rect.x + 3, top + 3, BAR_WIDTH - 6, self._thumb - 6), GOLD if hot else CREAM, 5)

    @property
    def _thumb(self) -> float:
        return self.rect.h**2 / (self.rect.h + self.furthest)
