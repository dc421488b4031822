"""Table talk (A6): what an opponent says about the top play, and what it makes of what others say."""

from itertools import takewhile
from random import Random

from game.ai.beliefs import Mind
from game.ai.characters import Character
from game.ai.habits import trust
from game.ai.suspicion import looks_wrong
from game.engine.actions import Line, Say
from game.engine.cards import Claim
from game.engine.events import Played, Said
from game.engine.views import View

_PROVEN_WORD = 2.0  # how far talk that always proved true sways a call
_MOST_SWAY = 3.0
_MOST_REMARKS = 6  # in a game
_TIRING = 0.8  # what each remark leaves of the urge to make another
_REST = 6  # plays after a remark


def remark_on_top(view: View, mind: Mind, character: Character, attentive: bool, rng: Random) -> Say | None:
    # The more who could speak, the less each does; and more is said where talk is a bystander's only weapon.
    if rng.random() > character.chatter * (0.25 if view.rules.calls_out_of_turn else 0.35) / len(view.seats):
        return None
    said, rested = _said_so_far(view, mind.me)
    if not rested or len(said) >= _MOST_REMARKS or rng.random() > _TIRING ** len(said):
        return None
    remark = _mischief(view, mind, said, rng) if rng.random() < character.mischief else _opinion(view, mind, attentive)
    if not remark or said[-2:] == [remark.line] * 2:
        return None
    nags = remark.line is Line.DOUBT and (said[-1:] == [Line.DOUBT] or _is_doubted(view))
    return None if nags else remark


def _is_doubted(view: View) -> bool:
    """Whether somebody has said so of the top play already. A chorus would be ganging up."""
    since = takewhile(lambda event: not isinstance(event, Played), reversed(view.events))
    return any(isinstance(event, Said) and event.line is Line.DOUBT for event in since)


def _said_so_far(view: View, seat: int) -> tuple[list[Line], bool]:
    """Its remarks in this game, and whether the last is long enough ago."""
    said = []
    plays_since = _REST
    for event in view.events:
        if isinstance(event, Said) and event.seat == seat:
            said.append(event.line)
            plays_since = 0
        elif isinstance(event, Played):
            plays_since += 1
    return said, plays_since >= _REST


def _held_and_crowding(view: View) -> tuple[int, int]:
    """How many it holds of the rank on top, and how many would leave too few for the claim."""
    size, rank = view.pile[-1].claim
    return sum(card.rank is rank for card in view.hand), max(1, 5 - size)


def _opinion(view: View, mind: Mind, attentive: bool) -> Say | None:
    top = view.pile[-1]
    (held, crowding) = _held_and_crowding(view)
    if held >= crowding:
        return Say(mind.me, Line.HOLDING, Claim(held, top.claim.rank))
    if mind.suspicion.lie > 0.65 or (attentive and looks_wrong(top)):
        return Say(mind.me, Line.DOUBT)
    return Say(mind.me, Line.VOUCH) if mind.suspicion.lie < 0.3 else None


def _mischief(view: View, mind: Mind, said: list[Line], rng: Random) -> Say | None:
    """It doubts what it may believe, vouches for what it may not, or boasts, and never as it spoke last."""
    held, crowding = _held_and_crowding(view)
    choices = [Say(mind.me, Line.DOUBT)]
    if mind.suspicion.lie >= 0.3:
        choices.append(Say(mind.me, Line.VOUCH))
    if held < crowding <= 3:
        choices.append(Say(mind.me, Line.HOLDING, Claim(crowding, view.pile[-1].claim.rank)))
    fresh = [choice for choice in choices if choice.line not in said[-1:]]
    return rng.choice(fresh) if fresh else None


def sway(mind: Mind, gullibility: float) -> float:
    """The leaning to call that talk about the top play adds up to. A word counts by its speaker's record."""
    total = 0.0
    for seat, doubts in mind.ledger.opinions.items():
        if seat != mind.me:
            record = trust(mind.ledger.habits[seat])
            total += (gullibility * (1 + record) + _PROVEN_WORD * record) * (1 if doubts else -1)
    return max(-_MOST_SWAY, min(_MOST_SWAY, total))
