"""What every set of controls at the table has: buttons, a pile and jokers to click, and a line of advice."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.engine.actions import Action, Call, Catch, Do, Pass, SpendJoker, Steal, Tod
from game.engine.reasons import Reason
from game.table.prompt import Ask, Prompt
from game.ui import wording
from game.ui.art.canvas import Canvas, box
from game.ui.board import centre
from game.ui.board.board import Board
from game.ui.inputs import Input, KeyPress, Motion, Press
from game.ui.keys import Command, Keymap
from game.ui.theme import CREAM, GLASS, GOLD, VIOLET
from game.ui.tween import Countdown
from game.ui.widgets.controls import DANGER, PLAIN, Button, Style, draw_focus
from game.words import sentence

_PILE_GUARD = 0.3  # so that a click meant for one play does not call the next
_ROYAL = Style(VIOLET, "#ffffff")


class TableControls(ABC):
    def __init__(self, board: Board, keymap: Keymap, sound: Callable[[str], None]) -> None:
        self._board, self._keymap, self._sound = board, keymap, sound
        self._pointer, self._enquiring = Vector2(-1, -1), False
        self._refusal, self._refusing, self._pile_guard = "", Countdown(), Countdown()
        self._top = board.view.top
        self._victim = 0

    @property
    @abstractmethod
    def seat(self) -> int:
        """Whom the buttons act for."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def buttons(self) -> dict[Command, Button]: ...

    @abstractmethod
    def _offer(self, wish: Action) -> Reason | None: ...

    @abstractmethod
    def _advice(self, prompt: Prompt) -> tuple[str, str]:
        """A line, and its colour."""

    def update(self, seconds: float) -> bool:
        self._pile_guard.update(seconds)
        if self._board.view.top != self._top:
            self._top = self._board.view.top
            self._pile_guard.start(_PILE_GUARD)
        return self._refusing.update(seconds)

    def prepare(self, event: Input) -> bool:
        """Take input that commits to nothing, or that is Tod, and so may come at any time. Says whether it was."""
        if isinstance(event, Motion | Press):
            # A pointer left on the button that it pressed is not asking about it.
            self._pointer, self._enquiring = event.at, isinstance(event, Motion)
        command = self._command_of(event)
        if command is Command.TOD and command in self.buttons():
            self._press(self.buttons()[command])
        elif command in (Command.LEFT, Command.RIGHT) and self.prompt().ask is Ask.STEAL:
            self._victim += -1 if command is Command.LEFT else 1
        else:
            return False
        return True

    def commit(self, event: Input) -> None:
        """Take input that makes a move."""
        command, view = self._command_of(event), self._board.view
        choosing = isinstance(event, KeyPress) and command in (Command.PLAY, Command.PICK, Command.JOKER)
        if choosing and self.prompt().ask is Ask.STEAL:
            self._wish(Steal(self.seat, self._chosen_victim()))
        elif command is Command.JOKER:
            self._wish(SpendJoker(self.seat))
        elif command and (button := self.buttons().get(command)):
            self._press(button)
        elif isinstance(event, Press) and not event.secondary:
            if (holder := self._joker_at(event.at)) is not None:
                self._wish(SpendJoker(holder) if holder == self.seat else Steal(self.seat, holder))
            elif view.pile and self._board.layout.pile_area.collidepoint(event.at) and not self._pile_guard:
                self._press(self.buttons()[Command.CALL])

    def calls_the_play_in_flight(self, event: Input) -> bool:
        """The Call button or key names the play on screen, and so need not wait for it to land."""
        return self._command_of(event) is Command.CALL and self.prompt().may(Do.CALL)

    def draw(self, canvas: Canvas) -> None:
        board, prompt = self._board, self.prompt()
        if prompt.ring is not None:
            centre.draw_ring(canvas, board.layout, prompt.ring)
        invitation, on_pile = self._invitation(prompt), board.layout.pile_area.collidepoint(self._pointer)
        centre.draw_label(canvas, board.layout, board.view, invitation, on_pile and bool(invitation))
        text, colour = self._advice(prompt)
        for button in self.buttons().values():
            hot = button.rect.collidepoint(self._pointer)
            button.draw(canvas, hot)
            if hot and self._enquiring and button.refusal and prompt.ask is not Ask.LAST_CARDS:
                text, colour = sentence(button.refusal), CREAM
        if prompt.ask is Ask.STEAL:
            for victim in prompt.victims:
                canvas.panel(self._joker_rect(victim), "#ffc24b70", 10, edge=GOLD)
            draw_focus(canvas, self._joker_rect(self._chosen_victim()), 14)
        elif self._joker_at(self._pointer) == self.seat:
            text, colour = "Click your joker to spend it: the pile goes aside unseen.", CREAM
        self._draw_advice(canvas, *((self._refusal, GOLD) if self._refusing else (text, colour)))

    def _draw_advice(self, canvas: Canvas, text: str, colour: str) -> None:
        if text:
            place = self._board.layout.in_row(1, -296, 592)
            words = canvas.lettering(text, 18, colour, widest=place.w - 20)
            canvas.panel(box(place.center, canvas.measure(words) + Vector2(22, 6)), GLASS, 14)
            canvas.put(words, place.center)

    def _invitation(self, prompt: Prompt) -> str:
        return "click to call" if prompt.may(Do.CALL) else ""

    def _button(
        self,
        command: Command,
        rect: FRect,
        label: str,
        style: Style,
        act: Callable[[], object],
        refusal: Reason | None = None,
    ) -> dict[Command, Button]:
        return {command: Button(rect, label, act, style, self._keymap.label(command), refusal)}

    def _move_button(
        self, command: Command, rect: FRect, label: str, style: Style, wish: Action
    ) -> dict[Command, Button]:
        return self._button(command, rect, label, style, partial(self._wish, wish), self.prompt().refusals.get(wish.do))

    def _common_buttons(self, letting_go: str) -> dict[Command, Button]:
        """Call, Pass, Tod and Catch, which keep their places whoever is looking."""
        layout, outline, seat = self._board.layout, self._board.outline, self.seat
        wide, left, right = layout.in_row(0, 224, 250), layout.in_row(1, -474, 172), layout.in_row(1, 302, 172)
        passes_a_turn = outline.turns_can_be_passed and self.prompt().ask in (Ask.TURN, Ask.NOTHING)
        passing, has_tod = "Pass" if passes_a_turn else letting_go, Do.TOD in outline.moves
        shout = wording.shout(self._board.view.rules, self._board.settings)
        buttons = self._move_button(Command.CALL, layout.in_row(0, -474, 172), shout, DANGER, Call(seat))
        buttons |= self._move_button(Command.PASS, right if has_tod else wide, passing, PLAIN, Pass(seat))
        if has_tod:
            # It never changes its look: remembering is the game.
            buttons |= self._button(Command.TOD, wide, "Kneel before Tod!", _ROYAL, partial(self._wish, Tod(seat)))
            buttons |= self._move_button(Command.CATCH, left, "Catch", DANGER, Catch(seat))
        return buttons

    def _command_of(self, event: Input) -> Command | None:
        """A click on a button is the same as its key."""
        if isinstance(event, Press) and not event.secondary:
            return next((name for name, button in self.buttons().items() if button.rect.collidepoint(event.at)), None)
        return event.command if isinstance(event, KeyPress) else None

    def _joker_at(self, at: Vector2) -> int | None:
        view = self._board.view
        return next(
            (seat for seat in view.seats if view.jokers[seat] and self._joker_rect(seat).collidepoint(at)), None
        )

    def _joker_rect(self, seat: int) -> FRect:
        at = self._board.layout.seats[seat].jokers
        return box(at + Vector2(-31, 0), (90, 72)) if seat == self._board.layout.faceless else box(at, (60, 58))

    def _chosen_victim(self) -> int:
        holders = self.prompt().victims
        return holders[self._victim % len(holders)]

    def _press(self, button: Button) -> None:
        if button.refusal:
            self._refuse(button.refusal)
        else:
            button.activate()

    def _wish(self, wish: Action) -> None:
        self._refusing.start(0)
        if refusal := self._offer(wish):
            self._refuse(refusal)

    def _refuse(self, reason: Reason) -> None:
        self._refusal = sentence(reason)
        self._refusing.start(2.5)
        self._sound("no")
