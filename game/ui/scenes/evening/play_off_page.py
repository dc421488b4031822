"""The page before a play-off, on which the room says which of the tied players are there to play."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game.banter.host_lines import HostCue
from game.engine.rules import MOST_SEATS
from game.setup.play_off import Tie, can_play_off, deal_play_off
from game.table.runner import GameRunner
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, MUTED, PLUM, RED
from game.ui.board.host_panel import host_announces
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.scenes.page import Page
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, PLAIN, ROYAL, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label

# Opens the table of a dealt play-off. The path is the save of an unfinished one, which it replaces.
OpenPlayOff = Callable[[GameRunner, Path | None], object]

_MOST_IN_ONE_ROW = 4


class PlayOffPage(Page):
    def __init__(self, app: App, tie: Tie, open_play_off: OpenPlayOff) -> None:
        super().__init__(app)
        self._tie = tie
        self._open_play_off = open_play_off
        self._sitting_out = set(tie.gone)
        self.tree.focus = "deal"

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self._tie.seats if seat.id not in self._sitting_out]

    def entered(self) -> None:
        self.app.sounds.play("suspense")
        host_announces(self.app, HostCue.PLAY_OFF)

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(seat.name for seat in self._tie.seats)
        super().draw(canvas)

    def layout(self) -> Control:
        say = self.say
        cards = [self._contender(index, seat) for index, seat in enumerate(self._tie.seats)]
        across = len(cards) if len(cards) <= _MOST_IN_ONE_ROW else ceil(len(cards) / 2)
        rows = []
        for first in range(0, len(cards), across):
            row = cards[first : first + across]
            padded = row if len(row) == across else [Gap(grow=0.5), *row, Gap(grow=0.5)]
            rows.append(Row(padded, align="fill", height=1, grow=1))
        buttons: list[Control] = [self.back_button(), Gap()]
        if can_play_off(self.players):
            buttons.append(Button(say("evening.play_off.deal"), self._deal, MAIN, name="deal", size=28, width=250))
        return Column(
            [
                Label(say("evening.play_off.heading"), 52, GOLD, Font.DISPLAY, anchor="center", height=58),
                Label(self._terms(), 26, CREAM, Font.BOLD, anchor="center"),
                *rows,
                Row(buttons),
            ],
            gap=10,
        )

    def _terms(self) -> str:
        count = len(self.players)
        if count > MOST_SEATS:
            return self.say("evening.play_off.too_many", count=MOST_SEATS)
        if not can_play_off(self.players):
            return self.say("evening.play_off.too_few")
        game = self.say.title(self._tie.rules_for(count).name)
        return self.say("evening.play_off.about", game=game, count=self._tie.cards_for(count))

    def _contender(self, index: int, seat: Seat) -> Control:
        plays = seat.id not in self._sitting_out
        out = self.say("evening.play_off.has_left" if seat.id in self._tie.gone else "evening.play_off.sits_out")
        label = self.say("evening.play_off.plays") if plays else out
        flip = partial(self._sitting_out.symmetric_difference_update, {seat.id})
        switch = Button(label, flip, ROYAL if plays else PLAIN, name=f"player.{index}", meaning=plays, height=46)
        size = 32 if len(self._tie.seats) <= _MOST_IN_ONE_ROW else 24
        name = Label(self.say.name(seat.name), size, CREAM if plays else MUTED, Font.DISPLAY, anchor="center")
        return Column(
            [Drawing(partial(_draw_contender, seat.face, plays), grow=1, least=(130, 130)), name, switch],
            gap=4,
            grow=1,
            is_group=True,
        )

    def _deal(self) -> None:
        app = self.app

        def deal() -> None:
            unfinished = next((save.path for save in app.history.unfinished_play_offs), None)
            self._open_play_off(deal_play_off(self._tie, self.players, app.history, app.tells), unfinished)

        app.loader.refresh(deal)


def _draw_contender(face: str, plays: bool, canvas: Canvas, rect: FRect) -> None:
    with before_rays(canvas, rect, RED if plays else PLUM):
        height = min(rect.h * 1.05, rect.w * 1.35)
        figure = still(face, Act.STARING if plays else Act.SIGHING, canvas.px(height))
        canvas.put(figure, (rect.centerx, rect.bottom - height * 0.9), "midtop", above=rect.bottom - 2)
