"""One person against the computer."""

from game.table.prompt import Prompt
from game.ui.controls.toolbar import Tool
from game.ui.modes.holding import Holding, talk
from game.ui.modes.mode import Mode, Table
from game.ui.widgets.control import Control


class Solo(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._holding = Holding(table, table.sitting.prompt, table.offer)

    def prompt(self) -> Prompt:
        return self.table.sitting.prompt(self._holding.seat)

    def controls(self) -> list[Control]:
        return self._holding.controls()

    def tools(self) -> list[Tool]:
        return [*self._holding.tools(), talk(self.table, self._holding.seat, self.table.offer)]

    def update(self, seconds: float) -> bool:
        self._holding.update()
        return False

    @property
    def holds_the_clocks(self) -> bool:
        """Not before the person's own turn: the ring's end takes no call away, and the hint's play waits for it."""
        out_of_turn = self.table.board.view.turn != self._holding.seat
        return self._holding.reading_a_hint and out_of_turn and self.prompt().ring is not None
