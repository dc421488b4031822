"""The evening's score as the podium shows it: the steps, and the list beside them."""

from functools import partial
from math import ceil

from pygame import FRect

from game.ai.decision import Mood
from game.history.evening import Evening, Standing
from game.ui.art import emblems, svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, INK, MUTED, PLUM, PLUM_EDGE, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label

_STEPS = {1: (190, GOLD), 2: (140, "#cfd6e6"), 3: (100, "#d9965b")}  # height and metal, by place
_MOST_ON_THE_STEPS = 5  # unless more than that share first place
_ROOM_FOR_WORDS = 80  # a narrower step has only the number of wins
_MOST_LISTED = 16
_LIST_HEIGHT = 560
_TWO_LINES = 72  # a row this tall has the score below the name
_CROWN = svg.place(emblems.crown(INK, GOLD), 50, 52, 0.9)


def standings_view(evening: Evening, say: TextCatalogue, still_tied: bool) -> Control:
    """`still_tied` is whether those in first place have yet to choose between a play-off and sharing it."""
    steps = Drawing(partial(_draw_steps, evening, say, still_tied), grow=1, announced=False)
    return Row([steps, _list(evening, say)], align="fill", grow=1)


def _on_the_steps(evening: Evening) -> list[Standing]:
    """Those in the first three places. A shared second or third place is left off whole if it does not fit."""
    placed = evening.champions
    for place in (2, 3):
        sharing = [each for each in evening.standings if each.wins and evening.place_of(each) == place]
        if len(placed) + len(sharing) > _MOST_ON_THE_STEPS:
            break
        placed += sharing
    return placed


def _draw_steps(evening: Evening, say: TextCatalogue, still_tied: bool, canvas: Canvas, rect: FRect) -> None:
    with before_rays(canvas, rect, VIOLET):
        placed = _on_the_steps(evening)
        if not placed:
            tod = still("tod", Act.SIGHING, canvas.px(rect.h * 0.9))
            canvas.put(tod, (rect.centerx, rect.bottom - rect.h * 0.88), "midtop", above=rect.bottom - 2)
            return
        width = min(300, (rect.w - 30) / len(placed))
        tall = min(rect.h - _STEPS[1][0] + 20, 440, width * 1.75)
        first_in_the_middle = [*placed[1::2][::-1], *placed[::2]]
        for index, each in enumerate(first_in_the_middle):
            place = evening.place_of(each)
            (height, metal) = _STEPS[place]
            step = FRect(rect.centerx + (index - len(placed) / 2) * width + 3, rect.bottom - height, width - 6, height)
            act = Act.GLOATING if place > 1 else Act.STARING if still_tied else Act.WINNING
            figure = still(each.face, act, canvas.px(tall))
            canvas.put(figure, (step.centerx, step.top - tall * 0.9), "midtop", above=step.top + 2)
            canvas.panel(step, metal, 10, INK, 3)
            size = min(30, width / 5.5 + 6)
            canvas.text(say.name(each.name), (step.centerx, step.y + 28), size, INK, Font.DISPLAY, widest=step.w - 12)
            wins = say("evening.wins", count=each.wins) if width >= _ROOM_FOR_WORDS else str(each.wins)
            canvas.text(wins, (step.centerx, step.y + 64), size * 0.8, INK, Font.BOLD, widest=step.w - 12)
            if each.id == evening.play_off_winner:
                won = say("evening.play_off.won")
                canvas.text(won, (step.centerx, step.y + 94), 21, INK, Font.BOLD, widest=step.w - 12)
            if place == 1 and still_tied:
                canvas.text(say("evening.undecided"), (step.centerx, step.bottom - 52), 72, INK, Font.DISPLAY)
            elif place == 1:
                canvas.shape(_CROWN, (100, 100), (step.centerx, step.bottom - 44), min(76, step.w - 8))


def _list(evening: Evening, say: TextCatalogue) -> Control:
    listed = evening.standings[:_MOST_LISTED]
    title = Label(say("evening.games", count=evening.games), 21, MUTED, Font.BOLD, anchor="center")
    height = min(110, _LIST_HEIGHT / len(listed) - 4)
    rows = [_row(each, each in evening.champions, height, say) for each in listed]
    return Plate(Column([title, *rows], gap=4), edge=PLUM_EDGE, radius=18, margin=(12, 8), width=420)


def _row(standing: Standing, first: bool, height: float, say: TextCatalogue) -> Control:
    ink = INK if first else CREAM
    size = min(26, ceil(height * 0.58))
    face = Face(standing.face, height - 2, Mood.GLEEFUL if first else Mood.CALM)
    name = Label(say.name(standing.name), size, ink, Font.DISPLAY, grow=1)
    score = Label(say("game_over.share", part=standing.wins, count=standing.games), size - 2, ink, Font.BOLD)
    cells = [face, Column([name, score], gap=0, grow=1)] if height >= _TWO_LINES else [face, name, score]
    return Plate(Row(cells, gap=8), fill=GOLD if first else PLUM, margin=(10, 0), height=height, grow=1, announced=True)
