"""Several people at one screen: the open table for the room, and a private hand behind a curtain."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.engine.actions import Action, Do, Pass
from game.engine.reasons import Reason
from game.history.evening import tonight
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.ui.art.tween import Countdown
from game.ui.board.animations import piles, plays, twist_moments
from game.ui.controls.control_context import ControlContext
from game.ui.controls.curtain import all_clear, warning, warning_in_the_toolbar
from game.ui.controls.toolbar import Tool, score
from game.ui.input.input_events import ButtonDown, ButtonUp, PointerDown, PointerUp, ends
from game.ui.input.keymap import Command
from game.ui.modes.buzzers import Buzzers
from game.ui.modes.hand_controls import HandControls, talk
from game.ui.modes.handover import Handover
from game.ui.modes.mode import Mode, TableContext
from game.ui.modes.shared_controls import SharedControls
from game.ui.text.refusals import Refusal
from game.ui.widgets.boxes import Overlay
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control

_TIME_TO_LOOK_BACK = 0.5  # seconds after a private move, before it is animated
_SIGN_TO_LOOK = 1.5  # seconds
_CURTAINS_PORTRAIT = 100  # from the left of the hand. No control is there at the open table


def wins_tonight(table: TableContext) -> list[tuple[str, int]]:
    """Each seat's face, with its wins this evening."""
    evening = tonight(table.app.history, table.app.settings)
    return [(seat.face, evening.wins_of(seat.id)) for seat in table.live_game.seats]


