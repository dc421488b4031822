"""A table of several people: the open table for the room, and a private hand behind a curtain."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.engine.actions import Action, Do
from game.engine.reasons import Reason
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.board.hand_controls import HandControls
from game.ui.board.shared_controls import SharedControls
from game.ui.board.staging import piles, plays
from game.ui.inputs import Input, KeyPress, Press
from game.ui.keys import Command
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.play import PlayScene
from game.ui.theme import GOLD, INK
from game.ui.tween import Countdown
from game.ui.unready import Unready
from game.ui.widgets.controls import MAIN, PLAIN, Button, Control, column

_TIME_TO_LOOK_BACK = 1.0
_DOUBLE_PRESS = 0.35


class HotSeatScene(PlayScene):
    def __init__(self, app: App, sitting: Sitting, quit_when_over: bool = False) -> None:
        self.hot_seat = HotSeat(sitting)
        self._looking_back, self._deaf = Countdown(), Countdown()
        self._racing = False
        self._seen: dict[int, int] = {}  # how many events there were at each person's last look
        super().__init__(app, sitting, quit_when_over)
        self.controls = self._shared_controls()

    def handle(self, event: Input) -> None:
        pressed = isinstance(event, Press | KeyPress)
        if pressed and self._deaf and not self._cannot_wait(event):
            return
        if self.hot_seat.looking is not None and self._ends_the_look(event):
            self.hot_seat.end_look()
        else:
            super().handle(event)
        self._follow_viewer()

    def update(self, seconds: float) -> bool:
        self._deaf.update(seconds)
        self._follow_viewer()
        if not self._racing and not self.hot_seat.clocks_stopped and self.hot_seat.asked(Ask.RACE) is not None:
            self._racing = True
            self.director.interject(plays.go)
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if isinstance(self.controls, SharedControls):
            self.controls.draw_buzzers(canvas)
        elif self.hot_seat.looking is not None:
            canvas.panel(canvas.area.inflate(-2, -2), "none", 4, edge=GOLD, pen=5)
            warning = f"Only {self.board.names[self.hot_seat.looking]} may look"
            canvas.label(warning, Vector2(self.board.layout.stage.centerx, 18), 20, INK, GOLD, Font.BOLD)

    def interrupted(self) -> None:
        self.hot_seat.hide()
        self._follow_viewer()

    def _follow_viewer(self) -> None:
        seat = self.hot_seat.looking
        if self.board.view.seat == seat:
            return
        self.director.skip()
        self.board.speech.hush()
        self.board.effects.pin("")
        self.board.effects.clear_stamp()
        self.board.rebuild(view := self.sitting.view(self.hot_seat.viewer))
        self._deaf.start(_DOUBLE_PRESS)
        if seat is None:
            self.controls = self._shared_controls()
        else:
            # Silent, or the room could count the cards as they are picked.
            self.controls = HandControls(
                self.board, self.app.keymap, lambda sound: None, self._private_prompt, self._offer
            )
            self.director.interject(partial(piles.picked_up_earlier, since=self._seen.get(seat, 0)))
            self._seen[seat] = len(view.events)

    def _shared_controls(self) -> SharedControls:
        return SharedControls(
            self.board, self.app.keymap, self.app.sounds.play, self.hot_seat, self._offer, self._ask_who
        )

    def _private_prompt(self, seat: int) -> Prompt:
        prompt = self.sitting.prompt(seat)
        if prompt.ask is Ask.RACE:
            return replace(only(Ask.NOTHING, because=Unready.RACE_AFTER_LOOKS()), claims=prompt.claims)
        # One person must not let a play go for all the others.
        kept = {} if prompt.ask is Ask.TURN else {Do.PASS: Unready.ANSWER_IN_THE_OPEN()}
        return Prompt(Ask.TURN if prompt.ask is Ask.TURN else Ask.NOTHING, prompt.refusals | kept, claims=prompt.claims)

    def _ask_who(self, question: str, seats: Sequence[int], then: Callable[[int], object]) -> None:
        if len(seats) == 1:
            then(seats[0])
        else:
            self.app.push(Who(self.app, question, {seat: self.board.names[seat] for seat in seats}, then))

    def _offer(self, wish: Action) -> Reason | None:
        refusal = super()._offer(wish)
        if not refusal and self.hot_seat.looking is not None:
            self.hot_seat.end_look()
            self.app.sounds.play("chime")
            self._looking_back.start(_TIME_TO_LOOK_BACK if self.sitting.pace.speed else 0)
        return refusal

    def _clocks_run(self) -> bool:
        return super()._clocks_run() and not self.hot_seat.clocks_stopped

    def _stage(self, seconds: float) -> bool:
        self._looking_back.update(seconds)
        return self.board.update(seconds, self._still) if self._looking_back else super()._stage(seconds)

    def _cannot_wait(self, event: Input) -> bool:
        return isinstance(self.controls, SharedControls) and self.controls.is_against_the_clock(event)

    def _hide_button(self) -> Button:
        only_looking = self.hot_seat.waiting_for_a_look
        key = self.app.keymap.label(Command.PLAY if only_looking else Command.LOOK)
        return Button(
            self.board.layout.panel_button(4),
            "Hide my hand",
            self.hot_seat.end_look,
            MAIN if only_looking else PLAIN,
            key,
        )

    def _ends_the_look(self, event: Input) -> bool:
        if isinstance(event, Press):
            return self._hide_button().rect.collidepoint(event.at)
        done = (Command.LOOK, Command.PLAY) if self.hot_seat.waiting_for_a_look else (Command.LOOK,)
        return isinstance(event, KeyPress) and event.command in done

    def _draw_controls(self, canvas: Canvas) -> None:
        super()._draw_controls(canvas)
        if self.hot_seat.looking is not None:
            self._hide_button().draw(canvas, False)


class Who(Sheet):
    def __init__(self, app: App, question: str, names: dict[int, str], then: Callable[[int], object]) -> None:
        super().__init__(app)
        self.heading, self.size = question, (440, 190 + 58 * len(names))
        self._names, self._then = names, then

    def controls(self) -> list[Control]:
        place = column(self.sheet.x + 32, self.sheet.y + 92, self.sheet.w - 64)
        return [
            *(Button(place(), name, partial(self._choose, seat)) for seat, name in self._names.items()),
            self.back_button(),
        ]

    def _choose(self, seat: int) -> None:
        self.back()
        self._then(seat)
