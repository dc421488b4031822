"""A card of cream paper, and the settings that are written on one."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect, Vector2

from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, INK, RED, TEAL, mix
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.input.pad_buttons import PadLabel
from game.ui.widgets import pad_pictures
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN, Style, draw_slab
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.fields import draw_toggle
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.states import ControlState

T = TypeVar("T")

PAPER = "#f6ebd2"
PAPER_SHADE = "#e2d2ae"
FADED_INK = "#574f70"

_KEYCAP = Style("#fffdf6", INK)
_TOGGLE_ROOM = 70
_MARGIN = (20, 14)


def paper(item: Control, width: float = 0, grow: float = 0, margin: tuple[float, float] = _MARGIN) -> Plate:
    return Plate(item, fill=PAPER, edge=INK, radius=18, margin=margin, width=width, grow=grow)


def card_title(text: str) -> Label:
    return Label(text, 26, RED, Font.DISPLAY)


def caption(label: str, note: str, ink: str = INK) -> Column:
    return Column([Label(label, 20, ink, Font.DISPLAY), Paragraph(note, 16, FADED_INK)], gap=0)


def draw_keycap(canvas: Canvas, label: str, rect: FRect, lit: bool = False) -> None:
    if isinstance(label, PadLabel):
        pad_pictures.draw_buttons(canvas, label, Vector2(rect.center), rect.h - 4)
        return
    face = draw_slab(canvas, rect, MAIN if lit else _KEYCAP, hot=False)
    canvas.text(label, face.center, 17, INK, Font.BOLD, widest=face.w - 10)


@dataclass(eq=False)
class NotedSwitch(Control):
    label: str
    note: str
    on: bool
    change: Callable[[bool], object]

    def __post_init__(self) -> None:
        self._caption = caption(self.label, self.note, FADED_INK if self.refusal else INK)
        self.state = ControlState.ON() if self.on and not self.refusal else ControlState.OFF()

    def parts(self) -> tuple[Control]:
        return (self._caption,)

    def least_width(self, canvas: Canvas) -> float:
        return self._caption.least_width(canvas) + _TOGGLE_ROOM

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2(room, self._caption.measure(canvas, room - _TOGGLE_ROOM).y)

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        self._caption.place(canvas, FRect(rect.topleft, (rect.w - _TOGGLE_ROOM, rect.h)))
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        if hot and not self.refusal:
            canvas.panel(self.rect.inflate(16, 6), PAPER_SHADE)
        centre = Vector2(self.rect.right - 30, self.rect.centery)
        draw_toggle(canvas, centre, self.on and not self.refusal)
        if self.refusal:
            canvas.panel(box(centre, (62, 34)), f"{PAPER}a8", 15)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.change(not self.on)


@dataclass(eq=False)
class Pill(Control):
    """One option of a set, like a radio button."""

    label: str
    action: Handler
    _: KW_ONLY
    height: float = 34

    def least_width(self, canvas: Canvas) -> float:
        return canvas.width_of(self.label, 17, Font.BOLD) + 12

    def draw(self, canvas: Canvas, hot: bool) -> None:
        unchosen = mix(PAPER_SHADE, "#ffffff", 0.6) if hot else PAPER_SHADE
        canvas.panel(self.rect, INK if self.chosen else unchosen, 11, INK if hot else None)
        canvas.text(self.label, self.rect.center, 17, CREAM if self.chosen else INK, Font.BOLD, widest=self.rect.w - 8)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def pills(name: str, options: Mapping[T, str], value: T, change: Callable[[T], object], about: str = "") -> Row:
    """A row of options. Each control is named after its value, such as "clocks.longer"."""
    return Row(
        [
            Pill(
                label,
                partial(change, each),
                name=f"{name}.{each}",
                chosen=each == value,
                state=ControlState.ONE_OF(number=number, count=len(options)),
                about=about,
                grow=len(label) + 4,
            )
            for number, (each, label) in enumerate(options.items(), start=1)
        ],
        gap=5,
    )


@dataclass(eq=False)
class Slider(Control):
    """A level from 0 to `most`, shown as rising bars."""

    value: int
    most: int
    reading: str
    change: Callable[[int], object]
    _: KW_ONLY
    height: float = 34
    keeps_left_and_right: bool = True

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        pitch = self._pitch
        if hot:
            canvas.panel(rect.inflate(16, 6), PAPER_SHADE)
        canvas.text(self.reading, (rect.x + pitch, rect.centery), 19, INK, Font.DISPLAY, widest=2 * pitch - 6)
        for level in range(1, self.most + 1):
            height = rect.h * (0.35 + 0.65 * level / self.most)
            bar = FRect(rect.x + (level + 1) * pitch + 2, rect.bottom - height, pitch - 4, height)
            canvas.panel(bar, TEAL if level <= self.value else CREAM, 5, INK)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        if isinstance(by, PointerDown):
            self.drag(by.at)
        else:
            self._set((self.value + 1) % (self.most + 1))
        return None

    def drag(self, to: Vector2) -> None:
        self._set(int((to.x - self.rect.x) // self._pitch) - 1)

    def nudge(self, step: int) -> bool:
        self._set(self.value + step)
        return True

    @property
    def _pitch(self) -> float:
        """The width of one bar. The figure beside the bars is as wide as two."""
        return self.rect.w / (self.most + 2)

    def _set(self, level: int) -> None:
        if (level := max(0, min(self.most, level))) != self.value:
            self.change(level)
