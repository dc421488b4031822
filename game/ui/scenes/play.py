"""The table: a sitting, the board that shows it, and the person's controls."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.engine.actions import Action, Do
from game.table.prompt import Gaffe, Intent
from game.table.sitting import Sitting
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.board import centre
from game.ui.board.board import Board
from game.ui.board.console import Console
from game.ui.board.director import Director
from game.ui.inputs import Input, KeyPress, Move, Press, Wheel
from game.ui.keys import Command
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.pause import Pause
from game.ui.scenes.rules import RulePages
from game.ui.scenes.talk import TalkMenu
from game.ui.widgets.controls import Button

_MISSED_TOD = (
    "You played your last cards and did not say “Kneel before Tod!” within two seconds. If anybody catches that, "
    "you pick up the pile. Next time, press {key} or the purple button straight after your last play."
)


class PlayScene(Scene):
    def __init__(self, app: App, sitting: Sitting, quit_when_over: bool = False) -> None:
        super().__init__(app)
        self.sitting, self._quit_when_over = sitting, quit_when_over
        opening = sitting.next_beat(sitting.viewer)
        assert opening
        self.room = opening.view.rules.name
        self.board = Board(opening.view, sitting.seats, app.settings, app.canvas, Random(sitting.cosmetic_seed))
        self.director = Director(sitting, sitting.viewer, self.board, app.sounds.play)
        self.console: Console | None = None
        if (seat := opening.view.seat) is not None:
            prompt = partial(sitting.prompt, seat)
            self.console = Console(seat, self.board, app.keymap, prompt, self._offer, app.sounds.play)
        self._pointer = (-1.0, -1.0)
        self._drawn_prompt: object = None
        self._stage(0.0)

    def handle(self, event: Input) -> None:
        if self._handle_side_panel(event) or (self.console and self.console.prepare(event)):
            return
        if not isinstance(event, Press | KeyPress):
            return
        if self.console and (not self.director.busy or self._calls_the_play_in_flight(event)):
            self.console.commit(event)
        else:
            self.director.skip()

    def update(self, seconds: float) -> bool:
        stopped = self.console is not None and not self.app.focused
        ring_held = self.board.log.scroll and self._ring() is not None
        if not (stopped or ring_held or self.director.busy):
            self._tick_the_ring(seconds)
        self._report()
        changed = self._stage(0.0 if stopped else seconds)
        if self.console:
            prompt = self.sitting.prompt(self.console.seat)
            changed |= self.console.update(seconds) | (prompt != self._drawn_prompt)
            self._drawn_prompt = prompt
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

    def _stage(self, seconds: float) -> bool:
        speed = self.sitting.pace.speed
        changed = self.director.update(seconds * speed)
        while not speed and self.director.busy:
            self.director.skip()
            self.director.update(0.0)
        return self.board.update(seconds * (speed or 1), self._still) or changed

    def _ring(self) -> float | None:
        return self.sitting.prompt(self.console.seat).ring if self.console else None

    def _tick_the_ring(self, seconds: float) -> None:
        before = self._ring()
        self.sitting.advance(seconds)
        if before and (after := self._ring()) and int(before * 4) != int(after * 4) and before < 1:
            self.app.sounds.play("tick")

    def _report(self) -> None:
        sitting, settings = self.sitting, self.app.settings
        while sitting.warnings:
            self.app.notify(sitting.warnings.popleft())
        while sitting.gaffes:
            seat, gaffe = sitting.gaffes.popleft()
            self.director.laugh_at(seat, gaffe)
            if gaffe is Gaffe.MISSED_TOD and not settings.has_missed_tod:
                settings.has_missed_tod = True
                self.app.save_settings()
                self.app.notify(_MISSED_TOD.format(key=self.app.keymap.label(Command.TOD)))

    def _offer(self, wish: Action) -> str | None:
        top = self.board.view.top
        self.board.log.scroll = 0
        return self.sitting.offer(Intent(wish, top.number if top else None))

    def _calls_the_play_in_flight(self, event: Input) -> bool:
        console = self.console
        return bool(console and console.is_call(event) and self.sitting.prompt(console.seat).may(Do.CALL))

    def side_buttons(self) -> dict[Command, Button]:
        app, view = self.app, self.board.view
        entries: list[tuple[Command, str, Callable[[], Scene]]] = [
            (Command.PAUSE, "Pause", lambda: Pause(app, view.rules, self.sitting.pace)),
            (Command.RULES, "Rules", lambda: RulePages(app, view.rules)),
        ]
        if console := self.console:
            entries.append((Command.TALK, "Table talk", lambda: TalkMenu(app, view, console.seat, self._offer)))
        return {
            command: Button(
                self.board.layout.panel_button(index), label, partial(self._open, scene), key=app.keymap.label(command)
            )
            for index, (command, label, scene) in enumerate(entries)
        }

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.app.push(scene())

    def _handle_side_panel(self, event: Input) -> bool:
        log, layout, buttons = self.board.log, self.board.layout, self.side_buttons()
        match event:
            case KeyPress(command=Command() as command) if command in buttons:
                buttons[command].activate()
            case KeyPress(command=Command.LOG_BACK | Command.LOG_ON):
                log.scroll_by(6 if event.command is Command.LOG_BACK else -6)
            case Wheel():
                log.scroll_by(2 * event.steps)
            case Press() if layout.panel.collidepoint(event.at):
                if button := next((button for button in buttons.values() if button.rect.collidepoint(event.at)), None):
                    button.activate()
                elif log.scroll and log.latest_button(layout.log).collidepoint(event.at):
                    log.scroll = 0
                else:
                    log.scroll_by(6 if event.at.y < layout.log.centery else -6)
            case _:
                if isinstance(event, Move):
                    self._pointer = (event.at.x, event.at.y)
                return False
        return True

    def _draw_controls(self, canvas: Canvas) -> None:
        for button in self.side_buttons().values():
            button.draw(canvas, button.rect.collidepoint(self._pointer))
        if self.console:
            self.console.draw(canvas)
        else:
            centre.draw_label(canvas, self.board.layout, self.board.view, "", False)

    def _finish(self) -> None:
        if self._quit_when_over:
            self.app.quit()
        else:
            self.app.push(GameOver(self.app, self.board.view, self.sitting.seats, self._rematch))

    def _rematch(self) -> None:
        self.app.open(PlayScene(self.app, self.sitting.rematch()))
