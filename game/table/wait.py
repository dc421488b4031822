"""A stretch of real time in which the table waits for a move."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Container
from typing import NamedTuple

from game.ai.decision import Cues
from game.engine.actions import Action
from game.table.pace import Pace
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

    @property
    def screen_is_shared(self) -> bool:
        return len(self.runner.present) > 1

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
