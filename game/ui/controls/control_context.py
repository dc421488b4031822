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
    """One seat's prompt, and the means to act on it. It is made afresh whenever the controls are."""

    board: Board
    seat: int  # whom the controls act for
    prompt: Prompt
    offer: Offer
    keymap: Keymap
