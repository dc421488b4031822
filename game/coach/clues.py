"""What the coach's odds are worked out from.

The network learnt among its own kind, and is too sure at a table of mixed levels. It has never been asked about last
cards either. So its word is one clue among several, which odds.py weighs.
"""

from math import log
from statistics import fmean

from game.ai.beliefs import Mind
from game.ai.habits import lie_rates_for
from game.engine.views import View

Clues = dict[str, float]
_SUREST = 7.0


def log_odds(chance: float) -> float:
    return log((chance + 1e-3) / (1 - chance + 1e-3))


def of_a_lie(view: View, mind: Mind, networks_word: float) -> Clues:
    """About a rival's play on top of the pile."""
    top = view.pile[-1]
    suspicion = mind.suspicion
    word = _bounded(networks_word)
    size = top.claim.size
    left = view.hand_sizes[top.seat]
    counted = log_odds(suspicion.lie)
    if not left:
        return {"last": 1, "last_counted": counted, "last_lead": top.due is None, "last_size": min(size, 4)}
    is_lead = top.due is None
    is_next = view.left_of(top.seat) == view.seat
    return {
        "any": 1,
        "network": word,
        "network_if_next": word * is_next,
        "next": is_next,
        "counted": counted,
        "counted_by_the_room": log_odds(mind.room.suspicion.lie),
        "could_hold": log(suspicion.could + 1e-3),
        "holds_none": suspicion.none,
        "habit": log_odds(fmean(lie_rates_for(mind.ledger.habits[top.seat], top))),
        "lead": is_lead,
        "lead_size": is_lead * min(size, 4),
        "two": size == 2,
        "three": size == 3,
        "four": size >= 4,
        "blind": top.blind,
        "had_passed": mind.top_had_passed,
        "cards_left": log(left),
        "pile": min(view.pile_size, 12) / 6,
        "seats": log(len(view.seats)),
    }


def of_a_win(view: View, networks_word: float) -> Clues:
    """For a seat that is about to make its best move. Each move falls short of that one by its `regret`."""
    rivals = [max(1, size) for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    return {
        "any": 1,
        "network": _bounded(networks_word),
        "out_of_turn": view.turn not in (None, view.seat),
        "rivals": log(len(rivals)),
        "cards": log(len(view.hand)),
        "ranks": log(len({card.rank for card in view.hand})),
        "shortest_rival": log(min(rivals)),
        "usual_rival": fmean(map(log, rivals)),
    }


def _bounded(logit: float) -> float:
    return max(-_SUREST, min(_SUREST, logit))
