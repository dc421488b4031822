"""Picking cards from the hand. None of it commits to anything, so none of it is guarded."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import Vector2

from game.ui.art.canvas import Canvas
from game.ui.board.board import Board
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.input.keymap import Command
from game.ui.widgets.control import Control

_CURSOR_KEYS = (Command.LEFT, Command.RIGHT, Command.PICK)
_OTHER_KEYS = (
    Command.PICK_RANK,
    Command.PICK_DUE,
    Command.CLEAR,
    Command.UP,
    Command.DOWN,
    Command.FEWER,
    Command.MORE,
)
_STEPS_BACK = (Command.LEFT, Command.DOWN, Command.FEWER)


@dataclass(eq=False)
class Picker(Control):
    board: Board
    picked: Callable[[], None]  # called after every change
    narrate: Callable[[Command], None]  # called after that, if a key made it
    has_the_cursor: bool
    _: KW_ONLY
    by_ear: bool = False  # then the first left or right does not move the cursor, so that its card is spoken
    name: str = "hand"
    guarded: bool = False
    focusable: bool = False

    def takes(self, pressed: ButtonDown) -> bool:
        return pressed.command in _OTHER_KEYS or (self.has_the_cursor and pressed.command in _CURSOR_KEYS)

    def covers(self, point: Vector2) -> bool:
        hand = self.board.hand
        layout = self.board.layout
        if layout.plaque.collidepoint(point):
            return self.board.view.rank_due is not None
        return not hand.dragging and layout.hand.inflate(40, 40).collidepoint(point) and bool(hand.card_at(point))

    def activate(self, by: ButtonDown | PointerDown) -> None:
        if isinstance(by, PointerDown):
            self._click(by)
        elif by.command:
            self._obey(by.command)
        self._changed()
        if isinstance(by, ButtonDown) and by.command:
            self.narrate(by.command)

    def hover(self, at: Vector2) -> None:
        if self.board.hand.point_at(at):
            self.board.arrange()

    def release(self, at: Vector2, onto: str) -> str:
        hand = self.board.hand
        dropped = hand.dragging and self.board.layout.pile_area.inflate(50, 50).collidepoint(at)
        if dropped:
            hand.picked = list(hand.chosen)
        if clicked := hand.let_go():
            hand.toggle(clicked)
        self.board.arrange()
        return "play" if dropped else ""

    def draw(self, canvas: Canvas, hot: bool) -> None:
        self.board.hand.draw_marks(canvas)

    def _click(self, press: PointerDown) -> None:
        hand = self.board.hand
        card = self.board.hand.card_at(press.at)
        if card is None:
            self._obey(Command.PICK_DUE)
        elif press.secondary or (press.clicks == 2 and card in hand.picked and hand.has_unpicked(card.rank)):
            hand.toggle_rank(card.rank)
        elif press.clicks != 2 or card not in hand.picked:
            hand.grip(card, press.at)

    def _obey(self, command: Command) -> None:
        hand = self.board.hand
        draft = self.board.draft
        due = self.board.view.rank_due
        step = -1 if command in _STEPS_BACK else 1
        match command:
            case Command.LEFT | Command.RIGHT:
                hand.move_cursor(step if hand.cursor_shown or not self.by_ear else 0)
            case Command.UP | Command.DOWN:
                draft.step_rank(step)
            case Command.FEWER | Command.MORE:
                draft.step_count(step)
            case Command.PICK if card := hand.at_cursor():
                hand.toggle(card)
            case Command.PICK_DUE if due:
                hand.toggle_rank(due)
            case Command.PICK_RANK | Command.PICK_DUE if card := hand.at_cursor():
                hand.toggle_rank(card.rank)
            case Command.CLEAR:
                hand.picked.clear()
                draft.reset()

    def _changed(self) -> None:
        self.board.arrange()
        self.picked()
