"""What a mode is. This plain one only watches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.actions import Action
from game.engine.reasons import Reason
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Intent, NotNow, Prompt, only
from game.ui.app.application import App
from game.ui.board.board import Board
from game.ui.board.director import Director
from game.ui.controls.toolbar import Drawer, Tool
from game.ui.input.input_events import ButtonUp, PointerUp
from game.ui.input.keymap import Command
from game.ui.widgets.control import Control


@dataclass(frozen=True)
class TableContext:
    """What a mode, or an ending, has to work with."""

    app: App
    live_game: LiveGame
    board: Board
    director: Director
    drawer: Drawer

    def offer(self, request: Action) -> Reason | None:
        top = self.board.view.top
        self.drawer.put_away()
        return self.live_game.offer(Intent(request, top.number if top else None, self.board.draft.gesture))


class Mode:
    def __init__(self, table: TableContext) -> None:
        self.table = table

    def prompt(self) -> Prompt:
        """Of whoever is at the controls."""
        return only(Ask.NOTHING, because=NotNow.CARDS_IN_FLIGHT())

    def controls(self) -> list[Control]:
        return []

    def foremost(self) -> list[Control]:
        """Over its other controls, so that they have the first refusal of a press."""
        return []

    def tools(self) -> list[Tool]:
        return []

    def standings(self) -> list[Control]:
        """Between the tools."""
        return []

    def update(self, seconds: float) -> bool:
        """Before the table's own. Says whether anything on screen has changed."""
        return False

    @property
    def holds_the_clocks(self) -> bool:
        return False

    @property
    def holds_the_stage(self) -> bool:
        """Then no further beat is acted out."""
        return False

    @property
    def skipping_keys(self) -> Sequence[Command]:
        return (Command.PLAY, Command.CALL, Command.PASS)

    @property
    def may_skip(self) -> bool:
        return True

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        """A key or a button has come up."""

    def interrupted(self) -> None:
        """Another scene has come over the table, or the window has lost the focus."""


MakeMode = Callable[[TableContext], Mode]
Ending = Callable[[TableContext], None]
