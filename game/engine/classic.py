"""Classic Bullshit (C1 to C4)."""

from dataclasses import dataclass

from game.engine.cards import Rank
from game.engine.errors import Illegal
from game.engine.events import Called
from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.engine.state import Steps


@dataclass(frozen=True)
class Classic(Rules):
    name = "classic"
    first_rank = Rank.ACE

    def why_not_count(self, real: int, claimed: int) -> Reason | None:
        return Illegal.TOO_MANY_CARDS(most=4) if real > 4 else super().why_not_count(real, claimed)

    def _resolve_call(self, steps: Steps, call: Called) -> None:
        due = steps.now.rank_due
        self._pick_up(steps, call.loser)
        steps.amend(rank_due=due)
        steps.give_turn(steps.now.left_of(call.accused))
