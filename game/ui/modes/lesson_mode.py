"""A lesson: rigged hands on the real table, with a coach. They are written in assets/lessons.toml."""

from collections.abc import Callable, Mapping, Sequence

from game.engine.actions import Action, Pass, Play, Say, Tod
from game.engine.reading import read_action
from game.engine.reasons import Reason
from game.table import scripted_tables
from game.table.prompt import Ask, Prompt
from game.ui.art.tween import Countdown
from game.ui.controls.toolbar import Tool
from game.ui.input.keymap import Command
from game.ui.modes.hand_controls import HandControls, talk
from game.ui.modes.mode import Mode, TableContext
from game.ui.text.refusals import Refusal
from game.ui.widgets.control import Control


class LessonMode(Mode):
    """Accepts only the move that the coach asks for, so that a wrong input cannot derail the lesson."""

    def __init__(self, table: TableContext, steps: Sequence[Mapping[str, str]], learnt: Callable[[], None]) -> None:
        super().__init__(table)
        self._steps = steps
        self._learnt = learnt
        self._moves = [read_action(action) for step in steps for action in scripted_tables.actions(step["move"])]
        self._hand_controls = HandControls(table, table.live_game.prompt, self._offer)
        self._first_move = table.board.view.moves
        self._coached = -1
        self._reading = Countdown()  # an opponent waits until the coach has been read

    @property
    def wanted(self) -> Action | None:
        """The move that the person must make now, or None if it is an opponent's move."""
        index = self._step
        return self._moves[index] if index < len(self._moves) and self._moves[index].seat == 0 else None

    def prompt(self) -> Prompt:
        return self.table.live_game.prompt(0)

    def controls(self) -> list[Control]:
        return self._hand_controls.controls()

    def tools(self) -> list[Tool]:
        return [*self._hand_controls.tools(self._hint), talk(self.table, 0, self._offer)]

    def update(self, seconds: float) -> bool:
        table = self.table
        self._reading.update(seconds)
        if not table.live_game.caught_up or table.director.busy or table.board.cutscene:
            return False
        if self._step >= len(self._moves):
            table.board.effects.note = ""
            self._learnt()
            return True
        prompt = self.prompt()
        if prompt.ask is Ask.TURN and prompt.ring is not None:  # the coach, not the ring, says when to call
            table.live_game.let_calls_through()
        elif not self.wanted and prompt.ask in (Ask.RING, Ask.RACE):
            table.offer(Pass(0))
        if self._step != self._coached:
            self._coach()
        return False

    @property
    def holds_the_clocks(self) -> bool:
        return bool(self._reading)

    @property
    def _step(self) -> int:
        return self.table.live_game.view(0).moves - self._first_move

    def _coach(self) -> None:
        board = self.table.board
        wanted = self.wanted
        self._coached = self._step
        note = board.effects.note = board.say.with_keys(self._steps[self._step].get("coach", ""), board.view.rules)
        self._reading.start(1 + len(note) / 20 if note and not wanted else 0)
        if isinstance(wanted, Play):
            board.hand.put_cursor_on(min(wanted.cards, key=board.hand.cards.index))

    def _offer(self, request: Action) -> Reason | None:
        wanted = self.wanted
        early_tod = isinstance(request, Tod) and not self.table.live_game.caught_up
        if isinstance(request, Say) or early_tod or (wanted and _same(request, wanted)):
            if request.is_move:
                self.table.board.effects.note = ""
            return self.table.offer(request)
        self.table.director.narration.ask_again()
        return Refusal.FOLLOW_THE_COACH(key=self.table.app.keymap.label(Command.HINT))

    def _hint(self) -> None:
        if isinstance(wanted := self.wanted, Play) and self.table.live_game.caught_up:
            self._hand_controls.propose(wanted)


def _same(request: Action, wanted: Action) -> bool:
    if isinstance(request, Play) and isinstance(wanted, Play):
        return (set(request.cards), request.claim, request.among) == (set(wanted.cards), wanted.claim, None)
    return request == wanted
