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


class BuzzRefusal(Cause):
    STILL_LOOKING = auto()
    FALSE_START = auto()
    AWAY = auto()


class HotSeat:
    def __init__(self, live_game: LiveGame) -> None:
        self.looking: int | None = None
        self.prompt = live_game.prompt
        self._live_game = live_game
        racers = live_game.at_the_screen if self._racing else ()
        self._queue = deque(racers)  # everybody has one look before the race
        self.has_looked = False  # whether the first in the queue has
        self._unready = set(racers)  # and then buzzes, so that nobody is looking away when the race starts

    @property
    def people(self) -> list[int]:
        return self._live_game.at_the_screen

    @property
    def seats(self) -> list[int]:
        """Those who play at the screen, whether or not they have stepped out."""
        return [seat for seat in self._live_game.people if seat not in self._live_game.phones]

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
        """The person whom the curtain names, if it is up."""
        if not self._live_game.caught_up:
            return None
        return self._queue[0] if self._queue else self.asked(Ask.TURN)

    @property
    def next_at_the_curtain(self) -> int | None:
        """Whom the curtain will name once the present look is ended."""
        following = self._queue[1] if len(self._queue) > 1 else self.asked(Ask.TURN)
        return None if following == self.curtain else following

    @property
    def last_caller(self) -> int | None:
        """The person whose answer the last cards wait for, if it is only one."""
        return None if self._answered_for_together() else self.asked(Ask.LAST_CARDS)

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
        if self.looking is not None and self._queue and not self.has_looked:
            self.has_looked = True
            if not self._racing and self.looking != self.asked(Ask.TURN):
                self._live_game.note("looked", self.looking)

    def hide(self) -> None:
        """Hide the hand for now. Its curtain will be up again."""
        self.looking = None

    def end_look(self) -> None:
        """Hide the hand, and move the curtain on to the next person."""
        self.looking = None
        self.has_looked = False
        if self._queue:
            self._queue.popleft()

    def drop_absent(self) -> None:
        self.has_looked &= bool(self._queue) and self._queue[0] in self.people
        self._queue = deque(seat for seat in self._queue if seat in self.people)
        self._unready.intersection_update(self.people)

    def may_catch_or_call(self, seat: int) -> bool:
        """Whether a buzz could be either a catch or a call."""
        return seat in self.who_may(Do.CALL) and seat in self.who_may(Do.CATCH)

    def buzz(self, seat: int, top_play: int | None) -> Reason | None:
        """A buzz hides any hand even if it is refused, because whoever buzzed is about to look at the screen."""
        self.hide()
        if seat not in self.people:
            return BuzzRefusal.AWAY(who=self._live_game.seats[seat].name)
        if self._racing and self._queue:
            return BuzzRefusal.STILL_LOOKING()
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
            self.cancel_looks()
        return refusal

    def cancel_looks(self) -> None:
        """Somebody has called, so there is no longer a call to decide on."""
        self.has_looked = False
        self._queue.clear()

    def let_it_go(self) -> None:
        """One answer for everybody at the screen: nobody calls, catches or wants the lead."""
        for seat in self._answered_for_together():
            if self.prompt(seat).ask in _FOR_THE_ROOM:
                self._live_game.offer(Intent(Pass(seat)))

    @property
    def _racing(self) -> bool:
        return self._live_game.view(Onlooker.PUBLIC).phase is Phase.RACE

    def _answered_for_together(self) -> list[int]:
        """The people for whom "Nobody" answers. It never gives up a call that only one person may make."""
        prompts = {seat: self.prompt(seat) for seat in self.people}
        return [seat for seat, each in prompts.items() if each.ask in _FOR_THE_ROOM and each.callers != (seat,)]
