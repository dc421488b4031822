"""Buttons."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.art.canvas import SMALLEST_TYPE, Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, NIGHT, RED, VIOLET, mix
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.decorations import draw_key, key_width


class Style(NamedTuple):
    fill: str
    ink: str
    raised: bool = True


PLAIN = Style("#3f3779", CREAM)
MAIN = Style(GOLD, INK)
DANGER = Style(RED, "#ffffff")
ROYAL = Style(VIOLET, "#ffffff")
QUIET = Style("#1d1a3ad8", "#d5def5", raised=False)
UNUSABLE = Style("#16132eb8", "#8f9cc0", raised=False)

_LIP = 5
_MARGIN = 16
_KEY_INSET = 11
_ABOVE_A_NOTE = 11


@dataclass(eq=False)
class Button(Control):
    label: str
    action: Handler
    style: Style = PLAIN
    _: KW_ONLY
    key: str = ""  # the label of its key
    note: str = ""  # a second, smaller line
    note_ink: str = ""
    size: float = 22
    font: Font = Font.DISPLAY
    height: float = 50

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        words = canvas.measure(canvas.lettering(self.label, self.size, self.style.ink, self.font))
        cap = key_width(canvas, self.key) + 4 if self.key else 0
        return Vector2(min(room, words.x + cap + 2 * _MARGIN + 2), words.y + _MARGIN)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        style = UNUSABLE if self.refusal else self.style
        face = draw_slab(canvas, self.rect, style, hot and not self.refusal)
        whole = face.inflate(-min(2 * _MARGIN, face.w / (12 if canvas.is_compact else 4)), 0)
        room = (
            whole.move_to(width=face.right - _KEY_INSET - key_width(canvas, self.key) - 8 - whole.x)
            if self.key
            else whole
        )
        # The label matters more than its key, which the rule pages also give.
        shows_key = bool(self.key) and (self._fits(canvas, room) or not self._fits(canvas, whole))
        room = room if shows_key else whole
        if self.note:
            canvas.text(self.label, room.move(0, -_ABOVE_A_NOTE).center, self.size, style.ink, self.font, widest=room.w)
            under = whole if canvas.is_compact else room  # there the note runs on under the key
            below = under.move(0, self.size / 2 + 3).center
            canvas.text(self.note, below, 17, self.note_ink or style.ink, Font.BOLD, widest=under.w)
        elif self._is_better_on_two_lines(canvas, room):
            canvas.put(canvas.paragraph(self.label, SMALLEST_TYPE, style.ink, room.w, self.font, True), room.center)
        else:
            canvas.text(self.label, room.center, self.size, style.ink, self.font, widest=room.w)
        if shows_key:  # last, so that the narrator reads it after the label
            at = (face.right - _KEY_INSET, face.centery - _ABOVE_A_NOTE * (canvas.is_compact and bool(self.note)))
            draw_key(canvas, self.key, at, style.ink, mix(style.fill, NIGHT, 0.24))

    def _fits(self, canvas: Canvas, room: FRect) -> bool:
        fitted = canvas.fit(self.label, self.size, self.font, room.w, squeezing=True)[0]
        return fitted == self.label or (not self.note and self._is_better_on_two_lines(canvas, room))

    def _is_better_on_two_lines(self, canvas: Canvas, room: FRect) -> bool:
        if canvas.fit(self.label, self.size, self.font, room.w)[0] == self.label:
            return False
        size = canvas.paragraph_size(self.label, SMALLEST_TYPE, room.w, self.font)
        return size.y <= room.h + 4 and size.x <= room.w

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def draw_slab(canvas: Canvas, rect: FRect, style: Style, hot: bool) -> FRect:
    """Draw a button's body, and return the rectangle of its face."""
    radius = min(18, rect.h * 0.36)
    fill = mix(style.fill, "#000000" if style is DANGER else "#ffffff", 0.14) if hot else style.fill
    if not style.raised:
        canvas.panel(rect, fill, radius)
        return rect
    face = FRect(rect.x, rect.y, rect.w, rect.h - _LIP)
    canvas.panel(rect, mix(style.fill, NIGHT, 0.45), radius, NIGHT, 2.5)
    canvas.panel(FRect(face.x + 2.5, face.y + 2.5, face.w - 5, face.h - 4), fill, radius - 2.5)
    canvas.panel(FRect(face.x + 12, face.y + 5, face.w - 24, 4), "#ffffff38", 2)
    return face.move(0, 1.5)
