"""Replays a record as one seat saw it, and evaluates each of that seat's decisions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.decision import NO_GESTURES, Gestures
from game.ai.rival_notes import RivalNotes
from game.coach.advice import Advice, Adviser, LieOdds, Option
from game.coach.grades import Grade, grade_of
from game.engine import games
from game.engine.actions import Action, Call, Do, Play
from game.engine.events import Called, PickedUp
from game.engine.reading import Record
from game.engine.state import Phase
from game.engine.views import View, view_of


class DecisionPoint(NamedTuple):
    """One of the seat's moves, or a play that it could have called out of turn and did not."""

    action: int  # the index in the record of that move or that play
    view: View  # the seat's view when it decided
    lie: LieOdds | None
    best: Option
    made: Option
    call: Called | None = None  # the call that the seat made, or that was made on its play
    picked_up: int = 0  # by the loser of that call

    @property
    def cost(self) -> float:
        return max(0.0, self.best.win - self.made.win)

    @property
    def actions_before(self) -> int:
        """How many of the record's actions had been made when the seat decided."""
        return self.action + (self.made.action is None)

    @property
    def grade(self) -> Grade:
        return grade_of(self.view, self.best, self.made)

    def is_a_lie(self, option: Option) -> bool:
        """A blind play is not one, since the seat did not choose its cards."""
        play = option.action
        return isinstance(play, Play) and not play.among and bool(self.view.claims.faults(play.cards, play.claim))


class Review:
    """The review of one seat's game. Each `step` reads one action, so that a window can keep drawing meanwhile."""

    def __init__(
        self, record: Record, seat: int, notes: Sequence[RivalNotes] = (), gestures: Gestures = NO_GESTURES
    ) -> None:
        """`notes` are what the seat's notebook said of each seat at the deal. Only they give `gestures` a meaning."""
        games.check_seat(record.opening, seat)
        self.seat = seat
        self.winner = record.position.winner
        self.last_view = view_of(record.position, seat)
        self.lie_odds: dict[int, float] = {}  # keyed by the index of each play by another seat
        self.decision_points: list[DecisionPoint] = []
        # Its odds are fitted to the plain games, and would be wrong under twists.
        self.withheld = bool(record.opening.rules.twists)
        self._actions = 0 if self.withheld else len(record.actions)
        self._read = 0
        self._steps = iter(()) if self.withheld else self._work_through(record, notes, gestures)

    @property
    def progress(self) -> float:
        return self._read / (self._actions + 1)

    @property
    def done(self) -> bool:
        return self._read > self._actions

    def step(self) -> None:
        next(self._steps, None)
        self._read += not self.done

    def finish(self) -> "Review":
        while not self.done:
            self.step()
        return self

    def _work_through(self, record: Record, notes: Sequence[RivalNotes], gestures: Gestures) -> Iterator[None]:
        position = record.opening
        seat = self.seat
        adviser = Adviser(view_of(position, seat), notes)
        latest: Advice | None = None  # the advice on the present position, if it has been computed
        unanswered: DecisionPoint | None = None  # a play that the seat could call and has not called yet
        for index, action in enumerate(record.actions):
            if action.seat == seat and action.is_move:
                self.decision_points.append(
                    _decision_point(index, latest or adviser.weigh(view_of(position, seat), gestures), action)
                )
                unanswered = None
            positions = games.unfold(position, action)
            position = positions[-1]
            latest = None
            if isinstance(call := positions[0].events.last, Called):
                events = (each.events.last for each in positions)
                self._attach_call(call, sum(event.size for event in events if isinstance(event, PickedUp)))
                unanswered = None
            elif unanswered and (isinstance(action, Play) or not position.pile):
                self.decision_points.append(unanswered)
                unanswered = None
            if isinstance(action, Play) and action.seat != seat:
                latest = adviser.weigh(view_of(position, seat), gestures)
                self.lie_odds[index] = latest.lie.chance if latest.lie else 0.0
                if position.phase is Phase.TURN and position.turn != seat and latest.view.may(Do.CALL):
                    unanswered = _decision_point(index, latest, None)
            yield

    def _attach_call(self, call: Called, picked_up: int) -> None:
        if self.seat in (call.seat, call.accused):
            own = reversed(range(len(self.decision_points)))
            kind = Call if call.seat == self.seat else Play
            index = next(index for index in own if isinstance(self.decision_points[index].made.action, kind))
            self.decision_points[index] = self.decision_points[index]._replace(call=call, picked_up=picked_up)


def _decision_point(index: int, advice: Advice, made: Action | None) -> DecisionPoint:
    best = advice.options()[0]
    return DecisionPoint(index, advice.view, advice.lie, best, Option(made, advice.chance_after(made)))
