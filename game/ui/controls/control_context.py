"""What the controls of a table are made from."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.actions import Action
from game.engine.reasons import Reason
from game.table.prompt import Prompt
from game.ui.board.board import Board
from game.ui.input.keymap import Keymap

Offer = Callable[[Action], Reason | None]


@dataclass(frozen=True)
class ControlContext:
    """Somebody's place at the table, for one frame."""

    board: Board
    seat: int  # whom the controls act for
    prompt: Prompt
    offer: Offer
    keymap: Keymap
