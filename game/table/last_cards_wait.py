"""From a play of last cards to the verdict on them: Tod, the catch and the last call (A5, S9, S10).

Nothing that a person is shown here may depend on whether Tod was said. So the pause is always as long, and each person
gives one answer, which the table uses for whichever phases follow.
"""

import math

from msgspec.structs import replace

from game.ai.decision import Cues
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Tod
from game.engine.state import Phase
from game.table.pace import KNEELING, ROOM, TOD
from game.table.prompt import Ask, Gaffe, NotNow, Prompt, only
from game.table.runner import NO_CUES
from game.table.wait import Wait

PHASES = (Phase.TOD, Phase.CATCH, Phase.LAST_CALL)
_AN_OPPONENTS_TOD = 0.8


class LastCardsWait(Wait):
    def begin(self) -> None:
        now = self.runner.position
        self._player = now.pile[-1].seat
        self._catchable = now.rules.has(Do.CATCH)
        self._callers = now.rules.callers(self._player, len(now.seats))
        asked = now.all_but(self._player) if self._catchable else now.waiting
        self._unanswered = set(asked & self.runner.present)
        # With Tod aloud it is really shouted, and the other people say whether they heard it.
        among_people = self._player in self.runner.present and bool(self._unanswered)
        self._aloud = self.runner.scoreboard.night.tod_aloud and among_people
        self._answers: dict[int, Action] = {}
        self._queued_for: Phase | None = None
        self._room_time = ROOM if len(self.runner.at_the_screen) > 1 else 0.0  # what is left of it
        self._grace_used = 0.0  # how long the clock for Tod has waited for a slow phone

    def seat_changed_hands(self, seat: int) -> None:
        self.plans.clear()
        self._queued_for = None
        self._unanswered.discard(seat)
        is_asked = seat != self._player and (self._catchable or seat in self.runner.position.waiting)
        if is_asked and seat in self.runner.present and seat not in self._answers:
            self._unanswered.add(seat)

    def outlasts(self, action: Action) -> bool:
        return self.runner.position.phase in PHASES

    def advance(self, seconds: float) -> None:
        if not self.pausing:
            self._room_time = max(0.0, self._room_time - seconds)
        if self._tod_clock_runs:  # whether or not Tod has been said
            self._grace_used = max(0.0, self.elapsed + seconds - self.pace.clock(TOD))
        self.elapsed += seconds
        now = self.runner.position
        if now.phase is not Phase.TOD:
            waits_for_the_room = self._room_time and self._answers and not self._somebody_called
            if not (self._unanswered or waits_for_the_room or self._use_an_answer()):
                self._run_opponents(now.waiting)
        elif self._player not in self.runner.present:
            self._run_opponents(frozenset({self._player}))
        elif self._aloud:
            if not self._unanswered:
                self.act(Tod(self._player), NO_CUES)
        elif self.has_run_out(self.pace.clock(TOD), [self._player]):
            self._lapse()

    def prompt(self, seat: int) -> Prompt:
        now = self.runner.position
        on_the_clock = now.phase is Phase.TOD and not self._aloud
        if seat == self._player and self._tod_clock_runs:
            running = self.pace.clock(TOD) - self.elapsed if self.elapsed else None
            return replace(only(Ask.NOTHING, Do.TOD, because=NotNow.LAST_CARDS_DOWN()), clock=running)
        if on_the_clock and seat == self._player:
            if math.isinf(self.pace.clock(TOD)):
                return only(Ask.GO_ON, Do.TOD, Do.PASS, because=NotNow.YOU_ARE_OUT())
            return only(Ask.NOTHING, Do.TOD, because=NotNow.LAST_CARDS_DOWN())
        if self.pausing or seat not in self._unanswered:
            return only(Ask.NOTHING, because=NotNow.LAST_CARDS_DOWN())
        answers = [Do.PASS, Do.CALL, Do.CATCH] if self._catchable else [Do.PASS, Do.CALL]
        prompt = only(Ask.LAST_CARDS, *answers, because=NotNow.ANSWER_FIRST())
        if seat not in self._callers:
            prompt.refusals[Do.CALL] = NotNow.ONLY_THE_NEXT_CALLS()
        room_time = 0 if self.runner.seats[seat].phone else math.ceil(self._room_time)
        if room_time:
            prompt.refusals[Do.PASS] = NotNow.ROOM_MAY_CALL()
        return replace(prompt, room_time=room_time, callers=tuple(sorted(self._callers)))

    def offer(self, request: Action, cues: Cues = NO_CUES) -> None:
        if isinstance(request, Tod):
            if not self._aloud:
                self.act(request, NO_CUES)
        elif request.seat == self._player:
            self._lapse()
        else:
            self._answer(request)

    @property
    def _tod_clock_runs(self) -> bool:
        """Whether the player is on a phone, whose time to say Tod has not ended."""
        clock = self.pace.clock(TOD)
        on_a_phone = self._player in self.runner.present & self.runner.phones
        timed = self._catchable and not self._aloud and math.isfinite(clock)
        return on_a_phone and timed and not self.has_run_out(clock, [self._player])

    @property
    def pausing(self) -> bool:
        on_the_clock = self.runner.position.phase is Phase.TOD and not self._aloud
        return self._catchable and (on_the_clock or self._tod_clock_runs or self.elapsed < self._pause)

    @property
    def _pause(self) -> float:
        """Seconds before any answer: enough for the slowest Tod and the kneeling, whether or not they happen."""
        clock = self.pace.clock(TOD)
        by_a_person = self._player in self.runner.present and math.isfinite(clock)
        to_say_it = clock + self._grace_used if by_a_person else self.pace.wait(_AN_OPPONENTS_TOD)
        return to_say_it if self._aloud else to_say_it + self.pace.wait(KNEELING)

    def _answer(self, request: Action) -> None:
        self._answers[request.seat] = request
        self._unanswered.discard(request.seat)
        if isinstance(request, Call):  # the first press counts, and waiting for the rest would show that Tod was missed
            self._answers |= {seat: Pass(seat) for seat in self._unanswered}
            self._unanswered.clear()
        elif isinstance(request, Catch) and self.runner.position.phase is Phase.TOD:
            self.act(Lapse(self._player), NO_CUES)
        elif isinstance(request, Catch) and self.runner.position.phase is not Phase.CATCH:
            self.report_gaffe(request.seat, Gaffe.FALSE_CATCH)
        if not isinstance(request, Pass) or not self._unanswered:
            self._use_an_answer()

    @property
    def _somebody_called(self) -> bool:
        """Until somebody has, a false catch must not cut the room's time short by counting as a pass."""
        return any(isinstance(answer, Call) for answer in self._answers.values())

    def _lapse(self) -> None:
        self.report_gaffe(self._player, Gaffe.MISSED_TOD)
        self.act(Lapse(self._player), NO_CUES)

    def _use_an_answer(self) -> bool:
        now = self.runner.position
        challenge = Catch if now.phase is Phase.CATCH else Call
        for seat, answer in sorted(self._answers.items(), key=lambda item: not isinstance(item[1], challenge)):
            if seat in now.waiting and (isinstance(answer, challenge) or not self._room_time or self._somebody_called):
                self.act(answer if isinstance(answer, challenge) else Pass(seat), NO_CUES)
                return True
        return False

    def _run_opponents(self, seats: frozenset[int]) -> None:
        """Opponents answer one at a time, and each decides only when those before it have answered."""
        phase = self.runner.position.phase
        if self._queued_for is not phase:
            self._queued_for = phase
            self.unasked.clear()
            self.queue_opponents(seats)
        if not self.plans:
            self.ask_next()
        plan = self.plans[0]
        silent = isinstance(plan.action, Pass | Lapse)
        if silent or self.elapsed >= plan.since + self.pace.wait(plan.think):
            self.carry_out(plan)
