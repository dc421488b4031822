"""One player's visit to the goblets, step by step. It keeps the verdict back until its moment."""

from enum import Enum, auto
from random import Random

from game.table.goblets import Goblets
from game.table.knockout import GOBLETS
from game.ui.art.goblet_picture import Contents


class VisitStep(Enum):
    SUMMONED = auto()
    CHOOSING = auto()
    LIFTING = auto()
    DRINKING = auto()
    FIRST_SHOWN = auto()
    SECOND_SHOWN = auto()
    VERDICT = auto()
    OVER = auto()


_SECONDS = {
    VisitStep.SUMMONED: 1.3,
    VisitStep.CHOOSING: 2.2,  # for the computer. A person takes as long as they like
    VisitStep.LIFTING: 0.6,
    VisitStep.DRINKING: 1.2,
    VisitStep.FIRST_SHOWN: 0.9,
    VisitStep.SECOND_SHOWN: 2.0,
    VisitStep.VERDICT: 3.6,
}


class GobletVisit:
    def __init__(self, goblets: Goblets, seat: int, by_a_person: bool, dice: Random) -> None:
        self.seat = seat
        self.by_a_person = by_a_person
        self.poisons = goblets.poisons_for(seat)
        self.step = VisitStep.SUMMONED
        self.age = 0.0
        self.picked: int | None = None
        self._goblets = goblets
        self._dice = dice
        self._poisoned: frozenset[int] = frozenset()
        self._shown_first: list[int] = []

    @property
    def progress(self) -> float:
        return min(1.0, self.age / _SECONDS[self.step])

    @property
    def may_pick(self) -> bool:
        return self.by_a_person and self.picked is None

    @property
    def is_out(self) -> bool | None:
        """None until the verdict."""
        return self.picked in self._poisoned if self.step in (VisitStep.VERDICT, VisitStep.OVER) else None

    def contents(self, goblet: int) -> Contents:
        shown = {VisitStep.FIRST_SHOWN: self._shown_first[:1], VisitStep.SECOND_SHOWN: self._shown_first}
        if self.is_out is None and goblet not in shown.get(self.step, ()):
            return "unknown"
        return "poison" if goblet in self._poisoned else "wine"

    def pick(self, goblet: int) -> None:
        """Two other goblets are shown first. They leave one wine and one poison, and do not say which is which."""
        self.picked = goblet
        self._poisoned = self._goblets.drink(self.seat, goblet)
        others = self._dice.sample([each for each in range(GOBLETS) if each != goblet], GOBLETS - 1)
        unlike = (each for each in others if (each in self._poisoned) != (goblet in self._poisoned))
        others.remove(next(unlike, others[0]))
        self._shown_first = self._dice.sample(others, len(others))
        self._go_to(VisitStep.LIFTING)

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.step is VisitStep.OVER or self.progress < 1:
            return
        if self.step is not VisitStep.CHOOSING:
            self._go_to(VisitStep(self.step.value + 1))
        elif not self.by_a_person:
            self.pick(self._dice.randrange(GOBLETS))

    def _go_to(self, step: VisitStep) -> None:
        self.step = step
        self.age = 0.0
