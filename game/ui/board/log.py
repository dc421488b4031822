"""The log of the whole game, as the viewer saw it. It never marks a skip or a miscount: spotting those is the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.engine import events
from game.engine.cards import Cards
from game.engine.event_log import EventLog
from game.engine.pickups import uncovered_by_pickup
from game.engine.views import View
from game.ui.art.canvas import Canvas, box
from game.ui.art.cards import chip_picture
from game.ui.art.fonts import Font
from game.ui.story import headline
from game.ui.theme import CREAM, GOLD, INK, MUTED, PLUM
from game.ui.wording import as_object
from game.words import cards, in_figures

_LONGEST_NAME = 10
_CHIP_HEIGHT, _CHIP_STEP, _CHIPS_IN_A_ROW = 23, 36, 6


@dataclass
class _Row:
    left: str
    right: str = ""
    cards: Cards = ()
    colour: str = MUTED
    ends_pile: bool = False


class Log:
    def __init__(self, names: Sequence[str]) -> None:
        self.scroll = 0.0  # rows back from the latest
        self._names = [
            name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…" for name in names
        ]
        self._read = 0
        self._rows: list[_Row] = []
        self._plays: list[_Row] = []  # by the play's number
        self._top: _Row | None = None
        self._hidden_above = False

    def follow(self, view: View) -> None:
        before = len(self._rows)
        for seen in view.events.each_since(self._read):
            self._add(seen)
        self._top = self._plays[view.top.number] if view.top else None
        self._read = len(view.events)
        if self.scroll:
            self.scroll += len(self._rows) - before  # what is being read stays put

    def scroll_by(self, rows: float) -> None:
        if rows < 0 or self._hidden_above:
            self.scroll = max(0.0, min(len(self._rows) - 1, self.scroll + rows))

    def latest_button(self, area: FRect) -> FRect:
        return box((area.centerx, area.bottom - 18), (190, 30))

    def draw(self, canvas: Canvas, area: FRect, four_colour: bool) -> None:
        line = 27 * canvas.text_scale
        shown, room = [], area.h - 38 if self.scroll else area.h
        index = len(self._rows) - 1 - int(self.scroll)
        while index >= 0 and (height := _height(self._rows[index], line)) <= room:
            shown.append((self._rows[index], height))
            room, index = room - height, index - 1
        self._hidden_above = index >= 0
        y = area.y
        for row, height in reversed(shown):
            if row is self._top:
                canvas.panel(FRect(area.x, y, area.w, height), PLUM, 8)
            _draw_row(canvas, row, FRect(area.x + 10, y, area.w - 20, line), four_colour)
            if row.ends_pile:
                canvas.panel(FRect(area.x + 10, y + height - 6, area.w - 20, 2), PLUM, 1)
            y += height
        if self._hidden_above or self.scroll:
            share = len(shown) / len(self._rows)
            top = area.y + (area.h - 40) * (index + 1) / len(self._rows) / max(0.01, 1 - share)
            canvas.panel(FRect(area.right - 1, min(top, area.bottom - 40), 4, 40), MUTED, 2)
        if self.scroll:
            canvas.panel(self.latest_button(area), GOLD, 15)
            canvas.text("Back to the latest", self.latest_button(area).center, 17, INK, Font.BOLD)

    def _add(self, seen: EventLog) -> None:
        event, names, row = seen.last, self._names, None
        match event:
            case events.Dealt():
                row = _Row(f"{names[event.dealer]} dealt", ends_pile=True)
            case events.Played():
                row = _Row(names[event.seat], in_figures(event.claim) + (", blind" if event.blind else ""), event.cards)
                self._plays.append(row)
            case events.BlindLearned():
                self._plays[-1].cards = event.cards
            case events.Passed(on_last_cards=False):
                row = _Row(f"{names[event.seat]} passed")
            case events.Called():
                self._plays[-1].cards = event.cards
                verdict = "caught" if event.faults else "wrongly called"
                row = _Row(f"{names[event.seat]} {verdict} {as_object(names[event.accused])}", colour=GOLD)
            case events.Caught():
                row = _Row(f"{names[event.seat]} caught a missed Tod", colour=GOLD)
            case events.PickedUp():
                self._reveal(seen)
                row = _Row(f"{names[event.seat]} took {cards(event.size)}", colour=CREAM, ends_pile=True)
            case events.PutAside():
                if event.spender is not None:
                    self._rows.append(_Row(f"{names[event.spender]} spent a joker", colour=GOLD))
                row = _Row(f"{cards(event.size)} went aside", colour=CREAM, ends_pile=True)
            case events.JokerWon():
                prize = "won a joker" if event.victim is None else f"took a joker from {as_object(names[event.victim])}"
                self._rows[-1].ends_pile = False
                row = _Row(f"{names[event.seat]} {prize}", ends_pile=True)
            case events.Showed():
                row = _Row(f"{names[event.seat]} showed", cards=event.cards)
            case events.Said():
                row = _Row(headline(event, names))
            case events.Won():
                row = _Row(f"{names[event.seat]} won", colour=GOLD)
        if row:
            self._rows.append(row)

    def _reveal(self, seen: EventLog) -> None:
        """Whoever picks up learns what each play really was."""
        for plays, real in uncovered_by_pickup(seen):
            if len(plays) == 1:
                self._plays[plays[0].number].cards = real


def _height(row: _Row, line: float) -> float:
    return line + (_CHIP_HEIGHT + 4) * -(-len(row.cards) // _CHIPS_IN_A_ROW) + (10 if row.ends_pile else 0)


def _draw_row(canvas: Canvas, row: _Row, line: FRect, four_colour: bool) -> None:
    room = line.w
    if row.right:
        room -= canvas.text(row.right, line.midright, 18, CREAM, Font.BOLD, "midright", line.w * 0.62).w + 8
    canvas.text(row.left, line.midleft, 17, row.colour, anchor="midleft", widest=room)
    for index, card in enumerate(row.cards):
        down, across = divmod(index, _CHIPS_IN_A_ROW)
        in_row = min(_CHIPS_IN_A_ROW, len(row.cards) - down * _CHIPS_IN_A_ROW)
        at = (line.right - (in_row - across) * _CHIP_STEP + 3, line.bottom + down * (_CHIP_HEIGHT + 4))
        canvas.put(chip_picture(card, canvas.px(_CHIP_HEIGHT), four_colour), at, "topleft")
