"""A line of text to type in."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from pygame import FRect

from game.plain_text import one_line
from game.ui.art import writing_systems
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, MUTED, NIGHT, PLUM_EDGE
from game.ui.input.input_events import ButtonDown, PointerDown, Typed
from game.ui.input.keymap import Command
from game.ui.widgets.caret import Caret
from game.ui.widgets.control import Control, Handler


@dataclass(eq=False)
class TextField(Control):
    text: str
    placeholder: str
    change: Callable[[str], object]
    longest: int
    _: KW_ONLY
    height: float = 46
    enter: Handler | None = None
    paste_lines: Callable[[str], object] | None = None  # takes the whole text after a paste that is not one short line
    open_keyboard: Callable[["TextField"], None] | None = None  # brings up letters for a pad to choose from
    caret: Caret = field(default_factory=Caret)

    @property
    def takes_text(self) -> bool:
        return True

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        self._canvas = canvas
        return super().place(canvas, rect)

    def hold_caret(self, caret: Caret) -> None:
        self.caret = caret

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, NIGHT, edge=GOLD if hot else PLUM_EDGE)
        self.draw_text(canvas, CREAM if self.text or self.caret.composing else MUTED, GOLD if hot else None)

    def draw_text(self, canvas: Canvas, ink: str, caret_ink: str | None) -> None:
        (before, after) = self.caret.split(self.text)
        composing = self.caret.composing
        shown = before + composing + after
        size, font, room = self.setting(shown or self.placeholder)
        words = self._place_of(shown or self.placeholder)
        canvas.text(shown or self.placeholder, words.midleft, size, ink, font, "midleft", room.w)
        if caret_ink and self.caret.field == self.name:
            start, end = (self._x_of(shown, at) for at in (len(before), len(before + composing)))
            canvas.fill(FRect(end - 1 if shown else words.x - 3, words.centery - size / 2, 2, size), caret_ink)
            if composing:
                canvas.fill(FRect(min(start, end), words.centery + size / 2, abs(end - start), 2), caret_ink)

    def setting(self, text: str) -> tuple[float, Font, FRect]:
        """The size and font for this text, and the rectangle that it must fit."""
        return 20, Font.BOLD, self.rect.inflate(-28, 0)

    def align(self, words: FRect, room: FRect) -> FRect:
        return words.move_to(midleft=room.midleft)

    def write(self, typed: Typed) -> None:
        if typed.edit == "paste":
            before, after = self.caret.split(self.text)
            whole = before + typed.text + after
            if self.paste_lines and (len(typed.text.strip().splitlines()) > 1 or len(one_line(whole)) > self.longest):
                self.paste_lines(whole)
                return
            typed = Typed(one_line(typed.text))
        if (text := self.caret.edited(self.text, typed, self.longest)) != self.text:
            self.change(text)

    def nudge(self, step: int) -> bool:
        pieces = writing_systems.pieces(self.text)
        backwards = bool(pieces) and pieces[0][1] in writing_systems.RIGHT_TO_LEFT
        return self.caret.move(self.text, -step if backwards else step)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        if isinstance(by, PointerDown):
            nearest = min(range(len(self.text) + 1), key=lambda at: abs(self._x_of(self.text, at) - by.at.x))
            self.caret.from_the_end = len(self.text) - nearest
        elif by.pad is not None and self.open_keyboard:
            self.open_keyboard(self)
        elif by.command is Command.PLAY and self.enter:
            return self.enter()
        return None

    def _place_of(self, text: str) -> FRect:
        size, font, room = self.setting(text)
        lettering = self._canvas.lettering(text, size, CREAM, font, room.w)
        return self.align(FRect((0, 0), self._canvas.measure(lettering)), room)

    def _x_of(self, text: str, at: int) -> float:
        """The position of the gap before that letter. A right-to-left piece is measured from its right."""
        size, font, _ = self.setting(text)

        def width(part: str) -> float:
            return self._canvas.measure(self._canvas.lettering(part, size, CREAM, font)).x

        x = 0.0
        for piece, system in writing_systems.pieces(text):
            if at <= len(piece):
                x += width(piece) - width(piece[:at]) if system in writing_systems.RIGHT_TO_LEFT else width(piece[:at])
                break
            x = x + width(piece)
            at = at - len(piece)
        words = self._place_of(text)
        return words.x + x * words.w / max(1.0, width(text))
