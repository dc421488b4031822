"""The base class of modes. Used by itself, it only watches the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.actions import Action
from game.engine.reasons import Reason
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Intent, NotNow, Prompt, only
from game.ui.app.application import App
from game.ui.board.board import Board
from game.ui.board.director import Director
from game.ui.controls.control_context import ControlContext
from game.ui.controls.toolbar import Drawer, Tool
from game.ui.input.input_events import ButtonUp, PointerUp
from game.ui.input.keymap import Command
from game.ui.widgets.control import Control

if TYPE_CHECKING:
    from game.phones.phone_screen import PhoneScreen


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
    phone_screen: "PhoneScreen | None" = None

    def __init__(self, table: TableContext) -> None:
        self.table = table

    def prompt(self) -> Prompt:
        """The prompt of whoever is at the controls."""
        return only(Ask.NOTHING, because=NotNow.CARDS_IN_FLIGHT())

    def controls(self) -> list[Control]:
        return []

    def hand_on_screen(self) -> ControlContext | None:
        """That of the person whose hand is shown."""
        return None

    def foremost(self) -> list[Control]:
        """Controls that lie over the others, and so get a press first."""
        return []

    def tools(self) -> list[Tool]:
        return []

    def standings(self) -> list[Control]:
        """Controls for the middle of the toolbar."""
        return []

    def update(self, seconds: float) -> bool:
        """Runs before the table's own update. Returns whether anything on screen has changed."""
        return False

    @property
    def holds_the_clocks(self) -> bool:
        return False

    @property
    def holds_the_stage(self) -> bool:
        """Whether animations must wait."""
        return False

    @property
    def skipping_keys(self) -> Sequence[Command]:
        return (Command.PLAY, Command.CALL, Command.PASS)

    @property
    def may_skip(self) -> bool:
        return True

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        """Called when a key or a button is released."""

    def interrupted(self) -> None:
        """Called when another scene has come over the table, or the window has lost the focus."""


MakeMode = Callable[[TableContext], Mode]
Ending = Callable[[TableContext], None]
