"""What an opponent says about the top play (A6)."""

from random import Random

from game.engine.actions import Line, Say
from game.engine.cards import Claim
from game.engine.views import View


def remark_on_top(view: View, seat: int, suspicion: float, rng: Random) -> Say | None:
    # The more who could speak, the less each does; and more is said where talk is a bystander's only weapon.
    chattiness = (0.5 if view.rules.calls_out_of_turn else 0.9) / len(view.seats)
    if rng.random() > chattiness:
        return None
    rank = view.pile[-1].claim.rank
    held = sum(card.rank is rank for card in view.hand)
    if held >= 2:
        return Say(seat, Line.HOLDING, Claim(held, rank))
    if rng.random() < 0.15:
        return Say(seat, Line.HOLDING, Claim(held + 2, rank))
    if suspicion > 0.6:
        return Say(seat, Line.DOUBT)
    return Say(seat, Line.VOUCH) if suspicion < 0.3 else None
