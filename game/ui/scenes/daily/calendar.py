"""A month of daily deals."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Vector2

from game.engine.reasons import Reason
from game.storage.journal import Day
from game.ui.art import emblems, svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, RED, TEAL
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.refusals import Refusal
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label
from game.ui.widgets.paper import FADED_INK, PAPER, PAPER_SHADE
from game.ui.widgets.states import ControlState

_WON = svg.place(emblems.crown(INK, GOLD), 50, 54, 0.9)
_LOST = svg.line("M22 54 L42 74 L80 30", CREAM, 14)
_BEGUN = "".join(svg.dot(x, 54, 8, FADED_INK) for x in (22, 50, 78))


@dataclass(eq=False)
class _Square(Control):
    day: date
    played: Day | None
    today: bool
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        fill = PAPER if self.refusal else PAPER_SHADE
        ink = FADED_INK if self.refusal else INK
        mark = ""
        if played := self.played:
            looks = (GOLD, INK, _WON) if played.won and not played.xrayed else (TEAL, CREAM, _LOST)
            fill, ink, mark = looks if played.finished else (fill, ink, _BEGUN)
        edge = INK if self.chosen or (hot and not self.refusal) else RED if self.today else PAPER_SHADE
        canvas.panel(self.rect, fill, 12, edge, 5 if self.chosen else 3 if self.today else 2)
        canvas.text(str(self.day.day), Vector2(self.rect.topleft) + Vector2(10, 5), 20, ink, Font.DISPLAY, "topleft")
        if mark:
            canvas.shape(mark, (100, 100), Vector2(self.rect.bottomright) - Vector2(26, 24), 34)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def _state_of(played: Day) -> Reason:
    return (ControlState.WON() if played.won else ControlState.LOST()) if played.finished else ControlState.BEGUN()


def month_of(
    month: date,
    chosen: date,
    today: date,
    days: Mapping[str, Day],
    choose: Callable[[date], object],
    say: TextCatalogue,
) -> Control:
    def square(number: int) -> Control:
        if not number:
            return Gap()
        day = month.replace(day=number)
        played = days.get(day.isoformat())
        refusal = Refusal.DAY_TO_COME() if day > today and not played else None
        made = _Square(day, played, day == today, partial(choose, day), name=f"day.{day.day}", grow=1)
        made.chosen = day == chosen
        made.spoken = f"{say.words(day, 'weekday')} {day.day}"
        made.state = _state_of(played) if played else ControlState.TODAY() if day == today else None
        made.refusal = refusal
        made.guarded = False
        made.least = (0, 56)
        return made

    weeks = Calendar().monthdayscalendar(month.year, month.month)  # as numbers: a week may run past the last date
    a_full_week = [month.replace(day=number) for number in weeks[1]]
    names = [
        Label(say("daily.weekday", day=day), 17, FADED_INK, Font.BOLD, anchor="center", grow=1) for day in a_full_week
    ]
    rows: list[Control] = [
        Row([square(number) for number in week], gap=6, align="fill", grow=1, wraps=False) for week in weeks
    ]
    return Column([Row(names, gap=6, announced=False, wraps=False), *rows], gap=6, grow=1)
