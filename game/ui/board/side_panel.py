"""The buttons under the log, and the log's scrolling."""

from collections.abc import Callable, Sequence

from pygame import Vector2

from game.ui.art.canvas import Canvas
from game.ui.board.board import Board
from game.ui.inputs import Input, KeyPress, Motion, Press, Wheel
from game.ui.keys import Command, Keymap
from game.ui.widgets.controls import Button

_PAGE = 6

Entries = Callable[[], Sequence[tuple[Command, str, Callable[[], None]]]]


class SidePanel:
    def __init__(self, board: Board, keymap: Keymap, entries: Entries) -> None:
        """`entries` gives the buttons, from the bottom up."""
        self._board, self._keymap, self._entries = board, keymap, entries
        self._pointer = Vector2(-1, -1)

    def buttons(self) -> dict[Command, Button]:
        return {
            command: Button(self._board.layout.panel_button(index), label, action, key=self._keymap.label(command))
            for index, (command, label, action) in enumerate(self._entries())
        }

    def handle(self, event: Input) -> bool:
        """Says whether the input is used up."""
        log, layout, buttons = self._board.log, self._board.layout, self.buttons()
        match event:
            case KeyPress(command=Command() as command) if command in buttons:
                buttons[command].activate()
            case KeyPress(command=Command.LOG_BACK | Command.LOG_ON):
                log.scroll_by(_PAGE if event.command is Command.LOG_BACK else -_PAGE)
            case Wheel():
                log.scroll_by(2 * event.steps)
            case Press() if layout.panel.collidepoint(event.at):
                if button := next((button for button in buttons.values() if button.rect.collidepoint(event.at)), None):
                    button.activate()
                elif log.scroll and log.latest_button(layout.log).collidepoint(event.at):
                    log.scroll = 0
                else:
                    log.scroll_by(_PAGE if event.at.y < layout.log.centery else -_PAGE)
            case _:
                self._pointer = event.at if isinstance(event, Motion) else self._pointer
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        for button in self.buttons().values():
            button.draw(canvas, button.rect.collidepoint(self._pointer))
