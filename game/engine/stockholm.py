"""Stockholm Syndrome (S1 to S10)."""

from dataclasses import dataclass

from game.engine.actions import Action, Catch, Do, Lapse, Pass, SpendJoker, Steal, Tod
from game.engine.cards import Rank
from game.engine.errors import Illegal, IllegalError
from game.engine.events import Called, Caught, JokerWon, Lapsed, TodSaid
from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.engine.state import Phase, State, Steps, with_item

_CHANCE_TO_SHOW = {1: 1 / 3, 2: 2 / 3}  # by the number of extra cards

# The phases that only this game has: the moves that each allows, and the reason for refusing any other.
_SPECIAL_PHASES = {
    Phase.STEAL: ((Do.STEAL,), Illegal.STEAL_FIRST()),
    Phase.TOD: ((Do.TOD, Do.LAPSE), Illegal.TOD_FIRST()),
    Phase.CATCH: ((Do.CATCH, Do.PASS), Illegal.CATCH_FIRST()),
}
_OUT_OF_PLACE = {
    Do.STEAL: Illegal.NOTHING_TO_STEAL(),
    Do.TOD: Illegal.TOD_OUT_OF_PLACE(),
    Do.LAPSE: Illegal.TOD_NOT_DUE(),
    Do.CATCH: Illegal.NOTHING_TO_CATCH(),
}


@dataclass(frozen=True)
class Stockholm(Rules):
    name = "stockholm"
    fewest_seats = 3
    starting_jokers = 2
    calls_out_of_turn = False

    skips: bool = True
    miscounts: bool = True
    tod: bool = True

    def has(self, do: Do) -> bool:
        if do in (Do.TOD, Do.LAPSE, Do.CATCH):
            return self.tod
        return do in (Do.JOKER, Do.STEAL) or super().has(do)

    def _why_not_move(self, state: State, seat: int, do: Do) -> Reason | None:
        if state.phase in _SPECIAL_PHASES:
            awaited, refusal = _SPECIAL_PHASES[state.phase]
            is_asked = seat == state.turn or seat in state.waiting
            return None if is_asked and do in awaited else refusal
        if do in _OUT_OF_PLACE:
            return _OUT_OF_PLACE[do]
        if do is Do.JOKER and not state.jokers[seat]:
            return Illegal.NO_JOKER_TO_SPEND()
        if state.phase is Phase.LAST_CALL and do in (Do.CALL, Do.PASS) and seat not in state.waiting:
            return Illegal.ONLY_THE_NEXT_ANSWERS()
        return super()._why_not_move(state, seat, do)

    def why_not_rank(self, due: Rank | None, rank: Rank) -> Reason | None:
        return None if self.skips else super().why_not_rank(due, rank)

    def why_not_count(self, real: int, claimed: int) -> Reason | None:
        return None if self.miscounts else super().why_not_count(real, claimed)

    def chance_to_show(self, real: int, claimed: int, hand_size: int) -> float:
        return 1.0 if real == hand_size else _CHANCE_TO_SHOW.get(real - claimed, 1.0)

    def unfold(self, steps: Steps, action: Action) -> None:
        now = steps.now
        seat = action.seat
        match action:
            case SpendJoker():
                self._put_aside(steps, spender=seat)
                steps.amend(jokers=with_item(now.jokers, seat, now.jokers[seat] - 1), joker_stack=now.joker_stack + 1)
                steps.give_turn(now.left_of(seat))
                self._after_sweep(steps, now.pile, seat)
            case Steal():
                if action.victim not in self.victims(now, seat):
                    raise IllegalError(Illegal.VICTIM_HAS_NO_JOKER(victim=action.victim, seat=seat))
                _take_joker(steps, seat, action.victim)
                steps.amend(phase=Phase.TURN, turn=now.next_leader, next_leader=None)
            case Tod():
                steps.emit(TodSaid(seat))
                _offer_last_call(steps)
            case Lapse():
                steps.emit(Lapsed(seat), phase=Phase.CATCH, turn=None, waiting=now.all_but(seat))
            case Catch():
                accused = now.pile[-1].seat
                steps.emit(Caught(seat, accused))
                self._pick_up(steps, accused)
                steps.give_turn(now.left_of(accused))
            case Pass() if now.phase is Phase.CATCH:
                self._let_go(steps, seat)
                if not steps.now.waiting:
                    _offer_last_call(steps)
            case _:
                super().unfold(steps, action)

    def _go_out(self, steps: Steps, seat: int) -> None:
        if self.tod:
            steps.amend(phase=Phase.TOD, turn=seat)
        else:
            _offer_last_call(steps)

    def _resolve_call(self, steps: Steps, call: Called) -> None:
        self._pick_up(steps, call.loser)
        now = steps.now
        leader = steps.now.left_of(call.seat)
        holders = self.victims(now, call.winner)
        if call.loser in holders:
            _take_joker(steps, call.winner, call.loser)
        elif now.joker_stack:
            _take_joker(steps, call.winner, None)
        elif len(holders) == 1:
            _take_joker(steps, call.winner, holders[0])
        elif holders:
            steps.amend(phase=Phase.STEAL, turn=call.winner, waiting=frozenset(), next_leader=leader)
            return
        steps.give_turn(leader)


def _take_joker(steps: Steps, seat: int, victim: int | None) -> None:
    jokers = list(steps.now.jokers)
    stack = steps.now.joker_stack
    jokers[seat] += 1
    if victim is None:
        stack -= 1
    else:
        jokers[victim] -= 1
    steps.emit(JokerWon(seat, victim), jokers=tuple(jokers), joker_stack=stack)


def _offer_last_call(steps: Steps) -> None:
    now = steps.now
    steps.amend(phase=Phase.LAST_CALL, turn=None, waiting=frozenset({now.left_of(now.pile[-1].seat)}))
