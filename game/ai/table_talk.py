"""Table talk (A6): what an opponent says about the top play, and how the talk of others changes its calls."""

from itertools import takewhile
from random import Random

from game.ai.beliefs import Beliefs
from game.ai.characters import Character
from game.ai.habits import trust
from game.ai.levels import Level
from game.ai.suspicion import looks_wrong
from game.engine.actions import Line, Say
from game.engine.cards import Claim
from game.engine.events import Played, Said
from game.engine.views import View

_LARGEST_BIAS_AGAINST = 3.0
_MOST_REMARKS = 6  # by one seat in one game
_REMARK_DECAY = 0.8  # multiplies the chance of a remark after each remark
_PLAYS_BETWEEN_REMARKS = 6  # plays that must pass between remarks


def remark_on_top(view: View, beliefs: Beliefs, character: Character, attentive: bool, rng: Random) -> Say | None:
    # Each seat talks less at a big table, and more in a game where it may not call out of turn.
    if rng.random() > character.chatter * (0.25 if view.rules.calls_out_of_turn else 0.35) / len(view.seats):
        return None
    said, rested = _said_so_far(view, beliefs.me)
    if not rested or len(said) >= _MOST_REMARKS or rng.random() > _REMARK_DECAY ** len(said):
        return None
    remark = (
        _insincere_remark(view, beliefs, said, rng)
        if rng.random() < character.insincerity
        else _opinion(view, beliefs, attentive)
    )
    if not remark or said[-2:] == [remark.line] * 2:
        return None
    nags = remark.line is Line.DOUBT and (said[-1:] == [Line.DOUBT] or _is_doubted(view))
    return None if nags else remark


def _is_doubted(view: View) -> bool:
    """Whether somebody has already doubted the top play aloud. A second doubt would feel like ganging up."""
    since = takewhile(lambda event: not isinstance(event, Played), reversed(view.events))
    return any(isinstance(event, Said) and event.line is Line.DOUBT for event in since)


def _said_so_far(view: View, seat: int) -> tuple[list[Line], bool]:
    """The seat's remarks in this game, and whether enough plays have passed since the latest."""
    said = []
    plays_since = _PLAYS_BETWEEN_REMARKS
    for event in view.events:
        if isinstance(event, Said) and event.seat == seat:
            said.append(event.line)
            plays_since = 0
        elif isinstance(event, Played):
            plays_since += 1
    return said, plays_since >= _PLAYS_BETWEEN_REMARKS


def _held_and_needed(view: View) -> tuple[int, int]:
    """How many cards of the claimed rank the seat holds, and how many it would need to disprove the claim."""
    size, rank = view.pile[-1].claim
    return sum(card.rank is rank for card in view.hand), max(1, 5 - size)


def _opinion(view: View, beliefs: Beliefs, attentive: bool) -> Say | None:
    top = view.pile[-1]
    (held, needed) = _held_and_needed(view)
    if held >= needed:
        return Say(beliefs.me, Line.HOLDING, Claim(held, top.claim.rank))
    if beliefs.suspicion.lie > 0.65 or (attentive and looks_wrong(top)):
        return Say(beliefs.me, Line.DOUBT)
    return Say(beliefs.me, Line.VOUCH) if beliefs.suspicion.lie < 0.3 else None


def _insincere_remark(view: View, beliefs: Beliefs, said: list[Line], rng: Random) -> Say | None:
    """An insincere remark: a doubt, a vouch or a false holding, but not of the same kind as its last remark."""
    held, needed = _held_and_needed(view)
    choices = [Say(beliefs.me, Line.DOUBT)]
    if beliefs.suspicion.lie >= 0.3:
        choices.append(Say(beliefs.me, Line.VOUCH))
    if held < needed <= 3:
        choices.append(Say(beliefs.me, Line.HOLDING, Claim(needed, view.pile[-1].claim.rank)))
    fresh = [choice for choice in choices if choice.line not in said[-1:]]
    return rng.choice(fresh) if fresh else None


def talk_bias(beliefs: Beliefs, level: Level) -> float:
    """The bias to call from all the talk about the top play, with each speaker weighted by their record."""
    total = 0.0
    for seat, doubts in beliefs.habit_tracker.opinions.items():
        if seat != beliefs.me:
            record = trust(beliefs.habit_tracker.habits[seat])
            # Only a doubt gains from a good record. A vouch that stopped every call would never be found out.
            total += level.gullibility * (1 + record) * (1 if doubts else -1) + doubts * level.listening * record
    return max(-_LARGEST_BIAS_AGAINST, total)
