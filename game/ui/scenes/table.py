"""The table: a sitting, the board that shows it, a mode that plays it, and an ending."""

from collections.abc import Sequence
from random import Random

from game.engine.views import Onlooker
from game.table.notes import Happening
from game.table.prompt import Ask, Gaffe, Prompt
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.audio.music import piece_for, tension_at
from game.ui.board.board import Board, DareDue
from game.ui.board.director import Director
from game.ui.controls.toolbar import Drawer, Tool, toolbar
from game.ui.inputs import LetGo, Release
from game.ui.keys import Command
from game.ui.modes.mode import Ending, MakeMode, Table
from game.ui.repartee import Repartee
from game.ui.scene import Scene
from game.ui.scenes.dare import DareSheet, our_dares
from game.ui.scenes.pause import Hosting, Pause
from game.ui.scenes.rules import RulePages
from game.ui.widgets.control import Control, Hotspot, flatten


class TableScene(Scene):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        mode: MakeMode,
        ending: Ending,
        repartee: Repartee | None = None,
        hosting: Hosting = list,
    ) -> None:
        """With no `repartee`, as in a lesson, the talk owes nothing to other games."""
        super().__init__(app.sounds.play)
        view, dice = sitting.view(sitting.viewer), Random(sitting.cosmetic_seed)
        self.app, self.sitting = app, sitting
        self.board = Board(view, sitting.seats, sitting.scoreboard, app.settings, app.say, app.canvas, dice)
        self.room, self.piece = self.board.room, piece_for(self.board.room, (seat.id for seat in sitting.seats))
        self.director = Director(sitting, self.board, repartee or Repartee(sitting), app.sounds)
        self._table = Table(app, sitting, self.board, self.director, Drawer(self.board, app.save_settings))
        self.mode, self._ending = mode(self._table), ending
        self._prompt: Prompt = self.mode.prompt()
        self._hosting, self._focused = hosting, True
        if sitting.scoreboard.customs.party == "dares":
            app.dares.read_the_hosts()
        sitting.own_up_to_an_xray()
        self._stage(0.0)

    def controls(self) -> Sequence[Control]:
        app, board, drawer = self.app, self.board, self._table.drawer
        left = [
            Tool(Command.PAUSE, app.say("table.tool.menu"), self.pause),
            Tool(Command.RULES, app.say("table.tool.rules"), self._open_rules),
        ]
        if board.cutscene:
            keys = [Hotspot(tool.action, name=tool.command, commands=[tool.command], hidden=True) for tool in left]
            return [self._skip([*self.mode.skipping_keys, Command.PICK]), *keys]
        controls = [
            *self.mode.controls(),
            *self.mode.foremost(),
            *drawer.controls(),
            toolbar(board, left, self.mode.standings(), [*self.mode.tools(), drawer.tool()], app.keymap),
        ]
        if not (self.director.busy and self.mode.may_skip):
            return controls
        # A key skips when its own move is out of reach. Play never skips the deal, or Go would start a guard.
        usable = {command for each in flatten(controls) if not each.refusal for command in each.commands}
        spared = {*usable, Command.PLAY} if board.plates.dealing else usable
        by_key = self._skip([command for command in self.mode.skipping_keys if command not in spared])
        by_key.name, by_key.hidden = "skip by key", True
        return [self._skip([]), *controls, by_key]

    def update(self, seconds: float) -> bool:
        if self.sitting.people and not self.app.focused:
            seconds = 0.0
        if self.app.focused and not self._focused:
            self.sitting.own_up_to_an_xray()  # in another window
        self._focused = self.app.focused
        changed = self.mode.update(seconds)
        if self._clocks_run():
            self._advance(seconds)
        self._report()
        changed |= self._stage(seconds)
        changed |= self._follow_the_prompt()
        self.tension = tension_at(self.sitting.view(Onlooker.PUBLIC))
        if self.board.scoreboard is not self.sitting.scoreboard:
            self.board.take_note(self.sitting.scoreboard)
            changed = True
        if not self.director.busy and self.app.scenes[-1] is self:
            if self.board.dares_due:
                self._set_a_dare(self.board.dares_due.popleft())
            elif self.sitting.finished:
                self._ending(self._table)
        return changed

    def live(self, drowsy: bool) -> bool:
        return not self._still and not self.board.cutscene and self.board.company.live(drowsy)

    def use_spare_time(self) -> bool:
        return self.board.rehearse()

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas, self._still, self.tree.draw)

    def interrupted(self) -> None:
        self.board.hand.let_go()
        self.board.arrange()
        self.mode.interrupted()
        self.tree.refresh()

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.sitting.pace, self._open_rules, self.sitting.seats, self._hosting))

    def let_go(self, event: LetGo | Release) -> None:
        self.mode.let_go(event)

    def uncovered(self) -> None:
        self.sitting.own_up_to_an_xray()
        self.board.lay_out()  # the settings may have changed

    def resized(self) -> None:
        self.board.resize(self.app.canvas)

    @property
    def _still(self) -> bool:
        return self.app.settings.reduced_motion or not self.sitting.pace.speed

    def _open_rules(self) -> None:
        self.app.push(RulePages(self.app, self.board.view.rules, self.sitting.seats))

    def _set_a_dare(self, due: DareDue) -> None:
        done = [note.text for note in self.sitting.scoreboard.notes if note.text]
        dare = self.app.dares.draw(our_dares(game_goes_on=not self.sitting.finished), self.board.dice, done)

        def settled(outcome: Happening) -> None:
            for seat in due.seats:
                self.sitting.note(outcome, seat, dare)

        self.app.push(
            DareSheet(self.app, [self.sitting.seats[seat].face for seat in due.seats], due.why, dare, settled)
        )

    def _skip(self, commands: Sequence[Command]) -> Control:
        area = self.board.layout.area
        return Hotspot(self.director.skip, name="skip", meaning=self.director.turns, commands=commands, rect=area)

    def _clocks_run(self) -> bool:
        reading = self._table.drawer.being_read and self._prompt.ring is not None
        return not (self.director.busy or reading or self.board.dares_due or self.mode.holds_the_clocks)

    def _advance(self, seconds: float) -> None:
        before = self._prompt.ring
        self.sitting.advance(seconds)
        if before and (after := self.mode.prompt().ring) and int(before * 4) != int(after * 4) and before < 1:
            self.app.sounds.play("tick")

    def _stage(self, seconds: float) -> bool:
        speed, changed = self.sitting.pace.speed, False
        if not self.mode.holds_the_stage:
            changed = self.director.update(seconds * speed)
        while not speed and (self.director.busy or self.board.cutscene):
            self.director.skip()
            self.director.update(0.0)
            self.board.rehearsals.clear()
        self.director.chorus.move_mouths()
        return self.board.update(seconds * (speed or 1), self._still) or changed

    def _follow_the_prompt(self) -> bool:
        before, self._prompt = self._prompt, self.mode.prompt()
        self.board.ring = self._prompt.ring
        if self._prompt.ask is Ask.LAST_CARDS and before.ask is not Ask.LAST_CARDS:
            self.board.await_the_answer()
        return before != self._prompt

    def _report(self) -> None:
        sitting, app = self.sitting, self.app
        while sitting.gaffes:
            seat, gaffe = sitting.gaffes.popleft()
            self.director.laugh_at(seat, gaffe)
            # With other people there, saying so would give it away.
            if gaffe is Gaffe.MISSED_TOD and not app.settings.has_missed_tod and len(sitting.people) == 1:
                app.settings.has_missed_tod = True
                app.save_settings()
                app.notify(app.say("table.missed_tod", key=app.keymap.label(Command.TOD)))
