"""Several people at one screen: the open table for the room, and a private hand behind a curtain."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.actions import Action, Do
from game.engine.reasons import Reason
from game.history.evening import tonight
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.ui.art.tween import Countdown
from game.ui.board.animations import piles, plays
from game.ui.controls.curtain import warning
from game.ui.controls.toolbar import Tool, score
from game.ui.input.input_events import ButtonDown, ButtonUp, PointerDown, PointerUp, ends
from game.ui.input.keymap import Command
from game.ui.modes.buzzers import Buzzers
from game.ui.modes.hand_controls import HandControls, talk
from game.ui.modes.mode import Mode, TableContext
from game.ui.modes.shared_controls import SharedControls
from game.ui.text.refusals import Refusal
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control

_TIME_TO_LOOK_BACK = 0.5


class FriendsMode(Mode):
    def __init__(self, table: TableContext) -> None:
        super().__init__(table)
        self.hot_seat = HotSeat(table.live_game)
        self._buzzers = Buzzers(table, self.hot_seat, self._follow_viewer)
        self._open = SharedControls(table, self.hot_seat, self._buzzers, self._show_hand)
        self._hand_controls: HandControls | None = None
        self._grip: ButtonDown | PointerDown | None = None  # what is being held down for a quick look
        self._looking_back = Countdown()
        self._racing = False
        self._seen: dict[int, int] = {}  # how many events there were at each person's last look
        evening = tonight(table.app.history, table.app.settings)
        self._score = [(seat.face, evening.wins_of(seat.name)) for seat in table.live_game.seats]

    def prompt(self) -> Prompt:
        return self._private_prompt(self._hand_controls.seat) if self._hand_controls else self._open.prompt()

    def controls(self) -> list[Control]:
        if self._hand_controls is None:
            return self._open.controls()
        return [
            *self._hand_controls.controls(),
            self._hide_button(),
            warning(self.table.board, self._hand_controls.seat),
        ]

    def foremost(self) -> list[Control]:
        return self._buzzers.controls(self._hand_controls.seat if self._hand_controls else self._open.awaited)

    def tools(self) -> list[Tool]:
        # The hand is hidden first, so that the menu is filled in from what the room may see.
        seat = self._buzzers.holder_of_the_pad()
        seat = (self._hand_controls or self._open).seat if seat is None or seat not in self.hot_seat.people else seat
        speaking = talk(self.table, seat, self.table.offer, before=self.interrupted)
        return [*(self._hand_controls.tools() if self._hand_controls else ()), speaking]

    def standings(self) -> list[Control]:
        return [score(self.table.board, self._score)]

    def update(self, seconds: float) -> bool:
        self._looking_back.update(seconds)
        self.hot_seat.drop_absent()
        if self._hand_controls:
            self._hand_controls.update()
        elif self.table.director.busy and self.table.board.view.pile:
            self.table.live_game.ask_ahead()  # so that the next curtain need not wait for their calls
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

    @property
    def skipping_keys(self) -> Sequence[Command]:
        """At the open table none of the usual ones will do: pressed once too often, each is somebody's move."""
        return super().skipping_keys if self._hand_controls else [Command.PICK]

    @property
    def may_skip(self) -> bool:
        return not self._buzzers.counting_down

    def interrupted(self) -> None:
        self.hot_seat.hide()
        self._follow_viewer()

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        if self._grip and ends(self._grip, event):
            self._end_look()

    def _show_hand(self, grip: ButtonDown | PointerDown | None) -> None:
        self.hot_seat.open_curtain()
        self._follow_viewer()
        self._grip = grip if self._hand_controls else None

    def _follow_viewer(self) -> bool:
        board = self.table.board
        seat = self.hot_seat.looking
        if board.view.seat == seat:
            return False
        self.table.director.skip()
        board.bubbles.hush()
        board.effects.clear()
        board.effects.note = ""
        board.rebuild(view := self.table.live_game.view(self.hot_seat.viewer))
        self._hand_controls = (
            None if seat is None else HandControls(self.table, self._private_prompt, self._offer, silent=True)
        )
        if seat is None:
            self._grip = None
            self.table.app.sounds.play("chime")
        else:
            self.table.director.interject(partial(piles.picked_up_earlier, since=self._seen.get(seat, 0)))
            self._seen[seat] = len(view.events)
        return True

    def _private_prompt(self, seat: int) -> Prompt:
        prompt = self.table.live_game.prompt(seat)
        if prompt.ask is Ask.RACE:
            return replace(only(Ask.NOTHING, because=Refusal.RACE_AFTER_LOOKS()), claims=prompt.claims)
        # One person must not let a play go for all the others.
        kept = {} if prompt.ask is Ask.TURN else {Do.PASS: Refusal.ANSWER_IN_THE_OPEN()}
        return Prompt(Ask.TURN if prompt.ask is Ask.TURN else Ask.NOTHING, prompt.refusals | kept, claims=prompt.claims)

    def _offer(self, request: Action) -> Reason | None:
        refusal = self.table.offer(request)
        if not refusal:
            self._end_look()
            self._looking_back.start(_TIME_TO_LOOK_BACK if self.table.live_game.pace.speed else 0)
        return refusal

    def _end_look(self) -> None:
        self.hot_seat.end_look()
        self._follow_viewer()

    def _hide_button(self) -> Button:
        app = self.table.app
        only_looking = self.hot_seat.waiting_for_a_look
        commands = [Command.PLAY, Command.LOOK] if only_looking else [Command.LOOK]
        words = app.say("table.curtain.let_go") if self._grip else app.say("table.curtain.hide")
        button = Button(words, self._end_look, MAIN if only_looking else PLAIN, name="hide", size=19)
        button.key = app.keymap.label(Command.PEEK if self._grip else commands[0])
        button.commands = commands
        button.focusable = False
        button.rect = self.table.board.layout.own
        return button
