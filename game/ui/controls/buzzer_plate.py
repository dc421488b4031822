"""The buzzer and the status tab on a person's plate, where several people play."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.storage.settings import Key
from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GOLD, INK, MINT
from game.ui.board.layout import NARROW_PLATE
from game.ui.board.plates import draw_tab, tab_over
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import Command
from game.ui.widgets.control import Hotspot
from game.ui.widgets.decorations import draw_key

_NARROWEST_TAB = 84


@dataclass(eq=False)
class Buzzer(Hotspot):
    """Takes a press of a person's own key or pad, or a click on their plate."""

    key: Key | None
    pads: Mapping[int, str]  # with the label of the button that buzzes

    def takes(self, pressed: ButtonDown) -> bool:
        if pressed.pad is not None:
            return pressed.pad in self.pads and pressed.command is Command.CALL
        return self.key is not None and pressed.key is not None and pressed.key.scancode == self.key.scancode

    def draw(self, canvas: Canvas, hot: bool) -> None:
        if label := next(iter(self.pads.values()), self.key.label if self.key else ""):
            draw_key(canvas, label, Vector2(self.rect.topright) + Vector2(-11, -10), INK, GOLD)


@dataclass(eq=False)
class Tab(Hotspot):
    words: str
    plate: FRect
    raised: bool  # whether it sits above a match's stars

    def __post_init__(self) -> None:
        beside_the_key = 44 * (self.plate.w >= NARROW_PLATE)
        self.rect = tab_over(self.plate, self.raised, max(self.plate.w - beside_the_key, _NARROWEST_TAB)).move(
            -beside_the_key / 2.2, 0
        )

    def draw(self, canvas: Canvas, hot: bool) -> None:
        draw_tab(canvas, self.rect, self.words, INK, CREAM if hot else MINT)
