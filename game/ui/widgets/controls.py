"""Controls. They hold no state: a scene makes them afresh from its own, whenever it needs them."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.reasons import Reason
from game.ui.art import emblems
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.svg import place
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, PLUM, PLUM_EDGE, RED, mix

T = TypeVar("T")


class Style(NamedTuple):
    fill: str
    ink: str


PLAIN = Style("#3b3470", CREAM)
MAIN = Style(GOLD, INK)
DANGER = Style(RED, "#ffffff")
UNUSABLE = Style("#1d1a3a", "#8f9cc0")


@dataclass
class Control:
    rect: FRect
    _: KW_ONLY
    about: str = ""  # shown while it has the focus

    def draw(self, canvas: Canvas, hot: bool) -> None: ...

    def activate(self, at: Vector2 | None = None) -> None:
        """A click at a place, or the key that chooses."""

    def nudge(self, step: int) -> bool:
        """Whether Left or Right was of use to it."""
        return False


@dataclass
class Button(Control):
    label: str
    action: Callable[[], object]
    style: Style = PLAIN
    key: str = ""
    refusal: Reason | None = None
    font: Font = Font.DISPLAY

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect, (fill, ink) = self.rect, UNUSABLE if self.refusal else self.style
        if hot and not self.refusal:
            fill = mix(fill, "#000000" if self.style is DANGER else "#ffffff", 0.12)
        canvas.panel(rect, fill, min(14, rect.h * 0.3), edge=PLUM if self.refusal else None, shadow=not self.refusal)
        size = min(25, rect.h * 0.47)
        if not self.key:
            canvas.text(self.label, rect.center, size, ink, self.font, widest=rect.w - 20)
            return
        cap = draw_key(canvas, self.key, (rect.right - 10, rect.centery), ink, mix(fill, NIGHT, 0.22))
        canvas.text(self.label, (rect.x + 14, rect.centery), size, ink, self.font, "midleft", cap.x - rect.x - 20)

    def activate(self, at: Vector2 | None = None) -> None:
        self.action()


@dataclass
class Choice(Control, Generic[T]):
    label: str
    options: Mapping[T, str]
    value: T
    change: Callable[[T], object]
    value_width: float = 190

    @property
    def _field(self) -> FRect:
        width = self.value_width if self.label else self.rect.w - 8
        return FRect(self.rect.right - width - 4, self.rect.y, width, self.rect.h)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect, field = self.rect, self._field
        canvas.panel(rect, mix(PLUM, "#ffffff", 0.08 if hot else 0))
        if self.label:
            canvas.text(self.label, (rect.x + 16, rect.centery), 20, CREAM, Font.BODY, "midleft", field.x - rect.x - 18)
        shown = self.options.get(self.value, str(self.value))
        canvas.text(shown, field.center, 20, GOLD, Font.BOLD, widest=field.w - 60)
        for step, x in ((-1, field.left + 17), (1, field.right - 17)):
            draw_arrow(canvas, (x, rect.centery), step, MUTED if len(self.options) > 1 else PLUM_EDGE)

    def activate(self, at: Vector2 | None = None) -> None:
        field = self._field
        self.nudge(-1 if at is not None and field.left <= at.x < field.left + field.w / 3 else 1)

    def nudge(self, step: int) -> bool:
        values = list(self.options)
        place_now = values.index(self.value) if self.value in values else -step
        self.change(values[(place_now + step) % len(values)])
        return True


@dataclass
class TextField(Control):
    text: str
    placeholder: str
    change: Callable[[str], object]
    longest: int

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        canvas.panel(rect, NIGHT, edge=PLUM_EDGE)
        shown, colour = (self.text, CREAM) if self.text else (self.placeholder, MUTED)
        words = canvas.text(shown, (rect.x + 14, rect.centery), 20, colour, Font.BOLD, "midleft", rect.w - 28)
        if hot:
            canvas.fill(FRect(words.right + 1 if self.text else words.x - 3, rect.y + 12, 2, rect.h - 24), GOLD)

    def type(self, text: str) -> None:
        self.change((self.text + text)[: self.longest])

    def erase(self) -> None:
        self.change(self.text[:-1])


OFF_ON = {False: "Off", True: "On"}


def draw_arrow(canvas: Canvas, at: Point, direction: int, colour: str) -> None:
    canvas.shape(place(emblems.chevron(colour, direction), 50, 50), (100, 100), at, 22)


def draw_key(canvas: Canvas, label: str, right: Point, ink: str, fill: str) -> FRect:
    name = canvas.lettering(label, 15, ink, Font.BOLD, 64)
    cap = box(right, (max(24, canvas.measure(name).x + 12), 24))
    cap.right = right[0]
    canvas.panel(cap, fill, 6)
    canvas.put(name, cap.center)
    return cap


def draw_focus(canvas: Canvas, rect: FRect, radius: float = 17) -> None:
    canvas.panel(rect.inflate(11, 11), "none", radius, edge=CREAM, pen=3)


def column(x: float, y: float, width: float, height: float = 48, gap: float = 10) -> Callable[[], FRect]:
    """Gives the next place down each time it is called."""
    rect = FRect(x, y - height - gap, width, height)

    def next_place() -> FRect:
        rect.y += height + gap
        return rect.copy()

    return next_place
