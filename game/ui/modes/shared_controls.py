"""The controls that several people share, which show nobody's hand.

The answer for the whole room has a different key and place from one person's pass, so a late press of the first is
never taken for the second.
"""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Call, Catch, Do, Pass
from game.engine.reasons import Reason
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.ui.art.fonts import Font
from game.ui.controls import move_buttons
from game.ui.controls.control_context import ControlContext
from game.ui.controls.curtain import curtain, notice
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.input.keymap import Command
from game.ui.modes.buzzers import Buzzers
from game.ui.modes.handover import Handover
from game.ui.modes.mode import TableContext
from game.ui.text.refusals import Refusal
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control, Handler, Hotspot

_MOST_URGENT = (Ask.STEAL, Ask.LAST_CARDS, Ask.GO_ON, Ask.RING, Ask.TURN, Ask.RACE)


class SharedControls:
    def __init__(
        self,
        table: TableContext,
        hot_seat: HotSeat,
        buzzers: Buzzers,
        handover: Handover,
        show_hand: Callable[[ButtonDown | PointerDown | None], None],
    ) -> None:
        """`show_hand` is given what is being held down, for a quick look."""
        self._table = table
        self._hot_seat = hot_seat
        self._buzzers = buzzers
        self._handover = handover
        self._show_hand = show_hand

    @property
    def seat(self) -> int:
        asked = (self._hot_seat.asked(ask) for ask in _MOST_URGENT)
        return next((seat for seat in asked if seat is not None), self._hot_seat.people[0])

    @property
    def awaited(self) -> int | None:
        """The one person for whom the table waits."""
        hot_seat = self._hot_seat
        waiting = (hot_seat.curtain, hot_seat.last_caller, hot_seat.asked(Ask.STEAL), hot_seat.asked(Ask.GO_ON))
        return next((seat for seat in waiting if seat is not None), None)

    @property
    def is_asking(self) -> bool:
        hot_seat = self._hot_seat
        return hot_seat.curtain is not None or bool(hot_seat.unready) or self.prompt().ask is not Ask.NOTHING

    def prompt(self) -> Prompt:
        """The prompt of the person with the most urgent question, but allowing a call or a catch if anybody may."""
        if self._hot_seat.waiting_for_a_look:
            return only(Ask.NOTHING, Do.PASS, because=Refusal.LOOK_PENDING())
        own = self._hot_seat.prompt(self.seat)
        anybody = [do for do in (Do.CALL, Do.CATCH) if self._hot_seat.who_may(do)]
        refusals = {do: why for do, why in own.refusals.items() if do not in anybody}
        return Prompt(own.ask, refusals, own.ring, victims=own.victims, room_time=own.room_time, callers=own.callers)

    def controls(self) -> list[Control]:
        table = self._table
        hot_seat = self._hot_seat
        board = self._table.board
        named = self._hot_seat.curtain
        seat = named if hot_seat.waiting_for_a_look and named is not None else self.seat
        context = ControlContext(board, seat, self.prompt(), self._offer, table.app.keymap)
        controls = [
            *move_buttons.calls(context),
            *move_buttons.tod(context),
            *move_buttons.jokers(context),
            *self._answers(context),
        ]
        controls += [self._look_button(), *self._keep_passing_button()]
        if context.prompt.ask is Ask.RACE:  # for a pad that is passed round, which is nobody's buzzer
            racers = hot_seat.unready or hot_seat.people
            buzz = partial(self._buzzers.ask_who, board.say("table.curtain.who_buzzes"), racers, self._buzzers.buzz)
            controls.append(Hotspot(buzz, name="any buzzer", commands=[Command.CALL], hidden=True))
        if asked := self._question(context):
            controls.append(notice(board, asked))
        if named is not None and not board.effects.dark:
            controls.append(curtain(board, context.keymap, named, hot_seat.waiting_for_a_look, self._show_hand))
        return move_buttons.for_the_table(controls)

    def _answers(self, context: ControlContext) -> list[Control]:
        hot_seat = self._hot_seat
        prompt = context.prompt
        if not (prompt.may(Do.PASS) or prompt.room_time) or hot_seat.unready:
            return []
        is_personal = hot_seat.waiting_for_a_look or prompt.ask is Ask.TURN or hot_seat.last_caller is not None
        button = self._own_answer(context) if is_personal else self._rooms_answer(context)
        if prompt.room_time:
            button.label = context.board.say("evening.in_a_moment", label=button.label, seconds=prompt.room_time)
            button.refusal = prompt.refusals[Do.PASS]
        return [button]

    def _rooms_answer(self, context: ControlContext) -> Button:
        board = context.board
        ask = context.prompt.ask
        key = "let_go" if self._table.live_game.phones else "nobody"  # the phones answer for themselves
        words = board.say("table.move.go_on") if ask is Ask.GO_ON else board.say(f"table.move.{key}")
        button = self._button(words, self._hot_seat.let_it_go, Command.PICK, "nobody", (ask, board.view.moves))
        button.rect = board.layout.passing
        return button

    def _own_answer(self, context: ControlContext) -> Button:
        hot_seat = self._hot_seat
        board = context.board
        ask = context.prompt.ask
        note = board.say.name(board.names[context.seat])
        action: Handler = partial(self._table.offer, Pass(context.seat))
        words = board.say("table.move.pass") if ask is Ask.TURN else board.say("table.move.let_go")
        if hot_seat.waiting_for_a_look:
            action = hot_seat.end_look
            words = board.say("evening.look.done") if hot_seat.has_looked else board.say("table.move.skip_look")
            if hot_seat.has_looked and (following := hot_seat.next_at_the_curtain) is not None:
                note = board.say("evening.look.next", who=board.names[following])
        checked = partial(self._handover.act, context.seat, Command.PASS, action)
        button = self._button(words, checked, Command.PASS, "pass", (ask, context.seat, board.view.moves))
        button.style = MAIN if hot_seat.has_looked else PLAIN
        button.note = note
        button.size = 24
        # A compact table has the catch in the play's place.
        button.rect = board.layout.passing if board.layout.play == board.layout.catch else board.layout.play
        return button

    def _question(self, context: ControlContext) -> str:
        board = context.board
        prompt = context.prompt
        top = context.board.view.top
        if unready := self._hot_seat.unready:
            return board.say("table.ask.ready", names=[board.short_names[seat] for seat in unready])
        if prompt.ask is Ask.RACE:
            return board.say("table.ask.race")
        if prompt.ask is Ask.RING and top:
            return board.say("table.ask.ring", who=board.names[top.seat])
        if prompt.ask is Ask.LAST_CARDS and top:
            out = board.names[top.seat]
            callers = [board.names[seat] for seat in prompt.callers]
            if self._hot_seat.last_caller is not None:
                return board.say("table.ask.last_caller", who=out, whom=callers[0])
            if prompt.may(Do.CATCH):
                return board.say("table.ask.buzz_to_catch", who=out, whom=callers[0])
            return board.say("table.ask.all_may_call", who=out)
        return move_buttons.asked_of_one(context)

    def _look_button(self) -> Control:
        board = self._table.board
        hot_seat = self._hot_seat
        question = board.say("table.curtain.who_looks")
        ask = partial(self._buzzers.ask_who, question, hot_seat.people, hot_seat.ask_for_a_look)
        button = self._button(board.say("table.curtain.check"), ask, Command.LOOK, "look")
        if hot_seat.waiting_for_a_look:
            button.refusal = Refusal.LOOK_ALREADY_ASKED()
        elif not hot_seat.who_may(Do.CALL):
            button.refusal = Refusal.NO_CALL_TO_DECIDE()
        button.meaning = button.hidden = button.refusal is not None
        button.rect = board.layout.own
        return button

    def _keep_passing_button(self) -> list[Control]:
        board = self._table.board
        live_game = self._table.live_game
        ending = live_game.finished or self.prompt().ask is Ask.LAST_CARDS
        if ending or not (board.features.turns_can_be_passed and board.view.pile):
            return []

        def flip(seat: int) -> Reason | None:
            return live_game.keep_passing(seat, seat not in live_game.passing)

        people = sorted(self._hot_seat.people, key=lambda seat: seat != board.view.turn)
        ask = partial(self._buzzers.ask_who, board.say("table.curtain.who_passes"), people, flip)
        button = self._button(board.say("table.move.keep_passing"), ask, Command.KEEP_PASSING, "keep passing")
        button.rect = board.layout.catch
        button.font = Font.BOLD
        return [button]

    def _button(self, words: str, action: Handler, command: Command, name: str, meaning: object = None) -> Button:
        key = self._table.app.keymap.label(command)
        return Button(words, action, PLAIN, name=name, key=key, commands=[command], size=19, meaning=meaning)

    def _offer(self, request: Action) -> Reason | None:
        if not isinstance(request, Call | Catch):
            return self._table.offer(request)
        say = self._table.app.say
        question = say("table.curtain.who_calls" if isinstance(request, Call) else "table.curtain.who_catches")
        challenge = partial(self._buzzers.challenge, type(request))
        outcome = self._buzzers.ask_who(question, self._hot_seat.who_may(request.do), challenge)
        return outcome if isinstance(outcome, Reason) else None
