"""A stretch of real time in which the table waits for a move."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from game.ai.decision import Cues
from game.engine.actions import Action
from game.table.pace import GRACE, Pace
from game.table.prompt import Gaffe, Prompt
from game.table.runner import NO_CUES, GameRunner


class Plan(NamedTuple):
    """What an opponent has decided on, and is waiting to do."""

    action: Action
    cues: Cues
    think: float
    since: float


class Wait(ABC):
    def __init__(
        self,
        runner: GameRunner,
        pace: Pace,
        act: Callable[[Action, Cues], None],
        report_gaffe: Callable[[int, Gaffe], None],
        passing: Container[int],
        top_play_age: float,
    ) -> None:
        """`passing` is the live set of seats that pass until the rank changes.

        `top_play_age` is the time for which the clocks have already run since the top play was made.
        """
        self.top_play_age = top_play_age
        self.passing = passing
        self.runner = runner
        self.pace = pace
        self.act = act
        self.report_gaffe = report_gaffe
        self.elapsed = 0.0
        self.unasked: deque[int] = deque()
        self.plans: list[Plan] = []
        self.out_of_time: set[int] = set()  # the phones that have reported the end of their own clock
        self.begin()

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def outlasts(self, action: Action) -> bool:
        """Whether this wait goes on after an action, which has just been applied."""

    @abstractmethod
    def advance(self, seconds: float) -> None: ...

    @abstractmethod
    def prompt(self, seat: int) -> Prompt: ...

    @abstractmethod
    def offer(self, request: Action, cues: Cues = NO_CUES) -> None:
        """Take a person's request, which their prompt allows."""

    @abstractmethod
    def seat_changed_hands(self, seat: int) -> None:
        """The computer has taken a person's seat, or given it back. Nobody else is asked again."""

    def has_run_out(self, clock: float, seats: Iterable[int]) -> bool:
        """Whether a clock has ended for these seats.

        A phone times the clock from when it showed it, and reports the end after any move that it sent. So waiting
        for that report makes up for a slow connection, and costs nothing on a quick one.
        """
        if self.elapsed < clock:
            return False
        return self.elapsed >= clock + GRACE or self.runner.phones.intersection(seats) <= self.out_of_time

    def drop_plans_of(self, seat: int) -> None:
        self.plans = [plan for plan in self.plans if plan.action.seat != seat]
        self.unasked = deque(each for each in self.unasked if each != seat)

    def queue_opponents(self, seats: frozenset[int]) -> None:
        self.unasked += self.runner.in_drawn_order(seats - self.runner.present)

    def ask_next(self) -> None:
        decision = self.runner.ask(self.unasked.popleft())
        if decision.action:
            self.plans.append(Plan(decision.action, decision.cues, decision.think, self.elapsed))

    def carry_out(self, plan: Plan) -> None:
        self.plans.remove(plan)
        seat = plan.action.seat
        now = self.runner.position
        if not plan.action.is_move and (now.turn is None or now.turn == seat):
            self.unasked.append(seat)  # it has spoken or shown, and has still to move
        self.act(plan.action, plan.cues)
