"""One person against the computer."""

from game.engine.actions import Action
from game.engine.reasons import Reason
from game.table.prompt import Prompt
from game.ui.controls.control_context import ControlContext
from game.ui.controls.toolbar import Tool
from game.ui.modes.hand_controls import HandControls, talk
from game.ui.modes.mode import Mode, TableContext
from game.ui.widgets.control import Control


class SoloMode(Mode):
    def __init__(self, table: TableContext) -> None:
        super().__init__(table)
        self._hand_controls = HandControls(table, table.live_game.prompt, self._offer)

    def prompt(self) -> Prompt:
        return self.table.live_game.prompt(self._hand_controls.seat)

    def controls(self) -> list[Control]:
        return self._hand_controls.controls()

    def hand_on_screen(self) -> ControlContext | None:
        return self._hand_controls.context()

    def tools(self) -> list[Tool]:
        return [*self._hand_controls.tools(), talk(self.table, self._hand_controls.seat, self.table.offer)]

    def update(self, seconds: float) -> bool:
        self._hand_controls.update()
        return False

    @property
    def holds_the_clocks(self) -> bool:
        """A hint stops the ring, unless the person is next: they can still call on their own turn."""
        out_of_turn = self.table.board.view.turn != self._hand_controls.seat
        return self._hand_controls.reading_a_hint and out_of_turn and self.prompt().ring is not None

    def _offer(self, request: Action) -> Reason | None:
        return self.table.offer(request)
