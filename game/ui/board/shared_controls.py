"""The controls of the open table, which several people share and which show nobody's hand."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.engine.actions import Action, Call, Catch, Do, Pass, SpendJoker
from game.engine.reasons import Reason
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.ui.art import faces
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.rooms import curtain
from game.ui.board.board import Board
from game.ui.board.layout import PLATE
from game.ui.board.table_controls import TableControls
from game.ui.inputs import Input, KeyPress, Press
from game.ui.keys import Command, Keymap
from game.ui.theme import CREAM, GOLD, INK
from game.ui.tween import Countdown
from game.ui.unready import Unready
from game.ui.widgets.controls import MAIN, PLAIN, Button, draw_key

_CURTAIN_GUARD = 0.5  # so that the second half of a double press does not open it
_MOST_PRESSING = (Ask.STEAL, Ask.LAST_CARDS, Ask.GO_ON, Ask.RING, Ask.TURN, Ask.RACE)

# Asks a question of the room: its heading, who may answer, and what to do with the one who does.
AskWho = Callable[[str, Sequence[int], Callable[[int], object]], None]


class SharedControls(TableControls):
    def __init__(
        self,
        board: Board,
        keymap: Keymap,
        sound: Callable[[str], None],
        hot_seat: HotSeat,
        offer: Callable[[Action], Reason | None],
        ask_who: AskWho,
    ) -> None:
        super().__init__(board, keymap, sound)
        self._hot_seat, self._send, self._ask_who = hot_seat, offer, ask_who
        self._curtain: int | None = None
        self._curtain_guard = Countdown()

    @property
    def seat(self) -> int:
        asked = (self._hot_seat.asked(ask) for ask in _MOST_PRESSING)
        return next((seat for seat in asked if seat is not None), self._hot_seat.people[0])

    def prompt(self) -> Prompt:
        """That of the person most pressed, but with a call or a catch allowed if anybody may make one."""
        if self._hot_seat.waiting_for_a_look:
            return only(Ask.NOTHING, Do.PASS, because=Unready.LOOK_PENDING())
        own = self._hot_seat.prompt(self.seat)
        anybody = [do for do in (Do.CALL, Do.CATCH) if self._hot_seat.who_may(do)]
        refusals = {do: why for do, why in own.refusals.items() if do not in anybody}
        return Prompt(own.ask, refusals, own.ring, victims=own.victims)

    def buttons(self) -> dict[Command, Button]:
        layout, has_jokers = self._board.layout, Do.JOKER in self._board.outline.moves
        buttons = self._common_buttons("Nobody")
        if self._hot_seat.waiting_for_a_look:
            buttons[Command.PASS].label = "Skip"
        look = partial(self._ask_who, "Who wants a look?", self._hot_seat.people, self._hot_seat.ask_for_a_look)
        width = 248 if has_jokers else 506
        buttons |= self._button(
            Command.LOOK, layout.in_row(0, -292, width), "Check my hand", PLAIN, look, self._why_no_look()
        )
        if has_jokers:
            buttons |= self._move_button(
                Command.JOKER, layout.in_row(0, -34, 248), "Spend a joker", PLAIN, SpendJoker(self.seat)
            )
        if self._curtain is not None:
            rect = box(Vector2(self._curtain_rect.center) + Vector2(86, 50), (290, 50))
            buttons |= self._button(Command.PLAY, rect, "Show my hand", MAIN, self._open_curtain)
        return buttons

    def update(self, seconds: float) -> bool:
        self._curtain_guard.update(seconds)
        before, self._curtain = self._curtain, self._hot_seat.curtain
        if self._curtain != before:
            self._curtain_guard.start(_CURTAIN_GUARD)
        return super().update(seconds) or self._curtain != before

    def prepare(self, event: Input) -> bool:
        buzzing = self._buzzer_of(event)
        if buzzing is None:
            return super().prepare(event)
        top = self._board.view.top
        if self._hot_seat.buzz(buzzing, top.number if top else None):
            self._sound("buzz")
        return True

    def commit(self, event: Input) -> None:
        if not (isinstance(event, Press) and event.clicks > 1 and self._command_of(event) is Command.PLAY):
            super().commit(event)

    def draw(self, canvas: Canvas) -> None:
        if self._curtain is not None:
            self._draw_curtain(canvas, self._curtain)
        super().draw(canvas)

    def is_against_the_clock(self, event: Input) -> bool:
        return self._command_of(event) is Command.TOD or self._buzzer_of(event) is not None

    def draw_buzzers(self, canvas: Canvas) -> None:
        for player, place in zip(self._board.players, self._board.layout.seats, strict=True):
            if player.buzzer and self._board.outline.buzzer:
                draw_key(canvas, player.buzzer.label, place.plate + Vector2(-50, -30), INK, GOLD)

    def _offer(self, wish: Action) -> Reason | None:
        hot_seat = self._hot_seat
        if isinstance(wish, Call | Catch):
            kind = type(wish)
            self._ask_who(
                f"Who {'calls' if kind is Call else 'catches it'}?",
                hot_seat.who_may(wish.do),
                lambda seat: self._send(kind(seat)),
            )
        elif isinstance(wish, Pass) and hot_seat.waiting_for_a_look:
            hot_seat.end_look()
        elif isinstance(wish, Pass) and self.prompt().ask is not Ask.TURN:
            hot_seat.let_it_go()
        elif not (isinstance(wish, Pass) and self._curtain_guard):  # a second "Nobody" must not pass the turn
            return self._send(wish)
        return None

    def _advice(self, prompt: Prompt) -> tuple[str, str]:
        view, names = self._board.view, self._board.names
        player = names[view.top.seat] if view.top else ""
        challenge = "catch a missed Tod" if prompt.may(Do.CATCH) else "call"
        lines = {
            Ask.RACE: "Go! The first buzzer leads.",
            Ask.RING: f"Does anybody doubt {player}? Buzz before the ring runs out.",
            Ask.STEAL: f"{names[self.seat]}, choose whose joker to steal.",
            Ask.LAST_CARDS: f"{player} is out of cards! Buzz to {challenge}.",
        }
        return lines.get(prompt.ask, ""), CREAM

    def _why_no_look(self) -> Reason | None:
        if self._hot_seat.waiting_for_a_look:
            return Unready.LOOK_ALREADY_ASKED()
        return None if self._hot_seat.who_may(Do.CALL) else Unready.NO_CALL_TO_DECIDE()

    def _buzzer_of(self, event: Input) -> int | None:
        for seat in self._hot_seat.people:
            buzzer, plate = self._board.players[seat].buzzer, box(self._board.layout.seats[seat].plate, PLATE)
            if isinstance(event, KeyPress) and buzzer and buzzer.scancode == event.key.scancode:
                return seat
            if isinstance(event, Press) and plate.collidepoint(event.at):
                return seat
        return None

    def _open_curtain(self) -> None:
        if not self._curtain_guard:
            self._hot_seat.open_curtain()

    @property
    def _curtain_rect(self) -> FRect:
        hand = self._board.layout.hand
        return box((self._board.layout.stage.centerx, hand.centery - 12), (650, hand.h + 4))

    def _draw_curtain(self, canvas: Canvas, seat: int) -> None:
        rect, player = self._curtain_rect, self._board.players[seat]
        canvas.put(curtain(rect.size, (canvas.px(rect.w), canvas.px(rect.h))), rect.center)
        canvas.put(faces.bust(player.face, canvas.px(146), Mood.SMUG), (rect.x + 112, rect.bottom - 6), "midbottom")
        why = "take a look" if self._hot_seat.waiting_for_a_look else "your turn"
        middle = Vector2(rect.center) + Vector2(86, 0)
        canvas.text(f"{player.name}, {why}", middle + Vector2(0, -42), 32, CREAM, Font.DISPLAY, widest=430)
        canvas.text("Everybody else: look away.", middle + Vector2(0, -4), 20, CREAM)
