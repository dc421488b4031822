"""Whose hand may be on screen when several people share it, and what their buzzers do."""

from collections import deque
from enum import auto

from game.engine.actions import Call, Catch, Do, Pass
from game.engine.reasons import Cause, Reason
from game.engine.state import Phase
from game.engine.views import Onlooker, Viewer
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Intent

_FOR_THE_ROOM = (Ask.RACE, Ask.RING, Ask.LAST_CARDS, Ask.GO_ON)


class DeadBuzzer(Cause):
    STILL_LOOKING = auto()
    FALSE_START = auto()
    AWAY = auto()


class HotSeat:
    def __init__(self, live_game: LiveGame) -> None:
        self.looking: int | None = None
        self.prompt = live_game.prompt
        self._live_game = live_game
        racers = live_game.present if self._racing else ()
        self._queue = deque(racers)  # everybody has one look before the race
        self._unready = set(racers)  # and then buzzes, so that the last to look cannot start it behind their backs

    @property
    def people(self) -> list[int]:
        return self._live_game.present

    @property
    def viewer(self) -> Viewer:
        return Onlooker.PUBLIC if self.looking is None else self.looking

    @property
    def clocks_stopped(self) -> bool:
        return self.looking is not None or bool(self._queue or self._unready)

    @property
    def waiting_for_a_look(self) -> bool:
        """Whether the curtain is up for a look alone, rather than for a turn."""
        return bool(self._queue)

    @property
    def unready(self) -> list[int]:
        """Whom the race waits for, once everybody has looked."""
        return [] if self._queue else sorted(self._unready)

    @property
    def curtain(self) -> int | None:
        """Whom the curtain names."""
        if not self._live_game.caught_up:
            return None
        return self._queue[0] if self._queue else self.asked(Ask.TURN)

    @property
    def last_caller(self) -> int | None:
        """Whose call alone the last cards now wait for."""
        return None if self._answered_by_nobody() else self.asked(Ask.LAST_CARDS)

    def asked(self, ask: Ask) -> int | None:
        return next((seat for seat in self.people if self.prompt(seat).ask is ask), None)

    def who_may(self, do: Do) -> list[int]:
        return [seat for seat in self.people if self.prompt(seat).may(do)]

    def ask_for_a_look(self, seat: int) -> None:
        self._queue.append(seat)

    def open_curtain(self) -> None:
        if not self._queue:
            self._live_game.let_calls_through()  # so that no move is chosen on a play that is about to be called
        self.looking = self.curtain
        if self.looking is not None and not self._racing and self.looking != self.asked(Ask.TURN):
            self._live_game.note("looked", self.looking)

    def hide(self) -> None:
        """Hide the hand for now. Its curtain will be up again."""
        self.looking = None

    def end_look(self) -> None:
        self.looking = None
        if self._queue:
            self._queue.popleft()

    def drop_absent(self) -> None:
        self._queue = deque(seat for seat in self._queue if seat in self.people)
        self._unready.intersection_update(self.people)

    def may_catch_or_call(self, seat: int) -> bool:
        """Whether a buzz could be either a catch or a call."""
        return seat in self.who_may(Do.CALL) and seat in self.who_may(Do.CATCH)

    def buzz(self, seat: int, top_play: int | None) -> Reason | None:
        """It hides any hand, even if it comes to nothing: whoever buzzed is about to look up."""
        self.hide()
        if seat not in self.people:
            return DeadBuzzer.AWAY(who=self._live_game.seats[seat].name)
        if self._racing and self._queue:
            return DeadBuzzer.STILL_LOOKING()
        if self._unready:
            self._unready.discard(seat)
            return None
        prompt = self.prompt(seat)
        if prompt.ask is Ask.RACE:
            self._live_game.claim_lead(seat)
            return None
        return self.challenge(Catch(seat) if prompt.may(Do.CATCH) else Call(seat), top_play)

    def challenge(self, request: Call | Catch, top_play: int | None) -> Reason | None:
        refusal = self._live_game.offer(Intent(request, top_play))
        if not refusal:
            self._queue.clear()  # there is no longer a call to decide on
        return refusal

    def let_it_go(self) -> None:
        """One answer for everybody: nobody calls, catches or wants the lead."""
        for seat in self._answered_by_nobody():
            if self.prompt(seat).ask in _FOR_THE_ROOM:
                self._live_game.offer(Intent(Pass(seat)))

    @property
    def _racing(self) -> bool:
        return self._live_game.view(Onlooker.PUBLIC).phase is Phase.RACE

    def _answered_by_nobody(self) -> list[int]:
        """A call that is one person's alone is theirs alone to give up."""
        prompts = {seat: self.prompt(seat) for seat in self.people}
        return [seat for seat, each in prompts.items() if each.ask in _FOR_THE_ROOM and each.callers != (seat,)]
