"""Draws and scrolls the log of the whole game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ai.decision import NO_GESTURES, Gestures
from game.engine.views import View
from game.table.notes import Note
from game.table.seats import Seat
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import chip_picture
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, MUTED, PLUM
from game.ui.figures.gesture_picture import gesture_picture
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.log_rows import LogRow, LogRows

_TEXT_SIZE = 17
_ROW_HEIGHT = 27
_WRAPPED_LINE_HEIGHT = 21
_MARGIN = 10
_CHIP_HEIGHT = 23
_CHIP_STEP = 36
_CHIPS_IN_A_ROW = 6
_GESTURE = 46


class Log:
    def __init__(self, seats: Sequence[Seat], say: TextCatalogue, gestures: Gestures = NO_GESTURES) -> None:
        self.scroll = 0  # rows back from the latest
        self.pulled_out = False
        self._new_text = partial(LogRows, seats, say, gestures)
        self._text = self._new_text()
        self._rows = self._text.rows
        self._top: LogRow | None = None
        self._hidden_above = True

    def follow(self, view: View, notes: Sequence[Note] = ()) -> None:
        before = len(self._rows)
        self._text.follow(view, notes)
        self._top = self._text.plays[view.top.number] if view.top else None
        if self.scroll:
            self.scroll += len(self._rows) - before  # so that the rows being read do not move

    def word_again(self, view: View, notes: Sequence[Note]) -> None:
        """Call this when the language may have changed."""
        scroll = self.scroll
        self._text = self._new_text()
        self._rows = self._text.rows
        self.follow(view, notes)
        self.scroll = scroll

    @property
    def lines(self) -> list[str]:
        """Each row as text, with any cards in their notation."""
        return [" ".join(filter(None, (row.text, row.claim, *map(str, row.cards)))) for row in self._rows]

    def scroll_by(self, rows: int) -> None:
        if rows < 0 or self._hidden_above:
            self.scroll = max(0, min(len(self._rows) - 1, self.scroll + rows))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        inside = area.inflate(-2 * _MARGIN, 0)
        shown: list[tuple[LogRow, float]] = []
        room = area.h
        index = len(self._rows) - 1 - self.scroll
        while index >= 0 and ((height := _height(canvas, self._rows[index], inside.w)) <= room or not shown):
            shown.append((self._rows[index], height))
            room -= height
            index -= 1
        self._hidden_above = index >= 0
        y = area.y
        for row, height in reversed(shown):
            if row is self._top:
                canvas.panel(FRect(area.x, y, area.w, height), PLUM, 8)
            _draw_row(canvas, row, FRect(inside.x, y, inside.w, _ROW_HEIGHT))
            if row.ends_pile:
                canvas.panel(FRect(inside.x, y + height - 6, inside.w, 2), PLUM, 1)
            y += height
        if self._hidden_above or self.scroll:
            share = len(shown) / len(self._rows)
            top = area.y + (area.h - 40) * (index + 1) / len(self._rows) / max(0.01, 1 - share)
            canvas.panel(FRect(area.right - 1, min(top, area.bottom - 40), 4, 40), MUTED, 2)


def _lines(canvas: Canvas, row: LogRow, width: float) -> Sequence[str]:
    """A sentence is wrapped and never cut. A name beside its claim takes one line, and may be shortened."""
    return [row.text] if row.claim else canvas.wrap(row.text, _TEXT_SIZE, width - (_GESTURE + 6) * bool(row.gesture))


def _height(canvas: Canvas, row: LogRow, width: float) -> float:
    text = _ROW_HEIGHT + _WRAPPED_LINE_HEIGHT * (len(_lines(canvas, row, width)) - 1)
    if row.gesture:
        return max(text, _GESTURE + 2)
    return text + (_CHIP_HEIGHT + 4) * -(-len(row.cards) // _CHIPS_IN_A_ROW) + (10 if row.ends_pile else 0)


def _draw_row(canvas: Canvas, row: LogRow, line: FRect) -> None:
    lines = _lines(canvas, row, line.w)
    if row.gesture:
        if picture := gesture_picture(*row.gesture, canvas.px(_GESTURE)):
            canvas.put(picture, line.topleft, "topleft")
        line = FRect(line.x + _GESTURE + 6, line.y + 10 * (len(lines) == 1), line.w - _GESTURE - 6, line.h)
    room = line.w
    if row.claim:
        room -= canvas.text(row.claim, line.midright, 18, CREAM, Font.BOLD, "midright", line.w * 0.62).w + 8
    for index, text in enumerate(lines):
        line = line.move(0, _WRAPPED_LINE_HEIGHT if index else 0)
        canvas.text(text, line.midleft, _TEXT_SIZE, row.colour, anchor="midleft", widest=room)
    for index, card in enumerate(row.cards):
        down, across = divmod(index, _CHIPS_IN_A_ROW)
        in_row = min(_CHIPS_IN_A_ROW, len(row.cards) - down * _CHIPS_IN_A_ROW)
        at = (line.right - (in_row - across) * _CHIP_STEP + 3, line.bottom + down * (_CHIP_HEIGHT + 4))
        canvas.put(chip_picture(card, canvas.px(_CHIP_HEIGHT), canvas.card_style), at, "topleft")
