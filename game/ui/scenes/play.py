"""The table: a sitting, the board that shows it, and the controls."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.engine.actions import Action
from game.engine.reasons import Reason
from game.table.hints import hint_for
from game.table.prompt import Gaffe, Intent, Prompt
from game.table.sitting import Sitting
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.board import centre
from game.ui.board.board import Board
from game.ui.board.director import Director
from game.ui.board.hand_controls import HandControls
from game.ui.board.side_panel import SidePanel
from game.ui.board.table_controls import TableControls
from game.ui.inputs import Input, KeyPress, Press
from game.ui.keys import Command
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.pause import Pause
from game.ui.scenes.rules import RulePages
from game.ui.scenes.talk import TalkMenu
from game.words import sentence

_MISSED_TOD = (
    "You played your last cards and did not say “Kneel before Tod!” within two seconds. If anybody catches that, "
    "you pick up the pile. Next time, press {key} or the purple button straight after your last play."
)


class PlayScene(Scene):
    def __init__(self, app: App, sitting: Sitting, quit_when_over: bool = False) -> None:
        super().__init__(app)
        self.sitting, self._quit_when_over = sitting, quit_when_over
        view = sitting.view(sitting.viewer)
        self.room = view.rules.name
        self.board = Board(view, sitting.seats, app.settings, app.canvas, Random(sitting.cosmetic_seed))
        self.director = Director(sitting, self.board, app.sounds.play)
        self.side_panel = SidePanel(self.board, app.keymap, self._side_entries)
        self.controls: TableControls | None = None if view.seat is None else self._hand_controls()
        self._drawn_prompt: Prompt | None = None
        self._hinted_move: int | None = None
        self._stage(0.0)

    def handle(self, event: Input) -> None:
        if self.side_panel.handle(event) or (self.controls and self.controls.prepare(event)):
            return
        if not isinstance(event, Press | KeyPress):
            return
        if self.controls and (not self.director.busy or self.controls.calls_the_play_in_flight(event)):
            self.controls.commit(event)
        else:
            self.director.skip()

    def update(self, seconds: float) -> bool:
        if self.controls and not self.app.focused:
            seconds = 0.0
        elif self._clocks_run():
            self._advance(seconds)
        self._report()
        changed = self._stage(seconds)
        self._drop_outdated_hint()
        if self.controls:
            changed |= self.controls.update(seconds)
            before, self._drawn_prompt = self._drawn_prompt, self.controls.prompt()
            changed |= before != self._drawn_prompt
        if self.sitting.finished and not self.director.busy:
            self._finish()
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas, self._still, self._draw_controls)

    def interrupted(self) -> None:
        self.board.hand.let_go()
        self.board.arrange()

    def resized(self) -> None:
        self.board.resize(self.app.canvas)

    @property
    def _still(self) -> bool:
        return self.app.settings.reduced_motion or not self.sitting.pace.speed

    @property
    def _ring(self) -> float | None:
        return self.controls.prompt().ring if self.controls else None

    def _hand_controls(self) -> HandControls:
        return HandControls(self.board, self.app.keymap, self.app.sounds.play, self.sitting.prompt, self._offer)

    def _clocks_run(self) -> bool:
        reading = self.board.log.scroll or self.board.effects.note
        return not self.director.busy and not (reading and self._ring is not None)

    def _advance(self, seconds: float) -> None:
        before = self._ring
        self.sitting.advance(seconds)
        if before and (after := self._ring) and int(before * 4) != int(after * 4) and before < 1:
            self.app.sounds.play("tick")

    def _stage(self, seconds: float) -> bool:
        speed = self.sitting.pace.speed
        changed = self.director.update(seconds * speed)
        while not speed and self.director.busy:
            self.director.skip()
            self.director.update(0.0)
        return self.board.update(seconds * (speed or 1), self._still) or changed

    def _report(self) -> None:
        sitting, settings = self.sitting, self.app.settings
        while sitting.gaffes:
            seat, gaffe = sitting.gaffes.popleft()
            self.director.laugh_at(seat, gaffe)
            # With other people there, saying so would give it away.
            if gaffe is Gaffe.MISSED_TOD and not settings.has_missed_tod and len(sitting.people) == 1:
                settings.has_missed_tod = True
                self.app.save_settings()
                self.app.notify(_MISSED_TOD.format(key=self.app.keymap.label(Command.TOD)))

    def _offer(self, wish: Action) -> Reason | None:
        top = self.board.view.top
        self.board.log.scroll = 0
        self.board.effects.pin("")
        return self.sitting.offer(Intent(wish, top.number if top else None))

    def _side_entries(self) -> list[tuple[Command, str, Callable[[], None]]]:
        app, view = self.app, self.board.view
        entries: list[tuple[Command, str, Callable[[], None]]] = [
            (Command.PAUSE, "Pause", lambda: app.push(Pause(app, view.rules, self.sitting.pace))),
            (Command.RULES, "Rules", lambda: app.push(RulePages(app, view.rules))),
        ]
        if self.controls:
            entries.append((Command.TALK, "Table talk", partial(self._talk, self.controls.seat)))
        if isinstance(self.controls, HandControls):
            entries.append((Command.HINT, "Hint", partial(self._hint, self.controls)))
        return entries

    def _talk(self, seat: int) -> None:
        speakers = {person: self.board.names[person] for person in self.sitting.people}
        self.interrupted()  # which hides a private hand, so that the menu is filled in from what the room may see
        self.app.push(TalkMenu(self.app, self.board.view, speakers, seat, self._offer))

    def _hint(self, controls: HandControls) -> None:
        if not self.director.busy:
            hint = hint_for(self.board.view, self.sitting.seats)
            self.board.effects.pin(f"{sentence(hint.advice)} {sentence(hint.why)}", seconds=6)
            self._hinted_move = self.board.view.moves
            if hint.play:
                controls.propose(hint.play)

    def _drop_outdated_hint(self) -> None:
        if self._hinted_move not in (None, self.board.view.moves):
            self._hinted_move = None
            self.board.effects.pin("")

    def _draw_controls(self, canvas: Canvas) -> None:
        self.side_panel.draw(canvas)
        if self.controls:
            self.controls.draw(canvas)
        else:
            centre.draw_label(canvas, self.board.layout, self.board.view, "", False)

    def _finish(self) -> None:
        if self._quit_when_over:
            self.app.quit()
            return
        scoreboard = self.sitting.scoreboard.after(self.board.view)

        def rematch() -> None:
            self.app.open(type(self)(self.app, self.sitting.rematch(self.app.history)))

        self.app.push(GameOver(self.app, self.board.view, self.sitting.hindsight(), scoreboard, rematch))
