"""Speech bubbles."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.svg import path
from game.ui.board.layout import Layout
from game.ui.theme import CREAM, INK, RED
from game.ui.tween import overshoot

_POP = 0.14


@dataclass
class _Bubble:
    text: str
    loud: bool
    lasts: float
    age: float = 0.0


class Speech:
    def __init__(self) -> None:
        self._bubbles: dict[int, _Bubble] = {}

    def say(self, seat: int, text: str, loud: bool = False, lasts: float | None = None) -> None:
        if text:
            self._bubbles.pop(seat, None)
            self._bubbles[seat] = _Bubble(text, loud, lasts or 1.4 + len(text) / 22)

    def hush(self) -> None:
        self._bubbles.clear()

    def update(self, seconds: float) -> bool:
        changed = False
        for seat, bubble in list(self._bubbles.items()):
            changed |= bubble.age < _POP
            bubble.age += seconds
            if bubble.age > bubble.lasts:
                del self._bubbles[seat]
                changed = True
        return changed

    def draw(self, canvas: Canvas, layout: Layout, still: bool) -> None:
        taken: list[FRect] = []
        for seat, bubble in reversed(self._bubbles.items()):
            mouth = layout.seats[seat].mouth
            widest = 140 if seat == layout.faceless else 290
            fill, ink = (RED, "#ffffff") if bubble.loud else (CREAM, INK)
            if bubble.loud or len(bubble.text) <= 16:
                words = canvas.paragraph(
                    bubble.text, 26 if seat != layout.faceless else 23, ink, widest, Font.DISPLAY, True
                )
            else:
                words = canvas.paragraph(bubble.text, 18, ink, widest, Font.BOLD, centred=True)
            rect = box(mouth, canvas.measure(words) + Vector2(26, 14))
            rect.bottom = mouth.y - 9 + (0 if still else 12 * (1 - overshoot(bubble.age / _POP)))
            if seat == layout.below_buttons:
                rect.midleft = (mouth.x + 62, mouth.y + 50)
            rect.clamp_ip(layout.stage.inflate(-10, -8))
            if rect.collidelist(taken) >= 0:
                continue  # the newer word has the floor
            taken.append(rect)
            canvas.panel(rect, fill, 14, shadow=True)
            if rect.left < mouth.x < rect.right:
                canvas.shape(path("M0 0 H20 L10 12Z", fill), (20, 12), (mouth.x, rect.bottom - 1), 20, "midtop")
            else:
                canvas.shape(path("M12 0 V20 L0 10Z", fill), (12, 20), (rect.left + 1, rect.centery), 12, "midright")
            canvas.put(words, rect.center)
