"""Several people at one screen: the open table for the room, and a private hand behind a curtain."""

from functools import partial

from msgspec.structs import replace

from game.engine.actions import Action, Do
from game.engine.reasons import Reason
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.ui.board.staging import piles, plays
from game.ui.controls.curtain import warning
from game.ui.controls.toolbar import Tool
from game.ui.keys import Command
from game.ui.modes.holding import Holding, talk
from game.ui.modes.mode import Mode, Table
from game.ui.modes.open_table import OpenTable
from game.ui.tween import Countdown
from game.ui.unready import Unready
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control

_TIME_TO_LOOK_BACK = 1.0


class Friends(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.hot_seat = HotSeat(table.sitting)
        self._open = OpenTable(table, self.hot_seat, self._follow_viewer)
        self._holding: Holding | None = None
        self._looking_back, self._racing = Countdown(), False
        self._seen: dict[int, int] = {}  # how many events there were at each person's last look

    def prompt(self) -> Prompt:
        return self._private_prompt(self._holding.seat) if self._holding else self._open.prompt()

    def controls(self) -> list[Control]:
        if self._holding is None:
            return self._open.controls()
        return [*self._holding.controls(), self._hide_button(), warning(self.table.board, self._holding.seat)]

    def tools(self) -> list[Tool]:
        # The hand is hidden first, so that the menu is filled in from what the room may see.
        speaking = talk(self.table, (self._holding or self._open).seat, self.table.offer, before=self.interrupted)
        return [*(self._holding.tools() if self._holding else ()), speaking]

    def update(self, seconds: float) -> bool:
        self._looking_back.update(seconds)
        if self._holding:
            self._holding.update()
        if not self._racing and not self.hot_seat.clocks_stopped and self.hot_seat.asked(Ask.RACE) is not None:
            self._racing = True
            self.table.director.interject(plays.count_down)
        return self._follow_viewer() or bool(self._looking_back)

    @property
    def holds_the_clocks(self) -> bool:
        return self.hot_seat.clocks_stopped or bool(self._looking_back)

    @property
    def holds_the_stage(self) -> bool:
        return bool(self._looking_back)

    def interrupted(self) -> None:
        self.hot_seat.hide()
        self._follow_viewer()

    def _follow_viewer(self) -> bool:
        board, seat = self.table.board, self.hot_seat.looking
        if board.view.seat == seat:
            return False
        self.table.director.skip()
        board.speech.hush()
        board.effects.clear()
        board.effects.note = ""
        board.rebuild(view := self.table.sitting.view(self.hot_seat.viewer))
        self._holding = None if seat is None else Holding(self.table, self._private_prompt, self._offer, silent=True)
        if seat is not None:
            self.table.director.interject(partial(piles.picked_up_earlier, since=self._seen.get(seat, 0)))
            self._seen[seat] = len(view.events)
        return True

    def _private_prompt(self, seat: int) -> Prompt:
        prompt = self.table.sitting.prompt(seat)
        if prompt.ask is Ask.RACE:
            return replace(only(Ask.NOTHING, because=Unready.RACE_AFTER_LOOKS()), claims=prompt.claims)
        # One person must not let a play go for all the others.
        kept = {} if prompt.ask is Ask.TURN else {Do.PASS: Unready.ANSWER_IN_THE_OPEN()}
        return Prompt(Ask.TURN if prompt.ask is Ask.TURN else Ask.NOTHING, prompt.refusals | kept, claims=prompt.claims)

    def _offer(self, wish: Action) -> Reason | None:
        refusal = self.table.offer(wish)
        if not refusal:
            self._end_look()
            self.table.app.sounds.play("chime")
            self._looking_back.start(_TIME_TO_LOOK_BACK if self.table.sitting.pace.speed else 0)
        return refusal

    def _end_look(self) -> None:
        self.hot_seat.end_look()
        self._follow_viewer()

    def _hide_button(self) -> Button:
        app, only_looking = self.table.app, self.hot_seat.waiting_for_a_look
        commands = [Command.PLAY, Command.LOOK] if only_looking else [Command.LOOK]
        button = Button(
            app.say("table.curtain.hide"), self._end_look, MAIN if only_looking else PLAIN, name="hide", size=19
        )
        button.key, button.commands, button.focusable = app.keymap.label(commands[0]), commands, False
        button.rect = self.table.board.layout.own
        return button
