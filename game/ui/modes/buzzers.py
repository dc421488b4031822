"""Buzzers tell the table which of several people has acted: each has a key, a plate, and perhaps a pad."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.actions import Call, Catch
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.table.hot_seat import BuzzRefusal, HotSeat
from game.table.prompt import Ask
from game.ui.controls.buzzer_plate import Buzzer, Tab
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import Command
from game.ui.modes.mode import TableContext
from game.ui.popups.choose_person import CatchOrCall, ChoosePerson
from game.ui.text.refusals import Refusal
from game.ui.widgets.control import Catcher, Control

_AT_ANY_TIME = (Command.CALL, Command.PAUSE, Command.RULES, Command.TOD)
_AT_THE_OPEN_TABLE = (
    Command.CATCH,
    Command.KEEP_PASSING,
    Command.LOOK,
    Command.TALK,
    Command.LOG,
    Command.LOG_BACK,
    Command.LOG_ON,
)


class Buzzers:
    def __init__(self, table: TableContext, hot_seat: HotSeat, follow_viewer: Callable[[], object]) -> None:
        self._table = table
        self._hot_seat = hot_seat
        self._follow_viewer = follow_viewer

    @property
    def counting_down(self) -> bool:
        racing = self._table.board.view.phase is Phase.RACE and self._table.live_game.caught_up
        return racing and self._table.director.busy and not self._hot_seat.clocks_stopped

    def controls(self, awaited: int | None) -> list[Control]:
        """While the table waits for one person, only their pad moves for them."""
        people = self._hot_seat.seats
        controls = [*map(self._buzzer, people), *filter(None, map(self._tab, people))]
        if awaited is not None:
            refusal = Refusal.NOT_YOUR_PAD(who=self._table.board.names[awaited])
            plate = self._table.board.layout.seats[awaited].plate
            is_wrong = partial(self._is_from_the_wrong_pad, awaited)
            controls.append(Catcher(is_wrong, lambda pressed: refusal, name="other pads", rect=plate))
        return [*controls, Catcher(self._is_from_a_new_pad, self._ask_whose, name="new pad")]

    def holder_of_the_pad(self) -> int | None:
        """The seat that owns the pad which gave the last input, if a pad gave it."""
        return self._seat_of(self._table.app.pads.in_use)

    def ask_who(self, question: str, seats: Sequence[int], then: Callable[[int], object]) -> object:
        """Ask which of `seats` is meant, unless there is only one or a pad shows who pressed."""
        app = self._table.app
        players = self._table.board.players
        holder = self.holder_of_the_pad()
        if holder is not None or len(seats) == 1:
            return then(seats[0] if holder is None else holder)
        app.push(ChoosePerson(app, question, {seat: players[seat] for seat in seats}, then))
        return None

    def buzz(self, seat: int) -> Reason | None:
        app = self._table.app
        board = self._table.board
        hot_seat = self._hot_seat
        if self.counting_down:
            return BuzzRefusal.FALSE_START()
        if hot_seat.may_catch_or_call(seat):
            catch, call = (partial(self.challenge, kind, seat) for kind in (Catch, Call))
            app.push(CatchOrCall(app, board.names[seat], catch, call, partial(self._is_from_anothers_pad, seat)))
            return None
        refusal = hot_seat.buzz(seat, self._top_play)
        self._follow_viewer()
        if not refusal:
            app.sounds.play("buzz")
        return refusal

    def challenge(self, kind: type[Call | Catch], seat: int) -> Reason | None:
        self._table.drawer.put_away()
        return self._hot_seat.challenge(kind(seat), self._top_play)

    @property
    def _top_play(self) -> int | None:
        top = self._table.board.view.top
        return top.number if top else None

    def _buzzer(self, seat: int) -> Control:
        board = self._table.board
        prompt = self._hot_seat.prompt(seat)
        return Buzzer(
            partial(self.buzz, seat),
            board.players[seat].buzzer,
            self._table.app.pads.buzzers_of(board.players[seat]),
            name=f"buzzer {seat}",
            meaning=(self._top_play, prompt.ask is Ask.LAST_CARDS),
            # Unguarded while a hand is up, since it must hide at once; and in the race, where speed is the point.
            guarded=self._hot_seat.looking is None and board.view.phase is not Phase.RACE,
            too_soon=Refusal.JUST_CHANGED(),
            rect=board.layout.seats[seat].plate,
        )

    def _tab(self, seat: int) -> Control | None:
        board = self._table.board
        live_game = self._table.live_game
        unready = self._hot_seat.unready
        plate = board.layout.seats[seat].plate
        raised = board.scoreboard.night.match > 1
        if seat not in live_game.present:
            return Tab(lambda: None, board.say("table.tab.away"), plate, raised)
        if seat in live_game.passing:
            take_back = partial(live_game.keep_passing, seat, False)
            return Tab(take_back, board.say("table.tab.passing"), plate, raised, name=f"passing {seat}")
        if unready and seat not in unready:
            return Tab(lambda: None, board.say("table.tab.ready"), plate, raised)
        return None

    def _seat_of(self, pad: int | None) -> int | None:
        owner = self._table.app.pads.owner_of(pad)
        live_game = self._table.live_game
        return next((seat for seat in self._hot_seat.seats if owner and live_game.seats[seat].id == owner.id), None)

    def _is_from_anothers_pad(self, seat: int, pressed: ButtonDown) -> bool:
        return self._seat_of(pressed.pad) not in (None, seat)

    def _is_from_the_wrong_pad(self, awaited: int, pressed: ButtonDown) -> bool:
        free = _AT_ANY_TIME if self._hot_seat.looking is not None else (*_AT_ANY_TIME, *_AT_THE_OPEN_TABLE)
        return self._is_from_anothers_pad(awaited, pressed) and pressed.command not in free

    def _is_from_a_new_pad(self, pressed: ButtonDown) -> bool:
        pads = self._table.app.pads
        return pressed.pad is not None and not pads.is_shared(pressed.pad) and self._seat_of(pressed.pad) is None

    def _ask_whose(self, pressed: ButtonDown) -> None:
        app = self._table.app
        live_game = self._table.live_game
        assert pressed.pad is not None
        give = partial(app.pads.give, pressed.pad)
        people = {seat: live_game.seats[seat] for seat in self._hot_seat.seats}
        shared = (app.say("pads.shared"), partial(give, None))
        app.push(ChoosePerson(app, app.say("pads.whose"), people, lambda seat: give(people[seat]), otherwise=shared))
