"""The base class of twists that one seat holds."""

from typing import ClassVar

from game.engine.state import Steps
from game.engine.twists.twist import SettledCall, Twist, TwistKind


class Trophy(Twist):
    """It sorts a call by the holder's part in it. The rules ask no trophy that is spent."""

    kind = TwistKind.TROPHY
    games: ClassVar[tuple[str, ...]] = ("psycho", "stockholm")

    @property
    def seat(self) -> int:
        assert self.holder is not None
        return self.holder

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        call = settled.call
        if self.seat == call.seat:
            (self.after_catching if call.faults else self.after_wrong_call)(steps, settled)
        elif self.seat == call.accused:
            (self.after_being_caught if call.faults else self.after_being_cleared)(steps, settled)

    def after_catching(self, steps: Steps, settled: SettledCall) -> None:
        """The holder called a lie."""

    def after_wrong_call(self, steps: Steps, settled: SettledCall) -> None:
        """The holder called the truth."""

    def after_being_caught(self, steps: Steps, settled: SettledCall) -> None:
        """The holder's lie was called."""

    def after_being_cleared(self, steps: Steps, settled: SettledCall) -> None:
        """The holder's truth was called."""