class FriendsMode(Mode):
    def __init__(self, table: TableContext) -> None:
        super().__init__(table)
        self.hot_seat = HotSeat(table.live_game)
        self._buzzers = Buzzers(table, self.hot_seat, self._follow_viewer)
        self._handover = Handover(table, self._buzzers.holder_of_the_pad)
        self._shared = SharedControls(table, self.hot_seat, self._buzzers, self._handover, self._show_hand)
        self._hand_controls: HandControls | None = None
        self._held_key: ButtonDown | PointerDown | None = None  # what is being held down for a quick look
        self._looking_back = Countdown()
        self._sign_to_look = Countdown()
        self._racing = False
        self._seen: dict[int, int] = {}  # how many events there were at each person's last look
        self._score = wins_tonight(table)

    def prompt(self) -> Prompt:
        return self._private_prompt(self._hand_controls.seat) if self._hand_controls else self._shared.prompt()

    def controls(self) -> list[Control]:
        if self._hand_controls is None:
            return self._shared.controls()
        controls = self._hand_controls.controls()
        hide = self._hide_button()
        hide.hidden = any(isinstance(each, Overlay) and each.rect.colliderect(hide.rect) for each in controls)
        return [
            *controls,
            hide,
            warning(self.table.board, self._hand_controls.seat),
        ]

    @property
    def fills_the_hand(self) -> bool:
        """Whether a hand, a curtain or a question is in the hand's place."""
        return self._hand_controls is not None or self._shared.is_asking

    def cancel_looks(self) -> None:
        self.hot_seat.cancel_looks()
        self._hide()

    def foremost(self) -> list[Control]:
        buzzers = self._buzzers.controls(self._hand_controls.seat if self._hand_controls else self._shared.awaited)
        return [*buzzers, all_clear(self.table.board)] if self._sign_to_look and not self._hand_controls else buzzers

    def hand_on_screen(self) -> ControlContext | None:
        return self._hand_controls.context() if self._hand_controls else None

    def tools(self) -> list[Tool]:
        # The hand is hidden first, so that the menu is filled in from what the room may see.
        seat = self._buzzers.holder_of_the_pad()
        seat = (self._hand_controls or self._shared).seat if seat is None or seat not in self.hot_seat.people else seat
        speaking = talk(self.table, seat, self.table.offer, before=self.interrupted)
        return [*(self._hand_controls.tools() if self._hand_controls else ()), speaking]

    def standings(self) -> list[Control]:
        board = self.table.board
        if self._hand_controls and board.layout.is_compact:
            return [warning_in_the_toolbar(board, self._hand_controls.seat)]
        return [score(board, self._score)]

    def update(self, seconds: float) -> bool:
        self._looking_back.update(seconds)
        self._handover.update(seconds)
        self.hot_seat.drop_absent()
        if self._hand_controls:
            self._hand_controls.update()
        elif self.table.director.busy and self.table.board.view.pile:
            self.table.live_game.ask_ahead()  # so that the next curtain need not wait for their calls
        if not self._racing and not self.hot_seat.clocks_stopped and self.hot_seat.asked(Ask.RACE) is not None:
            self._racing = True
            self.table.director.interject(plays.count_down)
        return self._sign_to_look.update(seconds) | self._follow_viewer() | bool(self._looking_back)

    @property
    def holds_the_clocks(self) -> bool:
        return self.hot_seat.clocks_stopped or bool(self._looking_back)

    @property
    def holds_the_stage(self) -> bool:
        return bool(self._looking_back)

    @property
    def skipping_keys(self) -> Sequence[Command]:
        """At the open table only Space skips, because an extra press of any other would be somebody's move."""
        return super().skipping_keys if self._hand_controls else [Command.PICK]

    @property
    def may_skip(self) -> bool:
        return not self._buzzers.counting_down

    def interrupted(self) -> None:
        self._hide()

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        if isinstance(event, ButtonUp):
            self._handover.note_key(event.command)
        if self._held_key and ends(self._held_key, event):
            self._hide()

    def _show_hand(self, held: ButtonDown | PointerDown | None) -> None:
        seat = self.hot_seat.curtain
        assert seat is not None
        self._handover.act(
            seat, Command.PEEK if held else Command.PLAY, partial(self._open_curtain, held), self._open_curtain
        )

    def _open_curtain(self, held: ButtonDown | PointerDown | None = None) -> None:
        self.hot_seat.open_curtain()
        self._follow_viewer()
        self._held_key = held if self._hand_controls else None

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
            self._held_key = None
            self.table.app.sounds.play("chime")
            self._sign_to_look.start(_SIGN_TO_LOOK)
            self._clear_the_pointer()
            for scene in self.table.app.scenes:
                scene.tree.clear_refusal()  # it may be about the cards that were picked
        else:
            self.table.app.pointer.used = False
            for missed in (piles.picked_up_earlier, twist_moments.seen_earlier):
                self.table.director.interject(partial(missed, since=self._seen.get(seat, 0)))
            self._seen[seat] = len(view.events)
        return True

    def _clear_the_pointer(self) -> None:
        """Where it was left would show which card was picked, or that the claim was changed."""
        layout = self.table.board.layout
        pointer = self.table.app.pointer
        if pointer.used and pointer.at.y > layout.toolbar.bottom:
            pointer.park(Vector2(layout.hand.left + _CURTAINS_PORTRAIT, layout.hand.centery))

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
            self._handover.note_act(request.seat, Command.PASS if isinstance(request, Pass) else Command.PLAY)
            self._end_look()
            self._looking_back.start(_TIME_TO_LOOK_BACK if self.table.live_game.pace.speed else 0)
        return refusal

    def _hide(self) -> None:
        self.hot_seat.hide()
        self._follow_viewer()

    def _end_look(self) -> None:
        self.hot_seat.end_look()
        self._follow_viewer()

    def _hide_button(self) -> Button:
        """After a look that is not a turn, it also moves the curtain on. It then says to whom."""
        app = self.table.app
        moves_on = self.hot_seat.waiting_for_a_look and not self._held_key
        commands = [Command.PLAY, Command.LOOK] if moves_on else [Command.LOOK]
        words = app.say("table.curtain.let_go") if self._held_key else app.say("table.curtain.hide")
        if moves_on and (following := self.hot_seat.next_at_the_curtain) is not None:
            words = app.say("evening.look.next", who=self.table.board.short_names[following])
        button = Button(
            words, self._end_look if moves_on else self._hide, MAIN if moves_on else PLAIN, name="hide", size=19
        )
        button.key = app.keymap.label(Command.PEEK if self._held_key else commands[0])
        button.commands = commands
        button.focusable = False
        button.rect = self.table.board.layout.own
        return button
