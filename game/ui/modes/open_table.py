"""The controls that several people share, which show nobody's hand."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.actions import Action, Call, Catch, Do, Pass
from game.engine.reasons import Reason
from game.table.hot_seat import HotSeat
from game.table.prompt import Ask, Prompt, only
from game.ui.controls import moves
from game.ui.controls.chair import Chair
from game.ui.controls.curtain import Buzzer, curtain
from game.ui.keys import Command
from game.ui.modes.mode import Table
from game.ui.scenes.who import WhoSheet
from game.ui.unready import Unready
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control

_MOST_PRESSING = (Ask.STEAL, Ask.LAST_CARDS, Ask.GO_ON, Ask.RING, Ask.TURN, Ask.RACE)


class OpenTable:
    def __init__(self, table: Table, hot_seat: HotSeat, follow_viewer: Callable[[], object]) -> None:
        self._table, self._hot_seat, self._follow_viewer = table, hot_seat, follow_viewer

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
        return Prompt(own.ask, refusals, own.ring, victims=own.victims, callers=own.callers)

    def controls(self) -> list[Control]:
        table, hot_seat, board, named = self._table, self._hot_seat, self._table.board, self._hot_seat.curtain
        seat = named if hot_seat.waiting_for_a_look and named is not None else self.seat
        chair = Chair(board, seat, self.prompt(), self._offer, table.app.keymap)
        controls = [*self._buzzers(chair), *moves.calls(chair), moves.passing(chair, self._passing(chair))]
        controls += [*moves.tod(chair), *moves.jokers(chair), self._look_button()]
        if asked := self._question(chair):
            controls.append(moves.question(chair, asked))
        if named is not None and not board.effects.dark:
            controls.append(curtain(board, chair.keymap, named, hot_seat.waiting_for_a_look, self._draw_back))
        return moves.for_the_table(controls)

    def _passing(self, chair: Chair) -> str:
        if self._hot_seat.waiting_for_a_look:
            return chair.board.say("table.move.skip_look")
        return "" if chair.prompt.ask in (Ask.TURN, Ask.GO_ON) else chair.board.say("table.move.nobody")

    def _question(self, chair: Chair) -> str:
        board, prompt, top = chair.board, chair.prompt, chair.board.view.top
        if prompt.ask is Ask.RACE:
            return board.say("table.ask.race")
        if prompt.ask is Ask.RING and top:
            return board.say("table.ask.ring", who=board.names[top.seat])
        if prompt.ask is Ask.LAST_CARDS and top:
            callers = [board.names[seat] for seat in prompt.callers]
            if prompt.may(Do.CATCH):
                return board.say("table.ask.buzz_to_catch", who=board.names[top.seat], whom=callers[0])
            if len(callers) == 1:
                return board.say("table.ask.one_may_call", who=board.names[top.seat], whom=callers[0])
            return board.say("table.ask.all_may_call", who=board.names[top.seat])
        return moves.asked_of_one(chair)

    def _buzzers(self, chair: Chair) -> list[Control]:
        board, top = chair.board, chair.board.view.top
        meaning = (top and top.number, chair.prompt.ask is Ask.LAST_CARDS)
        return [
            Buzzer(
                partial(self._buzz, seat),
                board.players[seat].buzzer,
                name=f"buzzer {seat}",
                meaning=meaning,
                rect=board.layout.seats[seat].plate,
                shown=board.outline.buzzer is not None,
            )
            for seat in self._hot_seat.people
        ]

    def _look_button(self) -> Control:
        board, hot_seat, key = self._table.board, self._hot_seat, self._table.app.keymap.label(Command.LOOK)
        ask = partial(self._ask_who, board.say("table.curtain.who_looks"), hot_seat.people, hot_seat.ask_for_a_look)
        button = Button(
            board.say("table.curtain.check"),
            ask,
            name="look",
            key=key,
            size=19,
            commands=[Command.LOOK],
            rect=board.layout.own,
        )
        if hot_seat.waiting_for_a_look:
            button.refusal = Unready.LOOK_ALREADY_ASKED()
        elif not hot_seat.who_may(Do.CALL):
            button.refusal = Unready.NO_CALL_TO_DECIDE()
        button.meaning = button.hidden = button.refusal is not None
        return button

    def _buzz(self, seat: int) -> None:
        top = self._table.board.view.top
        counting_down = top is None and self._table.director.busy
        if not counting_down and self._hot_seat.buzz(seat, top.number if top else None):
            self._table.app.sounds.play("buzz")

    def _draw_back(self) -> None:
        self._hot_seat.open_curtain()
        self._follow_viewer()

    def _offer(self, wish: Action) -> Reason | None:
        hot_seat, say = self._hot_seat, self._table.app.say
        if isinstance(wish, Call | Catch):
            kind, question = (
                type(wish),
                say("table.curtain.who_calls" if isinstance(wish, Call) else "table.curtain.who_catches"),
            )
            self._ask_who(question, hot_seat.who_may(wish.do), lambda seat: self._table.offer(kind(seat)))
        elif isinstance(wish, Pass) and hot_seat.waiting_for_a_look:
            hot_seat.end_look()
        elif isinstance(wish, Pass) and self.prompt().ask is not Ask.TURN:
            hot_seat.let_it_go()
        else:
            return self._table.offer(wish)
        return None

    def _ask_who(self, question: str, seats: Sequence[int], then: Callable[[int], object]) -> None:
        app, players = self._table.app, self._table.board.players
        if len(seats) == 1:
            then(seats[0])
        else:
            app.push(WhoSheet(app, question, {seat: players[seat] for seat in seats}, then))
