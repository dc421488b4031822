"""Whose hand may be on screen when several people share it, and what their buzzers do."""

from collections import deque

from game.engine.actions import Call, Catch, Do, Pass
from game.engine.state import Phase
from game.engine.views import Onlooker, Viewer
from game.table.outline import outline_of
from game.table.prompt import Ask, Intent
from game.table.sitting import Sitting


class HotSeat:
    def __init__(self, sitting: Sitting) -> None:
        self.looking: int | None = None
        self.people, self.prompt, self._sitting = sitting.people, sitting.prompt, sitting
        racing = sitting.view(Onlooker.PUBLIC).phase is Phase.RACE
        self._queue = deque(sitting.people if racing else ())  # everybody has one look before the race

    @property
    def viewer(self) -> Viewer:
        return Onlooker.PUBLIC if self.looking is None else self.looking

    @property
    def clocks_stopped(self) -> bool:
        return self.looking is not None or bool(self._queue)

    @property
    def waiting_for_a_look(self) -> bool:
        """Whether the curtain is up for a look alone, rather than for a turn."""
        return bool(self._queue)

    @property
    def curtain(self) -> int | None:
        """Whom the curtain names."""
        if not self._sitting.caught_up:
            return None
        return self._queue[0] if self._queue else self.asked(Ask.TURN)

    def asked(self, ask: Ask) -> int | None:
        return next((seat for seat in self.people if self.prompt(seat).ask is ask), None)

    def who_may(self, do: Do) -> list[int]:
        return [] if self._queue else [seat for seat in self.people if self.prompt(seat).may(do)]

    def ask_for_a_look(self, seat: int) -> None:
        self._queue.append(seat)

    def open_curtain(self) -> None:
        if not self._queue:
            self._sitting.let_calls_through()  # so that no move is chosen on a play that is about to be called
        self.looking = self.curtain

    def hide(self) -> None:
        """Hide the hand for now. Its curtain will be up again."""
        self.looking = None

    def end_look(self) -> None:
        self.looking = None
        if self._queue:
            self._queue.popleft()

    def buzz(self, seat: int, top_play: int | None) -> bool:
        """Says whether it counted."""
        prompt, rules = self.prompt(seat), self._sitting.view(Onlooker.PUBLIC).rules
        if self.clocks_stopped:
            return False
        if prompt.ask is Ask.RACE:
            self._sitting.claim_lead(seat)
            return True
        wish = Call(seat) if outline_of(rules).buzzer is Do.CALL else Catch(seat)
        return self._sitting.offer(Intent(wish, top_play)) is None

    def let_it_go(self) -> None:
        """One answer for everybody: nobody calls, catches or wants the lead."""
        for seat in self.people:
            if self.prompt(seat).ask in (Ask.RACE, Ask.RING, Ask.LAST_CARDS, Ask.GO_ON):
                self._sitting.offer(Intent(Pass(seat)))
