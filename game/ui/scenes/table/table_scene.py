"""The table: a live game, the board that shows it, a mode that plays it, and an ending."""

from collections.abc import Sequence
from random import Random

from game.engine.views import Onlooker
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Gaffe, Prompt
from game.table.seats import lone_player
from game.ui.app.application import App
from game.ui.app.scene import Scene
from game.ui.art.canvas import Canvas
from game.ui.audio.music import piece_for, tension_at
from game.ui.board.board import Board
from game.ui.board.director import Director
from game.ui.controls.toolbar import Drawer, Tool, toolbar
from game.ui.controls.twist_controls import badges, twists_button
from game.ui.input.input_events import ButtonUp, PointerUp, ReadOut
from game.ui.input.keymap import Command
from game.ui.modes.mode import Ending, MakeMode, TableContext
from game.ui.popups.twists_at_the_table import TwistsAtTheTable
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.table.dare_popup import DarePopup
from game.ui.scenes.table.headphones import ask_about_headphones
from game.ui.scenes.table.pause import ExtraButtons, Pause
from game.ui.scenes.table.pinned_dares import pin_controls, pinned_dares_button
from game.ui.text.banter_text import TableBanter
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control, Hotspot, flatten


class TableScene(Scene):
    announces = False  # the director's narration tells the game

    def __init__(
        self,
        app: App,
        live_game: LiveGame,
        mode: MakeMode,
        ending: Ending,
        banter: TableBanter | None = None,
        extra_buttons: ExtraButtons = list,
    ) -> None:
        """With no `banter`, as in a lesson, the talk has no memory of other games."""
        super().__init__(app.sounds.play)
        view = live_game.view(live_game.viewer)
        dice = Random(live_game.cosmetic_seed)
        self.app = app
        self.live_game = live_game
        self.board = Board(
            view, live_game.seats, live_game.scoreboard, app.settings, app.say, app.canvas, dice, live_game.gestures
        )
        self.room = self.board.room
        self.piece = piece_for(self.board.room, (seat.id for seat in live_game.seats))
        self.director = Director(live_game, self.board, banter or TableBanter(live_game), app.sounds)
        self._table = TableContext(app, live_game, self.board, self.director, Drawer(self.board, app.save_settings))
        self.mode = mode(self._table)
        self.phone_screen = self.mode.phone_screen
        self._ending = ending
        self._prompt: Prompt = self.mode.prompt()
        self._extra_buttons = extra_buttons
        self._focused = True
        self.counts = live_game.scoreboard.origin.counts
        live_game.note_any_xray()
        self._stage(0.0)

    def controls(self) -> Sequence[Control]:
        app = self.app
        board = self.board
        drawer = self._table.drawer
        left = [
            Tool(Command.PAUSE, app.say("table.tool.menu"), self.pause),
            Tool(Command.RULES, app.say("table.tool.rules"), self._open_rules),
        ]
        if board.cutscene:
            keys = [Hotspot(tool.action, name=tool.command, commands=[tool.command], hidden=True) for tool in left]
            return [self._skip([*self.mode.skipping_keys, Command.PICK]), *keys]
        has_badges = board.features.twists and not board.layout.is_compact
        standings = [*([] if has_badges else twists_button(board, self._explain_twists)), *self.mode.standings()]
        controls = [
            *(badges(board, self._explain_twists, self.mode.hand_on_screen()) if has_badges else ()),
            *pin_controls(self._table),
            *self.mode.controls(),
            *self.mode.foremost(),
            *drawer.controls(),
            toolbar(board, left, standings, [*self.mode.tools(), drawer.tool()], app.keymap),
        ]
        if not (self.director.busy and self.mode.may_skip):
            return controls
        # A key skips when its own move is out of reach. Play never skips the deal, or Go would start a guard.
        usable = {command for each in flatten(controls) if not each.refusal for command in each.commands}
        spared = {*usable, Command.PLAY} if board.plates.dealing else usable
        by_key = self._skip([command for command in self.mode.skipping_keys if command not in spared])
        by_key.name = "skip by key"
        by_key.hidden = True
        return [self._skip([]), *controls, by_key]

    def update(self, seconds: float) -> bool:
        if self.live_game.people and not self.app.is_watched:
            seconds = 0.0
        if self.app.focused and not self._focused:
            self.live_game.note_any_xray()  # in another window
        self._focused = self.app.focused
        if ask_about_headphones(self.app, self.live_game):
            return True
        changed = self.mode.update(seconds)
        if self._clocks_run():
            self._advance(seconds)
        self._report()
        changed |= self._stage(seconds)
        changed |= self._follow_the_prompt()
        if self.live_game.caught_up and not self.director.busy:
            self.director.narration.follow_the_prompt(self._prompt)
        self.tension = tension_at(self.live_game.view(Onlooker.PUBLIC))
        if self.board.scoreboard is not self.live_game.scoreboard:
            self.board.take_note(self.live_game.scoreboard)
            changed = True
        if not self.director.busy and self.app.scenes[-1] is self:
            if self.live_game.caught_up and (dare := self.live_game.scoreboard.open_dare):
                self.app.push(DarePopup(self._table, dare))
            elif self.live_game.finished:
                self._ending(self._table)
        return changed

    def idle(self, drowsy: bool) -> bool:
        return not self._still and not self.board.cutscene and self.board.seated.idle(drowsy)

    def use_spare_time(self) -> bool:
        return self.board.prerender()

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas, self._still, self.tree.draw)

    def draw_for_the_narrator(self, canvas: Canvas) -> None:
        self.tree.draw(canvas)

    @property
    def is_private(self) -> bool:
        return self.director.narration.is_private

    def read_out(self, request: ReadOut) -> str:
        return self.director.narration.answer(request)

    def interrupted(self) -> None:
        self.board.hand.let_go()
        self.board.arrange()
        self.mode.interrupted()
        self.tree.refresh()

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.live_game.pace, self._open_rules, self.live_game.seats, self._pause_buttons))

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        self.mode.let_go(event)

    def uncovered(self) -> None:
        self.live_game.note_any_xray()
        self.director.narration.ask_again()
        self.board.lay_out()  # the settings may have changed

    def resized(self) -> None:
        self.board.resize(self.app.canvas)

    @property
    def _still(self) -> bool:
        return self.app.settings.reduced_motion or not self.live_game.pace.speed

    def _pause_buttons(self) -> list[Button]:
        twists = [Button(self.app.say("twists.button"), self._explain_twists, name="twists")]
        return [*twists * bool(self.board.features.twists), *pinned_dares_button(self._table), *self._extra_buttons()]

    def _explain_twists(self) -> None:
        self.app.push(TwistsAtTheTable(self.app, self.board.features.twists, self.board.names))

    def _open_rules(self) -> None:
        self.app.push(RulePages(self.app, self.board.view.rules, self.live_game.seats))
        if self.board.features.twists:  # they overrule the pages, so they are read first
            self._explain_twists()

    def _skip(self, commands: Sequence[Command]) -> Control:
        area = self.board.layout.area
        return Hotspot(self.director.skip, name="skip", meaning=self.director.turns, commands=commands, rect=area)

    def _clocks_run(self) -> bool:
        reading = self._table.drawer.being_read and self._prompt.ring is not None
        # At speed 0 nobody waits for opponents, but a person's clocks are as long as ever.
        listening = self.app.sounds.holds_the_clocks and (
            self.live_game.pace.speed or self._prompt.ask is not Ask.NOTHING
        )
        return not (self.director.busy or reading or listening or self.mode.holds_the_clocks)

    def _advance(self, seconds: float) -> None:
        before = self._prompt.ring
        self.live_game.advance(seconds)
        if before and (after := self.mode.prompt().ring) and int(before * 4) != int(after * 4) and before < 1:
            self.app.sounds.play("tick")

    def _stage(self, seconds: float) -> bool:
        speed = self.live_game.pace.speed
        changed = False
        if not self.mode.holds_the_stage:
            changed = self.director.update(seconds * speed)
        while not speed and (self.director.busy or self.board.cutscene):
            self.director.skip()
            self.director.update(0.0)
            self.board.prerender_queue.clear()
        self.director.speech.move_mouths()
        return self.board.update(seconds * (speed or 1), self._still) or changed

    def _follow_the_prompt(self) -> bool:
        before = self._prompt
        self._prompt = self.mode.prompt()
        self.board.ring = self._prompt.ring
        if self._prompt.ask is Ask.LAST_CARDS and before.ask is not Ask.LAST_CARDS:
            self.board.await_the_answer()
        return before != self._prompt

    def _report(self) -> None:
        live_game = self.live_game
        app = self.app
        while live_game.gaffes:
            seat, gaffe = live_game.gaffes.popleft()
            self.director.laugh_at(seat, gaffe)
            # With other people there, saying so would give it away.
            if (
                gaffe is Gaffe.MISSED_TOD
                and not app.settings.has_missed_tod
                and lone_player(live_game.seats) is not None
            ):
                app.settings.has_missed_tod = True
                app.save_settings()
                app.notify(app.say("table.missed_tod", key=app.keymap.label(Command.TOD)))
