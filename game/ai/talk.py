"""Table talk (A6): what an opponent says about the top play, and what it makes of what others say."""

from random import Random

from game.ai.cast import Character
from game.ai.habits import trust
from game.ai.mind import Mind
from game.ai.suspicion import looks_wrong
from game.engine.actions import Line, Say
from game.engine.cards import Claim
from game.engine.views import View

_PROVEN_WORD = 2.0  # how far talk that always proved true sways a call
_MOST_SWAY = 3.0


def remark_on_top(view: View, mind: Mind, character: Character, attentive: bool, rng: Random) -> Say | None:
    # The more who could speak, the less each does; and more is said where talk is a bystander's only weapon.
    if rng.random() > character.chatter * (0.3 if view.rules.calls_out_of_turn else 0.7) / len(view.seats):
        return None
    top = view.pile[-1]
    held, crowding = sum(card.rank is top.claim.rank for card in view.hand), max(1, 5 - top.claim.size)
    if rng.random() < character.mischief:
        boast = held < crowding <= 3 and rng.random() < 0.5
        return Say(mind.me, Line.HOLDING, Claim(crowding, top.claim.rank)) if boast else Say(mind.me, Line.DOUBT)
    if held >= crowding:
        return Say(mind.me, Line.HOLDING, Claim(held, top.claim.rank))
    if mind.suspicion.lie > 0.65 or (attentive and looks_wrong(top)):
        return Say(mind.me, Line.DOUBT)
    return Say(mind.me, Line.VOUCH) if mind.suspicion.lie < 0.3 else None


def sway(mind: Mind, gullibility: float) -> float:
    """The leaning to call that talk about the top play adds up to. A word counts by its speaker's record."""
    total = 0.0
    for seat, doubts in mind.ledger.opinions.items():
        if seat != mind.me:
            record = trust(mind.ledger.habits[seat])
            total += (gullibility * (1 + record) + _PROVEN_WORD * record) * (1 if doubts else -1)
    return max(-_MOST_SWAY, min(_MOST_SWAY, total))
