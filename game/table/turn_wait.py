"""The wait for an ordinary move: the race to lead, a turn with its ring for calls, or the choice of a joker."""

import math

from game.ai.decision import Cues
from game.engine.actions import Action, Call, Do, Pass, Play, Say, Use
from game.engine.errors import Illegal
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.table.pace import HEAD_START, PHONE_RING, RING, ROOM, TIME_TO_DOUBT
from game.table.prompt import Ask, NotNow, Prompt, only
from game.table.runner import NO_CUES
from game.table.wait import Plan, Wait

_SLOWEST_CALL = 1.5
_SHORTEST_RING = 1.0


class TurnWait(Wait):
    def begin(self) -> None:
        now = self.runner.position
        last_move = next((action for action in reversed(self.runner.actions) if action.is_move), None)
        self._just_played = isinstance(last_move, Play)
        self._racing = now.phase is Phase.RACE
        self._refusals: dict[int, dict[Do, Reason]] = {}  # the screen asks many times a frame
        self._leader: int | None = None  # the person who won the race with their buzzer
        self._speakers: set[int] = set()  # only the first remark of each is waited for, so that nobody can stall
        self._start_the_ring()
        if self._just_played:
            self.queue_opponents(now.all_but(now.pile[-1].seat) - {now.turn})
        self.queue_opponents(frozenset(now.seats if now.turn is None else {now.turn}))

    def _start_the_ring(self) -> None:
        now = self.runner.position
        self._friend_was_next = self._a_friend_is_next
        # The people who are given time to get in first, until they let it go.
        self._awaited = set(self.runner.present) if self._racing else set()
        self._contested = False  # whether anybody but the seat whose turn it is may call
        self._room_time = self._time_owed_to_the_room()
        usual = PHONE_RING if self.runner.phones else RING
        self._ring = max(usual if self._just_played else _SHORTEST_RING, self._room_time)  # with normal clocks
        if self._just_played or self._room_time:
            others = now.all_but(now.pile[-1].seat) - {now.turn}
            self._contested = any(not now.rules.why_not(now, seat, Do.CALL) for seat in others)
            if not self._a_friend_is_next:
                self._awaited = {seat for seat in self.runner.present if not now.rules.why_not(now, seat, Do.CALL)}

    def seat_changed_hands(self, seat: int) -> None:
        now = self.runner.position
        self.drop_plans_of(seat)
        self._awaited.discard(seat)
        if seat == self._leader:
            self._leader = None
            self.queue_opponents(frozenset(now.seats))
        elif self._racing and seat in self.runner.present:
            self._awaited.add(seat)
        elif self._leader is None and (now.turn in (None, seat) or self._may_still_call(seat)):
            self.queue_opponents(frozenset({seat}))
        if self._a_friend_is_next != self._friend_was_next:
            self.top_play_age += self.elapsed
            self.elapsed = 0.0
            self._start_the_ring()

    def _may_still_call(self, seat: int) -> bool:
        now = self.runner.position
        return self._just_played and self._ring_left > 0 and not now.rules.why_not(now, seat, Do.CALL)

    def outlasts(self, action: Action) -> bool:
        self._refusals.clear()
        if isinstance(action, Say) and action.seat not in self._speakers:
            self._speakers.add(action.seat)
            self._ask_listeners_again(action.seat)
        elif isinstance(action, Use) and action.seat in self.runner.present:
            if self._ring_runs:  # they get all of it again, in which to act on what they saw
                self.elapsed = 0.0
        elif isinstance(action, Use) and action.seat not in self.unasked:
            self.unasked.append(action.seat)
        return not action.is_move

    def _ask_listeners_again(self, speaker: int) -> None:
        """Opponents decide as soon as a play lands, so those that may still call must decide anew after talk."""
        now = self.runner.position
        for seat in self.runner.in_drawn_order(now.all_but(speaker) - self.runner.present):
            if self._may_still_call(seat) or (seat == now.turn and not now.rules.why_not(now, seat, Do.CALL)):
                self.drop_plans_of(seat)
                self.queue_opponents(frozenset({seat}))

    def advance(self, seconds: float) -> None:
        self.elapsed += seconds
        if self.unasked:
            self.ask_next()
        if self.plans and not self.unasked:
            plan = min(self.plans, key=self._order)
            if self.elapsed >= self._due(plan) and not (plan.action.is_move and self._waits_for_a_phone):
                self.carry_out(plan)
        elif (turn := self.runner.position.turn) is not None and turn in self.passing and not self._calls_come_first:
            self.act(Pass(turn), NO_CUES)

    def prompt(self, seat: int) -> Prompt:
        now = self.runner.position
        if seat not in self._refusals:
            self._refusals[seat] = {do: reason for do in Do if (reason := now.rules.why_not(now, seat, do))}
        refusals = self._refusals[seat].copy()
        if self._leader not in (None, seat):
            return only(Ask.NOTHING, because=NotNow.RACE_LOST())
        on_a_phone = self.runner.seats[seat].phone
        if self._racing and on_a_phone and not self.elapsed:  # the clocks start at Go
            return only(Ask.RACE, because=NotNow.WAIT_FOR_GO())
        if seat in (now.turn, self._leader) and not self._ring_comes_first:
            if seat in self.passing or self._calls_come_first:
                return Prompt(Ask.NOTHING, refusals | dict.fromkeys((Do.PLAY, Do.PASS), NotNow.OTHERS_MAY_CALL()))
            return Prompt(Ask.STEAL if now.phase is Phase.STEAL else Ask.TURN, refusals)
        if seat not in self._awaited:
            if seat == now.turn:  # they have let the play go, but others have not
                refusals |= dict.fromkeys((Do.PLAY, Do.PASS), NotNow.OTHERS_MAY_CALL())
            return Prompt(Ask.RACE if self._racing else Ask.NOTHING, refusals)
        if self._plays_through_the_ring(seat):
            return Prompt(Ask.TURN, refusals, self._ring_left)
        refusals.pop(Do.PASS, None)
        if self._racing:
            return Prompt(Ask.RACE, refusals)
        if not self._ring_comes_first and now.turn in self.runner.present:
            return Prompt(Ask.NOTHING, refusals | {Do.PASS: Illegal.NOT_YOUR_TURN()})
        refusals.setdefault(Do.PLAY, NotNow.OTHERS_MAY_CALL())
        if on_a_phone:
            clock = self.pace.clock(self._ring)
            return Prompt(
                Ask.RING,
                refusals,
                self._ring_left,
                clock=clock - self.elapsed if self.elapsed and clock < math.inf else None,
            )
        room_time = math.ceil(max(0.0, self._room_time - self.elapsed))
        if room_time:
            refusals[Do.PASS] = NotNow.ROOM_MAY_CALL()
        return Prompt(Ask.RING, refusals, self._ring_left, room_time=room_time)

    def offer(self, request: Action, cues: Cues = NO_CUES) -> None:
        if isinstance(request, Pass) and self.prompt(request.seat).ask is not Ask.TURN:
            self._let_go(request.seat)
            return
        would_cover_the_play = request.is_move and not isinstance(request, Call)
        if would_cover_the_play and self.let_call_through():
            return
        self.act(request, cues)

    def claim_lead(self, seat: int) -> None:
        """A person has won the race, so the opponents wait while they open their hand."""
        self._leader = seat
        self.plans.clear()
        self.unasked.clear()

    @property
    def _ring_left(self) -> float:
        return max(0.0, 1 - self.elapsed / self.pace.clock(self._ring))

    @property
    def _ring_runs(self) -> bool:
        return bool(self._awaited) and not self.has_run_out(self.pace.clock(self._ring), self._awaited)

    @property
    def _waits_for_a_phone(self) -> bool:
        """No computer moves or calls while a phone's call could be on its way."""
        return not self._racing and self._ring_runs and not self._awaited.isdisjoint(self.runner.phones)

    @property
    def _ring_comes_first(self) -> bool:
        return bool(self._awaited) and self._calls_come_first

    @property
    def _calls_come_first(self) -> bool:
        """A turn is not announced while a call could still take it away."""
        undecided = bool(self.unasked) or any(isinstance(plan.action, Call | Use) for plan in self.plans)
        return self._contested and (undecided or self._ring_runs)

    @property
    def _a_friend_is_next(self) -> bool:
        """Whether one of several people at the screen is next. They must open the curtain, so no ring is needed.

        With phones there is always a ring, since a play can be ready before its turn.
        """
        now = self.runner.position
        runner = self.runner
        if now.turn is None or len(runner.people) < 2 or runner.phones:
            return False
        coming = ((now.turn + step) % len(now.seats) for step in now.seats)
        return next((seat for seat in coming if seat not in self.passing), None) in runner.present

    @property
    def _somebody_may_speak_up(self) -> bool:
        """Whether a person may have read a tell in the top play, and can only get it called by doubting it."""
        now = self.runner.position
        if now.rules.calls_out_of_turn or not now.top or now.top.number not in self.runner.gestures:
            return False
        return bool(self.runner.present - {now.top.seat} - self._speakers)

    def _time_owed_to_the_room(self) -> float:
        """The others were looking away while a person played, so they need longer before a computer covers the play."""
        now = self.runner.position
        present = self.runner.present
        played_at_the_screen = bool(now.pile) and now.pile[-1].seat in self.runner.at_the_screen
        if len(present) < 2 or not played_at_the_screen or self._a_friend_is_next:
            return 0.0
        may_call = any(not now.rules.why_not(now, seat, Do.CALL) for seat in present)
        return max(0.0, ROOM - self.top_play_age) if may_call else 0.0

    def _plays_through_the_ring(self, seat: int | None) -> bool:
        """An untimed ring never ends by itself, so the only person at a table may end it by taking their turn.

        Until then the opponents hold their calls back, and `offer` lets one through before the move.
        """
        alone_on_turn = seat == self.runner.position.turn and self.runner.people == {seat}
        return alone_on_turn and math.isinf(self.pace.clock(RING))

    def _let_go(self, seat: int) -> None:
        """Each seat answers for itself. Once all have, the opponents' thinking time is skipped."""
        self._awaited.discard(seat)
        if self._awaited - {self.runner.position.turn}:  # whoever is next can still call on their turn
            return
        self._awaited.clear()
        self.elapsed += min((plan.think for plan in self.plans if plan.action.is_move), default=0.0)
        self.let_call_through()

    def let_call_through(self) -> bool:
        """Make any call that an opponent has decided on, so that a quick move cannot escape it. Says if one was."""
        if self._plays_through_the_ring(self.runner.position.turn):
            self._awaited.clear()
        while self.unasked:
            self.ask_next()
        calls = [plan for plan in self.plans if isinstance(plan.action, Call)]
        if calls:
            self.carry_out(min(calls, key=self._order))
        return bool(calls)

    def _order(self, plan: Plan) -> tuple[bool, bool, float]:
        # Talk, then calls, then the turn: who acts must not depend on the speed or on the frame rate.
        return plan.action.is_move, not isinstance(plan.action, Call), plan.think

    def _due(self, plan: Plan) -> float:
        thought = plan.since + self.pace.wait(plan.think)
        if not self._awaited:
            return max(thought, self.pace.wait(TIME_TO_DOUBT)) if self._somebody_may_speak_up else thought
        if self._racing:
            return self.pace.clock(plan.think)
        if isinstance(plan.action, Call):
            return self.pace.clock(self._ring - (RING - HEAD_START) * max(0.0, 1 - plan.think / _SLOWEST_CALL))
        return max(thought, self.pace.clock(self._ring)) if plan.action.is_move else thought
